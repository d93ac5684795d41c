//! What ore and a smelter are worth.

use std::cmp::Reverse;

use crate::rules::{Metal, Rules, Smelter};
use crate::sim::{Hiring, Mine, Ore, Plan, Routes, View};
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

/// What one more smelter would add, at the present rate of digging.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmelterCase {
    pub weekly_gain: Money,
    pub repays_in: Option<u64>,
}

/// The ore that a mine sends each week, and what a smelter gains on a hundred stone of it.
struct Flow {
    ore: Stone,
    gain: Money,
}

impl SmelterCase {
    pub fn of(view: View, smelter: &Smelter) -> Self {
        let mut flows: Vec<Flow> = view.mines.iter().filter_map(|mine| flow(view, mine)).collect();
        flows.sort_by_key(|flow| Reverse(flow.gain));
        let capacity = view.capacity();
        let weekly_gain =
            gain_with(&flows, capacity + smelter.capacity) - gain_with(&flows, capacity);
        let repays_in = (weekly_gain > Money::ZERO)
            .then(|| smelter.cost.0.unsigned_abs().div_ceil(weekly_gain.0.unsigned_abs()));
        Self { weekly_gain, repays_in }
    }
}

fn gain_with(flows: &[Flow], mut room: Stone) -> Money {
    let mut gain = Money::ZERO;
    for flow in flows {
        gain += flow.gain.share(room.min(flow.ore).0, 100);
        room -= flow.ore;
    }
    gain
}

fn flow(view: View, mine: &Mine) -> Option<Flow> {
    let sends_ore = mine.crew.teams > 0 && mine.plan != Plan::Raw;
    let Some(Ore::Metal(metal, quality)) = mine.ore.filter(|_| sends_ore) else { return None };
    let gain = view.routes(metal, quality, Stone(100)).smelter_gain(view.settings.hired_smelting);
    (gain > Money::ZERO).then(|| Flow { ore: view.weekly_ore(mine), gain })
}
