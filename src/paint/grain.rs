//! Texture that is the same in every frame, and owes nothing to a campaign's seed.

use std::sync::LazyLock;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

const SIDE: i32 = 128;

static TILE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut tile = vec![0; (SIDE * SIDE) as usize];
    ChaCha8Rng::seed_from_u64(0).fill_bytes(&mut tile);
    tile
});

/// From 0 to 1.
pub fn grain(x: i32, y: i32) -> f64 {
    f64::from(TILE[(y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as usize]) / 256.0
}

/// From 0 to 1, rising and falling smoothly about once in `span`. Each `salt` gives another line.
pub fn swell(x: i32, span: i32, salt: i32) -> f64 {
    let crest = x.div_euclid(span);
    let along = f64::from(x.rem_euclid(span)) / f64::from(span);
    let eased = along * along * (3.0 - 2.0 * along);
    grain(crest, salt) * (1.0 - eased) + grain(crest + 1, salt) * eased
}

/// From 0 to 1, with a sharp summit somewhere in each `span`.
pub fn crag(x: i32, span: i32, salt: i32) -> f64 {
    let slope_of = |peak: i32| {
        let summit = (f64::from(peak) + 0.2 + 0.6 * grain(peak, salt)) * f64::from(span);
        let height = 0.6 + 0.4 * grain(peak, salt + 1);
        height - (f64::from(x) - summit).abs() / f64::from(span) * 1.2
    };
    let nearest = x.div_euclid(span);
    (nearest - 1..=nearest + 1).map(slope_of).fold(0.0, f64::max)
}
