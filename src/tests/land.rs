//! Ways, roads and the rolled country.

use super::random::seeds;
use super::towns::near_aurun;
use super::{Game, gp};
use crate::sim::{Grid, Hex, HexId, View};
use crate::units::Key;

const CROWS_HEX: HexId = HexId(0);

/// Each town that Crow reaches, and the copper pieces for a stone.
fn reach(game: &Game) -> Vec<(String, i64)> {
    let view = game.view();
    let ways = view.reach(CROWS_HEX).into_iter();
    ways.map(|way| (view.mart_name(way.mart).to_string(), way.haulage.0)).collect()
}

/// Bree lies beyond Crow's own hills, two more, and a mountain: 30 cp a stone.
fn far_from_bree() -> Game {
    let mut game = near_aurun("", "");
    game.give("hex add 0411 hills; hex add 0410 hills; hex add 0409 mountains; hex add 0408 clear");
    game.give("town add Bree --hex 0408 --class 1");
    game
}

#[test]
fn each_terrain_has_its_haulage() {
    for (terrain, haul) in [
        ("mountains", 12),
        ("swamp", 12),
        ("jungle", 12),
        ("hills", 6),
        ("woods", 6),
        ("desert", 6),
        ("barren", 4),
        ("grass", 3),
        ("river", 1),
    ] {
        let mut game = Game::quiet("markets=towns");
        game.give(&format!("hex set 0412 terrain {terrain}"));
        game.give("hex add 0413 clear; town add Aurun --hex 0413");
        assert_eq!(reach(&game), [("Aurun".into(), haul)], "{terrain}");
        assert_eq!(reach(game.give("hex set 0412 road yes")), [("Aurun".into(), 1)], "{terrain}");
    }
}

#[test]
fn the_nearest_town_is_reached_however_far_and_a_gap_costs_what_hills_do() {
    let mut game = Game::quiet("markets=towns");
    game.give("hex add 0402 clear; town add Aurun --hex 0402");
    assert_eq!(reach(&game), [("Aurun".into(), 60)]);
    assert_eq!(reach(game.give("hex set 0402 at 4 9")), [("Aurun".into(), 18)]);
}

#[test]
fn a_road_is_paid_for_at_once_grows_a_hex_a_week_and_opens_a_market() {
    let mut game = far_from_bree();
    assert_eq!(reach(&game), [("Aurun".into(), 12)]);
    assert_eq!(game.give("road 0412 --to Bree").gain(), gp(-900.0 * 3.0 - 1200.0));
    assert_eq!(reach(game.weeks(1)), [("Aurun".into(), 7)]);
    assert_eq!(reach(game.weeks(1)), [("Aurun".into(), 7), ("Bree".into(), 20)]);
    assert_eq!(reach(game.weeks(2)), [("Bree".into(), 4), ("Aurun".into(), 7)]);
    assert!(game.refusal("road 0412 --to Bree").contains("name another town"));
}

#[test]
fn a_road_is_not_called_whole_while_it_is_being_built_or_has_gaps() {
    let mut game = Game::quiet("markets=towns");
    game.give("hex add 0416 clear; town add Aurun --hex 0416; road 0412");
    assert!(game.story().contains("leaving 3 gaps in the map unpaved: 900 gp"), "{}", game.story());
    assert!(game.refusal("road 0412").contains("opens in week 1"));
    assert!(game.weeks(1).refusal("road 0412").contains("3 gaps in the map"));
}

#[test]
fn nobody_pays_twice_for_a_hex_and_a_road_serves_all() {
    let mut game = far_from_bree();
    game.give("title Thora; owner add Wren; as Wren road 0411 --to Bree");
    assert_eq!(game.give("as Thora road 0412 --to Bree").gain(), gp(-900.0));
    assert_eq!(reach(game.weeks(3))[0], ("Bree".into(), 4));
}

#[test]
fn two_hexes_cannot_lie_in_one_place() {
    assert!(far_from_bree().refusal("hex set 0411 at 4 12").contains("move it first"));
}

