//! Several owners at one keyboard, and the judge among them.

use super::Desk;
use crate::sim::{Actor, View};
use crate::tests::{Game, gp, judge};
use crate::tui::keymap::Keymap;

/// Thora and Wren have a mine each, and the steward runs the Baron.
pub fn table(settings: &str) -> Game {
    let mut game = Game::with_mine(settings, "");
    game.give("title Thora; teams crow 1; owner add Wren --cash 777; owner add Baron");
    game.give("as Wren mine add Gull --hex 0412 --metal tin --life 5000; as Baron steward on");
    game
}

fn domain<'a>(desk: &'a Desk, owner: &str) -> View<'a> {
    desk.campaign().view(desk.campaign().realm().owner_named(owner).unwrap())
}

#[test]
fn the_door_offers_the_players_and_lets_nobody_move_the_campaign() {
    let game = table("");
    let mut desk = Desk::with(game.0.clone());
    desk.shows("Who is playing?").shows("Thora").shows("Wren").hides("Baron").hides("gp");
    desk.press("Space n a u U : s 1 Tab v ] O Esc").shows("Who is playing?");
    assert_eq!(*desk.campaign(), game.0);
    desk.press("Down Enter").shows(" Wren ").shows("777 gp").shows("Gull").hides("crow");
    desk.press("v ] [").shows("777 gp");
}

#[test]
fn nothing_of_a_turn_survives_its_end() {
    let game = table("");
    let seen_by_wren = |desk: &mut Desk| {
        let keys = ["Down Enter", "2", "3", "6", "7", "9", "1 : Up"];
        keys.map(|keys| desk.press(keys).settle().screen())
    };
    let mut desk = Desk::with(game.0.clone());
    let door = desk.screen();
    desk.press("Enter S / c r o w Enter 3 z 7 / t e a m Enter 9 b Enter").settle();
    desk.order("teams crow many").shows("many");
    assert_eq!(desk.press("F4").screen(), door);
    assert_eq!(seen_by_wren(&mut desk), seen_by_wren(&mut Desk::with(game.0)));
}

#[test]
fn a_run_or_a_die_does_not_outlast_the_turn() {
    let mut desk = Desk::with(table("").0);
    desk.press("Enter").order("advance 900y").shows("Time passes");
    desk.press("F4").shows("Week 0 ").hides("Time passes");
    assert!(!desk.app.is_busy());

    let mut desk = Desk::with(table("dice=players").0);
    desk.press("Enter").order("survey 0412").order("advance 2m").shows("Roll a d");
    desk.press("F4").shows("Who is playing?").hides("Roll").press("Down Enter").hides("Roll");
    assert!(desk.app.dashboard.play.as_ref().unwrap().awaiting_die.is_none());
}

#[test]
fn the_judge_sees_all_owners_and_goes_between_them() {
    let mut desk = Desk::of(table("").0, judge());
    desk.shows("all owners").shows("steward").shows("777");
    desk.press("Down 6").shows("JUDGE: Wren").shows("[Books]");
    desk.press("]").shows("JUDGE: Baron").shows("[Books]").press("]").shows("JUDGE: Thora");
    desk.press("[ v");
    assert!(desk.at_cursor().contains("Baron"));
    desk.press("Enter").shows("JUDGE: Baron").press("F2").shows("Who is playing?").hides("Baron");
}

#[test]
fn the_judge_rules_for_any_owner_from_among_them() {
    let mut desk = Desk::of(table("").0, judge());
    desk.press("Down O").choose("Lend to Wren").write("2000").shows("60 gp a month").press("Enter");
    assert_eq!(domain(&desk, "Wren").debt(), gp(2000.0));
    desk.press("O").choose("Move one").write("Thora").shows("Thora gets Gull").press("Enter");
    assert_eq!(domain(&desk, "Thora").mines.len(), 2);
    desk.press("O").choose("Hand Wren to the steward");
    assert!(domain(&desk, "Wren").policy.delegates_all());
    desk.press("O").choose("Take Wren back");
    assert!(!domain(&desk, "Wren").policy.delegates_all());
    desk.order("as Thora teams crow 2").shows("all owners");
    assert_eq!(domain(&desk, "Thora").mines[0].crew.teams, 2);
    desk.press("O").choose("a note to all").write("Snow").press("Enter");
    desk.press("F2 Enter 7").shows("Snow");
}

#[test]
fn time_passed_among_the_owners_tells_of_each() {
    let mut game = table("");
    game.give("as Wren surveyor Owner survey 1; as Wren survey 0412");
    let mut desk = Desk::of(game.0, judge());
    desk.press("n").settle().shows("4 weeks. ").shows("Wren: ");
    desk.size = (100, 120);
    desk.order("advance 1m").shows("Thora: ").shows("Wren: ").shows("Baron: ");
}

#[test]
fn an_owner_who_goes_leaves_no_domain_in_front() {
    let mut desk = Desk::of(Game::with_mine("", "").0, judge());
    desk.order("owner add Wren").shows("all owners").press("Down 3").shows("JUDGE: Wren");
    desk.press("u").shows("all owners").press("F2").shows("Who is playing?").hides("crow");

    let mut desk = Desk::of(table("").0, judge());
    desk.press("Down 3").order("owner remove Wren").shows("all owners").hides("Gull");
}

#[test]
fn the_books_show_experience_and_each_form_its_outcome() {
    let mut game = Game::with_mine("credit=on", "");
    game.give(
        "teams crow 1; tithe 0412 10; partner Marcus 60 --level 3; partner Wren 40 --level 5",
    );
    let mut desk = Desk::with(game.weeks(4).0.clone());
    let screen = desk.press("6 End").screen();
    let words_after = |first: &str| {
        let line = screen.lines().find(|line| line.contains(first)).unwrap();
        line.replace('│', " ").split_whitespace().map(String::from).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(words_after("Marcus"), "Marcus 60 3 216.00 66 crow 360.00", "{screen}");
    desk.press("Enter").choose("dividend").write("1000").shows("Marcus 600 gp, Wren 400 gp");
    desk.press("Esc Enter")
        .choose("Borrow")
        .write("2000")
        .shows("60 gp a month")
        .shows("credit left");
    desk.press("Enter").shows("2,000 gp at 3%").press("Enter").choose("Repay").shows("debt 0 gp");
}

#[test]
fn a_vein_that_another_holds_is_offered_no_teams() {
    let mut game = table("");
    game.give("as Thora transfer crow Wren");
    let mut desk = Desk::of(game.0.clone(), Actor::Owner(game.view().owner));
    desk.shows("held by").press("Enter").hides("team").hides("its ore");
}

#[test]
fn a_lone_owner_hears_of_no_others() {
    let mut desk = Desk::with(Game::with_mine("", "").0);
    desk.size = (120, 200);
    for keys in ["O", "?", "m", "2 Enter", "6 Enter"] {
        desk.press(keys).hides("another owner").hides("my turn").hides("all owners").press("Esc");
    }
}

#[test]
fn a_key_file_may_already_use_the_keys_for_owners() {
    let keys = ["v", "[", "]", "F4"].map(String::from).into();
    assert!(Keymap::with(&vec![("week".into(), keys)]).is_ok());
}
