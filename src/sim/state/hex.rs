//! A hex, and what surveys have learned of it.

use serde::{Deserialize, Serialize};

use super::{Grid, Halt, HexId};
use crate::dice::Subject;
use crate::rules::{Omen, Rules};
use crate::sim::luck;
use crate::units::{Feet, Key, Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hex {
    pub id: HexId,
    pub label: Name,
    pub at: Grid,
    pub terrain: Key,
    pub omen: Omen,
    pub pacified: bool,
    pub heat: Heat,
    /// The deepest point that any working, shaft or explored tunnel has reached.
    pub deepest: Feet,
    /// The length of all its shafts.
    pub sunk: Feet,
    /// Stops surveying here.
    pub halt: Option<Halt>,
    pub surveys: Vec<Survey>,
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
    pub found: u32,
}

impl Survey {
    pub fn is_finished(self) -> bool {
        self.veins.is_some_and(|veins| self.found >= veins)
    }
}

impl Hex {
    pub(in crate::sim) fn luck(&self) -> Subject {
        luck::hex(&self.label)
    }

    /// In its shafts.
    pub fn braces(&self, rules: &Rules) -> u32 {
        self.sunk.0 / rules.digging.brace_every.0
    }

    pub fn survey(&self, layer: u32) -> Survey {
        let known = self.surveys.iter().find(|survey| survey.layer == layer);
        known.copied().unwrap_or(Survey { layer, ..Survey::default() })
    }

    pub fn record(&mut self, survey: Survey) {
        self.surveys.retain(|known| known.layer != survey.layer);
        let place = self.surveys.partition_point(|known| known.layer < survey.layer);
        self.surveys.insert(place, survey);
    }
}
