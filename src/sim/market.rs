//! Selling metal; and each month's prices, smelting contracts and buyers.

use super::{
    Account, Delivery, Event, Hiring, Matter, Ore, Prices, Quote, Refusal, Sim, Switch, View,
};
use crate::dice::{Dice, Purpose, Subject};
use crate::rules::Metal;
use crate::units::{Key, Money, Stone, Tenths, Week};

impl View<'_> {
    /// Today's price as a percentage of the usual one.
    #[inline]
    pub fn price_percent(self, metal: Key) -> u32 {
        match self.settings.prices {
            Prices::Fixed => 100,
            Prices::Market => self.market.prices.find(metal).map_or(100, |price| price.percent),
        }
    }

    /// Of a stone of metal.
    #[inline]
    pub fn price(self, metal: &Metal) -> Money {
        match self.price_percent(metal.name) {
            100 => metal.price,
            percent => metal.price.share(percent.into(), 100),
        }
    }

    pub fn value_of(self, metal: Key, amount: Tenths) -> Money {
        self.price(&self.rules.metals[metal]).share(amount.0, 10)
    }

    /// Whether the standing order sells this metal at today's price.
    #[inline]
    pub fn sells(self, metal: Key) -> bool {
        !self.policy.hold_metal && self.price_percent(metal) >= self.policy.price_floor
    }

    fn for_sale(self, metal: Option<Key>, amount: Option<Tenths>) -> Vec<(Key, Tenths)> {
        let held = self.works.metal.iter().filter(|(_, held)| *held > Tenths::ZERO);
        let named = held.filter(|(key, _)| metal.is_none_or(|metal| metal == *key));
        named.map(|(key, held)| (key, amount.unwrap_or(held))).collect()
    }

    pub(super) fn check_sell(
        self,
        metal: Option<Key>,
        amount: Option<Tenths>,
    ) -> Result<Quote, Refusal> {
        if amount == Some(Tenths::ZERO) {
            return Err(Refusal::Zero("the amount sold"));
        }
        if let Some((metal, held)) = metal.map(|metal| (metal, self.works.metal.of(metal)))
            && held < amount.unwrap_or(Tenths(1))
        {
            return Err(Refusal::NotHeld { metal, held });
        }
        let lots = self.for_sale(metal, amount);
        let price: Money = lots.iter().map(|(metal, amount)| self.value_of(*metal, *amount)).sum();
        if lots.is_empty() { Err(Refusal::NoMetal) } else { Ok(Quote::costing(-price)) }
    }
}

