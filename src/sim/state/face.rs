//! A face: one working end of a mine, and the way it has come.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::TunnelId;
use crate::units::{Feet, stored_as_tuple};

/// A straight stretch of a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    /// In degrees.
    pub heading: u16,
    /// Feet of descent in 100.
    pub slope: i16,
    /// Its horizontal length.
    pub run: Feet,
}

stored_as_tuple!(Leg { heading, slope, run });

/// A point along a face.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Station {
    pub length: Feet,
    pub depth: Feet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Face {
    /// The section being dug.
    pub leg: Leg,
    pub closed: Option<Closed>,
    /// The tunnel whose first stage stops work here.
    pub barrier: Option<TunnelId>,
    /// Dead rock to cross before the vein is met again.
    pub barren: Feet,
    pub behind: Vector<Leg>,
    /// Where `leg` starts, summed from `behind` on load.
    #[serde(skip)]
    pub start: Station,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Closed {
    VeinEnds,
    OpenAir,
    Magma,
}

impl Leg {
    /// The depth at its end, given the depth at its start.
    #[inline]
    pub fn depth_from(self, start: Feet) -> Feet {
        let depth = i64::from(start.0) + i64::from(self.slope) * i64::from(self.run.0) / 100;
        Feet(depth.clamp(0, u32::MAX.into()) as u32)
    }

    /// Whether it ends any fraction of a foot below `depth`. It spares `depth_from`'s division.
    #[inline]
    pub fn may_pass(self, start: Feet, depth: Feet) -> bool {
        i64::from(self.slope) * i64::from(self.run.0)
            > (i64::from(depth.0) - i64::from(start.0)) * 100
    }
}

impl Face {
    pub fn new(heading: u16, depth: Feet) -> Self {
        let leg = Leg { heading: heading % 360, slope: 0, run: Feet::ZERO };
        let start = Station { length: Feet::ZERO, depth };
        Self { leg, closed: None, barrier: None, barren: Feet::ZERO, behind: Vector::new(), start }
    }

    pub fn heading(&self) -> u16 {
        self.leg.heading
    }

    pub fn length(&self) -> Feet {
        self.start.length + self.leg.run
    }

    pub fn depth(&self) -> Feet {
        self.leg.depth_from(self.start.depth)
    }

    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        self.behind.iter().copied().chain([self.leg])
    }

    pub fn retrace(&mut self, mine_depth: Feet) {
        self.start = Station { length: Feet::ZERO, depth: mine_depth };
        for leg in &self.behind {
            self.start.length += leg.run;
            self.start.depth = leg.depth_from(self.start.depth);
        }
    }
}
