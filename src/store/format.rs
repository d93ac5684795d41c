//! RON in and out. `docs/files.md` describes the formats.

use std::path::Path;
use std::sync::Arc;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::lifted::Lifted;
use super::{Damage, Error, decode, read_bytes, read_text, typed_path};
use crate::rules::{Rules, fits};
use crate::sim::{Campaign, Judge, Saved, Saved1};
use crate::units::limits;

const SAVE_HEADER: &str =
    "// An Adit campaign. `world` holds the judge's secrets. After editing, run `adit check`.\n";

/// Whatever is nested deeper than this in a save goes on one line, as a journal's entry does.
const SAVE_DEPTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Save,
    Rules,
    Scenario,
}

/// What can be read of a file in any format.
#[derive(Deserialize)]
struct Outline {
    format: Option<u64>,
    domain: Option<IgnoredAny>,
    domains: Option<IgnoredAny>,
    metals: Option<IgnoredAny>,
}

pub(super) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, Error> {
    if text.trim().is_empty() {
        return Err(Error::damaged(path, Damage::Empty));
    }
    options().from_str(text).map_err(|error| Error::damaged(path, diagnose(error, text)))
}

fn diagnose(error: ron::error::SpannedError, text: &str) -> Damage {
    let line = error.span.end.line;
    let at_end = line >= text.lines().count();
    let closed = text.trim_end().ends_with("\n)");
    if at_end && !closed {
        Damage::CutShort { line, mistake: error.code }
    } else {
        Damage::Syntax { line, mistake: error.code }
    }
}

/// A file newer than the `known` format is refused for that, whatever else is strange about it.
pub(super) fn parse_format<T: DeserializeOwned>(
    text: &str,
    path: &Path,
    known: u32,
) -> Result<T, Error> {
    parse(text, path).map_err(|error| match options().from_str(text) {
        Ok(Outline { format: Some(found), .. }) if found > known.into() => {
            Error::Newer { path: path.to_owned(), found, known }
        }
        _ => error,
    })
}

pub(super) fn check_format(found: u32, path: &Path, known: u32) -> Result<(), Error> {
    if found == 0 {
        return Err(Error::damaged(path, Damage::FormatZero));
    }
    if found > known {
        return Err(Error::Newer { path: path.to_owned(), found: found.into(), known });
    }
    Ok(())
}

pub fn kind_of(text: &str, path: &Path) -> Result<Kind, Error> {
    Ok(match parse(text, path)? {
        Outline { domain: Some(_), .. } | Outline { domains: Some(_), .. } => Kind::Save,
        Outline { metals: Some(_), .. } => Kind::Rules,
        Outline { .. } => Kind::Scenario,
    })
}

/// A save of any format, in today's.
fn read_saved(text: &str, path: &Path) -> Result<Saved, Error> {
    let lifted = Lifted::from(text);
    if let Some(mut saved) = lifted.parse::<Saved>()
        && lifted.put_back(saved.open_journals())
    {
        return in_todays_format(saved, path);
    }
    if let Some(mut saved) = lifted.parse::<Saved1>()
        && lifted.put_back(vec![saved.journal()])
    {
        return migrated(saved, path);
    }
    if is_in_first_format(text) {
        migrated(parse_format(text, path, Saved::FORMAT)?, path)
    } else {
        in_todays_format(parse_format(text, path, Saved::FORMAT)?, path)
    }
}

/// A damaged file cannot be asked, so it is taken for the format in which more of it can be read.
fn is_in_first_format(text: &str) -> bool {
    let reach = |error: Option<ron::error::SpannedError>| match error {
        Some(error) => (error.span.end.line, error.span.end.col),
        None => (usize::MAX, usize::MAX),
    };
    reach(options().from_str::<Saved1>(text).err()) > reach(options().from_str::<Saved>(text).err())
}

fn in_todays_format(saved: Saved, path: &Path) -> Result<Saved, Error> {
    check_format(saved.format, path, Saved::FORMAT)?;
    let fitting = fits(saved.format == Saved::FORMAT, "format: a save with a realm is in format 2");
    fitting.map(|()| saved).map_err(|flaw| Error::damaged(path, flaw))
}

fn migrated(saved: Saved1, path: &Path) -> Result<Saved, Error> {
    check_format(saved.format, path, Saved::FORMAT)?;
    let fitting = fits(saved.format == 1, "format: a save with no realm is in format 1");
    fitting.and_then(|()| saved.migrate()).map_err(|flaw| Error::damaged(path, flaw))
}

impl Campaign {
    pub fn from_text(text: &str, path: &Path) -> Result<Self, Error> {
        Self::restore(read_saved(text, path)?).map_err(|flaw| Error::damaged(path, flaw))
    }

    #[cfg(test)]
    pub fn to_text(&self) -> String {
        super::scribe::Scribe::default().write_up(self).concat()
    }
}

/// A save is the judge's to read.
pub(super) fn saved(campaign: &Campaign) -> Saved {
    campaign.saved(Judge::admit())
}

pub(super) fn save_text(saved: &Saved) -> String {
    to_text(SAVE_HEADER, saved, SAVE_DEPTH)
}

pub(super) fn to_text(header: &str, value: &impl Serialize, depth: usize) -> String {
    let mut text = header.to_owned();
    append(&mut text, value, depth);
    text + "\n"
}

/// Whatever is nested deeper than `depth` goes on one line.
pub(super) fn append(text: &mut String, value: &impl Serialize, depth: usize) {
    let style = PrettyConfig::new().depth_limit(depth).indentor(" ").new_line("\n");
    options().to_writer_pretty(text, value, style).expect("plain data always serializes");
}

pub fn read_campaign(path: &Path) -> Result<Campaign, Error> {
    let bytes = read_bytes(path, limits::SAVE_BYTES)?;
    Campaign::from_text(&decode(&bytes, path)?, path)
}

pub fn read_rules(typed: &Path) -> Result<Arc<Rules>, Error> {
    let path = typed.to_str().map_or_else(|| typed.to_owned(), typed_path);
    rules_from_text(&read_text(&path, limits::FILE_BYTES)?, &path)
}

pub fn rules_from_text(text: &str, path: &Path) -> Result<Arc<Rules>, Error> {
    let rules: Rules = parse_format(text, path, Rules::FORMAT)?;
    check_format(rules.format, path, Rules::FORMAT)?;
    rules.validate().map_err(|flaw| Error::damaged(path, flaw))?;
    Ok(Arc::new(rules))
}
