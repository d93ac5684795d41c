//! The simulation. It is pure: no terminal, file or clock.
//!
//! Everything enters as an [`Order`] or a [`Ruling`], or by [`Campaign::tick`], and leaves as an
//! [`Event`] in a journal. Each subject's file, in `ground`, `people`, `trade`, `land`,
//! `stories`, `charters` or `owners`, holds the `check_*` and `execute_*` functions of its orders and
//! its part of the week.
//!
//! A `Sim` holds one owner's domain, and cannot reach another's. What passes between owners is done
//! by the `Campaign`, in `owners`.

mod actor;
mod affair;
mod charters;
mod event;
mod founding;
mod ground;
mod land;
mod luck;
mod meaning;
mod orders;
mod owners;
mod people;
mod rulings;
mod saved;
mod scenario;
mod state;
mod stories;
mod tick;
mod trade;
mod trial;
mod truth;
mod view;

use std::sync::Arc;

pub use actor::{Actor, Judge};
pub use affair::{Affair, Part};
pub use event::{Event, Reason};
pub use ground::{Given, roll_life, roll_lode, roll_stages, roll_water};
pub use land::{RoadPlan, Way, WayList, Ways};
pub use luck::{deal, whim};
pub use meaning::{Mention, Tidings, Weight};
pub use orders::*;
pub use owners::Reach;
pub use people::Obstacle;
pub use rulings::*;
pub use saved::{Saved, Saved1};
pub use state::*;
pub use stories::Position;
#[cfg(test)]
pub use stories::Race;
pub use trade::{
    Berth, Deal, Estimate, Gain, Margins, Outlet, Portion, Routes, Seam, Slope, WhatIf,
};
pub use trial::TrialGround;
pub use truth::Truth;
pub use view::View;

use crate::dice::{Audience, Roller, Subject};
use crate::rules::Rules;
use crate::units::{Money, Text};
use owners::Letter;

/// Its parts are private: it is read through a [`View`] or a [`Truth`], and only `sim` changes it.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub struct Campaign {
    rules: Arc<Rules>,
    realm: Realm,
    /// One for each owner who is present, in order of id.
    domains: Vec<Domain>,
    world: World,
    records: Records,
    /// What is on its way from one owner to another. It is empty between one action and the next.
    post: Vec<Letter>,
}

/// Whether the journals, the ledger's lines and the maps are written up.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Records {
    Kept,
    Skipped,
}

/// One owner's part of a campaign while it is being changed, with the dice that decide how.
struct Sim<'a> {
    rules: &'a Rules,
    realm: &'a mut Realm,
    domain: &'a mut Domain,
    world: &'a mut World,
    /// The place of the domain's secrets in `world.behind`. The realm's clerk has none.
    place: Option<usize>,
    outgoing: &'a mut Vec<Letter>,
    dice: &'a mut Roller,
    records: Records,
    /// A week is being played. Otherwise an order is being carried out between weeks.
    in_week: bool,
    /// No inbox item up to this number can drop off, so a crowded inbox is read through only once.
    held_through: u32,
}

impl Campaign {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What all owners know.
    pub fn realm(&self) -> &Realm {
        &self.realm
    }

