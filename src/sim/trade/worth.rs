//! Net worth, and turning stock into cash when a creditor will not wait.

use crate::sim::{Account, Mine, Ore, Sim, View};
use crate::units::{Money, Stone};

impl View<'_> {
    /// What all ore, metal and stones would fetch today, with no smelter of one's own.
    pub fn stock_value(self) -> Money {
        let stocked = self.mines.iter().filter(|mine| mine.stock > Stone::ZERO);
        let ore: Money = stocked.map(|mine| self.ore_value(mine, mine.stock)).sum();
        let metal = self.works.metal.iter().map(|(metal, amount)| self.value_of(metal, amount));
        ore + metal.sum() + self.rules.gems.uncut(self.gems_waiting())
    }

    pub(super) fn ore_value(self, mine: &Mine, ore: Stone) -> Money {
        let Some(Ore::Metal(metal, quality)) = mine.ore else { return Money::ZERO };
        self.routes(metal, quality, ore).without_smelter(self.settings.hired_smelting)
    }

    pub fn smelter_value(self) -> Money {
        let owned = self.works.smelters.iter();
        let cost: Money =
            owned.map(|(size, count)| self.rules.smelters[size].cost.times(count)).sum();
        cost.share(self.rules.market.smelter_worth_percent.into(), 100)
    }

    pub fn net_worth(self) -> Money {
        self.cash() + self.stock_value() + self.smelter_value()
    }
}

impl Sim<'_> {
    /// Sells everything in store.
    pub fn sell_up(&mut self) {
        self.execute_sell(None, None);
        for id in self.domain.mine_ids() {
            self.sell_uncut(id);
            if let Some(Ore::Metal(metal, quality)) = self.domain[id].ore {
                let stock = std::mem::take(&mut self.domain[id].stock);
                let price = self.view().routes(metal, quality, stock).raw;
                self.domain[id].take(|takings| takings.value += price);
                self.book(Account::RawOre, price);
            }
        }
    }
}
