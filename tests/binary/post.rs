//! Play by post.

use std::fs;

use crate::home::Home;
use crate::owners::two_owners;

const POST: &str = "post crow turns 1 --judge";

fn send(home: &Home, file: &str, orders: impl AsRef<[u8]>) {
    fs::create_dir_all(home.path().join("turns")).unwrap();
    fs::write(home.path().join("turns").join(file), orders).unwrap();
}

fn report(home: &Home, file: &str) -> String {
    fs::read_to_string(home.path().join("turns").join(file)).unwrap()
}

fn surveyors(home: &Home, owner: &str) -> usize {
    home.json(&format!("status crow --as {owner}"))["surveyors"].as_array().unwrap().len()
}

#[test]
fn a_bad_file_is_told_to_its_owner_and_stops_nobody_else() {
    let home = two_owners();
    send(&home, "THORA.TXT", "\u{feff}hire Ann\r\n");
    send(&home, "wren.txt", "hire Cy\ncash 9000 mine now\n");
    let posted = home.json(POST);

    assert_eq!((home.week(), surveyors(&home, "Thora"), surveyors(&home, "Wren")), (1, 2, 1));
    assert_eq!(posted["owners"][0]["outcome"], "applied");
    assert_eq!(posted["owners"][1]["refusal"]["order"]["number"], 2);
    let hers = report(&home, "Wren-week-1.md");
    assert!(hers.contains("None were given") && hers.contains("judge"), "{hers}");
    assert!(!hers.contains("Ann") && !hers.contains("crow"), "{hers}");
    assert!(report(&home, "Thora-week-1.md").contains("Ann"));
}

#[test]
fn no_file_is_applied_twice_and_time_passes_without_any() {
    let home = two_owners();
    send(&home, "Thora.txt", "hire");
    home.ok(POST);
    home.ok(POST);
    assert_eq!((home.week(), surveyors(&home, "Thora")), (2, 2));
    assert!(report(&home, "Thora-week-2.md").contains("No orders came"));
}

#[test]
fn a_turn_that_is_undone_finds_its_orders_again_unless_they_are_sent_anew() {
    let home = two_owners();
    send(&home, "Thora.txt", "hire");
    send(&home, "Wren.txt", "hire");
    home.ok(POST);
    home.ok("undo crow --judge");
    send(&home, "wren.txt", "hire\nhire");
    home.ok(POST);
    assert_eq!((home.week(), surveyors(&home, "Thora"), surveyors(&home, "Wren")), (1, 2, 3));
}

#[test]
fn a_file_that_is_unreadable_doubled_or_nobodys_gives_no_order() {
    let home = two_owners();
    send(&home, "Thora.txt", b"hire \xff\xfe\xfd");
    send(&home, "Wren.txt", "hire");
    send(&home, "Wren!.txt", "hire");
    send(&home, "Baron.txt", "hire");
    let posted = home.json(POST);
    assert_eq!((surveyors(&home, "Thora"), surveyors(&home, "Wren")), (1, 1));
    assert!(report(&home, "Thora-week-1.md").contains("UTF-8"));
    assert!(report(&home, "Wren-week-1.md").contains("None were given"));
    assert!(posted["stray_files"][0].as_str().unwrap().ends_with("Baron.txt"));
    assert!(home.path().join("turns/Baron.txt").exists());
}

#[test]
fn only_the_judge_posts_and_only_to_a_folder_that_is_there() {
    let home = two_owners();
    home.fails(POST, 1, "turns");
    send(&home, "Wren.txt", "hire");
    home.fails("post crow turns 1 --as Wren", 1, "--judge");
    assert_eq!(home.week(), 0);
    assert!(home.path().join("turns/Wren.txt").exists());
}
