//! Working out which history a save has, when Adit may not have been the last to write it.

use std::path::Path;

use super::history::{Cause, Giver, Turn};
use super::index::{self, Index};
use super::shelf::Shelf;
use super::whole::Fingerprint;
use super::{Error, History, backup, decode, read_bytes, read_campaign};
use crate::sim::{Campaign, Judge, OwnerId};
use crate::units::limits;

pub struct Reconciled {
    /// It ends in the save.
    pub history: History,
    /// The history folder is another campaign's.
    pub is_foreign: bool,
    /// The present snapshot is only the start of the save.
    pub is_torn: bool,
}

impl Reconciled {
    fn ours(history: History) -> Self {
        Self { history, is_foreign: false, is_torn: false }
    }
}

pub fn reconcile(
    shelf: &Shelf,
    index: Option<&Index>,
    campaign: &Campaign,
    bytes: &[u8],
    fingerprint: Fingerprint,
) -> Reconciled {
    let unchanged = index.and_then(|index| match index.save {
        Some(save) if save == fingerprint => Some(Reconciled::ours(index.history.clone())),
        Some(_) => same_state(shelf, &index.history, campaign),
        None => left_by_first_release(shelf, &index.history, bytes)
            .or_else(|| same_state(shelf, &index.history, campaign)),
    });
    unchanged.unwrap_or_else(|| changed(shelf, index.map(|index| &index.history), campaign))
}

/// An editor, or a copy from another system, can change a file's line endings and nothing else.
fn same_state(shelf: &Shelf, history: &History, campaign: &Campaign) -> Option<Reconciled> {
    let present = read_campaign(&shelf.snapshot(history.now().snapshot)).ok()?;
    (present == *campaign).then(|| Reconciled::ours(history.clone()))
}

/// The first release replaced the save, then rewrote its snapshot in place, and only then the
/// index. The step that it had reached is the one whose snapshot is the save, or the start of it.
fn left_by_first_release(shelf: &Shelf, history: &History, save: &[u8]) -> Option<Reconciled> {
    let present = history.present();
    let neighbours = [Some(present), present.checked_sub(1), Some(present + 1)];
    neighbours.into_iter().flatten().find_map(|place| {
        let path = shelf.snapshot(history.steps().get(place)?.snapshot);
        let snapshot = read_bytes(&path, limits::SAVE_BYTES).ok()?;
        let unwritten = save.strip_prefix(&snapshot[..])?;
        let mut history = history.clone();
        history.go_to(place);
        Some(Reconciled { is_torn: !unwritten.is_empty(), ..Reconciled::ours(history) })
    })
}

fn changed(shelf: &Shelf, history: Option<&History>, campaign: &Campaign) -> Reconciled {
    let realm = campaign.realm();
    let backup = backup::newest_snapshot(shelf, history);
    if backup.is_some_and(|backup| !is_same_campaign(&backup.campaign, campaign)) {
        let history = History::begin(realm, Cause::Opened, 0);
        return Reconciled { is_foreign: true, ..Reconciled::ours(history) };
    }
    let last_number = shelf.last_snapshot();
    let Some(mut history) = history.cloned() else {
        return Reconciled::ours(History::begin(realm, Cause::Opened, last_number));
    };
    history.number_after(last_number);
    history.push(realm, Turn::new(Giver::Judge, Cause::EditedByHand));
    Reconciled::ours(history)
}

/// A save carries no serial number, so that the same play always gives the same bytes. A campaign
/// is known by how it began: its seed, its scenario and the first thing that happened.
fn is_same_campaign(one: &Campaign, other: &Campaign) -> bool {
    let origin = |campaign: &Campaign| {
        let seed = campaign.truth(Judge::admit(), None).seed();
        (seed, campaign.view(OwnerId::FIRST).scenario.as_ref().map(|scenario| scenario.id))
    };
    let [ones, others] = [one, other].map(|campaign| campaign.view(OwnerId::FIRST).entries());
    let mut entries = ones.iter().zip(others);
    origin(one) == origin(other) && entries.next().is_none_or(|(one, other)| one == other)
}

impl History {
    /// What opening the save would find, without the lock and without writing. A save that does
    /// not open still has its history; None means that there is no record of one.
    pub fn of(save: &Path) -> Result<Option<Self>, Error> {
        let bytes = read_bytes(save, limits::SAVE_BYTES)?;
        let fingerprint = Fingerprint::of(&[&bytes]);
        let shelf = Shelf::of(save);
        let Some(index) = index::find(&shelf, Some(fingerprint)).index else { return Ok(None) };
        let campaign = || Campaign::from_text(&decode(&bytes, save)?, save);
        let history = if index.save != Some(fingerprint)
            && let Ok(campaign) = campaign()
        {
            reconcile(&shelf, Some(&index), &campaign, &bytes, fingerprint).history
        } else {
            index.history
        };
        let snapshots = shelf.snapshots();
        Ok(Some(history.keeping(|number| snapshots.contains_key(&number))))
    }

    pub fn read_snapshot(save: &Path, snapshot: u64) -> Result<Campaign, Error> {
        read_campaign(&Shelf::of(save).snapshot(snapshot))
    }
}
