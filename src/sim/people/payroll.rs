//! Paying the week's wages.

use crate::sim::{Account, Event, Sim, View};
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

/// What the open veins will take, each in turn as far as `cash` goes, given their wage and teams.
pub fn set_aside(cash: Money, crews: impl Iterator<Item = (Money, u32)>) -> Money {
    let mut taken = Money::ZERO;
    for (wage, teams) in crews {
        taken += wage.times((cash - taken).buys(wage).min(teams.into()));
    }
    taken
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

    /// Several teams' wages together, or none of them.
    pub fn pay_all(&mut self, cash: Money, wages: Money) -> bool {
        let can_pay = cash - self.owed >= wages;
        if can_pay {
            self.owed += wages;
        }
        can_pay
    }
}

impl View<'_> {
    /// The miner-weeks that are bespoken: a week of each open vein, and all of each dig begun.
    pub fn bespoken_work(self) -> u64 {
        let staffed = self.mines.iter().filter(|mine| mine.crew.is_wanted());
        let mines = staffed.map(|mine| match mine.ore {
            Some(_) => u64::from(mine.crew.teams),
            None => self.approach_left(mine).0 + 1,
        });
        let staffed = self.underground.digs.iter().filter(|dig| dig.crew.is_wanted());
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
        let view = self.view();
        let veins = view.mines.iter().filter(|mine| mine.ore.is_some() && mine.crew.teams > 0);
        let crews = veins.map(|mine| (view.rules.crews[mine.crew.kind].wage, view.at_work(mine)));
        Payroll { set_aside: set_aside(view.cash(), crews), ..Payroll::default() }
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
