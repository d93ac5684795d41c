//! A scenario's dues, and its end.

use super::{Account, Campaign, Due, Ending, Event, Outcome, Scenario, Sim, View};
use crate::dice::Roller;

impl<'a> View<'a> {
    pub fn running_scenario(self) -> Option<&'a Scenario> {
        self.domain.scenario.as_ref().filter(|scenario| scenario.outcome.is_none())
    }

    pub fn weeks_to_deadline(self) -> Option<u32> {
        Some((self.running_scenario()?.deadline - self.realm.week).0)
    }

    pub fn next_due(self) -> Option<&'a Due> {
        self.running_scenario()?.dues.front()
    }
}

impl Campaign {
    fn running_scenarios(&mut self) -> impl Iterator<Item = &mut Scenario> {
        let scenarios = self.domains.iter_mut().filter_map(|domain| domain.scenario.as_mut());
        scenarios.filter(|scenario| scenario.outcome.is_none())
    }

    fn scenario(&self) -> Option<&Scenario> {
        self.domains.iter().find_map(|domain| domain.scenario.as_ref())
    }

    pub fn has_running_scenario(&self) -> bool {
        self.scenario().is_some_and(|scenario| scenario.outcome.is_none())
    }

    /// Going back does not unlearn what `later` revealed, nor send its judge away. Gives this
    /// campaign with its scenario marked so, if it is not already.
    pub fn remembering(&self, later: &Self) -> Option<Self> {
        let domain = self.domains.iter().find(|domain| domain.scenario.is_some())?;
        let then = domain.scenario.as_ref().filter(|scenario| scenario.outcome.is_none())?;
        let later = later.view(domain.owner).domain;
        let now = later.scenario.as_ref()?;
        let mut undone = later.entries_after(domain.journal.entries.len());
        let marked = then.marked || now.marked || undone.any(|it| it.event.meaning().reveals);
        let judged = then.judged || now.judged;
        if marked == then.marked && judged == then.judged {
            return None;
        }
        let mut campaign = self.clone();
        for scenario in campaign.running_scenarios() {
            scenario.marked = marked;
            scenario.judged = judged;
        }
        Some(campaign)
    }

    /// Whether a scenario is running whose result would so far stand unmarked.
    pub fn has_clean_run(&self) -> bool {
        self.scenario().is_some_and(|scenario| scenario.outcome.is_none() && !scenario.marked)
    }

    /// Notes on a running scenario that its result was not won on its own terms.
    pub fn mark_scenario(&mut self) {
        for scenario in self.running_scenarios() {
            scenario.marked = true;
        }
    }

    pub(super) fn note_judge(&mut self) {
        for scenario in self.running_scenarios() {
            scenario.judged = true;
        }
    }

    pub(super) fn mark_real_dice(&mut self, dice: &Roller) {
        if dice.has_typed() {
            self.mark_scenario();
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
        while let Some(due) = self.view().next_due().filter(|due| due.week <= self.realm.week) {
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
        let week = self.realm.week;
        let worth = self.view().net_worth();
        let Some(scenario) = &mut self.domain.scenario else { return };
        let medal = scenario.goals.medal_for(worth).filter(|_| ending == Ending::Deadline);
        let outcome = Outcome { week, ending, worth, medal };
        scenario.outcome = Some(outcome);
        self.log(Event::Ended(outcome));
    }
}
