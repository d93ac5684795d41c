//! Teams, faces and the path of a vein.

use super::{Game, gp};
use crate::sim::{Closed, Event, Heat, Matter};
use crate::units::{Feet, MinerWeeks};

/// The first face's heading and depth after its second section.
fn second_section(depth: u32, faces: &[u16]) -> (u16, u32) {
    let mut game = Game::with_mine("path=printed", &format!("--depth {depth}"));
    game.give("teams crow 1").weeks_with(20, &[faces, &[7]].concat());
    assert_eq!(game.crow().faces[0].length(), Feet(40));
    (game.crow().faces[0].heading(), game.crow().faces[0].depth().0)
}

#[test]
fn each_row_of_the_path_table() {
    for (face, depth) in [(1, 220), (2, 220), (3, 210), (4, 210), (7, 200), (8, 190), (9, 180)] {
        assert_eq!(second_section(200, &[face]), (0, depth), "d10: {face}");
    }
    for curve in 1..=6 {
        assert_eq!(second_section(200, &[5, curve]), (curve * 10, 200));
        assert_eq!(second_section(200, &[6, curve]), (360 - curve * 10, 200));
    }
}

#[test]
fn the_first_ascent_in_a_shallow_mine_is_a_descent_once() {
    assert_eq!(
        [second_section(100, &[8]).1, second_section(100, &[9]).1, second_section(101, &[9]).1],
        [110, 120, 81]
    );
    let mut game = Game::with_mine("path=printed", "");
    game.give("teams crow 2").weeks_with(15, &[9, 8]);
    assert_eq!(
        [0, 1].map(|face| game.crow().faces[face].depth().0),
        [90, 75],
        "half a section each"
    );
}

#[test]
fn a_face_ends_in_the_open_air() {
    let mut game = Game::with_mine("path=printed", "--depth 10");
    game.give("teams crow 1").weeks_with(30, &[8, 9]);
    let face = &game.crow().faces[0];
    assert_eq!(
        (face.length(), face.depth(), face.closed),
        (Feet(60), Feet(0), Some(Closed::OpenAir))
    );
}

#[test]
fn a_vein_that_ends_both_ways_is_played_out_until_the_judge_picks_it_up() {
    let mut game = Game::with_mine("path=printed", "");
    game.give("teams crow 1").weeks_with(25, &[10, 10]);
    assert_eq!(
        (game.crow().is_played_out(), game.crow().crew.teams, game.crow().worked),
        (true, 0, MinerWeeks(20))
    );
    game.give("pickup crow 2 6; teams crow 1").weeks(4);
    assert_eq!(
        (game.crow().faces[1].length(), game.crow().worked),
        (Feet(28), MinerWeeks(21)),
        "three weeks of barren rock, one of ore"
    );
}

#[test]
fn wander_reads_vein_ends_as_straight() {
    let mut game = Game::with_mine("path=wander", "");
    assert_eq!(game.give("teams crow 1").weeks_with(11, &[10]).crow().faces[0].length(), Feet(22));
}

#[test]
fn teams_are_dealt_in_turn_and_surplus_teams_go_unpaid() {
    for (teams, lengths, paid) in [(1, [2, 0], 1.0), (3, [4, 2], 3.0), (9, [6, 6], 6.0)] {
        let mut game = Game::with_mine("", "");
        game.give(&format!("teams crow {teams}")).weeks(1);
        assert_eq!(
            ([0, 1].map(|face| game.crow().faces[face].length().0), game.gain()),
            (lengths, gp(110.0 * paid))
        );
    }
}

#[test]
fn life_runs_out_mid_week_with_no_last_path_roll() {
    let mut game = Game::with_mine("path=printed teams-per-face=20", "--life 19");
    game.give("teams crow 30").weeks(1);
    assert_eq!(
        (game.crow().worked, game.gain(), game.crow().crew.teams),
        (MinerWeeks(19), gp(19.0 * 110.0), 0)
    );
    assert_eq!(game.count(|event| matches!(event, Event::Section { turn: Some(_), .. })), 0);
}

#[test]
fn a_team_that_cannot_be_paid_stands_down() {
    let mut game = Game::with_mine("", "--dug 0");
    game.give("cash -4900 toll; teams crow 3").weeks(1);
    assert_eq!((game.cash(), game.crow().dug), (gp(20.0), Feet(4)));
    assert!(game.story().contains("1 team stood down"));
}

#[test]
fn dwarves_dig_five_miner_weeks_in_four_for_a_quarter_more_pay() {
    let mut game = Game::with_mine("", "");
    game.give("teams crow 1 --crew dwarves").weeks(4);
    assert_eq!((game.crow().worked, game.gain()), (MinerWeeks(5), gp(5.0 * 150.0 - 4.0 * 50.0)));
}

#[test]
fn a_shaft_runs_from_the_deepest_point_and_opens_a_layer() {
    let mut game = Game::with_mine("", "");
    assert!(game.refusal("survey 0412 --depth 101").contains("sink a shaft"));
    game.give("shaft 0412").weeks(4);
    assert_eq!(
        (game.view()[crate::sim::HexId(0)].deepest, game.gain(), game.underground.digs.len()),
        (Feet(101), gp(-11.0 * 40.0), 0)
    );
    assert_eq!(
        game.give("survey 0412 --depth 101").view()[crate::sim::HexId(0)]
            .braces(&crate::rules::Rules::built_in()),
        2
    );
}

#[test]
fn heat_stops_work_at_three_thousand_feet() {
    let mut game = Game::quiet("heat=pay");
    game.give("cash 5000 loan; hex set 0412 access 2996; shaft 0412 --to 3010").weeks(3);
    assert_eq!(
        (game.view()[crate::sim::HexId(0)].deepest, game.view()[crate::sim::HexId(0)].heat),
        (Feet(3000), Heat::Met)
    );
    assert!(matches!(game.inbox.items[0].matter, Matter::Heat(_)));
    assert_eq!(
        game.give("answer 1 cool").weeks(2).view()[crate::sim::HexId(0)].deepest,
        Feet(3010)
    );
    assert_eq!(game.view().rules.heat.celsius(Feet(3000)), 45);
}

#[test]
fn standing_orders_stop_a_losing_strike_and_keep_a_reserve() {
    let mut game = Game::with_mine("", "--metal copper --quality 1 --dug 78");
    assert_eq!(game.give("standing stop-loss on; teams crow 1").weeks(3).gain(), gp(-40.0));
    let mut game = Game::with_mine("", "--dug 0");
    assert_eq!(game.give("standing reserve 4900; teams crow 1").weeks(5).cash(), gp(4920.0));
}
