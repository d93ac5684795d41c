//! Expressions such as `2d10+10`, `1d4-1` and `1d10*10`.

use std::fmt;
use std::str::FromStr;

use crate::units::{grouped, limits, stored_as_text};

const LARGEST_TERM: u32 = 1_000_000;
const MOST_COUNTED_PIPS: f64 = 1_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub count: u16,
    pub sides: u16,
    times: i32,
    plus: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDice {
    #[error("'{0}' is not dice; write them like d20, 2d10+10 or 1d6*10")]
    Malformed(String),
    #[error("'{typed}': the limit for {what} is {least} to {}", grouped(*most))]
    PastLimit { typed: String, what: &'static str, least: u32, most: u32 },
}

impl Dice {
    pub const fn d(sides: u16) -> Self {
        Self { count: 1, sides, times: 1, plus: 0 }
    }

    /// The total when the faces add up to `pips`.
    pub fn total(self, pips: i64) -> i64 {
        pips * i64::from(self.times) + i64::from(self.plus)
    }

    pub fn least(self) -> i64 {
        self.total(self.count.into())
    }

    pub fn most(self) -> i64 {
        self.total(i64::from(self.count) * i64::from(self.sides))
    }

    /// The face that a real die means by `shown`. A d10 marks its ten as 0.
    pub fn face(self, shown: u16) -> Option<u16> {
        match shown {
            0 if self.sides == 10 => Some(10),
            _ => (1..=self.sides).contains(&shown).then_some(shown),
        }
    }

    /// The chance of `target` or more. Heaps of dice too large to count out follow a bell curve.
    pub fn chance_of(self, target: i64) -> f64 {
        let count = f64::from(self.count);
        let sides = f64::from(self.sides);
        if self.count == 1 || count * sides <= MOST_COUNTED_PIPS {
            let enough = self.odds().into_iter().filter(|(total, _)| *total >= target);
            return enough.map(|(_, chance)| chance).sum::<f64>().min(1.0);
        }
        let pips_needed = ((target - i64::from(self.plus)) as f64 / f64::from(self.times)).ceil();
        let mean = count * (sides + 1.0) / 2.0;
        let deviation = (count * (sides * sides - 1.0) / 12.0).sqrt();
        // The logistic curve at this scale is within 1% of the normal one.
        1.0 / (1.0 + (1.702 * (pips_needed - 0.5 - mean) / deviation).exp())
    }

    /// Every total with its chance.
    pub fn odds(self) -> Vec<(i64, f64)> {
        let sides = usize::from(self.sides);
        let mut chances = vec![1.0];
        for _ in 0..self.count {
            let mut next = vec![0.0; chances.len() + sides - 1];
            for (pips, chance) in chances.iter().enumerate() {
                for sum in &mut next[pips..pips + sides] {
                    *sum += chance / sides as f64;
                }
            }
            chances = next;
        }
        (i64::from(self.count)..).map(|pips| self.total(pips)).zip(chances).collect()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count != 1 {
            self.count.fmt(f)?;
        }
        write!(f, "d{}", self.sides)?;
        if self.times != 1 {
            write!(f, "*{}", self.times)?;
        }
        if self.plus != 0 {
            write!(f, "{:+}", self.plus)?;
        }
        Ok(())
    }
}

impl FromStr for Dice {
    type Err = BadDice;
    fn from_str(typed: &str) -> Result<Self, BadDice> {
        let malformed = || BadDice::Malformed(typed.into());
        let number = |digits: &str, what: &'static str, least: u32, most: u32| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(malformed());
            }
            let within = digits.parse::<u32>().ok().filter(|n| (least..=most).contains(n));
            within.map(u32::cast_signed).ok_or_else(|| BadDice::PastLimit {
                typed: typed.into(),
                what,
                least,
                most,
            })
        };
        let (count, rest) = typed.trim().split_once(['d', 'D']).ok_or_else(malformed)?;
        let (rest, plus) = match rest.split_once(['+', '-']) {
            Some((head, term)) => {
                let size = number(term, "a bonus", 0, LARGEST_TERM)?;
                (head, if rest[head.len()..].starts_with('-') { -size } else { size })
            }
            None => (rest, 0),
        };
        let (sides, times) = rest.split_once(['*', 'x', 'X', '×']).unwrap_or((rest, "1"));
        let count = if count.is_empty() { "1" } else { count };
        let sides = if sides == "%" { "100" } else { sides };
        Ok(Self {
            count: number(count, "the number of dice", 1, limits::DICE)? as u16,
            sides: number(sides, "a die's sides", 1, limits::SIDES)? as u16,
            times: number(times, "a multiplier", 1, LARGEST_TERM)?,
            plus,
        })
    }
}

stored_as_text!(Dice);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expressions_have_their_range() {
        for (typed, least, most) in
            [("2d10 + 10", 12, 30), ("1d4-1", 0, 3), ("1D10*10", 10, 100), ("d%", 1, 100)]
        {
            let dice: Dice = typed.parse().unwrap();
            assert_eq!((dice.least(), dice.most()), (least, most), "{typed}");
        }
    }

    #[test]
    fn no_part_of_a_bad_expression_is_ignored() {
        for typed in ["2d6+", "2d6junk", "d", "6", "2d6+1+1", "1 0d6", "2d6*"] {
            assert!(typed.parse::<Dice>().unwrap_err().to_string().contains("not dice"), "{typed}");
        }
        for typed in ["1d0", "0d6", "999999999d6", "1d99999999999999999999"] {
            assert!(typed.parse::<Dice>().unwrap_err().to_string().contains("limit"), "{typed}");
        }
    }

    #[test]
    fn the_chance_of_a_target_is_known_for_any_heap_of_dice() {
        let chance = |dice: &str, target| dice.parse::<Dice>().unwrap().chance_of(target);
        assert!((chance("d20", 11) - 0.5).abs() < 1e-12);
        assert!(chance("1000d10000", 11) > 0.999_999);
        // The mean is 5,000,500, and one standard deviation is 91,287.
        assert!((chance("1000d10000", 5_091_787) - 0.1587).abs() < 0.01);
    }

    #[test]
    fn seven_is_one_throw_in_six() {
        let (total, chance) = "2d6".parse::<Dice>().unwrap().odds()[5];
        assert_eq!(total, 7);
        assert!((chance - 1.0 / 6.0).abs() < 1e-12);
    }
}
