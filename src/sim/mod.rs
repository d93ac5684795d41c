//! The simulation. It is pure: no terminal, file or clock.
//!
//! Everything enters as an [`Order`] or a [`Ruling`], or by [`Campaign::tick`], and leaves as an
//! [`Event`] in a journal. Each subject's file holds its `check_*` and `execute_*` functions.

mod breakthrough;
mod check;
mod crew;
mod digs;
mod encounter;
mod estimate;
mod event;
mod execute;
mod face;
mod gems;
mod inbox;
mod market;
mod order;
mod refusal;
mod rulings;
mod scenario;
mod shoring;
mod smelting;
mod state;
mod survey;
mod tick;
mod tunnel;
mod validate;
mod vein;

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use check::Quote;
pub use crew::Obstacle;
pub use event::{Event, Reason, Weight};
pub use inbox::{Answer, Effect};
pub use order::*;
pub use refusal::Refusal;
pub use rulings::*;
pub use smelting::Routes;
pub use state::*;
pub use tunnel::{roll_stages, roll_water};
pub use vein::{Given, roll_life, roll_lode};

use crate::dice::Roller;
use crate::rules::{Date, FORMAT, Rules};
use crate::units::{Money, Week};

/// All that a save holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub format: u32,
    pub domain: Domain,
    pub world: World,
    pub rules: Arc<Rules>,
}

/// What the players know. Anything built from a view alone cannot leak a secret.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub rules: &'a Rules,
    pub domain: &'a Domain,
}

/// A campaign while it is being changed, with the dice that decide how.
struct Sim<'a> {
    rules: &'a Rules,
    domain: &'a mut Domain,
    world: &'a mut World,
    dice: &'a mut Roller,
}

impl Campaign {
    /// A campaign with no hexes, at week 0.
    pub fn new(rules: Arc<Rules>, seed: u64, settings: Settings, cash: Money) -> Self {
        let domain = Domain::new(&rules, settings, cash);
        let mut campaign = Self { format: FORMAT, domain, world: World::new(seed), rules };
        campaign.sim(&mut Roller::silent(seed)).open_month();
        campaign
    }

    pub fn view(&self) -> View<'_> {
        View { rules: &self.rules, domain: &self.domain }
    }

    /// The campaign's own dice.
    pub fn dice(&self) -> Roller {
        Roller::new(self.world.seed)
    }

    fn sim<'a>(&'a mut self, dice: &'a mut Roller) -> Sim<'a> {
        Sim { rules: &self.rules, domain: &mut self.domain, world: &mut self.world, dice }
    }
}

impl Deref for View<'_> {
    type Target = Domain;
    fn deref(&self) -> &Domain {
        self.domain
    }
}

impl View<'_> {
    /// A week by the judge's calendar.
    pub fn date(self, week: Week) -> Date {
        self.rules.calendar.date(i64::from(self.calendar_start) + i64::from(week.0))
    }
}

impl Sim<'_> {
    fn view(&self) -> View<'_> {
        View { rules: self.rules, domain: self.domain }
    }

    /// Journals an event with the open rolls that led to it. Secret rolls wait for `log_secret`.
    fn log(&mut self, event: Event) {
        if !self.dice.is_silent() {
            let rolls = self.dice.take(false);
            self.domain.journal.entries.push_back(Entry { week: self.domain.week, event, rolls });
        }
    }

    fn log_secret(&mut self, event: Event) {
        if !self.dice.is_silent() {
            let rolls = self.dice.take(true);
            let entry = Entry { week: self.domain.week, event, rolls };
            self.world.journal.entries.push_back((self.domain.journal.entries.len(), entry));
        }
    }

    /// The only way that cash changes.
    fn book(&mut self, account: Account, amount: Money) {
        if self.dice.is_silent() {
            self.domain.ledger.book_unrecorded(amount);
        } else {
            self.domain.ledger.book(self.domain.week, account, amount, None);
        }
    }
}
