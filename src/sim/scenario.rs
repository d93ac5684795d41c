//! A scenario's dues, and its end.

use super::{
    Account, Campaign, Due, Ending, Event, Judge, Medal, Outcome, Quote, Refusal, Scenario, Sim,
    View,
};
use crate::dice::Roller;
use crate::units::{Money, Week};

impl<'a> View<'a> {
    pub fn running_scenario(self) -> Option<&'a Scenario> {
        self.domain.scenario.as_ref().filter(|scenario| scenario.outcome.is_none())
    }

    pub fn weeks_to_deadline(self) -> Option<u32> {
        Some((self.running_scenario()?.deadline - self.realm.week).0)
    }

    /// With those that a valuer will count at the deadline.
    pub fn weeks_to_earn(self) -> Option<u32> {
        Some(self.weeks_to_deadline()? + self.valued_weeks().unwrap_or(0))
    }

    /// The valuer's weeks count for half, since no vein is opened in them.
    pub fn weeks_of_full_earnings(self) -> Option<u32> {
        Some(self.weeks_to_deadline()?.midpoint(self.weeks_to_earn()?))
    }

    pub fn is_second_half(self) -> bool {
        self.is_in_last(2)
    }

    pub fn is_last_quarter(self) -> bool {
        self.is_in_last(4)
    }

    /// Of so many parts of a scenario that is running.
    fn is_in_last(self, parts: u32) -> bool {
        let has_come = |deadline: Week| (deadline - self.realm.week).0 <= deadline.0 / parts;
        self.running_scenario().is_some_and(|scenario| has_come(scenario.deadline))
    }

    pub fn next_due(self) -> Option<&'a Due> {
        self.running_scenario()?.dues.front()
    }

    /// Net worth, were all the dues that are left paid today.
    pub fn clear_worth(self) -> Money {
        let dues = self.running_scenario().into_iter().flat_map(|scenario| &scenario.dues);
        self.net_worth() - dues.map(|due| due.amount).sum()
    }

    /// What `finish` would earn.
    pub fn safe_medal(self) -> Option<Medal> {
        self.running_scenario()?.goals.medal_for(self.clear_worth())
    }

    pub(super) fn check_finish(self) -> Result<Quote, Refusal> {
        let bronze = self.running_scenario().ok_or(Refusal::NoScenario)?.goals.bronze;
        match self.safe_medal() {
            Some(_) => Ok(Quote::FREE),
            None => Err(Refusal::NoMedalYet { worth: self.clear_worth(), bronze }),
        }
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

    /// Whether there is a scenario, running or ended, that was not played on its own terms.
    pub fn is_marked(&self) -> bool {
        self.scenario().is_some_and(|scenario| scenario.marked)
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

    /// A scenario whose past has been changed is not won on its own terms, even if it is over.
    pub fn mark_amended(&mut self, _: Judge) {
        for scenario in self.domains.iter_mut().filter_map(|domain| domain.scenario.as_mut()) {
            scenario.marked = true;
            scenario.judged = true;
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
        self.note_medal_reached();
        if self.view().weeks_to_deadline() == Some(0) {
            self.end_scenario(Ending::Deadline);
        }
    }

    fn note_medal_reached(&mut self) {
        let Some(scenario) = self.view().running_scenario().filter(|_| self.keeps_records()) else {
            return;
        };
        let reached = scenario.reached.max(scenario.goals.medal_for(self.view().net_worth()));
        if let Some(scenario) = &mut self.domain.scenario {
            scenario.reached = reached;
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

    /// To retire or to default earns no medal.
    pub fn end_scenario(&mut self, ending: Ending) {
        let worth = self.view().net_worth();
        let goals = self.domain.scenario.as_ref().map(|scenario| scenario.goals);
        let medal = goals.filter(|_| ending == Ending::Deadline).and_then(|it| it.medal_for(worth));
        self.close_scenario(Outcome { week: self.realm.week, ending, worth, medal });
    }

    pub fn execute_finish(&mut self) {
        let worth = self.view().clear_worth();
        let medal = self.view().safe_medal();
        self.close_scenario(Outcome {
            week: self.realm.week,
            ending: Ending::Retired,
            worth,
            medal,
        });
    }

    fn close_scenario(&mut self, outcome: Outcome) {
        let Some(scenario) = &mut self.domain.scenario else { return };
        scenario.outcome = Some(outcome);
        self.log(Event::Ended(outcome));
    }
}
