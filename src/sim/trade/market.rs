//! Selling metal; and each month's prices and smelting contracts.

use super::towns::Carts;
use crate::dice::{Dice, Purpose, Roller, Subject};
use crate::rules::Metal;
use crate::sim::{
    Account, Affair, Campaign, Event, Hiring, Markets, Mart, PastPrice, Price, Prices, Quote,
    Refusal, Sim, Supply, View, luck,
};
use crate::units::{Key, Money, Stone, Tenths};

/// Where the month's dice are thrown.
pub(super) const MARKET: &str = "the market";

impl View<'_> {
    /// Today's price as a percentage of the usual one. Among towns, the best.
    pub fn price_percent(self, metal: Key) -> u32 {
        if self.has_towns() { self.best_percent(metal) } else { self.one_percent(metal) }
    }

    /// Under `markets=one`.
    #[inline]
    fn one_percent(self, metal: Key) -> u32 {
        match self.realm.settings.prices {
            Prices::Fixed => 100,
            Prices::Market => self.realm.prices.find(metal).map_or(100, |price| price.percent),
        }
    }

    #[inline]
    pub(super) fn one_price(self, metal: &Metal) -> Money {
        match self.one_percent(metal.name) {
            100 => metal.price,
            percent => metal.price.share(percent.into(), 100),
        }
    }

    /// Of a stone of metal. Among towns, the best.
    #[inline]
    pub fn price(self, metal: &Metal) -> Money {
        if !self.has_towns() {
            return self.one_price(metal);
        }
        let prices = self.marts().map(|mart| self.slope(mart, metal.name).price(metal.price));
        prices.max().unwrap_or(metal.price)
    }

    pub fn value_of(self, metal: Key, amount: Tenths) -> Money {
        self.price(&self.rules.metals[metal]).share(amount.0, 10)
    }

    /// Whether the standing order sells this metal at today's price.
    #[inline]
    pub(super) fn sells(self, metal: Key) -> bool {
        !self.policy.hold_metal && self.one_percent(metal) >= self.policy.price_floor
    }

    fn for_sale(self, metal: Option<Key>, amount: Option<Tenths>) -> Vec<(Key, Tenths)> {
        let held = self.works.metal.iter().filter(|(_, held)| *held > Tenths::ZERO);
        let named = held.filter(|(key, _)| metal.is_none_or(|metal| metal == *key));
        named.map(|(key, held)| (key, amount.unwrap_or(held))).collect()
    }

    pub(in crate::sim) fn check_sell(
        self,
        metal: Option<Key>,
        amount: Option<Tenths>,
        to: Option<Mart>,
    ) -> Result<Quote, Refusal> {
        to.map_or(Ok(()), |mart| self.check_chosen(mart))?;
        if amount == Some(Tenths::ZERO) {
            return Err(Refusal::Zero("the amount sold"));
        }
        if let Some(metal) = metal {
            let held = self.works.metal.of(metal);
            if held < amount.unwrap_or(Tenths(1)) {
                return Err(Refusal::NotHeld { metal, held });
            }
        }
        let lots = self.for_sale(metal, amount);
        if lots.is_empty() {
            return Err(Refusal::NoMetal);
        }
        let price: Money =
            lots.iter().map(|&(metal, amount)| self.proceeds(metal, amount, to)).sum();
        if self.has_towns() && price == Money::ZERO {
            return Err(Refusal::NotWorthHauling);
        }
        Refusal::past_money("cash in gp", (self.cash() + price).max(Money::ZERO))?;
        Ok(Quote::costing(-price))
    }

    /// What selling so much of the store would leave in the purse.
    pub fn proceeds(self, metal: Key, amount: Tenths, to: Option<Mart>) -> Money {
        if self.has_towns() {
            return Carts::new(self, to).store_proceeds(metal, amount);
        }
        self.value_of(metal, amount) - self.tithes_on(metal, amount)
    }
}

impl Campaign {
    /// Prices are the same for all. Each owner has their own luck with smelters and buyers.
    pub(in crate::sim) fn open_month(&mut self, dice: &mut Roller) {
        for place in self.places_in_turn() {
            self.sim(place, dice).seek_contracts();
        }
        if self.realm.settings.prices == Prices::Market {
            self.for_everyone(dice, |sim| sim.move_prices());
        }
        if self.realm.settings.labour == Supply::Scarce {
            self.sim(0, dice).offer_teams();
        }
        for place in self.places_in_turn() {
            let mut sim = self.sim(place, dice);
            sim.seek_buyer(sim.own(sim.month_luck()));
        }
    }
}

