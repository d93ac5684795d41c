//! The coming week, played while the player is still reading this one.
//!
//! The dice are keyed, so a week that is played early is the very same week. It is thrown away unless
//! the next thing asked for is to pass it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::game::{Attempt, Stop, Stopped, Work};
use crate::sim::{Actor, Campaign, Rolling};

pub struct NextWeek {
    from: Arc<Campaign>,
    actor: Actor,
    thread: JoinHandle<Option<(Attempt, Stopped)>>,
}

impl NextWeek {
    /// What the key for one week asks for.
    pub const PASSING: (u32, Stop) = (1, Stop::AtTheEnd);

    /// Only the living country's weeks are slow enough to be worth it.
    pub fn start(from: &Arc<Campaign>, actor: Actor) -> Option<Self> {
        let view = from.view(actor);
        if !view.has_living_country() || view.realm.settings.dice != Rolling::Auto {
            return None;
        }
        let campaign = Arc::clone(from);
        let thread = thread::spawn(move || {
            let (weeks, stop) = Self::PASSING;
            let mut attempt =
                Attempt::new(Campaign::clone(&campaign), Work::Weeks(weeks, stop), actor);
            let stopped = attempt.run(|| true).ok()?;
            Some((attempt, stopped))
        });
        Some(Self { from: Arc::clone(from), actor, thread })
    }

    pub fn follows(&self, campaign: &Arc<Campaign>, actor: Actor) -> bool {
        Arc::ptr_eq(&self.from, campaign) && self.actor == actor
    }

    pub fn is_ready(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for it, if need be.
    pub fn played(self) -> Option<(Attempt, Stopped)> {
        self.thread.join().ok().flatten()
    }
}
