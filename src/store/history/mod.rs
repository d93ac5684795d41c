//! The states that a campaign has been in, what led to each, and who may go back to which.

mod checkpoint;
mod first_release;
mod script;
mod seats;
mod told;
mod trail;
mod turn;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use checkpoint::Checkpoint;
use checkpoint::MOST_CHECKPOINTS;
pub(super) use first_release::FirstHistory;
pub use script::Script;
pub use told::{Listed, Told};
pub use turn::{Amendment, Cause, Giver, Turn, TypedDice};

use crate::sim::{Actor, Campaign, OwnerId};
use crate::units::{Week, is_default};
use seats::{Outline, Seats};
use trail::Trail;
use turn::Seat;

/// Of the campaign's, and of each owner's own.
const MOST_STEPS: usize = 200;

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
    #[error(
        "that goes back past a step that was not yours alone, or that others saw; only the judge can undo it"
    )]
    NotYoursAlone,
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
    #[serde(default, skip_serializing_if = "is_default")]
    seats: Seats,
}

/// The number of each giver's latest step on the way to a state. Two states that agree on a giver
/// hold the same steps of theirs, whatever has been undone and redone since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Lineage(BTreeMap<Giver, u64>);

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
        let lineage = Lineage::default();
        Self { snapshot, week, earlier: Vec::new(), turn, lineage, seats: Seats::default() }
    }

    pub(super) fn outline(&self) -> Outline {
        Outline { week: self.week, owners: self.seats.owners().collect() }
    }

    /// Played in order on the state before, they give this one.
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.earlier.iter().chain([&self.turn])
    }

    fn told_to(&self, giver: Giver) -> Told {
        let turns = self.turns().cloned().collect();
        if giver == Giver::Judge { Told::saying_whose(turns) } else { Told::plainly(turns) }
    }

    fn is_open_to(&self, giver: Giver) -> bool {
        giver == Giver::Judge || self.turns().all(|turn| turn.by == giver)
    }
}

impl History {
    /// Its numbers follow `numbered`.
    pub(super) fn begin(state: impl Into<Outline>, cause: Cause, numbered: u64) -> Self {
        let Outline { week, owners } = state.into();
        let snapshot = numbered + 1;
        let turn = Turn::new(Giver::FIRST_OWNER, cause);
        let seats = Seats::default().after(snapshot, &turn.reach, &owners);
        let first = Step { seats, ..Step::first(snapshot, week, turn) };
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

    /// The week that it was before time last passed.
    pub fn week_before(&self) -> Week {
        let weeks = self.steps[..=self.present].iter().map(|step| step.week);
        weeks.rev().find(|week| *week < self.now().week).unwrap_or(Week::ZERO)
    }

    fn giver(&self, actor: Actor) -> Giver {
        self.now().seats.giver(actor)
    }

    /// The owner whose undo touches only their own part, since there are others.
    pub fn one_of_several(&self, actor: Actor) -> Option<OwnerId> {
        match self.giver(actor) {
            Giver::Owner(owner) => self.now().seats.are_several().then_some(OwnerId(owner)),
            Giver::Judge | Giver::Onlooker => None,
        }
    }

    pub fn trail(&self, owner: OwnerId) -> Trail<'_> {
        Trail::of(self, owner)
    }

    /// The record of a change to the present state, which is `before`.
    pub fn turn(&self, actor: Actor, cause: Cause, before: &Campaign, after: &Campaign) -> Turn {
        let reach = before.reach_of(after, self.one_of_several(actor));
        Turn { seat: Seat::of(actor, before.realm()), reach, ..Turn::new(self.giver(actor), cause) }
    }

    /// Makes a new present, and drops whatever could have been redone.
    pub fn push(&mut self, state: impl Into<Outline>, turn: Turn) {
        let lineage = self.now().lineage.clone();
        self.push_after(&lineage, state.into(), turn);
    }

    fn push_after(&mut self, lineage: &Lineage, state: Outline, turn: Turn) {
        self.numbered += 1;
        let turn = Turn { number: self.numbered, ..turn };
        let lineage = lineage.followed_by(turn.by, self.numbered);
        let seats = self.now().seats.after(self.numbered, &turn.reach, &state.owners);
        self.steps.truncate(self.present + 1);
        self.steps.push(Step { lineage, seats, ..Step::first(self.numbered, state.week, turn) });
        self.present = self.steps.len() - 1;
        if self.present > MOST_STEPS {
            let mut kept = self.on_trails();
            kept.extend(self.steps[self.present - MOST_STEPS..].iter().map(|step| step.snapshot));
            *self = self.keeping(|snapshot| kept.contains(&snapshot));
        }
    }

