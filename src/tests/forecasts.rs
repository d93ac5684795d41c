//! What a forecast knows, how far it looks, and that no rules or plan can stall it.

use super::random::seeds;
use super::{Game, gp, judge};
use crate::advice::{Forecast, Progress, Prospect, Start, compare, warnings};
use crate::game::{NewCampaign, language};
use crate::report;
use crate::rules::Rules;
use crate::sim::{Actor, Campaign, Judge, OwnerId};
use crate::store::ScenarioFile;
use crate::units::{MinerWeeks, Money};

fn forecast(game: &Game, weeks: u32, trials: u32) -> Forecast {
    let start = Start::from_knowledge(game.view());
    compare(&start, weeks, trials, &[], &Progress::default()).unwrap().0
}

/// None, if the trials differ.
fn certain_gain(game: &Game, weeks: u32) -> Option<Money> {
    let worths = forecast(game, weeks, 24).worths;
    worths.iter().all(|worth| *worth == worths[0]).then(|| worths[0] - game.view().net_worth())
}

#[test]
fn a_revealed_life_is_certain() {
    let mut game = Game::with_mine("", "--life 6 --teams 1");
    game.give("reveal crow --life").weeks(2);
    assert_eq!(certain_gain(&game, 48), Some(gp(4.0 * 110.0)));
    assert_eq!(certain_gain(game.clone().give("reveal crow"), 48), Some(gp(4.0 * 110.0)));
    assert_eq!(certain_gain(game.give("set crow least-life 4"), 48), None);
}

#[test]
fn a_vein_that_outlives_the_judges_word_is_guessed_at_again() {
    let mut game = Game::with_mine("", "--life 2 --teams 1");
    game.give("reveal crow --life; set crow life 500");
    assert_eq!(certain_gain(&game, 48), Some(gp(2.0 * 110.0)), "the change is a secret");
    assert_eq!(certain_gain(game.weeks(2), 48), None);
}

#[test]
fn a_revealed_ore_is_certain_before_it_is_struck() {
    let mut game = Game::with_mine("", "--dug 78 --life 4 --believed gold --teams 1");
    game.give("reveal crow --life");
    let prospect =
        Prospect { right: 1.0, pays: 1.0, profit: gp(110.0), life: MinerWeeks(4), cost: gp(40.0) };
    assert_eq!(Prospect::of(game.view(), game.crow()), prospect);
    assert_eq!(certain_gain(&game, 48), Some(gp(4.0 * 110.0 - 40.0)));
}

#[test]
fn a_save_that_has_a_reveal_only_in_its_journal_knows_as_much() {
    let mut game = Game::with_mine("", "--life 6 --teams 1");
    game.give("reveal crow --life").weeks(2).give("teams crow 0");
    let mut saved = game.0.saved(Judge::admit());
    saved.domains[0].mines[0].revealed = None;
    saved.domains[0].mines[0].paused = false;
    assert_eq!(Campaign::restore(saved).unwrap(), game.0);
}

#[test]
fn medal_odds_are_for_the_deadline_whatever_the_span() {
    let mut game = Game::scenario("inheritance", 1, "");
    game.give("steward on").weeks(14);
    let whole = forecast(&game, 34, 32);
    let short = forecast(&game, 2, 32);
    assert!(whole.medals.unwrap()[0] > 0.0);
    assert_eq!(short.medals, whole.medals);
    assert!(short.worth.high < whole.worth.middle);
    assert!(report::advice::forecast(game.view(), &short, None).text().contains("week 48"));
}

