//! How each screen looks.

use super::Desk;
use crate::tests::Game;
use crate::tests::files::format_1;
use crate::units::Text;

/// The forecast starts work when it is shown, so it has tests of its own.
pub const SCREENS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "0"];

#[test]
fn every_screen_at_80_by_24() {
    let mut desk = Desk::with(format_1());
    insta::assert_snapshot!(SCREENS.map(|key| desk.press(key).screen()).join("\n"));
}

#[test]
fn empty_screens_say_what_to_do() {
    let mut desk = Desk::with(Game::scenario("sandbox", 1, "").0);
    for (key, advice) in [
        ("1", "Press s to survey"),
        ("3", "Press s to survey"),
        ("4", "No tunnels yet"),
        ("7", "Nothing has happened"),
        ("8", "Press n"),
    ] {
        desk.press(key).shows(advice);
    }
}

#[test]
fn a_vein_at_the_surface_shows_its_soundness() {
    let mut game = Game::with_mine("timber=rots", "--depth 0 --worked 20");
    game.0.tamper(|_, domain, _| domain.mines[0].shoring.wear = 250);
    Desk::with(game.0).shows(" 4  75% ");
}

#[test]
fn a_tunnel_at_the_end_of_a_face_is_named_on_the_plan() {
    let mut game = Game::with_mine("", "--direction E --worked 20");
    game.give("breakthrough crow");
    let mut desk = Desk::with(game.0);
    desk.size = (120, 36);
    let screen = desk.press("4").screen();
    let mut plan = screen.lines().map(|line| line.chars().skip(60).collect::<String>());
    assert!(plan.any(|line| line.contains("T1")), "{screen}");
}

#[test]
fn a_tunnels_name_never_runs_into_a_faces_number() {
    let mut game = Game::with_mine("", "--direction E --worked 20");
    game.give("breakthrough crow 1; breakthrough crow 2; teams crow 2");
    for _ in 0..12 {
        let screen = Desk::with(game.weeks(1).0.clone()).screen();
        for joined in ["T11", "T12", "T21", "T22", "1T", "2T"] {
            assert!(!screen.contains(joined), "{screen}");
        }
    }
}

#[test]
fn staff_who_do_not_fit_on_the_overview_are_counted() {
    let mut game = Game::with_mine("", "");
    game.give("hire; hire; shaft 0412");
    Desk::with(game.0).shows("0 out, 3 free").shows("1 dig, 0 cutters");
}

#[test]
fn a_small_window_gets_a_notice_and_keeps_what_was_typed() {
    let mut desk = Desk::with(format_1());
    desk.press(": h i r e").size = (70, 10);
    desk.shows("Adit needs 80x24").press("x Enter").size = (80, 24);
    desk.shows(":hire ");
}

#[test]
fn columns_line_up_under_any_name() {
    let mut game = Game::quiet("");
    for name in ["金鉱第三坑", "Ødegård", "e\u{301}e\u{301}", "👩‍👩‍👧", &"坑".repeat(60)]
    {
        game.give(&format!("mine add {name} --hex 0412 --metal tin"));
    }
    let mut desk = Desk::with(game.0);
    for width in 80..100 {
        desk.size = (width, 30);
        let buffer = desk.buffer();
        let holds_tin =
            |x: u16, y: u16| buffer[(x, y)].symbol() == "t" && buffer[(x + 1, y)].symbol() == "i";
        let ore_column = |y: u16| (0..width - 1).find(|x| holds_tin(*x, y)).unwrap();
        let header = (0..30)
            .find(|y| {
                buffer[(3, *y)].symbol() == "M"
                    && buffer[(4, *y)].symbol() == "i"
                    && buffer[(7, *y)].symbol() == " "
            })
            .unwrap();
        for y in header + 2..header + 6 {
            assert_eq!(ore_column(y), ore_column(header + 1), "at {width} columns");
        }
    }
}

#[test]
fn both_ends_of_a_very_long_journal_can_be_reached() {
    let mut campaign = Game::quiet("").0;
    let note = |number| crate::sim::Entry {
        ruled: false,
        week: Default::default(),
        event: crate::sim::Event::Note(Text::made(format_args!("page {number}."))),
        rolls: Vec::new(),
    };
    campaign.tamper(|_, domain, _| domain.journal.entries = (1..=70_000).map(note).collect());
    Desk::with(campaign).press("7").shows("page 70000.").press("End").shows("page 1.");
}
