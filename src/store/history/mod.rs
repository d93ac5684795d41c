//! The states that a campaign has been in, what led to each, and who may go back to which.

mod first_release;
mod turn;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(super) use first_release::FirstHistory;
pub use turn::{Cause, Giver, Turn, TypedDice};

use crate::sim::Actor;
use crate::units::{Name, Week, plural};

const MOST_STEPS: usize = 200;

/// For each owner, and for the judge.
const MOST_CHECKPOINTS: usize = 50;

/// No history gets this far, so counting on from any number below it cannot overflow.
pub(super) const LAST_NUMBER: u64 = 1 << 48;

/// Why the history cannot do what was asked.
#[derive(Debug, thiserror::Error)]
pub enum HistoryRefusal {
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the history does not go that far")]
    TooFar,
    #[error("a judge's step is undone or redone only with --judge, or in the judge's view")]
    JudgesStep,
    #[error("only the judge can undo or redo a judge's step")]
    JudgedSince,
    #[error("that earlier save is no longer kept")]
    NotKept,
    #[error("the limit for checkpoints is {MOST_CHECKPOINTS}; use a name again")]
    TooManyCheckpoints,
    #[error("there is no checkpoint '{typed}'")]
    NoSuchCheckpoint { typed: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// Oldest first, and never empty. Those after the present one can be redone.
    steps: Vec<Step>,
    present: usize,
    checkpoints: Vec<Checkpoint>,
    /// The latest snapshot number given out. A number stands for one state, for ever.
    numbered: u64,
}

/// A state of the campaign, and what led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub snapshot: u64,
    pub week: Week,
    /// The turns that came before `turn`, oldest first, if the states between were not kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Turn>,
    pub turn: Turn,
    lineage: Lineage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    pub name: Name,
    pub snapshot: u64,
    pub week: Week,
    by: Giver,
    lineage: Lineage,
}

/// The number of each giver's latest step on the way to a state. Two states that agree on a giver
/// hold the same steps of theirs, whatever has been undone and redone since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Lineage(BTreeMap<Giver, u64>);

/// A step, as someone is allowed to see it.
pub struct Listed<'a> {
    pub place: usize,
    /// From the present. It is negative for one that has been undone.
    pub back: i64,
    pub week: Week,
    /// None, if what led to this state is not for them to know.
    pub step: Option<&'a Step>,
}

impl Lineage {
    fn followed_by(&self, giver: Giver, step: u64) -> Self {
        let mut lineage = self.clone();
        lineage.0.insert(giver, step);
        lineage
    }

    fn differs_only_for(&self, giver: Giver, other: &Self) -> bool {
        let mut givers = self.0.keys().chain(other.0.keys());
        givers.all(|it| *it == giver || self.0.get(it) == other.0.get(it))
    }
}

impl Step {
    /// How many orders a person needs, to know a step by.
    pub const BRIEF: usize = 10;

    fn first(snapshot: u64, week: Week, turn: Turn) -> Self {
        Self { snapshot, week, earlier: Vec::new(), turn, lineage: Lineage::default() }
    }

    /// Played in order on the state before, they give this one.
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.earlier.iter().chain([&self.turn])
    }

    pub fn label(&self, most_orders: usize) -> String {
        let latest = self.turn.cause.label(most_orders);
        match self.earlier.len() {
            0 => latest,
            more => format!("{latest}, and {} before it", plural(more, "step")),
        }
    }

    fn is_open_to(&self, actor: Actor) -> bool {
        actor.is_judge() || self.turns().all(|turn| turn.by == actor.into())
    }
}

impl Listed<'_> {
    pub fn label(&self, most_orders: usize) -> String {
        self.step.map_or_else(|| "(earlier play)".into(), |step| step.label(most_orders))
    }
}

impl History {
    /// Its numbers follow `numbered`.
    pub(super) fn begin(week: Week, cause: Cause, numbered: u64) -> Self {
        let snapshot = numbered + 1;
        let first = Step::first(snapshot, week, Turn { by: Giver::FIRST_OWNER, cause });
        Self { steps: vec![first], present: 0, checkpoints: Vec::new(), numbered: snapshot }
    }

