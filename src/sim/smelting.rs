//! Smelters, and the way each stockpile's ore leaves it.

use smallvec::SmallVec;

use super::{Account, Event, Hiring, MineId, Ore, Plan, Quote, Refusal, Sim, View};
use crate::rules::{Metal, Rules};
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

    /// The best that can be done without a smelter.
    pub fn without_smelter(self, hiring: Hiring) -> Money {
        if hiring == Hiring::Never { self.raw } else { self.raw.max(self.hire) }
    }
}

/// A stockpile that has ore to move this week.
struct Lot<'a> {
    mine: MineId,
    plan: Plan,
    metal: &'a Metal,
    quality: Quality,
    price: Money,
    /// For a thousand stone, so that small differences are not rounded away.
    routes: Routes,
    /// Ore that has a place in a smelter, and waits for its fee.
    waiting: Stone,
}

/// Made anew each week of each trial, so a domain of the usual size keeps it off the heap.
type Lots<'a> = SmallVec<[Lot<'a>; 32]>;

/// The week's smelting. It is booked after the sales that may be paying for it.
#[derive(Default)]
pub(super) struct Bill {
    own_fees: Money,
    hire_fees: Money,
    raw_sales: Money,
    /// The value of the new metal that will be sold this week.
    credit: Money,
}

impl Bill {
    /// What would be left of `cash` if it were settled now.
    fn spare(&self, cash: Money) -> Money {
        cash + self.credit + self.raw_sales - self.own_fees - self.hire_fees
    }
}

impl View<'_> {
    pub fn capacity(self) -> Stone {
        let each = self.works.smelters.iter();
        each.map(|(size, count)| Stone(self.rules.smelters[size].capacity.0 * u64::from(count)))
            .sum()
    }

    /// For `ore` at today's price.
    pub fn routes(self, metal: Key, quality: Quality, ore: Stone) -> Routes {
        let metal = &self.rules.metals[metal];
        Routes::of(self.rules, metal, self.price(metal), quality, ore)
    }

    pub(super) fn check_build(self, size: Key, count: u32) -> Result<Quote, Refusal> {
        if count == 0 {
            return Err(Refusal::Zero("the number of smelters"));
        }
        Refusal::past(
            "smelters of a size",
            self.works.smelters.of(size).saturating_add(count),
            limits::SMELTERS,
        )?;
        Ok(Quote::costing(self.rules.smelters[size].cost.times(count)))
    }
}

impl<'a> Sim<'a> {
    pub(super) fn execute_build(&mut self, size: Key, count: u32) {
        self.book(Account::Building, -self.rules.smelters[size].cost.times(count));
        *self.domain.works.smelters.entry(size) += count;
        self.log(Event::Built { size, count });
    }

    #[inline(never)]
    pub(super) fn smelt(&mut self) -> Bill {
        let (mut bill, mines) = (Bill::default(), (0..self.domain.mines.len()).map(MineId));
        let (hiring, capacity) = (self.domain.settings.hired_smelting, self.view().capacity());
        // With no room to compete for, the lots need not be compared.
        if capacity == Stone::ZERO && hiring != Hiring::Contract {
            for id in mines {
                if let Some(lot) = self.gather(id) {
                    self.send_out(&lot, &mut bill);
                }
            }
            return bill;
        }

        let mut lots: Lots = mines.filter_map(|id| self.gather(id)).collect();
        if capacity > Stone::ZERO {
            let gain = |lot: &Lot| lot.routes.own - lot.routes.without_smelter(hiring);
            lots.sort_by_key(|lot| std::cmp::Reverse((gain(lot), lot.routes.own)));
            let mut room = capacity;
            for lot in &mut lots {
                if lot.plan == Plan::Own || (lot.plan == Plan::Best && gain(lot) > Money::ZERO) {
                    let wanted = self.domain[lot.mine].stock.min(room);
                    let (ore, fee) = self.refine(lot, room, lot.metal.own_fee, &mut bill);
                    self.domain.last_week.smelted += ore;
                    bill.own_fees += fee;
                    (lot.waiting, room) = (wanted - ore, room - wanted);
                }
            }
        }
        if hiring == Hiring::Contract {
            lots.sort_by_key(|lot| std::cmp::Reverse(lot.routes.hire - lot.routes.raw));
        }
        for lot in &lots {
            self.send_out(lot, &mut bill);
        }
        bill
    }

