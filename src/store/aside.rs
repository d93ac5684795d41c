//! Setting aside what would otherwise be lost: a campaign that gives way to another, a save in an
//! older format, an index that was not understood.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::index::{self, Index};
use super::shelf::{REPLACED, Shelf};
use super::whole::Fingerprint;
use super::{Error, Notice, format};

/// Copies the save, unless an attempt that was cut short already has. Returns the copy's number.
fn keep_save(shelf: &mut Shelf, kind: &str) -> Result<u64, Error> {
    let save = shelf.save.clone();
    let fingerprint = Fingerprint::of_file(&save).map_err(Error::io(&save))?;
    let last = shelf.last_kept(kind);
    let copy = Shelf::of(&shelf.kept_as(kind, last));
    if Fingerprint::of_file(&copy.save).ok() == Some(fingerprint) && !copy.history().exists() {
        return Ok(last);
    }
    let (number, path) = shelf.next_kept(kind)?;
    shelf.copy(&save, &path)?;
    Ok(number)
}

/// Keeps the save alone, which something else has written.
pub fn outside_change(shelf: &mut Shelf) -> Result<(), Error> {
    let number = keep_save(shelf, REPLACED)?;
    shelf.notices.push(Notice::SetAside(number));
    Ok(())
}

pub fn old_format(shelf: &mut Shelf) -> Result<(), Error> {
    const KIND: &str = "old-format";
    let number = keep_save(shelf, KIND)?;
    shelf.notices.push(Notice::OldFormatKept(shelf.kept_as(KIND, number)));
    Ok(())
}

/// Whether a save that opens is in a format before `current`.
pub fn is_older(text: &str, current: u32) -> bool {
    #[derive(Deserialize)]
    struct Numbered {
        format: u32,
    }
    // Adit writes the number at the top, which spares a second reading of nearly every save.
    let line = format!(" format: {current},");
    !text.lines().take(3).any(|it| it == line)
        && format::parse(text, Path::new("")).is_ok_and(|it: Numbered| it.format < current)
}

/// Gives the campaign here a place among those set aside, and returns its number. The campaign
/// stays whole where it is: its history folder follows only once another has taken its place.
pub fn campaign(shelf: &mut Shelf) -> Result<u64, Error> {
    let number = keep_save(shelf, REPLACED)?;
    keep_pending(shelf, number, Fingerprint::of_file(&shelf.save).ok())?;
    Ok(number)
}

/// The same for a history whose save has gone.
pub fn history(shelf: &mut Shelf) -> Result<u64, Error> {
    let (number, _) = shelf.next_kept(REPLACED)?;
    keep_pending(shelf, number, None)?;
    Ok(number)
}

/// An index that a crash left pending is not in the history folder, and so needs its own copy.
fn keep_pending(shelf: &mut Shelf, number: u64, save: Option<Fingerprint>) -> Result<(), Error> {
    let found = index::find(shelf, save);
    let Some(index) = found.index.filter(|_| !found.is_filed) else { return Ok(()) };
    let pending = shelf.replaced(number).pending();
    shelf.write(&pending, &[Index::pending_text(&[&Index::new(index.history, index.save)])])
}

pub fn move_history(shelf: &Shelf, number: u64) -> Result<(), Error> {
    let folder = shelf.history();
    fs::rename(&folder, shelf.replaced(number).history()).map_err(Error::io(&folder))
}

/// Returns where it went.
pub fn unread_index(shelf: &Shelf, index: &Path) -> Result<PathBuf, Error> {
    let (_, path) = shelf.next_kept("index")?;
    fs::rename(index, &path).map_err(Error::io(index))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Saved;

    #[test]
    fn a_saves_format_is_known_however_it_is_laid_out() {
        let text = crate::game::example().to_text();
        for text in [text.clone(), text.replacen(" format:", "\n\n\tformat :", 1)] {
            assert!(!is_older(&text, Saved::FORMAT));
            assert!(is_older(&text, Saved::FORMAT + 1));
        }
    }
}
