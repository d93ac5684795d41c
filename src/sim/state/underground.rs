//! Connecting tunnels as far as they are known, and digging that is not on a vein.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{Crew, HexId, MineId, Stocking, TunnelId, Underway};
use crate::dice::Subject;
use crate::rules::{Condition, Element};
use crate::units::{Feet, Key, MinerWeeks, Week, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underground {
    pub digs: Vec<Dig>,
    pub tunnels: Vector<Tunnel>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ways: Vec<Underway>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sinkings: Vec<Sinking>,
    /// How many times sinkers have been hired.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hirings: u32,
}

/// A layer that hired sinkers are opening.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sinking {
    pub hex: HexId,
    /// The top of it.
    pub to: Feet,
    pub done: Week,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dig {
    pub site: Site,
    pub crew: Crew,
    pub done: MinerWeeks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    Shaft { hex: HexId, at: Feet, to: Feet },
    Clear { tunnel: TunnelId, stage: usize },
    Shore { tunnel: TunnelId, stage: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tunnel {
    pub id: TunnelId,
    pub mine: MineId,
    pub face: usize,
    /// How far along the face it opens.
    pub at: Feet,
    pub depth: Feet,
    pub luck: Subject,
    /// On its first stage's roll: from the hex, the depth and any tunnel that led here.
    pub modifier: i32,
    /// The tunnel at whose destination it starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: Option<TunnelId>,
    /// Those seen so far: never none.
    pub stages: Vec<Stage>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub destination: Option<Key>,
    /// Where stories are told: how many of its owner's tunnels had ended alike before it did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alike_before: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub walled: bool,
    /// Times that champions have been sent in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assaults: u32,
    /// Of the parts that have been reached.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stocking: Stocking,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub element: Element,
    /// As rolled, with modifiers.
    pub total: i32,
    /// As it is now, after any clearing or cave-in.
    pub condition: Condition,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shored: bool,
}

impl Site {
    /// A hex has one shaft going at a time, however deep it is meant to go.
    pub fn is_same_work(self, other: Self) -> bool {
        match (self, other) {
            (Self::Shaft { hex, .. }, Self::Shaft { hex: other, .. }) => hex == other,
            _ => self == other,
        }
    }

    pub fn tunnel(self) -> Option<TunnelId> {
        match self {
            Self::Shaft { .. } => None,
            Self::Clear { tunnel, .. } | Self::Shore { tunnel, .. } => Some(tunnel),
        }
    }
}

impl Stage {
    pub fn is_magma(self) -> bool {
        self.element == Element::Fiery && self.condition.is_blocked()
    }

    pub fn is_loose(self) -> bool {
        self.condition.is_ruined() && !self.shored
    }
}

impl Tunnel {
    /// The nearest stage that cannot be passed.
    pub fn blocked_at(&self) -> Option<usize> {
        self.stages.iter().position(|stage| stage.condition.is_blocked())
    }

    pub fn horror_at(&self) -> Option<usize> {
        self.blocked_at().filter(|stage| self.stages[*stage].condition == Condition::Horror)
    }
}
