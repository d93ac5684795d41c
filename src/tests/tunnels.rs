//! Connecting tunnels, against Talysman's text.

use super::{Game, gp, scripted};
use crate::dice::Subject;
use crate::rules::{Condition, Rules};
use crate::sim::{Closed, Matter, Stage, Tunnel, roll_stages, roll_water};
use crate::units::Feet;

fn stages(faces: &[u16], modifier: i32) -> Vec<Stage> {
    roll_stages(
        &Rules::built_in().tunnels,
        &mut scripted(faces),
        Subject::WORLD,
        0..faces.len() / 2,
        modifier,
    )
}

/// Read from the text, and not from the rules file.
fn printed(element: usize, total: i32) -> Vec<&'static str> {
    let own = if total <= 2 {
        ["blockage", "flooded", "ledge", "magma"]
    } else {
        ["debris", "leakage", "gusty", "lit"]
    };
    let good = ["cart", "canal", "", ""][element];
    let added = match total {
        ..=1 => vec![["purple-worm", "sea-serpent", "invisible-stalker", "efreet"][element]],
        3 => vec!["debris", "cave-in", ["", "", "", "scorching"][element]],
        4 | 5 => vec!["debris"],
        2 | 6..=8 => vec![],
        9 | 10 => vec![good],
        11 => vec![good, ["", "", "sail-wagon", ""][element]],
        12 => vec![good, "patrol"],
        13.. => vec![["train", "steamship", "balloon", "electric-vehicle"][element]],
    };
    let mut all: Vec<_> =
        added.into_iter().chain([own[element]]).filter(|it| !it.is_empty()).collect();
    all.sort_unstable();
    all.dedup();
    all
}

#[test]
fn all_thirty_two_rolls_under_each_modifier() {
    let rules = Rules::built_in();
    for (modifier, d4, d8) in
        (-4..=4).flat_map(|it| (1..=4).flat_map(move |d4| (1..=8).map(move |d8| (it, d4, d8))))
    {
        let (stage, total) = (stages(&[d4, d8], modifier)[0], i32::from(d4 + d8) + modifier);
        let mut features: Vec<&str> = rules
            .tunnels
            .features(stage.element, stage.condition)
            .iter()
            .map(|it| &*it.name)
            .collect();
        features.sort_unstable();
        assert_eq!(
            (stage.total, stage.condition.is_blocked(), features),
            (total, total <= 2, printed(usize::from(d4) - 1, total)),
            "{d4}+{d8}{modifier:+}"
        );
    }
}

#[test]
fn horrors_and_marvels_carry_and_add_up() {
    let totals = |faces, modifier| {
        stages(faces, modifier).iter().map(|stage| stage.total).collect::<Vec<_>>()
    };
    assert_eq!(totals(&[1, 1, 1, 1, 2, 6], -1), [1, 0, 5]);
    assert_eq!(totals(&[4, 8, 4, 7, 1, 1], 1), [13, 13, 5]);
}

#[test]
fn water_is_safe_on_five() {
    let safe = |element, face| {
        roll_water(
            &Rules::built_in().tunnels,
            &mut scripted(&[face]),
            Subject::WORLD,
            0,
            stages(&[element, 5], 0)[0],
        )
    };
    assert_eq!([safe(2, 4), safe(2, 5), safe(1, 6)], [Some(false), Some(true), None]);
}

/// The first face breaks through in week 10, into a stage of these dice.
fn broken_through(setup: &str, depth: u32, d4: u16, d8: u16) -> Game {
    let mut game = Game::with_mine("breakthroughs=6", &format!("--depth {depth}"));
    game.give(&format!("{setup}; teams crow 1")).weeks_with(10, &[1, d4, d8]).give("teams crow 0");
    game
}

fn first(game: &Game) -> &Tunnel {
    &game.underground.tunnels[0]
}

#[test]
fn the_hex_and_each_full_five_hundred_feet_modify_the_roll() {
    for (omen, depth, total) in
        [("plain", 499, 7), ("plain", 500, 6), ("cursed", 1000, 4), ("blessed", 80, 8)]
    {
        assert_eq!(
            first(&broken_through(&format!("hex set 0412 omen {omen}"), depth, 3, 4)).stages[0]
                .total,
            total
        );
    }
}

#[test]
fn a_horror_halts_its_face_until_it_is_gone_or_walled_off() {
    let mut game = broken_through("hex set 0412 omen cursed", 80, 1, 1);
    assert!(matches!(game.inbox.items[0].matter, Matter::Horror(_)));
    game.give("teams crow 2").weeks(1);
    assert_eq!([0, 1].map(|face| game.crow().faces[face].length().0), [20, 4]);
    assert_eq!(game.clone().give("answer 1 wall").weeks(1).crow().faces[0].length(), Feet(22));
    assert_eq!(first(game.give("tunnel banish T1")).stages[0].condition, Condition::Blocked);
}

