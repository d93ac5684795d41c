//! A step, as someone is allowed to see it.

use super::Turn;
use crate::units::{Week, plural};

pub struct Listed {
    /// What `Session::go_to` takes from the same actor.
    pub place: usize,
    /// From the present. It is negative for one that has been undone.
    pub back: i64,
    pub week: Week,
    pub told: Told,
}

/// What led to a state.
#[derive(Debug, Default)]
pub struct Told {
    /// Oldest first. There are none, if it is not for them to know.
    pub turns: Vec<Turn>,
    /// It is told to the judge, who must know whose it was.
    says_whose: bool,
}

impl Told {
    pub(super) fn plainly(turns: Vec<Turn>) -> Self {
        Self { turns, says_whose: false }
    }

    pub(super) fn saying_whose(turns: Vec<Turn>) -> Self {
        Self { turns, says_whose: true }
    }

    pub fn label(&self, most_orders: usize) -> String {
        let Some((turn, earlier)) = self.turns.split_last() else {
            return "(earlier play)".into();
        };
        let whose = if self.says_whose { turn.byline() } else { String::new() };
        let latest = whose + &turn.cause.label(most_orders);
        match earlier.len() {
            0 => latest,
            more => format!("{latest}, and {} before it", plural(more, "step")),
        }
    }
}
