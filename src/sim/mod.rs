//! The simulation. It is pure: no terminal, file or clock.
//!
//! Everything enters as an [`Order`] or a [`Ruling`], or by [`Campaign::tick`], and leaves as an
//! [`Event`] in a journal. Each subject's file, in `ground`, `people` or `trade`, holds the
//! `check_*` and `execute_*` functions of its orders and its part of the week.

mod actor;
mod event;
mod founding;
mod ground;
mod luck;
mod meaning;
mod orders;
mod people;
mod rulings;
mod saved;
mod scenario;
mod state;
mod tick;
mod trade;
mod trial;
mod truth;

use std::ops::Deref;
use std::sync::Arc;

pub use actor::{Actor, Judge};
pub use event::{Event, Reason};
pub use ground::{Given, roll_life, roll_lode, roll_stages, roll_water};
pub use meaning::{Mention, Rank, Tidings, Weight};
pub use orders::*;
pub use people::Obstacle;
pub use rulings::*;
pub use saved::Saved;
pub use state::*;
pub use trade::{Berth, Estimate, Gain, Routes};
pub use trial::TrialGround;
pub use truth::Truth;

use crate::dice::Roller;
use crate::rules::{Date, Rules};
use crate::units::{Money, Text, Week};

/// Its parts are private: it is read through a [`View`] or a [`Truth`], and only `sim` changes it.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub struct Campaign {
    rules: Arc<Rules>,
    domain: Domain,
    world: World,
    records: Records,
}

/// Whether the journals, the ledger's lines and the maps are written up.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Records {
    Kept,
    Skipped,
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
    records: Records,
    /// No inbox item up to this number can drop off, so a crowded inbox is read through only once.
    held_through: u32,
}

impl Campaign {
    pub fn view(&self) -> View<'_> {
        View { rules: &self.rules, domain: &self.domain }
    }

    /// The campaign's own dice.
    pub fn dice(&self) -> Roller {
        match self.records {
            Records::Kept => Roller::new(self.world.seed),
            Records::Skipped => Roller::silent(self.world.seed),
        }
    }

    fn sim<'a>(&'a mut self, dice: &'a mut Roller) -> Sim<'a> {
        let Self { rules, domain, world, records } = self;
        Sim { rules, domain, world, dice, records: *records, held_through: 0 }
    }

    /// For a test to set a scene that no order could.
    #[cfg(test)]
    pub fn tamper(&mut self, change: impl FnOnce(&mut Domain, &mut World)) {
        change(&mut self.domain, &mut self.world);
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

    fn view_and_dice(&mut self) -> (View<'_>, &mut Roller) {
        (View { rules: self.rules, domain: self.domain }, self.dice)
    }

    fn keeps_records(&self) -> bool {
        self.records == Records::Kept
    }

    /// Journals an event with the open rolls that led to it. Secret rolls wait for `log_secret`.
    fn log(&mut self, event: Event) {
        if self.keeps_records() {
            let entry = Entry { week: self.domain.week, event, rolls: self.dice.take_open() };
            self.domain.journal.entries.push_back(entry);
        }
    }

    fn log_secret(&mut self, event: Event) {
        if self.keeps_records() {
            let entry = Entry { week: self.domain.week, event, rolls: self.dice.take_secret() };
            let after = self.domain.journal.entries.len();
            self.world.journal.entries.push_back(SecretEntry { after, entry });
        }
    }

    fn book(&mut self, account: Account, amount: Money) {
        self.book_noted(account, amount, None);
    }

    /// The only way that cash changes.
    fn book_noted(&mut self, account: Account, amount: Money, note: Option<Text>) {
        match self.records {
            Records::Kept => self.domain.ledger.book(self.domain.week, account, amount, note),
            Records::Skipped => self.domain.ledger.book_unrecorded(amount),
        }
    }
}
