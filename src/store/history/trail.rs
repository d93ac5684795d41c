//! One owner's own history, among several: their private steps since anything else reached them.
//!
//! Their undo cannot move the campaign's present, which holds the others' steps too. It is a new
//! step that puts their part back. So the trail is found by reading the steps from the start, and
//! passing over every turn that did not reach them.

use super::seats::bars;
use super::{Cause, Giver, History, Listed, MOST_STEPS, Told, Turn};
use crate::sim::OwnerId;
use crate::units::Week;

pub struct Trail<'a> {
    owner: OwnerId,
    week: Week,
    /// Oldest first, and never empty.
    marks: Vec<Mark<'a>>,
    present: usize,
}

/// A state of the owner's part.
#[derive(Default)]
struct Mark<'a> {
    /// What led to it, unless that was not a private step of theirs.
    turn: Option<&'a Turn>,
    /// The first state of the campaign that holds it, if any was kept.
    snapshot: Option<u64>,
}

/// Where an owner's undo, redo or rewind leads.
pub struct Retracing {
    /// Their part is to be taken from this.
    pub snapshot: u64,
    pub cause: Cause,
}

impl<'a> Trail<'a> {
    pub(super) fn of(history: &'a History, owner: OwnerId) -> Self {
        let week = history.now().week;
        let mut trail = Self { owner, week, marks: vec![Mark::default()], present: 0 };
        for step in &history.steps[..=history.present] {
            for turn in step.turns() {
                trail.follow(turn);
            }
            trail.marks[trail.present].snapshot.get_or_insert(step.snapshot);
        }
        trail
    }

    fn follow(&mut self, turn: &'a Turn) {
        if bars(&turn.reach, self.owner) {
            return self.begin_again();
        }
        if turn.by != Giver::Owner(self.owner.0) {
            return;
        }
        if let Cause::Retraced { back } = turn.cause {
            match self.present.checked_add_signed(back.saturating_neg()) {
                Some(mark) if mark < self.marks.len() => self.present = mark,
                // It led to a state from before the oldest that is still kept.
                _ => self.begin_again(),
            }
        } else {
            self.marks.truncate(self.present + 1);
            self.marks.push(Mark { turn: Some(turn), snapshot: None });
            self.marks.drain(..self.marks.len().saturating_sub(MOST_STEPS + 1));
            self.present = self.marks.len() - 1;
        }
    }

    fn begin_again(&mut self) {
        self.marks = vec![Mark::default()];
        self.present = 0;
    }

    /// The states that can be gone to. One that was not kept becomes part of the next.
    pub(super) fn listed(&self) -> Vec<Listed> {
        let earlier = self.marks[..self.present].iter().filter(|mark| mark.snapshot.is_some());
        let present = earlier.count() as i64;
        let mut listed = Vec::new();
        let mut turns = Vec::new();
        for (place, mark) in self.marks.iter().enumerate() {
            turns.extend(mark.turn.cloned());
            if mark.snapshot.is_some() {
                let turns = std::mem::take(&mut turns);
                let told = if listed.is_empty() { Told::default() } else { Told::plainly(turns) };
                let back = present - listed.len() as i64;
                listed.push(Listed { place, back, week: self.week, told });
            }
        }
        listed
    }

    /// The snapshots that it cannot do without. Any state will serve for the present alone.
    pub(super) fn snapshots(&self) -> impl Iterator<Item = u64> {
        self.marks.iter().filter(|_| self.marks.len() > 1).filter_map(|mark| mark.snapshot)
    }

    pub fn present(&self) -> usize {
        self.present
    }

    pub fn way_to(&self, place: usize) -> Option<Retracing> {
        let snapshot = self.marks.get(place)?.snapshot?;
        let back = self.present as isize - place as isize;
        Some(Retracing { snapshot, cause: Cause::Retraced { back } })
    }
}
