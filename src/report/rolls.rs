//! Dice in words: the faces, the modifier and the row.

use std::fmt::Debug;

use super::words::spelt;
use crate::dice::{Purpose, Roll, Table};
use crate::rules::{Find, Grade, Rules};

/// `reaction 2d6: 3+4 = 7`.
pub fn roll(roll: &Roll) -> String {
    let faces: Vec<String> = roll.faces.iter().map(u16::to_string).collect();
    let (faces, total) = (faces.join("+"), roll.total().to_string());
    let modifier = if roll.modifier == 0 { String::new() } else { format!(" {:+}", roll.modifier) };
    let sum = if faces == total { total } else { format!("{faces} = {total}") };
    format!(
        "{} {}{modifier}: {sum}{}",
        roll.purpose.word(),
        roll.dice,
        if roll.typed { " (typed)" } else { "" }
    )
}

pub fn all(rolls: &[Roll]) -> String {
    rolls.iter().map(roll).collect::<Vec<_>>().join("; ")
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
    fn row<T: Copy + Debug>(table: &Table<T>, roll: &Roll, words: impl Fn(T) -> String) -> String {
        let (range, result) = table.entry(roll.total());
        format!("row {range}, {}", words(*result))
    }
    let (veins, tunnels) = (&rules.veins, &rules.tunnels);
    let meaning = match thrown.purpose {
        Purpose::Path => row(&rules.digging.path, thrown, super::words::turn),
        Purpose::MineType => row(&veins.mine_type, thrown, find),
        Purpose::Quality => row(&veins.quality, thrown, grade),
        Purpose::HighQuality => row(&veins.high_quality, thrown, |it| it.to_string()),
        Purpose::Direction => row(&veins.direction, thrown, |it| format!("{it}°")),
        Purpose::GemClass => row(&rules.gems.class, thrown, spelt),
        Purpose::Reaction => row(&rules.encounters.reaction, thrown, spelt),
        Purpose::Tunnel => row(&tunnels.details, thrown, spelt),
        Purpose::Destination => row(&tunnels.destination, thrown, spelt),
        Purpose::Survey | Purpose::Identify => {
            format!("needs the surveyor's target, usually {}+", rules.survey.target)
        }
        Purpose::Encounter => "needs the hex's encounter target".into(),
        Purpose::Breakthrough => "breaks through on a 1".into(),
        Purpose::CaveIn => format!("caves in on {}+", tunnels.cave_in_on),
        Purpose::Water => format!("safe on {}+", tunnels.safe_water_on),
        Purpose::Secure => format!("secured on {}+", rules.market.secure_on),
        Purpose::Gamble => "wins on the stated odds or less".into(),
        _ => return roll(thrown),
    };
    format!("{}; {meaning}", roll(thrown))
}
