//! Roll tables: dice, and a result for each range of totals.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Dice;
use crate::units::stored_as_text;

/// Written `7`, `1-45`, `101+` or `1 or less`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    low: Option<i32>,
    high: Option<i32>,
}

impl Range {
    fn low(self) -> i64 {
        self.low.map_or(i64::MIN, i64::from)
    }

    fn high(self) -> i64 {
        self.high.map_or(i64::MAX, i64::from)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.low, self.high) {
            (Some(low), Some(high)) if low == high => write!(f, "{low}"),
            (Some(low), Some(high)) => write!(f, "{low}-{high}"),
            (Some(low), None) => write!(f, "{low}+"),
            (None, high) => write!(f, "{} or less", high.unwrap_or_default()),
        }
    }
}

impl FromStr for Range {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let bound = |digits: &str| {
            digits.trim().parse().map(Some).map_err(|_| {
                format!("'{text}' is not a range; write it like 7, 1-45, 101+ or 1 or less")
            })
        };
        let (low, high) = if let Some(low) = text.strip_suffix('+') {
            (bound(low)?, None)
        } else if let Some(high) = text.strip_suffix("or less") {
            (None, bound(high)?)
        } else {
            let ends = text.split_once(['-', '–']).filter(|(low, _)| !low.is_empty());
            let (low, high) = ends.unwrap_or((text, text));
            (bound(low)?, bound(high)?)
        };
        Ok(Self { low, high })
    }
}

stored_as_text!(Range);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table<T> {
    pub dice: Dice,
    pub rows: Vec<(Range, T)>,
}

impl<T> Table<T> {
    /// A modified total past either end reads the row at that end.
    pub fn row(&self, total: i64) -> &T {
        &self.entry(total).1
    }

    pub fn entry(&self, total: i64) -> &(Range, T) {
        let index = self.rows.partition_point(|(range, _)| range.high() < total);
        &self.rows[index.min(self.rows.len() - 1)]
    }

    pub fn results(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().map(|(_, result)| result)
    }

    /// The result of each possible throw, with its chance.
    pub fn odds(&self, modifier: i32) -> impl Iterator<Item = (&T, f64)> {
        let throws = self.dice.odds().into_iter();
        throws.map(move |(total, chance)| (self.row(total + i64::from(modifier)), chance))
    }

    /// Every total of the dice must have exactly one row.
    pub fn validate(&self) -> Result<(), String> {
        let (Some((first, _)), Some((last, _))) = (self.rows.first(), self.rows.last()) else {
            return Err("it has no rows".into());
        };
        if let Some((range, _)) = self.rows.iter().find(|(range, _)| range.low() > range.high()) {
            return Err(format!("the range {range} is reversed"));
        }
        for pair in self.rows.windows(2) {
            let (above, below) = (pair[0].0, pair[1].0);
            if below.low() <= above.high() {
                return Err(format!("the rows {above} and {below} overlap"));
            }
            if below.low() - 1 > above.high() {
                let missing = above.high() + 1;
                return Err(format!(
                    "a gap between {above} and {below} leaves no row for {missing}"
                ));
            }
        }
        let dice = self.dice;
        if u32::from(dice.count) * u32::from(dice.sides) > 1_000 {
            return Err(format!("{dice} is too large; a table's dice can show 1,000 pips at most"));
        }
        match [dice.least(), dice.most()].iter().find(|n| !(first.low()..=last.high()).contains(n))
        {
            Some(total) => Err(format!("{dice} can roll {total}, which has no row")),
            None => Ok(()),
        }
    }
}
