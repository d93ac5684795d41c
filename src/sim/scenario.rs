//! A scenario's dues, and its end.

use super::{Account, Campaign, Due, Ending, Event, Outcome, Scenario, Sim, View};

impl<'a> View<'a> {
    pub fn running_scenario(self) -> Option<&'a Scenario> {
        self.domain.scenario.as_ref().filter(|scenario| scenario.outcome.is_none())
    }

    pub fn weeks_to_deadline(self) -> Option<u32> {
        Some((self.running_scenario()?.deadline - self.week).0)
    }

    pub fn next_due(self) -> Option<&'a Due> {
        self.running_scenario()?.dues.front()
    }
}

impl Campaign {
    /// Notes on a running scenario that its result was not won on its own terms.
    pub fn mark_scenario(&mut self) {
        if let Some(scenario) = &mut self.domain.scenario
            && scenario.outcome.is_none()
        {
            scenario.marked = true;
        }
    }
}

impl Sim<'_> {
    pub fn note_worth(&mut self) {
        if !self.keeps_records() || self.view().running_scenario().is_none() {
            return;
        }
        let worth = self.view().net_worth();
        if let Some(scenario) = &mut self.domain.scenario {
            scenario.worth.push_back(worth);
        }
    }

    pub fn score_scenario(&mut self) {
        while let Some(due) = self.view().next_due().filter(|due| due.week <= self.domain.week) {
            self.pay_due(due.clone());
        }
        if self.view().weeks_to_deadline() == Some(0) {
            self.end_scenario(Ending::Deadline);
        }
    }

    /// A creditor has everything in store sold before calling a default.
    fn pay_due(&mut self, Due { amount, reason, .. }: Due) {
        let forced_sale = self.domain.cash() < amount;
        if forced_sale {
            self.sell_up();
        }
        if self.domain.cash() < amount {
            return self.end_scenario(Ending::Defaulted);
        }
        if let Some(scenario) = &mut self.domain.scenario {
            scenario.dues.pop_front();
        }
        self.book_noted(Account::Dues, -amount, Some(reason.clone()));
        self.log(Event::DuePaid { amount, reason, forced_sale });
    }

    /// Only a scenario played to its deadline can earn a medal.
    pub fn end_scenario(&mut self, ending: Ending) {
        let week = self.domain.week;
        let worth = self.view().net_worth();
        let Some(scenario) = &mut self.domain.scenario else { return };
        let medal = scenario.goals.medal_for(worth).filter(|_| ending == Ending::Deadline);
        let outcome = Outcome { week, ending, worth, medal };
        scenario.outcome = Some(outcome);
        self.log(Event::Ended(outcome));
    }
}
