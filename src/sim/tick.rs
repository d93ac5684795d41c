//! One week, phase by phase.

use super::{Account, Campaign, Halt, LastWeek, Refusal, Sim, Takings};
use crate::dice::Roller;
use crate::units::{Week, limits};

impl Campaign {
    /// Plays one week. Time stops at the stated limits, so that whatever is saved can be loaded.
    pub fn tick(&mut self, dice: &mut Roller) -> Result<(), Refusal> {
        let entries = self.domain.journal.entries.len() + self.world.journal.entries.len();
        Refusal::past("weeks in a campaign", self.domain.week.0 + 1, limits::LAST_WEEK)?;
        Refusal::past("journal entries", entries, limits::JOURNAL)?;
        Refusal::past_money("cash in gp", self.domain.cash())?;
        self.sim(dice).week();
        Ok(())
    }
}

impl Sim<'_> {
    fn week(&mut self) {
        let was_short = self.domain.last_week.unpaid > 0;
        self.begin_week();
        let mut payroll = self.open_payroll();

        let cutters = self.pay_cutters(&mut payroll);
        self.survey(&mut payroll);
        self.work_mines(&mut payroll);
        self.work_digs(&mut payroll);
        self.book(Account::Wages, -payroll.owed());
        self.age_timber();

        let bill = self.smelt();
        self.cut_gems(cutters);
        self.sell_metal();
        self.settle(&bill);

        self.report_unpaid(&payroll, was_short);
        self.pay_recurring();
        self.close_deliveries();
        self.answer_overdue();
        if self.domain.week.0.is_multiple_of(self.rules.calendar.weeks_a_month) {
            self.open_month();
        }
        self.score_scenario();
    }

    fn begin_week(&mut self) {
        self.note_worth();
        self.domain.week += Week(1);
        self.domain.last_week = LastWeek::default();
        let now = self.domain.week;
        let lapsed = |halt: &mut Halt| matches!(*halt, Halt::Until(last) if last < now);
        for mine in &mut self.domain.mines {
            mine.last_week = Takings::default();
            mine.halt.take_if(lapsed);
        }
        for hex in self.domain.hexes.iter_mut() {
            hex.halt.take_if(lapsed);
        }
    }
}
