//! The way each stockpile's ore leaves it. The sums are done on `Lot`s, apart from the mines, so
//! that the week and the estimate of a week share them.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{Berth, Routes};
use crate::rules::{Metal, Rules};
use crate::sim::{Account, Hiring, Mine, MineId, Ore, Origin, Plan, Sim, Tally, View};
use crate::units::{Key, Money, Percent, Quality, Stone, Tenths};

/// A stockpile that has ore to move this week.
pub(super) struct Lot<'a> {
    pub mine: MineId,
    plan: Plan,
    metal: &'a Metal,
    quality: Quality,
    price: Money,
    tithe: Percent,
    /// Its metal will be sold this week.
    sold: bool,
    /// After the tithe. For a thousand stone, so that small differences are not rounded away.
    routes: Routes,
    /// The ore that is still there.
    pub stock: Stone,
    /// The part of it that has a place in a smelter, and waits for its fee.
    waiting: Stone,
    /// What the domain's own smelters have taken.
    pub smelted: Stone,
    fees: Money,
    /// Of the metal and the raw ore that have left it.
    value: Money,
    /// The metal that it has become.
    made: Tenths,
    raw_sales: Money,
}

/// Made anew each week of each trial, so a domain of the usual size keeps it off the heap.
pub(super) type Lots<'a> = SmallVec<[Lot<'a>; 32]>;

/// The week's smelting. It is booked after the sales that may be paying for it.
pub struct Bill<'a> {
    rules: &'a Rules,
    hiring: Hiring,
    /// The purse, and the new metal that will be sold this week.
    means: Money,
    /// What smelters for hire will still take.
    for_hire: Stone,
    smelted: Stone,
    hired_out: Stone,
    own_fees: Money,
    hire_fees: Money,
    raw_sales: Money,
    /// On the raw ore, and on the metal that will be sold this week.
    tithes: Money,
}

impl<'a> Lot<'a> {
    /// None, if the mine has no ore or is to hold it. Pure metal is never held as ore.
    #[inline(always)]
    pub fn of(rules: &'a Rules, view: View, mine: &Mine, plan: Plan, stock: Stone) -> Option<Self> {
        let Some(Ore::Metal(metal, quality)) = mine.ore else { return None };
        if stock == Stone::ZERO || (plan == Plan::Hold && quality != Quality::PURE) {
            return None;
        }
        let metal = &rules.metals[metal];
        let price = view.one_price(metal);
        let tithe = view.tithe_rate(mine.hex);
        Some(Self {
            mine: mine.id,
            plan,
            metal,
            quality,
            price,
            tithe,
            sold: view.sells(metal.name),
            routes: Routes::of(rules, metal, price - tithe.of(price), quality, Stone(1000)),
            stock,
            waiting: Stone::ZERO,
            smelted: Stone::ZERO,
            fees: Money::ZERO,
            value: Money::ZERO,
            made: Tenths::ZERO,
            raw_sales: Money::ZERO,
        })
    }

    /// Under another standing order for metal.
    pub fn sold_if(self, sells: impl Fn(Key) -> bool) -> Self {
        Self { sold: sells(self.metal.name), ..self }
    }

    /// On metal that is being kept.
    pub fn tithe_to_come(&self) -> Money {
        if self.sold { Money::ZERO } else { self.tithe.of(self.price.share(self.made.0, 10)) }
    }

    pub fn berth(&self, hiring: Hiring) -> Berth {
        Berth { ore: self.smelted, gain: self.routes.smelter_gain(hiring) }
    }

    fn is_pure(&self) -> bool {
        self.quality == Quality::PURE
    }

    fn metal_value(&self, ore: Stone) -> Money {
        self.price.share(self.quality.metal_in(ore).0, 10)
    }
}

impl<'a> Bill<'a> {
    pub(super) fn new(rules: &'a Rules, view: View, cash: Money) -> Self {
        Self {
            rules,
            hiring: view.realm.settings.hired_smelting,
            means: cash,
            for_hire: view.room_for_hire(),
            smelted: Stone::ZERO,
            hired_out: Stone::ZERO,
            own_fees: Money::ZERO,
            hire_fees: Money::ZERO,
            raw_sales: Money::ZERO,
            tithes: Money::ZERO,
        }
    }

    /// What it adds to the purse, before any metal is sold.
    pub(super) fn net(&self) -> Money {
        self.raw_sales - self.own_fees - self.hire_fees - self.tithes
    }

    /// Ore that gains most goes first, both to the domain's own smelters and to those for hire.
    pub(super) fn work_through(
        &mut self,
        lots: &mut [Lot],
        capacity: Stone,
        store: &mut Tally<Tenths>,
    ) {
        for lot in lots.iter_mut().filter(|lot| lot.is_pure()) {
            self.store_pure(lot, store);
        }
        if capacity > Stone::ZERO {
            self.smelt_own(lots, capacity, store);
        }
        if self.hiring == Hiring::Contract {
            lots.sort_by_key(|lot| Reverse(lot.routes.hire - lot.routes.raw));
        }
        for lot in lots.iter_mut().filter(|lot| !lot.is_pure()) {
            self.send_out(lot, store);
        }
    }

    /// It pays for nobody else's smelting, since it was never in the bill.
    fn store_pure(&mut self, lot: &mut Lot, store: &mut Tally<Tenths>) {
        let ore = std::mem::take(&mut lot.stock);
        let value = lot.metal_value(ore);
        lot.value += value;
        lot.made += lot.quality.metal_in(ore);
        if lot.sold {
            self.tithes += lot.tithe.of(value);
            self.means += lot.tithe.of(value);
        }
        *store.entry(lot.metal.name) += lot.quality.metal_in(ore);
    }

