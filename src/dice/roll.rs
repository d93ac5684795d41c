//! The record of one throw, kept in the journal as `survey d20+1: 14`.

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::{Audience, Dice, Purpose};
use crate::units::stored_as_text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub purpose: Purpose,
    pub dice: Dice,
    pub modifier: i32,
    pub faces: SmallVec<[u16; 4]>,
    /// A face came from a real die.
    pub typed: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("'{0}' is not a roll; one looks like 'survey d20 +1: 14'")]
pub struct BadRoll(String);

impl Roll {
    pub fn is_secret(&self) -> bool {
        self.purpose.audience() == Audience::Secret
    }

    pub fn total(&self) -> i64 {
        let pips = self.faces.iter().map(|face| i64::from(*face)).sum();
        self.dice.total(pips) + i64::from(self.modifier)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.purpose.word())?;
        f.write_str(" ")?;
        self.dice.fmt(f)?;
        if self.modifier != 0 {
            write!(f, " {:+}", self.modifier)?;
        }
        f.write_str(":")?;
        self.faces.iter().try_for_each(|face| write!(f, " {face}"))?;
        f.write_str(if self.typed { " typed" } else { "" })
    }
}

impl FromStr for Roll {
    type Err = BadRoll;
    fn from_str(text: &str) -> Result<Self, BadRoll> {
        let read = || {
            let (throw, result) = text.split_once(':')?;
            let mut throw = throw.split_ascii_whitespace();
            let faces = result.trim_end_matches(" typed").split_ascii_whitespace();
            let roll = Self {
                purpose: Purpose::from_word(throw.next()?)?,
                dice: throw.next()?.parse().ok()?,
                modifier: throw.next().map_or(Some(0), |modifier| modifier.parse().ok())?,
                faces: faces.map(|face| face.parse().ok()).collect::<Option<_>>()?,
                typed: result.ends_with(" typed"),
            };
            (throw.next().is_none() && roll.faces.len() == usize::from(roll.dice.count))
                .then_some(roll)
        };
        read().ok_or_else(|| BadRoll(text.into()))
    }
}

stored_as_text!(Roll);
