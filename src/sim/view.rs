//! What one owner knows.

use std::ops::Deref;
use std::sync::LazyLock;

use imbl::Vector;

use super::{Domain, Entry, Markets, Note, OwnerId, Realm, Supply, Tenure};
use crate::rules::{Date, Rules};
use crate::units::{Money, Name, Week};

/// Anything built from a view alone can leak neither the judge's secrets nor another owner's.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub rules: &'a Rules,
    pub realm: &'a Realm,
    pub domain: &'a Domain,
}

impl Deref for View<'_> {
    type Target = Domain;
    fn deref(&self) -> &Domain {
        self.domain
    }
}

const NOBODY: OwnerId = OwnerId(usize::MAX);

impl Domain {
    /// What somebody has who is no owner: nothing.
    pub(super) fn nobodys() -> &'static Self {
        static EMPTY: LazyLock<Domain> =
            LazyLock::new(|| Domain::new(&Rules::built_in(), NOBODY, Money::ZERO));
        &EMPTY
    }
}

impl<'a> View<'a> {
    /// The owner whose view it is, unless it is only of what all owners know.
    pub fn seat(self) -> Option<OwnerId> {
        Some(self.owner).filter(|owner| *owner != NOBODY)
    }

    pub(super) fn of_nobody(self) -> Self {
        Self { domain: Domain::nobodys(), ..self }
    }

    /// The owner's name, or else the campaign's.
    pub fn title(self) -> &'a Name {
        self.seat().map_or(self.realm.title(), |owner| &self.realm[owner].name)
    }

    /// The owner's journal, or else the gazette.
    pub fn entries(self) -> &'a Vector<Entry> {
        match self.seat() {
            Some(_) => &self.domain.journal.entries,
            None => &self.realm.gazette.entries,
        }
    }

    #[inline]
    pub fn has_towns(self) -> bool {
        self.realm.settings.markets == Markets::Towns
    }

    #[inline]
    pub fn is_labour_scarce(self) -> bool {
        self.realm.settings.labour == Supply::Scarce
    }

    #[inline]
    pub fn has_leases(self) -> bool {
        self.realm.settings.leases == Tenure::Auction
    }

    /// Whether there is anything to compete for.
    #[inline]
    pub fn has_living_country(self) -> bool {
        self.has_towns() || self.is_labour_scarce() || self.has_leases()
    }

    /// A week by the judge's calendar.
    pub fn date(self, week: Week) -> Date {
        let elapsed = i64::from(self.realm.calendar_start) + i64::from(week.0);
        let date = self.rules.calendar.date(elapsed);
        Date { month_name: self.realm.months.get(date.month as usize - 1).cloned(), ..date }
    }

    /// The judge's notes that this owner may read, on any place.
    pub fn notes(self) -> impl Iterator<Item = &'a Note> {
        self.realm.notes.iter().chain(&self.domain.notes)
    }
}
