//! Net worth, and turning stock into cash when somebody will not wait.

use crate::sim::{Account, Mine, MineId, Ore, Parcel, Sim, View};
use crate::units::{Key, Money, Stone, Tenths};

impl View<'_> {
    /// What all ore, metal and stones would leave in the purse today, with no smelter of one's own.
    pub fn stock_value(self) -> Money {
        if self.has_towns() {
            return self.stock_value_in_town();
        }
        let stocked = self.mines.iter().filter(|mine| mine.stock > Stone::ZERO);
        let ore: Money = stocked.map(|mine| self.ore_value(mine, mine.stock)).sum();
        let metal =
            self.works.metal.iter().map(|(metal, amount)| self.proceeds(metal, amount, None));
        ore + metal.sum() + self.gem_value()
    }

    pub(super) fn ore_value(self, mine: &Mine, ore: Stone) -> Money {
        if self.has_towns() {
            return self.hasty_sale(mine, ore).net();
        }
        let Sale { price, fee } = self.quick_sale(mine, ore);
        self.after_tithe(mine.hex, price) - fee
    }

    /// By the better of hired smelting and selling it raw.
    fn quick_sale(self, mine: &Mine, ore: Stone) -> Sale {
        let Some(Ore::Metal(metal, quality)) = mine.ore else { return Sale::default() };
        let net = self.routes_from(mine.hex, metal, quality, ore);
        if net.without_smelter(self.realm.settings.hired_smelting) == net.raw {
            return Sale { price: self.routes(metal, quality, ore).raw, fee: Money::ZERO };
        }
        let fee = self.rules.metals[metal].hire_fee.times(ore.0);
        Sale { price: self.value_of(metal, quality.metal_in(ore)), fee }
    }

    fn gem_value(self) -> Money {
        let uncut = |mine: MineId, cut_value: Money| {
            self.after_tithe(self.domain[mine].hex, self.rules.gems.uncut(cut_value))
        };
        let stocked = self.mines.iter().filter(|mine| !mine.gems.is_empty());
        let stocked = stocked
            .map(|mine| uncut(mine.id, mine.gems.iter().copied().map(Parcel::cut_value).sum()));
        let benched = self.works.cutters.iter().flatten().map(|it| uncut(it.mine, it.value));
        stocked.chain(benched).sum()
    }

    pub fn smelter_value(self) -> Money {
        let owned = self.works.smelters.iter();
        let cost: Money =
            owned.map(|(size, count)| self.rules.smelters[size].cost.times(count)).sum();
        cost.share(self.rules.market.smelter_worth_percent.into(), 100)
    }

    pub fn net_worth(self) -> Money {
        let money = self.cash() + self.set_aside() + self.deposits();
        money + self.stock_value() + self.smelter_value() - self.debt()
    }
}

#[derive(Default)]
struct Sale {
    price: Money,
    /// For hired smelting, or nothing if it is sold raw.
    fee: Money,
}

impl Sim<'_> {
    /// Sells everything in store, for what `stock_value` says.
    pub fn sell_up(&mut self) {
        self.execute_sell(None, None, None);
        self.clear_benches(0);
        for id in self.domain.mine_ids() {
            self.sell_stockpile(id);
        }
    }

    /// Sells what it must, metal first, until the purse holds `wanted` or nothing is left.
    pub fn raise(&mut self, wanted: Money) {
        for (metal, held) in self.domain.works.metal.0.clone() {
            self.raise_on_metal(wanted, metal, held);
        }
        for id in self.domain.mine_ids() {
            if self.domain.cash() < wanted {
                self.sell_stockpile(id);
            }
        }
        if self.domain.cash() < wanted {
            self.sell_up();
        }
    }

    fn raise_on_metal(&mut self, wanted: Money, metal: Key, held: Tenths) {
        let short = wanted - self.domain.cash();
        let all = self.view().proceeds(metal, held, None);
        if short <= Money::ZERO || all <= Money::ZERO {
            return;
        }
        let needed = (u128::from(held.0) * short.0 as u128).div_ceil(all.0 as u128);
        let amount = Tenths(needed.min(held.0.into()) as u64);
        self.sell_by_order(metal, amount, None);
    }

    fn sell_stockpile(&mut self, id: MineId) {
        self.sell_uncut(id, None);
        if self.view().has_towns() {
            return self.ship_in_haste(id);
        }
        let Sale { price, fee } = self.view().quick_sale(&self.domain[id], self.domain[id].stock);
        let mine = &mut self.domain[id];
        mine.stock = Stone::ZERO;
        mine.take(|takings| {
            takings.value += price;
            takings.fees += fee;
        });
        self.book(if fee > Money::ZERO { Account::Metal } else { Account::RawOre }, price);
        self.book(Account::HiredSmelting, -fee);
        self.pay_tithe(id, price);
    }
}
