//! When the steward hires sinkers.

use std::cmp::Reverse;

use super::as_seen;
use super::ground::{self, Descent};
use crate::advice::prospect::Scales;
use crate::sim::{HexId, Order, View};
use crate::units::Money;

/// Weighing a layer takes a moment, so only the handiest are weighed.
const MOST_WEIGHED: usize = 5;
/// A layer must promise its price this many times over, since few of its veins will get teams.
const TIMES_OVER: u32 = 2;
/// For its approaches.
const CASH_AFTERWARDS: Money = Money::gp(1_000);
/// With this many deep veins still to dig, it wants no more.
const MOST_IN_HAND: usize = 10;

pub struct Hiring {
    pub hex: HexId,
    pub cost: Money,
    /// What the layer's veins should clear, after their approaches.
    pub worth: Money,
}

/// Of those that cost no more than `most`. The best is first.
pub fn hirings(view: View, scales: &mut Scales, most: Money) -> Vec<Hiring> {
    if !view.has_sinkers() || most < view.rules.sinkers.fee {
        return Vec::new();
    }
    let held = view.realm.hexes.iter().filter(|hex| view.may_dig(hex.id));
    let priced = held.filter_map(|hex| {
        let cost = view.price_of(&Order::Sinkers { hex: hex.id }).ok()?.cost;
        Some((cost, Descent::of(view, hex.id)?)).filter(|_| cost <= most)
    });
    let mut priced: Vec<(Money, Descent)> = priced.collect();
    priced.sort_by_cached_key(|(_, descent)| descent.bother(view));
    let weigh = |(cost, descent): (Money, Descent)| Hiring {
        hex: descent.hex,
        cost,
        worth: descent.worth_by_sinkers(view, scales),
    };
    let mut hirings: Vec<Hiring> = priced.into_iter().take(MOST_WEIGHED).map(weigh).collect();
    hirings.sort_by_key(|hiring| Reverse(hiring.worth - hiring.cost));
    hirings
}

/// One layer at a time.
pub fn choose(view: View, scales: &mut Scales, spare: Money) -> Option<Hiring> {
    if !view.has_sinkers() || !view.underground.sinkings.is_empty() {
        return None;
    }
    let deep = view.mines.iter().filter(|it| it.level_approach.is_some());
    if deep.filter(|mine| ground::is_prospect(view, mine)).nth(MOST_IN_HAND).is_some() {
        return None;
    }
    let best = hirings(view, scales, spare - CASH_AFTERWARDS).into_iter().next()?;
    let worth = as_seen(view, |style| style.depth, best.worth);
    (worth > best.cost.times(TIMES_OVER)).then_some(best)
}
