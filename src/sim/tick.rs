//! One week, phase by phase.

use super::{Account, Campaign, Event, Halt, LastWeek, Recurring, Refusal, Sim, SumId, Takings};
use crate::dice::Roller;
use crate::units::{Money, Week, limits};

/// The week's wages so far. They are booked together, once the digging is done.
#[derive(Default)]
pub(super) struct Payroll {
    owed: Money,
    /// What the open veins will need. They are paid first, though staff are booked sooner.
    set_aside: Money,
    /// A team that the purse could have paid stood down to keep the reserve.
    kept_reserve: bool,
    pub unpaid_teams: u32,
    pub unpaid_staff: u32,
}

impl Campaign {
    /// Plays one week. Time stops at the stated limits, so that whatever is saved can be loaded.
    pub fn tick(&mut self, dice: &mut Roller) -> Result<(), Refusal> {
        let entries = self.domain.journal.entries.len() + self.world.journal.entries.len();
        Refusal::past("weeks in a campaign", self.domain.week.0 + 1, limits::LAST_WEEK)?;
        Refusal::past("journal entries", entries, limits::JOURNAL)?;
        Refusal::past("cash in gp", (self.domain.cash().0 / 100).abs(), limits::MONEY.0 / 100)?;
        self.sim(dice).week();
        Ok(())
    }
}

impl Sim<'_> {
    fn week(&mut self) {
        let was_short = self.begin_week();
        let mut payroll = self.open_payroll();

        let cutters = self.pay_cutters(&mut payroll);
        self.survey(&mut payroll);
        self.work_mines(&mut payroll);
        self.work_digs(&mut payroll);
        self.book(Account::Wages, -payroll.owed);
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

    /// Returns whether anyone went unpaid last week.
    fn begin_week(&mut self) -> bool {
        self.note_worth();
        self.domain.week += Week(1);
        let now = self.domain.week;
        let lapsed = |halt: &mut Halt| matches!(*halt, Halt::Until(last) if last < now);
        for mine in &mut self.domain.mines {
            mine.last_week = Takings::default();
            mine.halt.take_if(lapsed);
        }
        for hex in &mut self.domain.hexes {
            hex.halt.take_if(lapsed);
        }
        std::mem::take::<LastWeek>(&mut self.domain.last_week).unpaid > 0
    }

    fn open_payroll(&self) -> Payroll {
        let has_staff = self.domain.surveyors.len() + self.domain.works.cutters.len() > 1;
        let set_aside = has_staff.then(|| self.view().afforded().map(|(.., wages)| wages).sum());
        Payroll { set_aside: set_aside.unwrap_or_default(), ..Payroll::default() }
    }

    /// Wages need cash in hand. `keep` is what must be left over.
    pub(super) fn pay_team(&self, payroll: &mut Payroll, wage: Money, keep: Money) -> bool {
        let left = self.domain.cash() - payroll.owed - wage;
        if left >= keep {
            payroll.owed += wage;
        } else {
            payroll.kept_reserve |= left >= Money::ZERO;
        }
        left >= keep
    }

    pub(super) fn pay_staff(&mut self, payroll: &mut Payroll, wage: Money) -> bool {
        let paid = self.domain.cash() - payroll.set_aside >= wage;
        if paid {
            self.book(Account::Staff, -wage);
        } else {
            payroll.unpaid_staff += 1;
        }
        paid
    }

    fn report_unpaid(&mut self, payroll: &Payroll, again: bool) {
        let (teams, staff) = (payroll.unpaid_teams, payroll.unpaid_staff);
        self.domain.last_week.unpaid = teams + staff;
        if teams + staff > 0 {
            self.log(Event::Unpaid { teams, staff, again, for_reserve: payroll.kept_reserve });
        }
    }

    fn pay_recurring(&mut self) {
        let now = self.domain.week;
        for id in (0..self.domain.recurring.len()).map(SumId) {
            let sum = &mut self.domain[id];
            if sum.stopped || sum.next > now {
                continue;
            }
            sum.next = now + Week(sum.every_weeks);
            let Recurring { amount, reason, .. } = sum.clone();
            self.book_noted(Account::Judge, amount, Some(reason));
        }
    }
}
