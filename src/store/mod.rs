//! Files: where they are, what is in them, and how they are written without loss.

mod aside;
mod backup;
mod error;
mod filing;
mod format;
mod history;
mod index;
mod lifted;
mod notebook;
mod notice;
mod paths;
mod postbag;
mod posts;
mod reconcile;
mod records;
mod scenario;
mod scribe;
mod shelf;
mod vault;
mod whole;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use backup::{Backup, last_replaced, newest_backup, replaced};
pub use error::Error;
pub use format::{Kind, kind_of, parse, read_campaign, read_rules, rules_from_text};
pub use history::{
    Amendment, Cause, Checkpoint, Giver, History, HistoryRefusal, Script, Step, Told, Turn,
    TypedDice,
};
pub use notebook::{Leaf, Leaves, NoteNames, Notebook};
pub use notice::Notice;
pub use paths::{campaign_name, campaign_path, campaigns, config_file, typed_path};
pub use postbag::Postbag;
pub use posts::{Posts, Readers};
pub use records::{Record, best_results, keep_result};
pub use scenario::{Group, ScenarioFile, ScenarioOption};
pub use vault::Vault;

use error::Damage;

fn too_large(path: &Path, most_bytes: u64) -> Error {
    Error::damaged(path, Damage::TooLarge { most_bytes })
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
    let (text, _encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Error::damaged(path, Damage::ZeroBytes));
    }
    if malformed {
        return Err(Error::damaged(path, Damage::NotText));
    }
    if text.contains('\n') { Ok(text) } else { Ok(text.replace('\r', "\n").into()) }
}

/// `-` is standard input.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Error> {
    let bytes =
        if path == "-" { read_from(io::stdin(), path, limit) } else { read_bytes(path, limit) };
    Ok(decode(&bytes?, path)?.into_owned())
}
