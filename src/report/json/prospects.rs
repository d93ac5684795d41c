//! What a mine should earn, and what stands in its way.

use schemars::JsonSchema;
use serde::Serialize;

use super::facts::Closed;
use super::values::Copper;
use crate::advice;
use crate::report::mine::Profits;
use crate::sim::{self, Halt, Mine, View};
use crate::units::{Key, Week};

/// A team-week's profit after wages and fees, by each route.
#[derive(Serialize, JsonSchema)]
pub struct Margins {
    /// Sold unsmelted. For gems, an average, uncut.
    raw_cp: Copper,
    /// With hired smelting; null for gems, or if there is none to hire.
    hire_cp: Option<Copper>,
    /// With a smelter of one's own; null for gems.
    own_cp: Option<Copper>,
}

/// What somebody said that a vein holds.
#[derive(Serialize, JsonSchema)]
pub struct Report {
    /// Who said it.
    by: String,
    /// One of the rules' metals, or `gemstone`.
    metal: Key,
}

/// A vein that is reported and not yet reached, weighed from what the players know.
#[derive(Serialize, JsonSchema)]
pub struct Prospect {
    /// The chance, 0 to 1, that the latest report is right.
    report_odds: f64,
    /// The chance, 0 to 1, that it pays its wages.
    pays_odds: f64,
    /// A team-week's profit on average, if a losing vein is left alone.
    margin_cp: Copper,
    /// The same over a usual life.
    worth_cp: Copper,
    /// The wages for the rest of its approach.
    approach_cost_cp: Copper,
}

/// Why no work can be done.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Obstacle {
    /// The vein's life is used up.
    Spent,
    /// The vein goes no further.
    Closed {
        /// What closed it.
        why: Closed,
    },
    /// The judge has halted work.
    Judge,
    /// Work waits on the inbox.
    Inbox {
        /// The item's number.
        item: u32,
    },
    /// An encounter has left it idle.
    Idle {
        /// The last idle week.
        through_week: Week,
    },
    /// A fall is in the way.
    Fall,
    /// A horror is at the face.
    Horror {
        /// The tunnel that it holds.
        tunnel: String,
    },
    /// The rock is too hot.
    Heat,
    /// Another owner holds the vein.
    Taken,
    /// This owner does not hold the hex.
    NoLease,
}

impl Margins {
    pub fn of(view: View, mine: &Mine) -> Option<Self> {
        let Profits { raw, hired, own } = Profits::of(view, mine)?;
        Some(Self { raw_cp: raw.0, hire_cp: hired.map(|sum| sum.0), own_cp: own.map(|sum| sum.0) })
    }
}

impl Report {
    pub fn of(report: &sim::Report) -> Self {
        Self { by: report.by.to_string(), metal: report.metal }
    }
}

impl Prospect {
    pub fn of(view: View, mine: &Mine) -> Self {
        let prospect = advice::Prospect::of(view, mine);
        Self {
            report_odds: prospect.right.min(1.0),
            pays_odds: prospect.pays.min(1.0),
            margin_cp: prospect.profit.0,
            worth_cp: prospect.worth().0,
            approach_cost_cp: prospect.cost.0,
        }
    }
}

impl Obstacle {
    /// In a mine, or at one of its faces.
    pub fn in_mine(mine: &Mine, obstacle: Option<sim::Obstacle>) -> Option<Self> {
        if mine.spent { Some(Self::Spent) } else { obstacle.map(Self::of) }
    }

    fn of(obstacle: sim::Obstacle) -> Self {
        match obstacle {
            sim::Obstacle::Closed(why) => Self::Closed { why: Closed::of(why) },
            sim::Obstacle::Halted(halt) => Self::of_halt(halt),
            sim::Obstacle::Fall => Self::Fall,
            sim::Obstacle::Horror(tunnel) => Self::Horror { tunnel: tunnel.to_string() },
            sim::Obstacle::Heat => Self::Heat,
            sim::Obstacle::Taken(_) => Self::Taken,
            sim::Obstacle::NoLease => Self::NoLease,
        }
    }

    pub fn of_halt(halt: Halt) -> Self {
        match halt {
            Halt::Judge => Self::Judge,
            Halt::Item(item) => Self::Inbox { item },
            Halt::Until(through_week) => Self::Idle { through_week },
        }
    }
}
