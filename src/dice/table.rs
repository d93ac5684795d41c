//! Roll tables: dice, and a result for each range of totals.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Dice;
use crate::units::{MINUS_SIGNS, stored_as_text};

/// Written `7`, `1-45`, `101+` or `1 or less`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    low: Option<i32>,
    high: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTable {
    #[error("'{0}' is not a range; write it like 7, 1-45, 101+ or 1 or less")]
    NotARange(String),
    #[error("it has no rows")]
    Empty,
    #[error("the range {0} is reversed")]
    Reversed(Range),
    #[error("the rows {above} and {below} overlap")]
    Overlap { above: Range, below: Range },
    #[error("a gap between {above} and {below} leaves no row for {}", above.high() + 1)]
    Gap { above: Range, below: Range },
    #[error("{0} is too large; a table's dice can show 1,000 pips at most")]
    LargeDice(Dice),
    #[error("{dice} can roll {total}, which has no row")]
    NoRow { dice: Dice, total: i64 },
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
    type Err = BadTable;
    fn from_str(text: &str) -> Result<Self, BadTable> {
        let bound = |digits: &str| {
            let number = digits.trim().replace(MINUS_SIGNS, "-").parse::<i32>();
            number.map_err(|_| BadTable::NotARange(text.into()))
        };
        if let Some(low) = text.strip_suffix('+') {
            return Ok(Self { low: Some(bound(low)?), high: None });
        }
        if let Some(high) = text.strip_suffix("or less") {
            return Ok(Self { low: None, high: Some(bound(high)?) });
        }
        let ends = text.split_once(MINUS_SIGNS).filter(|(low, _)| !low.is_empty());
        let (low, high) = ends.unwrap_or((text, text));
        let low = bound(low)?;
        // Books print the top of a d100 as 96-00.
        let high = if high.trim() == "00" && low > 0 { 100 } else { bound(high)? };
        Ok(Self { low: Some(low), high: Some(high) })
    }
}

stored_as_text!(Range);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Table<T> {
    pub dice: Dice,
    pub rows: Vec<(Range, T)>,
}

impl<T> Table<T> {
    /// A modified total past either end reads the row at that end.
    pub fn row(&self, total: i64) -> &T {
        let (_, result) = self.entry(total);
        result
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
    pub fn validate(&self) -> Result<(), BadTable> {
        let ranges: Vec<Range> = self.rows.iter().map(|(range, _)| *range).collect();
        let first = ranges.first().ok_or(BadTable::Empty)?;
        let last = ranges.last().ok_or(BadTable::Empty)?;
        if let Some(range) = ranges.iter().find(|range| range.low() > range.high()) {
            return Err(BadTable::Reversed(*range));
        }
        for &[above, below] in ranges.array_windows() {
            if below.low() <= above.high() {
                return Err(BadTable::Overlap { above, below });
            }
            if below.low() - 1 > above.high() {
                return Err(BadTable::Gap { above, below });
            }
        }
        let dice = self.dice;
        if dice.pips() > Dice::COUNTED_PIPS {
            return Err(BadTable::LargeDice(dice));
        }
        for total in [dice.least(), dice.most()] {
            if !(first.low()..=last.high()).contains(&total) {
                return Err(BadTable::NoRow { dice, total });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_books_print_them() {
        for (printed, plain) in
            [("01–45", "1-45"), ("96—00", "96-100"), ("−1 or less", "-1 or less"), ("00-09", "0-9")]
        {
            assert_eq!(printed.parse::<Range>().unwrap().to_string(), plain);
        }
    }
}
