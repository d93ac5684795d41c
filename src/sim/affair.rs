//! What happens in the living country: in its towns, on its roads, and at its fairs and auctions.
//! Owners and towns are given by the names that they had at the time.

use serde::{Deserialize, Serialize};

use super::{Delivery, Event, HexId, MineId, Sim, TunnelId};
use crate::units::{Feet, Key, Money, Name, Week, is_default};

/// These are stored in saves: add variants, and never change one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Affair {
    // One owner's
    Recruited {
        teams: u32,
        fee: Money,
        employed: u32,
    },
    Automated {
        mine: MineId,
        kind: Key,
    },
    SellingTo {
        town: Option<Name>,
    },
    WayOut {
        tunnel: TunnelId,
        to: Name,
        buried: bool,
    },
    Bid {
        hex: HexId,
        amount: Money,
        closes: Week,
    },
    SinkersHired {
        hex: HexId,
        to: Feet,
        cost: Money,
        done: Week,
    },
    /// Something that sinkers woke has stopped all work in a hex.
    Overrun {
        hex: HexId,
        until: Week,
    },
    Commissioned {
        patron: Option<Name>,
        offer: Delivery,
    },
    Valued {
        weeks: u32,
        sum: Money,
        /// The mines that counted for most.
        best: Vec<(Name, Money)>,
    },
    // Everyone's
    TownPrice {
        town: Name,
        goods: Key,
        percent: u32,
    },
    News {
        kind: Key,
        town: Option<Name>,
        from: Week,
        until: Week,
    },
    Selling {
        by: Name,
        goods: Key,
        town: Name,
    },
    RoadBegun {
        by: Name,
        hex: HexId,
        town: Name,
        weeks: u32,
        cost: Money,
        #[serde(default, skip_serializing_if = "is_default")]
        gaps: u32,
    },
    RoadOpened {
        by: Name,
        hex: HexId,
        town: Name,
    },
    AditFound {
        by: Name,
        hex: HexId,
        town: Name,
    },
    Candidates {
        names: Vec<Name>,
    },
    Seen {
        who: Name,
        hex: HexId,
    },
    Standings {
        worths: Vec<(Name, Money)>,
    },
    AuctionOpened {
        by: Name,
        hex: HexId,
        closes: Week,
        #[serde(default, skip_serializing_if = "is_default")]
        part: Part,
    },
    AuctionVoid {
        hex: HexId,
    },
    LeaseSold {
        to: Name,
        hex: HexId,
        price: Money,
        #[serde(default, skip_serializing_if = "is_default")]
        part: Part,
    },
    LeaseLapsed {
        holder: Name,
        hex: HexId,
        #[serde(default, skip_serializing_if = "is_default")]
        part: Part,
    },
    /// A story has given a hex a road, or taken it away.
    Paved {
        hex: HexId,
        road: bool,
    },
    /// A story has given an owner a lease, or taken it away.
    Deeded {
        holder: Name,
        hex: HexId,
        gained: bool,
    },
    /// Word has gone round of a rich vein in a free hex.
    Rush {
        source: Name,
        hex: HexId,
        metal: Key,
    },
    /// These are offered to every owner.
    CharterSale {
        charters: Vec<Key>,
    },
    Chartered {
        by: Name,
        charter: Key,
        until: Week,
    },
    CharterLapsed {
        holder: Name,
        charter: Key,
    },
    ContestOpened {
        name: Name,
        metals: Vec<Key>,
        prize: Money,
        until: Week,
    },
    ContestWon {
        name: Name,
        by: Name,
        prize: Money,
        /// The winner's is first.
        #[serde(default, skip_serializing_if = "is_default")]
        tallies: Vec<(Name, Money)>,
    },
}

/// What a public affair is to the owner in whose journal it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Part {
    #[default]
    Bystander,
    /// It is their own auction, or lease.
    Principal,
    /// They have surveyed the hex.
    Interested,
    /// They hold a hex that borders it.
    Neighbour,
    /// They bid this, and lost.
    Outbid(Money),
}

impl From<Affair> for Event {
    fn from(affair: Affair) -> Self {
        Self::Affair(Box::new(affair))
    }
}

impl Sim<'_> {
    pub fn report(&mut self, affair: Affair) {
        self.log(affair.into());
    }
}
