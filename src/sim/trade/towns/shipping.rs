//! The week's ore, on its way to town. Each sale moves the price of the next, so the whole week is
//! planned first. The real week carries that plan out, and the estimate only adds it up.

use std::cmp::Reverse;

use super::carts::{Carts, Load, Sale};
use crate::rules::Metal;
use crate::sim::{Berth, Hiring, Mine, MineId, Ore, Plan, Routes, View};
use crate::units::{Money, Quality, Stone, Tenths};

/// Routes are compared on this much ore.
const SAMPLE: Stone = Stone(1_000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// Pure metal needs no smelting.
    Pure,
    Own,
    Hire,
    Raw,
}

/// A stockpile that has ore to move.
pub struct Heap<'a> {
    pub mine: &'a Mine,
    plan: Plan,
    metal: &'a Metal,
    quality: Quality,
    /// For a `SAMPLE`, at today's prices.
    routes: Routes,
    /// The ore that is still there.
    pub stock: Stone,
    /// The part of it that has a place in a smelter, and waits for its fee.
    waiting: Stone,
    smelted: Stone,
}

/// Some of a heap, by one route.
pub struct Consignment {
    pub mine: MineId,
    pub route: Route,
    pub ore: Stone,
    pub fee: Money,
    pub sale: Sale,
    /// Metal that is made and not sold.
    pub kept: Tenths,
    pub hired_as: Option<Quality>,
}

/// Ore to be smelted, and how its metal would sell.
struct Charge {
    ore: Stone,
    sale: Sale,
}

pub struct Shipping<'a> {
    pub carts: Carts<'a>,
    /// The least percentage of its usual price that metal is sold for. With none, it is held.
    floor: Option<u32>,
    /// The purse, as the consignments so far leave it.
    means: Money,
    for_hire: Stone,
    pub heaps: Vec<Heap<'a>>,
    pub consignments: Vec<Consignment>,
}

impl Heap<'_> {
    fn fee(&self, route: Route, ore: Stone) -> Money {
        match route {
            Route::Own => self.metal.own_fee.times(ore.0),
            Route::Hire => self.metal.hire_fee.times(ore.0),
            Route::Pure | Route::Raw => Money::ZERO,
        }
    }

    fn hired_as(&self, route: Route) -> Option<Quality> {
        (route == Route::Hire).then_some(self.quality)
    }

    fn as_metal(&self, route: Route, ore: Stone) -> Load {
        let amount = self.quality.metal_in(ore);
        Load::metal(self.metal, Some(self.mine.hex), amount, self.hired_as(route))
    }

    fn as_ore(&self, view: View, ore: Stone) -> Load {
        let value = Routes::of(view.rules, self.metal, self.metal.price, self.quality, ore).raw;
        Load::raw_ore(self.metal, self.mine.hex, ore, value)
    }

    pub fn berth(&self, hiring: Hiring) -> Berth {
        Berth { ore: self.smelted, gain: self.routes.smelter_gain(hiring) }
    }
}

impl Consignment {
    /// To the purse.
    pub fn net(&self) -> Money {
        self.sale.net() - self.fee
    }
}

impl<'a> Shipping<'a> {
    pub fn new(carts: Carts<'a>, floor: Option<u32>, cash: Money) -> Self {
        let for_hire = carts.view.room_for_hire();
        Self { carts, floor, means: cash, for_hire, heaps: Vec::new(), consignments: Vec::new() }
    }

    /// As for a creditor, who will wait for no contract and no price.
    pub fn in_haste(carts: Carts<'a>) -> Self {
        let can_hire = carts.view.realm.settings.hired_smelting != Hiring::Never;
        let for_hire = if can_hire { Stone(u64::MAX) } else { Stone::ZERO };
        Self { for_hire, ..Self::new(carts, Some(0), Money::ZERO) }
    }

    /// Returns false if the mine has no ore, or is to hold it.
    pub fn add(&mut self, mine: &'a Mine, plan: Plan, stock: Stone) -> bool {
        let Some(Ore::Metal(metal, quality)) = mine.ore else { return false };
        if stock == Stone::ZERO || (plan == Plan::Hold && quality != Quality::PURE) {
            return false;
        }
        let view = self.carts.view;
        let metal = &view.rules.metals[metal];
        let routes = view.best_routes(mine.hex, metal, quality, SAMPLE, self.carts.to);
        let none = Stone::ZERO;
        self.heaps.push(Heap {
            mine,
            plan,
            metal,
            quality,
            routes,
            stock,
            waiting: none,
            smelted: none,
        });
        true
    }

    /// Ore that gains most goes first, both to the domain's own smelters and to those for hire.
    pub fn plan(&mut self, capacity: Stone) {
        let hiring = self.carts.view.realm.settings.hired_smelting;
        let mut heaps = std::mem::take(&mut self.heaps);
        for heap in heaps.iter_mut().filter(|heap| heap.quality == Quality::PURE) {
            self.refine(heap, Route::Pure, self.charge(heap, Route::Pure, heap.stock));
        }
        if capacity > Stone::ZERO {
            heaps.sort_by_key(|heap| Reverse((heap.routes.smelter_gain(hiring), heap.routes.own)));
            self.smelt_own(&mut heaps, capacity, hiring);
        }
        if hiring == Hiring::Contract {
            heaps.sort_by_key(|heap| Reverse(heap.routes.hire - heap.routes.raw));
        }
        for heap in &mut heaps {
            self.send_out(heap);
        }
        self.heaps = heaps;
    }

