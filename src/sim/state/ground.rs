//! What one owner has done in a hex, and what their surveys have learned of it.

use serde::{Deserialize, Serialize};

use super::{Halt, HexId};
use crate::rules::{Flaw, Rules, fits, within};
use crate::units::{Feet, Week, is_default, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    pub heat: Heat,
    /// The deepest point that any working, shaft or explored tunnel has reached.
    pub deepest: Feet,
    /// The length of all its shafts.
    pub sunk: Feet,
    /// Stops surveying here.
    pub halt: Option<Halt>,
    pub surveys: Vec<Survey>,
    /// The last week that anybody worked here under a lease.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worked: Week,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heat {
    Unmet,
    Met,
    DealtWith,
}

/// What is known of one layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    pub layer: u32,
    /// Survey throws made so far.
    pub throws: u32,
    /// Unknown until a survey succeeds.
    pub veins: Option<u32>,
    /// How far this owner has got in the layer's list of veins.
    pub found: u32,
}

/// An owner's ground in every hex. A save lists only the hexes where something has been done.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<(HexId, Ground)>", into = "Vec<(HexId, Ground)>")]
pub struct Grounds(Vec<Ground>);

static UNTOUCHED: Ground = Ground {
    heat: Heat::Unmet,
    deepest: Feet::ZERO,
    sunk: Feet::ZERO,
    halt: None,
    surveys: Vec::new(),
    worked: Week::ZERO,
};

impl Survey {
    pub fn is_finished(self) -> bool {
        self.veins.is_some_and(|veins| self.found >= veins)
    }
}

impl Ground {
    /// In its shafts.
    pub fn braces(&self, rules: &Rules) -> u32 {
        self.sunk.0 / rules.digging.brace_every.0
    }

    pub fn survey(&self, layer: u32) -> Survey {
        let known = self.surveys.iter().find(|survey| survey.layer == layer);
        known.copied().unwrap_or(Survey { layer, ..Survey::default() })
    }

    pub(in crate::sim) fn record(&mut self, survey: Survey) {
        self.surveys.retain(|known| known.layer != survey.layer);
        let place = self.surveys.partition_point(|known| known.layer < survey.layer);
        self.surveys.insert(place, survey);
    }
}

impl Grounds {
    pub(super) fn of(&self, hex: HexId) -> &Ground {
        self.0.get(hex.0).unwrap_or(&UNTOUCHED)
    }

    pub(in crate::sim) fn entry(&mut self, hex: HexId) -> &mut Ground {
        if hex.0 >= self.0.len() {
            self.0.resize(hex.0 + 1, UNTOUCHED.clone());
        }
        &mut self.0[hex.0]
    }

    /// The hexes where anything has been done.
    pub fn touched(&self) -> impl Iterator<Item = (HexId, &Ground)> {
        let all = (0..).map(HexId).zip(&self.0);
        all.filter(|(_, ground)| **ground != UNTOUCHED)
    }

    pub(in crate::sim) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Ground> {
        self.0.iter_mut()
    }
}

impl PartialEq for Grounds {
    fn eq(&self, other: &Self) -> bool {
        self.touched().eq(other.touched())
    }
}

impl From<Grounds> for Vec<(HexId, Ground)> {
    fn from(grounds: Grounds) -> Self {
        grounds.touched().map(|(hex, ground)| (hex, ground.clone())).collect()
    }
}

impl TryFrom<Vec<(HexId, Ground)>> for Grounds {
    type Error = Flaw;
    fn try_from(listed: Vec<(HexId, Ground)>) -> Result<Self, Flaw> {
        let mut grounds = Self::default();
        for (hex, ground) in listed {
            within("a hex's id", hex.0, 0..=limits::HEXES)?;
            fits(*grounds.of(hex) == UNTOUCHED, "ground: a hex is listed twice")?;
            *grounds.entry(hex) = ground;
        }
        Ok(grounds)
    }
}
