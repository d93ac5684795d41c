//! The history, as much of it as the one who is looking may know.

use std::cmp::Ordering;

use crate::sim::Actor;
use crate::store::{Checkpoint, History, Step};
use crate::units::Week;

/// The history is private, because the label of a judge's step is a secret.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    history: &'a History,
    actor: Actor,
}

pub struct PastStep {
    pub place: usize,
    pub week: Week,
    pub label: String,
    pub when: When,
}

pub enum When {
    Earlier,
    Now,
    Undone,
}

impl<'a> Past<'a> {
    pub fn new(history: &'a History, actor: Actor) -> Self {
        Self { history, actor }
    }

    /// Each with its label. Of several owners' that share a name, only the one that it means.
    pub fn checkpoints(self) -> impl Iterator<Item = (&'a Checkpoint, String)> {
        let Self { history, actor } = self;
        let is_meant = move |it: &&Checkpoint| {
            it.owner().is_none() || history.checkpoint_named(&it.name, actor) == Some(*it)
        };
        history.checkpoints_for(actor).filter(is_meant).map(move |it| (it, it.label(actor)))
    }

    /// Those of the step that is `back` from the present, if it can be seen.
    pub fn orders(self, back: usize) -> Vec<String> {
        let step = self.history.step_back(back, self.actor).ok();
        let turn = step.and_then(|mut step| step.told.turns.pop());
        turn.map(|turn| turn.cause.given().to_vec()).unwrap_or_default()
    }

    /// Oldest first.
    pub fn steps(self) -> Vec<PastStep> {
        let mut steps = Vec::new();
        for step in self.history.steps_for(self.actor) {
            let when = match step.back.cmp(&0) {
                Ordering::Greater => When::Earlier,
                Ordering::Equal => When::Now,
                Ordering::Less => When::Undone,
            };
            let label = step.told.label(Step::BRIEF);
            steps.push(PastStep { place: step.place, week: step.week, label, when });
        }
        steps
    }
}
