//! How a load is shared among towns. Each unit goes where it nets most, so the last one nets the
//! same wherever it went.

use smallvec::SmallVec;

use super::marts::Outlet;

/// A count that misses a whole number by less than this has only suffered from rounding.
const HAIR: f64 = 1e-6;

/// A load's units, as sums that can be compared between towns.
pub struct Bargain {
    pub units: u64,
    /// Each of these is for one unit.
    pub value: f64,
    pub stone: f64,
    pub fee: f64,
    /// The share of a price that the tithe leaves.
    pub kept: f64,
    /// The least share of the usual price that the seller will take.
    pub floor: f64,
}

/// What one town would leave for each unit. It falls evenly from the first to the last.
struct Demand {
    first: f64,
    last: f64,
    /// Those that it takes on the way down.
    units: f64,
    /// It goes on buying at the last price.
    is_endless: bool,
}

impl Demand {
    /// The units that would each net more than `level`.
    fn above(&self, level: f64) -> f64 {
        if level >= self.first {
            0.0
        } else if level <= self.last {
            self.units
        } else {
            self.units * (self.first - level) / (self.first - self.last)
        }
    }
}

fn all_above(demands: &[Demand], level: f64) -> f64 {
    demands.iter().map(|demand| demand.above(level)).sum()
}

/// The level at which the towns take just so many, given that they take more at `lowest`. Their
/// total runs straight from each corner of a slope to the next.
fn level_for(demands: &[Demand], units: f64, lowest: f64) -> f64 {
    let mut under = lowest;
    let mut over = f64::INFINITY;
    for corner in demands.iter().flat_map(|demand| [demand.first, demand.last]) {
        if corner > under && corner < over {
            let side = if all_above(demands, corner) >= units { &mut under } else { &mut over };
            *side = corner;
        }
    }
    let too_many = all_above(demands, under) - units;
    let too_few = units - all_above(demands, over);
    under + (over - under) * too_many / (too_many + too_few)
}

impl Bargain {
    fn demand(&self, outlet: &Outlet) -> Demand {
        let slope = outlet.slope;
        let cost = outlet.haulage.0 as f64 * self.stone + self.fee;
        let net = |share: f64| share * self.kept * self.value - cost;
        let first = slope.share();
        let least = slope.least_share();
        let last = least.max(self.floor).min(first);
        let units = if last < first { (first - last) / (slope.fall() * self.value) } else { 0.0 };
        Demand { first: net(first), last: net(last), units, is_endless: self.floor <= least }
    }

    /// The units for each town. None is sold at a loss.
    pub fn split(&self, outlets: &[Outlet]) -> SmallVec<[u64; 3]> {
        let demands: SmallVec<[Demand; 3]> = outlets.iter().map(|it| self.demand(it)).collect();
        let endless = demands.iter().enumerate().filter(|(_, it)| it.is_endless && it.last >= 0.0);
        let sink = endless.reduce(|best, next| if next.1.last > best.1.last { next } else { best });
        let lowest = sink.map_or(0.0, |(_, demand)| demand.last);
        let units = self.units as f64;
        let is_all_wanted = all_above(&demands, lowest) > units;
        let level = if is_all_wanted { level_for(&demands, units, lowest) } else { lowest };

        let mut left = self.units;
        let mut shares = SmallVec::new();
        for demand in &demands {
            let share = left.min((demand.above(level) + HAIR) as u64);
            left -= share;
            shares.push(share);
        }
        // The odd units go to the nearest town that is still buying.
        let buying = || demands.iter().position(|it| it.first > level && it.last < level);
        let taker = if is_all_wanted { buying() } else { sink.map(|(place, _)| place) };
        if let Some(taker) = taker {
            shares[taker] += left;
        }
        shares
    }
}