    /// All that `actor` may know without the judge's secrets.
    #[inline]
    pub fn view(&self, actor: impl Into<Actor>) -> View<'_> {
        match self.place_for(actor.into()) {
            Some(place) => self.view_at(place),
            None => View { rules: &self.rules, realm: &self.realm, domain: Domain::nobodys() },
        }
    }

    /// The owners who are present, in the order that they act in the coming week.
    pub fn turn_order(&self) -> impl Iterator<Item = OwnerId> {
        self.places_in_turn().map(|place| self.domains[place].owner)
    }

    /// The campaign's own dice.
    pub fn dice(&self) -> Roller {
        match self.records {
            Records::Kept => Roller::new(self.world.seed),
            Records::Skipped => Roller::silent(self.world.seed),
        }
    }

    /// The same, with faces from real dice. A player throws only for their own domain.
    pub fn real_dice(&self, actor: Actor, audience: Audience, faces: Vec<Option<u16>>) -> Roller {
        let dice = self.dice().typed(audience, faces);
        if actor.is_judge() { dice } else { dice.typed_only_by(self.view(actor).owner.0) }
    }

    /// The first to act is a different owner each week.
    fn places_in_turn(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let count = self.domains.len();
        let first = if count == 1 { 0 } else { self.realm.week.0 as usize % count };
        (first..count).chain(0..first)
    }

    fn place_of(&self, owner: OwnerId) -> Option<usize> {
        self.domains.iter().position(|domain| domain.owner == owner)
    }

    fn place_for(&self, actor: Actor) -> Option<usize> {
        self.place_of(actor.seat(&self.realm)?)
    }

    /// The place of the domain that `actor` acts for.
    fn seat(&self, actor: Actor) -> Result<usize, Refusal> {
        self.place_for(actor).ok_or_else(|| match actor.owner() {
            Some(_) => Refusal::OwnerGone,
            None => Refusal::which_owner(&self.realm),
        })
    }

    fn view_at(&self, place: usize) -> View<'_> {
        View { rules: &self.rules, realm: &self.realm, domain: &self.domains[place] }
    }

    fn sim<'a>(&'a mut self, place: usize, dice: &'a mut Roller) -> Sim<'a> {
        let Self { rules, realm, domains, world, records, post } = self;
        let domain = &mut domains[place];
        dice.pass_to(Some(domain.owner.0));
        Sim {
            rules,
            realm,
            domain,
            world,
            place: Some(place),
            outgoing: post,
            dice,
            records: *records,
            in_week: false,
            held_through: 0,
        }
    }

    /// For a test to set a scene that no order could, in the first domain.
    #[cfg(test)]
    pub fn tamper(&mut self, change: impl FnOnce(&mut Realm, &mut Domain, &mut World)) {
        change(&mut self.realm, &mut self.domains[0], &mut self.world);
    }
}

impl Sim<'_> {
    fn during_week(self) -> Self {
        Self { in_week: true, ..self }
    }

    fn view(&self) -> View<'_> {
        View { rules: self.rules, realm: self.realm, domain: self.domain }
    }

    fn view_and_dice(&mut self) -> (View<'_>, &mut Roller) {
        (View { rules: self.rules, realm: self.realm, domain: self.domain }, self.dice)
    }

    /// The clerk has no mine or tunnel, so never asks.
    fn behind(&mut self) -> &mut Behind {
        &mut self.world.behind[self.place.unwrap_or_default()]
    }

    /// The truth about a mine.
    #[inline]
    fn vein_of(&mut self, mine: MineId) -> &mut Charted {
        let vein = self.behind().veins[mine.0];
        &mut self.world[vein]
    }

    /// Luck for something that this owner's people do, which is not another owner's luck.
    fn own(&self, luck: Subject) -> Subject {
        luck::owned(luck, self.domain.owner)
    }

    fn keeps_records(&self) -> bool {
        self.records == Records::Kept
    }

    fn journal(&mut self) -> &mut Journal<Entry> {
        match self.place {
            Some(_) => &mut self.domain.journal,
            None => &mut self.realm.gazette,
        }
    }

    /// Journals an event with the open rolls that led to it. Secret rolls wait for `log_secret`.
    fn log(&mut self, event: Event) {
        if self.keeps_records() {
            let entry =
                Entry { week: self.realm.week, event, rolls: self.dice.take_open(), ruled: false };
            self.journal().entries.push_back(entry);
        }
    }

    fn log_secret(&mut self, event: Event) {
        if !self.keeps_records() {
            return;
        }
        let entry =
            Entry { week: self.realm.week, event, rolls: self.dice.take_secret(), ruled: false };
        let after = self.journal().entries.len();
        let secrets = match self.place {
            Some(place) => &mut self.world.behind[place].journal,
            None => &mut self.world.journal,
        };
        secrets.entries.push_back(SecretEntry { after, entry });
    }

    fn book(&mut self, account: Account, amount: Money) {
        self.book_noted(account, amount, None);
    }

    /// The only way that cash changes.
    fn book_noted(&mut self, account: Account, amount: Money, note: Option<Text>) {
        if !self.keeps_records() {
            return self.domain.ledger.book_unrecorded(account, amount);
        }
        let week = self.realm.week;
        self.domain.ledger.book(Line { week, account, amount, note, after: !self.in_week });
    }
}
