//! All that a player can do. `check` prices an order or refuses it, and `execute` carries it out.

mod check;
mod execute;
mod inbox;
mod refusal;

pub use check::Quote;
pub use inbox::{Answer, Effect};
pub use refusal::Refusal;

use crate::sim::{
    Chore, HexId, Mart, MineId, OwnerId, Place, Plan, Repair, Ruling, SurveyorId, TownId, TunnelId,
};
use crate::units::{Feet, Key, Money, Name, Tenths, Text};

/// Orders that leave it out take the first surveyor who is free.
pub type Who = Option<SurveyorId>;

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
        surveyor: SurveyorId,
    },
    Hire {
        name: Option<Name>,
    },
    Dismiss {
        surveyor: SurveyorId,
    },
    Teams {
        mine: MineId,
        teams: u32,
        kind: Option<Key>,
    },
    Auto {
        mine: MineId,
        kind: Option<Key>,
    },
    Recruit {
        teams: u32,
    },
    /// A bid of nothing withdraws the one before.
    Bid {
        hex: HexId,
        amount: Money,
    },
    /// Without a town, to the nearest.
    Road {
        hex: HexId,
        to: Option<TownId>,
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
    Sinkers {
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
        to: Option<Mart>,
    },
    /// Without a metal, all of every metal.
    Sell {
        metal: Option<Key>,
        amount: Option<Tenths>,
        to: Option<Mart>,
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
    /// Ends a scenario early, with the medal that is already earned.
    Finish,
    Partner {
        name: Name,
        terms: Terms,
    },
    Dividend {
        amount: Money,
    },
    Pay {
        to: OwnerId,
        amount: Money,
        reason: Text,
    },
    Tell {
        to: OwnerId,
        hex: HexId,
    },
    Borrow {
        amount: Money,
    },
    Repay {
        amount: Money,
    },
}

/// A partner's. Whatever is left out stays as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub shares: u32,
    pub level: Option<u32>,
    pub henchman: Option<bool>,
}

impl Order {
    /// The hex, mine or tunnel that it names.
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::Survey { hex, .. }
            | Self::Shaft { hex, .. }
            | Self::Cool { hex }
            | Self::Sinkers { hex }
            | Self::Bid { hex, .. }
            | Self::Road { hex, .. }
            | Self::Tell { hex, .. } => Some(Place::Hex(hex)),
            Self::Opinion { mine, .. }
            | Self::Teams { mine, .. }
            | Self::Auto { mine, .. }
            | Self::Repair { mine, .. }
            | Self::DigOut { mine }
            | Self::Ore { mine, .. }
            | Self::Rename { mine, .. } => Some(Place::Mine(mine)),
            Self::Explore { tunnel, .. }
            | Self::Clear { tunnel, .. }
            | Self::Shore { tunnel, .. }
            | Self::Wall { tunnel }
            | Self::Champions { tunnel } => Some(Place::Tunnel(tunnel)),
            Self::Recall { .. }
            | Self::Hire { .. }
            | Self::Recruit { .. }
            | Self::Dismiss { .. }
            | Self::Metal { .. }
            | Self::Sell { .. }
            | Self::Build { .. }
            | Self::Cutters { .. }
            | Self::Standing(_)
            | Self::Steward { .. }
            | Self::Answer { .. }
            | Self::Title { .. }
            | Self::Hints { .. }
            | Self::Retire
            | Self::Finish
            | Self::Partner { .. }
            | Self::Dividend { .. }
            | Self::Pay { .. }
            | Self::Borrow { .. }
            | Self::Repay { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Standing {
    Retry(bool),
    NextApproach(bool),
    StopLoss(bool),
    Reserve(Money),
    Repairs(Option<Repair>),
    Auto(bool),
    Roam(bool),
    Trifles(bool),
    Foreman(bool),
    Guards(bool),
    /// The percentage of its tally that is added to a team's profit, as teams on `auto` are dealt.
    Race(u32),
    Crew(Key),
    /// All those that only save chores.
    Usual,
}
