//! Smelters, metal in store, gem cutters, and the market they sell into.

use serde::{Deserialize, Serialize};

use super::MineId;
use crate::units::{Key, Money, Quality, Stone, Tenths, Week, is_default, stored_as_tuple};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Works {
    pub smelters: Tally<u32>,
    pub metal: Tally<Tenths>,
    /// One for each gem cutter: the stone on their bench.
    pub cutters: Vec<Option<Cutting>>,
    /// The mines that the metal in store came from, oldest first. Any more was the judge's gift.
    #[serde(default)]
    pub origins: Vec<Origin>,
}

/// Some of the metal in store. Holding it does not dodge what its hex owes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub mine: MineId,
    pub metal: Key,
    pub amount: Tenths,
    /// It was smelted for hire, so all of the ore of this quality is to be hauled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hired_as: Option<Quality>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cutting {
    pub mine: MineId,
    pub value: Money,
    pub done: Money,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    /// Hired smelting left this month, under `hired-smelting=contract`.
    pub contracted: Stone,
    pub deliveries: Vec<Delivery>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Price {
    /// Of the usual price.
    pub percent: u32,
    pub since: Week,
}

stored_as_tuple!(Price { percent, since });

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastPrice {
    pub metal: Key,
    pub percent: u32,
    pub since: Week,
}

stored_as_tuple!(PastPrice { metal, percent, since });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delivery {
    pub metal: Key,
    /// Still to be sold.
    pub amount: Tenths,
    pub due: Week,
    pub deposit: Money,
    pub bonus: Money,
    /// All that a patron asked for. It is 0 for a buyer, who allows nothing for a part.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asked: Tenths,
    /// It has been failing, and has had its story.
    #[serde(default, skip_serializing_if = "is_default")]
    pub queried: bool,
}

impl Delivery {
    pub fn is_commission(self) -> bool {
        self.asked > Tenths::ZERO
    }

    /// Of the deposit, if no more is sold. A patron keeps twice the share that is missing.
    pub fn forfeit(self) -> Money {
        let missing = self.amount.0.saturating_mul(2);
        if missing >= self.asked.0 {
            return self.deposit;
        }
        self.deposit.share_up(missing, self.asked.0 as i64)
    }
}

/// A value for each of some keys. It is a list because a map would hide a repeated key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tally<T>(pub Vec<(Key, T)>);

impl<T: Copy + Default> Tally<T> {
    pub fn find(&self, key: Key) -> Option<T> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, value)| *value)
    }

    pub fn of(&self, key: Key) -> T {
        self.find(key).unwrap_or_default()
    }

    pub fn entry(&mut self, key: Key) -> &mut T {
        let place = self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, T::default()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, T)> {
        self.0.iter().copied()
    }
}
