//! Finding the newest save of a campaign that still opens, and bringing it back.

use std::fs;
use std::path::{Path, PathBuf};

use super::index::{self, Index};
use super::shelf::{REPLACED, Shelf};
use super::vault::{Vault, claim};
use super::whole::Fingerprint;
use super::{Error, History, Notice, aside, read_campaign};
use crate::sim::Campaign;

pub struct Backup {
    pub campaign: Campaign,
    file: PathBuf,
    /// The save beside which its history lies.
    save: PathBuf,
    /// The history as it stood then, if that is known.
    index: Option<Index>,
}

/// The latest state that Adit saved at this path, if it still opens, or else the one before.
pub fn newest_backup(save: &Path) -> Option<Backup> {
    let shelf = Shelf::of(save);
    let on_disk = Fingerprint::of_file(save).ok();
    let index = index::find(&shelf, on_disk).index;
    let is_as_saved = on_disk.is_some() && index.as_ref().is_some_and(|it| it.save == on_disk);
    if is_as_saved && let Some(backup) = the_save_itself(&shelf, index.clone()) {
        return Some(backup);
    }
    newest_snapshot(&shelf, index.as_ref().map(|index| &index.history))
}

/// The number of the latest campaign that was set aside from this path. The first is 1.
pub fn last_replaced(save: &Path) -> u64 {
    Shelf::of(save).last_kept(REPLACED)
}

/// A campaign that was set aside, as it stood then, hand edits and all.
pub fn replaced(save: &Path, number: u64) -> Option<Backup> {
    let live = Shelf::of(save);
    let aside = live.replaced(number);
    let fingerprint = Fingerprint::of_file(&aside.save).ok();
    let Some(backup) = the_save_itself(&aside, index::find(&aside, fingerprint).index) else {
        return newest_backup(&aside.save);
    };
    // A crash can leave its history behind, until the campaign that replaced it is next opened.
    let successor = index::find(&live, Fingerprint::of_file(save).ok()).index;
    if successor.is_some_and(|index| index.move_owed(&live) == Some(number)) {
        let index = index::find(&live, fingerprint).index;
        return Some(Backup { save: live.save, index, ..backup });
    }
    Some(backup)
}

fn the_save_itself(shelf: &Shelf, index: Option<Index>) -> Option<Backup> {
    let campaign = read_campaign(&shelf.save).ok()?;
    Some(Backup { campaign, file: shelf.save.clone(), save: shelf.save.clone(), index })
}

/// The steps are tried from the present back, and then every other snapshot, newest first.
pub(super) fn newest_snapshot(shelf: &Shelf, history: Option<&History>) -> Option<Backup> {
    let read = |number| {
        let file = shelf.snapshot(number);
        let campaign = read_campaign(&file).ok()?;
        Some(Backup { campaign, file, save: shelf.save.clone(), index: None })
    };
    let of_a_step = history.and_then(|history| {
        (0..=history.present()).rev().find_map(|place| {
            let backup = read(history.steps()[place].snapshot)?;
            let mut history = history.clone();
            history.go_to(place);
            let index = Index::new(history, Fingerprint::of_file(&backup.file).ok());
            Some(Backup { index: Some(index), ..backup })
        })
    });
    of_a_step.or_else(|| shelf.snapshots().into_keys().rev().find_map(read))
}

impl Backup {
    /// Copies it, with its history, to a path that has no save. The save comes last, so that a
    /// restore which is cut short leaves no campaign that lacks its checkpoints.
    pub fn restore_as(&self, path: &Path) -> Result<Vec<Notice>, Error> {
        let (shelf, lock) = claim(path, false)?;
        let mut shelf = shelf.private_like(&self.file);
        let source = Shelf::of(&self.save);
        let is_in_place = shelf.history().exists()
            && source.history().canonicalize().ok() == shelf.history().canonicalize().ok();
        if !is_in_place {
            set_history_aside(&mut shelf)?;
            self.copy_snapshots(&source, &mut shelf)?;
        }
        if let Some(index) = &self.index {
            let index = Index::new(index.history.clone(), index.save);
            shelf.write(&shelf.pending(), &[Index::pending_text(&[&index])])?;
        }
        shelf.copy(&self.file, path)?;
        drop(lock);

        // Opening it files the index. Whoever has got there first has done the same.
        if let Ok((mut vault, ..)) = Vault::open(path) {
            shelf.notices.append(&mut vault.take_notices());
        }
        Ok(shelf.notices)
    }

    fn copy_snapshots(&self, source: &Shelf, shelf: &mut Shelf) -> Result<(), Error> {
        let Some(index) = self.index.as_ref().filter(|it| it.move_owed(source).is_none()) else {
            return Ok(());
        };
        let folder = shelf.history();
        fs::create_dir_all(&folder).map_err(Error::io(&folder))?;
        let named = |number: &u64| index.history.snapshots().any(|it| it == *number);
        for number in source.snapshots().into_keys().filter(named) {
            shelf.copy(&source.snapshot(number), &shelf.snapshot(number))?;
        }
        Ok(())
    }
}

/// For a history whose save has gone.
fn set_history_aside(shelf: &mut Shelf) -> Result<(), Error> {
    if !shelf.history().exists() {
        return Ok(());
    }
    let number = aside::history(shelf)?;
    aside::move_history(shelf, number)?;
    shelf.notices.push(Notice::SetAside(number));
    Ok(())
}