    pub(super) fn settle(&mut self, bill: &Bill) {
        self.book(Account::RawOre, bill.raw_sales);
        self.book(Account::OwnSmelting, -bill.own_fees);
        self.book(Account::HiredSmelting, -bill.hire_fees);
    }

    /// A stockpile's ore, if it is to move this week. Pure metal goes straight to the store.
    #[inline(always)]
    fn gather(&mut self, id: MineId) -> Option<Lot<'a>> {
        let mine = &self.domain[id];
        let (Some(Ore::Metal(metal, quality)), 1..) = (mine.ore, mine.stock.0) else { return None };
        let (plan, metal) = (mine.plan, &self.rules.metals[metal]);
        let price = self.view().price(metal);
        let routes = Routes::of(self.rules, metal, price, quality, Stone(1000));
        let lot = Lot { mine: id, plan, metal, quality, price, routes, waiting: Stone::ZERO };
        if quality == Quality::PURE {
            self.refine(&lot, Stone(u64::MAX), Money::ZERO, &mut Bill::default());
            return None;
        }
        (plan != Plan::Hold).then_some(lot)
    }

    /// Hires out or sells what the domain's own smelters did not take.
    #[inline(always)]
    fn send_out(&mut self, lot: &Lot, bill: &mut Bill) {
        let room = match self.domain.settings.hired_smelting {
            Hiring::Always => Stone(u64::MAX),
            Hiring::Contract => self.domain.market.contracted,
            Hiring::Never => Stone::ZERO,
        };
        let mut waiting = lot.waiting;
        if lot.plan == Plan::Hire || (lot.plan == Plan::Best && lot.routes.hire > lot.routes.raw) {
            let wanted = (self.domain[lot.mine].stock - waiting).min(room);
            let (ore, fee) = self.refine(lot, wanted, lot.metal.hire_fee, bill);
            self.domain.last_week.hired_out += ore;
            self.domain.market.contracted -= ore;
            bill.hire_fees += fee;
            waiting += wanted - ore;
        }
        let mine = &mut self.domain[lot.mine];
        if matches!(lot.plan, Plan::Raw | Plan::Best) && mine.stock > waiting {
            let ore = mine.stock - waiting;
            let price = Routes::of(self.rules, lot.metal, lot.price, lot.quality, ore).raw;
            mine.stock = waiting;
            mine.take(|takings| takings.value += price);
            bill.raw_sales += price;
        }
    }

    /// Turns up to `room` of a lot into metal, as far as its fee can be paid. Returns ore and fee.
    #[inline(always)]
    fn refine(&mut self, lot: &Lot, room: Stone, fee: Money, bill: &mut Bill) -> (Stone, Money) {
        let sold = self.view().sells(lot.metal.name);
        let value_of = |ore: Stone| lot.price.share(lot.quality.metal_in(ore).0, 10);
        let shortfall = if sold { fee - value_of(Stone(1)) } else { fee };
        let room = if shortfall > Money::ZERO {
            room.min(Stone(bill.spare(self.domain.cash()).buys(shortfall)))
        } else {
            room
        };
        let mine = &mut self.domain[lot.mine];
        let ore = mine.stock.min(room);
        let (fee, value) = (fee.times(ore.0), value_of(ore));
        mine.stock -= ore;
        mine.take(|takings| {
            (takings.fees, takings.value) = (takings.fees + fee, takings.value + value)
        });
        *self.domain.works.metal.entry(lot.metal.name) += lot.quality.metal_in(ore);
        if sold {
            bill.credit += value;
        }
        (ore, fee)
    }
}
