//! A type for each thing that is counted, so that stone is never added to feet.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Misread;

/// A count whose arithmetic saturates, so that no number in a file can overflow it.
macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident($int:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(transparent)]
        #[schemars(inline)]
        pub struct $name(pub $int);

        impl $name {
            pub const ZERO: Self = Self(0);
        }

        impl std::ops::Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl std::ops::AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl std::ops::SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::iter::Sum for $name {
            fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
                counts.fold(Self::ZERO, std::ops::Add::add)
            }
        }
    };
}

quantity!(
    /// Ore, by weight.
    Stone(u64)
);
quantity!(
    /// Metal, in tenths of a stone: one stone of ore yields its quality in tenths.
    Tenths(u64)
);
quantity!(Feet(u32));
quantity!(MinerWeeks(u64));
quantity!(
    /// Weeks played since the campaign began.
    Week(u32)
);

/// The tenths of an ore that are metal.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "i64", into = "i64")]
#[schemars(inline)]
pub struct Quality(u8);

impl Stone {
    pub fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

impl Tenths {
    /// To the nearest stone, unless that would be none.
    pub fn whole(self) -> Self {
        if self.0 < 10 { self } else { Self(self.0.saturating_add(5) / 10 * 10) }
    }
}

impl Quality {
    pub const PURE: Self = Self(10);

    pub fn tenths(self) -> u64 {
        self.0.into()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=10).map(Self)
    }

    pub fn metal_in(self, ore: Stone) -> Tenths {
        Tenths(ore.0.saturating_mul(self.0.into()))
    }
}

impl TryFrom<i64> for Quality {
    type Error = Misread;
    fn try_from(number: i64) -> Result<Self, Misread> {
        let found = Self::all().find(|quality| i64::from(quality.0) == number);
        found.ok_or(Misread::NotAQuality(number))
    }
}

impl From<Quality> for i64 {
    fn from(quality: Quality) -> Self {
        quality.0.into()
    }
}

impl fmt::Display for Quality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} st", grouped(self.0))
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 % 10 {
            0 => write!(f, "{} st", grouped(self.0 / 10)),
            tenths => write!(f, "{}.{tenths} st", grouped(self.0 / 10)),
        }
    }
}

impl fmt::Display for Feet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ft", grouped(self.0))
    }
}

impl fmt::Display for MinerWeeks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&plural(self.0, "miner-week"))
    }
}

impl fmt::Display for Week {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "week {}", self.0)
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u64>) -> String {
    let mut digits = number.into().to_string();
    let mut ungrouped = digits.len();
    while ungrouped > 3 {
        ungrouped -= 3;
        digits.insert(ungrouped, ',');
    }
    digits
}

/// `1 team`, `2 teams`.
pub fn plural(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}
