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
    /// This other owner passed it on.
    Hearsay(Name),
}

const HEARSAY: &str = "Word from ";

impl fmt::Display for Reporter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Surveyor(name) => f.write_str(name),
            Self::Judge => f.write_str("The judge"),
            Self::Certain => f.write_str("The judge, for certain"),
            Self::Hearsay(teller) => write!(f, "{HEARSAY}{teller}"),
        }
    }
}

impl std::str::FromStr for Reporter {
    type Err = Misread;
    fn from_str(text: &str) -> Result<Self, Misread> {
        if let Some(teller) = text.strip_prefix(HEARSAY) {
            return teller.parse().map(Self::Hearsay);
        }
        match [Self::Judge, Self::Certain].into_iter().find(|judge| judge.to_string() == text) {
            Some(judge) => Ok(judge),
            None => text.parse().map(Self::Surveyor),
        }
    }
}

stored_as_text!(Reporter);
