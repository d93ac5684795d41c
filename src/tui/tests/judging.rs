//! The judge's table, by the keys.

use super::Desk;
use crate::tests::{Game, gp, judge};

#[test]
fn the_judge_sees_what_an_amendment_changes_before_keeping_it() {
    let mut desk = Desk::of(Game::with_mine("", "").0, judge());
    desk.order("teams crow 1").order("advance 4").press("Esc");
    let amend = |desk: &mut Desk| {
        desk.press("m").choose("Amend an old step").choose("teams crow 1");
        desk.write("teams crow 2; note a; b").press("Enter");
        desk.shows("5,440 gp").shows("5,880 gp").shows("Note: a; b").press("Enter");
    };
    amend(&mut desk);
    assert_eq!(desk.choose("Leave the past").scene().view.cash(), gp(5440.0));
    amend(&mut desk);
    assert_eq!(desk.choose("Keep the amendment").scene().view.cash(), gp(5880.0));
    assert_eq!(desk.press("u").scene().view.cash(), gp(5440.0));
}

#[test]
fn each_screen_offers_the_judge_its_table_orders() {
    let mut game = Game::with_mine("", "");
    game.give("breakthrough crow; tunnel stages T1 3; hex add 0413 hills");
    let mut desk = Desk::of(game.0, judge());
    desk.press("Enter").choose("place an encounter").write("Orcs at the gate").press("Enter");
    desk.shows("Orcs at the gate").press("Esc");
    desk.press("1 Enter")
        .choose("attach a note")
        .write("haunted")
        .press("Enter 3")
        .shows("haunted");
    desk.press("1 Enter").choose("pause it").write("2m").press("Enter").shows("paused until");
    desk.press("1 Enter").choose("Judge: remove it").press("Enter").order("hex remove 0412");
    for screen in ["1", "2", "3", "4", "5"] {
        desk.press(screen).hides("haunted");
    }
}

#[test]
fn the_dashboard_writes_pictures_and_notes() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::of(Game::with_mine("", "").0, judge());
    for (kind, file) in [("country-png", "a.png"), ("plan-svg", "b.svg"), ("obsidian", "c")] {
        desk.press("m").choose("Write a handout").write(kind).press("Down Down");
        desk.write(folder.path().join(file).to_str().unwrap()).press("Enter");
    }
    assert!(std::fs::read(folder.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(std::fs::read(folder.path().join("b.svg")).unwrap().starts_with(b"<svg"));
    assert!(
        !std::fs::read_to_string(folder.path().join("c/Mines/crow.md"))
            .unwrap()
            .contains("Life left")
    );
}
