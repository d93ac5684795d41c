//! A save that this process has locked, and the snapshots beside it.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::paths::beside;
use super::scribe::Scribe;
use super::{
    Error, History, decode, format, read_bytes, read_campaign, read_text, too_large, write_pieces,
    write_whole,
};
use crate::sim::{Actor, Campaign, Judge};
use crate::units::{Text, limits};

/// Snapshots past this many bytes are dropped, oldest first, but one undo is always kept.
const HISTORY_BYTES: u64 = 256 << 20;

pub struct Vault {
    path: PathBuf,
    /// The system lets go of it when the process ends, however it ends. A folder that cannot hold
    /// a lock cannot hold a save either, so there the lock waits until a write is tried.
    lock: Option<File>,
    /// Of the save as this process last saw it.
    fingerprint: Option<u64>,
    /// The size of each snapshot on disk.
    snapshots: BTreeMap<u64, u64>,
    scribe: Scribe,
}

fn fingerprint(pieces: &[impl AsRef<[u8]>]) -> u64 {
    let mut hasher = DefaultHasher::new();
    pieces.iter().for_each(|piece| hasher.write(piece.as_ref()));
    hasher.finish()
}

/// The same for a file, which may be too large to hold a second copy of.
fn fingerprint_of(path: &Path) -> Option<u64> {
    let (mut file, mut hasher, mut block) =
        (File::open(path).ok()?, DefaultHasher::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut block).ok()? {
            0 => return Some(hasher.finish()),
            count => hasher.write(&block[..count]),
        }
    }
}

/// The lock is on a file of its own, because replacing the save would lose a lock on it.
fn lock(save: &Path) -> Result<File, Error> {
    let file = File::options()
        .create(true)
        .append(true)
        .open(beside(save, "lock"))
        .map_err(Error::io(save))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(save.to_owned())),
        Err(TryLockError::Error(source)) => Err(Error::io(save)(source)),
    }
}

fn snapshot_path(save: &Path, snapshot: u64) -> PathBuf {
    beside(save, "history").join(format!("{snapshot}.ron"))
}

/// Returns its size.
fn write_snapshot(save: &Path, snapshot: u64, pieces: &[impl AsRef<[u8]>]) -> io::Result<u64> {
    fs::create_dir_all(beside(save, "history"))?;
    let mut file = File::create(snapshot_path(save, snapshot))?;
    write_pieces(&mut file, pieces)?;
    Ok(file.metadata()?.len())
}

/// An index that is lost or damaged costs only undo.
fn read_history(save: &Path) -> History {
    let path = beside(save, "history").join("index.ron");
    let read = read_text(&path, limits::FILE_BYTES)
        .and_then(|text| format::parse::<History>(&text, &path));
    read.ok().filter(|history| history.present < history.steps.len()).unwrap_or_default()
}

/// The latest earlier save of a campaign that still opens.
pub fn newest_backup(save: &Path) -> Option<Campaign> {
    let save = save.canonicalize().ok()?;
    let history = read_history(&save);
    let mut steps = history.steps.iter().take(history.present + 1).rev();
    steps.find_map(|step| read_campaign(&snapshot_path(&save, step.snapshot)).ok())
}

impl Vault {
    pub fn open(path: &Path) -> Result<(Self, Campaign, History), Error> {
        let real = path.canonicalize().map_err(Error::io(path))?;
        let lock = match lock(&real) {
            Err(Error::InUse(_)) => return Err(Error::InUse(path.to_owned())),
            taken => taken.ok(),
        };
        let bytes = read_bytes(path, limits::SAVE_BYTES)?;
        let mut history = read_history(&real);
        let present = history.steps.get(history.present);
        let (campaign, (found, known)) = rayon::join(
            || Campaign::from_text(&decode(&bytes, path)?, path),
            || {
                let known = present.map(|step| snapshot_path(&real, step.snapshot));
                (fingerprint(&[&bytes]), known.and_then(|path| fingerprint_of(&path)))
            },
        );
        let campaign = campaign?;
        let numbers = history
            .steps
            .iter()
            .map(|it| it.snapshot)
            .chain(history.checkpoints.iter().map(|it| it.snapshot));
        let sizes = numbers.filter_map(|number| {
            Some((number, snapshot_path(&real, number).metadata().ok()?.len()))
        });
        let (snapshots, scribe) = (sizes.collect(), Scribe::default());
        let mut vault = Self { snapshots, path: real, lock, fingerprint: Some(found), scribe };

        if known != vault.fingerprint {
            let label = if known.is_some() { "edited by hand" } else { "opened" };
            let actor = if known.is_some() { Actor::Judge(Judge::admit()) } else { Actor::Owner };
            let snapshot = history.push(campaign.view().week, Text::made(label), actor);
            if let Ok(size) = write_snapshot(&vault.path, snapshot, &[&bytes]) {
                vault.snapshots.insert(snapshot, size);
                vault.write_index(&history).ok();
            }
        }
        let history = history.keeping(|number| {
            number == history.snapshot() || vault.snapshots.contains_key(&number)
        });
        Ok((vault, campaign, history))
    }

