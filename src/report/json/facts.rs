//! The things that events, inbox items and mines all tell of.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{Copper, in_stone};
use crate::report::words::{self, nth};
use crate::rules::Consequence;
use crate::sim;
use crate::units::{Feet, Key, MinerWeeks, Money, Name, Quality, Text, Week};

/// What a vein holds.
#[derive(Serialize, JsonSchema)]
pub struct Ore {
    /// One of the rules' metals, or `gemstone`.
    metal: Key,
    /// 1 to 10; null for gems.
    quality: Option<Quality>,
    /// Null for a metal.
    gem_class: Option<Key>,
}

/// A fall of the roof.
#[derive(Serialize, JsonSchema)]
pub struct Fall {
    /// 1 or 2; null if it is in the approach.
    face: Option<usize>,
    /// How far along.
    at_ft: Feet,
    /// To dig it out.
    miner_weeks: MinerWeeks,
}

/// Creatures that were met.
#[derive(Serialize, JsonSchema)]
pub struct Meeting {
    /// As the bestiary names them.
    creature: Name,
    /// How many.
    count: u32,
    /// `hostile`, `unfriendly`, `neutral`, `indifferent` or `friendly`.
    mood: &'static str,
    /// What they are doing, to read aloud.
    doing: Text,
}

/// A buyer's contract.
#[derive(Serialize, JsonSchema)]
pub struct Delivery {
    /// What the buyer wants.
    metal: Key,
    /// How much is still to be sold, to a tenth.
    stone: f64,
    /// The week by which it must be sold.
    by_week: Week,
    /// Paid on taking the contract, and lost if it is not met. A patron who has had over half
    /// keeps only twice the share that is missing.
    deposit_cp: Copper,
    /// Earned if it is met.
    bonus_cp: Copper,
}

/// What comes of a choice.
#[derive(Serialize, JsonSchema)]
pub struct Outcome {
    /// Negative if it is lost.
    cash_cp: Copper,
    /// How long work at the site stops.
    idle_weeks: u32,
    /// The hex becomes pacified.
    pacifies: bool,
}

/// Why a face is closed.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Closed {
    VeinEnds,
    OpenAir,
    Magma,
}

impl Ore {
    pub fn of(ore: sim::Ore) -> Self {
        Self { metal: ore.metal(), quality: ore.quality(), gem_class: gem_class(ore) }
    }
}

pub fn gem_class(ore: sim::Ore) -> Option<Key> {
    match ore {
        sim::Ore::Gems(class) => Some(class),
        sim::Ore::Metal(..) => None,
    }
}

impl Fall {
    pub fn of(fall: &sim::Fall) -> Self {
        Self { face: fall.face.map(nth), at_ft: fall.at, miner_weeks: fall.rubble }
    }
}

impl Meeting {
    pub fn of(meeting: &sim::Meeting) -> Self {
        Self {
            creature: meeting.who.clone(),
            count: meeting.number,
            mood: words::mood(meeting.mood),
            doing: meeting.doing.clone(),
        }
    }
}

impl Delivery {
    pub fn of(delivery: &sim::Delivery) -> Self {
        Self {
            metal: delivery.metal,
            stone: in_stone(delivery.amount),
            by_week: delivery.due,
            deposit_cp: delivery.deposit.0,
            bonus_cp: delivery.bonus.0,
        }
    }
}

impl Outcome {
    pub fn of(Consequence { idle_weeks, pacifies, .. }: Consequence, cash: Money) -> Self {
        Self { cash_cp: cash.0, idle_weeks, pacifies }
    }
}

impl Closed {
    pub fn of(why: sim::Closed) -> Self {
        match why {
            sim::Closed::VeinEnds => Self::VeinEnds,
            sim::Closed::OpenAir => Self::OpenAir,
            sim::Closed::Magma => Self::Magma,
        }
    }
}
