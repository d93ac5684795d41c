//! Whom a change has touched, and putting one owner's part back as it was.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::sim::{Campaign, OwnerId, World};

/// An owner's part of a campaign is their domain, and the secrets behind it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Reach {
    /// Time passed, the table changed, or there is only one player.
    #[default]
    Everyone,
    /// The parts of these owners, and perhaps something that is in nobody's.
    Owners(BTreeSet<OwnerId>),
    /// Nothing but the part of the owner who made the change.
    Private,
}

impl Campaign {
    /// How far the change from this to `after` went. `by` is None unless a player made it.
    pub fn reach_of(&self, after: &Self, by: Option<OwnerId>) -> Reach {
        if !self.realm.has_several_players() || !self.has_same_frame(after) {
            return Reach::Everyone;
        }
        let places = 0..self.domains.len();
        let changed = places.filter(|place| !self.has_same_part(after, *place));
        let mut owners: BTreeSet<OwnerId> = changed.map(|it| self.domains[it].owner).collect();
        owners.extend(by);
        if by.is_some() && owners.len() == 1 && self.has_same_commons(after) {
            Reach::Private
        } else {
            Reach::Owners(owners)
        }
    }

    /// This campaign, with one owner's part as it is in `other`. None, if that would not fit.
    pub fn with_part_from(&self, other: &Self, owner: OwnerId) -> Option<Self> {
        let place = self.place_of(owner).filter(|_| self.has_same_frame(other))?;
        if !self.knows_same_veins(other, place) {
            return None;
        }
        let mut campaign = self.clone();
        campaign.domains[place] = other.domains[place].clone();
        campaign.world.behind[place] = other.world.behind[place].clone();
        Some(campaign)
    }

    /// All that gives a part's weeks, ids and keys their meaning.
    fn has_same_frame(&self, other: &Self) -> bool {
        let owners = self.domains.iter().map(|domain| domain.owner);
        self.realm.week == other.realm.week
            && self.realm.hexes.ever().len() == other.realm.hexes.ever().len()
            && self.realm.hexes.len() == other.realm.hexes.len()
            && self.realm.towns.len() == other.realm.towns.len()
            && self.realm.owners.len() == other.realm.owners.len()
            && owners.eq(other.domains.iter().map(|domain| domain.owner))
            && (Arc::ptr_eq(&self.rules, &other.rules) || self.rules == other.rules)
    }

    fn has_same_part(&self, other: &Self, place: usize) -> bool {
        self.domains[place] == other.domains[place]
            && self.world.behind[place] == other.world.behind[place]
    }

    fn knows_same_veins(&self, other: &Self, place: usize) -> bool {
        self.world.behind[place].veins == other.world.behind[place].veins
    }

    /// All that is in no owner's part, and who knows of which vein.
    fn has_same_commons(&self, other: &Self) -> bool {
        let commons = |world: &World| World { behind: Vec::new(), ..world.clone() };
        self.realm == other.realm
            && commons(&self.world) == commons(&other.world)
            && (0..self.domains.len()).all(|place| self.knows_same_veins(other, place))
    }
}
