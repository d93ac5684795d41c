//! A folder in which owners leave their orders, and find their reports.
//!
//! Order files are first moved into a tray that is named for the campaign and its present week, and
//! are read only from there. A post always ends in a later week, so once it is saved that tray is
//! never read again. If it was not saved, or is undone, the next post finds the same orders.

use std::fs;
use std::path::{Path, PathBuf};

use super::paths::{FORBIDDEN, LONGEST_BYTES};
use super::whole::write_whole;
use super::{Error, campaign_name};
use crate::sim::{OwnerId, Realm};
use crate::units::{Name, Week, fold_loosely};

const TRAYS: &str = "taken";

pub struct Postbag<'a> {
    /// As it stood before any order could rename an owner.
    realm: &'a Realm,
    folder: PathBuf,
    tray: PathBuf,
}

impl<'a> Postbag<'a> {
    pub fn new(folder: &Path, save: &Path, realm: &'a Realm) -> Self {
        let tray = format!("{}-week-{}", campaign_name(save), realm.week.0);
        Self { realm, folder: folder.to_owned(), tray: folder.join(TRAYS).join(tray) }
    }

    /// Moves every owner's files into the tray. Returns the files that are nobody's, which stay.
    pub fn collect(&self) -> Result<Vec<PathBuf>, Error> {
        let mut files = order_files(&self.folder)?;
        fs::create_dir_all(&self.tray).map_err(Error::io(&self.tray))?;
        for (owner, _) in self.realm.present() {
            let sent: Vec<PathBuf> =
                files.extract_if(.., |file| self.sender(file) == Some(owner)).collect();
            if !sent.is_empty() {
                self.take(owner, &sent)?;
            }
        }
        Ok(files)
    }

    /// They take the place of what the owner sent for this week before.
    fn take(&self, owner: OwnerId, sent: &[PathBuf]) -> Result<(), Error> {
        for earlier in self.files_of(owner)? {
            set_aside(&earlier)?;
        }
        for file in sent {
            let place = self.tray.join(file.file_name().unwrap_or_default());
            if place.exists() {
                set_aside(&place)?;
            }
            fs::rename(file, place).map_err(Error::io(file))?;
        }
        Ok(())
    }

    /// Those in the tray.
    pub fn files_of(&self, owner: OwnerId) -> Result<Vec<PathBuf>, Error> {
        let mut files = order_files(&self.tray)?;
        files.retain(|file| self.sender(file) == Some(owner));
        Ok(files)
    }

    /// Accents and punctuation count only where they tell two owners apart.
    fn sender(&self, file: &Path) -> Option<OwnerId> {
        let stem = file.file_stem()?.to_string_lossy();
        let owners = self.realm.present().map(|(id, _)| id);
        let exact =
            owners.clone().find(|owner| Name::fold(&self.stem(*owner)) == Name::fold(&stem));
        exact.or_else(|| {
            let wanted = letters(&stem);
            let mut near = owners.filter(|owner| letters(&self.realm[*owner].name) == wanted);
            near.next().filter(|_| near.next().is_none() && !wanted.is_empty())
        })
    }

    /// An owner's name, as a file can bear it and no other owner's does.
    pub fn stem(&self, owner: OwnerId) -> String {
        let name = &self.realm[owner].name;
        let stem = portable(name);
        if stem == **name {
            return stem;
        }
        let mut others = self.realm.present().filter(|(id, _)| *id != owner);
        if others.any(|(_, other)| Name::fold(&portable(&other.name)) == Name::fold(&stem)) {
            // No name holds two spaces together, so this cannot be a third owner's.
            return format!("{stem}  {}", owner.0 + 1);
        }
        stem
    }

    pub fn write_report(&self, owner: OwnerId, week: Week, text: &str) -> Result<PathBuf, Error> {
        let path = self.folder.join(format!("{}-week-{}.md", self.stem(owner), week.0));
        write_whole(&Default::default(), &path, &[text])?;
        Ok(path)
    }
}

/// Leaves out the hidden companions that macOS and word processors make.
fn order_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(Error::io(folder))? {
        let entry = entry.map_err(Error::io(folder))?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_hidden = name.starts_with('.') || name.starts_with("~$");
        if name.ends_with(".txt") && !is_hidden && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// As `Wren.txt.1`, which is kept and never read.
fn set_aside(file: &Path) -> Result<(), Error> {
    let mut number = 1_u64;
    while file.with_added_extension(number.to_string()).exists() {
        number += 1;
    }
    fs::rename(file, file.with_added_extension(number.to_string())).map_err(Error::io(file))
}

fn portable(name: &str) -> String {
    let mut stem = name.replace(|letter| FORBIDDEN.contains(letter), "_");
    if stem.starts_with(['.', '~']) {
        stem.replace_range(..1, "_");
    }
    stem.truncate(stem.floor_char_boundary(LONGEST_BYTES));
    stem
}

fn letters(name: &str) -> String {
    fold_loosely(name).chars().filter(char::is_ascii_alphanumeric).collect()
}
