//! A rate, such as a tithe's or a loan's.

use std::fmt;
use std::str::FromStr;

use super::money::parse_hundredths;
use super::{Misread, Money, stored_as_text};

/// In hundredths of a percent, from none to all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(u16);

impl Percent {
    pub const ZERO: Self = Self(0);
    const WHOLE: u16 = 10_000;

    /// So many in a hundred, up to all.
    pub fn whole(percent: u32) -> Self {
        Self(percent.min(100) as u16 * 100)
    }

    /// As a cost: fractions round up, against the player.
    #[inline]
    pub fn of(self, sum: Money) -> Money {
        if self == Self::ZERO { Money::ZERO } else { self.spread(sum, 1) }
    }

    /// The same, of one of `parts` equal parts of `sum`.
    pub fn spread(self, sum: Money, parts: u32) -> Money {
        let whole = i128::from(Self::WHOLE) * i128::from(parts);
        let scaled = i128::from(sum.0) * i128::from(self.0);
        Money(-(-scaled).div_euclid(whole) as i64)
    }

    pub fn number(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.number())
    }
}

impl FromStr for Percent {
    type Err = Misread;
    fn from_str(typed: &str) -> Result<Self, Misread> {
        let hundredths = u16::try_from(parse_hundredths(typed, &["%"])?).ok();
        let within = hundredths.filter(|hundredths| *hundredths <= Self::WHOLE);
        within.map(Self).ok_or_else(|| Misread::NotAPercentage(typed.into()))
    }
}

stored_as_text!(Percent);
