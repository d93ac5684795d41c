//! The worked figures of the mining text, and Aryx's published profits, through the real week.

use super::{Game, gp, scripted};
use crate::dice::Subject;
use crate::rules::Rules;
use crate::sim::{Event, roll_life};
use crate::units::{Feet, MinerWeeks, Money, Tenths};

fn team_week(metal: &str, quality: u8, plan: &str) -> Money {
    let mut game = Game::with_mine("", &format!("--metal {metal} --quality {quality}"));
    game.give(&format!("smelter add large; teams crow 1; ore crow {plan}")).weeks(1).gain()
}

#[test]
fn aryxs_weekly_profits_and_lowest_paying_qualities() {
    let published = [
        ("copper", 7.5, 5),
        ("tin", 55.0, 3),
        ("lead", 102.5, 2),
        ("iron", 150.0, 2),
        ("silver", 90.0, 3),
        ("electrum", 220.0, 2),
        ("gold", 350.0, 2),
        ("platinum", 480.0, 2),
    ];
    for (metal, profit, lowest) in published {
        assert_eq!(team_week(metal, 5, "own"), gp(profit), "{metal}");
        assert_eq!(
            (1..=10).find(|quality| team_week(metal, *quality, "own") > Money::ZERO),
            Some(lowest),
            "{metal}"
        );
    }
}

#[test]
fn a_team_week_by_each_route() {
    for (metal, quality, profits) in [
        ("iron", 5, [10.0, 110.0, 150.0]),
        ("gold", 3, [27.5, -70.0, 170.0]),
        ("platinum", 10, [1160.0; 3]),
    ] {
        assert_eq!(
            ["raw", "hire", "own"].map(|plan| team_week(metal, quality, plan)),
            profits.map(gp),
            "{metal}"
        );
    }
}

#[test]
fn two_hundred_stone_of_quality_five_tin() {
    let after =
        |orders: &str| Game::with_mine("", "--metal tin --stock 200").give(orders).weeks(1).clone();
    assert_eq!(after("ore crow raw").gain(), gp(50.0));
    assert_eq!(after("ore crow hire; metal hold").gain(), gp(-50.0));
    let mut own = after("smelter add large; ore crow own; metal hold");
    assert_eq!((own.gain(), own.works.metal.0[0].1), (gp(-10.0), Tenths(1000)));
    assert_eq!(own.give("sell tin").gain(), gp(190.0));
}

#[test]
fn life_adds_a_larger_unit_for_each_double() {
    let life = |faces| {
        roll_life(
            &Rules::built_in().veins.life,
            &mut scripted(faces),
            Subject::WORLD,
            MinerWeeks::ZERO,
        )
        .0
    };
    assert_eq!(life(&[37]), 37);
    assert_eq!(life(&[100]), 100);
    assert_eq!(life(&[33, 20]), 113);
    assert_eq!(life(&[11, 22, 5]), 339);
    assert_eq!(life(&[11, 11, 11, 11, 2]), 11 * (1 + 4 + 48 + 480) + 2 * 4800);
    assert_eq!(life(&[99; 40]), u64::MAX);
}

#[test]
fn depth_modifiers_change_at_the_printed_depths() {
    let bands = [
        (100, 0, 0),
        (101, 20, 1),
        (500, 20, 1),
        (501, 30, 2),
        (1000, 30, 2),
        (1001, 40, 3),
        (2000, 40, 3),
        (2001, 50, 4),
        (3000, 50, 4),
        (3001, 60, 5),
        (4000, 60, 5),
        (4001, 70, 6),
    ];
    for (depth, mine_type, quality) in bands {
        let band = Rules::built_in().veins.band(Feet(depth));
        assert_eq!((band.mine_type, band.quality), (mine_type, quality), "{depth} ft");
    }
}

#[test]
fn a_fifty_foot_approach_is_twenty_five_miner_weeks_and_a_thousand_gold() {
    let mut game = Game::with_mine("", "--depth 50 --dug 0 --life 9");
    assert_eq!(game.give("teams crow 1").weeks(24).crow().ore, None);
    assert!(game.weeks(1).crow().ore.is_some());
    assert_eq!(
        (
            game.gain(),
            game.truth().lode(game.crow().id).life,
            game.crow().braces(game.view().rules)
        ),
        (gp(-1000.0), MinerWeeks(9), 5)
    );
}

#[test]
fn ten_miner_weeks_are_twenty_feet_two_braces_and_one_path_roll() {
    let mut game = Game::with_mine("path=printed", "");
    game.give("teams crow 1").weeks_with(10, &[7]);
    assert_eq!(
        (game.crow().faces[0].length(), game.crow().braces(game.view().rules)),
        (Feet(20), 8 + 2)
    );
    assert_eq!(game.count(|event| matches!(event, Event::Section { .. })), 1);
}
