//! The text of a save. The journals are most of an old one and change only at their ends, so their
//! lines are kept from one write to the next.

use imbl::Vector;
use serde::Serialize;

use super::format::{self, JOURNAL_OPENING};
use crate::sim::{Campaign, Entry, SecretEntry};

#[derive(Default)]
pub struct Scribe {
    open: Lines<Entry>,
    secret: Lines<SecretEntry>,
    /// The campaign with both journals empty.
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
        self.open.follow(std::mem::take(&mut rest.domain.journal.entries));
        self.secret.follow(std::mem::take(&mut rest.world.journal.entries));
        self.rest = format::save_text(&rest);

        let mut journals = [&self.open.text, &self.secret.text].into_iter();
        let mut pieces = Vec::new();
        for up_to_journal in self.rest.split_inclusive(JOURNAL_OPENING) {
            pieces.push(up_to_journal);
            if let Some(lines) = journals.next().filter(|lines| !lines.is_empty()) {
                pieces.push(lines);
                pieces.push("\n   ");
            }
        }
        pieces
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
            self.text.push_str("\n    ");
            format::append(&mut self.text, entry, 0);
            self.text.push(',');
        }
        self.entries = entries;
    }
}