    fn smelt_own(&mut self, heaps: &mut [Heap<'a>], mut room: Stone, hiring: Hiring) {
        for heap in heaps {
            let offered = heap.stock.min(room);
            let charge = match heap.plan {
                _ if offered == Stone::ZERO => continue,
                Plan::Own => self.charge(heap, Route::Own, offered),
                Plan::Best if heap.routes.smelter_gain(hiring) > Money::ZERO => {
                    self.worth_smelting(heap, Route::Own, offered).0
                }
                Plan::Best | Plan::Hire | Plan::Raw | Plan::Hold => continue,
            };
            room -= charge.ore;
            heap.smelted = self.refine(heap, Route::Own, charge);
        }
    }

    /// Hires out or sells what the domain's own smelters did not take.
    fn send_out(&mut self, heap: &mut Heap<'a>) {
        let offered = self.for_hire.min(heap.stock - heap.waiting);
        let charge = match heap.plan {
            _ if offered == Stone::ZERO => None,
            Plan::Hire => Some(self.charge(heap, Route::Hire, offered)),
            Plan::Best => self.worth_hiring_out(heap, offered),
            Plan::Own | Plan::Raw | Plan::Hold => None,
        };
        if let Some(charge) = charge {
            let hired_out = self.refine(heap, Route::Hire, charge);
            self.for_hire -= hired_out;
        }
        let left = heap.stock - heap.waiting;
        if left > Stone::ZERO && matches!(heap.plan, Plan::Raw | Plan::Best) {
            let sale = self.raw_sale(heap, left);
            self.consign(heap, Route::Raw, Stone(sale.units()), sale);
        }
    }

    fn raw_sale(&self, heap: &Heap, ore: Stone) -> Sale {
        self.carts.quote(heap.as_ore(self.carts.view, ore), 0)
    }

    /// Today's prices are the best that either route could get, and often settle it.
    fn worth_hiring_out(&self, heap: &Heap, ore: Stone) -> Option<Charge> {
        if heap.routes.hire <= Money::ZERO {
            return None;
        }
        let (charge, net) = self.worth_smelting(heap, Route::Hire, ore);
        let raw_at_best = heap.routes.raw.share_up(ore.0, SAMPLE.0 as i64).max(Money::ZERO);
        let beats_raw = net > raw_at_best || net > self.raw_sale(heap, ore).net();
        beats_raw.then_some(charge)
    }

    /// As much of `ore` as would pay its fee and its haulage, and what that would leave.
    fn worth_smelting(&self, heap: &Heap, route: Route, ore: Stone) -> (Charge, Money) {
        let sale = self.carts.quote(heap.as_metal(route, ore).costing(heap.fee(route, ore)), 0);
        let paying = Stone(sale.units() / heap.quality.metal_in(Stone(1)).0);
        let net = sale.net() - heap.fee(route, paying);
        let is_as_it_will_sell = paying == ore && self.floor == Some(0);
        let charge = if is_as_it_will_sell {
            Charge { ore, sale }
        } else {
            self.charge(heap, route, paying)
        };
        (charge, net)
    }

    fn charge(&self, heap: &Heap, route: Route, ore: Stone) -> Charge {
        Charge { ore, sale: self.sale_of(heap, route, ore) }
    }

    fn sale_of(&self, heap: &Heap, route: Route, ore: Stone) -> Sale {
        match self.floor {
            Some(floor) => self.carts.quote(heap.as_metal(route, ore), floor),
            None => Sale::of_nothing(heap.metal.name),
        }
    }

    /// Turns a charge into metal, as far as the fee can be paid. Returns how much that is.
    fn refine(&mut self, heap: &mut Heap<'a>, route: Route, charge: Charge) -> Stone {
        let Charge { ore: wanted, mut sale } = charge;
        let can_pay = |ore: Stone, sale: &Sale| {
            heap.fee(route, ore) <= self.means.max(Money::ZERO) + sale.net()
        };
        let mut ore = wanted;
        if !can_pay(ore, &sale) {
            ore = most_under(wanted, |ore| can_pay(ore, &self.sale_of(heap, route, ore)));
            sale = self.sale_of(heap, route, ore);
        }
        heap.waiting += wanted - ore;
        self.consign(heap, route, ore, sale);
        ore
    }

    fn consign(&mut self, heap: &mut Heap<'a>, route: Route, ore: Stone, sale: Sale) {
        if ore == Stone::ZERO {
            return;
        }
        let kept = match route {
            Route::Raw => Tenths::ZERO,
            Route::Pure | Route::Own | Route::Hire => {
                heap.quality.metal_in(ore) - Tenths(sale.units())
            }
        };
        heap.stock -= ore;
        self.carts.send(&sale);
        let consignment = Consignment {
            mine: heap.mine.id,
            route,
            ore,
            fee: heap.fee(route, ore),
            sale,
            kept,
            hired_as: heap.hired_as(route),
        };
        self.means += consignment.net();
        self.consignments.push(consignment);
    }

    pub fn net(&self) -> Money {
        self.consignments.iter().map(Consignment::net).sum()
    }
}

/// The most that will do, given that none will and that `too_much` will not.
fn most_under(mut too_much: Stone, will_do: impl Fn(Stone) -> bool) -> Stone {
    let mut enough = Stone::ZERO;
    while too_much - enough > Stone(1) {
        let middle = Stone(enough.0.midpoint(too_much.0));
        if will_do(middle) {
            enough = middle;
        } else {
            too_much = middle;
        }
    }
    enough
}
