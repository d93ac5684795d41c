//! The rules of who is met, above ground and below.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Catalog;
use super::catalog::named;
use crate::dice::{Dice, Table};
use crate::units::{Feet, Key, Money, Name, Text, stored_as_tuple};

named!(Bestiary);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Encounters {
    pub die: Dice,
    pub pacified_on: i32,
    pub depth_step: Feet,
    pub reaction: Table<Mood>,
    /// The bestiary that starts at each depth.
    pub below: Vec<(Feet, Key)>,
    pub bestiaries: Catalog<Bestiary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bestiary {
    pub name: Key,
    /// All equally likely.
    pub creatures: Vec<Creature>,
}

#[derive(Clone, Debug, PartialEq, Eq, JsonSchema)]
#[schemars(with = "(Name, Dice, Money, Text)")]
pub struct Creature {
    pub name: Name,
    pub number: Dice,
    /// The gold at stake for each.
    pub stake: Money,
    pub doing: Text,
}

stored_as_tuple!(Creature { name, number, stake, doing });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Mood {
    Hostile,
    Unfriendly,
    Neutral,
    Indifferent,
    Friendly,
}

impl Mood {
    pub const ALL: [Self; 5] =
        [Self::Hostile, Self::Unfriendly, Self::Neutral, Self::Indifferent, Self::Friendly];
}

impl Encounters {
    pub fn bestiary_at(&self, depth: Feet) -> Key {
        let reached = self.below.partition_point(|(from, _)| *from <= depth);
        let (_, bestiary) = self.below[reached.saturating_sub(1)];
        bestiary
    }
}