#[test]
fn any_plan_of_several_orders_can_be_forecast() {
    let mut planned = 0;
    for (seed, mut random) in seeds(8) {
        let actor = random.pick(&[Actor::Player, judge()]);
        let game = random.played(seed, 4, actor);
        let start = Start::of(&game.0, actor);
        let mut rehearsal = start.rehearsal();
        let mut plan = Vec::new();
        for _ in 0..20 {
            // An order stays in the plan even if it is refused, as luck may refuse it in a trial.
            let typed = random.order(rehearsal.view(OwnerId::FIRST), actor);
            if let Ok(Some(act)) = language::read(rehearsal.view(OwnerId::FIRST), &typed, actor) {
                rehearsal.act(actor, &act, &mut rehearsal.dice()).ok();
                plan.extend(vec![act; 1 + random.below(2)]);
            }
        }
        planned += plan.len();
        let (_, tried) = compare(&start, 4, 3, &plan, &Progress::default()).unwrap();
        assert_eq!(tried.unwrap().worths.len(), 3, "seed {seed}");
    }
    assert!(planned > 80, "{planned}");
}

/// The built-in rules, with the dice at `places` swapped for `dice`. None, if those are refused.
fn rules_with(places: &[String], dice: &str) -> Option<Rules> {
    let mut written = serde_json::to_value(&*Rules::built_in()).unwrap();
    for place in places {
        *written.pointer_mut(place).unwrap() = dice.into();
    }
    let rules: Rules = serde_json::from_value(written).unwrap();
    rules.validate().ok().map(|()| rules)
}

/// Every place in `value` that holds dice, as a JSON pointer.
fn dice_in(value: &serde_json::Value, place: &str, found: &mut Vec<String>) {
    if value.as_str().is_some_and(|text| text.parse::<crate::dice::Dice>().is_ok()) {
        found.push(place.into());
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        dice_in(inner, &format!("{place}/{key}"), found);
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
        dice_in(inner, &format!("{place}/{index}"), found);
    }
}

/// A stall shows as a test that never ends.
#[test]
fn the_largest_dice_that_the_rules_allow_can_be_played_and_forecast() {
    let mut places = Vec::new();
    dice_in(&serde_json::to_value(&*Rules::built_in()).unwrap(), "", &mut places);
    let mut untaken = places.clone();
    for dice in ["1000d10000", "1000d10", "1000d2-1000", "1000d1-999"] {
        let is_allowed =
            |place: &mut String| rules_with(std::slice::from_ref(place), dice).is_some();
        let allowed: Vec<String> = untaken.extract_if(.., is_allowed).collect();
        assert!(dice != "1000d10000" || allowed.contains(&"/survey/die".into()));
        let new = NewCampaign {
            scenario: ScenarioFile::find("inheritance").unwrap(),
            seed: 1,
            settings: Vec::new(),
            rules: rules_with(&allowed, dice).unwrap().into(),
        };
        let mut game = Game(new.create().unwrap());
        game.give("mine add meg --hex 0202 --dug 0; mine add opal --hex 0202 --metal gem");
        game.give("set Old least-life 9990; cash 5000 stake; teams opal 1");
        assert!(!warnings(game.view()).is_empty(), "{dice}");
        assert_eq!(game.give("steward on").weeks(40).view().realm.week.0, 40, "{dice}");
        assert_eq!(forecast(&game, 8, 4).worths.len(), 4, "{dice}");
    }
}

#[test]
fn breaking_even_comes_when_the_takings_have_paid_for_all_that_was_spent() {
    // The figures: one team on Q5 iron clears 110 gp a week, and the judge's gift is no taking.
    let mut game = Game::with_mine("", "--teams 1");
    game.give("reveal crow --life; cash 9000 gift; cash -1000 fire --income");
    let even = forecast(&game, 12, 8).break_even;
    assert_eq!(even.returns, super::gp(-1000.0));
    let likely = even.likely.unwrap();
    assert_eq!((likely.week.0, likely.chance, even.at_the_end.chance), (10, 1.0, 1.0));

    let too_soon = forecast(&game, 9, 8).break_even;
    assert_eq!((too_soon.likely, too_soon.at_the_end.chance), (None, 0.0));
    game.weeks(10);
    assert_eq!(game.ledger.returns(), super::gp(100.0));
    assert_eq!(forecast(&game, 4, 8).break_even.likely.unwrap().week.0, 10);
}
