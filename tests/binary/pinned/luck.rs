//! Two years of cash and dice, with the steward off. **These snapshots must never change.**
//!
//! A line is a week: its closing cash in copper pieces, then every roll, open or secret, with the
//! faces that came up. Sentences are left out, so that they can be reworded.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::fs;
use std::sync::LazyLock;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::json;

use super::play::{self, Ledger, SCENARIOS, Scenario, TWO_YEARS};
use crate::home::Home;

/// Played once, for the snapshots and for the check of what they cover.
pub static RUNS: LazyLock<BTreeMap<&str, Run>> = LazyLock::new(|| {
    let play = |scenario: &Scenario| (scenario.id, Run::play(&scenario.start(), scenario.id));
    SCENARIOS.par_iter().map(play).collect()
});

pub struct Run {
    last_week: u32,
    pub ledger: Ledger,
    pub journal: Vec<Entry>,
    pub save: String,
}

#[derive(Deserialize)]
pub struct Entry {
    week: u32,
    pub rolls: Vec<Roll>,
}

#[derive(Deserialize)]
pub struct Roll {
    #[serde(rename = "for")]
    pub purpose: String,
    dice: String,
    modifier: i32,
    faces: Vec<u32>,
}

impl Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.purpose, self.dice)?;
        if self.modifier != 0 {
            write!(f, "{:+}", self.modifier)?;
        }
        write!(f, " {:?}", self.faces)
    }
}

impl Run {
    fn play(home: &Home, orders: &str) -> Self {
        let last_week = u32::try_from(home.week()).unwrap() + TWO_YEARS;
        play::follow(home, orders);

        let status = home.json("status crow --judge");
        assert_eq!(status["week"], last_week, "{orders}");
        assert_eq!(status["standing"]["steward"], json!([]), "{orders}");
        Self {
            last_week,
            ledger: Ledger::of(home),
            journal: serde_json::from_value(home.json("log crow --judge")).unwrap(),
            save: fs::read_to_string(home.save()).unwrap(),
        }
    }

    fn cash_and_rolls(&self) -> String {
        let mut text = String::new();
        for week in 0..=self.last_week {
            write!(text, "{week:>3} {:>9} cp", self.ledger.cash_after(week)).unwrap();
            let entries = self.journal.iter().filter(|entry| entry.week == week);
            for roll in entries.flat_map(|entry| &entry.rolls) {
                write!(text, "; {roll}").unwrap();
            }
            text.push('\n');
        }
        text
    }
}

#[test]
fn every_scenario_keeps_its_cash_and_rolls() {
    for (id, run) in RUNS.iter() {
        insta::assert_snapshot!(*id, run.cash_and_rolls());
    }
}

#[test]
fn a_format_1_save_keeps_its_cash_and_rolls() {
    let home = Home::new();
    fs::write(home.save(), include_str!("../../saves/format-1.ron")).unwrap();
    home.ok("do crow 'steward off'");
    assert_eq!(home.json("status crow")["standing"]["steward"], json!([]));

    insta::assert_snapshot!("format-1", Run::play(&home, "format-1").cash_and_rolls());
}

/// No journal holds the purpose `roll`.
#[test]
fn dice_thrown_with_no_campaign_keep_their_faces() {
    let home = Home::new();
    let mut text = String::new();
    for dice in ["d100", "2d10+10"] {
        let answers = home.ok(&format!("roll {dice} --seed 1 --count 12 --json"));
        write!(text, "{dice}:").unwrap();
        for answer in answers.lines() {
            let answer: serde_json::Value = serde_json::from_str(answer).unwrap();
            write!(text, " {}", answer["total"]).unwrap();
        }
        text.push('\n');
    }
    insta::assert_snapshot!("roll", text);
}
