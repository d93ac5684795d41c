//! Net worth, dues and the end of a scenario.

use super::{Account, Campaign, Ending, Event, MineId, Ore, Outcome, Scenario, Sim, View};
use crate::units::{Money, Stone};

impl<'a> View<'a> {
    pub fn running_scenario(self) -> Option<&'a Scenario> {
        self.domain.scenario.as_ref().filter(|scenario| scenario.outcome.is_none())
    }

    /// What all ore, metal and stones would fetch today, with no smelter of one's own.
    pub fn stock_value(self) -> Money {
        let ore =
            self.mines.iter().filter(|mine| mine.stock > Stone::ZERO).filter_map(|mine| match mine
                .ore?
            {
                Ore::Metal(metal, quality) => Some(
                    self.routes(metal, quality, mine.stock)
                        .without_smelter(self.settings.hired_smelting),
                ),
                Ore::Gems(_) => None,
            });
        let metal = self.works.metal.iter().map(|(metal, amount)| self.value_of(metal, amount));
        ore.chain(metal).sum::<Money>() + self.rules.gems.uncut(self.gems_waiting())
    }

    pub fn smelter_value(self) -> Money {
        let each = self
            .works
            .smelters
            .iter()
            .map(|(size, count)| self.rules.smelters[size].cost.times(count));
        each.sum::<Money>().share(self.rules.market.smelter_worth_percent.into(), 100)
    }

    pub fn net_worth(self) -> Money {
        self.cash() + self.stock_value() + self.smelter_value()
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
    pub(super) fn note_worth(&mut self) {
        if self.keeps_records() && self.view().running_scenario().is_some() {
            let worth = self.view().net_worth();
            self.domain.scenario.iter_mut().for_each(|scenario| scenario.worth.push_back(worth));
        }
    }

    pub(super) fn score_scenario(&mut self) {
        while let Some(scenario) = self.view().running_scenario() {
            let Some(due) =
                scenario.dues.front().filter(|due| due.week <= self.domain.week).cloned()
            else {
                if scenario.deadline <= self.domain.week {
                    self.end_scenario(Ending::Deadline);
                }
                return;
            };
            let forced_sale = self.domain.cash() < due.amount;
            if forced_sale {
                self.sell_up();
            }
            if self.domain.cash() < due.amount {
                return self.end_scenario(Ending::Defaulted);
            }
            self.domain.scenario.iter_mut().for_each(|scenario| drop(scenario.dues.pop_front()));
            self.book_noted(Account::Dues, -due.amount, Some(due.reason.clone()));
            self.log(Event::DuePaid { amount: due.amount, reason: due.reason, forced_sale });
        }
    }

    /// A creditor has everything in store sold before calling a default.
    fn sell_up(&mut self) {
        self.execute_sell(None, None);
        for id in (0..self.domain.mines.len()).map(MineId) {
            self.sell_uncut(id);
            if let Some(Ore::Metal(metal, quality)) = self.domain[id].ore {
                let stock = std::mem::take(&mut self.domain[id].stock);
                let price = self.view().routes(metal, quality, stock).raw;
                self.domain[id].take(|takings| takings.value += price);
                self.book(Account::RawOre, price);
            }
        }
    }

    /// Only a scenario played to its deadline can earn a medal.
    pub(super) fn end_scenario(&mut self, ending: Ending) {
        let (week, worth) = (self.domain.week, self.view().net_worth());
        let Some(scenario) = &mut self.domain.scenario else { return };
        let medal = scenario.goals.medal_for(worth).filter(|_| ending == Ending::Deadline);
        let outcome = Outcome { week, ending, worth, medal };
        scenario.outcome = Some(outcome);
        self.log(Event::Ended(outcome));
    }
}
