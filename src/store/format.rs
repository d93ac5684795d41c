//! RON in and out. `docs/files.md` describes the format and how the next one will migrate it.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Error, decode, read_bytes, read_text};
use crate::rules::{FORMAT, Rules};
use crate::sim::{Campaign, Entry, Judge, Saved};
use crate::units::limits;

const SAVE_HEADER: &str =
    "// An Adit campaign. `world` holds the judge's secrets. After editing, run `adit check`.\n";

/// What Adit writes before the entries of either journal.
pub(super) const JOURNAL_OPENING: &str = "\n  journal: (\n   entries: [";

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
    metals: Option<IgnoredAny>,
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// A file of a newer format is refused for its version, whatever else is strange about it.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, Error> {
    if text.trim().is_empty() {
        return Err(Error::bad(path, "it is empty"));
    }
    options().from_str(text).map_err(|error| {
        let outline = options().from_str::<Outline>(text).ok();
        let newer = outline.and_then(|it| it.format).filter(|format| *format > FORMAT.into());
        let at_end = error.span.end.line >= text.lines().count();
        let or_before = if error.code == ron::Error::ExpectedComma {
            " here, or at the end of the line before"
        } else {
            ""
        };
        let cut_short =
            if at_end && !text.trim_end().ends_with("\n)") { " (it may be cut short)" } else { "" };
        match newer {
            Some(found) => Error::Newer { path: path.to_owned(), found },
            None => Error::bad(
                path,
                format_args!("line {}: {}{or_before}{cut_short}", error.span.end.line, error.code),
            ),
        }
    })
}

pub(super) fn check_format(format: u32, path: &Path) -> Result<(), Error> {
    match format {
        FORMAT => Ok(()),
        0 => Err(Error::bad(path, "there is no format 0")),
        found => Err(Error::Newer { path: path.to_owned(), found: found.into() }),
    }
}

pub fn kind_of(text: &str, path: &Path) -> Result<Kind, Error> {
    let outline: Outline = parse(text, path)?;
    Ok(match (outline.domain, outline.metals) {
        (Some(_), _) => Kind::Save,
        (_, Some(_)) => Kind::Rules,
        _ => Kind::Scenario,
    })
}

/// The journal is most of an old save, and Adit writes it an entry a line, so the lines can be
/// read side by side. Any other layout, and any mistake, is left to `parse`.
fn parse_on_all_cores(text: &str) -> Option<Saved> {
    let (head, rest) = text.split_once(JOURNAL_OPENING)?;
    let (lines, tail) = rest.strip_prefix('\n')?.split_once("\n   ],\n  ),\n ),\n world: (")?;
    let others = format!("{head}{JOURNAL_OPENING}]),), world: ({tail}");
    let entry = |line: &str| options().from_str::<Entry>(line.strip_suffix(',')?).ok();
    let (campaign, entries) = rayon::join(
        || options().from_str::<Saved>(&others).ok(),
        || lines.par_lines().map(entry).collect::<Option<Vec<_>>>(),
    );
    let mut campaign = campaign?;
    campaign.domain.journal.entries = entries?.into();
    Some(campaign)
}

impl Campaign {
    pub fn from_text(text: &str, path: &Path) -> Result<Self, Error> {
        let saved = parse_on_all_cores(text).map_or_else(|| parse(text, path), Ok)?;
        check_format(saved.format, path)?;
        Self::restore(saved).map_err(|why| Error::bad(path, why))
    }

    #[cfg(test)]
    pub fn to_text(&self) -> String {
        save_text(&saved(self))
    }
}

/// A save is the judge's to read.
pub(super) fn saved(campaign: &Campaign) -> Saved {
    campaign.saved(Judge::admit())
}

pub(super) fn save_text(saved: &Saved) -> String {
    to_text(SAVE_HEADER, saved, 4)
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
    Campaign::from_text(&decode(&read_bytes(path, limits::SAVE_BYTES)?, path)?, path)
}

pub fn read_rules(path: &Path) -> Result<Arc<Rules>, Error> {
    rules_from_text(&read_text(path, limits::FILE_BYTES)?, path)
}

pub fn rules_from_text(text: &str, path: &Path) -> Result<Arc<Rules>, Error> {
    let rules: Rules = parse(text, path)?;
    check_format(rules.format, path)?;
    rules.validate().map_err(|why| Error::bad(path, why))?;
    Ok(Arc::new(rules))
}
