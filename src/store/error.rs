//! What can go wrong with a file, or with the name of one.

use std::io;
use std::path::{Path, PathBuf};

use super::paths::{FORBIDDEN, LONGEST_BYTES};
use crate::rules::Flaw;
use crate::units::{Key, Misread, grouped};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{}: {damage}", path.display())]
    Damaged { path: PathBuf, damage: Box<Damage> },
    #[error("{}: it is in format {found}, from a newer Adit; this one reads format {known}", path.display())]
    Newer { path: PathBuf, found: u64, known: u32 },
    #[error("{} is in use by another Adit", .0.display())]
    InUse(PathBuf),
    #[error("{} already exists", .0.display())]
    Exists(PathBuf),
    #[error("{} is read-only; make it writable, or play a copy", .0.display())]
    ReadOnly(PathBuf),
    #[error("{} was changed by something else while it was open", .0.display())]
    ChangedOutside(PathBuf),
    #[error(transparent)]
    BadName(#[from] BadName),
    #[error("there is no data folder; set ADIT_HOME to one")]
    NoDataFolder,
    #[error("there is no scenario '{typed}'; {}there are {}", suggest(*guess), known.join(", "))]
    NoSuchScenario { typed: String, guess: Option<Key>, known: Vec<String> },
    #[error("{scenario} has no option '{typed}'; it has {}", if known.is_empty() { "none".into() } else { known.join(", ") })]
    NoSuchOption { typed: String, scenario: Key, known: Vec<String> },
    #[error("{} holds {reader}; write this copy to a folder of its own", folder.display())]
    AnothersNotes { folder: PathBuf, reader: String },
    #[error("autosave has stopped")]
    AutosaveStopped,
}

/// Why the contents of a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("it is empty")]
    Empty,
    #[error("it holds zero bytes; unless it is damaged, save it as UTF-8")]
    ZeroBytes,
    #[error("it is not readable as text; save it as UTF-8")]
    NotText,
    #[error("the limit for this kind of file is {} MiB", grouped(most_bytes >> 20))]
    TooLarge { most_bytes: u64 },
    #[error("line {line}: {mistake}{}", where_else(mistake))]
    Syntax { line: usize, mistake: ron::Error },
    #[error("line {line}: {mistake}{} (it may be cut short)", where_else(mistake))]
    CutShort { line: usize, mistake: ron::Error },
    #[error("there is no format 0")]
    FormatZero,
    #[error(transparent)]
    Flaw(#[from] Flaw),
}

#[derive(Debug, thiserror::Error)]
pub enum BadName {
    #[error(transparent)]
    Misread(#[from] Misread),
    #[error("a campaign's name cannot hold any of {FORBIDDEN} (a path must end in .ron)")]
    ForbiddenLetter,
    #[error("a campaign's name cannot start or end with a full stop")]
    FullStop,
    #[error("a campaign's name cannot be {device}, which Windows keeps for a device")]
    Device { device: String },
    #[error("a campaign's name cannot take more than {LONGEST_BYTES} bytes")]
    TooManyBytes,
    #[error(
        "a campaign cannot have that name while {} holds Adit's settings; move that file into \
         a folder named config, beside it",
        .0.display()
    )]
    Settings(PathBuf),
}

fn suggest(guess: Option<Key>) -> String {
    guess.map(|guess| format!("did you mean {guess}? ")).unwrap_or_default()
}

/// A missing comma is noticed only at the next word.
fn where_else(mistake: &ron::Error) -> &'static str {
    match mistake {
        ron::Error::ExpectedComma => " here, or at the end of the line before",
        _ => "",
    }
}

impl Error {
    pub(super) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.to_owned(), source }
    }

    pub(super) fn damaged(path: &Path, damage: impl Into<Damage>) -> Self {
        Self::Damaged { path: path.to_owned(), damage: Box::new(damage.into()) }
    }

    /// The message without its path.
    pub fn cause(&self) -> String {
        match self {
            Self::Io { source, .. } => source.to_string(),
            Self::Damaged { damage, .. } => damage.to_string(),
            Self::Newer { found, .. } => format!("it is in format {found}, from a newer Adit"),
            other => other.to_string(),
        }
    }

    pub fn is_missing(&self) -> bool {
        self.io_kind() == Some(io::ErrorKind::NotFound)
    }

    pub(super) fn io_kind(&self) -> Option<io::ErrorKind> {
        match self {
            Self::Io { source, .. } => Some(source.kind()),
            _ => None,
        }
    }
}
