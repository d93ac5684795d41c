//! Writing a file whole, and knowing it again.

use std::fs::File;
use std::hash::Hasher;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::{AtomicWriteFile, OpenOptions};
use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

use super::Error;

/// Stands for a file's bytes. It is written in histories, so its hash must never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u64);

#[derive(Debug)]
pub enum Written {
    Synced,
    /// It is in place, but a power cut could still bring back the old file.
    Unsynced(io::Error),
}

impl Fingerprint {
    pub fn of(pieces: &[impl AsRef<[u8]>]) -> Self {
        let mut hasher = XxHash64::default();
        for piece in pieces {
            hasher.write(piece.as_ref());
        }
        Self(hasher.finish())
    }

    /// The file may be too large to hold a second copy of.
    pub fn of_file(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let mut hasher = XxHash64::default();
        let mut block = vec![0; 1 << 16];
        loop {
            match file.read(&mut block)? {
                0 => return Ok(Self(hasher.finish())),
                count => hasher.write(&block[..count]),
            }
        }
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Afterwards the file is the new one, or else there is an error and it is the old one.
pub fn write_whole(
    options: &OpenOptions,
    path: &Path,
    pieces: &[impl AsRef<[u8]>],
) -> Result<Written, Error> {
    let mut file: AtomicWriteFile = options.open(path).map_err(Error::io(path))?;
    for piece in pieces {
        file.write_all(piece.as_ref()).map_err(Error::io(path))?;
    }
    match file.commit() {
        Ok(()) => Ok(Written::Synced),
        Err(cause) => after_failed_commit(cause, path, Fingerprint::of(pieces)),
    }
}

/// A commit ends by syncing the folder, so one that fails may have replaced the file all the same.
fn after_failed_commit(cause: io::Error, path: &Path, new: Fingerprint) -> Result<Written, Error> {
    if Fingerprint::of_file(path).is_ok_and(|found| found == new) {
        Ok(Written::Unsynced(cause))
    } else {
        Err(Error::io(path)(cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_is_the_published_xxh64() {
        assert_eq!(Fingerprint::of(&[""]), Fingerprint(0xef46_db37_51d8_e999));
        assert_eq!(Fingerprint::of(&["a", "bc"]), Fingerprint(0x44bc_2cf5_ad77_0999));
    }

    #[test]
    fn a_failed_commit_is_an_error_only_if_the_file_is_not_the_new_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let failed =
            || after_failed_commit(io::Error::other("sync"), &path, Fingerprint::of(&["new"]));

        std::fs::write(&path, "old").unwrap();
        assert!(failed().is_err());
        std::fs::write(&path, "new").unwrap();
        assert!(matches!(failed(), Ok(Written::Unsynced(_))));
    }
}
