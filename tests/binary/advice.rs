//! Advice in the shell.

use crate::home::Home;

#[test]
fn a_purchase_that_stops_the_work_says_so() {
    let home = Home::new();
    home.ok("new crow --scenario debt --seed 1");
    let told = |line: &str| {
        let output = home.command(line).output().unwrap();
        assert!(output.status.success(), "{line}");
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(told("do crow 'teams Bond 6' 'teams Last 6'"), "");
    assert!(told("do crow 'build small'").contains("This stops the work"));
    assert!(home.ok("status crow").contains("stand down next week"));
}
