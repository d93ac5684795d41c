//! The user's own settings for the dashboard, from the config folder and the environment.

use std::path::PathBuf;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::key::Mouse;
use super::keymap::{BadKeys, Keymap, Rebindings};
use super::theme::Look;
use crate::paint::Hues;
use crate::store;
use crate::units::limits;

const KEYS: &str = "keys.ron";
const LOOK: &str = "look.ron";

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Wishes {
    motion: bool,
}

impl Default for Wishes {
    fn default() -> Self {
        Self { motion: true }
    }
}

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

fn is_set_to(variable: &str, value: &str) -> bool {
    std::env::var_os(variable).is_some_and(|set| set.eq_ignore_ascii_case(value))
}

pub fn mouse() -> Mouse {
    if is_set_to("ADIT_MOUSE", "off") { Mouse::SelectsText } else { Mouse::Points }
}

pub fn look() -> Result<Look, Error> {
    let wishes: Wishes = read(LOOK)?;
    let hues = if crossterm::style::Colored::ansi_color_disabled_memoized() {
        Hues::None
    } else if is_set_to("TERM", "linux") {
        Hues::Console
    } else {
        Hues::Full
    };
    Ok(Look { hues, has_motion: wishes.motion && !is_set_to("ADIT_MOTION", "off") })
}
