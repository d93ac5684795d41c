//! A mine: one vein, the approach to it, and the two faces that follow it.

use std::fmt;

use clap::ValueEnum;
use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{HexId, MineId, TunnelId};
use crate::dice::Subject;
use crate::rules::Rules;
use crate::units::{
    Feet, Key, MinerWeeks, Misread, Money, Name, Quality, Stone, Week, stored_as_text,
    stored_as_tuple,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mine {
    pub id: MineId,
    pub name: Name,
    pub hex: HexId,
    /// Keys its dice. It comes from the vein's place, so it holds no secret.
    pub luck: Subject,
    /// Where the vein is first met.
    pub depth: Feet,
    /// The length of a level approach. Without one, the approach runs down from the surface.
    pub level_approach: Option<Feet>,
    pub dug: Feet,
    /// Oldest first.
    pub reports: Vec<Report>,
    /// Unknown until the approach reaches the vein.
    pub ore: Option<Ore>,
    pub crew: Crew,
    pub plan: Plan,
    pub stock: Stone,
    /// Uncut stones, cheapest first.
    pub gems: Vec<Parcel>,
    pub worked: MinerWeeks,
    /// A whole life that the vein is known to have at least.
    pub least_life: MinerWeeks,
    pub spent: bool,
    pub first_ascent_rolled: bool,
    pub halt: Option<Halt>,
    pub shoring: Shoring,
    pub last_week: Takings,
    pub all_time: Takings,
    /// None until the approach reaches the vein, then two.
    pub faces: Vec<Face>,
}

/// What somebody says that a vein holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub by: Reporter,
    pub metal: Key,
}

stored_as_tuple!(Report { by, metal });

#[derive(Clone, Debug, PartialEq)]
pub enum Reporter {
    Surveyor(Name),
    /// Who entered the mine, and may be misleading the players.
    Judge,
    /// The judge has revealed the truth.
    Certain,
}

impl fmt::Display for Reporter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Surveyor(name) => name,
            Self::Judge => "The judge",
            Self::Certain => "The judge, for certain",
        })
    }
}

impl std::str::FromStr for Reporter {
    type Err = Misread;
    fn from_str(text: &str) -> Result<Self, Misread> {
        match [Self::Judge, Self::Certain].into_iter().find(|judge| judge.to_string() == text) {
            Some(judge) => Ok(judge),
            None => text.parse().map(Self::Surveyor),
        }
    }
}

stored_as_text!(Reporter);

/// Uncut stones that are all alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parcel {
    /// Of each, once cut.
    pub value: Money,
    pub count: u64,
}

stored_as_tuple!(Parcel { value, count });

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ore {
    Metal(Key, Quality),
    /// Of this class.
    Gems(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crew {
    pub teams: u32,
    pub kind: Key,
    /// Hundredths of a miner-week that a faster or slower crew has in hand.
    pub carry: u32,
}

/// The standing order for a stockpile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Plan {
    /// Whichever pays best: own, hired or raw
    Best,
    /// Own smelters only; the rest waits
    Own,
    /// Hired smelting only
    Hire,
    /// Sell it unsmelted
    Raw,
    /// Keep it in the stockpile
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Halt {
    Judge,
    /// Until this inbox item is settled.
    Item(u32),
    /// Through this week.
    Until(Week),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shoring {
    /// Tenths of a percent of soundness lost.
    pub wear: u32,
    /// A watery tunnel opens into the mine.
    pub damp: bool,
    pub warned: bool,
    /// Repair work that the teams have been ordered to do.
    pub repairs: MinerWeeks,
    pub falls: Vec<Fall>,
    pub digging_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fall {
    /// In the approach, if in neither face.
    pub face: Option<usize>,
    pub at: Feet,
    pub rubble: MinerWeeks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Takings {
    pub ore: Stone,
    /// What its metal, raw ore and gems were worth when they left the stockpile.
    pub value: Money,
    pub fees: Money,
    pub wages: Money,
}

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

impl Ore {
    /// What a surveyor would call it.
    pub fn metal(self) -> Key {
        match self {
            Self::Metal(metal, _) => metal,
            Self::Gems(_) => Key::GEMSTONE,
        }
    }

    pub fn quality(self) -> Option<Quality> {
        match self {
            Self::Metal(_, quality) => Some(quality),
            Self::Gems(_) => None,
        }
    }
}

impl fmt::Display for Ore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Metal(metal, quality) => write!(f, "{metal} Q{quality}"),
            Self::Gems(class) => write!(f, "{class} stones"),
        }
    }
}

impl Crew {
    pub fn of(teams: u32, kind: Key) -> Self {
        Self { teams, kind, carry: 0 }
    }
}

impl Shoring {
    pub fn soundness(&self) -> u32 {
        100_u32.saturating_sub(self.wear / 10)
    }

    /// Whether a fall lies between the way in and a point `at` along a face.
    pub fn blocks(&self, face: usize, at: Feet) -> bool {
        self.falls.iter().any(|fall| fall.face.is_none_or(|side| side == face && fall.at <= at))
    }
}

impl Takings {
    pub fn net(self) -> Money {
        self.value - self.fees - self.wages
    }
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

impl Mine {
    pub fn approach(&self) -> Feet {
        self.level_approach.unwrap_or(self.depth)
    }

    /// The truth once struck; until then the latest report.
    pub fn believed(&self) -> Option<Key> {
        self.ore.map(Ore::metal).or_else(|| self.reports.last().map(|report| report.metal))
    }

    pub fn is_played_out(&self) -> bool {
        self.spent || (self.ore.is_some() && self.faces.iter().all(|face| face.closed.is_some()))
    }

    pub fn is_open(&self) -> bool {
        self.ore.is_some() && !self.is_played_out()
    }

    pub fn braces(&self, rules: &Rules) -> u64 {
        let lengths = self.faces.iter().map(Face::length).chain([self.dug]);
        lengths.map(|length| u64::from(length.0 / rules.digging.brace_every.0)).sum()
    }

    /// The deepest of its working ends.
    pub fn working_depth(&self) -> Feet {
        let approach = if self.level_approach.is_some() { self.depth } else { self.dug };
        self.faces.iter().map(Face::depth).max().unwrap_or(approach)
    }

    pub fn stones(&self) -> u64 {
        self.gems.iter().fold(0, |sum, parcel| sum.saturating_add(parcel.count))
    }

    /// Adds to both its last week's and its all-time takings.
    pub fn take(&mut self, change: impl Fn(&mut Takings)) {
        change(&mut self.last_week);
        change(&mut self.all_time);
    }
}
