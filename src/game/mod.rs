//! A campaign being played: starting one, giving it orders, passing time, undo and autosave.

mod advance;
mod amending;
mod attempt;
mod balance;
mod choosing;
mod create;
mod dilemmas;
pub mod import;
pub mod language;
mod opening;
mod par;
mod replay;
mod saver;
mod session;

pub use advance::{Stop, Stopped, advance};
pub use amending::{Amend, BadAmendment};
pub use attempt::{Attempt, Work};
pub use balance::{Record, Seeds, Study, TradeOff, income_by_year, play_out, study};
pub use create::{NewCampaign, example, random_seed};
pub use dilemmas::{Dilemma, Merit, dilemmas};
pub use opening::{Unopened, read, with_backup};
pub use par::par;
pub use session::Session;

use crate::dice::BadFace;
use crate::sim::Refusal;
use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Unopened(#[from] Unopened),
    #[error(transparent)]
    History(#[from] store::HistoryRefusal),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    BadFace(#[from] BadFace),
    #[error(transparent)]
    Mistake(#[from] language::Mistake),
    #[error(transparent)]
    Span(#[from] crate::rules::BadSpan),
    #[error(transparent)]
    Setting(#[from] crate::sim::BadSetting),
    /// The place is the words that lead the message, such as `line 3: `. The number counts from 1.
    #[error("{place}{why}")]
    InOrder { place: String, number: usize, order: String, why: Box<Self> },
    #[error("nothing was imported: {0}")]
    Import(#[from] import::BadMap),
    #[error("nothing was amended: {0}")]
    Amendment(#[from] BadAmendment),
    #[error("settings: {0}")]
    InSettings(crate::sim::BadSetting),
    #[error(
        "if a gamble before it went {}, {why}. Give the gamble first, and see how it goes",
        if *well { "well" } else { "badly" }
    )]
    IfGambleGoes { well: bool, why: Box<Self> },
    #[error("{0} has no goals")]
    NoGoals(crate::units::Key),
    #[error("the scenario's map has too few free hexes to give each of its {owners} owners a home")]
    NoHomes { owners: usize },
}
