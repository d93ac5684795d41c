//! A hex, as everybody knows it.

use serde::{Deserialize, Serialize};

use super::{Grid, HexId, Lease, OwnerId, TownId};
use crate::dice::Subject;
use crate::rules::Omen;
use crate::sim::luck;
use crate::units::{Key, Money, Name, Percent, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hex {
    pub id: HexId,
    pub label: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    pub at: Grid,
    pub terrain: Key,
    pub omen: Omen,
    pub pacified: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tithe: Option<Tithe>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub road: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub adit: Option<Adit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lease: Option<Lease>,
    /// What a rush has added to its reserve, until it is leased.
    #[serde(default, skip_serializing_if = "is_default")]
    pub premium: Money,
    /// The judge has said where it lies, whatever its label gives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub placed: bool,
    /// What keys its dice, where that is not its label: it was relabelled, or the label was used before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_luck: Option<Subject>,
    /// It stays in the list, for the journals that speak of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: bool,
}

/// An old way under the hills, from one hex to a town.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adit {
    pub town: TownId,
    /// Until it is found: the chances in six that sinkers break into it with each layer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost: Option<u32>,
}

/// A share of what a hex's ore sells for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tithe {
    pub rate: Percent,
    /// With no owner, it leaves the game.
    pub to: Option<OwnerId>,
}

impl Hex {
    /// Plain, wild and nobody's.
    pub(in crate::sim) fn new(id: HexId, label: Name, at: Grid, terrain: Key) -> Self {
        Self {
            id,
            label,
            name: None,
            at,
            terrain,
            omen: Omen::Plain,
            pacified: false,
            tithe: None,
            road: false,
            adit: None,
            lease: None,
            premium: Money::ZERO,
            placed: false,
            own_luck: None,
            removed: false,
        }
    }

    /// Otherwise it is drawn wherever there was room, and distances from it mean little.
    pub fn has_own_place(&self) -> bool {
        self.placed || Grid::of_label(&self.label) == Some(self.at)
    }

    /// `0412`, or `0412 (Crow Fell)`.
    pub fn called(&self) -> String {
        match &self.name {
            Some(name) => format!("{} ({name})", self.label),
            None => self.label.to_string(),
        }
    }

    pub fn holder(&self) -> Option<OwnerId> {
        self.lease.map(|lease| lease.holder)
    }

    pub(in crate::sim) fn luck(&self) -> Subject {
        self.own_luck.unwrap_or_else(|| luck::hex(&self.label))
    }
}
