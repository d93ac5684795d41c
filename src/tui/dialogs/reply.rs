//! What a dialog makes of a key.

use crate::game::{self, language};
use crate::rules::BadSpan;
use crate::sim::Refusal;
use crate::store;
use crate::tui::action::Action;
use crate::tui::offer::Deed;
use crate::units::Misread;

pub enum Reply {
    Stay,
    Close,
    Refuse(Objection),
    Do(Deed),
    /// The dialog stays open, beneath whatever the deed opens.
    DoAndStay(Deed),
    /// Of a real die, or none to have it rolled.
    Face(Option<u16>),
}

/// Why what has been typed cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Objection {
    #[error(transparent)]
    Mistake(#[from] language::Mistake),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Value(#[from] Misread),
    #[error(transparent)]
    Span(#[from] BadSpan),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Game(#[from] game::Error),
    #[error("fill in the {field}")]
    Unfilled { field: String },
    #[error("a d{sides} has no face '{typed}'; its faces are 1 to {sides}")]
    NoSuchFace { sides: u16, typed: String },
    #[error("a seed is a whole number")]
    BadSeed,
    #[error("'{0}' is not a kind of file that Adit writes")]
    UnknownKind(String),
    #[error("a ledger is one owner's; open their domain first")]
    NoLedger,

    #[error("there is no mine to map")]
    NothingToMap,
    #[error("no campaign is open")]
    NoCampaign,
}

impl Reply {
    /// A dialog that opened unasked must not swallow the keys that work everywhere else.
    pub fn passing_on(action: Action) -> Self {
        match action {
            Action::Week
            | Action::NextEvent
            | Action::Undo
            | Action::Command
            | Action::NextScreen
            | Action::Help => Self::Do(Deed::Press(action)),
            _ => Self::Stay,
        }
    }
}
