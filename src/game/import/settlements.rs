//! The class of a town's market, from what a map says of its size.

use crate::units::{fold_loosely, limits};

/// Settlements as Gnomeyland names them, and the class of market that each is taken to have.
pub const SETTLEMENTS: [(&str, u32); 6] =
    [("city", 2), ("large-town", 3), ("town", 4), ("village", 5), ("hamlet", 6), ("thorp", 6)];

/// A spreadsheet's column of towns may hold these too. The first have the least of markets.
const OUTPOSTS: [&str; 10] = [
    "keep",
    "fort",
    "castle",
    "stronghold",
    "outpost",
    "camp",
    "inn",
    "farm",
    "abbey",
    "monastery",
];
const DESERTED: [&str; 9] =
    ["ruin", "ruins", "dungeon", "lair", "tomb", "cave", "caves", "tower", "shrine"];

/// The fewest people in a town of each class from the first. The last class has any number.
const LEAST_PEOPLE: [f64; 5] = [25_000.0, 8_000.0, 3_000.0, 1_000.0, 250.0];

pub fn letters_of(words: &str) -> String {
    fold_loosely(words).replace(|letter: char| !letter.is_alphabetic(), "")
}

pub fn class_by_size(typed: &str) -> Option<u32> {
    let settlement = SETTLEMENTS.iter().find(|(size, _)| letters_of(size) == letters_of(typed));
    let outpost = OUTPOSTS.contains(&&*letters_of(typed)).then_some(*limits::CLASSES.end());
    settlement.map(|(_, class)| *class).or(outpost)
}

pub fn is_deserted(typed: &str) -> bool {
    DESERTED.contains(&&*letters_of(typed))
}

/// By the first number in it, as in `c. 1,200`, `2.5k` or `300-400`.
pub fn class_by_population(typed: &str) -> Option<u32> {
    let typed = fold_loosely(typed);
    let from_number = &typed[typed.find(|letter: char| letter.is_ascii_digit())?..];
    let unit =
        from_number.trim_start_matches(|it: char| it.is_ascii_digit() || ",.' ".contains(it));
    let number = from_number.strip_suffix(unit)?.trim_end_matches([',', '.', '\'', ' ']);
    let is_in_thousands = unit.split(|letter: char| !letter.is_alphabetic()).next() == Some("k");
    let people: f64 = if is_in_thousands {
        number.replace(',', ".").parse::<f64>().ok()? * 1_000.0
    } else {
        // People come whole, so a stop parts thousands unless a spreadsheet has added decimals.
        let whole = number.strip_suffix(".00").or(number.strip_suffix(".0")).unwrap_or(number);
        whole.replace([',', '.', '\'', ' '], "").parse().ok()?
    };
    Some(1 + LEAST_PEOPLE.iter().filter(|least| people < **least).count() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_population_is_read_as_people_write_it() {
        for (typed, class) in [
            ("25000", 1),
            ("24,999", 2),
            ("8 000", 2),
            ("3.000", 3),
            ("2.5k", 4),
            ("12K souls", 2),
            ("c. 1,200", 4),
            ("300-4000", 5),
            ("400.00", 5),
            ("40 kobolds", 6),
        ] {
            assert_eq!(class_by_population(typed), Some(class), "{typed}");
        }
        assert_eq!(class_by_population("unknown"), None);
    }
}
