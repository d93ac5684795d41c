//! Money: whole copper pieces, written and typed as gold.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

use super::{Misread, grouped, limits, stored_as_text};

/// The hyphen, and what books and word processors put in its place.
pub const MINUS_SIGNS: [char; 7] = ['-', '−', '–', '—', '‐', '‑', '‒'];

/// Arithmetic saturates. Time stops at [`limits::MONEY`], long before that could bend the books.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(pub i64);

impl Money {
    pub const ZERO: Self = Self(0);

    pub const fn gp(gold: i64) -> Self {
        Self(gold * 100)
    }

    /// For a sum of copper pieces that was worked out in fractions.
    #[inline]
    pub fn nearest(copper: f64) -> Self {
        Self((copper + 0.5_f64.copysign(copper)) as i64)
    }

    pub fn times(self, count: impl Into<u64>) -> Self {
        Self(self.0.saturating_mul(i64::try_from(count.into()).unwrap_or(i64::MAX)))
    }

    /// A share of income: fractions round down, against the player.
    #[inline]
    pub fn share(self, parts: u64, whole: i64) -> Self {
        Self(self.times(parts).0.div_euclid(whole))
    }

    /// A share of a cost: fractions round up, against the player.
    pub fn share_up(self, parts: u64, whole: i64) -> Self {
        -(-self).share(parts, whole)
    }

    /// How many times this sum pays `price`. Free things are without limit.
    pub fn buys(self, price: Self) -> u64 {
        if price <= Self::ZERO { u64::MAX } else { (self.0.max(0) / price.0).unsigned_abs() }
    }

    /// To a whole number of `unit`, and never under zero.
    pub fn down_to(self, unit: Self) -> Self {
        unit.times(self.buys(unit))
    }

    /// To a whole number of `unit`, for a sum that may be a loss.
    pub fn toward_zero(self, unit: Self) -> Self {
        if self < Self::ZERO { -(-self).down_to(unit) } else { self.down_to(unit) }
    }

    pub fn within_limit(self) -> bool {
        (-limits::MONEY..=limits::MONEY).contains(&self)
    }

    /// The amount without its unit: `1,502.5`.
    pub fn figure(self) -> String {
        let gold = self.whole_gold();
        let copper = self.odd_copper();
        match copper {
            0 => gold,
            _ if copper.is_multiple_of(10) => format!("{gold}.{}", copper / 10),
            _ => format!("{gold}.{copper:02}"),
        }
    }

    /// With both decimals, so that a column of them lines up: `-1,502.50`.
    pub fn column(self) -> String {
        format!("{}.{:02}", self.whole_gold(), self.odd_copper())
    }

    /// With its sign, which `-0.05` needs too.
    fn whole_gold(self) -> String {
        let gold = grouped(self.0.unsigned_abs() / 100);
        if self < Self::ZERO { format!("-{gold}") } else { gold }
    }

    fn odd_copper(self) -> u64 {
        self.0.unsigned_abs() % 100
    }

    /// The amount as a gain or a loss: `+7.5`.
    pub fn signed(self) -> String {
        if self > Self::ZERO { format!("+{}", self.figure()) } else { self.figure() }
    }

    /// To the nearest gold piece, for estimates and narrow columns.
    pub fn rounded(self) -> Self {
        Self(self.0.saturating_add(50 * self.0.signum()) / 100 * 100)
    }
}

impl Add for Money {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Money {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Money {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} gp", self.figure())
    }
}

impl FromStr for Money {
    type Err = Misread;
    fn from_str(text: &str) -> Result<Self, Misread> {
        parse_hundredths(text, &["gp"]).map(Self)
    }
}

stored_as_text!(Money);

/// Reads an amount as people type it (`1500`, `1,500`, `1500gp`, `12.5`) into hundredths.
pub fn parse_hundredths(typed: &str, units: &[&str]) -> Result<i64, Misread> {
    let lower = typed.trim().to_lowercase();
    let bare = units.iter().find_map(|unit| lower.strip_suffix(unit)).unwrap_or(&lower).trim_end();
    let (sign, digits) = match bare.strip_prefix(MINUS_SIGNS) {
        Some(rest) => (-1, rest),
        None => (1, bare.strip_prefix('+').unwrap_or(bare)),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let numeric = |part: &str| part.chars().all(|c| c.is_ascii_digit() || c == ',');
    if !numeric(whole) || !numeric(fraction) || !digits.contains(|c: char| c.is_ascii_digit()) {
        return Err(Misread::NotAnAmount(typed.into()));
    }
    if fraction.contains(',') || (whole.contains(',') && !is_in_thousands(whole)) {
        return Err(Misread::StrayComma(typed.into()));
    }
    if fraction.len() > 2 {
        return Err(Misread::ManyDecimals(typed.into()));
    }
    let hundredths = format!("{}{fraction:0<2}", whole.replace(',', ""));
    match hundredths.parse::<i64>() {
        Ok(hundredths) => Ok(sign * hundredths),
        Err(_) => Err(Misread::PastAnyAmount(typed.into())),
    }
}

/// `12,500`, but not `12,5` or `0,500`.
fn is_in_thousands(digits: &str) -> bool {
    let mut groups = digits.split(',');
    let lead = groups.next().unwrap_or_default();
    (1..=3).contains(&lead.len()) && !lead.starts_with('0') && groups.all(|group| group.len() == 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_as_people_type_them() {
        for (typed, copper) in [
            ("1500", 150_000),
            ("1,500", 150_000),
            ("1500gp", 150_000),
            ("1,500 GP", 150_000),
            ("12.5", 1_250),
            ("-0.05", -5),
            ("−500", -50_000),
            ("+.5", 50),
        ] {
            assert_eq!(typed.parse(), Ok(Money(copper)), "{typed}");
        }
    }

    #[test]
    fn doubtful_amounts_say_why() {
        for typed in ["12,5", "1.500", "1.500,00", "0,500", "1,50,000"] {
            assert!(
                typed.parse::<Money>().unwrap_err().to_string().contains("ambiguous"),
                "{typed}"
            );
        }
        for typed in ["", "gp", "1e5", "--5", "1.2.3", "."] {
            assert!(
                typed.parse::<Money>().unwrap_err().to_string().contains("not a number"),
                "{typed}"
            );
        }
        assert!("9".repeat(30).parse::<Money>().unwrap_err().to_string().contains("limit"));
    }

    #[test]
    fn fractions_round_against_the_player() {
        assert_eq!(Money(10).share(1, 3), Money(3));
        assert_eq!(Money(10).share_up(1, 3), Money(4));
        assert_eq!(Money(-123_450).to_string(), "-1,234.5 gp");
    }
}
