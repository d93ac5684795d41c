//! What there is to play, and what can be said of a file.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::Copper;
use crate::store::ScenarioFile;
use crate::units::{Key, Name, Text, Week};

/// A campaign in the saves folder.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum ListedCampaign {
    /// One that opens.
    Sound {
        /// What commands call it.
        name: String,
        /// The domain's name.
        title: Name,
        /// Weeks played.
        week: Week,
        /// Cash in the purse.
        cash_cp: Copper,
        /// How many mines it has, open or not.
        mines: usize,
        /// It has several owners, so its cash and mines are private, and are given as 0.
        private: bool,
    },
    /// One that does not.
    Broken {
        /// What commands call it.
        name: String,
        /// Why, in words.
        error: String,
    },
}

/// A built-in scenario.
#[derive(Serialize, JsonSchema)]
pub struct ListedScenario {
    /// What `--scenario` takes.
    id: Key,
    /// The domain's name.
    title: Name,
    /// A summary, then the paragraphs that set the scene.
    briefing: Vec<Text>,
    /// The week in which it ends; null if it is open-ended.
    deadline: Option<Week>,
    /// Those that it changes, as `KEY=VALUE`.
    settings: Vec<String>,
}

/// An order that `do` takes.
#[derive(Serialize, JsonSchema)]
pub struct ListedOrder {
    /// Its words, with the optional ones in brackets.
    pub usage: String,
    /// What it does.
    pub about: String,
    /// It needs `--judge`.
    pub judge: bool,
}

/// A sound file.
#[derive(Serialize, JsonSchema)]
pub struct Checked {
    /// Always true: a bad file is an error.
    pub ok: bool,
    /// What the file holds.
    pub kind: FileKind,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    Save,
    Rules,
    Scenario,
}

/// A backup, copied out.
#[derive(Serialize, JsonSchema)]
pub struct Restored {
    /// Weeks played in it.
    pub week: Week,
}

impl ListedScenario {
    pub fn of(scenario: &ScenarioFile) -> Self {
        Self {
            id: scenario.id,
            title: scenario.title.clone(),
            briefing: scenario.briefing.clone(),
            deadline: scenario.deadline,
            settings: scenario.settings.clone(),
        }
    }
}
