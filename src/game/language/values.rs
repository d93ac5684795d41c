//! Numbers and switches as people type them.

use crate::sim::Stretch;
use crate::units::{Feet, MinerWeeks, Misread, Quality, Stone, Tenths, limits, parse_hundredths};

/// Lets the judge leave a value to the dice.
pub const ROLL: &str = "roll";

pub(super) const MONEY_UNITS: [&str; 1] = ["gp"];
const FEET: [&str; 6] = ["ft", "ft.", "feet", "'", "’", "′"];
const STONE: [&str; 3] = ["st", "stone", "stones"];
const MINER_WEEKS: [&str; 2] = ["miner-week", "miner-weeks"];
const WEEKS: [&str; 4] = ["w", "wk", "week", "weeks"];
const TEAMS: [&str; 2] = ["team", "teams"];
const PERCENT: [&str; 2] = ["%", "percent"];
const DEGREES: [&str; 2] = ["°", "degrees"];

pub(super) fn is_unit(word: &str) -> bool {
    let all: [&[&str]; 8] =
        [&MONEY_UNITS, &FEET, &STONE, &MINER_WEEKS, &WEEKS, &TEAMS, &PERCENT, &DEGREES];
    all.into_iter().flatten().any(|unit| unit.eq_ignore_ascii_case(word))
}