    /// Claims a path for a new campaign. Nothing is written yet.
    pub fn create(path: &Path, overwrite: bool) -> Result<Self, Error> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(Error::io(folder))?;
        }
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let vacant = || {
            if path.exists() && !overwrite { Err(Error::Exists(path.to_owned())) } else { Ok(()) }
        };
        let lock = vacant().and_then(|()| lock(&real))?;
        vacant()?;
        let (snapshots, scribe) = Default::default();
        Ok(Self { path: real, lock: Some(lock), fingerprint: None, snapshots, scribe })
    }

    /// Does the slow part of the first write ahead of time.
    pub fn prepare(&mut self, campaign: &Campaign) {
        self.scribe.write_up(campaign);
    }

    /// Lets the next write replace a save that something else has changed.
    pub fn overrule(&mut self) {
        self.fingerprint = None;
    }

    pub fn write(&mut self, campaign: &Campaign, history: &History) -> Result<(), Error> {
        if self.lock.is_none() {
            self.lock = Some(lock(&self.path)?);
        }
        let text = self.scribe.write_up(campaign);
        if text.iter().map(|piece| piece.len() as u64).sum::<u64>() > limits::SAVE_BYTES {
            return Err(too_large(&self.path, limits::SAVE_BYTES));
        }
        let on_disk = self.fingerprint.and_then(|_| fingerprint_of(&self.path));
        if on_disk.is_some() && on_disk != self.fingerprint {
            return Err(Error::ChangedOutside(self.path.clone()));
        }
        let (written, new) = (write_whole(&self.path, &text), Some(fingerprint(&text)));
        // The last sync comes after the rename, so a failed write may still have replaced the file.
        if written.is_ok() || fingerprint_of(&self.path) == new {
            self.fingerprint = new;
        }
        written?;
        // The campaign is safe by now. Failing to keep its history costs only undo.
        if let Ok(size) = write_snapshot(&self.path, history.snapshot(), &text) {
            self.snapshots.insert(history.snapshot(), size);
            self.write_index(history).ok();
        }
        Ok(())
    }

    /// Writes the index of the snapshots worth keeping, and deletes the rest.
    fn write_index(&mut self, history: &History) -> Result<(), Error> {
        let on_disk = history.keeping(|number| self.snapshots.contains_key(&number));
        let (mut kept, mut bytes) = (BTreeMap::new(), 0);
        for (place, step) in on_disk.steps.iter().enumerate().rev() {
            bytes += self.snapshots[&step.snapshot];
            if bytes <= HISTORY_BYTES || place + 1 >= on_disk.present {
                kept.insert(step.snapshot, self.snapshots[&step.snapshot]);
            }
        }
        let index = on_disk.keeping(|number| kept.contains_key(&number));
        kept.extend(
            history
                .checkpoints
                .iter()
                .filter_map(|it| Some((it.snapshot, *self.snapshots.get(&it.snapshot)?))),
        );
        self.snapshots = kept;

        let folder = beside(&self.path, "history");
        write_whole(&folder.join("index.ron"), &[format::to_text("", &index, 2)])?;
        for path in
            folder.read_dir().map_err(Error::io(&folder))?.flatten().map(|entry| entry.path())
        {
            let number = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
            if number.is_some_and(|number| !self.snapshots.contains_key(&number)) {
                fs::remove_file(&path).map_err(Error::io(&path))?;
            }
        }
        Ok(())
    }
}

impl History {
    /// For reading without the lock.
    pub fn of(save: &Path) -> Result<Self, Error> {
        Ok(read_history(&save.canonicalize().map_err(Error::io(save))?))
    }

    pub fn read_snapshot(save: &Path, snapshot: u64) -> Result<Campaign, Error> {
        read_campaign(&snapshot_path(&save.canonicalize().map_err(Error::io(save))?, snapshot))
    }
}
