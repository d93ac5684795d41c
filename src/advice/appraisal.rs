//! What ore, a smelter and a road are worth.

use super::Stoppage;
use crate::rules::{Metal, Rules, Smelter};
use crate::sim::{HexId, Hiring, Order, RoadPlan, Routes, View, Way};
use crate::units::{Money, Quality, Stone};

/// A team-week of one ore.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub ore: Stone,
    pub wage: Money,
    /// After fees and wages.
    pub profit: Routes,
}

impl Appraisal {
    pub fn of(rules: &Rules, metal: &Metal, price: Money, quality: Quality) -> Self {
        let wage = rules.crews.usual().wage;
        let Routes { raw, hire, own } = Routes::of(rules, metal, price, quality, metal.ore);
        let profit = Routes { raw: raw - wage, hire: hire - wage, own: own - wage };
        Self { ore: metal.ore, wage, profit }
    }

    /// The miner-weeks of this ore that must pass through a smelter to repay it, and the weeks
    /// that takes if it is kept full.
    pub fn payback(self, smelter: &Smelter, hiring: Hiring) -> Option<(u64, u64)> {
        let gain =
            u64::try_from(self.profit.smelter_gain(hiring).0).ok().filter(|gain| *gain > 0)?;
        let cost = smelter.cost.0.unsigned_abs();
        let miner_weeks = cost.div_ceil(gain);
        let weeks = (cost * self.ore.0).div_ceil(gain.saturating_mul(smelter.capacity.0));
        Some((miner_weeks, weeks))
    }
}

/// What more smelters would add, at the present rate of digging.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmelterCase {
    /// In cash and stock together.
    pub weekly_gain: Money,
    pub repays_in: Option<u64>,
    pub stoppage: Option<Stoppage>,
}

impl SmelterCase {
    /// Those that the purse cannot yet buy are weighed as though it had been saved up.
    pub fn of(view: View, smelter: &Smelter, count: u32) -> Self {
        let now = view.estimate();
        let saved_up = || view.what_if().adding_capacity(smelter.capacity.times(count));
        let bought = view.after(&Order::Build { size: smelter.name, count });
        let then = bought.unwrap_or_else(saved_up).estimate();
        let weekly_gain = then.gain_over(now).total();
        let cost = smelter.cost.times(count).0.unsigned_abs();
        let repays_in =
            (weekly_gain > Money::ZERO).then(|| cost.div_ceil(weekly_gain.0.unsigned_abs()));
        Self { weekly_gain, repays_in, stoppage: Stoppage::between(now, then) }
    }
}

/// What a road would change, once it and those already paid for were open.
pub struct RoadCase {
    /// From the hex that it starts in.
    pub reach_before: Vec<Way>,
    pub reach_after: Vec<Way>,
    pub weekly_gain: Money,
}

impl RoadCase {
    pub fn of(view: View, from: HexId, plan: &RoadPlan) -> Self {
        Self {
            reach_before: view.reach_with(&[], from),
            reach_after: view.reach_with(&plan.hexes, from),
            weekly_gain: Self::weekly_gain(view, plan),
        }
    }

    /// To today's open veins, once prices had settled.
    fn weekly_gain(view: View, plan: &RoadPlan) -> Money {
        Self::profit_with(view, &plan.hexes) - Self::profit_with(view, &[])
    }

    /// A week's, with a road in each of `paved` too.
    pub fn profit_with(view: View, paved: &[HexId]) -> Money {
        if paved.is_empty() && view.realm.roadworks.is_empty() {
            return view.what_if().deal().profit;
        }
        view.what_if().deal_by(&view.ways_with(paved)).profit
    }
}
