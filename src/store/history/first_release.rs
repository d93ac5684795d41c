//! A history as Adit 0.1 wrote it. These types are frozen.

use serde::Deserialize;

use super::{Cause, Checkpoint, Giver, History, LAST_NUMBER, Lineage, Seats, Step, Turn};
use crate::units::{Name, Text, Week};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "History")]
pub struct FirstHistory {
    steps: Vec<FirstStep>,
    present: usize,
    checkpoints: Vec<FirstCheckpoint>,
    numbered: u64,
    /// The latest snapshot number given to a judge's step, which may have been undone since.
    last_judged: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FirstStep {
    snapshot: u64,
    week: Week,
    label: Text,
    judge: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FirstCheckpoint {
    name: Name,
    snapshot: u64,
    week: Week,
    judge: bool,
}

fn giver(judge: bool) -> Giver {
    if judge { Giver::Judge } else { Giver::FIRST_OWNER }
}

impl FirstHistory {
    pub fn upgrade(&self) -> History {
        let mut lineage = Lineage::default();
        let mut steps = Vec::new();
        for step in &self.steps {
            let turn = Turn::new(giver(step.judge), Cause::Labelled(step.label.clone()));
            let turn = Turn { number: step.snapshot, ..turn };
            lineage = lineage.followed_by(turn.by, step.snapshot);
            let first = Step::first(step.snapshot, step.week, turn);
            steps.push(Step { lineage: lineage.clone(), ..first });
        }
        let checkpoints = self.checkpoints.iter().map(|kept| Checkpoint {
            name: kept.name.clone(),
            snapshot: kept.snapshot,
            week: kept.week,
            by: giver(kept.judge),
            seat: None,
            seats: Seats::default(),
            lineage: self.lineage_of(kept.snapshot, &steps),
        });
        let checkpoints = checkpoints.collect();
        History { steps, present: self.present, checkpoints, numbered: self.numbered }
    }

    /// Where it cannot be shown which of the judge's steps a checkpoint holds, it gets a lineage
    /// that no step shares, and so only the judge can return to it.
    fn lineage_of(&self, snapshot: u64, steps: &[Step]) -> Lineage {
        let unknown = Lineage::default().followed_by(Giver::Judge, LAST_NUMBER);
        if let Some(step) = steps.iter().find(|step| step.snapshot == snapshot) {
            return step.lineage.clone();
        }
        if snapshot < self.last_judged {
            return unknown;
        }
        let last_judged = steps.iter().rfind(|step| step.turn.by == Giver::Judge);
        match last_judged {
            Some(step) if step.snapshot >= self.last_judged => step.lineage.clone(),
            None if steps.iter().all(|step| step.snapshot > self.last_judged) => Lineage::default(),
            _ => unknown,
        }
    }
}