/// Three sound stages from Crow, explored to their end.
fn tunnel_to(game: &mut Game, destination: &str) {
    game.give("breakthrough crow; tunnel stages T1 3");
    for stage in 1..=3 {
        game.give(&format!("tunnel stage T1 {stage} --element earthy --total 9"));
    }
    game.give(&format!("tunnel destination T1 {destination}; explore T1")).weeks(4);
}

#[test]
fn a_sound_tunnel_that_comes_out_is_a_private_road() {
    let mut game = far_from_bree();
    game.give("title Thora; owner add Wren --rival lean; as Wren steward off");
    tunnel_to(&mut game, "surface");
    // It runs the four hexes to Bree, at what a road would cost.
    assert_eq!(reach(&game), [("Bree".into(), 4), ("Aurun".into(), 12)]);
    assert_eq!(game.of("Wren").reach(CROWS_HEX).len(), 1);
    assert_eq!(reach(game.give("wall T1")), [("Aurun".into(), 12)]);
}

#[test]
fn older_halls_may_hold_a_town_that_buys() {
    let mut found = 0;
    for (seed, _) in seeds(6) {
        let mut game = near_aurun("", "");
        game.0.tamper(|_, _, world| world.seed = seed);
        tunnel_to(&mut game, "dungeon");
        let [(town, 3), _] = &reach(&game)[..] else { continue };
        found += 1;
        let before = game.cash();
        game.give(&format!("stock gold 1; sell gold --to \"{town}\""));
        // The least of them takes 1,000 gp, and so pays 0.75% under the usual 150.
        assert!((gp(148.87)..gp(150.0)).contains(&(game.cash() - before)), "{seed}");
    }
    assert!(found > 0);
}

fn of_terrain<'a>(view: View<'a>, terrain: &str) -> Vec<&'a Hex> {
    view.realm.hexes.iter().filter(|hex| &*hex.terrain == terrain).collect()
}

fn touch(one: Grid, other: Grid) -> bool {
    one.distance_to(other) == 1
}

#[test]
fn a_rolled_country_has_ranges_a_river_towns_and_a_road() {
    let mut all_peaks = 0;
    let mut lone_peaks = 0;
    for (seed, _) in seeds(12) {
        let game = Game::scenario("march", seed, "");
        let view = game.view();
        assert_eq!(view.realm.towns().count(), 3, "{seed}");
        assert!(view.realm.hexes.iter().any(|hex| hex.road), "{seed}");

        let river = of_terrain(view, "river");
        assert!(river.len() >= 2, "{seed}");
        assert!(river.iter().all(|hex| river.iter().any(|it| touch(hex.at, it.at))), "{seed}");

        let peaks = of_terrain(view, "mountains");
        let alone = peaks.iter().filter(|hex| !peaks.iter().any(|it| touch(hex.at, it.at)));
        assert!(peaks.len() >= 5, "{seed}");
        all_peaks += peaks.len();
        lone_peaks += alone.count();
    }
    // Of seven mountains scattered over forty hexes, about half would stand alone.
    assert!(lone_peaks * 10 < all_peaks, "{lone_peaks} of {all_peaks}");
}

#[test]
fn a_home_seldom_has_markets_a_third_worse_than_another_and_never_half() {
    let mut unfair = 0;
    for (seed, _) in seeds(12) {
        let game = Game::scenario("march", seed, "");
        let realm = game.view().realm;
        let homes: Vec<&Hex> = realm.hexes.iter().filter(|hex| hex.lease.is_some()).collect();
        assert_eq!(homes.len(), 4, "{seed}");
        assert!(homes.iter().all(|hex| hex.terrain == Key::literal("hills")), "{seed}");
        let custom: Vec<i64> = homes.iter().map(|hex| game.truth().custom(hex.id)).collect();
        let worst = custom.iter().min().unwrap();
        let best = custom.iter().max().unwrap();
        assert!(worst * 2 > *best, "{seed}: {custom:?}");
        unfair += usize::from(worst * 3 < best * 2);
    }
    assert!(unfair * 20 <= seeds(12).count(), "{unfair}");
}