    fn smelt_own(&mut self, lots: &mut [Lot], capacity: Stone, store: &mut Tally<Tenths>) {
        let hiring = self.hiring;
        lots.sort_by_key(|lot| Reverse((lot.routes.smelter_gain(hiring), lot.routes.own)));
        let mut room = capacity;
        for lot in lots.iter_mut().filter(|lot| !lot.is_pure()) {
            let gains = lot.routes.smelter_gain(hiring) > Money::ZERO;
            if lot.plan == Plan::Own || (lot.plan == Plan::Best && gains) {
                let wanted = lot.stock.min(room);
                let ore = self.refine(lot, wanted, lot.metal.own_fee, store);
                lot.smelted = ore;
                self.smelted += ore;
                self.own_fees += lot.metal.own_fee.times(ore.0);
                room -= wanted;
            }
        }
    }

    /// Hires out or sells what the domain's own smelters did not take.
    #[inline(always)]
    fn send_out(&mut self, lot: &mut Lot, store: &mut Tally<Tenths>) {
        let hiring_pays = lot.routes.hire > lot.routes.raw;
        if lot.plan == Plan::Hire || (lot.plan == Plan::Best && hiring_pays) {
            let wanted = self.for_hire.min(lot.stock - lot.waiting);
            let ore = self.refine(lot, wanted, lot.metal.hire_fee, store);
            self.for_hire -= ore;
            self.hired_out += ore;
            self.hire_fees += lot.metal.hire_fee.times(ore.0);
        }
        if matches!(lot.plan, Plan::Raw | Plan::Best) && lot.stock > lot.waiting {
            let ore = lot.stock - lot.waiting;
            let price = Routes::of(self.rules, lot.metal, lot.price, lot.quality, ore).raw;
            lot.stock = lot.waiting;
            lot.value += price;
            lot.raw_sales += price;
            self.raw_sales += price;
            self.tithes += lot.tithe.of(price);
        }
    }

    /// Turns `wanted` of a lot into metal, as far as the fee can be paid. Returns how much that is.
    #[inline(always)]
    fn refine(
        &mut self,
        lot: &mut Lot,
        wanted: Stone,
        fee: Money,
        store: &mut Tally<Tenths>,
    ) -> Stone {
        let a_stone = lot.metal_value(Stone(1));
        let shortfall = if lot.sold { fee - a_stone + lot.tithe.of(a_stone) } else { fee };
        let mut ore = wanted;
        if shortfall > Money::ZERO {
            ore = ore.min(Stone((self.means + self.net()).buys(shortfall)));
        }
        let value = lot.metal_value(ore);
        lot.stock -= ore;
        lot.waiting += wanted - ore;
        lot.fees += fee.times(ore.0);
        lot.value += value;
        lot.made += lot.quality.metal_in(ore);
        *store.entry(lot.metal.name) += lot.quality.metal_in(ore);
        if lot.sold {
            self.means += value;
            self.tithes += lot.tithe.of(value);
        }
        ore
    }
}

impl<'a> Sim<'a> {
    #[inline(never)]
    pub fn smelt(&mut self) -> Bill<'a> {
        let mut bill = Bill::new(self.rules, self.view(), self.domain.cash());
        let capacity = self.view().capacity();
        if capacity == Stone::ZERO && bill.hiring != Hiring::Contract {
            self.smelt_each_alone(&mut bill);
        } else {
            let mut lots: Lots = self.domain.mine_ids().filter_map(|id| self.lot_at(id)).collect();
            bill.work_through(&mut lots, capacity, &mut self.domain.works.metal);
            for lot in &lots {
                self.write_back(lot);
            }
        }
        self.domain.last_week.smelted = bill.smelted;
        self.domain.last_week.hired_out = bill.hired_out;
        self.domain.market.contracted -= bill.hired_out;
        bill
    }

    /// With no room to compete for, the lots need not be gathered and compared.
    fn smelt_each_alone(&mut self, bill: &mut Bill) {
        for id in self.domain.mine_ids() {
            let Some(mut lot) = self.lot_at(id) else { continue };
            if lot.is_pure() {
                bill.store_pure(&mut lot, &mut self.domain.works.metal);
            } else {
                bill.send_out(&mut lot, &mut self.domain.works.metal);
            }
            self.write_back(&lot);
        }
    }

    /// Metal that is sold this week and owes nothing need not be traced.
    #[inline(always)]
    fn write_back(&mut self, lot: &Lot) {
        let mine = &mut self.domain[lot.mine];
        mine.stock = lot.stock;
        mine.take(|takings| {
            takings.fees += lot.fees;
            takings.value += lot.value;
        });
        if lot.tithe > Percent::ZERO || !lot.sold {
            let metal = lot.metal.name;
            self.note_origin(Origin { mine: lot.mine, metal, amount: lot.made, hired_as: None });
            self.pay_tithe(lot.mine, lot.raw_sales);
        }
    }

    #[inline(always)]
    fn lot_at(&self, id: MineId) -> Option<Lot<'a>> {
        let mine = &self.domain[id];
        Lot::of(self.rules, self.view(), mine, mine.plan, mine.stock)
    }

    pub fn settle(&mut self, bill: &Bill) {
        self.book(Account::RawOre, bill.raw_sales);
        self.book(Account::OwnSmelting, -bill.own_fees);
        self.book(Account::HiredSmelting, -bill.hire_fees);
    }
}
