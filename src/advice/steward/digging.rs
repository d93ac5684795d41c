//! Which approaches and shafts the steward starts.

use std::cmp::Reverse;

use super::ground::{self, Descent, is_prospect, worth_in_time};
use super::{Decision, as_seen, best_crew, labour, leasing, sinking, spare_cash};
use crate::advice::prospect::{Assayer, Scales};
use crate::sim::{Hex, Mine, Order, Reason, View};
use crate::units::Money;

/// Enough for the first approaches below a shaft, and a smelter.
const CASH_AFTER_A_SHAFT: Money = Money::gp(3_500);
/// Each layer that is on its way will want approaches of its own.
const CASH_A_LAYER: Money = Money::gp(1_600);
/// The shortest are the best, so no more than these are weighed in a week.
const MOST_SHAFTS: usize = 6;
const MOST_HEXES: usize = 3;

/// Digging that could begin.
struct Venture {
    cost: Money,
    /// What it should bring in, before its cost.
    worth: Money,
    /// What must be left in the purse beside it.
    cushion: Money,
    decision: Decision,
}

/// The ventures that return most for their cost, as far as the purse and the teams go. Under
/// `leases=auction`, a bid for more ground comes out of what is left.
pub fn dig(view: View, assayer: &mut Assayer) -> Vec<Decision> {
    let mut spare = spare_cash(view);
    if spare <= Money::ZERO {
        return Vec::new();
    }
    let berths = ground::berths(view);
    let mut scales = assayer.scales(view, &berths);
    let mut decisions = Vec::new();
    // Sinkers take no teams, and their veins are the best that can be had so soon.
    let hiring = sinking::choose(view, &mut scales, spare);
    if let Some(hiring) = &hiring {
        spare -= hiring.cost;
        decisions.push(Order::Sinkers { hex: hiring.hex }.because(Reason::DeeperIsRicher));
    }
    let mut sites = labour::sites_to_be_manned(view, spare);
    // Weighing unsurveyed ground among towns is slow, so shafts and leases have a week each.
    let is_turn_of_shafts = (view.realm.week.0 / view.policy.care.weeks_between_plans()) % 2 == 1;
    if sites > 0 {
        let mut ventures = approaches(view, &mut scales, spare, |_| true);
        if hiring.is_none() && (!view.has_towns() || is_turn_of_shafts) {
            ventures.extend(shafts(view, &mut scales, spare));
        }
        ventures.sort_by_key(|it| Reverse(it.worth.times(100_u32).buys(it.cost)));
        for venture in ventures {
            if sites > 0 && venture.cost + venture.cushion <= spare {
                sites -= 1;
                spare -= venture.cost;
                if venture.cushion > Money::ZERO {
                    spare -= CASH_A_LAYER;
                }
                decisions.push(venture.decision);
            }
        }
    }
    decisions.extend(leasing::bids(view, &mut scales, spare, !is_turn_of_shafts));
    decisions
}

/// Of those that cost no more than `most`, that should bring so many times their cost, and that the
/// owner has not called off.
pub fn best_approach(view: View, assayer: &mut Assayer, most: Money, times: u64) -> Option<Order> {
    let berths = ground::berths(view);
    let is_wanted = |mine: &Mine| !mine.paused;
    let ventures = approaches(view, &mut assayer.scales(view, &berths), most, is_wanted);
    let ventures = ventures.into_iter().filter(|it| it.worth >= it.cost.times(times));
    Some(ventures.max_by_key(|it| it.worth - it.cost)?.decision.order)
}

/// A thin purse wants its money back three times over. A full one will take less.
fn is_good_enough(worth: Money, cost: Money, spare: Money) -> bool {
    let halves: u64 = if spare > cost.times(10_u32) { 3 } else { 6 };
    worth > cost.share(halves, 2)
}

fn approaches(
    view: View,
    scales: &mut Scales,
    spare: Money,
    is_wanted: impl Fn(&Mine) -> bool,
) -> Vec<Venture> {
    let wage = view.rules.crews.usual().wage;
    let is_affordable = |mine: &&Mine| wage.times(view.approach_left(mine).0) <= spare;
    let waiting =
        view.mines.iter().filter(|mine| is_prospect(view, mine) && view.may_dig(mine.hex));
    let mut waiting: Vec<&Mine> =
        waiting.filter(is_affordable).filter(|it| is_wanted(it)).collect();
    waiting.sort_by_key(|mine| mine.hex);
    let by_hex = waiting.chunk_by(|one, next| one.hex == next.hex).collect();
    let waiting = this_weeks(view, by_hex).flatten().copied();
    let teams = view.realm.settings.teams_per_face;
    let weigh = |mine: &Mine| {
        let prospect = scales.weigh(mine);
        let cost = prospect.cost;
        let worth = worth_in_time(view, prospect, 0);
        is_good_enough(worth, cost, spare).then(|| {
            let order = Order::Teams { mine: mine.id, teams, kind: best_crew(view) };
            let decision = order.because(Reason::WorthDigging(worth - cost));
            Venture { cost, worth, cushion: Money::ZERO, decision }
        })
    };
    waiting.filter_map(weigh).collect()
}

/// Among towns each hex must be priced afresh, so those of a wide domain are weighed in turns.
fn this_weeks<T>(view: View, hexes: Vec<T>) -> impl Iterator<Item = T> + use<T> {
    let turns = if view.has_towns() { hexes.len().div_ceil(MOST_HEXES).max(1) } else { 1 };
    let turn = view.realm.week.0 as usize % turns;
    hexes.into_iter().skip(turn).step_by(turns)
}

fn shafts(view: View, scales: &mut Scales, spare: Money) -> Vec<Venture> {
    let cushion = CASH_AFTER_A_SHAFT + CASH_A_LAYER.times(layers_in_hand(view));
    if spare <= cushion {
        return Vec::new();
    }
    let held = view.realm.hexes.iter().filter(|hex| view.may_dig(hex.id));
    let descents = held.filter_map(|hex| Descent::of(view, hex.id));
    let mut descents: Vec<Descent> =
        descents.filter(|it| it.cost(view) + cushion <= spare).collect();
    descents.sort_by_cached_key(|descent| descent.bother(view));
    descents.truncate(MOST_SHAFTS);
    let descents = this_weeks(view, descents);
    let teams = view.realm.settings.teams_per_face;
    let weigh = |descent: Descent| {
        let cost = descent.cost(view);
        // Its veins are months away, and need approaches and teams of their own.
        let worth = as_seen(view, |style| style.depth, descent.worth(view, scales).share(1, 2));
        is_good_enough(worth, cost, spare).then(|| {
            let order = Order::Shaft { hex: descent.hex, to: None, teams, kind: best_crew(view) };
            let decision = order.because(Reason::DeeperIsRicher);
            Venture { cost, worth, cushion, decision }
        })
    };
    descents.filter_map(weigh).collect()
}

/// Shafts on their way, and deep layers whose veins have yet to be found.
fn layers_in_hand(view: View) -> u64 {
    let unfinished = |hex: &Hex| {
        let layers = 1..=view.deepest_layer(hex.id);
        layers.filter(|layer| !view[hex.id].survey(*layer).is_finished()).count()
    };
    let layers: usize = view.realm.hexes.iter().map(unfinished).sum();
    (layers + view.underground.digs.len()) as u64
}
