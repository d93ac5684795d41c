//! Keeping the files of a history in step with its save.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::index::{self, Index};
use super::shelf::Shelf;
use super::whole::Fingerprint;
use super::{Error, History, Notice, aside};

/// Steps past this many bytes are dropped, oldest first, but one undo is always kept.
const HISTORY_BYTES: u64 = 256 << 20;

pub struct Filing {
    pub shelf: Shelf,
    /// The one that goes with the save, or else the latest.
    pub index: Option<Index>,
    is_filed: bool,
    /// Indexes that were not understood, which are moved before anything takes their place.
    unread: Vec<PathBuf>,
    /// Some other copy of the index was understood.
    is_mended: bool,
    /// Why the folder could not be read, if the history was begun without it.
    blinded_by: Option<io::ErrorKind>,
}

/// A save, as far as its index needs to know it.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub fingerprint: Fingerprint,
    pub bytes: u64,
}

impl Stamp {
    pub fn of(pieces: &[impl AsRef<[u8]>]) -> Self {
        let bytes = pieces.iter().map(|piece| piece.as_ref().len() as u64).sum();
        Self { fingerprint: Fingerprint::of(pieces), bytes }
    }
}

impl Filing {
    pub fn find(shelf: Shelf, save: Option<Fingerprint>) -> Self {
        let index::Found { index, is_filed, unread } = index::find(&shelf, save);
        let blinded_by = shelf.obstacle().filter(|_| index.as_ref().is_none_or(|it| it.is_blind));
        Self { shelf, is_mended: index.is_some(), index, is_filed, unread, blinded_by }
    }

    pub fn move_owed(&self) -> Option<u64> {
        self.index.as_ref()?.move_owed(&self.shelf)
    }

    /// The index of as much of a history as is on disk and worth keeping.
    pub fn next_index(&self, history: &History, save: Stamp, replaces: Option<u64>) -> Index {
        let is_blind = self.blinded_by.is_some() && replaces.is_none();
        let is_our_folder = replaces.is_none() && !is_blind;
        let mut sizes = if is_our_folder { self.shelf.snapshots() } else { BTreeMap::new() };
        sizes.entry(history.now().snapshot).or_insert(save.bytes);
        let mut history = within_budget(history, &sizes);
        history.number_after(sizes.keys().max().copied().unwrap_or(0));

        let kept: BTreeSet<u64> = history.snapshots().collect();
        let known = self.index.iter().flat_map(Index::snapshots);
        let mut index = Index::new(history, Some(save.fingerprint));
        index.replaces = replaces;
        index.is_blind = is_blind;
        index.dropped = known.filter(|it| sizes.contains_key(it) && !kept.contains(it)).collect();
        index
    }

    /// Whether the files already say all that this index does.
    pub fn has_filed(&self, index: &Index) -> bool {
        let same = |filed: &Index| filed.save == index.save && filed.history == index.history;
        self.is_filed
            && self.index.as_ref().is_some_and(same)
            && self.shelf.snapshot(index.history.now().snapshot).is_file()
    }

    /// Writes the pending file.
    pub fn announce(&mut self, next: &Index) -> Result<(), Error> {
        let pending = self.shelf.pending();
        if self.unread.contains(&pending) {
            self.move_unread(&pending)?;
        }
        let unfiled = self.index.as_ref().filter(|_| !self.is_filed);
        let indexes: Vec<&Index> = [next].into_iter().chain(unfiled).collect();
        self.shelf.write(&pending, &[Index::pending_text(&indexes)])
    }

    /// For when the save could not be replaced. A pending file that stays does no harm.
    pub fn withdraw(&self) {
        if self.is_filed || self.index.is_none() {
            fs::remove_file(self.shelf.pending()).ok();
        }
    }

    /// Takes up an index that is true, though it may not be possible to file it.
    pub fn take_up(&mut self, index: Index) {
        self.index = Some(index);
        self.is_filed = false;
    }

