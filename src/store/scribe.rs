//! The text of a save. The journals are most of an old one and change only at their ends, so their
//! lines are kept from one write to the next.

use imbl::Vector;
use serde::Serialize;

use super::format;
use super::lifted::JOURNAL_OPENING;
use crate::sim::{Campaign, Entry, Journal, SecretEntry};

#[derive(Default)]
pub struct Scribe {
    open: Vec<Lines<Entry>>,
    secret: Vec<Lines<SecretEntry>>,
    /// The campaign with every journal empty.
    rest: String,
}

/// Some entries, and a line for each.
struct Lines<T> {
    entries: Vector<T>,
    text: String,
}

impl Scribe {
    /// Pieces which, end to end, are the save.
    pub fn write_up(&mut self, campaign: &Campaign) -> Vec<&str> {
        let mut rest = format::saved(campaign);
        follow_all(&mut self.open, rest.open_journals());
        follow_all(&mut self.secret, rest.secret_journals());
        self.rest = format::save_text(&rest);

        let open = self.open.iter().map(|lines| &*lines.text);
        let mut journals = open.chain(self.secret.iter().map(|lines| &*lines.text));
        let mut pieces = Vec::new();
        let mut written = 0;
        for opening in journal_openings(&self.rest) {
            pieces.push(&self.rest[written..opening]);
            written = opening;
            if let Some(lines) = journals.next().filter(|lines| !lines.is_empty()) {
                pieces.extend([lines, "\n    "]);
            }
        }
        pieces.push(&self.rest[written..]);
        pieces
    }
}

/// Where the entries of each journal go. A user's words can hold the opening, but never begin a line.
fn journal_openings(text: &str) -> impl Iterator<Item = usize> {
    let found = text.match_indices(JOURNAL_OPENING).map(|(start, _)| start);
    let begins_a_line = |start: &usize| text[..*start].trim_end_matches(' ').ends_with('\n');
    found.filter(begins_a_line).map(|start| start + JOURNAL_OPENING.len())
}

/// Takes the entries out of the journals.
fn follow_all<T: Clone + PartialEq + Serialize>(
    written: &mut Vec<Lines<T>>,
    journals: Vec<&mut Journal<T>>,
) {
    written.resize_with(journals.len(), Lines::default);
    for (lines, journal) in written.iter_mut().zip(journals) {
        lines.follow(std::mem::take(&mut journal.entries));
    }
}

impl<T> Default for Lines<T> {
    fn default() -> Self {
        Self { entries: Vector::new(), text: String::new() }
    }
}

impl<T: Clone + PartialEq + Serialize> Lines<T> {
    fn follow(&mut self, entries: Vector<T>) {
        let kept = self.entries.iter().zip(&entries).take_while(|(old, new)| old == new).count();
        for _undone in kept..self.entries.len() {
            self.text.truncate(self.text.rfind('\n').unwrap_or_default());
        }
        for entry in &entries.skip(kept) {
            self.text.push_str("\n     ");
            format::append(&mut self.text, entry, 0);
            self.text.push(',');
        }
        self.entries = entries;
    }
}