impl Sim<'_> {
    pub(super) fn execute_sell(&mut self, metal: Option<Key>, amount: Option<Tenths>) {
        for (metal, amount) in self.view().for_sale(metal, amount) {
            self.log(Event::Sold { metal, amount, price: self.view().value_of(metal, amount) });
            self.sell(metal, amount);
        }
    }

    /// The week's sale, by the standing order.
    pub(super) fn sell_metal(&mut self) {
        for index in 0..self.domain.works.metal.0.len() {
            let (metal, held) = self.domain.works.metal.0[index];
            if held > Tenths::ZERO && self.view().sells(metal) {
                self.sell(metal, held);
            }
        }
    }

    /// Whatever is sold counts toward that metal's deliveries, oldest first.
    pub(super) fn sell(&mut self, metal: Key, mut amount: Tenths) {
        *self.domain.works.metal.entry(metal) -= amount;
        self.book(Account::Metal, self.view().value_of(metal, amount));
        let deliveries = &mut self.domain.market.deliveries;
        for delivery in deliveries.iter_mut().filter(|delivery| delivery.metal == metal) {
            (delivery.amount, amount) = (delivery.amount - amount, amount - delivery.amount);
        }
        let met: Vec<_> =
            deliveries.extract_if(.., |delivery| delivery.amount == Tenths::ZERO).collect();
        for delivery in met {
            self.book(Account::Deliveries, delivery.deposit + delivery.bonus);
            self.log(Event::Delivered(delivery));
        }
    }

    pub(super) fn accept_delivery(&mut self, delivery: Delivery) {
        self.book(Account::Deliveries, -delivery.deposit);
        self.domain.market.deliveries.push(delivery);
    }

    pub(super) fn close_deliveries(&mut self) {
        let (now, deliveries) = (self.domain.week, &mut self.domain.market.deliveries);
        for late in deliveries.extract_if(.., |delivery| delivery.due <= now).collect::<Vec<_>>() {
            self.log(Event::Undelivered(late));
        }
    }

    fn month_luck(&self) -> Subject {
        Subject::WORLD.and(self.domain.week.0 / self.rules.calendar.weeks_a_month)
    }

    pub(super) fn open_month(&mut self) {
        self.dice.at_site("the market");
        self.seek_contracts();
        self.shift_prices();
        self.seek_buyer();
    }

    /// The shipping-contract procedure: roll the offers, secure each, and count its loads.
    pub(super) fn seek_contracts(&mut self) {
        if self.domain.settings.hired_smelting != Hiring::Contract {
            return;
        }
        let (market, luck) = (&self.rules.market, self.month_luck());
        let (offers, loads) = market.classes[self.domain.settings.market_class as usize - 1];
        let mut capacity = Stone::ZERO;
        for offer in 0..self.dice.count(luck.throw(Purpose::Offers), offers) {
            if self.dice.roll(luck.throw(Purpose::Secure).nth(offer), market.secure)
                >= market.secure_on.into()
            {
                let loads = self.dice.count(luck.throw(Purpose::Loads).nth(offer), loads);
                capacity += Stone(market.contract_load.0 * u64::from(loads));
            }
        }
        self.domain.market.contracted = capacity;
        self.log(Event::Contracted { capacity });
    }

    /// The chance of a new price grows with each month that the old one has stood.
    pub(super) fn shift_prices(&mut self) {
        if self.domain.settings.prices != Prices::Market {
            return;
        }
        let (market, now) = (&self.rules.market, self.domain.week);
        for metal in self.rules.metals.keys() {
            let luck = self.month_luck().named(&metal);
            if let Some(super::Price { percent, since }) = self.domain.market.prices.find(metal) {
                let months = (now - since).0 / self.rules.calendar.weeks_a_month;
                let roll = self.dice.count(luck.throw(Purpose::PriceShift), Dice::d(100));
                if roll > months.saturating_mul(market.shift_percent_a_month) {
                    self.dice.forget(1);
                    continue;
                } else if self.keeps_records() {
                    self.domain.market.past_prices.push_back(super::PastPrice {
                        metal,
                        percent,
                        since,
                    });
                }
            }
            let percent = self.dice.count(luck.throw(Purpose::Price), market.price_percent);
            *self.domain.market.prices.entry(metal) = super::Price { percent, since: now };
            let held = self.domain.works.metal.of(metal) > Tenths::ZERO;
            self.log(Event::PriceSet { metal, percent, held });
        }
    }

    fn seek_buyer(&mut self) {
        if self.domain.settings.deliveries == Switch::Off {
            return;
        }
        let (terms, luck) = (&self.rules.deliveries, self.month_luck());
        let working = self.domain.mines.iter().filter(|mine| mine.is_open() && mine.crew.teams > 0);
        let ores: Vec<Ore> = working.filter_map(|mine| mine.ore).collect();
        let Some(&Ore::Metal(metal, quality)) =
            ores.get(luck.number() as usize % ores.len().max(1))
        else {
            return;
        };
        if self.dice.count(luck.throw(Purpose::Buyer), Dice::d(6)) > terms.buyer_in_six {
            return self.dice.forget(1);
        }
        let miner_weeks = self.dice.count(luck.throw(Purpose::Terms), terms.miner_weeks);
        let amount =
            quality.metal_in(Stone(self.rules.metals[metal].ore.0 * u64::from(miner_weeks)));
        let value = self.rules.metals[metal].price.share(amount.0, 10);
        let offer = Delivery {
            metal,
            amount,
            due: self.domain.week + Week(terms.weeks),
            deposit: value.share_up(terms.deposit_percent.into(), 100),
            bonus: value.share(terms.bonus_percent.into(), 100),
        };
        self.log(Event::Offered(offer));
        self.post(Matter::Offer(offer), Some(self.rules.play.weeks_to_answer));
    }
}
