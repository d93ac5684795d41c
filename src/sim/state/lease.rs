//! Who may dig where, and the auctions that settle it.

use serde::{Deserialize, Serialize};

use super::{HexId, OwnerId};
use crate::units::{Money, Week};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lease {
    pub holder: OwnerId,
    pub price: Money,
    pub since: Week,
}

/// All that is public of an auction. Each bid is in its owner's domain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Auction {
    pub hex: HexId,
    pub opened_by: OwnerId,
    pub closes: Week,
}

/// Its cash is out of the purse until the auction closes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bid {
    pub hex: HexId,
    pub amount: Money,
}
