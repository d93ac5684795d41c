//! The index: a history, tied to the very save that it ends in.
//!
//! A save and its index cannot be replaced in one stroke. So the index that is about to be true
//! goes first into a pending file. After a crash, the save's fingerprint shows which one is.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::history::{Cause, FirstHistory};
use super::shelf::Shelf;
use super::whole::Fingerprint;
use super::{History, format, read_text};
use crate::units::limits;

/// The first release's had no number.
const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Index {
    format: u32,
    /// Of the save at the present step. The first release kept none.
    pub save: Option<Fingerprint>,
    /// The history folder is another campaign's, until it has been set aside under this number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<u64>,
    /// It was begun while the history folder could not be read, so its numbers mean nothing there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_blind: bool,
    /// Snapshots that this history has let go of. No other file is ever deleted.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub dropped: BTreeSet<u64>,
    pub history: History,
}

/// What a shelf's files say of its history.
pub struct Found {
    pub index: Option<Index>,
    /// It is in the index file, and nothing is pending.
    pub is_filed: bool,
    /// Files that were not understood.
    pub unread: Vec<PathBuf>,
}

impl Index {
    pub fn new(history: History, save: Option<Fingerprint>) -> Self {
        Self {
            format: FORMAT,
            save,
            replaces: None,
            is_blind: false,
            dropped: BTreeSet::new(),
            history,
        }
    }

    pub fn to_text(&self) -> String {
        format::to_text("", self, 3)
    }

    /// Newest first.
    pub fn pending_text(indexes: &[&Self]) -> String {
        format::to_text("", &indexes, 4)
    }

    fn is_sound(&self) -> bool {
        self.format == FORMAT && self.history.is_sound()
    }

    /// Every snapshot that it accounts for.
    pub fn snapshots(&self) -> impl Iterator<Item = u64> {
        self.history.snapshots().chain(self.dropped.iter().copied())
    }

    /// The number under which the history folder has still to be set aside, if it is another's.
    pub fn move_owed(&self, shelf: &Shelf) -> Option<u64> {
        let is_owed = |number: &u64| !shelf.replaced(*number).history().exists();
        self.replaces.filter(|number| is_owed(number) && shelf.history().exists())
    }
}

/// The index of the save with this fingerprint, or else the latest one.
pub fn find(shelf: &Shelf, save: Option<Fingerprint>) -> Found {
    let mut unread = Vec::new();
    let pending = read_noting(shelf.pending(), read_pending, &mut unread).unwrap_or_default();
    let filed = read_noting(shelf.index(), read_index, &mut unread);
    let is_filed = filed.is_some() && pending.is_empty();
    let filed = filed.or_else(|| read_noting(shelf.spare_index(), read_index, &mut unread));

    let pending = pending.into_iter().map(|index| sighted(index, filed.as_ref(), shelf));
    let mut indexes: Vec<Index> = pending.chain(filed.clone()).collect();
    let of_this_save = indexes.iter().position(|index| save.is_some() && index.save == save);
    // Unless its save is there to show it, a campaign has not replaced the one before.
    let latest = || indexes.iter().position(|index| index.move_owed(shelf).is_none());
    let index = of_this_save.or_else(latest).map(|place| indexes.swap_remove(place));
    Found { index, is_filed, unread }
}

/// Once the folder can be read again, play that went on without it follows what it holds.
fn sighted(pending: Index, filed: Option<&Index>, shelf: &Shelf) -> Index {
    if !pending.is_blind || shelf.obstacle().is_some() {
        return pending;
    }
    let Some(mut index) = filed.cloned() else {
        let state = pending.history.now().outline();
        return Index::new(
            History::begin(state, Cause::Opened, shelf.last_snapshot()),
            pending.save,
        );
    };
    if index.save != pending.save {
        index.history.number_after(shelf.last_snapshot());
        index.history.graft(&pending.history);
        index.save = pending.save;
    }
    index
}

fn read_noting<T>(
    path: PathBuf,
    read: fn(&Path) -> Option<T>,
    unread: &mut Vec<PathBuf>,
) -> Option<T> {
    let understood = read(&path);
    if understood.is_none() && path.is_file() {
        unread.push(path);
    }
    understood
}

fn read_as<T: DeserializeOwned>(path: &Path) -> Option<T> {
    format::parse(&read_text(path, limits::SAVE_BYTES).ok()?, path).ok()
}

fn read_pending(path: &Path) -> Option<Vec<Index>> {
    read_as(path).filter(|indexes: &Vec<Index>| indexes.iter().all(Index::is_sound))
}

fn read_index(path: &Path) -> Option<Index> {
    let upgraded = || read_as(path).map(|first: FirstHistory| Index::new(first.upgrade(), None));
    read_as(path).or_else(upgraded).filter(Index::is_sound)
}
