//! Wages: what a week's will come to, and paying them.

use crate::rules::CrewKind;
use crate::sim::{Account, Event, Mine, Sim, View};
use crate::units::Money;

/// The week's wages so far. The teams' are booked together, once the digging is done.
#[derive(Default)]
pub struct Payroll {
    owed: Money,
    /// What the open veins will need. They are paid first, though staff are booked sooner.
    set_aside: Money,
    /// A team that the purse could have paid stood down to keep the reserve.
    kept_reserve: bool,
    unpaid_teams: u32,
    unpaid_staff: u32,
}

/// The teams that will be paid to work an open vein this week.
#[derive(Clone, Copy)]
pub struct Shift<'a> {
    pub mine: &'a Mine,
    pub kind: &'a CrewKind,
    pub teams: u32,
}

impl Shift<'_> {
    pub fn wages(self) -> Money {
        self.kind.wage.times(self.teams)
    }
}

impl Payroll {
    pub fn owed(&self) -> Money {
        self.owed
    }

    /// Wages need cash in hand, with `reserve` left over. Returns whether the team works.
    pub fn pay_team(&mut self, cash: Money, wage: Money, reserve: Money) -> bool {
        let left = cash - self.owed - wage;
        if left < reserve {
            self.unpaid_teams += 1;
            self.kept_reserve |= left >= Money::ZERO;
            return false;
        }
        self.owed += wage;
        true
    }
}

impl<'a> View<'a> {
    /// Each open vein in turn takes the teams that the purse can still pay.
    pub(in crate::sim) fn shifts(self) -> impl Iterator<Item = Shift<'a>> {
        let mut purse = self.cash();
        let staffed = self.domain.mines.iter().filter(|it| it.ore.is_some() && it.crew.teams > 0);
        staffed.map(move |mine| {
            let kind = &self.rules.crews[mine.crew.kind];
            let teams = u64::from(self.at_work(mine)).min(purse.buys(kind.wage)) as u32;
            let shift = Shift { mine, kind, teams };
            purse -= shift.wages();
            shift
        })
    }

    /// A week's pay for all who bring in nothing yet: approaches, digs, surveyors and cutters.
    pub(in crate::sim) fn overheads(self) -> Money {
        let crews = &self.rules.crews;
        let mut wages = self.rules.survey.wage.times(self.surveyors.len() as u64 - 1);
        wages += self.cutter_wage().times(self.works.cutters.len() as u64);
        for mine in self.mines.iter().filter(|mine| mine.ore.is_none() && mine.crew.teams > 0) {
            wages += crews[mine.crew.kind].wage.times(self.at_work(mine));
        }
        for dig in &self.underground.digs {
            wages += crews[dig.crew.kind].wage.times(self.at_work_on(dig));
        }
        wages
    }

    /// The miner-weeks that are bespoken: a week of each open vein, and all of each dig begun.
    pub fn bespoken_work(self) -> u64 {
        let staffed = self.mines.iter().filter(|mine| mine.crew.teams > 0);
        let mines = staffed.map(|mine| match mine.ore {
            Some(_) => u64::from(mine.crew.teams),
            None => self.approach_left(mine).0 + 1,
        });
        let staffed = self.underground.digs.iter().filter(|dig| dig.crew.teams > 0);
        let digs = staffed.map(|dig| self.work_left(dig.site).0);
        mines.chain(digs).sum()
    }
}

impl Sim<'_> {
    pub fn open_payroll(&self) -> Payroll {
        let has_staff = self.domain.surveyors.len() > 1 || !self.domain.works.cutters.is_empty();
        if !has_staff {
            return Payroll::default();
        }
        Payroll { set_aside: self.view().shifts().map(Shift::wages).sum(), ..Payroll::default() }
    }

    /// Returns whether they work.
    pub fn pay_staff(&mut self, payroll: &mut Payroll, wage: Money) -> bool {
        if self.domain.cash() - payroll.set_aside < wage {
            payroll.unpaid_staff += 1;
            return false;
        }
        self.book(Account::Staff, -wage);
        true
    }

    pub fn report_unpaid(&mut self, payroll: &Payroll, again: bool) {
        let Payroll { unpaid_teams: teams, unpaid_staff: staff, kept_reserve, .. } = *payroll;
        self.domain.last_week.unpaid = teams + staff;
        if teams + staff > 0 {
            self.log(Event::Unpaid { teams, staff, again, for_reserve: kept_reserve });
        }
    }
}
