//! Scenario files: the built-in ones, and users' own.

use std::path::Path;

use serde::Deserialize;

use super::{Error, format, read_text, typed_path};
use crate::rules::{Checked, Flaw, within};
use crate::sim::{Cue, Due, Goals};
use crate::units::{Key, Money, Name, Text, Week, limits, nearest};

/// The newest format of scenario file that this build reads.
const FORMAT: u32 = 1;

const BUILT_IN: [&str; 9] = [
    include_str!("../../assets/scenarios/inheritance.ron"),
    include_str!("../../assets/scenarios/prospector.ron"),
    include_str!("../../assets/scenarios/debt.ron"),
    include_str!("../../assets/scenarios/no-smelter.ron"),
    include_str!("../../assets/scenarios/deep-delve.ron"),
    include_str!("../../assets/scenarios/kings-vein.ron"),
    include_str!("../../assets/scenarios/sandbox.ron"),
    include_str!("../../assets/scenarios/blank.ron"),
    include_str!("../../assets/scenarios/march.ron"),
];

/// `assets/scenarios/inheritance.ron` explains each field.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    format: u32,
    pub id: Key,
    pub title: Name,
    pub briefing: Vec<Text>,
    pub cash: Money,
    #[serde(default)]
    pub settings: Vec<String>,
    #[serde(default)]
    pub country: (u16, u16),
    #[serde(default)]
    pub setup: Vec<String>,
    #[serde(default)]
    pub homes: Vec<String>,
    pub deadline: Option<Week>,
    pub goals: Option<Goals>,
    #[serde(default)]
    pub dues: Vec<Due>,
    #[serde(default)]
    pub hints: Vec<(Cue, Text)>,
}

impl ScenarioFile {
    pub fn built_in() -> Vec<Self> {
        let read = |text| {
            Self::from_text(text, Path::new("")).expect("a test reads the built-in scenarios")
        };
        BUILT_IN.map(read).into()
    }

    /// A built-in scenario's id, or a path ending in `.ron`.
    pub fn find(typed: &str) -> Result<Self, Error> {
        if typed.to_lowercase().ends_with(".ron") {
            let path = typed_path(typed);
            return Self::from_text(&read_text(&path, limits::FILE_BYTES)?, &path);
        }
        let all = Self::built_in();
        if let Some(found) = all.iter().find(|scenario| scenario.id.eq_ignore_ascii_case(typed)) {
            return Ok(found.clone());
        }
        let known: Vec<String> = all.iter().map(|scenario| scenario.id.to_string()).collect();
        let guess = nearest(typed, known.iter().map(String::as_str)).map(Key::literal);
        Err(Error::NoSuchScenario { typed: typed.to_owned(), guess, known })
    }

    pub fn from_text(text: &str, path: &Path) -> Result<Self, Error> {
        let scenario: Self = format::parse_format(text, path, FORMAT)?;
        format::check_format(scenario.format, path, FORMAT)?;
        scenario.validate().map_err(|flaw| Error::damaged(path, flaw))?;
        Ok(scenario)
    }

    pub fn summary(&self) -> &str {
        self.briefing.first().map_or("", |text| text)
    }

    fn validate(&self) -> Checked {
        within("cash", self.cash, Money::ZERO..=limits::MONEY)?;
        let (columns, rows) = self.country;
        within("country's columns", columns, 0..=99)?;
        within("country's rows", rows, 0..=99)?;
        within("the number of setup orders", self.setup.len(), 0..=limits::ORDERS)?;
        within("the number of home orders", self.homes.len(), 0..=limits::ORDERS / limits::OWNERS)?;
        let (deadline, goals) = match (self.deadline, self.goals) {
            (Some(deadline), Some(goals)) => (deadline, goals),
            (None, None) if self.dues.is_empty() && self.hints.is_empty() => return Ok(()),
            _ => {
                return Err(Flaw::Misfit(
                    "a scenario with a deadline, goals, dues or hints needs both a deadline and goals",
                ));
            }
        };
        within("deadline", deadline, Week(1)..=Week(limits::SPAN_WEEKS))?;
        within("goals.silver", goals.silver, goals.bronze..=limits::MONEY)?;
        within("goals.gold", goals.gold, goals.silver..=limits::MONEY)?;
        for due in &self.dues {
            within("a due's week", due.week, Week(1)..=deadline)?;
            within("a due's amount", due.amount, Money::ZERO..=limits::MONEY)?;
        }
        Ok(())
    }
}
