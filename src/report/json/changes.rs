//! What came of orders, of passing time, and of going back.

use schemars::JsonSchema;
use serde::Serialize;

use super::inbox::Item;
use super::journal::Entry;
use super::values::Copper;
use crate::report::digest;
use crate::report::journal::Page;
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
    pub fn of(view: View, orders: usize, pages: &[Page]) -> Self {
        Self {
            orders,
            week: view.week,
            cash_cp: view.cash().0,
            events: pages.iter().map(|page| Entry::on(view, *page)).collect(),
        }
    }
}

impl Advance {
    pub fn of(before: View, view: View, weeks_asked: u32) -> Self {
        let (events, more_events) =
            digest::highlights(view, digest::since(before, view), MOST_EVENTS);
        Self {
            from_week: before.week,
            week: view.week,
            cash_cp: view.cash().0,
            change_cp: (view.cash() - before.cash()).0,
            events: events.into_iter().map(|entry| Entry::of(view, entry)).collect(),
            more_events,
            inbox: Item::all(view),
            stopped: view.week - before.week < Week(weeks_asked),
        }
    }
}

impl Landed {
    pub fn of(view: View) -> Self {
        Self { week: view.week, cash_cp: view.cash().0 }
    }
}
