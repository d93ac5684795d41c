//! The rules of connecting tunnels.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Catalog;
use super::catalog::named;
use crate::dice::{Dice, Table};
use crate::units::{Feet, Key, MinerWeeks, Money, Text};

named!(Feature, Destination);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tunnels {
    pub stages: Dice,
    /// In the order of the element die's faces.
    pub elements: [ElementRules; 4],
    /// Its dice are added to the element die.
    pub details: Table<Condition>,
    pub conditions: Vec<ConditionRules>,
    pub features: Catalog<Feature>,
    pub cursed: i32,
    pub blessed: i32,
    pub depth_step: Feet,
    pub depth_modifier: i32,
    pub hazard_die: Dice,
    pub cave_in_on: i32,
    pub safe_water_on: i32,
    pub days_a_week: u32,
    pub clearing: MinerWeeks,
    pub shoring: MinerWeeks,
    pub wall: Money,
    pub destination: Table<Key>,
    pub destinations: Catalog<Destination>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum,
)]
pub enum Element {
    Earthy,
    Watery,
    Airy,
    Fiery,
}

impl Element {
    pub const ALL: [Self; 4] = [Self::Earthy, Self::Watery, Self::Airy, Self::Fiery];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ElementRules {
    pub open: Key,
    pub blocked: Key,
}

/// The nine rows of the tunnel table, worst first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum Condition {
    Horror,
    Blocked,
    Crumbling,
    Ruined,
    Abandoned,
    Good,
    Travelled,
    Patrolled,
    Marvellous,
}

impl Condition {
    pub fn is_blocked(self) -> bool {
        self <= Self::Blocked
    }

    pub fn is_ruined(self) -> bool {
        matches!(self, Self::Crumbling | Self::Ruined)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConditionRules {
    pub condition: Condition,
    pub carry: i32,
    pub text: Text,
    /// What the row adds for each element.
    pub features: [Vec<Key>; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    pub name: Key,
    pub text: Text,
    pub rule: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    pub name: Key,
    pub finding: Finding,
    pub text: Text,
}

/// What reaching a destination does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Finding {
    /// An encounter from this much deeper.
    Lair(Feet),
    TunnelBeyond,
    OpenVein,
    FreshAir,
    /// Opens the next layer, this many feet into it.
    WayDown(Dice),
    /// Gold pieces.
    Cache(Dice),
}

impl Tunnels {
    pub fn condition(&self, condition: Condition) -> &ConditionRules {
        &self.conditions[condition as usize]
    }

    pub fn features(&self, element: Element, condition: Condition) -> Vec<&Feature> {
        let options = &self.elements[element as usize];
        let own = if condition.is_blocked() { options.blocked } else { options.open };
        let added = self.condition(condition).features[element as usize].iter().copied();
        let keys = std::iter::once(own).chain(added.filter(|key| *key != own));
        keys.map(|key| &self.features[key]).collect()
    }
}
