//! `commissions=N`: patrons who want metal by a date.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::validate::MOST_ENTRIES;
use super::{Checked, within};
use crate::units::{Key, Name, Text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Commissions {
    /// None is offered sooner.
    pub first_week: u32,
    /// The time that is allowed.
    pub weeks: u32,
    /// None is offered nearer than this to a deadline.
    pub least_weeks_left: u32,
    /// One is offered at each of these chances of being met, in percent.
    pub odds: Vec<u32>,
    /// Of net worth.
    pub deposit_percent: u32,
    /// No deposit is more than so many weeks of sales.
    pub deposit_weeks: u32,
    /// What a commission gains on average, as a share of its deposit.
    pub edge_percent: u32,
    /// A bonus may be this much higher or lower.
    pub whim_percent: u32,
    /// No bonus is more than so many times its deposit.
    pub most_times: u32,
    pub patrons: Vec<Patron>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Patron {
    pub metal: Key,
    pub name: Name,
    /// Told to whoever takes the commission.
    pub text: Text,
}

impl Commissions {
    /// The answers that take each.
    pub const WORDS: [Key; 4] = [
        Key::literal("first"),
        Key::literal("second"),
        Key::literal("third"),
        Key::literal("fourth"),
    ];
    /// The answer that takes none.
    pub const DECLINE: Key = Key::literal("decline");

    pub(super) fn validate(&self) -> Checked {
        within("first_week", self.first_week, 1..=10_000)?;
        within("weeks", self.weeks, 3..=1_000)?;
        within("least_weeks_left", self.least_weeks_left, 3..=10_000)?;
        within("the number of odds", self.odds.len(), 1..=Self::WORDS.len())?;
        within("most_times", self.most_times, 1..=1_000)?;
        self.odds.iter().try_for_each(|odds| within("odds", *odds, 1..=100))?;
        within("deposit_percent", self.deposit_percent, 0..=100)?;
        within("deposit_weeks", self.deposit_weeks, 0..=1_000)?;
        within("edge_percent", self.edge_percent, 0..=1_000)?;
        within("whim_percent", self.whim_percent, 0..=100)?;
        within("the number of patrons", self.patrons.len(), 0..=MOST_ENTRIES)
    }
}
