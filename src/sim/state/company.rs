//! Those who have a call on an owner's purse: partners and lenders.

use serde::{Deserialize, Serialize};

use crate::units::{Money, Name, Percent, Week, is_default};

/// A partner's part in a domain, from the week that it was agreed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stake {
    pub since: Week,
    pub name: Name,
    /// With none, they have left.
    pub shares: u32,
    /// Their class level.
    pub level: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub henchman: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loan {
    pub balance: Money,
    /// For a month.
    pub rate: Percent,
    /// Each week's balance since interest was last paid, added up, so that nothing is rounded early.
    pub weekly_balances: Money,
}
