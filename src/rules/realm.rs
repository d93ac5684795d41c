//! The numbers for owners and what they compete for: credit, labour and leases.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalog::named;
use super::validate::{MOST_ENTRIES, UNIT_PRICES, yields};
use super::{Checked, within};
use crate::dice::Dice;
use crate::units::{Feet, Key, MinerWeeks, Money, Name, Percent, Quality, Text, limits};

named!(Style);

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

/// `labour=scarce`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Labour {
    /// To sign a team, for each that is already employed.
    pub fee: Money,
    /// The teams that a town offers each month, in market classes I to VI.
    pub offered: [u32; 6],
    pub season_weeks: u32,
    pub candidates: u32,
    /// For each of a candidate's skills.
    pub target: Dice,
    /// To sign a surveyor, for each that an owner has already.
    pub surveyor_fee: Money,
    pub surnames: Vec<Name>,
}

/// `leases=auction`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leases {
    pub weeks: u32,
    pub reserve: Money,
    pub idle_weeks: u32,
}

/// `sinkers=on`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sinkers {
    pub weeks: u32,
    /// They ask this many times the wages of an owner's own shaft.
    pub wages_times: u32,
    /// And this for each time that the owner has hired them, this one included.
    pub fee: Money,
}

/// `sinkers=risky`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Waking {
    /// The chances in six of waking something, for each layer below the surface.
    pub in_six_a_layer: u32,
    pub most_in_six: u32,
    /// That it then has the run of the hex for.
    pub weeks: u32,
}

/// `rushes=N`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rushes {
    /// The veins in each.
    pub sites: u32,
    /// The lives are for a source who is right so often.
    pub usual_in_six: u32,
    pub least_weeks_left: u32,
    /// An auction that is opened in the week of a rush runs only this long.
    #[serde(default = "one_week")]
    pub auction_weeks: u32,
    /// The metals that are talked of.
    pub cried: Vec<Key>,
    /// What a false one holds.
    pub duds: Vec<Key>,
    pub qualities: Vec<Quality>,
    pub depths: Vec<Feet>,
    pub lives: Vec<MinerWeeks>,
    /// The mean of the standings that adds as much again to a life.
    pub worth_to_double: Money,
    pub most_times: u32,
    /// The landowner asks this share of what the metal should fetch, by the odds that it is there.
    #[serde(default)]
    pub premium_percent: u32,
    /// But no more than this share of what the highest of the standings is over `premium_from`.
    #[serde(default)]
    pub most_premium_percent: u32,
    #[serde(default)]
    pub premium_from: Money,
    /// Who is said to have seen it, and how many times in six they are right.
    pub sources: Vec<(Name, u32)>,
}

fn one_week() -> u32 {
    1
}

/// How a rival plays. Each figure is a percentage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub name: Key,
    pub depth: u32,
    pub roads: u32,
    pub teams: u32,
    pub bids: u32,
    pub credit: u32,
    pub text: Text,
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

impl Labour {
    pub(super) fn validate(&self) -> Checked {
        within("fee", self.fee, UNIT_PRICES)?;
        within("surveyor_fee", self.surveyor_fee, UNIT_PRICES)?;
        for teams in self.offered {
            within("the teams offered", teams, 0..=limits::TEAMS)?;
        }
        within("season_weeks", self.season_weeks, 1..=1_000)?;
        within("candidates", self.candidates, 0..=limits::CANDIDATES)?;
        yields("target", self.target, 1..=limits::MODIFIER.into())?;
        within("the number of surnames", self.surnames.len(), 1..=MOST_ENTRIES)
    }
}

impl Leases {
    pub(super) fn validate(&self) -> Checked {
        within("weeks", self.weeks, 1..=1_000)?;
        within("reserve", self.reserve, Money(1)..=limits::MONEY)?;
        within("idle_weeks", self.idle_weeks, 1..=limits::LAST_WEEK)
    }
}

impl Sinkers {
    pub(super) fn validate(&self) -> Checked {
        within("weeks", self.weeks, 1..=1_000)?;
        within("wages_times", self.wages_times, 0..=1_000)?;
        within("fee", self.fee, UNIT_PRICES)
    }
}

impl Waking {
    pub(super) fn validate(&self) -> Checked {
        within("in_six_a_layer", self.in_six_a_layer, 0..=6)?;
        within("most_in_six", self.most_in_six, 0..=6)?;
        within("weeks", self.weeks, 1..=1_000)
    }
}

impl Rushes {
    pub(super) fn validate(&self) -> Checked {
        within("sites", self.sites, 1..=10)?;
        within("auction_weeks", self.auction_weeks, 1..=1_000)?;
        within("usual_in_six", self.usual_in_six, 1..=6)?;
        for (_, in_six) in &self.sources {
            within("a source's chances in six", *in_six, 1..=6)?;
        }
        within("premium_percent", self.premium_percent, 0..=100)?;
        within("most_premium_percent", self.most_premium_percent, 0..=100)?;
        within("premium_from", self.premium_from, Money::ZERO..=limits::MONEY)?;
        within("worth_to_double", self.worth_to_double, Money(1)..=limits::MONEY)?;
        within("most_times", self.most_times, 1..=100)?;
        let lists = [
            self.cried.len(),
            self.duds.len(),
            self.qualities.len(),
            self.depths.len(),
            self.lives.len(),
            self.sources.len(),
        ];
        for length in lists {
            within("the length of a list", length, 1..=MOST_ENTRIES)?;
        }
        for depth in &self.depths {
            within("a depth", *depth, Feet(1)..=Feet(100))?;
        }
        self.lives.iter().try_for_each(|life| within("a life", life.0, 1..=100_000))
    }
}

impl Style {
    /// It weighs everything as the steward does, and never borrows.
    pub fn plain(name: Key) -> Self {
        let text = Text::default();
        Self { name, depth: 100, roads: 100, teams: 100, bids: 100, credit: 0, text }
    }

    pub(super) fn validate(&self) -> Checked {
        for keenness in [self.depth, self.roads, self.teams, self.bids] {
            within("a percentage", keenness, 0..=1_000)?;
        }
        within("credit", self.credit, 0..=100)
    }
}
