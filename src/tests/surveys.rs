//! Surveys, reports and the encounters that they bring.

use super::{Game, gp};
use crate::units::Feet;

/// One vein of quality 5 iron that runs north, already rolled.
fn one_vein(settings: &str, depth: u32) -> Game {
    let mut game = Game::quiet(settings);
    let at = format!("--depth {depth}");
    game.give(&format!("hex set 0412 access {depth}; hex veins 0412 1 {at}; hex vein 0412 1 metal iron {at}; hex vein 0412 1 quality 5 {at}"));
    game
}

#[test]
fn a_survey_takes_a_month_and_needs_eleven() {
    let mut game = one_vein("", 0);
    assert!(game.give("survey 0412").weeks_with(4, &[10]).story().contains("found nothing"));
    assert!(game.give("survey 0412").weeks(3).mines.is_empty());
    game.weeks_with(1, &[11, 7, 11]);
    assert_eq!(
        (game.crow().depth, &*game.crow().believed().unwrap(), game.gain()),
        (Feet(70), "iron", gp(0.0))
    );
}

#[test]
fn success_in_an_empty_layer_says_so() {
    let mut game = Game::quiet("");
    assert!(
        game.give("hex veins 0412 0; survey 0412")
            .weeks_with(4, &[20])
            .story()
            .contains("there are no veins")
    );
}

#[test]
fn a_false_report_stands_until_the_strike() {
    let mut game = one_vein("", 0);
    game.give("survey 0412").weeks_with(4, &[11, 1, 10, 95]);
    assert_eq!(&*game.crow().believed().unwrap(), "gold");
    let name = game.crow().name.clone();
    assert!(game.refusal(&format!("opinion {name}")).contains("other than Owner"));
    game.give(&format!("hire Edda; opinion {name}")).weeks_with(1, &[2, 1]);
    assert_eq!((&*game.crow().believed().unwrap(), game.gain()), ("copper", gp(-10.0)));
    assert!(game.refusal(&format!("opinion {name}")).contains("has had its second opinion"));
    assert!(
        game.give(&format!("teams {name} 3"))
            .weeks(2)
            .story()
            .contains("strikes iron Q5, not the copper")
    );
}

#[test]
fn underground_takes_two_months_and_finds_a_level_approach() {
    let mut game = one_vein("", 620);
    assert!(game.give("survey 0412 --depth 620").weeks(7).mines.is_empty());
    game.weeks_with(1, &[11, 3, 4, 11]);
    assert_eq!((game.crow().depth, game.crow().approach()), (Feet(620), Feet(17)));
}

#[test]
fn further_approaches_take_a_week_above_and_two_below() {
    for (depth, weeks) in [(0, 1), (200, 2)] {
        let mut game = Game::quiet("");
        game.give(&format!("hex set 0412 access {depth}; hex veins 0412 3 --depth {depth}; surveyor Owner survey 1; standing next on; survey 0412 --depth {depth}"));
        assert_eq!(game.weeks(weeks * 4).mines.len(), 1);
        assert_eq!(game.weeks(weeks * 2 - 1).mines.len(), 2);
        assert_eq!((game.weeks(1).mines.len(), game.surveyors[0].task), (3, None));
    }
}

#[test]
fn a_wild_hex_is_sure_of_encounters_and_a_pacified_one_rolls() {
    for (depth, weeks, met) in [(0, 4, 1), (200, 8, 2)] {
        let survey = format!("survey 0412 --depth {depth}");
        assert_eq!(
            one_vein("encounters=note", depth)
                .give(&survey)
                .weeks_with(weeks, &[1])
                .inbox
                .items
                .len(),
            met
        );
        let mut calm = one_vein("encounters=note", depth);
        calm.give("hex set 0412 pacified yes").give(&survey).weeks_with(weeks, &[1, 5, 5][..=met]);
        assert!(calm.inbox.items.is_empty());
    }
}

#[test]
fn an_encounter_halts_only_its_own_site() {
    let mut game = Game::with_mine("encounters=halt", "");
    game.give("mine add meg --hex 0412 --metal tin --life 99; teams crow 1")
        .weeks_with(10, &[6])
        .give("teams meg 1")
        .weeks(3);
    assert_eq!([0, 1].map(|mine| game.mines[mine].worked.0), [10, 3]);
    assert_eq!(game.give("answer 1 done").weeks(1).crow().worked.0, 11);
}
