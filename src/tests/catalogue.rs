//! What 25 seeds roll. If this changes, a dependency or an edit has changed every campaign's dice.

use super::Game;
use crate::report::{tunnel, words};
use crate::sim::{HexId, TunnelId};

#[test]
fn twenty_five_seeds() {
    let entry = |seed: u64| {
        let mut game = Game::scenario("sandbox", seed, "path=wander");
        let country = words::list(game.view().realm.hexes.iter().take(6).map(|hex| hex.terrain));
        game.give("hex add Moor hills; mine add crow --hex Moor --life 99; breakthrough crow; teams crow 6").weeks(10);
        let veins = words::list(
            game.truth()
                .unfound(HexId(24), 0)
                .iter()
                .map(|it| format!("{} for {}", it.vein.ore, it.life.0)),
        );
        let legs = words::list(
            game.crow().faces[0]
                .legs()
                .map(|leg| format!("{}° {}", leg.heading, words::slope(leg.slope))),
        );
        let (stage, end) = (
            tunnel::summary(game.view().rules, game.underground.tunnels[0].stages[0]),
            game.truth().beyond(TunnelId(0)).destination,
        );
        format!(
            "seed {seed}\n  first row: {country}\n  hills: {veins}\n  mine: {} at {}: {legs}\n  tunnel: {stage}, to {end}\n",
            game.crow().ore.unwrap(),
            game.crow().depth
        )
    };
    insta::assert_snapshot!((0..24).chain([u64::MAX]).map(entry).collect::<String>());
}
