//! Buyers who want metal by a date (a house rule).

use crate::dice::{Dice, Purpose, Subject};
use crate::sim::{Account, Delivery, Event, Matter, Ore, Sim, Switch, View};
use crate::units::{Key, Tenths, Week};

impl View<'_> {
    /// How much of a metal is in the ore that a week will dig.
    pub fn weekly_output(self, metal: Key) -> Tenths {
        let each = self.mines.iter().map(|mine| match mine.ore {
            Some(Ore::Metal(dug, quality)) if dug == metal => {
                quality.metal_in(self.weekly_ore(mine))
            }
            _ => Tenths::ZERO,
        });
        each.sum()
    }
}

impl Sim<'_> {
    /// A buyer asks for what one of the working mines digs.
    pub fn seek_buyer(&mut self, luck: Subject) {
        if self.realm.settings.deliveries == Switch::Off {
            return;
        }
        let working = self.domain.mines.iter().filter(|mine| mine.crew.teams > 0 && mine.is_open());
        let ores: Vec<Ore> = working.filter_map(|mine| mine.ore).collect();
        let Some(&Ore::Metal(metal, quality)) = ores.get(luck.pick(ores.len())) else { return };
        let terms = &self.rules.deliveries;
        self.dice.at_site(super::market::MARKET);
        if self.dice.count(luck.throw(Purpose::Buyer), Dice::d(6)) > terms.buyer_in_six {
            return self.dice.forget(1);
        }
        let miner_weeks = self.dice.count(luck.throw(Purpose::Terms), terms.miner_weeks);
        let amount = quality.metal_in(self.rules.metals[metal].ore.times(miner_weeks));
        let value = self.rules.metals[metal].price.share(amount.0, 10);
        let offer = Delivery {
            metal,
            amount,
            due: self.realm.week + Week(terms.weeks),
            deposit: value.share_up(terms.deposit_percent.into(), 100),
            bonus: value.share(terms.bonus_percent.into(), 100),
            asked: Tenths::ZERO,
            queried: false,
        };
        self.log(Event::Offered(offer));
        self.post(Matter::Offer(offer), Some(self.rules.play.weeks_to_answer));
    }

    pub fn accept_delivery(&mut self, delivery: Delivery) {
        self.book(Account::Deliveries, -delivery.deposit);
        self.domain.market.deliveries.push(delivery);
    }

    /// Whatever is sold counts toward that metal's deliveries, oldest first.
    pub fn deliver(&mut self, metal: Key, mut amount: Tenths) {
        let deliveries = &mut self.domain.market.deliveries;
        if deliveries.is_empty() {
            return;
        }
        for delivery in deliveries.iter_mut().filter(|delivery| delivery.metal == metal) {
            let taken = amount.min(delivery.amount);
            delivery.amount -= taken;
            amount -= taken;
        }
        let is_met = |delivery: &mut Delivery| delivery.amount == Tenths::ZERO;
        let met: Vec<Delivery> = deliveries.extract_if(.., is_met).collect();
        for delivery in met {
            self.reward_delivery(delivery);
        }
    }

    pub fn reward_delivery(&mut self, delivery: Delivery) {
        self.book(Account::Deliveries, delivery.deposit + delivery.bonus);
        self.log(Event::Delivered(delivery));
    }

    pub fn close_deliveries(&mut self) {
        let now = self.realm.week;
        let deliveries = &mut self.domain.market.deliveries;
        let late: Vec<Delivery> =
            deliveries.extract_if(.., |delivery| delivery.due <= now).collect();
        for delivery in late {
            self.book(Account::Deliveries, delivery.deposit - delivery.forfeit());
            self.log(Event::Undelivered(delivery));
        }
    }
}
