//! Racing for a scenario's prize.

use super::scenarios::from_text;
use super::{Game, gp};
use crate::advice::{Business, Effort, Pushes, agenda};
use crate::report::agenda::terms;

/// Six teams and eight weeks. A team clears 110 gp a week on the iron, and 35 on the tin, where it
/// adds 100 to the tally.
fn race(prize: &str, more: &str) -> Game {
    let mut game = from_text(&format!(
        r#"settings: ["labour=scarce", "leases=auction", "path=off", "encounters=off", "breakthroughs=off"],
        setup: ["hex add 0101 hills",
          "mine add Iron --hex 0101 --metal iron --quality 5 --depth 50 --life 900",
          "mine add Tin --hex 0101 --metal tin --quality 5 --depth 50 --life 900",
          "teams Iron auto", "teams Tin auto", {more}],
        contest: (name: "the cup", metals: ["tin"], prize: "{prize} gp", from: 1, until: 9)"#
    ));
    game.give("as Us employ 6").weeks(1);
    game
}

/// Her six teams raise 1,200 gp of pure tin a week.
const WREN: &str = r#""owner add Wren --cash 9000", "hex add 0102 hills",
    "as Wren mine add Hers --hex 0102 --metal tin --quality 10 --depth 50 --life 900 --teams 6""#;

fn efforts(game: &Game) -> Vec<Effort> {
    let effort = |business| if let Business::Race(effort) = business { Some(effort) } else { None };
    agenda(game.view()).into_iter().filter_map(effort).collect()
}

#[test]
fn teams_go_to_the_prize_once_its_share_makes_up_the_difference() {
    let on_tin = |percent: u32| {
        race("9,000", "").give(&format!("standing race {percent}")).mines[1].crew.teams
    };
    assert_eq!([0, 74, 76].map(on_tin), [0, 0, 6]);
}

#[test]
fn the_order_lapses_with_the_race_and_needs_one() {
    let mut game = race("9,000", "");
    game.give("standing race 100").weeks(8);
    assert_eq!([0, 1].map(|mine| game.mines[mine].crew.teams), [6, 0]);
    assert!(game.refusal("standing race 100").contains("no prize"));
    assert!(race("9,000", "").refusal("standing race 10001").contains("10,000"));
}

#[test]
fn a_row_gives_the_tally_at_the_close_and_the_income_that_is_given_up() {
    let mut game = race("9,000", "");
    assert_eq!(efforts(&game), [Effort::Enough]);
    let row = terms(game.view(), Business::Race(Effort::Enough));
    // 48 team-weeks, each for a tally of 100 gp and 75 gp less income.
    assert_eq!(row, "tally 4,800 against 0; income -3,600 in all");
    assert!(efforts(game.give("standing race 100")).is_empty());
}

#[test]
fn no_row_gives_up_more_than_the_prize() {
    assert!(efforts(&race("3,500", "")).is_empty());
}

#[test]
fn a_push_counts_no_more_ore_than_is_known_to_be_left() {
    let game = race("9,000", r#""set Tin life 10", "reveal Tin --life""#);
    let pushes = Pushes::of(game.view(), game.view().contest().unwrap());
    assert_eq!(pushes.enough(gp(9_000.0)).tally, gp(10.0 * 100.0));
}

#[test]
fn one_who_is_hopelessly_behind_is_told_to_ease_off() {
    let mut game = race("9,000", WREN);
    assert!(efforts(&game).is_empty());
    game.give("as Us standing race 100");
    assert_eq!(efforts(&game), [Effort::Less]);
    let row = terms(game.view(), Business::Race(Effort::Less));
    assert_eq!(row, "tally 0 against 9,600; income +3,600 in all");
}

#[test]
fn the_steward_gives_up_a_little_income_for_a_prize_and_not_a_lot() {
    let on_tin = |prize: &str| {
        let mut game = race(prize, "");
        // It could otherwise sign teams for both.
        let cash = game.cash().figure();
        game.give(&format!("cash -{cash}; cash 250; steward on staff")).weeks(1).mines[1].crew.teams
    };
    assert_eq!(["20,000", "2,000"].map(on_tin), [6, 0]);
}

#[test]
fn a_lead_that_costs_a_trifle_is_taken_unasked() {
    let on_tin = |prize: &str| race(prize, r#""standing trifles on""#).mines[1].crew.teams;
    // It costs 3,600 gp, which is an eighth of 28,800.
    assert_eq!(["29,000", "28,000"].map(on_tin), [6, 0]);
}
