//! Teams that must be signed, and surveyors who are people.

use super::{Game, gp};
use crate::advice::Toil;
use crate::sim::Order;

const MEG: &str = "mine add meg --hex 0412 --metal gold --quality 8 --depth 80 --life 5000";

/// The market is of class III, and offers five teams a month.
fn scarce() -> Game {
    Game::with_mine("labour=scarce market-class=3", "")
}

fn teams(game: &Game) -> Vec<u32> {
    game.mines.iter().map(|mine| mine.crew.teams).collect()
}

#[test]
fn each_team_costs_75_for_every_one_before_it() {
    let mut game = scarce();
    assert_eq!(game.give("recruit").gain(), gp(0.0));
    assert_eq!(game.give("recruit 3").gain(), gp(-75.0 - 150.0 - 225.0));
    assert_eq!(game.view().teams_employed(), Some(4));
    assert_eq!(game.weeks(4).gain(), gp(-450.0), "idle teams draw no pay");
}

#[test]
fn all_owners_draw_on_one_months_offer() {
    let mut game = scarce();
    game.give("title Thora; owner add Wren; as Wren recruit 4");
    assert!(game.refusal("as Thora recruit 2").contains("1 team left"));
    assert!(game.weeks(3).refusal("as Thora recruit 2").contains("more come in week 4"));
    assert!(game.weeks(1).refusal("as Thora recruit 6").contains("5 teams left"));
}

#[test]
fn a_count_is_a_wish_that_is_met_as_teams_are_signed() {
    let mut game = scarce();
    assert_eq!(teams(game.give("recruit; teams crow 3")), [1]);
    assert_eq!(game.weeks(1).gain(), gp(110.0));
    assert_eq!(teams(game.give("recruit 4")), [3]);
    assert_eq!(game.view().teams_at_work(), 3);
}

#[test]
fn set_counts_are_filled_first_and_auto_goes_where_it_pays_best() {
    let mut game = scarce();
    game.give(MEG).give("employ 8; teams crow auto; teams meg auto");
    assert_eq!(teams(&game), [2, 6]);
    assert_eq!(teams(game.give("teams crow 5")), [5, 3]);
    assert_eq!(teams(game.give("teams crow auto; set meg halted yes")), [6, 0]);
}

#[test]
fn auto_sends_nobody_to_a_vein_that_loses() {
    let mut game = Game::with_mine("labour=scarce", "--metal tin --quality 3");
    assert_eq!(teams(game.give("employ 4; teams crow auto")), [0]);
    // A medium smelter takes one team's tin, which then clears 15 gp.
    assert_eq!(teams(game.give("smelter add medium")), [1]);
}

#[test]
fn auto_works_with_free_labour_too() {
    let mut game = Game::with_mine("", "");
    assert_eq!(game.give("teams crow auto").weeks(1).gain(), gp(660.0));
    assert_eq!(game.view().teams_employed(), None);
    assert!(game.refusal("recruit").contains("labour=scarce"));
}

#[test]
fn nobody_at_work_is_let_go_when_labour_becomes_scarce() {
    let mut game = Game::with_mine("", "--teams 4");
    assert_eq!(game.give("setting labour=scarce").view().teams_employed(), Some(4));
    assert_eq!(game.weeks(1).gain(), gp(440.0));
}

#[test]
fn surveyors_come_by_the_season_with_their_own_skills_and_a_rising_fee() {
    let mut game = scarce();
    let best = game.view().realm.fair.surveyors[0].clone();
    assert_eq!(game.give("hire").gain(), gp(-100.0));
    let hired = &game.surveyors[1];
    assert_eq!((&hired.name, hired.survey_target), (&best.name, best.survey_target));
    assert!(game.refusal("hire Nobody").contains("is not seeking work"));
    assert_eq!(game.give("hire; hire; hire").gain(), gp(-100.0 - 200.0 - 300.0 - 400.0));
    assert!(game.refusal("hire").contains("more come in week 12"));
    assert_eq!(game.weeks(12).view().realm.fair.surveyors.len(), 4);
}

#[test]
fn no_candidate_has_the_name_of_an_earlier_one_until_the_names_run_out() {
    // Ten first names and twelve surnames last thirty seasons, at four a season.
    let mut game = scarce();
    let mut names = std::collections::BTreeSet::new();
    for _ in 0..30 {
        names.extend(game.view().realm.fair.surveyors.iter().map(|who| who.name.to_string()));
        game.weeks(12);
    }
    assert_eq!(names.len(), 120);
}

#[test]
fn a_mine_that_the_judge_moves_takes_its_teams_along() {
    let mut game = Game::with_mine("labour=scarce", "--teams 2");
    game.give("title Thora; as Thora employ 3; owner add Wren; as Thora transfer Crow Wren");
    assert_eq!(["Thora", "Wren"].map(|name| game.of(name).teams_employed()), [Some(1), Some(2)]);
    assert_eq!(game.weeks(1).of("Wren").cash(), gp(5000.0 + 2.0 * 110.0));
}

#[test]
fn a_standing_order_puts_a_strike_on_auto() {
    for (switch, teams) in [("off", 1), ("on", 6)] {
        let mut game = Game::with_mine("", "--dug 78 --teams 1");
        game.give(&format!("standing auto {switch}")).weeks(1);
        assert_eq!(game.crow().crew.teams, teams, "{switch}");
    }
}

#[test]
fn auto_counts_what_cutters_would_make_of_a_gem_vein() {
    // Seven stones of 201 gp on average are 1,407 gp once cut. Uncut they clear 101, to Crow's 110.
    let mut game = Game::with_mine("labour=scarce", "");
    game.give("mine add meg --hex 0412 --metal gem --depth 50 --life 900");
    assert_eq!(game.mines[1].ore.unwrap().to_string(), "gem stones");
    assert_eq!(teams(game.give("employ 4; teams crow auto; teams meg auto")), [4, 0]);
    // Three cutters finish 300 gp a week, which is less than one team wins.
    assert_eq!(teams(game.give("cutters 3")), [3, 1]);
}

#[test]
fn an_approach_costs_its_wages_and_what_its_teams_would_have_cleared() {
    let mut game = scarce();
    game.give(
        "employ 3; teams crow auto; mine add rook --hex 0412 --depth 24 --dug 0 --believed tin",
    );
    let order = Order::Teams { mine: game.mines[1].id, teams: 3, kind: None };
    // Twelve miner-weeks at 40 gp, by teams that each clear 110 in the iron.
    for cash in ["cash 1", "cash -4900"] {
        let Toil { weeks, wages, forgone, .. } = Toil::of(game.give(cash).view(), &order);
        assert_eq!((weeks, wages, forgone), (4, gp(480.0), gp(1_320.0)));
    }
}
