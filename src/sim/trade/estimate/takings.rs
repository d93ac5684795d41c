//! What next week's ore and stones will come to. The smelting is the real week's own.

use super::wages::{Roster, Shift};
use super::{Gain, WhatIf};
use crate::sim::trade::smelting::{Bill, Lot, Lots};
use crate::sim::trade::towns::{Carts, Load, Shipping};
use crate::sim::{HexId, Hiring, Ore, Parcel, Plan, Tally};
use crate::units::{Money, Stone};

pub(super) struct Smelting<'a> {
    pub gain: Gain,
    pub lots: Lots<'a>,
}

/// The cut value of a week's stones, by what their mines' orders allow.
#[derive(Default)]
struct Stones {
    won: Money,
    /// The part of `won` that tithes will take.
    tithed: Money,
    for_cutting: Money,
    sold_unless_cut: Money,
    sold_uncut: Money,
    /// Of one of the mines.
    hex: Option<HexId>,
}

impl Stones {
    /// Each mine's stones are taken to go the same ways as the rest.
    fn after_tithes(&self, proceeds: Money) -> Money {
        if self.tithed == Money::ZERO {
            return proceeds;
        }
        proceeds.share((self.won - self.tithed).0.unsigned_abs(), self.won.0)
    }
}

impl<'a> WhatIf<'a> {
    /// Of a week's ore, and of any that queues for a smelter.
    pub(super) fn smelting(&self, roster: &Roster) -> Smelting<'a> {
        let view = self.view;
        let mut gain = Gain::default();
        let mut lots = Lots::new();
        for &Shift { posting, yielding, .. } in &roster.shifts {
            let mine = posting.mine;
            let mut ore = posting.ore_dug_by(view, yielding);
            if mine.stock > Stone::ZERO && self.queues(posting.plan) {
                ore += mine.stock;
                gain.stock -= view.ore_value(mine, mine.stock);
            }
            match Lot::of(view.rules, view, mine, posting.plan, ore) {
                Some(lot) => lots.push(lot.sold_if(|metal| self.sells(metal))),
                None if ore > Stone::ZERO => gain.stock += view.ore_value(mine, ore),
                None => {}
            }
        }

        let mut bill = Bill::new(view.rules, view, self.cash - roster.wages);
        let mut store = Tally::default();
        bill.work_through(&mut lots, self.capacity, &mut store);
        gain.cash = bill.net();
        for (metal, amount) in store.iter() {
            let kept_as = if self.sells(metal) { &mut gain.cash } else { &mut gain.stock };
            *kept_as += view.value_of(metal, amount);
        }
        for lot in lots.iter().filter(|lot| lot.stock > Stone::ZERO) {
            gain.stock += view.ore_value(&view[lot.mine], lot.stock);
        }
        gain.stock -= lots.iter().map(Lot::tithe_to_come).sum();
        Smelting { gain, lots }
    }

    /// The same, under `markets=towns`.
    pub(super) fn shipping(&self, roster: &Roster<'a>) -> (Gain, Shipping<'a>) {
        let view = self.view;
        let mut gain = Gain::default();
        let carts = Carts::new(view, self.sell_to);
        let mut shipping = Shipping::new(carts, self.floor(), self.cash - roster.wages);
        for &Shift { posting, yielding, .. } in &roster.shifts {
            let mine = posting.mine;
            let mut ore = posting.ore_dug_by(view, yielding);
            if mine.stock > Stone::ZERO && self.queues(posting.plan) {
                ore += mine.stock;
                gain.stock -= view.ore_value(mine, mine.stock);
            }
            if !shipping.add(mine, posting.plan, ore) && ore > Stone::ZERO {
                gain.stock += view.ore_value(mine, ore);
            }
        }
        shipping.plan(self.capacity);
        gain.cash = shipping.net();
        for made in &shipping.consignments {
            let metal = &view.rules.metals[made.sale.goods];
            let kept = Load::metal(metal, Some(view[made.mine].hex), made.kept, made.hired_as);
            gain.stock += shipping.carts.sell(kept, 0).net();
        }
        for heap in shipping.heaps.iter().filter(|heap| heap.stock > Stone::ZERO) {
            gain.stock += view.ore_value(heap.mine, heap.stock);
        }
        (gain, shipping)
    }

    /// What stones of this usual value would sell for.
    fn gem_price(&self, stones: &Stones, value: Money) -> Money {
        match stones.hex.filter(|_| self.view.has_towns()) {
            Some(hex) => {
                Carts::new(self.view, self.sell_to).quote(Load::gems(hex, value), 0).price()
            }
            None => value,
        }
    }

    fn queues(&self, plan: Plan) -> bool {
        match plan {
            Plan::Own => true,
            Plan::Hire => self.view.realm.settings.hired_smelting == Hiring::Contract,
            Plan::Best | Plan::Raw | Plan::Hold => false,
        }
    }

    /// On average. Cutters take what they can, and the rest goes by each mine's order.
    pub(super) fn cutting(&self, roster: &Roster) -> Gain {
        let view = self.view;
        let mut stones = self.stones(roster);
        for (cutter, bench) in view.works.cutters.iter().enumerate() {
            let Some(stone) = bench else { continue };
            stones.hex.get_or_insert(view[stone.mine].hex);
            // The stone of a cutter who is let go returns to its mine.
            if cutter < self.cutters || self.plan_of(stone.mine).cuts_gems() {
                stones.for_cutting += stone.value.min(view.cutter_output());
            }
        }
        let cut = stones.for_cutting.min(view.cutter_output().times(roster.paid_cutters as u64));
        let sold = stones.sold_uncut + (stones.sold_unless_cut - cut).max(Money::ZERO);
        let gems = &view.rules.gems;
        let cash = self.gem_price(&stones, cut + gems.uncut(sold));
        let stock = self.gem_price(&stones, gems.uncut(stones.won - cut - sold));
        Gain { cash: stones.after_tithes(cash), stock: stones.after_tithes(stock) }
    }

    fn stones(&self, roster: &Roster) -> Stones {
        let mut stones = Stones::default();
        for &Shift { posting, yielding, .. } in &roster.shifts {
            let won = match posting.mine.ore {
                Some(Ore::Gems(class)) => {
                    if yielding > 0 || !posting.mine.gems.is_empty() {
                        stones.hex = Some(posting.mine.hex);
                    }
                    let each = self.view.rules.gems.mean_cut_value(class);
                    each.times(yielding).share(posting.kind.pace.into(), 100)
                }
                Some(Ore::Metal(..)) | None => Money::ZERO,
            };
            stones.won += won;
            stones.tithed += self.view.tithe_rate(posting.mine.hex).of(won);
            if posting.plan.cuts_gems() {
                // A stone has one cutter, however large it is.
                let weeks_work =
                    |it: &Parcel| it.value.min(self.view.cutter_output()).times(it.count);
                stones.for_cutting += won + posting.mine.gems.iter().map(weeks_work).sum();
            }
            match posting.plan {
                Plan::Best | Plan::Hire => stones.sold_unless_cut += won,
                Plan::Raw => stones.sold_uncut += won,
                Plan::Own | Plan::Hold => {}
            }
        }
        stones
    }
}
