//! When the steward buys a smelter or a road, and how many gem cutters it employs.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{Decision, roads, spare_cash, weeks_left};
use crate::advice::SmelterCase;
use crate::rules::Smelter;
use crate::sim::{Hiring, Order, Ore, Reason, View};
use crate::units::{Money, Stone};

/// Few veins outlast this many weeks at full strength, so a smelter must repay sooner.
const SMELTER_WEEKS: u64 = 14;
const MOST_CUTTERS: u64 = 100;
const CASH_A_CUTTER: Money = Money::gp(100);

pub fn build(view: View) -> Vec<Decision> {
    let spare = spare_cash(view);
    let mut decisions =
        Vec::from_iter(buy_smelter(view, spare).or_else(|| roads::build(view, spare)));
    decisions.extend(employ_cutters(view, spare));
    decisions
}

/// The ore that a mine could send each week, and the most that a smelter gains on a hundred stone.
struct Flow {
    ore: Stone,
    gain: Money,
}

/// Of those that repay in time, the one that does so soonest.
pub fn buy_smelter(view: View, spare: Money) -> Option<Decision> {
    let mut affordable = view.rules.smelters.iter().filter(|it| it.cost <= spare).peekable();
    affordable.peek()?;
    let flows = flows(view);
    let capacity = view.capacity();
    if capacity > Stone::ZERO && flows.iter().map(|flow| flow.ore).sum::<Stone>() <= capacity {
        return None;
    }
    let cases = affordable
        .filter_map(|smelter| Some((weeks_to_repay(view, &flows, smelter)?, smelter.name)));
    let (weeks, size) = cases.min()?;
    Some(Order::Build { size, count: 1 }.because(Reason::Repays(weeks as u32)))
}

/// A quick test of whether any ore that would gain by a smelter has no room in one.
pub fn has_ore_to_spare(view: View) -> bool {
    let flowing: Stone = flows(view).iter().map(|flow| flow.ore).sum();
    flowing > view.capacity() || view.capacity() == Stone::ZERO
}

/// Most weeks no smelter comes near to repaying, and `flows` show that without an estimate.
fn weeks_to_repay(view: View, flows: &[Flow], smelter: &Smelter) -> Option<u64> {
    let from_idle_vein = gain_from_idle_vein(view, smelter.capacity);
    // Part of a smelter's price still counts in net worth.
    let lost_percent = 100 - u64::from(view.rules.market.smelter_worth_percent);
    let in_time = |gain: Money| {
        let weeks = smelter.cost.buys(gain.max(from_idle_vein));
        let lost = weeks.saturating_mul(lost_percent) / 100;
        (lost < SMELTER_WEEKS.min(weeks_left(view))).then_some(weeks)
    };
    let capacity = view.capacity();
    in_time(gain_with(flows, capacity + smelter.capacity) - gain_with(flows, capacity))?;
    in_time(SmelterCase::of(view, smelter, 1).weekly_gain)
}

/// Best first.
fn flows(view: View) -> SmallVec<[Flow; 16]> {
    // A contract may run out, and leave the ore to be sold raw.
    let hiring = match view.realm.settings.hired_smelting {
        Hiring::Always => Hiring::Always,
        Hiring::Contract | Hiring::Never => Hiring::Never,
    };
    let mut flows: SmallVec<[Flow; 16]> = SmallVec::new();
    for mine in view.mines.iter().filter(|mine| mine.crew.teams > 0) {
        let Some(Ore::Metal(metal, quality)) = mine.ore else { continue };
        let gain = view.routes_from(mine.hex, metal, quality, Stone(100)).smelter_gain(hiring);
        if gain > Money::ZERO {
            flows.push(Flow { ore: view.weekly_ore(mine), gain });
        }
    }
    flows.sort_unstable_by_key(|flow| Reverse(flow.gain));
    flows
}

fn gain_with(flows: &[Flow], mut room: Stone) -> Money {
    let mut gain = Money::ZERO;
    for flow in flows {
        gain += flow.gain.share(room.min(flow.ore).0, 100);
        room -= flow.ore;
    }
    gain
}

/// What a first smelter would make of the best vein that cannot pay without one.
fn gain_from_idle_vein(view: View, capacity: Stone) -> Money {
    if view.capacity() > Stone::ZERO {
        return Money::ZERO;
    }
    let idle = view.mines.iter().filter(|mine| mine.crew.teams == 0 && mine.is_open());
    let gains = idle.filter_map(|mine| {
        let Ore::Metal(metal, quality) = mine.ore? else { return None };
        let ore = view.rules.metals[metal].ore;
        let profit =
            view.routes_from(mine.hex, metal, quality, ore).own - view.rules.crews.usual().wage;
        let teams = (capacity.0 / ore.0).min(view.room(mine).into());
        Some(profit.times(teams))
    });
    gains.max().unwrap_or_default()
}

/// By the stones that are won each week.
pub fn cutters_kept_busy(view: View) -> u64 {
    let won = view.mines.iter().map(|mine| match mine.ore {
        Some(Ore::Gems(class)) => view.rules.gems.mean_cut_value(class).times(view.at_work(mine)),
        Some(Ore::Metal(..)) | None => Money::ZERO,
    });
    won.sum::<Money>().buys(view.cutter_output())
}

/// Nobody is let go with a stone on their bench.
pub fn employ_cutters(view: View, spare: Money) -> Option<Decision> {
    let wanted = cutters_kept_busy(view).min(MOST_CUTTERS).min(spare.buys(CASH_A_CUTTER));
    let cutters = &view.works.cutters;
    let at_a_stone = cutters.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let count = at_a_stone.max(wanted as usize);
    let reason = if count == 0 { Reason::NoStones } else { Reason::StonesWaiting };
    (count != cutters.len()).then(|| Order::Cutters { count: count as u32 }.because(reason))
}
