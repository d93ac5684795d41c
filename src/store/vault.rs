//! A save that this process has locked, and the order in which it and its history are written.
//!
//! 1. The index that is about to be true goes into the pending file.
//! 2. The save is replaced. This is the moment at which the change is made.
//! 3. The snapshot is written, then the index and its spare, and the pending file is removed.
//! 4. The snapshots that the index has let go of are deleted.
//!
//! Each file is written whole. Whoever opens the save next finishes what a crash left undone.

use std::fs;
use std::path::Path;

use super::filing::{Filing, Stamp};
use super::history::Cause;
use super::reconcile::reconcile;
use super::scribe::Scribe;
use super::shelf::{Lock, Shelf};
use super::whole::Fingerprint;
use super::{Error, History, Notice, aside, decode, index, read_bytes, too_large};
use crate::sim::{Campaign, Saved};
use crate::units::limits;

pub struct Vault {
    filing: Filing,
    /// A folder that cannot hold a lock file cannot hold a save either, so there the lock waits
    /// until a write is tried.
    lock: Option<Lock>,
    /// The save as this process last saw it.
    save: Option<Fingerprint>,
    /// The next write may replace a save that something else has changed.
    overruled: bool,
    is_old_format: bool,
    scribe: Scribe,
}

/// Locks a path for a campaign that is to be put there.
pub(super) fn claim(path: &Path, overwrite: bool) -> Result<(Shelf, Lock), Error> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(Error::io(folder))?;
    }
    let check_vacant = || match path.exists() && !overwrite {
        true => Err(Error::Exists(path.to_owned())),
        false => Ok(()),
    };
    check_vacant()?;
    let mut shelf = Shelf::of(path);
    let lock = shelf.lock()?;
    check_vacant()?;
    shelf.check_writable()?;

    // The campaign that is here may itself have been cut short in replacing another.
    let index = index::find(&shelf, Fingerprint::of_file(path).ok()).index;
    if let Some(number) = index.and_then(|index| index.move_owed(&shelf)) {
        aside::move_history(&shelf, number)?;
    }
    Ok((shelf, lock))
}

impl Vault {
    fn over(shelf: Shelf, lock: Option<Lock>, save: Option<Fingerprint>) -> Self {
        let filing = Filing::find(shelf, save);
        Self {
            filing,
            lock,
            save,
            overruled: false,
            is_old_format: false,
            scribe: Scribe::default(),
        }
    }

    pub fn open(path: &Path) -> Result<(Self, Campaign, History), Error> {
        Self::open_for_format(path, Saved::FORMAT)
    }

    fn open_for_format(path: &Path, format: u32) -> Result<(Self, Campaign, History), Error> {
        path.metadata().map_err(Error::io(path))?;
        let mut shelf = Shelf::of(path);
        let lock = match shelf.lock() {
            Err(Error::InUse(_)) => return Err(Error::InUse(path.to_owned())),
            taken => taken.ok(),
        };
        let bytes = read_bytes(path, limits::SAVE_BYTES)?;
        let text = decode(&bytes, path)?;
        let (campaign, stamp) =
            rayon::join(|| Campaign::from_text(&text, path), || Stamp::of(&[&bytes]));
        let campaign = campaign?;

        let mut vault = Self::over(shelf, lock, Some(stamp.fingerprint));
        vault.is_old_format = aside::is_older(&text, format);
        let history = vault.adopt(&campaign, &bytes, stamp)?;
        Ok((vault, campaign, history))
    }

    /// Brings the history up to the save that was found, and returns it.
    fn adopt(&mut self, campaign: &Campaign, bytes: &[u8], stamp: Stamp) -> Result<History, Error> {
        let filing = &mut self.filing;
        let found =
            reconcile(&filing.shelf, filing.index.as_ref(), campaign, bytes, stamp.fingerprint);
        let mut replaces = filing.move_owed();
        if found.is_foreign {
            let number = aside::history(&mut filing.shelf)?;
            filing.shelf.notices.push(Notice::SetAside(number));
            replaces = Some(number);
        }
        let index = filing.next_index(&found.history, stamp, replaces);
        let history = index.history.clone();
        if filing.has_filed(&index) {
            return Ok(history);
        }
        if self.lock.is_none() {
            filing.take_up(index);
            return Ok(history);
        }
        if found.is_torn {
            let snapshot = filing.shelf.snapshot(history.now().snapshot);
            let mended = filing.shelf.write(&snapshot, &[bytes]);
            filing.shelf.notices.extend(mended.err().map(Notice::NoHistory));
        }
        // If this fails, the next to open the save comes to the same history.
        filing.announce(&index).ok();
        filing.settle(index, &[bytes]);
        Ok(history)
    }

