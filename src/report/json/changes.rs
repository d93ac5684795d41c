//! What came of orders, of passing time, and of going back.

use schemars::JsonSchema;
use serde::Serialize;

use super::inbox::Item;
use super::journal::Entry;
use super::site::Site;
use super::status::Status;
use super::values::Copper;
use super::warning::Warning;
use crate::report::digest;
use crate::report::journal::Page;
use crate::report::spare::Spare;
use crate::sim::View;
use crate::units::Week;

const MOST_EVENTS: usize = 100;

/// A batch of orders, all carried out.
#[derive(Serialize, JsonSchema)]
pub struct Given {
    /// How many were given.
    orders: usize,
    /// Weeks played so far.
    week: Week,
    /// Cash after them.
    cash_cp: Copper,
    /// What they wrote in the journal.
    events: Vec<Entry>,
    /// The sites that they gave more teams than can work there.
    standing_by: Vec<StandingBy>,
    /// As in `status`, after them.
    warning_details: Vec<Warning>,
}

#[derive(Serialize, JsonSchema)]
struct StandingBy {
    /// The mine, the shaft's hex, or the tunnel.
    site: Site,
    /// How many are ordered there.
    teams: u32,
    /// How many of them fit. The rest are not paid.
    room: u32,
}

/// How a stretch of weeks went, beyond what the campaign records.
pub struct Passage {
    pub weeks_asked: u32,
    pub stop: Stop,
    pub preview: bool,
    pub dice_left_over: Vec<u16>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// With `--stop`: something needs a decision.
    Decision,
    /// The scenario came to its end.
    Ending,
    /// A signal asked for it.
    Interrupted,
    /// Time reached one of its limits.
    Limit,
}

/// A stretch of weeks.
#[derive(Serialize, JsonSchema)]
pub struct Advance {
    /// The week before time passed.
    from_week: Week,
    /// The week reached.
    week: Week,
    /// Cash at the end.
    cash_cp: Copper,
    /// The gain or loss of cash.
    change_cp: Copper,
    /// Up to 100 of the events that matter most, oldest first. Routine ones are only in `log`.
    events: Vec<Entry>,
    /// How many more were above routine.
    more_events: usize,
    /// All that waits for a decision.
    inbox: Vec<Item>,
    /// Fewer weeks passed than were asked for.
    stopped: bool,
    /// Why; null if they all passed.
    stopped_for: Option<Stop>,
    /// With `--preview`: none of it is kept.
    preview: bool,
    /// The faces of `--dice` that no roll called for.
    dice_left_over: Vec<u16>,
    /// The new state as the players know it, even with `--judge`.
    status: Status,
}

/// An old step replaced, and all since played again.
#[derive(Serialize, JsonSchema)]
pub struct Amended {
    /// False with `--preview`.
    pub kept: bool,
    /// When the step was taken.
    pub from_week: Week,
    /// For each owner for whom anything differs.
    pub differences: Vec<crate::report::amending::Differences>,
}

/// A map that has been brought in.
#[derive(Serialize, JsonSchema)]
pub struct Imported {
    /// Hexes that are new.
    pub added: usize,
    /// Hexes that the file has changed.
    pub changed: usize,
    /// Hexes that were already as the file has them.
    pub unchanged: usize,
    /// Names that are new or changed.
    pub names: usize,
    /// Towns that are new or changed.
    pub towns: usize,
    /// Hexes that have gained a road.
    pub roads: usize,
    /// For people: what may not work as they expect.
    pub cautions: Vec<String>,
}

/// Where the campaign now stands.
#[derive(Serialize, JsonSchema)]
pub struct Landed {
    /// Weeks played.
    week: Week,
    /// Cash in the purse.
    cash_cp: Copper,
}

impl Given {
    pub fn of(view: View, orders: usize, pages: &[Page], spare: &[Spare]) -> Self {
        let standing_by = spare.iter().map(|&Spare { place, teams, room, .. }| StandingBy {
            site: Site::of(view, place),
            teams,
            room,
        });
        Self {
            orders,
            week: view.realm.week,
            cash_cp: view.cash().0,
            events: pages.iter().map(|page| Entry::on(view, *page)).collect(),
            standing_by: standing_by.collect(),
            warning_details: Warning::all(view),
        }
    }
}

impl Advance {
    pub fn of(before: View, view: View, passage: Passage) -> Self {
        let stopped = view.realm.week - before.realm.week < Week(passage.weeks_asked);
        let (events, more_events) =
            digest::highlights(view, digest::since(before, view), MOST_EVENTS);
        Self {
            from_week: before.realm.week,
            week: view.realm.week,
            cash_cp: view.cash().0,
            change_cp: (view.cash() - before.cash()).0,
            events: events.into_iter().map(|entry| Entry::of(view, entry)).collect(),
            more_events,
            inbox: Item::all(view),
            stopped,
            stopped_for: stopped.then_some(passage.stop),
            preview: passage.preview,
            dice_left_over: passage.dice_left_over,
            status: Status::of(view, None),
        }
    }
}

impl Landed {
    pub fn of(view: View) -> Self {
        Self { week: view.realm.week, cash_cp: view.cash().0 }
    }
}
