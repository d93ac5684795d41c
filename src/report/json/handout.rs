//! The report that a judge sends the players.

use schemars::JsonSchema;
use serde::Serialize;

use super::books::Month;
use super::journal::Entry;
use super::status::Status;
use super::values::Streamed;
use crate::report::handout::entries_since;
use crate::sim::{Truth, View, Weight};
use crate::units::Week;

/// The state of a domain, and what has changed in it.
#[derive(Serialize, JsonSchema)]
pub struct Handout<'a> {
    #[serde(flatten)]
    status: Status,
    /// The week that changes are told from.
    since_week: Week,
    /// The last week that they are told for. The state is today's all the same.
    until_week: Week,
    /// Every event since then that is above routine, oldest first.
    events: Streamed<'a, Entry>,
    /// The months since then, oldest first.
    months: Streamed<'a, Month>,
}

/// With `--format discord`.
#[derive(Serialize, JsonSchema)]
pub struct Messages {
    /// To be posted in order. Each is under 2,000 characters.
    pub messages: Vec<String>,
}

/// With `--format obsidian`.
#[derive(Serialize, JsonSchema)]
pub struct Filed {
    /// How many notes the campaign has.
    pub notes: usize,
    /// How many files were written.
    pub changed: usize,
    /// Those in which Adit's part had been edited. The edits are kept beneath it.
    pub edited: Vec<String>,
}

/// Any answer of `handout`.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Sent<Whole> {
    /// As text, Markdown or HTML.
    Whole(Whole),
    /// For Discord.
    Messages(Messages),
    /// For Obsidian.
    Filed(Filed),
}

impl<'a> Handout<'a> {
    pub fn of(view: View<'a>, truth: Option<Truth>, since: Week, until: Week) -> Self {
        let events = move || {
            entries_since(view, since)
                .filter(move |entry| entry.week <= until && entry.event.weight() > Weight::Routine)
                .map(move |entry| Entry::of(view, entry))
        };
        Self {
            status: Status::of(view, truth),
            since_week: since,
            until_week: until,
            events: Streamed::new(events),
            months: Month::all_since(view, since),
        }
    }
}
