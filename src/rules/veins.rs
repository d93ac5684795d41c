//! The rules of what a vein holds and how long it lasts.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Catalog;
use super::catalog::named;
use crate::dice::{Dice, Table};
use crate::units::{Feet, Key, MinerWeeks, Money, Quality};

named!(SubTable, GemClass);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Veins {
    pub mine_type: Table<Find>,
    pub sub_tables: Catalog<SubTable>,
    pub quality: Table<Grade>,
    pub high_quality: Table<Quality>,
    pub depth: Vec<Band>,
    /// Added once for each of its `feet` begun below the last band.
    pub deeper: Band,
    pub life: Life,
    pub direction: Table<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SubTable {
    pub name: Key,
    pub table: Table<Find>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Find {
    Metal(Key),
    /// At the highest quality, with no quality roll.
    Pure(Key),
    /// The first metal, or the second at the highest quality under `mithril=off`.
    Fantastic(Key, Key),
    Gems,
    Table(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Grade {
    Is(Quality),
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub feet: Feet,
    pub mine_type: i32,
    pub quality: i32,
}

impl Veins {
    /// The modifiers for a vein first met at `depth`.
    pub fn band(&self, depth: Feet) -> Band {
        if let Some(band) = self.depth.iter().find(|band| depth <= band.feet) {
            return *band;
        }
        let last = self.depth.last().expect("validation wants at least one band");
        let below_last = depth - last.feet;
        let steps = below_last.0.div_ceil(self.deeper.feet.0).min(1_000_000) as i32;
        Band {
            feet: depth,
            mine_type: last.mine_type + steps * self.deeper.mine_type,
            quality: last.quality + steps * self.deeper.quality,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Life {
    pub die: Dice,
    pub doubles: Vec<u16>,
    pub units: Vec<MinerWeeks>,
    pub then_times: u64,
}

impl Life {
    /// Miner-weeks, months, years, decades... It ends once a unit would be too large to count.
    pub fn units(&self) -> impl Iterator<Item = MinerWeeks> {
        let next = |unit: &MinerWeeks| unit.0.checked_mul(self.then_times).map(MinerWeeks);
        let larger = std::iter::successors(self.units.last().and_then(next), next);
        self.units.iter().copied().chain(larger)
    }

    pub fn is_doubles(&self, roll: u32) -> bool {
        self.doubles.iter().any(|doubles| u32::from(*doubles) == roll)
    }
}

/// A row of the vein path table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Turn {
    SteepDescent,
    ShallowDescent,
    Right,
    Left,
    Straight,
    ShallowAscent,
    SteepAscent,
    Ends,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gems {
    pub class: Table<Key>,
    pub classes: Catalog<GemClass>,
    /// The highest value roll of each row, and the cut value of a stone.
    pub values: Vec<(i32, Money)>,
    pub uncut_percent: u32,
    pub cutter_wage: Money,
    pub cutter_output: Money,
    #[serde(skip)]
    means: Means,
}

/// The mean cut value for each class, worked out when it is first wanted.
#[derive(Clone, Debug, Default)]
struct Means(OnceLock<Vec<Money>>);

/// They follow from the rest, so they never tell two rulesets apart.
impl PartialEq for Means {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Means {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GemClass {
    pub name: Key,
    pub stones: Dice,
    pub value: Dice,
}

impl Gems {
    pub fn cut_value(&self, roll: i64) -> Money {
        let row = self.values.partition_point(|(highest, _)| i64::from(*highest) < roll);
        let (_, value) = self.values[row.min(self.values.len() - 1)];
        value
    }

    /// The cut value of an average miner-week's stones.
    pub fn mean_cut_value(&self, class: Key) -> Money {
        let work_out = || self.classes.iter().map(|class| self.work_out_mean(class)).collect();
        let mut means = self.classes.keys().zip(self.means.0.get_or_init(work_out));
        means.find(|(key, _)| *key == class).map_or(Money::ZERO, |(_, mean)| *mean)
    }

    fn work_out_mean(&self, class: &GemClass) -> Money {
        let mean = |dice: Dice, worth: &dyn Fn(i64) -> i64| -> f64 {
            dice.odds().into_iter().map(|(roll, chance)| worth(roll) as f64 * chance).sum()
        };
        let stones = mean(class.stones, &|roll| roll.max(0));
        Money((stones * mean(class.value, &|roll| self.cut_value(roll).0)).round() as i64)
    }

    pub fn uncut(&self, cut_value: Money) -> Money {
        cut_value.share(self.uncut_percent.into(), 100)
    }
}
