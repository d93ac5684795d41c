//! Reading dice as people type them and books print them.

use std::ops::RangeInclusive;
use std::str::FromStr;

use smallvec::SmallVec;

use super::Dice;
use super::expression::{Handful, MOST_HANDFULS};
use crate::units::{MINUS_SIGNS, grouped, limits, parse_hundredths, stored_as_text};

const LARGEST_TERM: u32 = 1_000_000;
const TIMES_SIGNS: [char; 4] = ['*', 'x', 'X', '×'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDice {
    #[error("'{0}' is not dice; write them like d20, 2d10+10, 1d6*10 or 1d6+1d4")]
    Malformed(String),
    #[error("'{typed}': the limit for {what} is {least} to {}", grouped(*most))]
    PastLimit { typed: String, what: &'static str, least: u32, most: u32 },
}

/// An expression while it is being read.
struct Reading<'a> {
    typed: &'a str,
    handfuls: SmallVec<[Handful; MOST_HANDFULS]>,
    plus: i64,
}

impl FromStr for Dice {
    type Err = BadDice;
    fn from_str(typed: &str) -> Result<Self, BadDice> {
        let mut reading = Reading { typed, handfuls: SmallVec::new(), plus: 0 };
        match typed.trim().strip_prefix('(').and_then(|rest| rest.split_once(')')) {
            Some((bracketed, after)) => reading.bracketed(bracketed, after)?,
            None => reading.sum(typed, 1)?,
        }
        reading.finish()
    }
}

stored_as_text!(Dice);

impl Reading<'_> {
    /// `(1d4+1)*10`.
    fn bracketed(&mut self, sum: &str, after: &str) -> Result<(), BadDice> {
        let (nothing, times) = self.multiplied(after)?;
        if !nothing.trim().is_empty() {
            return Err(self.malformed());
        }
        self.sum(sum, times)
    }

    fn sum(&mut self, text: &str, times: i64) -> Result<(), BadDice> {
        let is_sign = |letter: char| letter == '+' || MINUS_SIGNS.contains(&letter);
        let mut rest = text.trim();
        loop {
            let (sign, unsigned) = match rest.strip_prefix(MINUS_SIGNS) {
                Some(unsigned) => (-1, unsigned),
                None => (1, rest.strip_prefix('+').unwrap_or(rest)),
            };
            let (term, after) = unsigned.split_at(unsigned.find(is_sign).unwrap_or(unsigned.len()));
            self.term(term, sign * times)?;
            if after.is_empty() {
                return Ok(());
            }
            rest = after;
        }
    }

    /// A bonus cannot be multiplied, since books mean two things by `1d4+1*10`.
    fn term(&mut self, text: &str, outer_times: i64) -> Result<(), BadDice> {
        let Some((count, rest)) = text.split_once(['d', 'D']) else {
            self.plus += outer_times * self.number(text, "a bonus", 0..=LARGEST_TERM)?;
            return self.within(self.plus.abs(), "a bonus", 0..=LARGEST_TERM);
        };
        let (sides, times) = self.multiplied(rest)?;
        let count = match count.trim() {
            "" => 1,
            count => self.number(count, "the number of dice", 1..=limits::DICE)?,
        };
        let sides = match sides.trim() {
            "%" | "00" => 100,
            sides => self.number(sides, "a die's sides", 1..=limits::SIDES)?,
        };
        let times = times * outer_times;
        self.within(times.abs(), "a multiplier", 1..=LARGEST_TERM)?;
        self.handfuls.push(Handful {
            count: count as u16,
            sides: sides as u16,
            times: times as i32,
        });
        self.within(self.handfuls.len() as i64, "terms with dice", 1..=MOST_HANDFULS as u32)
    }

    /// What comes before a multiplier, and the multiplier.
    fn multiplied<'t>(&self, text: &'t str) -> Result<(&'t str, i64), BadDice> {
        match text.split_once(TIMES_SIGNS) {
            Some((head, times)) => {
                Ok((head, self.number(times, "a multiplier", 1..=LARGEST_TERM)?))
            }
            None => Ok((text, 1)),
        }
    }

    fn finish(self) -> Result<Dice, BadDice> {
        if self.handfuls.is_empty() {
            return Err(self.malformed());
        }
        let dice = Dice::of(&self.handfuls, self.plus as i32);
        self.within(dice.count() as i64, "the number of dice", 1..=limits::DICE)?;
        Ok(dice)
    }

    fn number(
        &self,
        text: &str,
        what: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<i64, BadDice> {
        let digits = text.trim();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') {
            return Err(self.malformed());
        }
        let number = if digits.contains(',') {
            parse_hundredths(digits, &[]).map_err(|_| self.malformed())? / 100
        } else {
            digits.parse().unwrap_or(i64::MAX)
        };
        self.within(number, what, range)?;
        Ok(number)
    }

    fn within(
        &self,
        number: i64,
        what: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<(), BadDice> {
        if u32::try_from(number).is_ok_and(|number| range.contains(&number)) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(BadDice::PastLimit { typed: self.typed.into(), what, least, most })
    }

    fn malformed(&self) -> BadDice {
        BadDice::Malformed(self.typed.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_read_as_books_print_them() {
        for (typed, least, most) in [
            ("2d10 + 10", 12, 30),
            ("1d4-1", 0, 3),
            ("1d4−1", 0, 3),
            ("1d4 – 1", 0, 3),
            ("1D10*10", 10, 100),
            ("d%", 1, 100),
            ("d00", 1, 100),
            ("d% + 5", 6, 105),
            ("1d6+1d4", 2, 10),
            ("2d6\u{a0}−\u{a0}d4 + 1", -1, 12),
            ("10 + 2d10", 12, 30),
            ("2d6 × 1,000", 2_000, 12_000),
            ("(1d4+1) x 10", 20, 50),
        ] {
            let dice: Dice = typed.parse().unwrap();
            assert_eq!((dice.least(), dice.most()), (least, most), "{typed}");
            assert_eq!(dice.to_string().parse(), Ok(dice), "{typed}");
        }
    }

    #[test]
    fn no_part_of_a_bad_expression_is_ignored() {
        let refusal = |typed: &str| typed.parse::<Dice>().unwrap_err().to_string();
        for typed in [
            "2d6+", "2d6junk", "d", "6", "1 0d6", "2d6*", "d6+-1", "d4+1*10", "(d6)2", "(d6",
            "d6*1,5",
        ] {
            assert!(refusal(typed).contains("not dice"), "{typed}");
        }
        for typed in [
            "1d0",
            "0d6",
            "999999999d6",
            "1d99999999999999999999",
            "600d6+600d4",
            "d2+d3+d4+d5+d6",
            "(d6*1000000)*2",
            "d6+1000000+1",
        ] {
            assert!(refusal(typed).contains("limit"), "{typed}");
        }
    }
}
