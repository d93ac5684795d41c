//! Why a deed was not done.

use std::io;
use std::path::PathBuf;

use crate::game::{self, language};
use crate::rules::BadSpan;
use crate::sim::Refusal;
use crate::store;
use crate::tui::dialogs::Objection;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Objection(#[from] Objection),
    #[error(transparent)]
    Mistake(#[from] language::Mistake),
    #[error(transparent)]
    Span(#[from] BadSpan),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Game(#[from] game::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{}: {source}", path.display())]
    Export { path: PathBuf, source: io::Error },
    #[error(transparent)]
    Picture(#[from] crate::report::map::Undrawn),
    #[error("a campaign named {name} already exists")]
    NameTaken { name: String },
    #[error("the backup has gone")]
    BackupGone,
    #[error("that key does nothing here")]
    IdleKey,
    #[error("there is no shell here to suspend to")]
    NoShell,
    #[error("no campaign is open")]
    NoCampaign,
    #[error("a fault in Adit stopped the run, so no time has passed")]
    RunDied,
    #[error("a fault in Adit stopped the forecast; the campaign is unharmed")]
    ForecastDied,
}
