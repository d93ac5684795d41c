//! What a screen or a dialog offers to do. The footer, the Enter menu and the keys all read offers.

use std::fmt::Display;
use std::path::PathBuf;

use super::action::Action;
use super::dialogs::{Form, Menu};
use super::play::Scene;
use super::screens::Tab;
use crate::game::Stop;
use crate::report::Doc;
use crate::sim::{Act, Campaign, Place};
use crate::units::Name;

#[derive(Clone)]
pub enum Deed {
    /// As if its key were pressed.
    Press(Action),
    Go(Tab),
    Show(Place),
    /// An order, in words, given at once.
    Give(Vec<String>),
    /// The same from a row of a menu of switches, which then opens again at that row.
    Switch(Vec<String>, fn(&Scene) -> Menu, usize),
    /// An order that has been read, and how to name it in the history.
    Act(Act, String),
    /// The form for an order, by its verbs, with some fields filled in.
    Draft(String, Vec<(&'static str, String)>),
    /// The same, for an order to try in the forecast.
    DraftPlan(String),
    // These three are built only when chosen, since offers are made for every frame.
    Read(fn(&Scene) -> Doc),
    Choose(fn(&Scene) -> Menu),
    Ask(fn(&Scene) -> Form),
    Pass {
        weeks: u32,
        stop: Stop,
        preview: bool,
    },
    Filter(String),
    ShowSecrets,
    Rewind(usize),
    ReturnTo(Name),
    Checkpoint(Name),
    Plan(Option<(Act, String)>),
    ForecastWeeks(u32),
    File(FileDeed),
    Nothing,
}

#[derive(Clone)]
pub enum FileDeed {
    ChooseScenario,
    SetUp(usize),
    ChooseSave,
    AskPath,
    Open(PathBuf),
    Start {
        path: PathBuf,
        campaign: Box<Campaign>,
        overwrite: bool,
    },
    Example,
    OpenBackup(PathBuf),
    SaveCopy(PathBuf),
    Export(PathBuf, Export),
    Reload,
    Overrule,
    /// To the title screen, or out of the program. Without `anyway`, a failed save stops it.
    Leave {
        quit: bool,
        anyway: bool,
    },
}

#[derive(Clone, Copy)]
pub enum Export {
    Handout { format: crate::report::Format, since: crate::units::Week, secrets: bool },
    Ledger,
    Map(crate::sim::MineId),
}

#[derive(Clone)]
pub struct Offer {
    pub label: String,
    /// Shown beneath the label in a menu.
    pub note: String,
    /// Its key, and a word for it in the footer.
    pub shortcut: Option<(Action, &'static str)>,
    pub deed: Deed,
}

impl Offer {
    pub fn new(label: impl Display, deed: Deed) -> Self {
        Self { label: label.to_string(), note: String::new(), shortcut: None, deed }
    }

    pub fn file(label: impl Display, deed: FileDeed) -> Self {
        Self::new(label, Deed::File(deed))
    }

    pub fn give(label: impl Display, words: &[&dyn Display]) -> Self {
        Self::new(label, Deed::Give(words.iter().map(ToString::to_string).collect()))
    }

    pub fn draft(label: impl Display, verbs: &str, given: &[(&'static str, &dyn Display)]) -> Self {
        Self::new(
            label,
            Deed::Draft(
                verbs.into(),
                given.iter().map(|(field, value)| (*field, value.to_string())).collect(),
            ),
        )
    }

    /// An empty word keeps it out of the footer.
    pub fn key(self, action: Action, word: &'static str) -> Self {
        Self { shortcut: Some((action, word)), ..self }
    }

    pub fn note(self, note: impl Display) -> Self {
        Self { note: note.to_string(), ..self }
    }
}
