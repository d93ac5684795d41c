//! The user's own settings for the dashboard, from the config folder and the environment.

use std::path::PathBuf;

use serde::de::DeserializeOwned;

use super::key::Mouse;
use super::keymap::{BadKeys, Keymap, Rebindings};
use crate::store;
use crate::units::limits;

const KEYS: &str = "keys.ron";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{}: {why}", path.display())]
    Keys { path: PathBuf, why: BadKeys },
}

/// A file that is not there changes nothing.
fn read<T: DeserializeOwned + Default>(name: &str) -> Result<T, store::Error> {
    let Ok(path) = store::config_file(name) else { return Ok(T::default()) };
    match store::read_text(&path, limits::FILE_BYTES) {
        Err(error) if error.is_missing() => Ok(T::default()),
        text => store::parse(&text?, &path),
    }
}

pub fn keymap() -> Result<Keymap, Error> {
    let changes: Rebindings = read(KEYS)?;
    match Keymap::with(&changes) {
        Ok(keymap) => Ok(keymap),
        Err(why) => Err(Error::Keys { path: store::config_file(KEYS)?, why }),
    }
}

pub fn mouse() -> Mouse {
    match std::env::var_os("ADIT_MOUSE") {
        Some(value) if value.eq_ignore_ascii_case("off") => Mouse::SelectsText,
        _ => Mouse::Points,
    }
}