#[test]
fn magma_ends_the_face_until_five_miner_weeks_clear_it() {
    let mut game = broken_through("", 1500, 4, 1);
    assert_eq!(game.crow().faces[0].closed, Some(Closed::Magma));
    assert_eq!(
        first(game.give("clear T1 --teams 1").weeks(4)).stages[0].condition,
        Condition::Blocked
    );
    assert_eq!(
        (first(game.weeks(1)).stages[0].condition, game.crow().faces[0].closed),
        (Condition::Crumbling, None)
    );
}

#[test]
fn a_crumbling_stage_caves_in_on_six_unless_it_is_shored() {
    let mut game = broken_through("", 80, 1, 2);
    game.give("tunnel stages T1 1; tunnel destination T1 surface");
    assert_eq!(
        first(game.clone().give("explore T1").weeks_with(1, &[6])).stages[0].condition,
        Condition::Blocked
    );
    assert!(first(game.clone().give("explore T1").weeks_with(1, &[5])).destination.is_some());
    let before = game.cash();
    game.give("shore T1 --teams 1").weeks(2).give("explore T1").weeks(1);
    assert_eq!(
        (
            game.story().contains("cave-in d6"),
            first(&game).destination.is_some(),
            game.cash() - before
        ),
        (false, true, gp(-80.0))
    );
}

#[test]
fn digging_from_a_ruined_stage_risks_seven_rolls_a_week() {
    let mut game = broken_through("", 80, 1, 3);
    game.give("tunnel stages T1 2; tunnel stage T1 2 --element earthy --total 2; explore T1")
        .weeks(1)
        .give("clear T1 --teams 1");
    assert_eq!(first(game.weeks_with(1, &[5; 7])).stages[0].condition, Condition::Ruined);
    assert_eq!(
        first(game.weeks_with(1, &[1, 1, 1, 1, 1, 1, 6])).stages[0].condition,
        Condition::Blocked
    );
}

#[test]
fn destinations_have_their_effects() {
    let arrive = |destination: &str, faces: &[u16]| {
        let mut game =
            broken_through("hex set 0412 omen blessed; setting breakthroughs 6", 80, 4, 8);
        game.give(&format!("tunnel stages T1 1; tunnel destination T1 {destination}; setting encounters note; explore T1")).weeks_with(1, faces).clone()
    };
    assert_eq!(
        arrive("descent", &[3]).give("survey 0412 --depth 130").view()[crate::sim::HexId(0)]
            .deepest,
        Feet(130)
    );
    assert_eq!(arrive("cache", &[3, 4]).gain(), gp(1100.0 + 700.0));
    assert!(arrive("workings", &[]).mines[1].is_open());
    assert!(matches!(arrive("lair", &[]).inbox.items[0].matter, Matter::Encounter(_)));
    assert_eq!(
        arrive("dungeon", &[1, 4]).underground.tunnels[1].stages[0].total,
        5 + 2,
        "blessed, and beyond a marvel"
    );
}

#[test]
fn the_destination_roll_takes_the_tunnels_modifier() {
    let rows = [
        (1, "lair"),
        (2, "dungeon"),
        (3, "dungeon"),
        (4, "surface"),
        (5, "workings"),
        (6, "workings"),
        (7, "descent"),
        (9, "descent"),
        (10, "cache"),
        (12, "cache"),
    ];
    for (face, destination) in rows {
        let mut game = broken_through("hex set 0412 omen blessed", 80, 1, 6);
        game.give("explore T1").weeks_with(1, &[1, face]);
        assert_eq!(first(&game).destination.as_deref(), Some(destination), "{face} + 1");
    }
}

#[test]
fn teams_can_be_called_off_a_stage_that_is_cut_off() {
    let mut game = broken_through("", 80, 1, 3);
    game.give("tunnel stages T1 2; tunnel stage T1 2 --element earthy --total 2; explore T1")
        .weeks(1)
        .give("clear T1");
    assert!(game.inbox.items.is_empty());
    assert_eq!(
        game.weeks_with(1, &[6]).give("clear T1 --teams 0").underground.digs[0].crew.teams,
        0
    );
}

#[test]
fn heat_keeps_workers_out_of_tunnels() {
    assert!(
        Game::with_mine("", "--depth 3500")
            .give("breakthrough crow")
            .refusal("explore T1")
            .contains("heat")
    );
}
