//! The valuer, at a scenario's deadline. A team on quality 5 iron clears 110 gp a week.

use std::path::Path;

use super::{Game, gp};
use crate::advice::pace::{displaced, likely_end};
use crate::game::NewCampaign;
use crate::rules::Rules;
use crate::sim::{Account, Medal, View};
use crate::store::ScenarioFile;
use crate::units::Money;

/// Four weeks are played, and eight more are valued.
fn begun(labour: &str, setup: &[&str]) -> Game {
    let text = format!(
        r#"(format: 1, id: "t", title: "Us", briefing: [], cash: "1,000 gp",
        settings: ["labour={labour}", "path=off", "encounters=off", "breakthroughs=off"],
        setup: {:?}, deadline: 4, valuation: 8,
        goals: (bronze: "2,000 gp", silver: "3,000 gp", gold: "9,000 gp"))"#,
        [&["hex add 0101 hills"], setup].concat()
    );
    let scenario = ScenarioFile::from_text(&text, Path::new("")).unwrap();
    let new = NewCampaign { scenario, seed: 1, settings: Vec::new(), rules: Rules::built_in() };
    Game(new.create().unwrap())
}

fn crow(life: u32) -> String {
    format!("mine add Crow --hex 0101 --metal iron --quality 5 --depth 50 --life {life} --teams 2")
}

fn paid(view: View) -> Money {
    let lines = view.ledger.lines.iter().filter(|line| line.account == Account::Valuation);
    lines.map(|line| line.amount).sum()
}

#[test]
fn it_pays_for_the_weeks_or_the_true_life_whichever_ends_first() {
    for (labour, life, team_weeks) in
        [("scarce", 900, 16.0), ("scarce", 13, 5.0), ("scarce", 8, 0.0), ("free", 900, 48.0)]
    {
        let mut game = begun(labour, &[&crow(life)]);
        assert_eq!(paid(game.weeks(3).view()), gp(0.0));
        assert_eq!(paid(game.weeks(1).view()), gp(110.0 * team_weeks), "{labour}, {life}");
        assert_eq!(paid(game.weeks(20).view()), gp(110.0 * team_weeks), "it comes once");
    }
}

#[test]
fn teams_go_on_to_the_next_vein_and_a_prospect_counts_for_nothing() {
    let tin = "mine add Rook --hex 0101 --metal tin --quality 5 --depth 50 --life 900";
    let gold = "mine add Wren --hex 0101 --metal gold --quality 9 --depth 50 --dug 0 --life 900";
    // Quality 5 tin is worth 100 gp a team-week, less a fee of 25 and the wage of 40.
    let mut game = begun("scarce", &[&crow(13), tin, gold]);
    assert_eq!(paid(game.weeks(4).view()), gp(5.0 * 110.0 + 11.0 * 35.0));
}

#[test]
fn the_orders_of_the_last_week_make_no_difference_to_it() {
    for order in ["teams Crow 0", "ore Crow hold", "metal hold"] {
        let mut game = begun("scarce", &[&crow(900)]);
        assert_eq!(paid(game.weeks(3).give(order).weeks(1).view()), gp(1_760.0), "{order}");
    }
}

#[test]
fn it_counts_toward_the_medal_and_rivals_are_paid_too() {
    let hers = format!("as Wren {}", crow(900).replace("Crow", "Rook"));
    let mut game = begun("scarce", &[&crow(900), "owner add Wren", &hers]);
    let outcome = game.weeks(4).scenario.as_ref().unwrap().outcome.unwrap();
    assert_eq!(
        (outcome.worth, outcome.medal),
        (gp(1_000.0 + 880.0 + 1_760.0), Some(Medal::Silver))
    );
    assert_eq!(paid(game.of("Wren")), gp(1_760.0));
}

#[test]
fn a_players_guess_at_it_knows_nothing_of_a_veins_life() {
    let guess = |life| begun("scarce", &[&crow(life)]).weeks(2).view().gain_if_valued_longer(2);
    assert_eq!([guess(5), guess(900)], [gp(440.0); 2]);
}

#[test]
fn a_likely_end_goes_by_the_mines_and_not_by_a_windfall() {
    let mut game = begun("scarce", &[&crow(900), "reveal Crow --life"]);
    assert_eq!(likely_end(game.weeks(2).view()), None, "it is too soon to say");
    // Two teams clear 220 gp, for one week and the valuer's eight.
    let ends = |worth: f64| Some((gp(worth + 0.6 * 1_980.0), gp(worth + 1.6 * 1_980.0)));
    assert_eq!(likely_end(game.weeks(1).view()), ends(1_660.0));
    assert_eq!(likely_end(game.give("cash 5000").view()), ends(6_660.0));
}

#[test]
fn what_a_medal_needs_each_week_counts_the_valuers_weeks_for_half() {
    let game = Game::scenario("first-claim", 1, "");
    let goal = game.view().net_worth() + gp(5_200.0);
    assert_eq!(crate::advice::pace::weekly_need(game.view(), goal), Some(gp(100.0)));
}

#[test]
fn the_ore_in_sight_is_what_is_known_of_the_paying_veins_over_all_the_teams() {
    let copper = "mine add Rook --hex 0101 --metal copper --quality 1 --depth 50 --life 900";
    let mut game = begun("scarce", &[&crow(90), copper, "employ 9"]);
    game.give("reveal Crow --life");
    assert_eq!(crate::advice::pace::weeks_of_ore(game.view()), Some(10));
}

#[test]
fn a_new_vein_displaces_only_the_weeks_that_the_open_ones_could_fill() {
    // Six teams have twelve weeks, with the valuer's. Three of them could dig 36 team-weeks alone.
    for (life, each) in [(900, 110.0), (54, 55.0), (36, 0.0)] {
        let game = begun("scarce", &[&crow(life), "reveal Crow --life", "employ 6"]);
        assert_eq!(displaced(game.view()), gp(each), "{life}");
    }
}

#[test]
fn a_mine_that_stands_idle_counts_from_the_week_that_it_starts_again() {
    let mut game = begun("scarce", &[&crow(900), "reveal Crow --life"]);
    game.give("pause Crow to6");
    assert_eq!(game.view().likely_profit(9), gp(3.0 * 2.0 * 110.0));
    // Two of the valuer's eight weeks are lost.
    assert_eq!(paid(game.weeks(4).view()), gp(6.0 * 2.0 * 110.0));
}
