//! When the steward builds a road.

use std::cell::LazyCell;
use std::cmp::Reverse;

use super::{Decision, as_seen, weeks_left, weeks_to_work};
use crate::advice::RoadCase;
use crate::sim::{HexId, Mine, Order, Reason, TownId, View};
use crate::units::Money;

/// Veins are short-lived, so a road must repay in this many weeks of today's trade.
const WEEKS_TO_REPAY: u64 = 20;
/// Each road weighed finds every way anew, so it looks only at its best hexes and nearest towns.
const MOST_HEXES: usize = 3;
const MOST_TOWNS: usize = 3;
/// With more open veins than this, each road is slow to weigh, so it looks at one hex.
const MANY_VEINS: usize = 24;

/// A road that would repay its cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paying {
    gain: Money,
    weekly: Money,
    pub hex: HexId,
    pub to: TownId,
}

/// Once a month.
pub fn build(view: View, spare: Money) -> Option<Decision> {
    let week = view.realm.week.0 as usize + view.owner.0;
    if !week.is_multiple_of(view.rules.calendar.weeks_a_month as usize) {
        return None;
    }
    let Paying { weekly, hex, to, .. } =
        best_from(view, busiest_hexes(view, 1), spare, WEEKS_TO_REPAY)?;
    Some(Order::Road { hex, to: Some(to) }.because(Reason::RoadPays(weekly)))
}

pub fn best(view: View, spare: Money, weeks_to_repay: u64) -> Option<Paying> {
    let is_wide = view.mines.iter().filter(|mine| mine.is_open()).nth(MANY_VEINS).is_some();
    let hexes = busiest_hexes(view, if is_wide { 1 } else { MOST_HEXES });
    best_from(view, hexes, spare, weeks_to_repay)
}

/// One road at a time.
fn best_from(view: View, hexes: Vec<HexId>, spare: Money, weeks_to_repay: u64) -> Option<Paying> {
    let is_building = view.realm.roadworks.iter().any(|work| work.by == view.owner);
    if !view.has_towns() || is_building || spare < view.rules.haulage.elsewhere.road {
        return None;
    }
    let roads = hexes.into_iter();
    let roads = roads.flat_map(|hex| nearest_towns(view, hex).into_iter().map(move |to| (hex, to)));
    let as_now = LazyCell::new(|| RoadCase::profit_with(view, &[]));
    let weigh = |(hex, to): (HexId, TownId)| {
        let plan = view
            .plan_road(hex, Some(to))
            .ok()
            .filter(|plan| plan.cost <= spare && u64::from(plan.weeks) <= weeks_to_work(view))?;
        let weekly = RoadCase::profit_with(view, &plan.hexes) - *as_now;
        let in_use = weeks_left(view).saturating_sub(plan.weeks.into());
        let patience = as_seen(view, |style| style.roads, weekly.times(weeks_to_repay));
        let gain = patience.min(weekly.times(in_use)) - plan.cost;
        (gain > Money::ZERO).then_some(Paying { gain, weekly, hex, to })
    };
    roads.filter_map(weigh).max()
}

fn busiest_hexes(view: View, most: usize) -> Vec<HexId> {
    let open = view.mines.iter().filter(|mine| mine.is_open() && view.room(mine) > 0);
    let mut open: Vec<&Mine> = open.collect();
    open.sort_by_key(|mine| Reverse(mine.last_week.value));
    let mut hexes = Vec::new();
    for mine in &open {
        if hexes.len() < most && !hexes.contains(&mine.hex) {
            hexes.push(mine.hex);
        }
    }
    hexes
}

fn nearest_towns(view: View, hex: HexId) -> Vec<TownId> {
    let realm = view.realm;
    let mut towns: Vec<TownId> = realm.towns().map(|(id, _)| id).collect();
    towns.sort_by_key(|town| realm[realm[*town].hex].at.distance_to(realm[hex].at));
    towns.truncate(MOST_TOWNS);
    towns
}
