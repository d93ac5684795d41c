//! Tithes, and the record of where the metal in store came from, which they need.

use crate::rules::Metal;
use crate::sim::owners::Contents;
use crate::sim::{Account, HexId, MineId, Origin, Sim, Tithe, View};
use crate::units::{Key, Money, Percent, Quality, Stone, Tenths};

impl View<'_> {
    /// Nobody tithes to themselves. A toll is owed only where no other tithe is.
    #[inline]
    pub fn tithe_in(self, hex: HexId) -> Option<Tithe> {
        let on_the_hex = self.realm[hex].tithe.filter(|tithe| tithe.to != Some(self.owner));
        on_the_hex.or(self.privileges().toll)
    }

    #[inline]
    pub fn tithe_rate(self, hex: HexId) -> Percent {
        self.tithe_in(hex).map_or(Percent::ZERO, |tithe| tithe.rate)
    }

    /// What is left of a sale of a hex's ore, metal or stones.
    #[inline]
    pub fn after_tithe(self, hex: HexId, proceeds: Money) -> Money {
        proceeds - self.tithe_rate(hex).of(proceeds)
    }

    /// What a stone of metal from a hex leaves in the purse.
    pub fn netback(self, metal: &Metal, hex: HexId) -> Money {
        self.routes_of(hex, metal, Quality::PURE, Stone(1)).own
    }

    /// The tithes that selling so much of the store would owe. The oldest metal goes first.
    pub(super) fn tithes_on(self, metal: Key, mut amount: Tenths) -> Money {
        let mut owed = Money::ZERO;
        for origin in self.works.origins.iter().filter(|origin| origin.metal == metal) {
            let taken = amount.min(origin.amount);
            owed += self.tithe_rate(self.domain[origin.mine].hex).of(self.value_of(metal, taken));
            amount -= taken;
        }
        owed
    }
}

impl Sim<'_> {
    pub fn pay_tithe(&mut self, mine: MineId, proceeds: Money) {
        let Some(Tithe { rate, to }) = self.view().tithe_in(self.domain[mine].hex) else { return };
        let due = rate.of(proceeds);
        self.domain[mine].take(|takings| takings.tithes += due);
        self.book(Account::TithesPaid, -due);
        if let Some(taker) = to {
            self.send(taker, Contents::Tithe(due));
        }
    }

    pub fn note_origin(&mut self, new: Origin) {
        if new.amount == Tenths::ZERO {
            return;
        }
        let origins = &mut self.domain.works.origins;
        match origins.iter_mut().find(|old| **old == Origin { amount: old.amount, ..new }) {
            Some(origin) => origin.amount += new.amount,
            None => origins.push(new),
        }
    }

    /// Takes so much of a metal off the record, oldest first, and returns where it came from.
    pub fn draw_origins(&mut self, metal: Key, mut amount: Tenths) -> Vec<Origin> {
        let origins = &mut self.domain.works.origins;
        let mut drawn = Vec::new();
        for origin in origins.iter_mut().filter(|origin| origin.metal == metal) {
            let taken = amount.min(origin.amount);
            origin.amount -= taken;
            amount -= taken;
            drawn.push(Origin { amount: taken, ..*origin });
        }
        origins.retain(|origin| origin.amount > Tenths::ZERO);
        drawn
    }

    /// After the judge has taken metal away: their own gifts go first.
    pub fn trim_origins(&mut self, metal: Key) {
        let traced = self.domain.works.origins.iter().filter(|origin| origin.metal == metal);
        let traced: Tenths = traced.map(|origin| origin.amount).sum();
        self.draw_origins(metal, traced - self.domain.works.metal.of(metal));
    }
}
