//! What sinkers might bring, and when the steward hires them.

use std::cmp::Reverse;

use super::ground::{self, Descent};
use super::{as_seen, weeks_to_work};
use crate::advice::prospect::Scales;
use crate::rules::CERTAIN;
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

/// What a scarce team would clear elsewhere in a week. Today's figure swings with every order.
const FORGONE: Money = Money::gp(50);

/// What sinkers might bring, before their price.
pub struct Wager {
    /// What the layer's veins should clear after their approaches, as the hex's markets stand.
    pub veins: Money,
    /// What finding a lost adit would add, to those veins and to the hex's others.
    pub adit: Option<Chance>,
    /// What the hex's veins would have cleared, while something that was woken had the run of it.
    pub waking: Option<Chance>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub in_six: u32,
    pub sum: Money,
}

pub struct Hiring {
    pub hex: HexId,
    pub cost: Money,
    /// On average.
    pub worth: Money,
}

impl Wager {
    /// Each team that it took would have cleared `forgone` a week elsewhere.
    pub fn of(view: View, scales: &mut Scales, descent: Descent, forgone: Money) -> Self {
        let hex = descent.hex;
        let veins = descent.worth_by_sinkers(view, scales, forgone);
        let adit = view.odds_of_adit(hex).map(|in_six| {
            let found = ground::found_gain(view, scales, hex);
            let sum = view.with_adit_open(hex, |then| {
                let scales = &mut scales.for_another(then);
                // Those that are found share the new market with the layer's.
                let to_found = (ground::found_gain(then, scales, hex) - found).share(1, 2);
                descent.worth_by_sinkers(then, scales, forgone) - veins + to_found
            });
            Chance { in_six, sum }
        });
        let waking = view.odds_of_waking(descent.layer).map(|in_six| {
            let weeks = weeks_to_work(view).min(view.rules.waking.weeks.into());
            Chance { in_six, sum: view.hex_net(hex).times(weeks) }
        });
        // A tunnel may serve the hex already.
        Self { veins, adit: adit.filter(|it| it.sum > Money::ZERO), waking }
    }

    fn on_average(&self) -> Money {
        let mean = |chance: Option<Chance>| {
            chance.map_or(Money::ZERO, |it| it.sum.share(it.in_six.into(), CERTAIN.into()))
        };
        self.veins + mean(self.adit) - mean(self.waking)
    }
}

/// Of those that cost no more than `most`. The best is first.
pub fn hirings(view: View, scales: &mut Scales, most: Money, forgone: Money) -> Vec<Hiring> {
    if !view.has_sinkers() || most < view.sinkers_fee() {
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
        worth: Wager::of(view, scales, descent, forgone).on_average(),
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
    let forgone = if view.is_labour_scarce() { FORGONE } else { Money::ZERO };
    let best = hirings(view, scales, spare - CASH_AFTERWARDS, forgone).into_iter().next()?;
    let worth = as_seen(view, |style| style.depth, best.worth);
    (worth > best.cost.times(TIMES_OVER)).then_some(best)
}
