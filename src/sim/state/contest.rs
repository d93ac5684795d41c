//! A prize for whoever raises most of some metals in a stretch of weeks.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::OwnerId;
use crate::units::{Key, Money, Name, Week, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contest {
    pub name: Name,
    pub metals: Vec<Key>,
    pub prize: Money,
    /// The weeks after this one count, through `until`.
    pub from: Week,
    pub until: Week,
    /// The metal in the ore that each owner has raised, at its usual price. The leader is first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tallies: Vec<(OwnerId, Money)>,
    /// What each has raised in a week of late. The last week counts for a third.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paces: Vec<(OwnerId, Money)>,
}

impl Contest {
    /// No tally falls below nothing.
    pub(in crate::sim) fn count(&mut self, owner: OwnerId, more: Money) {
        let tally = (self.tally_of(owner) + more).max(Money::ZERO);
        self.tallies.retain(|(each, _)| *each != owner);
        self.tallies.push((owner, tally));
        self.tallies.sort_by_key(|&(owner, tally)| (Reverse(tally), owner));
    }

    pub fn pace_of(&self, owner: OwnerId) -> Money {
        self.paces.iter().find(|(each, _)| *each == owner).map_or(Money::ZERO, |(_, pace)| *pace)
    }

    pub fn tally_of(&self, owner: OwnerId) -> Money {
        let listed = self.tallies.iter().find(|(each, _)| *each == owner);
        listed.map_or(Money::ZERO, |(_, tally)| *tally)
    }
}
