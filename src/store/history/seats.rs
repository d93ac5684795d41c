//! Who the owners are in a state of the campaign, and how far back each could go alone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Giver;
use crate::sim::{Actor, OwnerId, Reach, Realm};
use crate::units::Week;

/// As much of a state as its history must know.
pub struct Outline {
    pub(super) week: Week,
    pub(super) owners: Vec<OwnerId>,
}

/// For each owner, the number of the latest step that reached them and was not private. Two states
/// that agree on it differ, for that owner, only by their own private steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Seats(BTreeMap<OwnerId, u64>);

impl From<&Realm> for Outline {
    fn from(realm: &Realm) -> Self {
        // A player with only rivals for company takes nothing from anyone by going back.
        let owners = match realm.lone_player() {
            Some(player) => vec![player],
            None => realm.present().map(|(owner, _)| owner).collect(),
        };
        Self { week: realm.week, owners }
    }
}

#[cfg(test)]
impl From<Week> for Outline {
    fn from(week: Week) -> Self {
        Self { week, owners: vec![OwnerId::FIRST] }
    }
}

impl Default for Seats {
    fn default() -> Self {
        Self::alone(OwnerId::FIRST)
    }
}

impl Seats {
    /// A lone owner's way back is told by the lineage, and needs no number.
    fn alone(owner: OwnerId) -> Self {
        Self(BTreeMap::from([(owner, 0)]))
    }

    pub fn after(&self, step: u64, reach: &Reach, owners: &[OwnerId]) -> Self {
        if let [owner] = owners {
            return Self::alone(*owner);
        }
        let since = |owner| self.since(owner).filter(|_| !bars(reach, owner)).unwrap_or(step);
        Self(owners.iter().map(|&owner| (owner, since(owner))).collect())
    }

    pub fn since(&self, owner: OwnerId) -> Option<u64> {
        self.0.get(&owner).copied()
    }

    pub fn owners(&self) -> impl Iterator<Item = OwnerId> {
        self.0.keys().copied()
    }

    pub fn are_several(&self) -> bool {
        self.0.len() > 1
    }

    pub fn giver(&self, actor: Actor) -> Giver {
        let seat = match actor {
            Actor::Judge(..) => return Giver::Judge,
            Actor::Owner(owner) => self.since(owner).map(|_| owner),
            Actor::Player => self.owners().next().filter(|_| !self.are_several()),
        };
        seat.map_or(Giver::Onlooker, |owner| Giver::Owner(owner.0))
    }
}

/// Whether an owner is stopped from going back past a turn that went this far.
pub(super) fn bars(reach: &Reach, owner: OwnerId) -> bool {
    match reach {
        Reach::Everyone => true,
        Reach::Owners(owners) => owners.contains(&owner),
        Reach::Private => false,
    }
}
