//! The judge's notes on places.

use super::words::{self, when};
use super::{Doc, Tone};
use crate::sim::{Note, Place, Truth, View};

/// Of one place's. The journal has the rest.
const MOST_NOTES: usize = 20;

/// Those that the owner may read.
pub fn open(view: View, place: Place) -> Doc {
    listed(view, view.notes(), place, Tone::Plain)
}

pub fn secret(truth: Truth, place: Place) -> Doc {
    listed(truth.view(), truth.notes(), place, Tone::Secret)
}

fn listed<'a>(view: View, notes: impl Iterator<Item = &'a Note>, place: Place, tone: Tone) -> Doc {
    let notes: Vec<&Note> = notes.filter(|note| note.on == place).collect();
    let label = if tone == Tone::Secret { "Secret" } else { "Note" };
    let mut doc = Doc::default();
    for note in &notes[notes.len().saturating_sub(MOST_NOTES)..] {
        doc.fact_in(tone, label, format_args!("{} ({})", note.text, when(view, note.week)));
    }
    doc
}

/// With its place, for a list of notes on many.
pub fn line(view: View, note: &Note) -> String {
    format!("On {}: {} ({})", words::place(view, note.on), note.text, when(view, note.week))
}
