//! The saves folder, and the names of campaigns in it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use directories::ProjectDirs;

use super::Error;
use crate::units::Name;

/// Whatever the system, so that a campaign can be copied to any other.
const FORBIDDEN: &str = "/\\:*?\"<>|";
const LONGEST_BYTES: usize = 200;

fn folder(platform: impl Fn(&ProjectDirs) -> &Path, in_home: &str) -> Result<PathBuf, Error> {
    let home = std::env::var_os("ADIT_HOME").filter(|home| !home.is_empty());
    let standard = || ProjectDirs::from("", "", "adit").map(|dirs| platform(&dirs).to_owned());
    let found = home.map(|home| Path::new(&home).join(in_home)).or_else(standard);
    found.ok_or_else(|| Error::Name("there is no data folder; set ADIT_HOME to one".into()))
}

/// Keys and best results are kept apart from campaigns, so that no campaign can share their names.
pub fn config_file(name: &str) -> Result<PathBuf, Error> {
    Ok(folder(ProjectDirs::config_dir, "config")?.join(name))
}

/// A name in the saves folder, or a path ending in `.ron`.
pub fn campaign_path(typed: &str) -> Result<PathBuf, Error> {
    if typed.to_lowercase().ends_with(".ron") {
        return Ok(typed.into());
    }
    let refuse = |why: &str| Err(Error::Name(format!("a campaign's name cannot {why}")));
    let name: Name =
        typed.parse().map_err(|why: crate::units::Misread| Error::Name(why.to_string()))?;
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    if name.contains(|letter| FORBIDDEN.contains(letter)) {
        refuse(&format!("hold any of {FORBIDDEN} (a path must end in .ron)"))
    } else if name.starts_with('.') || name.ends_with('.') {
        refuse("start or end with a full stop")
    } else if ["CON", "PRN", "AUX", "NUL"].contains(&&*stem)
        || port.is_some_and(|n| n.len() == 1 && n.parse::<u8>().is_ok())
    {
        refuse(&format!("be {stem}, which Windows keeps for a device"))
    } else if name.len() > LONGEST_BYTES {
        refuse(&format!("take more than {LONGEST_BYTES} bytes"))
    } else {
        Ok(folder(ProjectDirs::data_dir, "")?.join(format!("{name}.ron")))
    }
}

pub fn campaign_name(path: &Path) -> String {
    crate::units::printable(&path.file_stem().unwrap_or_default().to_string_lossy())
        .replace('\n', " ")
}

/// Every campaign in the saves folder, last played first.
pub fn campaigns() -> Result<Vec<PathBuf>, Error> {
    let folder = folder(ProjectDirs::data_dir, "")?;
    let entries = match folder.read_dir().map_err(Error::io(&folder)) {
        Err(error) if error.is_missing() => return Ok(Vec::new()),
        entries => entries?.flatten().map(|entry| entry.path()),
    };
    let mut saves: Vec<_> = entries
        .filter(|path| path.extension().is_some_and(|it| it == "ron") && path.is_file())
        .collect();
    let played = |path: &Path| {
        path.metadata().and_then(|about| about.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
    };
    saves.sort_by_cached_key(|path| (std::cmp::Reverse(played(path)), path.clone()));
    Ok(saves)
}

/// A file or folder that belongs to a save: `crow.ron.lock`.
pub(super) fn beside(save: &Path, suffix: &str) -> PathBuf {
    save.with_added_extension(suffix)
}
