//! What keys, clicks and pastes do.

use crate::sim::OwnerId;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::Desk;
use crate::game::language::{self, Draft};
use crate::tests::{Game, gp};
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Aim, Deed, FormName};

pub const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

fn desk(settings: &str) -> Desk {
    Desk::with(Game::with_mine(settings, "").give("teams crow 1").0.clone())
}

pub fn mouse(kind: MouseEventKind, column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

#[test]
fn a_form_shows_its_price_first_and_says_why_not() {
    let mut desk = desk("");
    desk.press("b")
        .shows("Costs 1,000 gp; leaves 4,000 gp")
        .press("Left Enter")
        .shows("costs 16,000 gp, and the purse holds 5,000 gp");
    assert_eq!(desk.press("Left Enter").campaign().view(OwnerId::FIRST).cash(), gp(1000.0));
    assert_eq!(desk.press("u").campaign().view(OwnerId::FIRST).cash(), gp(5000.0));
    assert_eq!(desk.press("U").campaign().view(OwnerId::FIRST).cash(), gp(1000.0));
}

#[test]
fn every_order_has_a_form() {
    let mut desk = Desk::with(crate::tests::files::format_1());
    desk.press("J Down Enter");
    for order in language::catalogue() {
        desk.app.attempt(Deed::Ask(FormName::Order(Draft::of(&order), Aim::Give)));
        desk.shows(&order.about).press("Esc");
    }
}

#[test]
fn standing_orders_stay_open_while_they_are_switched() {
    let mut desk = desk("");
    desk.press("A Enter Down Enter").shows("  [x] Try a failed").shows("> [x] Go on");
    desk.press("Enter").shows("> [ ] Go on");
    let policy = &desk.campaign().view(OwnerId::FIRST).policy;
    assert!(policy.retry_surveys && !policy.next_approach);
}

#[test]
fn next_runs_past_the_stewards_chores() {
    let after_next = |orders: &str| {
        let mut game = Game::quiet("");
        game.give("survey 0412").give(orders);
        let mut desk = Desk::with(game.0);
        desk.press("n").settle().campaign().realm().week.0
    };
    assert_eq!(after_next("steward on repair"), 4, "a survey takes a month");
    assert!(after_next("steward on survey dig") > 4);
}

#[test]
fn the_order_line_completes_and_recalls() {
    let mut desk = desk("");
    desk.press(": t e Tab c Tab 3")
        .shows("120 gp a week")
        .press("Enter u : Up")
        .shows(":teams crow 3");
}

#[test]
fn real_dice_are_checked_marked_and_can_be_cancelled() {
    let mut desk = desk("path=printed dice=players");
    desk.press("n")
        .shows("The path roll (d10), for crow")
        .press("1 1 Enter")
        .shows("no face '11'")
        .press("Esc");
    let view = desk.campaign().view(OwnerId::FIRST);
    assert_eq!(view.realm.week.0, 9);
    assert_eq!(view.mines[0].worked.0, 9);
    desk.press("Space 5 Enter")
        .shows("The curve roll")
        .press("Enter 7")
        .shows("path d10: 5 (typed)");
}

#[test]
fn a_real_d10_shows_its_ten_as_0() {
    desk("path=printed dice=players").press("n 0 Enter Esc 7 Down").shows("path d10: 10 (typed)");
}

#[test]
fn a_paste_reaches_only_the_focused_field() {
    let mut desk = desk("");
    let paste = Event::Paste("q\nn u\n+".into());
    let before = desk.screen();
    assert_eq!(desk.send(paste.clone()), None);
    assert_eq!(desk.screen(), before);
    desk.press(":").send(paste);
    assert_eq!(desk.shows(":q n u +").campaign().realm().week.0, 0);
}

#[test]
fn a_release_is_no_press_and_altgr_types() {
    let mut desk = desk("");
    let space = KeyEvent::from(KeyCode::Char(' '));
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        desk.send(Event::Key(KeyEvent { kind, ..space }));
    }
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    desk.shows("Week 1 ").press(":").send(Event::Key(KeyEvent::new(KeyCode::Char('ł'), alt_gr)));
    desk.write("e\u{301}👩‍👩‍👧").press("Backspace Backspace x").shows(":łx");
}

#[test]
fn the_mouse_works_on_tabs_rows_hexes_and_the_wheel() {
    let mut desk = Desk::with(Game::scenario("sandbox", 1, "").0);
    desk.send(mouse(CLICK, 12, 1));
    desk.shows("Hex 0101").send(mouse(CLICK, 20, 8));
    desk.shows("Hex 0302").send(mouse(MouseEventKind::ScrollDown, 20, 8));
    desk.shows("Hex 0303").press("0").send(mouse(CLICK, 5, 5));
    desk.shows("> Terrain");
}

#[test]
fn rebound_keys_reach_the_footer_and_the_help() {
    let with = |action: &str, key: &str| Keymap::with(&vec![(action.into(), vec![key.into()])]);
    let mut desk = desk("");
    desk.app.dashboard.keymap = with("week", "f5").unwrap();
    desk.shows("F5 week").press("Space F5").shows("Week 1 ").press("? PgDn").shows("F5 ");
    for (action, key, said) in [
        ("weak", "w", "did you mean week"),
        ("week", "n", "both next-event and week"),
        ("week", "hyper", "not a key"),
    ] {
        assert!(with(action, key).err().unwrap().to_string().contains(said));
    }
}

#[test]
fn long_runs_and_forecasts_come_back_from_the_background() {
    let mut desk = desk("");
    desk.press("a 2 y Enter")
        .settle()
        .shows("after 96 weeks")
        .press("Enter u 9")
        .settle()
        .shows("Middling");
    desk.press("b Enter").settle().shows("Cash, the plan");
    assert_eq!(desk.campaign().view(OwnerId::FIRST).cash(), gp(5000.0));
}

#[test]
fn the_judge_imports_a_map_and_a_refused_one_keeps_its_form() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map.csv");
    std::fs::write(&file, "hex,terrain,name\n0101,glacier,Crow Fell\n").unwrap();
    let mut desk = Desk::of(Game::scenario("blank", 1, "").0, crate::tests::judge());
    desk.press("2 Enter").choose("import a map").write(file.to_str().unwrap());
    desk.press("Enter").shows("'glacier' (0101)").press("Tab").write("glacier=barren");
    desk.press("Enter").shows("Imported: 1 new hex").shows("0101 (Crow Fell)");
    assert!(desk.press("u").campaign().realm().hexes.is_empty());
}
