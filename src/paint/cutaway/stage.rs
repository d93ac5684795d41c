//! A cutaway while it is being painted.

use super::depths::Depths;
use crate::paint::art::{ART, Scale};
use crate::paint::canvas::{Canvas, Dot};
use crate::paint::grain::grain;
use crate::paint::hues::Ink;
use crate::paint::landscape::Landscape;
use crate::paint::motion::Motion;
use crate::sim::{HexId, Mine, View};
use crate::units::Feet;

pub struct Stage<'a> {
    pub canvas: Canvas,
    pub landscape: Landscape,
    pub depths: Depths,
    pub view: View<'a>,
    pub hex: HexId,
    pub motion: Option<Motion<'a>>,
}

/// What it is known or said to hold.
pub fn ore_ink(mine: &Mine) -> Ink {
    mine.believed().map_or(ART.inks.guess, |metal| ART.ore(metal))
}

impl<'a> Stage<'a> {
    /// Of a gallery, in dots.
    pub fn headroom(&self) -> i32 {
        if self.landscape.scale() == Scale::Large { 3 } else { 2 }
    }

    /// While in motion, the same mine as it was.
    pub fn earlier(&self, mine: &Mine) -> Option<&'a Mine> {
        self.motion?.then.domain.mines.get(mine.id.0)
    }

    /// A length that grows while in motion.
    pub fn growing(&self, mine: &Mine, length: impl Fn(&Mine) -> Feet) -> f64 {
        let now = f64::from(length(mine).0);
        let then = self.earlier(mine).map_or(now, |mine| length(mine).0.into());
        self.motion.map_or(now, |motion| motion.between(then, now)).min(now)
    }

    /// New, worn or rotten.
    pub fn timber(&self, mine: &Mine, is_old: bool) -> Ink {
        let [new, worn, rotten] = ART.inks.timber;
        if mine.is_over() || self.view.fall_percent(mine) > 0 {
            rotten
        } else if is_old || mine.shoring.soundness() <= self.view.rules.timber.warn_at {
            worn
        } else {
            new
        }
    }

    /// Sparks that fly out and thin, for as long as the motion lasts.
    pub fn burst(&mut self, at: Dot, reach: f64, ink: Ink) {
        let Some(Motion { progress, .. }) = self.motion else { return };
        for spark in (0..28).filter(|spark| grain(*spark, 60) > progress - 0.25) {
            let (down, across) = (f64::from(spark) * 0.9).sin_cos();
            let flown = reach * (0.15 + progress.sqrt()) * (0.4 + 0.6 * grain(spark, 61));
            let ink = if spark % 3 == 0 { ART.inks.glint } else { ink };
            self.canvas.dot(at.x + (across * flown) as i32, at.y + (down * flown) as i32, ink);
        }
    }
}
