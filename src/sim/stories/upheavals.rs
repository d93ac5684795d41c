//! The twists that change the realm: a town cut off, opened or grown, and a bargain made or ended.

use crate::rules::{Bargain, Privilege, Twist};
use crate::sim::{Grant, OwnerId, Realm, Sim, Town, TownId, View};
use crate::units::{Key, Money, Week, limits};

/// A change to income is taken over this many weeks, so that no one short vein decides it.
const WEEKS_AHEAD: u32 = 3;

impl Realm {
    pub fn town_called(&self, name: Key) -> Option<TownId> {
        self.towns().find(|(_, town)| town.name.is(&name)).map(|(id, _)| id)
    }

    /// Of any twist but `Grant`.
    fn undergo(&mut self, twist: Twist, owner: OwnerId) {
        let now = self.week;
        match twist {
            Twist::Shut(name, weeks) if let Some(town) = self.town_called(name) => {
                self[town].cut_off = self[town].cut_off.max(Some(now + Week(weeks)));
            }
            Twist::Open(name) if let Some(town) = self.town_called(name) => {
                self[town].open_to_all = true;
                self.forget_ways();
            }
            Twist::Grow(name, classes) if let Some(town) = self.town_called(name) => {
                self[town].class = self[town].class_after(classes);
            }
            Twist::Revoke(name) => {
                let is_kept = |grant: &Grant| (grant.charter, grant.holder) != (name, owner);
                self.change_grants(|grants| grants.retain(is_kept));
            }
            _ => {}
        }
    }
}

impl Town {
    /// Of growth by so many. The first class is the largest.
    pub fn class_after(&self, classes: i32) -> u32 {
        let class = self.class.saturating_add_signed(-classes);
        class.clamp(*limits::CLASSES.start(), *limits::CLASSES.end())
    }
}

impl<'a> View<'a> {
    pub fn bargain(self, name: Key) -> Option<&'a Bargain> {
        self.realm.plot.as_ref()?.bargain(name)
    }

    fn holds(self, name: Key) -> bool {
        self.realm.grants.iter().any(|grant| (grant.charter, grant.holder) == (name, self.owner))
    }

    pub(super) fn can_undergo(self, twist: Twist) -> bool {
        let town = |name| self.realm.town_called(name).filter(|_| self.has_towns());
        let town = |name| town(name).map(|id| &self.realm[id]);
        match twist {
            Twist::Shut(name, _) => town(name).is_some(),
            Twist::Open(name) => town(name).is_some_and(|town| !town.open_to_all),
            Twist::Grow(name, by) => town(name).is_some_and(|it| it.class_after(by) != it.class),
            Twist::Grant(name) => {
                let has_room = self.realm.grants.len() < limits::GRANTS;
                let is_new = self.bargain(name).is_some() && !self.holds(name);
                self.realm.settings.charters > 0 && has_room && is_new
            }
            Twist::Revoke(name) => self.holds(name),
            _ => false,
        }
    }

    /// In what today's veins would clear.
    pub fn weekly_change_by(self, twist: Twist) -> Money {
        if let Twist::Grant(name) = twist {
            let bargain = self.bargain(name);
            return bargain.map_or(Money::ZERO, |it| self.weekly_gain_by(name, &it.privileges));
        }
        if twist == Twist::Adit {
            let gain = |hex| self.with_adit_open(hex, |then| self.weekly_change_in(then.realm));
            return self.adit_to_gain().map_or(Money::ZERO, gain);
        }
        let mut realm = self.realm.clone();
        realm.undergo(twist, self.owner);
        self.weekly_change_in(&realm)
    }

    /// By a charter, on today's veins, in so many weeks or until it lapses.
    pub fn gain_over(self, weeks: u32, name: Key, privileges: &[Privilege]) -> Money {
        let most = self.weeks_to_earn().unwrap_or(u32::MAX).min(self.rules.charters.term_weeks);
        let weeks = weeks.max(WEEKS_AHEAD).min(most);
        let realm = self.realm_granting(name, privileges);
        View { realm: &realm, ..self }.likely_profit(weeks) - self.likely_profit(weeks)
    }

    /// By a charter or a bargain, with the teams dealt out to suit it.
    pub fn weekly_gain_by(self, name: Key, privileges: &[Privilege]) -> Money {
        self.weekly_change_in(&self.realm_granting(name, privileges))
    }

    fn realm_granting(self, name: Key, privileges: &[Privilege]) -> Realm {
        let mut realm = self.realm.clone();
        let grant = self.grant_of(name, privileges);
        realm.change_grants(|grants| grants.push(grant));
        realm
    }

    fn weekly_change_in(self, realm: &Realm) -> Money {
        let then = View { realm, ..self };
        let change = then.likely_profit(WEEKS_AHEAD) - self.likely_profit(WEEKS_AHEAD);
        change.share(1, WEEKS_AHEAD.into())
    }
}

impl Sim<'_> {
    pub(super) fn undergo(&mut self, twist: Twist) {
        match twist {
            Twist::Grant(name) if let Some(bargain) = self.view().bargain(name).cloned() => {
                self.confer(name, &bargain.privileges);
            }
            twist => self.realm.undergo(twist, self.domain.owner),
        }
    }
}