    pub fn present(&self) -> usize {
        self.present
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn now(&self) -> &Step {
        &self.steps[self.present]
    }

    /// Makes a new present, and drops whatever could have been redone.
    pub fn push(&mut self, week: Week, turn: Turn) {
        let lineage = self.now().lineage.clone();
        self.push_after(&lineage, week, turn);
    }

    fn push_after(&mut self, lineage: &Lineage, week: Week, turn: Turn) {
        self.numbered += 1;
        let lineage = lineage.followed_by(turn.by, self.numbered);
        self.steps.truncate(self.present + 1);
        self.steps.push(Step { lineage, ..Step::first(self.numbered, week, turn) });
        self.steps.drain(..self.steps.len().saturating_sub(MOST_STEPS + 1));
        self.present = self.steps.len() - 1;
    }

    /// The state that is `steps` before the present.
    pub fn place_back(&self, steps: usize, actor: Actor) -> Result<usize, HistoryRefusal> {
        // A barrier is met first, so that no refusal tells how much lies beyond it.
        self.step_at(self.present.saturating_sub(steps), actor)?;
        self.present.checked_sub(steps).ok_or(HistoryRefusal::TooFar)
    }

    /// A step that the actor may undo or redo their way to.
    pub fn step_at(&self, place: usize, actor: Actor) -> Result<&Step, HistoryRefusal> {
        let step = self.steps.get(place).ok_or(HistoryRefusal::TooFar)?;
        let crossed = &self.steps[place.min(self.present) + 1..place.max(self.present) + 1];
        if crossed.iter().all(|step| step.is_open_to(actor)) {
            Ok(step)
        } else {
            Err(HistoryRefusal::JudgesStep)
        }
    }

    pub fn go_to(&mut self, place: usize) {
        self.present = place.min(self.steps.len() - 1);
    }

    /// For when the present state has changed without a step, and so needs a snapshot of its own.
    pub fn renumber_present(&mut self) {
        self.numbered += 1;
        self.steps[self.present].snapshot = self.numbered;
    }

    /// The states that can be gone to. An owner stops at anyone else's step, and is not told what
    /// it was.
    pub fn steps_for(&self, actor: Actor) -> impl Iterator<Item = Listed<'_>> {
        let closed = move |step: &Step| !step.is_open_to(actor);
        let first = self.steps[..=self.present].iter().rposition(closed).unwrap_or(0);
        let steps = self.steps.iter().enumerate().skip(first);
        let open = steps.take_while(move |(place, step)| *place == first || !closed(step));
        open.map(move |(place, step)| {
            let is_told = place > first || actor.is_judge();
            let back = self.present as i64 - place as i64;
            Listed { place, back, week: step.week, step: is_told.then_some(step) }
        })
    }

    pub fn checkpoints_for(&self, actor: Actor) -> impl Iterator<Item = &Checkpoint> {
        self.checkpoints.iter().filter(move |it| actor.is_judge() || it.by == actor.into())
    }

    /// The judge sees everyone's, and means their own first.
    pub fn checkpoint_named(&self, name: &str, actor: Actor) -> Option<&Checkpoint> {
        let named = self.checkpoints_for(actor).filter(|it| it.name.is(name));
        named.min_by_key(|it| it.by != actor.into())
    }

    /// Names the present state. It replaces the checkpoint that the name meant before.
    pub fn add_checkpoint(&mut self, name: Name, actor: Actor) -> Result<(), HistoryRefusal> {
        let by = Giver::from(actor);
        let replaced = self.checkpoint_named(&name, actor).cloned();
        let stays = |it: &Checkpoint| Some(it) != replaced.as_ref();
        if self.checkpoints.iter().filter(|it| it.by == by && stays(it)).count() >= MOST_CHECKPOINTS
        {
            return Err(HistoryRefusal::TooManyCheckpoints);
        }
        self.checkpoints.retain(stays);
        let Step { snapshot, week, lineage, .. } = self.now().clone();
        self.checkpoints.push(Checkpoint { name, snapshot, week, by, lineage });
        Ok(())
    }

    /// An owner may return to it only if that takes back, and brings back, nobody else's step.
    pub fn way_back(&self, name: &str, actor: Actor) -> Result<Checkpoint, HistoryRefusal> {
        let Some(checkpoint) = self.checkpoint_named(name, actor) else {
            return Err(HistoryRefusal::NoSuchCheckpoint { typed: name.to_owned() });
        };
        if actor.is_judge()
            || checkpoint.lineage.differs_only_for(actor.into(), &self.now().lineage)
        {
            Ok(checkpoint.clone())
        } else {
            Err(HistoryRefusal::JudgedSince)
        }
    }

    /// Returning to a checkpoint is itself a step, so it can be undone.
    pub fn return_to(&mut self, checkpoint: Checkpoint, actor: Actor) {
        let turn = Turn { by: actor.into(), cause: Cause::Return(checkpoint.name) };
        self.push_after(&checkpoint.lineage, checkpoint.week, turn);
    }

