//! Files: where they are, what is in them, and how they are written without loss.

mod format;
mod history;
mod paths;
mod records;
mod scenario;
mod scribe;
mod vault;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub use format::{Kind, kind_of, parse, read_campaign, read_rules, rules_from_text};
pub use history::{Checkpoint, History, Step};
pub use paths::{campaign_name, campaign_path, campaigns, config_file};
pub use records::{Record, best_results, keep_result};
pub use scenario::ScenarioFile;
pub use vault::{Vault, newest_backup};

use crate::units::grouped;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{}: {why}", path.display())]
    Bad { path: PathBuf, why: String },
    #[error("{}: it is in format {found}, from a newer Adit; this one reads format {}", path.display(), crate::rules::FORMAT)]
    Newer { path: PathBuf, found: u64 },
    #[error("{} is in use by another Adit", .0.display())]
    InUse(PathBuf),
    #[error("{} already exists", .0.display())]
    Exists(PathBuf),
    #[error("{} was changed by something else while it was open", .0.display())]
    ChangedOutside(PathBuf),
    #[error("{0}")]
    Name(String),
}

impl Error {
    fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.to_owned(), source }
    }

    pub fn bad(path: &Path, why: impl ToString) -> Self {
        Self::Bad { path: path.to_owned(), why: why.to_string() }
    }

    /// The message without its path.
    pub fn cause(&self) -> String {
        match self {
            Self::Io { source, .. } => source.to_string(),
            Self::Bad { why, .. } => why.clone(),
            Self::Newer { found, .. } => format!("it is in format {found}, from a newer Adit"),
            other => other.to_string(),
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io { source, .. } if source.kind() == io::ErrorKind::NotFound)
    }
}

fn too_large(path: &Path, limit: u64) -> Error {
    Error::bad(
        path,
        format_args!("the limit for this kind of file is {} MiB", grouped(limit >> 20)),
    )
}

fn read_from(source: impl Read, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(Error::io(path))?;
    if bytes.len() as u64 > limit { Err(too_large(path, limit)) } else { Ok(bytes) }
}

fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(Error::io(path))?;
    if file.metadata().is_ok_and(|about| about.len() > limit) {
        return Err(too_large(path, limit));
    }
    read_from(file, path, limit)
}

fn decode<'a>(bytes: &'a [u8], path: &Path) -> Result<std::borrow::Cow<'a, str>, Error> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, ..) if text.contains('\0') => {
            Err(Error::bad(path, "it holds zero bytes; unless it is damaged, save it as UTF-8"))
        }
        (text, _, false) if text.contains('\n') => Ok(text),
        (text, _, false) => Ok(text.replace('\r', "\n").into()),
        (_, _, true) => Err(Error::bad(path, "it is not readable as text; save it as UTF-8")),
    }
}

/// `-` is standard input.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Error> {
    let bytes =
        if path == "-" { read_from(io::stdin(), path, limit) } else { read_bytes(path, limit) };
    Ok(decode(&bytes?, path)?.into_owned())
}

fn write_pieces(file: &mut impl Write, pieces: &[impl AsRef<[u8]>]) -> io::Result<()> {
    pieces.iter().try_for_each(|piece| file.write_all(piece.as_ref()))
}

/// The file is whole afterwards, and is either the old one or the new.
fn write_whole(path: &Path, pieces: &[impl AsRef<[u8]>]) -> Result<(), Error> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        write_pieces(&mut file, pieces)?;
        file.commit()
    };
    write().map_err(Error::io(path))
}
