//! What the commands that go back tell one owner does not depend on what another has done.

use crate::home::Home;

fn shared() -> Home {
    let home = Home::with_crow();
    home.ok("do crow 'title Thora' 'owner add Wren' --judge");
    home
}

#[test]
fn an_owner_gets_the_same_bytes_and_exit_codes_whatever_another_does_between() {
    let quiet = shared();
    let busy = shared();
    let hers = [
        ("undo crow", 1),
        ("do crow 'hire Ann'", 0),
        ("checkpoint crow mine", 0),
        ("do crow 'hire Cy'", 0),
        ("undo crow", 0),
        ("history crow", 0),
        ("redo crow --json", 0),
        ("redo crow", 1),
        ("rewind crow mine", 0),
        ("rewind crow 9 --json", 1),
        ("rewind crow 3", 0),
        ("history crow --json", 0),
    ];
    let wrens = ["do crow hire", "checkpoint crow mine", "do crow hire", "undo crow"];
    for ((line, code), wrens) in hers.into_iter().zip(wrens.iter().cycle()) {
        busy.ok(&format!("{wrens} --as Wren"));
        let line = format!("{line} --as Thora");
        let answer = busy.run(&line);
        assert_eq!(answer, quiet.run(&line), "{line}");
        assert_eq!(answer.status.code(), Some(code), "{line}");
    }
    assert!(busy.ok("undo crow --judge").ends_with("Undone: Wren: undo 1 step. It is week 0.\n"));
}
