//! A campaign being played: starting one, giving it orders, passing time, undo and autosave.

mod advance;
mod attempt;
mod balance;
mod create;
pub mod language;
mod saver;
mod session;

pub use advance::{Stop, Stopped, advance};
pub use attempt::{Attempt, Work};
pub use balance::{Record, play_out};
pub use create::{NewCampaign, example, random_seed};
pub use session::Session;

use std::path::Path;

use crate::dice::BadFace;
use crate::sim::{Campaign, Refusal};
use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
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
    /// The place is the words that lead the message, such as `line 3: `.
    #[error("{place}{why}")]
    InOrder { place: String, why: Box<Self> },
    #[error("cannot write: {0}")]
    Output(std::io::Error),
    /// Words that could not be understood, or a request that cannot be met.
    #[error("{0}")]
    Said(String),
}

impl From<String> for Error {
    fn from(why: String) -> Self {
        Self::Said(why)
    }
}

/// A campaign to look at, without its lock.
pub fn read(path: &Path) -> Result<Campaign, Error> {
    store::read_campaign(path).map_err(|error| with_backup(path, error))
}

/// Adds the way out to an error in opening a save: a backup, or the name that was meant.
pub fn with_backup(path: &Path, error: store::Error) -> Error {
    let name = store::campaign_name(path);
    if error.is_missing() {
        let names: Vec<String> = store::campaigns()
            .unwrap_or_default()
            .iter()
            .map(|it| store::campaign_name(it))
            .collect();
        let guess = crate::units::nearest(&name, names.iter().map(String::as_str))
            .filter(|guess| *guess != name);
        let advice = guess.map_or("`adit list` shows the campaigns".into(), |guess| {
            format!("did you mean {guess}?")
        });
        return format!("there is no file {}; {advice}", path.display()).into();
    }
    match matches!(error, store::Error::Bad { .. }).then(|| store::newest_backup(path)).flatten() {
        Some(backup) => format!(
            "{error}. The file is untouched. Its newest good backup is from {}: `adit restore {} NEW-NAME` copies that out",
            backup.view().week, language::join([&*path.to_string_lossy()]),
        ).into(),
        None => error.into(),
    }
}
