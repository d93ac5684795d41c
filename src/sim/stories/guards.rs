//! Standing guards, and the encounters that are settled without troubling the owner.

use crate::rules::{Choice, Consequence, Stories};
use crate::sim::{Account, Meeting, Quote, Refusal, Sim, View};
use crate::units::{Key, Money, Text};

impl View<'_> {
    /// For a week in which the teams were paid so much. With no teams at work there is none.
    pub fn guards_wage(self, team_wages: Money) -> Money {
        let percent = self.stories().map_or(0, |stories| stories.guards_percent);
        team_wages.share_up(percent.into(), 100)
    }

    pub(in crate::sim) fn check_guards(self) -> Result<Quote, Refusal> {
        match self.stories() {
            Some(_) => Ok(Quote::FREE),
            None => Err(Refusal::HouseRuleOff("encounters=play, in rules that have stories")),
        }
    }
}

impl Sim<'_> {
    /// They are paid out of the week's sales, and so never stand down.
    #[inline]
    pub fn pay_guards(&mut self, team_wages: Money) {
        if self.domain.policy.guards {
            let wage = self.view().guards_wage(team_wages);
            self.book(Account::Staff, -wage.min(self.domain.cash().max(Money::ZERO)));
        }
    }

    pub fn brush_with(&mut self, stories: &Stories, meeting: &Meeting) {
        let brush = &stories.brush;
        if !brush.moods.contains(&meeting.mood) {
            return;
        }
        let stand = Choice {
            word: Key::literal("stand"),
            text: Text::default(),
            cost: 0,
            odds: if self.domain.policy.guards { brush.guarded } else { brush.odds },
            win: Consequence::default(),
            lose: brush.lose,
        };
        self.gamble(meeting, self.realm.week, &stand);
    }
}
