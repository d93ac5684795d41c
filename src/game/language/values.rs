//! Numbers and switches as people type them.

use crate::units::{Feet, MinerWeeks, Misread, Quality, Stone, Tenths, parse_hundredths};

/// Lets the judge leave a value to the dice.
pub const ROLL: &str = "roll";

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
    whole(typed, &["%"])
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

pub fn feet(typed: &str) -> Result<Feet, Misread> {
    whole(typed, &["ft", "feet", "'"]).map(Feet)
}

pub fn stone(typed: &str) -> Result<Stone, Misread> {
    whole(typed, &["st", "stone"]).map(Stone)
}

pub fn tenths(typed: &str) -> Result<Tenths, Misread> {
    match u64::try_from(parse_hundredths(typed, &["st", "stone"])?) {
        Ok(hundredths) if hundredths.is_multiple_of(10) => Ok(Tenths(hundredths / 10)),
        Ok(_) => Err(Misread::FinerThanTenths(typed.into())),
        Err(_) => Err(Misread::Negative(typed.into())),
    }
}

pub fn miner_weeks(typed: &str) -> Result<MinerWeeks, Misread> {
    whole(typed, &[]).map(MinerWeeks)
}

pub fn quality(typed: &str) -> Result<Quality, Misread> {
    whole::<i64>(typed.trim_start_matches(['q', 'Q']), &[])?.try_into()
}

/// Faces are 1 and 2 to users.
pub fn face(typed: &str) -> Result<usize, Misread> {
    ["1", "2"].iter().position(|face| *face == typed).ok_or_else(|| Misread::NotAFace(typed.into()))
}

fn compass_point(word: &str) -> Option<u16> {
    const SHORT: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
    const LONG: [&str; 8] =
        ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
    let word = word.replace(['-', ' '], "");
    let place = SHORT.iter().chain(&LONG).position(|name| name.eq_ignore_ascii_case(&word))?;
    Some(place as u16 % 8 * 45)
}

/// A point such as `north-east`, the first end of an axis such as `NE-SW`, or degrees.
pub fn heading(typed: &str) -> Result<u16, Misread> {
    let axis = || {
        let (first, second) = typed.split_once(['-', '–', '/'])?;
        compass_point(first).filter(|first| compass_point(second) == Some((first + 180) % 360))
    };
    let named = compass_point(typed).or_else(axis);
    let degrees = || whole(typed, &["°"]).ok().filter(|degrees| *degrees < 360);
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
