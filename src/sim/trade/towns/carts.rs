//! Where a load goes, and what it fetches. Nothing here changes the campaign, so a real sale, an
//! estimate and a valuation all get the same answer.

use smallvec::SmallVec;

use super::marts::{Outlet, Outlets};
use crate::rules::Metal;
use crate::sim::{HexId, Mart, View};
use crate::units::{Key, Money, Quality, Stone, Tenths};

/// Enough to place any real load to within one of its units.
const HALVINGS: u32 = 30;

/// Like goods from one place, in units that can go different ways.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    goods: Key,
    /// With none, it is in town.
    from: Option<HexId>,
    units: u64,
    /// Of it all, at the usual price.
    value: Money,
    weight: Tenths,
    /// Paid only on the part that is sold.
    fee: Money,
}

/// The part of a load that goes to one town.
#[derive(Clone, Copy, Debug)]
pub struct Delivered {
    pub mart: Mart,
    pub units: u64,
    /// At the usual price.
    pub value: Money,
    pub price: Money,
    pub haulage: Money,
    pub tithe: Money,
}

#[derive(Clone, Debug)]
pub struct Sale {
    pub goods: Key,
    pub parts: SmallVec<[Delivered; 2]>,
}

/// One owner's sales in the making. Each is priced after those that were sent before it.
#[derive(Clone)]
pub struct Carts<'a> {
    pub(super) view: View<'a>,
    to: Option<Mart>,
    sent: SmallVec<[(Mart, Key, Money); 8]>,
}

impl Load {
    /// A unit is a tenth of a stone. Hired smelting is in town, so it is the ore that is hauled.
    pub fn metal(
        metal: &Metal,
        from: Option<HexId>,
        amount: Tenths,
        hired_as: Option<Quality>,
    ) -> Self {
        let purity = hired_as.unwrap_or(Quality::PURE).metal_in(Stone(1));
        Self {
            goods: metal.name,
            from,
            units: amount.0,
            value: metal.price.share(amount.0, 10),
            weight: Tenths(amount.0.saturating_mul(10).div_ceil(purity.0)),
            fee: Money::ZERO,
        }
    }

    /// A unit is a stone of ore.
    pub fn raw_ore(metal: &Metal, from: HexId, ore: Stone, value: Money) -> Self {
        let weight = Tenths(ore.0.saturating_mul(10));
        Self { goods: metal.name, from: Some(from), units: ore.0, value, weight, fee: Money::ZERO }
    }

    /// A unit is a copper piece's worth. They weigh nothing to speak of.
    pub fn gems(from: HexId, value: Money) -> Self {
        let units = value.0.unsigned_abs();
        let weight = Tenths::ZERO;
        Self { goods: Key::GEMSTONE, from: Some(from), units, value, weight, fee: Money::ZERO }
    }

    pub fn costing(self, fee: Money) -> Self {
        Self { fee, ..self }
    }

    fn value_of(self, units: u64) -> Money {
        let value = i128::from(self.value.0) * i128::from(units) / i128::from(self.units);
        Money(value as i64)
    }

    fn weight_of(self, units: u64) -> u64 {
        (u128::from(self.weight.0) * u128::from(units)).div_ceil(self.units.into()) as u64
    }
}

impl Delivered {
    fn net(&self) -> Money {
        self.price - self.haulage - self.tithe
    }
}

impl Sale {
    pub fn of_nothing(goods: Key) -> Self {
        Self { goods, parts: SmallVec::new() }
    }

    pub fn units(&self) -> u64 {
        self.parts.iter().map(|part| part.units).sum()
    }

    pub fn price(&self) -> Money {
        self.parts.iter().map(|part| part.price).sum()
    }

    /// What it leaves in the purse.
    pub fn net(&self) -> Money {
        self.parts.iter().map(Delivered::net).sum()
    }
}

/// A load's units, as sums that can be compared between towns.
struct Bargain {
    units: u64,
    /// Each of these is for one unit.
    value: f64,
    stone: f64,
    fee: f64,
    /// The share of a price that the tithe leaves.
    kept: f64,
    /// The least share of the usual price that the seller will take.
    floor: f64,
}

impl Bargain {
    fn cost_to(&self, outlet: &Outlet) -> f64 {
        outlet.haulage.0 as f64 * self.stone + self.fee
    }

