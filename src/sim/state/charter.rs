//! The charters that owners hold, and those that they are offered.

use serde::{Deserialize, Serialize};

use super::OwnerId;
use crate::rules::Privilege;
use crate::units::{Key, Money, Week};

/// A charter in force. All owners know of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    pub charter: Key,
    pub holder: OwnerId,
    /// Its last week.
    pub until: Week,
    /// As they were sold, whatever the rules say later.
    pub privileges: Vec<Privilege>,
}

/// A charter at a sale, with one owner's price for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaleLot {
    pub charter: Key,
    pub price: Money,
}
