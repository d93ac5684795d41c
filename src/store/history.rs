//! The index of a campaign's earlier saves, which serve for undo and as backups.

use serde::{Deserialize, Serialize};

use crate::sim::Actor;
use crate::units::{Name, Text, Week, plural};

const MOST_STEPS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// Oldest first. Those after the present one can be redone.
    pub steps: Vec<Step>,
    pub present: usize,
    pub checkpoints: Vec<Checkpoint>,
    /// The latest snapshot number given out, and the latest given to a judge's step.
    pub numbered: u64,
    pub last_judged: u64,
}

/// A state of the campaign, and what led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub snapshot: u64,
    pub week: Week,
    pub label: Text,
    pub judge: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    pub name: Name,
    pub snapshot: u64,
    pub week: Week,
    pub judge: bool,
}

impl History {
    pub fn next_number(&mut self) -> u64 {
        self.numbered = self.numbered.wrapping_add(1);
        self.numbered
    }

    /// Makes a new present, and drops whatever could have been redone.
    pub fn push(&mut self, week: Week, label: Text, actor: Actor) -> u64 {
        let judge = actor.is_judge();
        let snapshot = self.next_number();
        self.steps.truncate(self.present + 1);
        self.steps.push(Step { snapshot, week, label, judge });
        self.steps.drain(..self.steps.len().saturating_sub(MOST_STEPS + 1));
        self.present = self.steps.len() - 1;
        if judge {
            self.last_judged = snapshot;
        }
        snapshot
    }

    pub fn snapshot(&self) -> u64 {
        self.steps[self.present].snapshot
    }

    /// The states that can be gone to, by place, with what led to each. Players stop at a judge's
    /// step, and are not told what it was.
    pub fn steps_for(&self, actor: Actor) -> impl Iterator<Item = (usize, Week, &str)> {
        let judge = actor.is_judge();
        let hidden = move |step: &Step| step.judge && !judge;
        let first = self.steps.iter().take(self.present + 1).rposition(hidden).unwrap_or(0);
        let steps = self.steps.iter().enumerate().skip(first);
        let open = steps.take_while(move |(place, step)| *place == first || !hidden(step));
        open.map(move |(place, step)| {
            (
                place,
                step.week,
                if place == first && !judge { "(earlier play)" } else { &step.label },
            )
        })
    }

    pub fn checkpoints_for(&self, actor: Actor) -> impl Iterator<Item = &Checkpoint> {
        self.checkpoints.iter().filter(move |checkpoint| actor.is_judge() || !checkpoint.judge)
    }

    /// A step whose snapshot is not kept becomes part of the step after it.
    pub(super) fn keeping(&self, kept: impl Fn(u64) -> bool) -> Self {
        let mut history = Self { steps: Vec::new(), ..self.clone() };
        let (mut judge, mut dropped) = (false, 0_u32);
        for (place, step) in self.steps.iter().enumerate() {
            judge |= step.judge;
            if place == self.present {
                history.present = history.steps.len();
            }
            if !kept(step.snapshot) {
                dropped += u32::from(!history.steps.is_empty());
                continue;
            }
            let label = match std::mem::take(&mut dropped) {
                0 => step.label.clone(),
                more => Text::made(format_args!(
                    "{}, and {} before it",
                    step.label,
                    plural(more, "step")
                )),
            };
            history.steps.push(Step { label, judge: std::mem::take(&mut judge), ..*step });
        }
        history
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_says_how_many_unwritten_ones_it_stands_for() {
        let mut history = History::default();
        for (week, label) in (0..).zip(["began", "hire", "survey", "advance"]) {
            history.push(Week(week), Text::made(label), Actor::Owner);
        }
        let kept = history.keeping(|snapshot| [1, 4].contains(&snapshot));
        assert_eq!((kept.present, &*kept.steps[1].label), (1, "advance, and 2 steps before it"));
    }
}