pub fn or_roll<T, E>(typed: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<Option<T>, E> {
    if typed.eq_ignore_ascii_case(ROLL) { Ok(None) } else { read(typed).map(Some) }
}

fn whole<T: TryFrom<i64>>(typed: &str, units: &[&str]) -> Result<T, Misread> {
    let hundredths = parse_hundredths(typed, units).map_err(|why| match why {
        Misread::NotAnAmount(typed) => Misread::NotANumber(typed),
        other => other,
    })?;
    if hundredths % 100 != 0 {
        return Err(Misread::NotWhole(typed.into()));
    }
    T::try_from(hundredths / 100).map_err(|_| match hundredths {
        ..0 => Misread::Negative(typed.into()),
        _ => Misread::PastLimit(typed.into()),
    })
}

pub fn count(typed: &str) -> Result<u32, Misread> {
    whole(typed, &[])
}

pub fn percent(typed: &str) -> Result<u32, Misread> {
    whole(typed, &PERCENT)
}

pub fn teams(typed: &str) -> Result<u32, Misread> {
    whole(typed, &TEAMS)
}

/// What a mine is to have.
#[derive(Clone, Copy)]
pub enum Staffing {
    Count(u32),
    Auto,
}

pub const NO_NAME: &str = "none";
pub const NOBODY: [&str; 4] = ["nobody", "none", "no", "free"];
pub const AUTO: &str = "auto";

pub fn staffing(typed: &str) -> Result<Staffing, Misread> {
    if typed.eq_ignore_ascii_case(AUTO) {
        Ok(Staffing::Auto)
    } else {
        teams(typed).map(Staffing::Count)
    }
}

/// A market class, in figures or as the books print it.
pub fn class(typed: &str) -> Result<u32, Misread> {
    let mut numerals = (1..).zip(["I", "II", "III", "IV", "V", "VI"]);
    let printed = numerals.find(|(_, numeral)| numeral.eq_ignore_ascii_case(typed));
    printed.map_or_else(|| count(typed), |(class, _)| Ok(class))
}

pub fn weeks(typed: &str) -> Result<u32, Misread> {
    whole(typed, &WEEKS)
}

/// Reads a count from 1 to `most`.
pub fn count_to(most: u32) -> impl Fn(&str) -> Result<u32, Misread> + Clone {
    move |typed| {
        count(typed)
            .ok()
            .filter(|count| (1..=most).contains(count))
            .ok_or(Misread::NotInRange { most })
    }
}

pub fn signed(typed: &str) -> Result<i32, Misread> {
    whole(typed, &["+"])
}

/// `2`, or `#2`.
pub fn number(typed: &str) -> Result<usize, Misread> {
    whole(typed.trim_start_matches('#'), &[])
}

pub const END: &str = "end";

/// A tunnel's stage, counted from 1, or its end.
pub fn stretch(typed: &str) -> Result<Stretch, Misread> {
    if typed.eq_ignore_ascii_case(END) {
        return Ok(Stretch::End);
    }
    let place = number(typed)?.checked_sub(1);
    place.map(Stretch::Stage).ok_or(Misread::NotInRange { most: limits::STAGES })
}

pub fn feet(typed: &str) -> Result<Feet, Misread> {
    whole(typed, &FEET).map(Feet)
}

pub fn stone(typed: &str) -> Result<Stone, Misread> {
    whole(typed, &STONE).map(Stone)
}

pub fn tenths(typed: &str) -> Result<Tenths, Misread> {
    match u64::try_from(parse_hundredths(typed, &STONE)?) {
        Ok(hundredths) if hundredths.is_multiple_of(10) => Ok(Tenths(hundredths / 10)),
        Ok(_) => Err(Misread::FinerThanTenths(typed.into())),
        Err(_) => Err(Misread::Negative(typed.into())),
    }
}

pub fn miner_weeks(typed: &str) -> Result<MinerWeeks, Misread> {
    whole(typed, &MINER_WEEKS).map(MinerWeeks)
}

pub fn quality(typed: &str) -> Result<Quality, Misread> {
    whole::<i64>(typed.trim_start_matches(['q', 'Q']), &[])?.try_into()
}

/// Faces are 1 and 2 to users.
pub fn face(typed: &str) -> Result<usize, Misread> {
    match typed {
        "1" => Ok(0),
        "2" => Ok(1),
        _ => Err(Misread::NotAFace(typed.into())),
    }
}

fn compass_point(word: &str) -> Option<u16> {
    match &*word.replace(['-', ' '], "").to_lowercase() {
        "n" | "north" => Some(0),
        "ne" | "northeast" => Some(45),
        "e" | "east" => Some(90),
        "se" | "southeast" => Some(135),
        "s" | "south" => Some(180),
        "sw" | "southwest" => Some(225),
        "w" | "west" => Some(270),
        "nw" | "northwest" => Some(315),
        _ => None,
    }
}

/// A point such as `north-east`, the first end of an axis such as `NE-SW`, or degrees.
pub fn heading(typed: &str) -> Result<u16, Misread> {
    let axis = || {
        let (first, second) = typed.split_once(['-', '–', '/'])?;
        compass_point(first).filter(|first| compass_point(second) == Some((first + 180) % 360))
    };
    let named = compass_point(typed).or_else(axis);
    let degrees = || whole(typed, &DEGREES).ok().filter(|degrees| *degrees < 360);
    named.or_else(degrees).ok_or_else(|| Misread::NotADirection(typed.into()))
}

pub fn yes(typed: &str) -> Result<bool, Misread> {
    match &*typed.to_lowercase() {
        "yes" | "on" | "true" => Ok(true),
        "no" | "off" | "false" => Ok(false),
        _ => Err(Misread::NotYesOrNo(typed.into())),
    }
}

pub fn choice<T: clap::ValueEnum>(typed: &str) -> Result<T, Misread> {
    T::from_str(typed, true).map_err(|_| {
        let choices = T::value_variants().iter().cloned().map(crate::sim::word).collect();
        Misread::NotAChoice { typed: typed.into(), choices }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_direction_is_ignored() {
        for (typed, degrees) in
            [("north-east", 45), ("South West", 225), ("N-S", 0), ("se-nw", 135), ("200°", 200)]
        {
            assert_eq!(heading(typed), Ok(degrees), "{typed}");
        }
        for typed in ["n-junk", "ne-s", "north-north-east", "360", "-90"] {
            assert!(heading(typed).unwrap_err().to_string().contains("not a direction"), "{typed}");
        }
    }
}
