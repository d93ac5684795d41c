//! A mine: one vein, the approach to it, and the two faces that follow it.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Crew, Face, HexId, MineId, OwnerId, Report, Reporter, Vein};
use crate::dice::Subject;
use crate::rules::Rules;
use crate::units::{
    Feet, Key, MinerWeeks, Money, Name, Quality, Stone, Week, is_default, stored_as_tuple,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub revealed: Option<Revealed>,
    /// Its teams were called off by an order. It is read from the journal on load.
    #[serde(skip)]
    pub paused: bool,
    pub spent: bool,
    pub first_ascent_rolled: bool,
    pub halt: Option<Halt>,
    pub shoring: Shoring,
    pub last_week: Takings,
    pub all_time: Takings,
    /// The part of its all-time net that is in the ledger's closings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed_net: Money,
    /// The other owner who holds its vein.
    #[serde(default, skip_serializing_if = "is_default")]
    pub taken_by: Option<OwnerId>,
    /// Another owner found it, so this one may have no way down to it yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hearsay: bool,
    /// What a rush said of it. Its `least_life` is then the whole of its life.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cried: Option<Cried>,
    /// By the judge. It is spent too, so only lists need ask.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: bool,
    /// None until the approach reaches the vein, then two.
    pub faces: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cried {
    pub metal: Key,
    /// The chances that it is so.
    pub in_six: u32,
}

/// What the judge has told the players for certain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revealed {
    pub ore: Ore,
    /// The mine's `least_life` is the whole of its life, and no mere bound.
    pub life: bool,
}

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
    #[serde(default, skip_serializing_if = "is_default")]
    pub tithes: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub haulage: Money,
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

impl Parcel {
    pub fn cut_value(self) -> Money {
        self.value.times(self.count)
    }
}

impl Plan {
    pub fn cuts_gems(self) -> bool {
        !matches!(self, Self::Raw | Self::Hold)
    }

    pub fn sells_uncut(self) -> bool {
        !matches!(self, Self::Own | Self::Hold)
    }
}

impl Halt {
    /// Whether it still holds when `week` is over.
    pub fn outlasts(self, week: Week) -> bool {
        match self {
            Self::Until(last) => last > week,
            Self::Judge | Self::Item(_) => true,
        }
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
        self.value - self.fees - self.wages - self.tithes - self.haulage
    }
}

impl Mine {
    /// The last week of a stoppage that has a set end, if that is after `now`.
    pub fn idle_through(&self, now: Week) -> Option<Week> {
        match self.halt? {
            Halt::Until(last) => Some(last).filter(|last| *last > now),
            Halt::Judge | Halt::Item(_) => None,
        }
    }

    /// With no teams, and its approach not begun.
    pub fn new(
        rules: &Rules,
        id: MineId,
        name: Name,
        hex: HexId,
        luck: Subject,
        depth: Feet,
    ) -> Self {
        Self {
            id,
            name,
            hex,
            luck,
            depth,
            level_approach: None,
            dug: Feet::ZERO,
            reports: Vec::new(),
            ore: None,
            crew: Crew::of(0, rules.crews.usual().name),
            plan: Plan::Best,
            stock: Stone::ZERO,
            gems: Vec::new(),
            worked: MinerWeeks::ZERO,
            least_life: MinerWeeks::ZERO,
            revealed: None,
            paused: false,
            spent: false,
            first_ascent_rolled: false,
            halt: None,
            shoring: Shoring::default(),
            last_week: Takings::default(),
            all_time: Takings::default(),
            closed_net: Money::ZERO,
            taken_by: None,
            hearsay: false,
            cried: None,
            removed: false,
            faces: Vec::new(),
        }
    }

    /// Once it is struck.
    pub fn vein(&self) -> Option<Vein> {
        Some(Vein { ore: self.ore?, heading: self.first_heading()? })
    }

    /// The way that the vein runs from the foot of the approach.
    pub fn first_heading(&self) -> Option<u16> {
        Some(self.faces.first()?.legs().next()?.heading)
    }

    pub fn approach(&self) -> Feet {
        self.level_approach.unwrap_or(self.depth)
    }

    /// The truth once struck; until then the latest report.
    pub fn believed(&self) -> Option<Key> {
        self.ore.map(Ore::metal).or_else(|| self.reports.last().map(|report| report.metal))
    }

    /// The ore of a vein that the judge has revealed, unless that report has since been changed.
    pub fn revealed_ore(&self) -> Option<Ore> {
        let certain = self.reports.iter().rfind(|report| report.by == Reporter::Certain)?;
        Some(self.revealed?.ore).filter(|ore| ore.metal() == certain.metal)
    }

    /// The miner-weeks left, if the judge or a rush has said and the vein has not outlived that word.
    pub fn known_life(&self) -> Option<MinerWeeks> {
        let is_told = self.cried.is_some() || self.revealed.is_some_and(|revealed| revealed.life);
        let holds = is_told && (self.ore.is_none() || self.least_life > self.worked);
        holds.then(|| self.least_life - self.worked)
    }

    pub fn is_played_out(&self) -> bool {
        self.spent || (self.ore.is_some() && self.faces.iter().all(|face| face.closed.is_some()))
    }

    /// Its vein is struck, and this owner can go on working it.
    pub fn is_open(&self) -> bool {
        self.ore.is_some() && !self.is_over()
    }

    /// Nothing more can be won from it: it is played out, or another's.
    pub fn is_over(&self) -> bool {
        self.is_played_out() || self.taken_by.is_some()
    }

    /// Ground has been broken on it.
    pub fn is_begun(&self) -> bool {
        self.ore.is_some() || self.dug > Feet::ZERO
    }

    /// The reports that were not passed on by another owner.
    pub fn own_reports(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| !matches!(report.by, Reporter::Hearsay(_)))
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
