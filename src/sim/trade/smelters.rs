//! Smelters, and what ore brings with one and without.

use crate::rules::{Metal, Rules};
use crate::sim::{Account, Event, HexId, Hiring, Quote, Refusal, Sim, View};
use crate::units::{Key, Money, Quality, Stone, limits};

/// What some ore brings by each route, after fees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Routes {
    pub raw: Money,
    pub hire: Money,
    pub own: Money,
}

impl Routes {
    /// Pure metal needs no smelting, so all its routes are the same.
    #[inline]
    pub fn of(rules: &Rules, metal: &Metal, price: Money, quality: Quality, ore: Stone) -> Self {
        let tenths = quality.metal_in(ore).0;
        let value = price.share(tenths, 10);
        if quality == Quality::PURE {
            return Self { raw: value, hire: value, own: value };
        }
        Self {
            raw: price.share(tenths.saturating_mul(rules.market.raw_percent.into()), 1000),
            hire: value - metal.hire_fee.times(ore.0),
            own: value - metal.own_fee.times(ore.0),
        }
    }

    pub(super) fn best_of(self, other: Self) -> Self {
        Self {
            raw: self.raw.max(other.raw),
            hire: self.hire.max(other.hire),
            own: self.own.max(other.own),
        }
    }

    /// The best that can be done without a smelter.
    pub fn without_smelter(self, hiring: Hiring) -> Money {
        if hiring == Hiring::Never { self.raw } else { self.raw.max(self.hire) }
    }

    /// What a smelter of one's own adds to that.
    pub fn smelter_gain(self, hiring: Hiring) -> Money {
        self.own - self.without_smelter(hiring)
    }
}

impl View<'_> {
    pub fn capacity(self) -> Stone {
        let owned = self.works.smelters.iter();
        let room = owned.map(|(size, count)| self.rules.smelters[size].capacity.times(count));
        room.sum::<Stone>() + self.privileges().furnaces
    }

    /// For `ore` at today's price.
    pub fn routes(self, metal: Key, quality: Quality, ore: Stone) -> Routes {
        let metal = &self.rules.metals[metal];
        Routes::of(self.rules, metal, self.price(metal), quality, ore)
    }

    /// For `ore` from a hex, after its tithe and its haulage.
    pub fn routes_from(self, hex: HexId, metal: Key, quality: Quality, ore: Stone) -> Routes {
        self.routes_of(hex, &self.rules.metals[metal], quality, ore)
    }

    #[inline]
    pub(super) fn routes_of(
        self,
        hex: HexId,
        metal: &Metal,
        quality: Quality,
        ore: Stone,
    ) -> Routes {
        if self.has_towns() {
            return self.best_routes(hex, metal, quality, ore, self.policy.sell_to);
        }
        Routes::of(self.rules, metal, self.after_tithe(hex, self.price(metal)), quality, ore)
    }

    /// What smelters for hire will still take.
    #[inline]
    pub(super) fn room_for_hire(self) -> Stone {
        match self.realm.settings.hired_smelting {
            Hiring::Always => Stone(u64::MAX),
            Hiring::Contract => self.market.contracted,
            Hiring::Never => Stone::ZERO,
        }
    }

    pub(in crate::sim) fn check_build(self, size: Key, count: u32) -> Result<Quote, Refusal> {
        if count == 0 {
            return Err(Refusal::Zero("the number of smelters"));
        }
        let owned = self.works.smelters.of(size);
        Refusal::past("smelters of a size", owned.saturating_add(count), limits::SMELTERS)?;
        Ok(Quote::costing(self.rules.smelters[size].cost.times(count)))
    }
}

impl Sim<'_> {
    pub fn execute_build(&mut self, size: Key, count: u32) {
        self.book(Account::Building, -self.rules.smelters[size].cost.times(count));
        *self.domain.works.smelters.entry(size) += count;
        self.log(Event::Built { size, count });
    }
}
