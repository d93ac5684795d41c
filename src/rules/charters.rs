//! `charters=N`: the privileges that the county sells.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalog::named;
use super::validate::{UNIT_PRICES, catalog};
use super::{Catalog, Checked, fits, within};
use crate::units::{Key, Money, Name, Stone, Text, is_default, limits};

named!(Charter);

const MOST_PRIVILEGES: usize = 10;
const MOST_GOODS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Charters {
    /// So many are offered at each sale.
    pub lots: u32,
    /// How long one lasts.
    pub term_weeks: u32,
    /// There is no sale nearer than this to a deadline.
    pub least_weeks_left: u32,
    /// A price may be this much higher or lower at any one sale.
    pub whim_percent: u32,
    /// No price is more than this share of net worth, or else than a week's sales.
    pub most_percent: u32,
    pub list: Catalog<Charter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Charter {
    pub name: Key,
    pub title: Name,
    /// Told to whoever buys it.
    pub text: Text,
    /// A percentage of what the county reckons that it would bring. For a burden, the county pays.
    pub price: u32,
    /// It is not offered nearer than this to a deadline.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs_weeks: u32,
    pub privileges: Vec<Privilege>,
}

/// One thing that a charter does for its holder. A bare number is a percentage more, or less if it
/// is under zero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Privilege {
    /// What towns pay for these goods, and for all others.
    Prices {
        goods: Vec<Key>,
        percent: i32,
        others: i32,
    },
    /// Every town's appetite.
    Appetite(i32),
    Haulage(i32),
    /// The fee for a team.
    Signing(i32),
    /// So many are signed at once.
    Teams(u32),
    /// Room in smelters for so much more ore each week.
    Furnaces(Stone),
    /// The ore of every prospect is known.
    Assay,
    /// The ore and the life of every vein on the holder's ground are known.
    Foresight,
    /// The pace of approaches and shafts.
    Blasting(i32),
    /// Each of the holder's hexes is open to its second layer.
    Shafts,
    /// What the holder's bids count for.
    Preference(i32),
    /// Other owners pay this tithe to the holder, where they owe no other.
    Toll(u32),
    /// The purse earns this percentage a month.
    Interest(u32),
    /// What the holder's ore counts for, toward a scenario's prize.
    Tally(i32),
    /// For each approach that is dug through.
    Bounty(Money),
    /// A scenario's valuer counts so many more weeks.
    Valuer(i32),
}

impl Charter {
    /// The answer that buys nothing.
    pub const NONE: Key = Key::literal("none");
}

impl Privilege {
    /// It changes what today's veins clear.
    pub fn moves_income(&self) -> bool {
        matches!(
            self,
            Self::Prices { .. } | Self::Appetite(_) | Self::Haulage(_) | Self::Furnaces(_)
        )
    }

    pub fn names_goods(&self) -> bool {
        matches!(self, Self::Prices { goods, .. } if !goods.is_empty())
    }

    fn validate(&self) -> Checked {
        let change = |percent: i32| within("a percentage", percent, -90..=1_000);
        match *self {
            Self::Prices { ref goods, percent, others } => {
                within("the number of goods", goods.len(), 0..=MOST_GOODS)?;
                change(percent).and(change(others))
            }
            Self::Appetite(percent)
            | Self::Haulage(percent)
            | Self::Signing(percent)
            | Self::Blasting(percent)
            | Self::Preference(percent)
            | Self::Tally(percent) => change(percent),
            Self::Toll(percent) | Self::Interest(percent) => {
                within("Toll or Interest", percent, 1..=100)
            }
            Self::Teams(teams) => within("Teams", teams, 1..=limits::TEAMS),
            Self::Furnaces(ore) => within("Furnaces", ore, Stone(1)..=Stone(1_000_000)),
            Self::Bounty(sum) => within("Bounty", sum, UNIT_PRICES),
            Self::Valuer(weeks) => {
                let most = limits::VALUED_WEEKS as i32;
                within("Valuer", weeks, -most..=most)
            }
            Self::Assay | Self::Foresight | Self::Shafts => Ok(()),
        }
    }

    pub fn validate_all(privileges: &[Self]) -> Checked {
        within("the number of privileges", privileges.len(), 1..=MOST_PRIVILEGES)?;
        privileges.iter().try_for_each(Self::validate)
    }
}

impl Charters {
    pub(super) fn validate(&self) -> Checked {
        within("lots", self.lots, 1..=8)?;
        within("term_weeks", self.term_weeks, 1..=10_000)?;
        within("least_weeks_left", self.least_weeks_left, 1..=10_000)?;

        within("whim_percent", self.whim_percent, 0..=100)?;
        within("most_percent", self.most_percent, 0..=100)?;
        catalog("list", &self.list, |charter| {
            fits(charter.name != Charter::NONE, "its name is the word for buying none")?;
            within("price", charter.price, 0..=1_000)?;
            Privilege::validate_all(&charter.privileges)
        })
    }
}
