//! Rotting timber, priced encounters, the market and scenarios.

use super::{Game, gp};
use crate::game::play_out;
use crate::sim::{Ending, Event, Medal};
use crate::store::ScenarioFile;
use crate::units::Tenths;

#[test]
fn nothing_falls_without_a_warning_and_upkeep_prevents_every_fall() {
    let mut falls = 0;
    for seed in 0..20 {
        let mut game = Game::with_mine("timber=rots", "");
        game.0.tamper(|_, _, world| world.seed = seed);
        let mut kept_up = game.give("teams crow 1").clone();
        let story = game.weeks(60).story();
        if let Some(fall) = story.find("The roof falls") {
            assert!(story[..fall].contains("% sound"));
            let again = game.give("digout crow").weeks(40).story();
            let mut after_digging = again
                .split("is dug out")
                .skip(1)
                .filter_map(|rest| rest.split_once("The roof falls"));
            assert!(after_digging.all(|(between, _)| between.contains("% sound")));
            falls += 1;
        }
        assert_eq!(
            kept_up
                .give("standing repairs pay")
                .weeks(60)
                .count(|event| matches!(event, Event::Fell { .. })),
            0
        );
        assert!(kept_up.gain() > gp(60.0 * 110.0 * 0.97), "upkeep costs under 3% of the profit");
    }
    assert!(falls >= 10, "neglect is a real gamble: {falls} of 20");
}

#[test]
fn sound_timber_leaves_the_books_numbers_alone() {
    let mut game = Game::with_mine("", "");
    assert_eq!(game.give("teams crow 1").weeks(200).gain(), gp(200.0 * 110.0));
}

#[test]
fn a_fall_blocks_what_lies_beyond_it_until_dug_out() {
    let mut game = Game::with_mine("timber=rots", "");
    // Halfway down the approach, and five miner-weeks of rubble.
    game.give("teams crow 1").give_with("set crow fall yes", &[50, 2, 3]);
    assert_eq!(game.weeks(2).gain(), gp(0.0));
    assert_eq!(game.give("answer 1 dig").weeks(6).gain(), gp(-5.0 * 40.0 + 110.0));
}

#[test]
fn an_encounter_costs_what_it_quotes_and_has_a_default() {
    let mut game = Game::with_mine("encounters=play", "");
    // Two hostile green slimes, at 28 gp each.
    game.give("teams crow 1").weeks_with(10, &[6, 13, 2, 1, 1]);
    assert_eq!(game.clone().give("answer 1 pay").gain(), gp(1100.0 - 56.0 * 1.3));
    assert!(game.clone().give_with("answer 1 guards", &[4]).view().realm.hexes[0].pacified);
    assert_eq!(game.clone().give_with("answer 1 guards", &[5]).gain(), gp(1100.0 - 56.0 * 1.7));
    assert!(game.weeks_with(2, &[1]).story().contains("Nobody answered inbox #1, so: wait"));
    assert_eq!(game.weeks(3).crow().worked.0, 11, "two weeks unanswered and two idle");
}

#[test]
fn a_price_is_rerolled_on_a_growing_chance() {
    let mut game = Game::quiet("prices=market");
    let copper = |game: &Game| game.view().price(&game.view().rules.metals.as_slice()[0]);
    let before = copper(&game);
    assert_eq!(copper(game.weeks_with(4, &[11])), before);
    assert_eq!(copper(game.weeks_with(4, &[20, 4, 4, 4, 4])), gp(2.0 * 1.6));
}

#[test]
fn a_delivery_pays_its_bonus_or_forfeits_its_deposit() {
    let mut game = Game::with_mine("deliveries=on", "");
    // Four miner-weeks: 400 stone of iron, worth 800 gp.
    game.give("teams crow 1")
        .weeks_with(4, &[1, 1, 1])
        .give("answer 1 accept; setting deliveries off");
    assert_eq!((game.market.deliveries[0].amount, game.gain()), (Tenths(4000), gp(440.0 - 160.0)));
    assert_eq!(game.clone().weeks(4).gain(), gp(880.0 + 240.0));
    assert_eq!(game.give("teams crow 0").weeks(9).gain(), gp(440.0 - 160.0));
}

#[test]
fn a_scenario_ends_at_its_deadline_or_on_a_default() {
    let outcome = |game: &Game| {
        game.scenario.as_ref().unwrap().outcome.map(|it| (it.week.0, it.ending, it.medal))
    };
    let mut rich = Game::scenario("inheritance", 1, "");
    assert_eq!(outcome(rich.give("cash 900000 gift").weeks(47)), None);
    assert_eq!(outcome(rich.weeks(5)), Some((48, Ending::Deadline, Some(Medal::Gold))));
    assert_eq!(
        outcome(Game::scenario("debt", 1, "").give("teams Bond 0; teams Last 0").weeks(20)),
        Some((12, Ending::Defaulted, None))
    );
}

#[test]
fn every_scenario_has_medals_that_idleness_misses_and_the_steward_can_win() {
    // So few seeds catch only a scenario that has come loose. `docs/balance.md` has the figures.
    let seeds = 1..=16;
    for scenario in ScenarioFile::built_in().iter().filter(|it| it.goals.is_some()) {
        let idle = play_out(scenario, &seeds, false).unwrap().medals[0];
        let [bronze, _, gold] = play_out(scenario, &seeds, true).unwrap().medals;
        assert!(
            idle == 0.0 && bronze >= 0.4 && gold <= 0.35,
            "{}: {idle} {bronze} {gold}",
            scenario.id
        );
    }
}

#[test]
fn a_site_waits_for_each_hostile_encounter() {
    let mut game = Game::quiet("encounters=play");
    // A failed survey, then two hostile pairs of rust monsters.
    game.give("hex set 0412 access 200; survey 0412 --depth 200")
        .weeks_with(8, &[1, 3, 2, 1, 1, 3, 2, 1, 1]);
    assert!(game.give("answer 1 pay").view()[crate::sim::HexId(0)].halt.is_some());
    assert!(game.give("answer 2 pay").view()[crate::sim::HexId(0)].halt.is_none());
}
