//! Dice in words: the faces, the modifier and the row.

use std::fmt::Display;

use super::words;
use crate::dice::{Purpose, Roll, Table};
use crate::rules::{Find, Grade, Rules};

/// The printed High Quality table has no row for this roll.
pub const UNPRINTED_HIGH_QUALITY: i64 = 6;

/// `reaction 2d6: 3+4 = 7`.
pub fn roll(roll: &Roll) -> String {
    let faces = roll.faces_in_a_sum();
    let total = roll.total().to_string();
    let sum = if faces == total { total } else { format!("{faces} = {total}") };
    let modifier = if roll.modifier == 0 { String::new() } else { format!(" {:+}", roll.modifier) };
    let typed = if roll.typed { " (typed)" } else { "" };
    format!("{} {}{modifier}: {sum}{typed}", roll.purpose.word(), roll.dice)
}

pub fn all(rolls: &[Roll]) -> String {
    words::joined(rolls.iter().map(roll), "; ")
}

/// The rulings that these rolls were read by, where the printed text would not give their result.
pub fn rulings(rules: &Rules, rolls: &[Roll]) -> Vec<&'static str> {
    let is_doubles = |roll: &Roll| {
        let total = u32::try_from(roll.total());
        roll.purpose == Purpose::Life && total.is_ok_and(|total| rules.veins.life.is_doubles(total))
    };
    let is_unprinted = |roll: &Roll| {
        roll.purpose == Purpose::HighQuality && roll.total() == UNPRINTED_HIGH_QUALITY
    };
    let mut rulings = Vec::new();
    if rolls.iter().any(is_unprinted) {
        rulings.push("Adit's ruling: the printed High Quality table has no row for a 6.");
    }
    if rolls.iter().any(is_doubles) {
        rulings.push("Adit's ruling: after doubles, the new roll counts in the next unit of life.");
    }
    rulings
}

pub fn find(find: Find) -> String {
    match find {
        Find::Metal(metal) | Find::Fantastic(metal, _) => metal.to_string(),
        Find::Pure(metal) => format!("{metal} Q10"),
        Find::Gems => "gemstone".into(),
        Find::Table(name) => format!("{name} table"),
    }
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Is(quality) => quality.to_string(),
        Grade::High => "high quality table".into(),
    }
}

/// A roll with the row of its table, or with what it needed.
pub fn explained(rules: &Rules, thrown: &Roll) -> String {
    match meaning(rules, thrown) {
        Some(meaning) => format!("{}; {meaning}", roll(thrown)),
        None => roll(thrown),
    }
}

/// None, where the total or the event's own sentence says it all.
fn meaning(rules: &Rules, thrown: &Roll) -> Option<String> {
    let Rules { veins, tunnels, .. } = rules;
    Some(match thrown.purpose {
        Purpose::Path => row(&rules.digging.path, thrown, words::turn),
        Purpose::MineType => row(&veins.mine_type, thrown, find),
        Purpose::Quality => row(&veins.quality, thrown, grade),
        Purpose::HighQuality => row(&veins.high_quality, thrown, |quality| quality),
        Purpose::Direction => row(&veins.direction, thrown, |heading| format!("{heading}°")),
        Purpose::GemClass => row(&rules.gems.class, thrown, |class| class),
        Purpose::Reaction => row(&rules.encounters.reaction, thrown, words::mood),
        Purpose::Tunnel => row(&tunnels.details, thrown, words::condition),
        Purpose::Destination => row(&tunnels.destination, thrown, |destination| destination),
        Purpose::Survey | Purpose::Identify => {
            format!("needs the surveyor's target, usually {}+", rules.survey.target)
        }
        Purpose::Encounter => "needs the hex's encounter target".into(),
        Purpose::Breakthrough => "breaks through on a 1".into(),
        Purpose::CaveIn => format!("caves in on {}+", tunnels.cave_in_on),
        Purpose::Water => format!("safe on {}+", tunnels.safe_water_on),
        Purpose::Secure => format!("secured on {}+", rules.market.secure_on),
        Purpose::Gamble => "wins on the stated odds or less".into(),
        Purpose::Race => "picks among the owners, in the order that they joined".into(),
        Purpose::News => format!("there is news on {} or less", rules.towns.news_in_six),
        Purpose::Buried => format!("a town on {} or less", rules.towns.buried_in_six),
        Purpose::Plain
        | Purpose::Notice
        | Purpose::Skill
        | Purpose::Class
        | Purpose::Adit
        | Purpose::Waking
        | Purpose::Story
        | Purpose::Terrain
        | Purpose::Omen
        | Purpose::Veins
        | Purpose::Approach
        | Purpose::SubTable
        | Purpose::Life
        | Purpose::Curve
        | Purpose::GemCount
        | Purpose::GemValue
        | Purpose::Offers
        | Purpose::Loads
        | Purpose::Creature
        | Purpose::Number
        | Purpose::Stages
        | Purpose::Element
        | Purpose::Treasure
        | Purpose::Descent
        | Purpose::Fall
        | Purpose::FallPlace
        | Purpose::Rubble
        | Purpose::PriceShift
        | Purpose::Price
        | Purpose::Buyer
        | Purpose::Terms => return None,
    })
}

fn row<T: Copy, W: Display>(table: &Table<T>, roll: &Roll, words: impl Fn(T) -> W) -> String {
    let (range, result) = table.entry(roll.total());
    format!("row {range}, {}", words(*result))
}