    /// Takes up an index that is true, and files it if the history can be written.
    pub fn settle(&mut self, index: Index, save: &[impl AsRef<[u8]>]) {
        if let Err(error) = self.file(&index, save) {
            self.take_up(index);
            self.shelf.notices.push(Notice::NoHistory(error));
        }
    }

    pub fn file(&mut self, index: &Index, save: &[impl AsRef<[u8]>]) -> Result<(), Error> {
        self.clear_the_way(index)?;
        let snapshot = self.shelf.snapshot(index.history.now().snapshot);
        if !snapshot.is_file() {
            self.shelf.write(&snapshot, save)?;
        }
        let mut index = index.clone();
        index.replaces = None;
        let text = [index.to_text()];
        self.shelf.write(&self.shelf.index(), &text)?;
        // The index stands without its spare.
        self.shelf.write(&self.shelf.spare_index(), &text).ok();

        let pending = self.shelf.pending();
        if pending.exists() {
            fs::remove_file(&pending).map_err(Error::io(&pending))?;
        }
        for number in &index.dropped {
            // One that stays is listed again in the next index.
            fs::remove_file(self.shelf.snapshot(*number)).ok();
        }
        self.index = Some(index);
        self.is_filed = true;
        Ok(())
    }

    fn clear_the_way(&mut self, index: &Index) -> Result<(), Error> {
        if let Some(number) = index.move_owed(&self.shelf) {
            aside::move_history(&self.shelf, number)?;
            self.blinded_by = None;
        }
        if let Some(obstacle) = self.blinded_by {
            return Err(Error::io(&self.shelf.history())(obstacle.into()));
        }
        self.unread.retain(|path| path.exists());
        for path in self.unread.clone() {
            self.move_unread(&path)?;
        }
        self.shelf.match_privacy();
        let folder = self.shelf.history();
        fs::create_dir_all(&folder).map_err(Error::io(&folder))
    }

    fn move_unread(&mut self, path: &Path) -> Result<(), Error> {
        let kept = aside::unread_index(&self.shelf, path)?;
        self.unread.retain(|it| it != path);
        let notice =
            if self.is_mended { Notice::IndexMended(kept) } else { Notice::IndexLost(kept) };
        self.shelf.notices.push(notice);
        Ok(())
    }
}

/// `sizes` has every snapshot that there is.
fn within_budget(history: &History, sizes: &BTreeMap<u64, u64>) -> History {
    let history = history.keeping(|number| sizes.contains_key(&number));
    let mut kept = BTreeSet::new();
    let mut bytes = 0;
    // What an owner needs for their own undo has the first claim on the room.
    let on_trails = history.on_trails();
    let mut steps: Vec<_> = history.steps().iter().enumerate().rev().collect();
    steps.sort_by_key(|(_, step)| !on_trails.contains(&step.snapshot));
    for (place, step) in steps {
        let orders = step.turns().flat_map(|turn| turn.cause.given());
        bytes += sizes[&step.snapshot] + orders.map(|order| order.len() as u64).sum::<u64>();
        if bytes <= HISTORY_BYTES || place + 1 >= history.present() {
            kept.insert(step.snapshot);
        }
    }
    history.keeping(|number| kept.contains(&number))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Cause, Giver, Turn};
    use crate::units::Week;

    #[test]
    fn the_oldest_steps_go_to_save_room_but_one_undo_stays() {
        let mut history = History::begin(Week::ZERO, Cause::Began, 0);
        for week in 1..5 {
            history.push(Week(week), Turn::new(Giver::Judge, Cause::EditedByHand));
        }
        let kept = |size: u64| -> Vec<u64> {
            let sizes = (1..=5).map(|number| (number, size)).collect();
            within_budget(&history, &sizes).snapshots().collect()
        };
        assert_eq!(kept(HISTORY_BYTES / 5), [1, 2, 3, 4, 5]);
        assert_eq!(kept(HISTORY_BYTES / 3), [3, 4, 5]);
        assert_eq!(kept(HISTORY_BYTES * 2), [4, 5]);
    }
}