    /// How many units a town would take, if each must net at least `level`.
    fn taken(&self, outlet: &Outlet, level: f64) -> u64 {
        let share = ((level + self.cost_to(outlet)) / (self.kept * self.value)).max(self.floor);
        ((outlet.slope.room_above(share) / self.value) as u64).min(self.units)
    }

    fn all_taken(&self, outlets: &[Outlet], level: f64) -> u64 {
        outlets.iter().fold(0, |sum, outlet| self.taken(outlet, level).saturating_add(sum))
    }

    /// Each unit goes where it nets most, so the last one nets the same wherever it went. Returns
    /// a level just under that, at which the towns would take it all, and one just over.
    fn levels(&self, outlets: &[Outlet]) -> (f64, f64) {
        if outlets.len() == 1 || self.all_taken(outlets, 0.0) <= self.units {
            return (0.0, 0.0);
        }
        let best = outlets.iter().map(|outlet| outlet.slope.share()).fold(0.0, f64::max);
        let mut under = 0.0;
        let mut over = 2.0 * best * self.value;
        for _ in 0..HALVINGS {
            let level = f64::midpoint(under, over);
            match self.all_taken(outlets, level).cmp(&self.units) {
                std::cmp::Ordering::Less => over = level,
                std::cmp::Ordering::Equal => return (level, level),
                std::cmp::Ordering::Greater => under = level,
            }
        }
        (under, over)
    }

    /// The units for each town.
    fn split(&self, outlets: &[Outlet]) -> SmallVec<[u64; 3]> {
        let (under, over) = self.levels(outlets);
        let mut left = self.units.saturating_sub(self.all_taken(outlets, over));
        let share = |outlet: &Outlet| {
            let sure = self.taken(outlet, over);
            let more = left.min(self.taken(outlet, under).saturating_sub(sure));
            left -= more;
            sure + more
        };
        outlets.iter().map(share).collect()
    }
}

impl<'a> Carts<'a> {
    /// To the chosen town from the hexes that reach it, and otherwise wherever nets most.
    pub fn new(view: View<'a>, to: Option<Mart>) -> Self {
        Self { view, to, sent: SmallVec::new() }
    }

    fn outlets(&self, load: &Load) -> Outlets {
        let mut outlets = self.view.outlets_by(self.view.ways(), load.from, load.goods, self.to);
        for outlet in &mut outlets {
            let here =
                self.sent.iter().filter(|sent| sent.0 == outlet.mart && sent.1 == load.goods);
            outlet.slope = outlet.slope.after(here.map(|(_, _, value)| *value).sum());
        }
        outlets
    }

    /// It stops where the price would be under `floor` percent of the usual, or not pay its way.
    pub fn quote(&self, load: Load, floor: u32) -> Sale {
        let mut sale = Sale::of_nothing(load.goods);
        if load.units == 0 {
            return sale;
        }
        let tithe = load.from.map(|hex| self.view.tithe_rate(hex)).unwrap_or_default();
        let units = load.units as f64;
        let bargain = Bargain {
            units: load.units,
            value: (load.value.0 as f64 / units).max(f64::MIN_POSITIVE),
            stone: load.weight.0 as f64 / 10.0 / units,
            fee: load.fee.0 as f64 / units,
            kept: 1.0 - tithe.number() / 100.0,
            floor: f64::from(floor) / 100.0,
        };
        let outlets = self.outlets(&load);
        for (outlet, units) in outlets.iter().zip(bargain.split(&outlets)) {
            let value = load.value_of(units);
            let price = outlet.slope.fetch(value);
            let haulage = outlet.haulage.share_up(load.weight_of(units), 10);
            let part = Delivered {
                mart: outlet.mart,
                units,
                value,
                price,
                haulage,
                tithe: tithe.of(price),
            };
            if units > 0 && part.net() >= Money::ZERO {
                sale.parts.push(part);
            }
        }
        sale
    }

    pub fn send(&mut self, sale: &Sale) {
        for part in &sale.parts {
            match self.sent.iter_mut().find(|sent| sent.0 == part.mart && sent.1 == sale.goods) {
                Some((_, _, value)) => *value += part.value,
                None => self.sent.push((part.mart, sale.goods, part.value)),
            }
        }
    }

    pub fn sell(&mut self, load: Load, floor: u32) -> Sale {
        let sale = self.quote(load, floor);
        self.send(&sale);
        sale
    }
}