    /// Writes a new campaign. Whatever was at the path before is set aside.
    pub fn create(
        path: &Path,
        campaign: &Campaign,
        overwrite: bool,
    ) -> Result<(Self, History), Error> {
        let (mut shelf, lock) = claim(path, overwrite)?;
        let has_history = shelf.history().exists();
        let replaced = if path.exists() {
            Some(aside::campaign(&mut shelf)?)
        } else if has_history {
            Some(aside::history(&mut shelf)?)
        } else {
            None
        };
        let mut vault = Self::over(shelf, Some(lock), Fingerprint::of_file(path).ok());
        let history = History::begin(campaign.realm(), Cause::Began, 0);
        vault.write_replacing(campaign, &history, replaced.filter(|_| has_history))?;
        vault.filing.shelf.notices.extend(replaced.map(Notice::SetAside));
        Ok((vault, history))
    }

    /// Does the slow part of the first write ahead of time.
    pub fn prepare(&mut self, campaign: &Campaign) {
        self.scribe.write_up(campaign);
    }

    /// Lets the next write replace a save that something else has changed. That is set aside.
    pub fn overrule(&mut self) {
        self.overruled = true;
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.filing.shelf.notices)
    }

    /// An error means that the save is as it was. A history that cannot be written is a notice.
    pub fn write(&mut self, campaign: &Campaign, history: &History) -> Result<(), Error> {
        self.write_replacing(campaign, history, self.filing.move_owed())
    }

    fn write_replacing(
        &mut self,
        campaign: &Campaign,
        history: &History,
        replaces: Option<u64>,
    ) -> Result<(), Error> {
        self.make_way()?;
        let save = self.filing.shelf.save.clone();
        let text = self.scribe.write_up(campaign);
        let stamp = Stamp::of(&text);
        if stamp.bytes > limits::SAVE_BYTES {
            return Err(too_large(&save, limits::SAVE_BYTES));
        }
        let index = self.filing.next_index(history, stamp, replaces);
        self.filing.announce(&index)?;
        self.filing.shelf.write(&save, &text).inspect_err(|_| self.filing.withdraw())?;
        self.save = Some(stamp.fingerprint);
        self.overruled = false;
        self.is_old_format = false;
        self.filing.settle(index, &text);
        Ok(())
    }

    /// Records a change to the history alone. An error means that it is not recorded.
    pub fn write_history(&mut self, history: &History) -> Result<(), Error> {
        self.hold_lock()?;
        let path = &self.filing.shelf.save;
        let save = [read_bytes(path, limits::SAVE_BYTES)?];
        let stamp = Stamp::of(&save);
        if Some(stamp.fingerprint) != self.save {
            return Err(Error::ChangedOutside(path.clone()));
        }
        let index = self.filing.next_index(history, stamp, self.filing.move_owed());
        self.filing.file(&index, &save)
    }

    fn hold_lock(&mut self) -> Result<(), Error> {
        if self.lock.is_none() {
            self.lock = Some(self.filing.shelf.lock()?);
        }
        Ok(())
    }

    /// Makes sure that nothing is lost by replacing the save.
    fn make_way(&mut self) -> Result<(), Error> {
        self.hold_lock()?;
        let shelf = &mut self.filing.shelf;
        shelf.check_writable()?;
        let is_changed = match Fingerprint::of_file(&shelf.save).map_err(Error::io(&shelf.save)) {
            Err(error) if error.is_missing() => return Ok(()),
            on_disk => Some(on_disk?) != self.save,
        };
        match (is_changed, self.overruled) {
            (true, false) => Err(Error::ChangedOutside(shelf.save.clone())),
            (true, true) => aside::outside_change(shelf),
            (false, _) if self.is_old_format => aside::old_format(shelf),
            (false, _) => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outside_change_that_is_overruled_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("crow.ron");
        let campaign = crate::game::example();
        let (mut vault, history) = Vault::create(&path, &campaign, false).unwrap();
        fs::write(&path, "an hour's editing").unwrap();

        assert!(matches!(vault.write(&campaign, &history), Err(Error::ChangedOutside(_))));
        vault.overrule();
        vault.write(&campaign, &history).unwrap();
        let kept = folder.path().join("crow.ron.kept/replaced-1.ron");
        assert_eq!(fs::read_to_string(kept).unwrap(), "an hour's editing");
    }

    #[test]
    fn a_save_in_an_older_format_is_kept_when_it_is_first_rewritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("crow.ron");
        let kept = folder.path().join("crow.ron.kept");
        let old = crate::game::example().to_text() + "// The judge's own comment.\r\n";
        fs::write(&path, &old).unwrap();

        let (mut vault, campaign, history) =
            Vault::open_for_format(&path, Saved::FORMAT + 1).unwrap();
        assert!(!kept.exists());
        vault.write(&campaign, &history).unwrap();
        vault.write(&campaign, &history).unwrap();

        assert!(fs::read_to_string(&path).unwrap() != old);
        assert!(fs::read_to_string(kept.join("old-format-1.ron")).unwrap() == old);
        assert_eq!(kept.read_dir().unwrap().count(), 1);
    }
}
