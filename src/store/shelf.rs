//! A save and the files that belong to it: where each is, and how they are locked and written.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::OpenOptions;

use super::history::LAST_NUMBER;
use super::paths::beside;
use super::whole::{Written, write_whole};
use super::{Error, Notice, read_bytes};
use crate::units::limits;

/// The kind of kept file that is a campaign which gave way to another.
pub const REPLACED: &str = "replaced";

pub struct Shelf {
    pub save: PathBuf,
    /// The file that nothing written here may be more open than: as a rule, the save.
    model: PathBuf,
    pub notices: Vec<Notice>,
}

/// The system lets go of it when the process ends, however it ends.
pub struct Lock {
    held: File,
}

/// Closing the file is not enough: a child process that is being started has it open too.
impl Drop for Lock {
    fn drop(&mut self) {
        self.held.unlock().ok();
    }
}

impl Shelf {
    /// A link to a save shares its lock and its history.
    pub fn of(save: &Path) -> Self {
        let save = save.canonicalize().unwrap_or_else(|_| save.to_owned());
        Self { model: save.clone(), save, notices: Vec::new() }
    }

    /// For files that are copied from `model`.
    pub fn private_like(self, model: &Path) -> Self {
        Self { model: model.to_owned(), ..self }
    }

    pub fn history(&self) -> PathBuf {
        beside(&self.save, "history")
    }

    pub fn index(&self) -> PathBuf {
        self.history().join("index.ron")
    }

    pub fn spare_index(&self) -> PathBuf {
        self.history().join("spare-index.ron")
    }

    /// It lies beside the save, so that it can be written whenever the save can.
    pub fn pending(&self) -> PathBuf {
        beside(&self.save, "pending")
    }

    pub fn snapshot(&self, number: u64) -> PathBuf {
        self.history().join(format!("{number}.ron"))
    }

    /// The size of each, by its number.
    pub fn snapshots(&self) -> BTreeMap<u64, u64> {
        let sized = |entry: DirEntry| {
            let number = leading_number(entry.file_name().to_str()?)?;
            let about = entry.metadata().ok()?;
            (entry.path() == self.snapshot(number)).then_some((number, about.len()))
        };
        entries(&self.history()).filter_map(sized).collect()
    }

    /// 0, if there is none.
    pub fn last_snapshot(&self) -> u64 {
        self.snapshots().into_keys().max().unwrap_or(0)
    }

    /// Why the history folder cannot be read, if there is one and it cannot.
    pub fn obstacle(&self) -> Option<io::ErrorKind> {
        let folder = self.history();
        folder.symlink_metadata().ok()?;
        folder.read_dir().err().map(|cause| cause.kind())
    }

    /// Nothing in this folder is ever deleted.
    pub fn kept(&self) -> PathBuf {
        beside(&self.save, "kept")
    }

    /// A name in that folder which nothing has had, such as `replaced-2.ron`, and its number.
    pub fn next_kept(&self, kind: &str) -> Result<(u64, PathBuf), Error> {
        let folder = self.kept();
        fs::create_dir_all(&folder).map_err(Error::io(&folder))?;
        let number = self.last_kept(kind) + 1;
        Ok((number, self.kept_as(kind, number)))
    }

    pub fn kept_as(&self, kind: &str, number: u64) -> PathBuf {
        self.kept().join(format!("{kind}-{number}.ron"))
    }

    /// A campaign that was set aside. Its save, or its history, may be all that there is.
    pub fn replaced(&self, number: u64) -> Self {
        Self::of(&self.kept_as(REPLACED, number))
    }

    /// 0, if there is none of this kind.
    pub fn last_kept(&self, kind: &str) -> u64 {
        let number = |entry: DirEntry| {
            leading_number(entry.file_name().to_str()?.strip_prefix(kind)?.strip_prefix('-')?)
        };
        entries(&self.kept()).filter_map(number).max().unwrap_or(0)
    }

