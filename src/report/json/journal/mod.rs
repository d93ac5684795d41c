//! The journal's entries, with their dice.

mod affair;
mod detail;
mod figures;
mod kind;

use schemars::JsonSchema;
use serde::Serialize;

use super::site::Site;
use crate::dice::{self, Dice};
use crate::report::journal::Page;
use crate::report::sentence::sentence;
use crate::sim::{self, Mention, View};
use crate::units::{Week, is_default};
use kind::Kind;

/// An entry in the journal.
#[derive(Serialize, JsonSchema)]
pub struct Entry {
    /// When it happened.
    week: Week,
    /// What happened, in words.
    text: String,
    /// How much it matters.
    weight: Weight,
    #[serde(flatten)]
    kind: Kind,
    /// Where it happened; null if in no one place.
    site: Option<Site>,
    /// The dice that led to it.
    rolls: Vec<Roll>,
    /// With `--judge`: it is from the judge's own journal.
    #[serde(skip_serializing_if = "is_default")]
    secret: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Weight {
    /// Left out of digests and handouts.
    Routine,
    /// Worth a line in them.
    Notable,
    /// `advance --stop` halts for it, unless the steward will see to it.
    News,
}

#[derive(Serialize, JsonSchema)]
pub struct Roll {
    /// Why it was thrown, such as `survey` or `path`.
    #[serde(rename = "for")]
    purpose: &'static str,
    /// Such as `d20` or `2d10+10`.
    dice: Dice,
    /// Added to the dice.
    modifier: i32,
    /// What each die showed.
    faces: Vec<u16>,
    /// With the modifier.
    total: i64,
    /// A face came from a real die.
    typed: bool,
}

impl Entry {
    pub fn of(view: View, entry: &sim::Entry) -> Self {
        Self {
            week: entry.week,
            text: sentence(view, &entry.event),
            weight: match entry.event.weight() {
                sim::Weight::Routine => Weight::Routine,
                sim::Weight::Notable => Weight::Notable,
                sim::Weight::News => Weight::News,
            },
            kind: figures::kind(view, &entry.event),
            site: site(view, entry.event.mention()),
            rolls: entry.rolls.iter().map(Roll::of).collect(),
            secret: false,
        }
    }

    pub fn on(view: View, page: Page) -> Self {
        Self { secret: page.secret, ..Self::of(view, page.entry) }
    }
}

fn site(view: View, mention: Mention) -> Option<Site> {
    match mention {
        Mention::Nothing => None,
        Mention::Place(place) => Some(Site::of(view, place)),
        Mention::Job(job) => Some(Site::of_job(view, job)),
        Mention::Site(site) => Some(Site::of_digging(view, site)),
        Mention::End(tunnel, _) => Some(Site::of(view, sim::Place::Tunnel(tunnel))),
    }
}

impl Roll {
    pub fn of(roll: &dice::Roll) -> Self {
        Self {
            purpose: roll.purpose.word(),
            dice: roll.dice,
            modifier: roll.modifier,
            faces: roll.faces.to_vec(),
            total: roll.total(),
            typed: roll.typed,
        }
    }
}
