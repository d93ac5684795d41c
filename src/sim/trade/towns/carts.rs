//! Where a load goes, and what it fetches. Nothing here changes the campaign, so a real sale, an
//! estimate and a valuation all get the same answer.

use smallvec::SmallVec;

use super::bargain::Bargain;
use super::marts::Outlets;
use crate::rules::Metal;
use crate::sim::{HexId, Mart, View};
use crate::units::{Key, Money, Quality, Stone, Tenths};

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
    pub(super) to: Option<Mart>,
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

    fn value_of(&self, units: u64) -> Money {
        if units == self.units {
            return self.value;
        }
        let value = i128::from(self.value.0) * i128::from(units) / i128::from(self.units);
        Money(value as i64)
    }

    fn weight_of(&self, units: u64) -> u64 {
        if units == self.units {
            return self.weight.0;
        }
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

impl<'a> Carts<'a> {
    /// To the chosen town from the hexes that reach it, and otherwise wherever nets most.
    pub fn new(view: View<'a>, to: Option<Mart>) -> Self {
        Self { view, to, sent: SmallVec::new() }
    }

    fn outlets(&self, load: &Load) -> Outlets {
        let mut outlets = self.view.outlets_by(load.from, load.goods, self.to);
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
        for (outlet, &units) in outlets.iter().zip(&bargain.split(&outlets)) {
            if units == 0 {
                continue;
            }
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
            if part.net() >= Money::ZERO {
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