    /// Adds, as one step, the whole of a history that was begun in ignorance of this one.
    pub(super) fn graft(&mut self, other: &Self) {
        let end = other.now();
        let is_one_givers = end.lineage.differs_only_for(end.turn.by, &Lineage::default());
        let by = if is_one_givers { end.turn.by } else { Giver::Judge };
        self.push(end.week, Turn { by, cause: Cause::Unrecorded });
    }

    /// Whether one that was read from a file holds together.
    pub(super) fn is_sound(&self) -> bool {
        self.present < self.steps.len()
            && self.numbered < LAST_NUMBER
            && self.snapshots().all(|number| number <= self.numbered)
    }

    pub(super) fn snapshots(&self) -> impl Iterator<Item = u64> {
        let of_checkpoints = self.checkpoints.iter().map(|it| it.snapshot);
        self.steps.iter().map(|it| it.snapshot).chain(of_checkpoints)
    }

    /// Keeps new snapshots clear of a file that is already there.
    pub(super) fn number_after(&mut self, number: u64) {
        self.numbered = self.numbered.max(number);
    }

    /// A step that is not kept becomes part of the step after it. The present is always kept.
    pub(super) fn keeping(&self, is_kept: impl Fn(u64) -> bool) -> Self {
        let mut history = Self { steps: Vec::new(), ..self.clone() };
        let mut unkept = Vec::new();
        for (place, step) in self.steps.iter().enumerate() {
            if place == self.present {
                history.present = history.steps.len();
            } else if !is_kept(step.snapshot) {
                // Before the first state that is kept, there is nothing to play a turn on.
                if !history.steps.is_empty() {
                    unkept.extend(step.turns().cloned());
                }
                continue;
            }
            unkept.extend(step.earlier.iter().cloned());
            history.steps.push(Step { earlier: std::mem::take(&mut unkept), ..step.clone() });
        }
        history
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::judge;

    fn give(history: &mut History, by: Giver, order: &str) {
        history.push(Week::ZERO, Turn { by, cause: Cause::orders([order], None) });
    }

    fn begun() -> History {
        History::begin(Week::ZERO, Cause::Began, 0)
    }

    #[test]
    fn a_step_keeps_the_turns_of_the_unwritten_ones_before_it() {
        let mut history = begun();
        give(&mut history, Giver::FIRST_OWNER, "hire");
        give(&mut history, Giver::Judge, "cash 5 x");
        give(&mut history, Giver::FIRST_OWNER, "survey 0101");

        let kept = history.keeping(|snapshot| snapshot == 1);
        assert_eq!(kept.present, 1);
        assert_eq!(kept.now().label(1), "survey 0101, and 2 steps before it");
        let turns: Vec<String> = kept.now().turns().map(|it| it.cause.label(1)).collect();
        assert_eq!(turns, ["hire", "cash 5 x", "survey 0101"]);
        assert!(matches!(kept.step_at(0, Actor::Player), Err(HistoryRefusal::JudgesStep)));
    }

    #[test]
    fn an_owner_neither_takes_back_nor_is_told_of_another_owners_step() {
        let mut history = begun();
        history.add_checkpoint(Name::made("start"), Actor::Player).unwrap();
        give(&mut history, Giver::Owner(1), "survey 0909");
        give(&mut history, Giver::FIRST_OWNER, "hire");

        let told: Vec<String> = history.steps_for(Actor::Player).map(|it| it.label(1)).collect();
        assert_eq!(told, ["(earlier play)", "hire"]);
        assert!(history.step_at(1, Actor::Player).is_ok());
        assert!(history.step_at(0, Actor::Player).is_err());
        assert!(history.way_back("start", Actor::Player).is_err());
        assert!(history.way_back("start", judge()).is_ok());
    }

    #[test]
    fn the_judges_checkpoints_do_not_count_against_a_player() {
        let mut history = begun();
        for number in 0..MOST_CHECKPOINTS {
            history.add_checkpoint(Name::made(number), judge()).unwrap();
        }
        assert!(history.add_checkpoint(Name::made("more"), judge()).is_err());
        assert!(history.add_checkpoint(Name::made(7), judge()).is_ok());
        assert!(history.add_checkpoint(Name::made(7), Actor::Player).is_ok());
        assert_eq!(history.checkpoints.len(), MOST_CHECKPOINTS + 1);
    }
}
