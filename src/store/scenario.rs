//! Scenario files: the built-in ones, and users' own.

use std::path::Path;

use serde::Deserialize;

use super::{Error, format, read_text};
use crate::rules::{Checked, Flaw, within};
use crate::sim::{Cue, Due, Goals};
use crate::units::{Key, Money, Name, Text, Week, limits, nearest};

const BUILT_IN: [&str; 8] = [
    include_str!("../../assets/scenarios/inheritance.ron"),
    include_str!("../../assets/scenarios/prospector.ron"),
    include_str!("../../assets/scenarios/debt.ron"),
    include_str!("../../assets/scenarios/no-smelter.ron"),
    include_str!("../../assets/scenarios/deep-delve.ron"),
    include_str!("../../assets/scenarios/kings-vein.ron"),
    include_str!("../../assets/scenarios/sandbox.ron"),
    include_str!("../../assets/scenarios/blank.ron"),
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
            return Self::from_text(
                &read_text(typed.as_ref(), limits::FILE_BYTES)?,
                typed.as_ref(),
            );
        }
        let all = Self::built_in();
        all.iter().find(|scenario| scenario.id.eq_ignore_ascii_case(typed)).cloned().ok_or_else(
            || {
                let ids: Vec<&str> = all.iter().map(|scenario| &*scenario.id).collect();
                let guess =
                    nearest(typed, ids.iter().copied()).map(|id| format!("did you mean {id}? "));
                Error::Name(format!(
                    "there is no scenario '{typed}'; {}there are {}",
                    guess.unwrap_or_default(),
                    ids.join(", ")
                ))
            },
        )
    }

    pub fn from_text(text: &str, path: &Path) -> Result<Self, Error> {
        let scenario: Self = format::parse(text, path)?;
        format::check_format(scenario.format, path)?;
        scenario.validate().map_err(|why| Error::bad(path, why))?;
        Ok(scenario)
    }

    pub fn summary(&self) -> &str {
        self.briefing.first().map_or("", |text| text)
    }

    fn validate(&self) -> Checked {
        within("cash", self.cash, Money::ZERO..=limits::MONEY)?;
        within("country's columns", self.country.0, 0..=99).and(within(
            "country's rows",
            self.country.1,
            0..=99,
        ))?;
        within("the number of setup orders", self.setup.len(), 0..=limits::ORDERS)?;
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
        self.dues.iter().try_for_each(|due| {
            within("a due's week", due.week, Week(1)..=deadline)?;
            within("a due's amount", due.amount, Money::ZERO..=limits::MONEY)
        })
    }
}
