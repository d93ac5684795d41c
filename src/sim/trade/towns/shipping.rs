//! The week's ore, on its way to town. Each sale moves the price of the next, so the whole week is
//! planned first. The real week carries that plan out, and the estimate only adds it up.

use std::cmp::Reverse;

use super::carts::{Carts, Load, Sale};
use crate::rules::Metal;
use crate::sim::{Berth, Hiring, Mine, MineId, Ore, Plan, Routes, View};
use crate::units::{Money, Quality, Stone, Tenths};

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
    /// For a thousand stone, at today's prices.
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
        let routes = view.best_routes(mine.hex, metal, quality, Stone(1000));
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
            self.refine(heap, Route::Pure, heap.stock);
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
            let wanted = match heap.plan {
                Plan::Own => offered,
                Plan::Best if heap.routes.smelter_gain(hiring) > Money::ZERO => {
                    self.worth_smelting(heap, Route::Own, offered).0
                }
                Plan::Best | Plan::Hire | Plan::Raw | Plan::Hold => continue,
            };
            heap.smelted = self.refine(heap, Route::Own, wanted);
            room -= wanted;
        }
    }

    /// Hires out or sells what the domain's own smelters did not take.
    fn send_out(&mut self, heap: &mut Heap<'a>) {
        let view = self.carts.view;
        let offered = self.for_hire.min(heap.stock - heap.waiting);
        let wanted = match heap.plan {
            Plan::Hire => offered,
            Plan::Best => {
                let (ore, net) = self.worth_smelting(heap, Route::Hire, offered);
                let raw = self.carts.quote(heap.as_ore(view, offered), 0).net();
                if net > raw { ore } else { Stone::ZERO }
            }
            Plan::Own | Plan::Raw | Plan::Hold => Stone::ZERO,
        };
        let hired_out = self.refine(heap, Route::Hire, wanted);
        self.for_hire -= hired_out;
        if matches!(heap.plan, Plan::Raw | Plan::Best) {
            let sale = self.carts.quote(heap.as_ore(view, heap.stock - heap.waiting), 0);
            self.consign(heap, Route::Raw, Stone(sale.units()), sale);
        }
    }

    /// As much of `ore` as would pay its fee and its haulage, and what that would leave.
    fn worth_smelting(&self, heap: &Heap, route: Route, ore: Stone) -> (Stone, Money) {
        let sale = self.carts.quote(heap.as_metal(route, ore).costing(heap.fee(route, ore)), 0);
        let paying = Stone(sale.units() / heap.quality.metal_in(Stone(1)).0);
        (paying, sale.net() - heap.fee(route, paying))
    }

    fn sale_of(&self, heap: &Heap, route: Route, ore: Stone) -> Sale {
        match self.floor {
            Some(floor) => self.carts.quote(heap.as_metal(route, ore), floor),
            None => Sale::of_nothing(heap.metal.name),
        }
    }

    /// Turns `wanted` into metal, as far as the fee can be paid. Returns how much that is.
    fn refine(&mut self, heap: &mut Heap<'a>, route: Route, wanted: Stone) -> Stone {
        let can_pay = |ore: Stone, sale: &Sale| {
            heap.fee(route, ore) <= self.means.max(Money::ZERO) + sale.net()
        };
        let mut ore = wanted;
        let mut sale = self.sale_of(heap, route, ore);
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
