//! The judge's notes on places.

use schemars::JsonSchema;
use serde::Serialize;

use crate::sim::{self, Place, Truth, View};
use crate::units::{Text, Week};

#[derive(Serialize, JsonSchema)]
pub struct Note {
    /// When it was written.
    week: Week,
    /// As it was typed.
    text: Text,
    /// It is shown only with `--judge`.
    secret: bool,
}

impl Note {
    pub fn on(view: View, truth: Option<Truth>, place: Place) -> Vec<Self> {
        let open = view.notes().map(|note| (note, false));
        let secret = truth.into_iter().flat_map(Truth::notes).map(|note| (note, true));
        let here = open.chain(secret).filter(|(note, _)| note.on == place);
        here.map(|(note, secret)| Self::of(note, secret)).collect()
    }

    fn of(note: &sim::Note, secret: bool) -> Self {
        Self { week: note.week, text: note.text.clone(), secret }
    }
}
