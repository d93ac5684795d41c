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

/// Either answer of `handout`.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Sent<Whole> {
    /// In any format but `discord`.
    Whole(Whole),
    /// In that.
    Messages(Messages),
}

impl<'a> Handout<'a> {
    pub fn of(view: View<'a>, truth: Option<Truth>, since: Week) -> Self {
        let events = move || {
            entries_since(view, since)
                .filter(|entry| entry.event.weight() > Weight::Routine)
                .map(move |entry| Entry::of(view, entry))
        };
        Self {
            status: Status::of(view, truth),
            since_week: since,
            events: Streamed::new(events),
            months: Month::all_since(view, since),
        }
    }
}
