//! What ore, a reported vein and a smelter are worth.

use super::odds;
use crate::rules::{Metal, Rules, Smelter};
use crate::sim::{Hiring, Mine, Ore, Plan, Routes, View};
use crate::units::{MinerWeeks, Money, Quality, Stone};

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
        Self {
            ore: metal.ore,
            wage,
            profit: Routes { raw: raw - wage, hire: hire - wage, own: own - wage },
        }
    }

    /// The miner-weeks of this ore that must pass through a smelter to repay it, and the weeks
    /// that takes if it is kept full.
    pub fn payback(self, smelter: &Smelter, hiring: Hiring) -> Option<(u64, u64)> {
        let gain = u64::try_from((self.profit.own - self.profit.without_smelter(hiring)).0).ok()?;
        let cost = smelter.cost.0.unsigned_abs();
        (gain > 0).then(|| {
            (
                cost.div_ceil(gain),
                (cost * self.ore.0).div_ceil(gain.saturating_mul(smelter.capacity.0)),
            )
        })
    }
}

/// The likely worth of a vein that has been reported but not reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The chance that the latest report is right.
    pub right: f64,
    /// The chance that it pays its wages.
    pub pays: f64,
    /// A team-week's profit on average, counting a vein that loses money as left alone.
    pub profit: Money,
    /// The life of a vein that rolls no doubles, on average.
    pub life: MinerWeeks,
    /// The wages for the rest of its approach.
    pub cost: Money,
}

impl Prospect {
    pub fn of(view: View, mine: &Mine) -> Self {
        Self::given(view, mine, &odds::before_reports(view, mine.depth), view.capacity())
    }

    pub(super) fn given(view: View, mine: &Mine, before: &[(Ore, f64)], capacity: Stone) -> Self {
        let (wage, die) = (view.rules.crews.usual().wage, view.rules.veins.life.die);
        let (mut right, mut pays, mut profit) = (0.0, 0.0, 0.0);
        for (ore, chance) in odds::after_reports(view, mine, before) {
            let gain = view.yield_of(ore, capacity) - wage;
            right += if Some(ore.metal()) == mine.believed() { chance } else { 0.0 };
            if gain > Money::ZERO {
                (pays, profit) = (pays + chance, profit + chance * gain.0 as f64);
            }
        }
        let usual_life = MinerWeeks((die.least() + die.most()).unsigned_abs() / 2);
        Self {
            right,
            pays,
            profit: Money(profit as i64).rounded(),
            life: usual_life.max(mine.least_life),
            cost: wage.times(view.work_for(mine.approach() - mine.dug).0),
        }
    }

    pub fn worth(self) -> Money {
        self.profit.times(self.life.0)
    }
}

/// What one more smelter would add, at the present rate of digging.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmelterCase {
    pub weekly_gain: Money,
    pub repays_in: Option<u64>,
}

impl SmelterCase {
    pub fn of(view: View, smelter: &Smelter) -> Self {
        let mut flows: Vec<(Money, Stone)> =
            view.mines.iter().filter_map(|mine| flow(view, mine)).collect();
        flows.sort_by_key(|(gain, _)| std::cmp::Reverse(*gain));
        let gain_with = |mut room: Stone| -> Money {
            let each = flows.iter().map(|(gain, ore)| {
                let smelted = room.min(*ore);
                room -= smelted;
                gain.share(smelted.0, 100)
            });
            each.sum()
        };
        let weekly_gain =
            gain_with(view.capacity() + smelter.capacity) - gain_with(view.capacity());
        let repays_in = (weekly_gain > Money::ZERO)
            .then(|| smelter.cost.0.unsigned_abs().div_ceil(weekly_gain.0.unsigned_abs()));
        Self { weekly_gain, repays_in }
    }
}

/// What a smelter gains on a hundred stone of a mine's ore, and the ore it sends each week.
fn flow(view: View, mine: &Mine) -> Option<(Money, Stone)> {
    let sends_ore = mine.crew.teams > 0 && mine.plan != Plan::Raw;
    let Some(Ore::Metal(metal, quality)) = mine.ore.filter(|_| sends_ore) else { return None };
    let routes = view.routes(metal, quality, Stone(100));
    let gain = routes.own - routes.without_smelter(view.settings.hired_smelting);
    (gain > Money::ZERO).then(|| (gain, view.weekly_ore(mine)))
}
