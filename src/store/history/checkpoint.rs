//! States that have been given a name, to be gone back to.

use serde::{Deserialize, Serialize};

use super::seats::Seats;
use super::turn::Seat;
use super::{Giver, History, HistoryRefusal, Lineage, Step, Turn};
use crate::sim::{Actor, Realm};
use crate::units::{Name, Week, is_default};

/// For each owner, and for the judge.
pub(super) const MOST_CHECKPOINTS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    pub name: Name,
    pub snapshot: u64,
    pub week: Week,
    pub(super) by: Giver,
    /// Among several owners, the one whose it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seat: Option<Seat>,
    pub(super) lineage: Lineage,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) seats: Seats,
}

impl Checkpoint {
    /// The owner who kept it, if there were several.
    pub fn owner(&self) -> Option<&Name> {
        self.seat.as_ref().map(|seat| &seat.name)
    }

    /// The judge sees everyone's, and is told whose.
    pub fn label(&self, actor: Actor) -> String {
        match self.owner() {
            Some(owner) if actor.is_judge() => format!("{} ({owner}'s)", self.name),
            _ => self.name.to_string(),
        }
    }
}

impl History {
    pub fn checkpoints_for(&self, actor: Actor) -> impl Iterator<Item = &Checkpoint> {
        let giver = self.giver(actor);
        self.checkpoints.iter().filter(move |it| giver == Giver::Judge || it.by == giver)
    }

    /// The judge sees everyone's. They mean their own first, and then that of the owner they name.
    pub fn checkpoint_named(&self, name: &str, actor: Actor) -> Option<&Checkpoint> {
        let own = self.giver(actor);
        let seat = self.giver(actor.without_secrets());
        let named = self.checkpoints_for(actor).filter(|it| it.name.is(name));
        named.min_by_key(|it| (it.by != own, it.by != seat))
    }

    /// Names the present state. It replaces the checkpoint that the name meant before, though the
    /// judge's leaves alone those of several owners.
    pub fn add_checkpoint(
        &mut self,
        name: Name,
        actor: Actor,
        realm: &Realm,
    ) -> Result<(), HistoryRefusal> {
        let by = self.giver(actor);
        let meant = self.checkpoint_named(&name, actor);
        let replaced = meant.filter(|it| it.by == by || !realm.has_several_players()).cloned();
        let stays = |it: &Checkpoint| Some(it) != replaced.as_ref();
        if self.checkpoints.iter().filter(|it| it.by == by && stays(it)).count() >= MOST_CHECKPOINTS
        {
            return Err(HistoryRefusal::TooManyCheckpoints);
        }
        self.checkpoints.retain(stays);
        let seat = Seat::of(actor, realm).filter(|_| !actor.is_judge());
        let Step { snapshot, week, lineage, seats, .. } = self.now().clone();
        self.checkpoints.push(Checkpoint { name, snapshot, week, by, seat, lineage, seats });
        Ok(())
    }

    /// An owner may return to it only if that takes back, and brings back, nobody else's step.
    pub fn way_back(&self, name: &str, actor: Actor) -> Result<Checkpoint, HistoryRefusal> {
        let Some(checkpoint) = self.checkpoint_named(name, actor) else {
            return Err(HistoryRefusal::NoSuchCheckpoint { typed: name.to_owned() });
        };
        let now = self.now();
        if let Some(owner) = self.one_of_several(actor) {
            if checkpoint.seats.since(owner) != now.seats.since(owner) {
                return Err(HistoryRefusal::NotYoursAlone);
            }
        } else if !actor.is_judge()
            && !checkpoint.lineage.differs_only_for(self.giver(actor), &now.lineage)
        {
            return Err(HistoryRefusal::JudgedSince);
        }
        Ok(checkpoint.clone())
    }

    /// Returning the whole campaign to a checkpoint is itself a step, so it can be undone.
    pub fn return_to(&mut self, checkpoint: &Checkpoint, realm: &Realm, turn: Turn) {
        let turn = Turn { recalled: Some(checkpoint.snapshot), ..turn };
        self.push_after(&checkpoint.lineage, realm.into(), turn);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Cause;
    use crate::tests::judge;

    #[test]
    fn the_judges_checkpoints_do_not_count_against_a_player() {
        let campaign = crate::game::example();
        let mut history = History::begin(Week::ZERO, Cause::Began, 0);
        let mut keep = |name, actor| history.add_checkpoint(name, actor, campaign.realm());
        for number in 0..MOST_CHECKPOINTS {
            keep(Name::made(number), judge()).unwrap();
        }
        assert!(keep(Name::made("more"), judge()).is_err());
        assert!(keep(Name::made(7), judge()).is_ok());
        assert!(keep(Name::made(7), Actor::Player).is_ok());
        assert_eq!(history.checkpoints.len(), MOST_CHECKPOINTS + 1);
    }
}
