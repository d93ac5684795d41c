//! The rules of country, surveys, crews, smelters and markets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalog::named;
use crate::dice::{Dice, Table};
use crate::units::{Feet, Key, Money, Name, Stone};

named!(Terrain, Metal, CrewKind, Smelter);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub name: Key,
    pub veins: Dice,
    pub encounter_on: i32,
    pub creatures: Key,
    pub wet: bool,
}

impl Terrain {
    pub const WATER: Key = Key::literal("water");
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    pub die: Dice,
    pub target: i32,
    pub wage: Money,
    pub opinion_weeks: u32,
    pub surface: Pace,
    pub underground: Pace,
    pub underground_veins: Dice,
    pub surface_layer: Feet,
    pub layer: Feet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    pub survey_weeks: u32,
    pub approach_weeks: u32,
    pub approach: Dice,
    pub encounters: u32,
}

impl Survey {
    /// Layer 0 is the surface.
    pub fn layer_at(&self, depth: Feet) -> u32 {
        if depth <= self.surface_layer { 0 } else { depth.0.div_ceil(self.layer.0) }
    }

    pub fn top_of(&self, layer: u32) -> Feet {
        if layer == 0 { Feet::ZERO } else { self.bottom_of(layer - 1) + Feet(1) }
    }

    pub fn bottom_of(&self, layer: u32) -> Feet {
        Feet(self.layer.0.saturating_mul(layer)).max(self.surface_layer)
    }

    pub fn pace(&self, layer: u32) -> &Pace {
        if layer == 0 { &self.surface } else { &self.underground }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Metal {
    pub name: Key,
    pub ore: Stone,
    pub load: Stone,
    pub price: Money,
    pub own_fee: Money,
    pub hire_fee: Money,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CrewKind {
    pub name: Key,
    pub wage: Money,
    pub pace: u32,
}

impl CrewKind {
    /// What a team clears in a week, where a miner-week's ore brings in `takings`.
    pub fn profit(&self, takings: Money) -> Money {
        takings.share(self.pace.into(), 100) - self.wage
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Digging {
    pub team: Vec<(u32, Name)>,
    pub width: Feet,
    pub feet_a_week: Feet,
    pub brace_every: Feet,
    pub section: Feet,
    pub first_ascent_to: Feet,
    pub path: Table<super::Turn>,
    pub curve: Dice,
    pub shallow_slope: i16,
    pub steep_slope: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Heat {
    pub limit: Feet,
    pub surface_celsius: u32,
    pub celsius_per_1000_ft: u32,
    pub cooling: Money,
}

impl Heat {
    pub fn celsius(&self, depth: Feet) -> u64 {
        u64::from(self.surface_celsius)
            + u64::from(depth.0) * u64::from(self.celsius_per_1000_ft) / 1000
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Smelter {
    pub name: Key,
    pub cost: Money,
    pub capacity: Stone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Market {
    pub raw_percent: u32,
    pub smelter_worth_percent: u32,
    /// Offers and loads, for market classes I to VI.
    pub classes: [(Dice, Dice); 6],
    pub secure: Dice,
    pub secure_on: i32,
    pub contract_load: Stone,
    pub price_percent: Dice,
    pub shift_percent_a_month: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Country {
    pub terrain: Table<Key>,
    /// Each result is the hex's modifier to tunnel rolls: cursed, plain or blessed.
    pub omen: Table<Omen>,
    pub mine_names: Vec<Name>,
    pub mine_kinds: Vec<Name>,
    pub surveyors: Vec<Name>,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum,
)]
pub enum Omen {
    #[default]
    Plain,
    Cursed,
    Blessed,
}
