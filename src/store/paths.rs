//! The saves folder, and the names of campaigns in it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use directories::ProjectDirs;

use super::error::BadName;
use super::{Error, Kind, kind_of, read_text};
use crate::units::{Name, limits, printable};

/// Whatever the system, so that a campaign can be copied to any other.
pub(super) const FORBIDDEN: &str = "/\\:*?\"<>|";
pub(super) const LONGEST_BYTES: usize = 200;

/// On macOS, these may lie among the saves, where Adit 0.1 kept them.
const STRAY_SETTINGS: [&str; 2] = ["keys.ron", "results.ron"];

struct Folders {
    saves: PathBuf,
    /// The system's own choice, which on macOS is the saves folder.
    config: PathBuf,
}

impl Folders {
    fn find() -> Result<Self, Error> {
        if let Some(home) = std::env::var_os("ADIT_HOME").filter(|home| !home.is_empty()) {
            let saves = PathBuf::from(home);
            return Ok(Self { config: saves.join("config"), saves });
        }
        let system = ProjectDirs::from("", "", "adit").ok_or(Error::NoDataFolder)?;
        Ok(Self { saves: system.data_dir().to_owned(), config: system.config_dir().to_owned() })
    }

    fn are_one(&self) -> bool {
        self.saves == self.config
    }

    /// Whether a file in the saves folder holds settings, and not a campaign of the same name.
    fn holds_settings(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default();
        self.are_one()
            && STRAY_SETTINGS.iter().any(|stray| name.eq_ignore_ascii_case(stray))
            && path.is_file()
            && !is_campaign(path)
    }
}

fn is_campaign(path: &Path) -> bool {
    let kind = || read_text(path, limits::SAVE_BYTES).and_then(|text| kind_of(&text, path));
    beside(path, "history").exists() || matches!(kind(), Ok(Kind::Save))
}

/// Keys and best results are kept apart from campaigns, so that no campaign can share their names.
pub fn config_file(name: &str) -> Result<PathBuf, Error> {
    let folders = Folders::find()?;
    let usual = folders.config.join(name);
    if !folders.are_one() {
        return Ok(usual);
    }
    let apart = folders.saves.join("config").join(name);
    if folders.holds_settings(&usual) && !apart.exists() { Ok(usual) } else { Ok(apart) }
}

/// A path that no shell has seen, so that a leading `~` is still to be expanded.
pub fn typed_path(typed: &str) -> PathBuf {
    shellexpand::tilde(typed).into_owned().into()
}

/// A name in the saves folder, or a path ending in `.ron`.
pub fn campaign_path(typed: &str) -> Result<PathBuf, Error> {
    if typed.to_lowercase().ends_with(".ron") {
        return Ok(typed_path(typed));
    }
    let name = portable_name(typed)?;
    let folders = Folders::find()?;
    let path = folders.saves.join(format!("{name}.ron"));
    if folders.holds_settings(&path) {
        return Err(BadName::Settings(path).into());
    }
    Ok(path)
}

fn portable_name(typed: &str) -> Result<Name, BadName> {
    let name: Name = typed.parse()?;
    if name.contains(|letter| FORBIDDEN.contains(letter)) {
        return Err(BadName::ForbiddenLetter);
    }
    if name.starts_with('.') || name.ends_with('.') {
        return Err(BadName::FullStop);
    }
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    if is_windows_device(&stem) {
        return Err(BadName::Device { device: stem });
    }
    if name.len() > LONGEST_BYTES {
        return Err(BadName::TooManyBytes);
    }
    Ok(name)
}

pub(super) fn is_windows_device(stem: &str) -> bool {
    match stem.as_bytes() {
        b"CON" | b"PRN" | b"AUX" | b"NUL" => true,
        [b'C', b'O', b'M', port] | [b'L', b'P', b'T', port] => port.is_ascii_digit(),
        _ => false,
    }
}

pub fn campaign_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    printable(&stem).replace('\n', " ")
}

/// Every campaign in the saves folder, last played first.
pub fn campaigns() -> Result<Vec<PathBuf>, Error> {
    let folders = Folders::find()?;
    let entries = match folders.saves.read_dir().map_err(Error::io(&folders.saves)) {
        Err(error) if error.is_missing() => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut saves: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    saves.retain(|path| looks_like_save(path) && !folders.holds_settings(path));
    saves.sort_by_cached_key(|path| (Reverse(last_played(path)), path.clone()));
    Ok(saves)
}

fn looks_like_save(path: &Path) -> bool {
    // On a disk from another system, macOS keeps the attributes of `crow.ron` in `._crow.ron`.
    let attributes = campaign_name(path).starts_with("._");
    path.extension().is_some_and(|it| it == "ron") && !attributes && path.is_file()
}

fn last_played(save: &Path) -> SystemTime {
    save.metadata().and_then(|about| about.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}

/// A file or folder that belongs to a save: `crow.ron.lock`.
pub(super) fn beside(save: &Path, suffix: &str) -> PathBuf {
    save.with_added_extension(suffix)
}
