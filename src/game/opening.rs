//! Reading a campaign, and the way out when its save does not open.

use std::path::{Path, PathBuf};

use super::{Error, language};
use crate::sim::Campaign;
use crate::store;
use crate::units::{Week, nearest};

#[derive(Debug, thiserror::Error)]
pub enum Unopened {
    #[error("there is no file {}; `adit list` shows the campaigns", .0.display())]
    Missing(PathBuf),
    #[error("there is no file {}; did you mean {guess}?", path.display())]
    Misspelt { path: PathBuf, guess: String },
    #[error(
        "there is no file {}. Its newest good backup is from {backup}: `{}` brings that back",
        path.display(),
        restore_command(path)
    )]
    Deleted { path: PathBuf, backup: Week },
    #[error(
        "{error}. The file is untouched. Its newest good backup is from {backup}: `{}` copies \
         that out",
        restore_command(path)
    )]
    Damaged { path: PathBuf, error: Box<store::Error>, backup: Week },
}

fn restore_command(save: &Path) -> String {
    let save = language::join([&*save.to_string_lossy()]);
    format!("adit restore {save} NEW-NAME")
}

/// A campaign to look at, without its lock.
pub fn read(path: &Path) -> Result<Campaign, Error> {
    store::read_campaign(path).map_err(|error| with_backup(path, error))
}

/// Adds the way out to an error in opening a save: a backup, or the name that was meant.
pub fn with_backup(path: &Path, error: store::Error) -> Error {
    if error.is_missing() {
        return missing(path).into();
    }
    if matches!(error, store::Error::Damaged { .. })
        && let Some(backup) = store::newest_backup(path)
    {
        let backup = backup.campaign.realm().week;
        return Unopened::Damaged { path: path.to_owned(), error: Box::new(error), backup }.into();
    }
    error.into()
}

fn missing(path: &Path) -> Unopened {
    if let Some(backup) = store::newest_backup(path) {
        return Unopened::Deleted { path: path.to_owned(), backup: backup.campaign.realm().week };
    }
    let typed = store::campaign_name(path);
    let saves = store::campaigns().unwrap_or_default();
    let names: Vec<String> = saves.iter().map(|save| store::campaign_name(save)).collect();
    match nearest(&typed, names.iter().map(String::as_str)) {
        Some(guess) if guess != typed => {
            Unopened::Misspelt { path: path.to_owned(), guess: guess.to_owned() }
        }
        _ => Unopened::Missing(path.to_owned()),
    }
}
