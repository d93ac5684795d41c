//! Reading a long save on all cores. Its journals are most of it, and Adit writes them an entry a
//! line, so those lines can be lifted out and read side by side. This only ever saves time: any
//! other layout, and any mistake, is left to the plain reader.

use rayon::prelude::*;
use serde::de::DeserializeOwned;

use super::format::options;
use crate::sim::{Entry, Event, Journal};

/// The line that opens a journal, but for its indent.
pub(super) const JOURNAL_OPENING: &str = "entries: [";

pub(super) struct Lifted<'a> {
    /// The save, with one entry standing in for each run of lines. Its week is the run's number.
    rest: String,
    runs: Vec<Vec<&'a str>>,
}

impl<'a> From<&'a str> for Lifted<'a> {
    fn from(text: &'a str) -> Self {
        let mut lifted = Self { rest: String::new(), runs: Vec::new() };
        let mut lines = text.lines().peekable();
        while let Some(line) = lines.next() {
            lifted.rest.extend([line, "\n"]);
            if line.trim() != JOURNAL_OPENING {
                continue;
            }
            let is_entry = |line: &&str| line.trim_start().starts_with("(week: ");
            let run: Vec<&str> = std::iter::from_fn(|| lines.next_if(is_entry)).collect();
            if !run.is_empty() {
                lifted.rest += &format!("(week: {}, event: Note(\"\")),\n", lifted.runs.len());
                lifted.runs.push(run);
            }
        }
        lifted
    }
}

impl Lifted<'_> {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        options().from_str(&self.rest).ok()
    }

    /// Returns whether every journal that has any entries was one whole run, and could be read.
    pub fn put_back(&self, mut journals: Vec<&mut Journal<Entry>>) -> bool {
        journals.retain(|journal| !journal.entries.is_empty());
        journals.len() == self.runs.len()
            && journals.into_iter().all(|journal| self.fill(journal).is_some())
    }

    fn fill(&self, journal: &mut Journal<Entry>) -> Option<()> {
        let stand_in = journal.entries.front().filter(|_| journal.entries.len() == 1)?;
        if !matches!(&stand_in.event, Event::Note(text) if text.is_empty()) {
            return None;
        }
        let run = self.runs.get(stand_in.week.0 as usize)?;
        journal.entries =
            run.par_iter().copied().map(read_entry).collect::<Option<Vec<Entry>>>()?.into();
        Some(())
    }
}

fn read_entry(line: &str) -> Option<Entry> {
    let mut entry: Entry = options().from_str(line.strip_suffix(',')?).ok()?;
    // A list that is read grows room for four, and most entries have two rolls.
    entry.rolls.shrink_to_fit();
    Some(entry)
}
