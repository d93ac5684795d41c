//! Scenario files: the built-in ones, and users' own.

use std::path::Path;

use serde::Deserialize;

use super::{Error, format, read_text, typed_path};
use crate::rules::{Checked, Flaw, Plot, fits, within};
use crate::sim::{Contest, Cue, Due, Goals, Setting};
use crate::units::{Key, Money, Name, Text, Week, limits, nearest};

/// The newest format of scenario file that this build reads.
const FORMAT: u32 = 1;

/// In the order of the menu.
const BUILT_IN: [&str; 13] = [
    include_str!("../../assets/scenarios/first-claim.ron"),
    include_str!("../../assets/scenarios/rush.ron"),
    include_str!("../../assets/scenarios/long-road.ron"),
    include_str!("../../assets/scenarios/underways.ron"),
    include_str!("../../assets/scenarios/march.ron"),
    include_str!("../../assets/scenarios/inheritance.ron"),
    include_str!("../../assets/scenarios/prospector.ron"),
    include_str!("../../assets/scenarios/debt.ron"),
    include_str!("../../assets/scenarios/no-smelter.ron"),
    include_str!("../../assets/scenarios/deep-delve.ron"),
    include_str!("../../assets/scenarios/kings-vein.ron"),
    include_str!("../../assets/scenarios/sandbox.ron"),
    include_str!("../../assets/scenarios/blank.ron"),
];

const MOST_OPTIONS: usize = 10;
const MOST_VALUES: usize = 100;

/// Where a scenario is listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    LivingCountry,
    LoneMine,
    OpenPlay,
}

/// Something that is chosen when a scenario is begun. Its first value is the usual one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioOption {
    pub name: Key,
    pub values: Vec<OptionValue>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OptionValue {
    pub name: Name,
    pub text: Text,
    #[serde(default)]
    country: (u16, u16),
    /// Given after the scenario's own.
    #[serde(default)]
    setup: Vec<String>,
    /// Each blank in the orders, and what fills it.
    #[serde(default)]
    blanks: Vec<(String, String)>,
}

/// `inheritance.ron`, `rush.ron`, `long-road.ron` and `march.ron` in `assets/scenarios` explain each field.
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
    pub valuation: u32,
    #[serde(default)]
    pub dues: Vec<Due>,
    #[serde(default)]
    pub hints: Vec<(Cue, Text)>,
    #[serde(default)]
    pub contest: Option<Contest>,
    #[serde(default)]
    pub plot: Option<Plot>,
    #[serde(default)]
    pub options: Vec<ScenarioOption>,
    /// Lists of words that are shuffled for each game. `{hex1}` is the first of the list `hex`.
    #[serde(default)]
    pub dealt: Vec<(Key, Vec<String>)>,
    /// The dashboard begins it with no form of settings.
    #[serde(default)]
    pub ready: bool,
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

    pub fn group(&self) -> Group {
        let is_living = self
            .settings
            .iter()
            .any(|pair| Setting::pair(pair).is_ok_and(|(it, _)| it == Setting::Leases));
        match self.goals {
            _ if is_living => Group::LivingCountry,
            Some(_) => Group::LoneMine,
            None => Group::OpenPlay,
        }
    }

    /// With each option settled, by one of these `OPTION=VALUE` pairs or else as usual.
    pub fn with_options(mut self, pairs: &[String]) -> Result<Self, Error> {
        let options = std::mem::take(&mut self.options);
        let mut chosen: Vec<&OptionValue> = options.iter().map(|it| &it.values[0]).collect();
        for pair in pairs {
            let (place, value) = find_value(&options, pair).ok_or_else(|| Error::NoSuchOption {
                typed: pair.clone(),
                scenario: self.id,
                known: options.iter().flat_map(ScenarioOption::pairs).collect(),
            })?;
            chosen[place] = value;
        }
        for value in &chosen {
            if value.country != (0, 0) {
                self.country = value.country;
            }
            self.setup.extend(value.setup.iter().cloned());
        }
        for (blank, filling) in chosen.iter().flat_map(|value| &value.blanks) {
            self.fill(blank, filling);
        }
        Ok(self)
    }

    /// Puts words in place of `{blank}`, in every order.
    pub fn fill(&mut self, blank: &str, filling: &str) {
        let blank = format!("{{{blank}}}");
        for order in self.setup.iter_mut().chain(&mut self.homes) {
            // A filling that holds blanks of its own could otherwise grow without end.
            if order.len() <= limits::TEXT_LETTERS {
                *order = order.replace(&blank, filling);
            }
        }
    }

    fn validate_choices(&self) -> Checked {
        within("the number of options", self.options.len(), 0..=MOST_OPTIONS)?;
        for option in &self.options {
            within("the number of an option's values", option.values.len(), 1..=MOST_VALUES)?;
            for value in &option.values {
                validate_country(value.country)?;
                within("the number of a value's orders", value.setup.len(), 0..=MOST_VALUES)?;
                validate_words(value.blanks.iter().map(|(_, filling)| filling))?;
            }
        }
        within("the number of dealt lists", self.dealt.len(), 0..=MOST_OPTIONS)?;
        self.dealt.iter().try_for_each(|(_, words)| validate_words(words.iter()))
    }

    fn validate(&self) -> Checked {
        within("cash", self.cash, Money::ZERO..=limits::MONEY)?;
        validate_country(self.country)?;
        self.validate_choices()?;
        if let Some(contest) = &self.contest {
            within("contest.from", contest.from, Week(1)..=Week(limits::SPAN_WEEKS))?;
            within(
                "contest.until",
                contest.until,
                contest.from + Week(1)..=Week(limits::SPAN_WEEKS),
            )?;
            within("contest.prize", contest.prize, Money::ZERO..=limits::MONEY)?;
            fits(contest.tallies.is_empty(), "a contest starts with no tallies")?;
            fits(self.group() == Group::LivingCountry, "a contest needs leases=auction")?;
        }
        within("valuation", self.valuation, 0..=limits::VALUED_WEEKS)?;
        fits(self.valuation == 0 || self.deadline.is_some(), "a valuation needs a deadline")?;
        if let Some(plot) = &self.plot {
            fits(self.deadline.is_some(), "a plot needs a deadline")?;
            plot.validate().map_err(|flaw| flaw.inside("plot"))?;
        }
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

impl ScenarioOption {
    fn pairs(&self) -> impl Iterator<Item = String> {
        self.values.iter().map(|value| format!("{}={}", self.name, value.name))
    }
}

/// With its option's place in the list.
fn find_value<'a>(options: &'a [ScenarioOption], pair: &str) -> Option<(usize, &'a OptionValue)> {
    let (name, value) = pair.split_once('=')?;
    let place = options.iter().position(|it| it.name.eq_ignore_ascii_case(name.trim()))?;
    Some((place, options[place].values.iter().find(|it| it.name.is(value.trim()))?))
}

fn validate_country((columns, rows): (u16, u16)) -> Checked {
    within("country's columns", columns, 0..=99)?;
    within("country's rows", rows, 0..=99)
}

fn validate_words<'a>(mut words: impl ExactSizeIterator<Item = &'a String>) -> Checked {
    within("the number of words in a list", words.len(), 0..=MOST_VALUES)?;
    words.try_for_each(|word| within("the length of a word", word.len(), 0..=limits::NAME_LETTERS))
}