    /// The lock is on a file of its own, because replacing the save would lose a lock on it.
    pub fn lock(&mut self) -> Result<Lock, Error> {
        let path = beside(&self.save, "lock");
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(Error::io(&self.save))?;
        self.note_locking(file.try_lock())?;
        Ok(Lock { held: file })
    }

    /// Some network and removable disks have no locks, which is no reason to refuse to save.
    fn note_locking(&mut self, locked: Result<(), TryLockError>) -> Result<(), Error> {
        match locked {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(Error::InUse(self.save.clone())),
            Err(TryLockError::Error(cause)) => self.notices.push(Notice::Unlocked(cause)),
        }
        Ok(())
    }

    /// A rename would replace a read-only file without a word.
    pub fn check_writable(&self) -> Result<(), Error> {
        if self.save.metadata().is_ok_and(|about| about.permissions().readonly()) {
            return Err(Error::ReadOnly(self.save.clone()));
        }
        Ok(())
    }

    pub fn write(&mut self, path: &Path, pieces: &[impl AsRef<[u8]>]) -> Result<(), Error> {
        match write_whole(&privacy::like(&self.model), path, pieces)? {
            Written::Synced => {}
            Written::Unsynced(cause) => self.notices.push(Notice::Unsynced(cause)),
        }
        Ok(())
    }

    pub fn copy(&mut self, from: &Path, to: &Path) -> Result<(), Error> {
        self.write(to, &[read_bytes(from, limits::SAVE_BYTES)?])
    }

    /// Files that were written before the save was made private become so too.
    pub fn match_privacy(&self) {
        for entry in entries(&self.history()) {
            privacy::narrow(&entry.path(), &self.model);
        }
        for entry in entries(&self.kept()) {
            privacy::narrow(&entry.path(), &self.model);
            for inner in entries(&entry.path()) {
                privacy::narrow(&inner.path(), &self.model);
            }
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    folder.read_dir().into_iter().flatten().flatten()
}

/// The 12 of `12.ron` and of `12.ron.history`.
fn leading_number(name: &str) -> Option<u64> {
    let (number, _) = name.split_once(".ron")?;
    number.parse().ok().filter(|number| *number < LAST_NUMBER / 2)
}

#[cfg(unix)]
mod privacy {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};

    use super::{OpenOptions, Path};

    const OWNER_WRITES: u32 = 0o600;
    const ANYONE_WRITES: u32 = 0o666;

    fn widest_mode(model: &Path) -> u32 {
        let mode = model.metadata().map_or(ANYONE_WRITES, |about| about.permissions().mode());
        mode & ANYONE_WRITES | OWNER_WRITES
    }

    /// A file that is replaced keeps the mode it had.
    pub fn like(model: &Path) -> OpenOptions {
        OpenOptions::new().mode(widest_mode(model)).clone()
    }

    /// Only a file's owner can do this, and only on a disk that has modes.
    pub fn narrow(path: &Path, model: &Path) {
        let Ok(about) = path.symlink_metadata() else { return };
        let mode = about.permissions().mode();
        let excess = mode & ANYONE_WRITES & !widest_mode(model);
        if about.is_file() && excess != 0 {
            fs::set_permissions(path, Permissions::from_mode(mode & !excess)).ok();
        }
    }
}

/// Here a file is as private as the folder that holds it.
#[cfg(not(unix))]
mod privacy {
    use super::{OpenOptions, Path};

    pub fn like(_model: &Path) -> OpenOptions {
        OpenOptions::new()
    }

    pub fn narrow(_path: &Path, _model: &Path) {}
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn a_disk_without_locks_gives_a_warning_and_a_held_lock_a_refusal() {
        let mut shelf = Shelf::of(Path::new("crow.ron"));
        let held = shelf.note_locking(Err(TryLockError::WouldBlock));
        assert!(matches!(held, Err(Error::InUse(_))));
        assert!(
            shelf.note_locking(Err(TryLockError::Error(ErrorKind::Unsupported.into()))).is_ok()
        );
        assert!(matches!(shelf.notices[..], [Notice::Unlocked(_)]));
    }
}