    /// The snapshots that several owners need for their own undo. If one owner's steps could crowd
    /// these out, another would know that they had been taken.
    pub(super) fn on_trails(&self) -> BTreeSet<u64> {
        let seats = &self.now().seats;
        let mut snapshots = BTreeSet::new();
        for owner in seats.owners().filter(|_| seats.are_several()) {
            snapshots.extend(self.trail(owner).snapshots());
        }
        snapshots
    }

    /// The state that is `back` steps before the present, as the actor counts them.
    pub fn step_back(&self, back: usize, actor: Actor) -> Result<Listed, HistoryRefusal> {
        let is_it = |step: &Listed| usize::try_from(step.back) == Ok(back);
        if let Some(step) = self.steps_for(actor).into_iter().find(is_it) {
            return Ok(step);
        }
        // A barrier is met first, so that no refusal tells how much lies beyond it.
        if self.one_of_several(actor).is_some() {
            return Err(HistoryRefusal::NotYoursAlone);
        }
        self.step_at(0, actor)?;
        Err(HistoryRefusal::TooFar)
    }

    /// The state that the actor's redo leads to.
    pub fn step_forward(&self, actor: Actor) -> Result<Listed, HistoryRefusal> {
        let is_barred = self.one_of_several(actor).is_none() && self.present + 1 < self.steps.len();
        let refusal =
            if is_barred { HistoryRefusal::JudgesStep } else { HistoryRefusal::NothingToRedo };
        self.steps_for(actor).into_iter().find(|step| step.back == -1).ok_or(refusal)
    }

    /// A step to which the judge, or a lone owner, may move the present.
    pub fn step_at(&self, place: usize, actor: Actor) -> Result<&Step, HistoryRefusal> {
        let step = self.steps.get(place).ok_or(HistoryRefusal::TooFar)?;
        let crossed = &self.steps[place.min(self.present) + 1..place.max(self.present) + 1];
        if crossed.iter().all(|step| step.is_open_to(self.giver(actor))) {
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

    /// The states that can be gone to, oldest first.
    pub fn steps_for(&self, actor: Actor) -> Vec<Listed> {
        match (self.one_of_several(actor), self.giver(actor)) {
            (Some(owner), _) => self.trail(owner).listed(),
            (None, Giver::Onlooker) => {
                vec![Listed { place: 0, back: 0, week: self.now().week, told: Told::default() }]
            }
            (None, giver) => self.steps_open_to(giver),
        }
    }

    /// A lone owner stops at the judge's step, and is not told what it was.
    fn steps_open_to(&self, giver: Giver) -> Vec<Listed> {
        let closed = |step: &Step| !step.is_open_to(giver);
        let first = self.steps[..=self.present].iter().rposition(closed).unwrap_or(0);
        let steps = self.steps.iter().enumerate().skip(first);
        let open = steps.take_while(|(place, step)| *place == first || !closed(step));
        let listed = open.map(|(place, step)| {
            let is_told = place > first || giver == Giver::Judge;
            let told = if is_told { step.told_to(giver) } else { Told::default() };
            Listed { place, back: self.present as i64 - place as i64, week: step.week, told }
        });
        listed.collect()
    }

    /// Adds, as one step, the whole of a history that was begun in ignorance of this one.
    pub(super) fn graft(&mut self, other: &Self) {
        let end = other.now();
        let is_one_givers = end.lineage.differs_only_for(end.turn.by, &Lineage::default());
        let by = if is_one_givers { end.turn.by } else { Giver::Judge };
        self.push(end.outline(), Turn::new(by, Cause::Unrecorded));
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

    fn give(history: &mut History, by: Giver, order: &str) {
        history.push(Week::ZERO, Turn::new(by, Cause::orders([order], None)));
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
        assert_eq!(kept.now().told_to(Giver::Judge).label(1), "survey 0101, and 2 steps before it");
        let turns: Vec<String> = kept.now().turns().map(|it| it.cause.label(1)).collect();
        assert_eq!(turns, ["hire", "cash 5 x", "survey 0101"]);
        assert!(matches!(kept.step_at(0, Actor::Player), Err(HistoryRefusal::JudgesStep)));
    }
}
