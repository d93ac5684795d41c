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

    pub fn checkpoints(self) -> impl Iterator<Item = &'a Checkpoint> {
        self.history.checkpoints_for(self.actor)
    }

    /// Oldest first.
    pub fn steps(self) -> Vec<PastStep> {
        let mut steps = Vec::new();
        for step in self.history.steps_for(self.actor) {
            let when = match step.place.cmp(&self.history.present()) {
                Ordering::Less => When::Earlier,
                Ordering::Equal => When::Now,
                Ordering::Greater => When::Undone,
            };
            let label = step.label(Step::BRIEF);
            steps.push(PastStep { place: step.place, week: step.week, label, when });
        }
        steps
    }
}
