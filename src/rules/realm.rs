//! The numbers for several owners: purses, claims, experience and credit.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Checked, Rules, within};
use crate::units::{Money, Percent, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Owners {
    /// A new owner's cash, unless the judge says.
    pub purse: Money,
    /// A vein left idle for this many weeks is free again.
    pub idle_weeks: u32,
    /// The monthly income that earns no experience, for each class level from 1.
    pub thresholds: Vec<Money>,
    /// The share of experience that a henchman gets.
    pub henchman_percent: u32,
    /// A loan's interest for a month, unless the judge says.
    pub interest: Percent,
    /// The share of net worth that a lender will advance.
    pub credit_worth_percent: u32,
    /// The weeks of profit from paying veins that a lender will advance.
    pub credit_weeks: u32,
}

/// For files written before this table was.
impl Default for Owners {
    fn default() -> Self {
        Rules::built_in().owners.clone()
    }
}

impl Owners {
    pub fn highest_level(&self) -> u32 {
        self.thresholds.len() as u32
    }

    /// Level 0 uses the threshold of level 1.
    pub fn threshold(&self, level: u32) -> Money {
        self.thresholds[level.clamp(1, self.highest_level()) as usize - 1]
    }

    pub(super) fn validate(&self) -> Checked {
        within("purse", self.purse, Money::ZERO..=limits::MONEY)?;
        within("idle_weeks", self.idle_weeks, 1..=limits::LAST_WEEK)?;
        within("the number of thresholds", self.thresholds.len(), 1..=100)?;
        for threshold in &self.thresholds {
            within("a threshold", *threshold, Money::ZERO..=limits::MONEY)?;
        }
        within("henchman_percent", self.henchman_percent, 0..=100)?;
        within("credit_worth_percent", self.credit_worth_percent, 0..=1_000)?;
        within("credit_weeks", self.credit_weeks, 1..=1_000)
    }
}
