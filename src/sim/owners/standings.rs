//! What the gazette prints of each owner under `leases=auction`: where their surveyors are, and
//! roughly what they are worth.

use std::cmp::Reverse;

use crate::sim::{Affair, Campaign, HexId, OwnerId};
use crate::units::Money;

/// To two figures, and never finer than a hundred gold pieces.
fn roughly(worth: Money) -> Money {
    let digits = worth.0.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
    let step = 10_i64.pow(digits.saturating_sub(2).max(4));
    Money(worth.0.saturating_add(worth.0.signum() * step / 2) / step * step)
}

impl Campaign {
    pub(in crate::sim) fn publish_standings(&mut self) {
        let mut standings = std::mem::take(&mut self.realm.standings);
        // A player's forecast keeps the last that it heard of the others.
        standings.retain(|(owner, _)| self.realm.has(*owner) && self.place_of(*owner).is_none());
        for place in 0..self.domains.len() {
            let view = self.view_at(place);
            standings.push((view.owner, roughly(view.net_worth())));
        }
        standings.sort_by_key(|&(owner, worth)| (Reverse(worth), owner));
        if standings.len() > 1 {
            let named = standings.iter().map(|&(id, worth)| (self.realm[id].name.clone(), worth));
            self.announce(&Affair::Standings { worths: named.collect() });
        }
        self.realm.standings = standings;
    }

    pub(in crate::sim) fn note_sightings(&mut self) {
        if !self.realm.has_several_owners() {
            return;
        }
        let mut sightings: Vec<(HexId, OwnerId)> = Vec::new();
        for domain in &self.domains {
            let tasks = domain.surveyors.iter().filter_map(|who| who.task);
            sightings.extend(tasks.map(|task| (domain.hex_of_job(task.job), domain.owner)));
        }
        sightings.sort();
        sightings.dedup();
        let before = std::mem::replace(&mut self.realm.sightings, sightings.clone());
        for (hex, owner) in sightings.into_iter().filter(|seen| !before.contains(seen)) {
            // It is no news that an owner is seen on their own ground.
            if self.realm[hex].lease.is_none() {
                self.announce(&Affair::Seen { who: self.realm[owner].name.clone(), hex });
            }
        }
    }
}
