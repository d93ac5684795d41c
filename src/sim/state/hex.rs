//! A hex, as everybody knows it.

use serde::{Deserialize, Serialize};

use super::{Grid, HexId, OwnerId};
use crate::dice::Subject;
use crate::rules::Omen;
use crate::sim::luck;
use crate::units::{Key, Name, Percent, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hex {
    pub id: HexId,
    pub label: Name,
    pub at: Grid,
    pub terrain: Key,
    pub omen: Omen,
    pub pacified: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tithe: Option<Tithe>,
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
    pub(in crate::sim) fn luck(&self) -> Subject {
        luck::hex(&self.label)
    }
}
