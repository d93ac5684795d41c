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
        let mut faces = self.faces.iter().copied();
        self.dice.total(|_| faces.next().unwrap_or_default()) + i64::from(self.modifier)
    }

    /// `3+4`, or `3+4-2` where the last die is taken away.
    pub fn faces_in_a_sum(&self) -> String {
        let mut sum = String::new();
        for (die, face) in self.dice.each().zip(&self.faces) {
            sum.push(if die.is_subtracted() { '-' } else { '+' });
            sum += &face.to_string();
        }
        sum.trim_start_matches('+').to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        let (throw, result) = text.split_once(':')?;
        let mut throw = throw.split_ascii_whitespace();
        let purpose = Purpose::from_word(throw.next()?)?;
        let dice: Dice = throw.next()?.parse().ok()?;
        let modifier = throw.next().unwrap_or("0").parse().ok()?;
        let faces = result.trim_end_matches(" typed").split_ascii_whitespace();
        let faces: SmallVec<_> = faces.map(|face| face.parse().ok()).collect::<Option<_>>()?;
        let is_whole = throw.next().is_none() && faces.len() == dice.count();
        is_whole.then(|| Self { purpose, dice, modifier, faces, typed: result.ends_with(" typed") })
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
        for face in &self.faces {
            write!(f, " {face}")?;
        }
        f.write_str(if self.typed { " typed" } else { "" })
    }
}

impl FromStr for Roll {
    type Err = BadRoll;
    fn from_str(text: &str) -> Result<Self, BadRoll> {
        Self::read(text).ok_or_else(|| BadRoll(text.into()))
    }
}

stored_as_text!(Roll);
