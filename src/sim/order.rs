//! All that a player can do.

use super::{Chore, HexId, MineId, Plan, Repair, Ruling, TunnelId};
use crate::units::{Feet, Key, Money, Name, Tenths};

/// A place in the list of surveyors. Orders that leave it out take the first who is free.
pub type Who = Option<usize>;

/// One line of the order language.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Order(Order),
    Ruling(Ruling),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Without a depth, the shallowest layer that has anything left to find.
    Survey {
        hex: HexId,
        depth: Option<Feet>,
        by: Who,
    },
    Opinion {
        mine: MineId,
        by: Who,
    },
    Explore {
        tunnel: TunnelId,
        by: Who,
    },
    Recall {
        surveyor: usize,
    },
    Hire {
        name: Option<Name>,
    },
    Dismiss {
        surveyor: usize,
    },
    Teams {
        mine: MineId,
        teams: u32,
        kind: Option<Key>,
    },
    /// Without a depth, to the next layer.
    Shaft {
        hex: HexId,
        to: Option<Feet>,
        teams: u32,
        kind: Option<Key>,
    },
    Clear {
        tunnel: TunnelId,
        teams: u32,
        kind: Option<Key>,
    },
    Shore {
        tunnel: TunnelId,
        teams: u32,
        kind: Option<Key>,
    },
    Wall {
        tunnel: TunnelId,
    },
    Champions {
        tunnel: TunnelId,
    },
    Cool {
        hex: HexId,
    },
    Repair {
        mine: MineId,
        how: Repair,
    },
    DigOut {
        mine: MineId,
    },
    Ore {
        mine: MineId,
        plan: Plan,
    },
    Metal {
        hold: bool,
        floor: u32,
    },
    /// Without a metal, all of every metal.
    Sell {
        metal: Option<Key>,
        amount: Option<Tenths>,
    },
    Build {
        size: Key,
        count: u32,
    },
    Cutters {
        count: u32,
    },
    Standing(Standing),
    Steward {
        chores: Vec<Chore>,
        on: bool,
    },
    Answer {
        item: u32,
        word: Key,
    },
    Rename {
        mine: MineId,
        name: Name,
    },
    Title {
        name: Name,
    },
    Hints {
        shown: bool,
    },
    Retire,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Standing {
    Retry(bool),
    NextApproach(bool),
    StopLoss(bool),
    Reserve(Money),
    Repairs(Option<Repair>),
}
