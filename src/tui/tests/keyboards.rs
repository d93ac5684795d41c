//! Other keyboards, other alphabets, and a screen reader.

use super::Desk;
use crate::sim::OwnerId;
use crate::tests::Game;
use crate::tui::action::Action;
use crate::tui::key;
use crate::tui::keymap::{BadKeys, Keymap};

fn desk() -> Desk {
    Desk::with(Game::with_mine("", "").0)
}

fn teams(desk: &Desk) -> u32 {
    desk.campaign().view(OwnerId::FIRST).mines[0].crew.teams
}

fn rebound(action: &str, key: &str) -> Result<Keymap, BadKeys> {
    Keymap::with(&vec![(action.into(), vec![key.into()])])
}

fn with_mines(names: &[&str]) -> Desk {
    let mut game = Game::quiet("");
    for name in names {
        game.give(&format!(r#"mine add "{name}" --hex 0412 --metal tin"#));
    }
    Desk::with(game.0)
}

#[test]
fn letters_work_under_caps_lock_and_it_is_pointed_out() {
    let mut desk = desk();
    desk.press("B").shows("Costs 1,000 gp").shows("Caps Lock").press("Esc + u");
    assert!(!desk.screen().contains("Caps Lock"));
    assert_eq!(teams(desk.press("U")), 1, "a capital that is a key keeps its own action");
    assert!(!desk.screen().contains("Caps Lock"));
}

#[test]
fn letters_work_under_a_russian_layout_and_are_typed_as_they_are() {
    let mut desk = desk();
    assert_eq!(teams(desk.press("+ г")), 0, "г shares a key with u");
    assert_eq!(teams(desk.press("Г")), 1);
    desk.press("ь о").shows("> Briefing").press("Esc Ж й Т").shows(":йТ");
    assert!(!desk.screen().contains("Caps Lock"));
}

#[test]
fn a_letter_of_another_alphabet_says_why_it_does_nothing_unless_it_is_bound() {
    let mut desk = desk();
    desk.press("ν").shows("No key is ν");
    desk.app.dashboard.keymap = rebound("week", "ν").unwrap();
    assert!(!desk.press("ν").shows("Week 1 ").screen().contains("No key"));
}

#[test]
fn a_key_that_can_never_arrive_is_refused() {
    for (key, said) in [("Ctrl-m", "as Enter"), ("ctrl-I", "as Tab"), ("Ctrl-[", "not a key")] {
        let refusal = rebound("week", key).err().unwrap().to_string();
        assert!(refusal.contains(said), "{refusal}");
    }
}

#[test]
fn a_key_file_may_take_the_mouses_key_and_the_menu_still_leads_to_it() {
    let keymap = rebound("week", "F3").unwrap();
    assert_eq!(keymap.action(key::named("F3").unwrap(), |_| true), Some(Action::Week));
    let mut desk = desk();
    desk.app.dashboard.keymap = keymap;
    desk.press("m End Up Up Enter").shows("The mouse now selects text");
}

#[test]
fn the_cursor_follows_the_selection() {
    let mut desk = with_mines(&["Crow", "Wren"]);
    for (keys, selected) in [
        ("S Home", "> Crow"),
        ("Down", "> Wren"),
        ("3", "Wren (2 of 2)"),
        ("2", ">0412"),
        ("0 Down Down", "> Terrain"),
        ("m Down", "> Briefing"),
        ("Esc ?", "Survey a hex"),
    ] {
        let read = desk.press(keys).at_cursor();
        let start: String = read.chars().take(20).collect();
        assert!(start.contains(selected), "after {keys}, the cursor is at '{read}'");
    }
}

#[test]
fn a_filter_folds_accents_and_quotes() {
    let mut desk = with_mines(&["Dûm Deep", "Ned’s", "Crow"]);
    for (typed, name) in [("dum", "Dûm Deep"), ("NED'S", "Ned’s"), ("crôw", "Crow")] {
        desk.press("1 /").write(typed).press("Enter 3").shows(&format!("{name} (1 of 1)"));
        desk.press("7 /").write(typed).press("Enter").shows(name);
    }
}

#[test]
fn mines_sort_by_name_as_a_person_would_sort_them() {
    let mut desk = with_mines(&["Pit 10", "Zinc", "Pit 2", "Élan"]);
    desk.press("S Home");
    for name in ["Élan", "Pit 2", "Pit 10", "Zinc"] {
        desk.shows(&format!("> {name} ")).press("Down");
    }
}

#[test]
fn a_d10_that_shows_0_is_a_ten() {
    let mut game = Game::with_mine("path=printed dice=players", "");
    game.give("teams crow 1");
    let mut desk = Desk::with(game.0);
    desk.press("n").shows("Roll a d10").press("0 Enter");
    desk.press("Esc 7 Down").shows("path d10: 10 (typed)");
}