impl Sim<'_> {
    pub fn execute_sell(&mut self, metal: Option<Key>, amount: Option<Tenths>, to: Option<Mart>) {
        for (metal, amount) in self.view().for_sale(metal, amount) {
            self.sell_by_order(metal, amount, to);
        }
    }

    pub(super) fn sell_by_order(&mut self, metal: Key, amount: Tenths, to: Option<Mart>) {
        if self.view().has_towns() {
            return self.sell_by_order_in_town(metal, amount, to);
        }
        self.log(Event::Sold { metal, amount, price: self.view().value_of(metal, amount) });
        self.sell(metal, amount);
    }

    pub fn execute_metal_order(&mut self, hold: bool, floor: u32, to: Option<Mart>) {
        let policy = &mut self.domain.policy;
        policy.hold_metal = hold;
        policy.price_floor = floor;
        let was_to = std::mem::replace(&mut policy.sell_to, to);
        self.log(Event::MetalOrder { hold, floor });
        if to != was_to {
            self.report(Affair::SellingTo { town: to.map(|mart| self.view().mart_name(mart)) });
        }
    }

    /// The week's sale, by the standing order.
    pub fn sell_metal(&mut self) {
        for place in 0..self.domain.works.metal.0.len() {
            let (metal, held) = self.domain.works.metal.0[place];
            if held == Tenths::ZERO || self.domain.policy.hold_metal {
                continue;
            }
            if self.view().has_towns() {
                self.sell_store_in_town(metal, held);
            } else if self.view().sells(metal) {
                self.sell(metal, held);
            }
        }
    }

    fn sell(&mut self, metal: Key, amount: Tenths) {
        *self.domain.works.metal.entry(metal) -= amount;
        self.book(Account::Metal, self.view().value_of(metal, amount));
        if !self.domain.works.origins.is_empty() {
            for origin in self.draw_origins(metal, amount) {
                self.pay_tithe(origin.mine, self.view().value_of(metal, origin.amount));
            }
        }
        self.deliver(metal, amount);
    }

    pub(super) fn month_luck(&self) -> Subject {
        luck::month(self.realm.week.0 / self.rules.calendar.weeks_a_month)
    }

    /// The shipping-contract procedure: roll the offers, secure each, and count its loads.
    pub fn seek_contracts(&mut self) {
        if self.realm.settings.hired_smelting != Hiring::Contract {
            return;
        }
        let market = &self.rules.market;
        let luck = self.own(self.month_luck());
        self.dice.at_site(MARKET);
        let (offers, loads) = market.classes[self.realm.settings.market_class as usize - 1];
        let mut capacity = Stone::ZERO;
        for offer in 0..self.dice.count(luck.throw(Purpose::Offers), offers) {
            let roll = self.dice.roll(luck.throw(Purpose::Secure).nth(offer), market.secure);
            if roll >= market.secure_on.into() {
                let loads = self.dice.count(luck.throw(Purpose::Loads).nth(offer), loads);
                capacity += market.contract_load.times(loads);
            }
        }
        self.domain.market.contracted = capacity;
        self.log(Event::Contracted { capacity });
    }

    /// At the turn of a month.
    fn move_prices(&mut self) {
        match self.realm.settings.markets {
            Markets::One => self.shift_prices(),
            Markets::Towns => {
                self.roll_town_prices(true);
                self.roll_news();
            }
        }
    }

    /// When a setting or a new town calls for prices that have never been rolled.
    pub fn roll_missing_prices(&mut self) {
        match self.realm.settings.markets {
            Markets::One if self.realm.prices.0.is_empty() => self.shift_prices(),
            Markets::One => {}
            Markets::Towns => self.roll_town_prices(false),
        }
    }

    fn shift_prices(&mut self) {
        if self.realm.settings.prices != Prices::Market {
            return;
        }
        self.dice.at_site(MARKET);
        for metal in self.rules.metals.keys() {
            let luck = luck::price(self.month_luck(), &metal);
            let old = self.realm.prices.find(metal);
            if old.is_none_or(|old| self.is_price_stale(old, luck)) {
                self.set_price(metal, old, luck);
            }
        }
    }

    /// The chance of a new price grows with each month that the old one has stood.
    pub(super) fn is_price_stale(&mut self, price: Price, luck: Subject) -> bool {
        let months = (self.realm.week - price.since).0 / self.rules.calendar.weeks_a_month;
        let chance = months.saturating_mul(self.rules.market.shift_percent_a_month);
        let stale = self.dice.count(luck.throw(Purpose::PriceShift), Dice::d(100)) <= chance;
        if !stale {
            self.dice.forget(1);
        }
        stale
    }

    fn set_price(&mut self, metal: Key, old: Option<Price>, luck: Subject) {
        if let Some(Price { percent, since }) = old
            && self.keeps_records()
        {
            self.realm.past_prices.push_back(PastPrice { metal, percent, since });
        }
        let percent = self.dice.count(luck.throw(Purpose::Price), self.rules.market.price_percent);
        *self.realm.prices.entry(metal) = Price { percent, since: self.realm.week };
        let held = self.domain.works.metal.of(metal) > Tenths::ZERO;
        self.log(Event::PriceSet { metal, percent, held });
    }
}
