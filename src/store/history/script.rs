//! The turns that must be played again, to amend one of them.

use super::{Amendment, Cause, History, HistoryRefusal, Step, Turn};

pub struct Script<'a> {
    /// The state that they are played on.
    pub start: &'a Step,
    /// Oldest first, up to the present. There is at least one.
    pub steps: &'a [Step],
}

impl History {
    /// From the step that is `back` from the present. The states that an earlier amendment played
    /// over are out of date, so it starts before any that one reached back to.
    pub fn script(&self, back: usize) -> Result<Script<'_>, HistoryRefusal> {
        let mut first = self.present.checked_sub(back).ok_or(HistoryRefusal::TooFar)?;
        let mut place = self.present + 1;
        while place > first {
            place -= 1;
            for amendment in self.steps[place].turns().filter_map(Turn::amendment) {
                let holds_it = |step: &Step| step.turns().any(|it| it.number == amendment.turn);
                let amended = self.steps.iter().position(holds_it);
                first = first.min(amended.ok_or(HistoryRefusal::NotKept)?);
            }
        }
        let start = first.checked_sub(1).ok_or(HistoryRefusal::TooFar)?;
        Ok(Script { start: &self.steps[start], steps: &self.steps[first..=self.present] })
    }
}

impl Turn {
    fn amendment(&self) -> Option<&Amendment> {
        if let Cause::Amended(amendment) = &self.cause { Some(amendment) } else { None }
    }
}

impl<'a> Script<'a> {
    pub fn turns(&self) -> impl Iterator<Item = &'a Turn> + use<'a> {
        self.steps.iter().flat_map(Step::turns)
    }

    /// Those that have been made already, oldest first.
    pub fn amendments(&self) -> impl Iterator<Item = &'a Amendment> + use<'a> {
        self.turns().filter_map(Turn::amendment)
    }
}
