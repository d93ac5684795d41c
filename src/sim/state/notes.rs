//! What the judge has written about places.

use serde::{Deserialize, Serialize};

use super::Place;
use crate::units::{Text, Week};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub on: Place,
    pub week: Week,
    pub text: Text,
}

/// A part of a tunnel that the judge can stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stretch {
    /// Counted from the tunnel's start at 0.
    Stage(usize),
    End,
}

/// The judge's own text for the parts of one tunnel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stocking(Vec<(Stretch, Text)>);

impl Stocking {
    pub fn of(&self, stretch: Stretch) -> Option<&Text> {
        self.0.iter().find(|(stocked, _)| *stocked == stretch).map(|(_, text)| text)
    }

    pub(in crate::sim) fn take(&mut self, stretch: Stretch) -> Option<Text> {
        let place = self.0.iter().position(|(stocked, _)| *stocked == stretch)?;
        Some(self.0.remove(place).1)
    }

    /// An empty text leaves it with none.
    pub(in crate::sim) fn set(&mut self, stretch: Stretch, text: Text) {
        self.take(stretch);
        if !text.is_empty() {
            self.0.push((stretch, text));
        }
    }
}

/// Users count from 1.
impl std::fmt::Display for Stretch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Stage(place) => write!(f, "stage {}", place.saturating_add(1)),
            Self::End => f.write_str("its end"),
        }
    }
}
