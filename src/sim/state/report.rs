//! Reports on a vein that nobody has yet reached.

use std::fmt;

use crate::units::{Key, Misread, Name, stored_as_text, stored_as_tuple};

/// What somebody says that a vein holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub by: Reporter,
    pub metal: Key,
}

stored_as_tuple!(Report { by, metal });

#[derive(Clone, Debug, PartialEq)]
pub enum Reporter {
    Surveyor(Name),
    /// Who entered the mine, and may be misleading the players.
    Judge,
    /// The judge has revealed the truth.
    Certain,
}

impl fmt::Display for Reporter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Surveyor(name) => name,
            Self::Judge => "The judge",
            Self::Certain => "The judge, for certain",
        })
    }
}

impl std::str::FromStr for Reporter {
    type Err = Misread;
    fn from_str(text: &str) -> Result<Self, Misread> {
        match [Self::Judge, Self::Certain].into_iter().find(|judge| judge.to_string() == text) {
            Some(judge) => Ok(judge),
            None => text.parse().map(Self::Surveyor),
        }
    }
}

stored_as_text!(Reporter);
