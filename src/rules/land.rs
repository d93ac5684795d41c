//! The numbers for the country round the mines: towns, haulage, and how a map is rolled.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalog::named;
use super::validate::{MOST_ENTRIES, catalog, yields};
use super::{Catalog, Checked, within};
use crate::dice::Dice;
use crate::units::{Key, Money, Name, Text, limits};

named!(NewsKind);

const HAULS: RangeInclusive<Money> = Money(1)..=Money::gp(100);

/// `markets=towns`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Towns {
    /// For market classes I to VI.
    pub appetites: [Money; 6],
    pub sag_percent: u32,
    pub least_percent: u32,
    pub clears_in: u32,
    pub demand_percent: u32,
    pub names: Vec<Name>,
    pub news_in_six: u32,
    pub notice: Dice,
    pub news_weeks: u32,
    pub news: Catalog<NewsKind>,
    pub hexes_a_stage: u32,
    pub buried_in_six: u32,
    pub buried_class: Dice,
    pub buried_names: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewsKind {
    pub name: Key,
    /// With none, it moves the price of everything.
    pub goods: Vec<Key>,
    pub percent: i32,
    pub text: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Haulage {
    pub terrains: Vec<(Vec<Key>, Going)>,
    pub elsewhere: Going,
    pub on_road: Money,
    pub in_gap: Money,
    pub reach: Money,
    pub weeks_a_hex: u32,
}

/// How hard a terrain is to cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Going {
    /// For a stone, across one hex.
    pub haul: Money,
    /// To build a road across one hex.
    pub road: Money,
}

/// A terrain named here that the rules lack is left to the dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Landscape {
    /// Highest first, each with its share of the map in percent.
    pub heights: Vec<(Key, u32)>,
    pub wet: Vec<Key>,
    pub dry: Vec<Key>,
    pub river: Key,
    pub town: Key,
    pub home: Key,
    pub classes: Vec<u32>,
}

impl Towns {
    pub fn appetite(&self, class: u32) -> Money {
        self.appetites[class as usize - 1]
    }

    pub(super) fn validate(&self) -> Checked {
        for appetite in self.appetites {
            within("an appetite", appetite, Money::gp(1)..=Money::gp(100_000_000))?;
        }
        within("sag_percent", self.sag_percent, 0..=100)?;
        within("least_percent", self.least_percent, 0..=100)?;
        within("clears_in", self.clears_in, 1..=1_000)?;
        within("demand_percent", self.demand_percent, 0..=100)?;
        for names in [&self.names, &self.buried_names] {
            within("the length of a list of names", names.len(), 1..=MOST_ENTRIES)?;
        }
        within("news_in_six", self.news_in_six, 0..=6)?;
        yields("notice", self.notice, 0..=100)?;
        within("news_weeks", self.news_weeks, 1..=100)?;
        catalog("news", &self.news, |kind| within("percent", kind.percent, -100..=1_000))?;
        within("hexes_a_stage", self.hexes_a_stage, 1..=100)?;
        within("buried_in_six", self.buried_in_six, 0..=6)?;
        yields("buried_class", self.buried_class, 1..=6)
    }
}

impl NewsKind {
    pub const TOWN: &str = "{town}";

    pub fn is_local(&self) -> bool {
        self.text.contains(Self::TOWN)
    }

    pub fn moves(&self, goods: Key) -> bool {
        self.goods.is_empty() || self.goods.contains(&goods)
    }
}

impl Haulage {
    pub fn going(&self, terrain: Key) -> Going {
        let row = self.terrains.iter().find(|(terrains, _)| terrains.contains(&terrain));
        row.map_or(self.elsewhere, |(_, going)| *going)
    }

    pub(super) fn validate(&self) -> Checked {
        within("the number of terrains", self.terrains.len(), 0..=MOST_ENTRIES)?;
        for going in self.terrains.iter().map(|(_, going)| going).chain([&self.elsewhere]) {
            within("haul", going.haul, HAULS)?;
            within("road", going.road, Money::ZERO..=Money::gp(100_000_000))?;
        }
        within("on_road", self.on_road, HAULS)?;
        within("in_gap", self.in_gap, HAULS)?;
        within("reach", self.reach, Money::ZERO..=self.on_road.min(self.in_gap).times(100_u32))?;
        within("weeks_a_hex", self.weeks_a_hex, 1..=1_000)
    }
}

impl Landscape {
    pub(super) fn validate(&self) -> Checked {
        let high: u64 = self.heights.iter().map(|(_, percent)| u64::from(*percent)).sum();
        within("the shares of heights, together", high, 0..=100)?;
        for terrains in [&self.wet, &self.dry] {
            within("the length of a list of terrains", terrains.len(), 1..=MOST_ENTRIES)?;
        }
        within("the number of classes", self.classes.len(), 0..=limits::TOWNS)?;
        self.classes.iter().try_for_each(|class| within("a class", *class, limits::CLASSES))
    }
}
