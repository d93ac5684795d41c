//! The steward's chores in mines that are already open.

use smallvec::SmallVec;

use super::{Decision, spare_cash};
use crate::sim::{Mine, Order, Ore, Plan, Prices, Reason, Repair, Standing, Timbering, View};
use crate::units::{Money, Stone};

/// The percentage of the usual price for which metal is held, when the purse can wait.
const FAIR_PRICE: u32 = 90;
/// The gap between these two sums keeps it from changing its mind every week.
const CASH_TO_START_WAITING: Money = Money::gp(4_000);
const CASH_TO_GO_ON_WAITING: Money = Money::gp(1_000);

pub fn sell(view: View) -> Vec<Decision> {
    let has_ore =
        |mine: &Mine| mine.crew.teams > 0 || mine.stock > Stone::ZERO || mine.stones() > 0;
    let mut decisions = Vec::new();
    for mine in view.mines.iter().filter(|mine| mine.plan != Plan::Best && has_ore(mine)) {
        decisions.push(Order::Ore { mine: mine.id, plan: Plan::Best }.because(Reason::OreWaiting));
    }
    let floor = if can_wait_for_prices(view) { FAIR_PRICE } else { 0 };
    if view.policy.hold_metal || view.policy.price_floor != floor {
        let reason = if floor > 0 { Reason::GoodPrices } else { Reason::SavingCash };
        decisions.push(Order::Metal { hold: false, floor }.because(reason));
    }
    decisions
}

fn can_wait_for_prices(view: View) -> bool {
    let is_waiting = view.policy.price_floor > 0;
    let ample = if is_waiting { CASH_TO_GO_ON_WAITING } else { CASH_TO_START_WAITING };
    view.settings.prices == Prices::Market
        && view.market.deliveries.is_empty()
        && spare_cash(view) > ample
}

pub fn repair(view: View) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for mine in view.mines.iter().filter(|mine| !mine.shoring.falls.is_empty()) {
        if !mine.shoring.digging_out && !mine.is_played_out() {
            decisions.push(Order::DigOut { mine: mine.id }.because(Reason::TimberUnsound));
        }
    }
    if view.settings.timber == Timbering::Rots && view.policy.repairs.is_none() {
        let order = Order::Standing(Standing::Repairs(Some(Repair::Pay)));
        decisions.push(order.because(Reason::TimberUnsound));
    }
    decisions
}

/// An open vein, and the smelter room that a miner-week of it takes.
struct Working<'a> {
    mine: &'a Mine,
    ore: Ore,
    weight: Stone,
}

/// Gives each open vein the number of teams that earns most. Light, precious ore has first call
/// on the smelters.
pub fn staff(view: View) -> Vec<Decision> {
    let mut workings: SmallVec<[Working; 16]> = SmallVec::new();
    for mine in view.domain.mines.iter().filter(|mine| mine.is_open() && !mine.shoring.digging_out)
    {
        let Some(ore) = mine.ore else { continue };
        let weight = match ore {
            Ore::Metal(metal, _) => view.rules.metals[metal].ore,
            Ore::Gems(_) => Stone::ZERO,
        };
        workings.push(Working { mine, ore, weight });
    }
    workings.sort_by_key(|working| working.weight);
    let mut capacity = view.capacity();
    workings.iter().filter_map(|working| staff_one(view, working, &mut capacity)).collect()
}

/// The teams that pay take their share of `capacity`, whether or not the purse can meet them.
fn staff_one(view: View, working: &Working, capacity: &mut Stone) -> Option<Decision> {
    let Working { mine, ore, weight } = *working;
    let room = view.room(mine);
    if room == 0 {
        return None;
    }
    let kind = &view.rules.crews[mine.crew.kind];
    let first_profit = kind.profit(view.yield_of(ore, *capacity));
    let mut profit = first_profit;
    let mut paying = 0;
    while paying < room && profit > Money::ZERO {
        paying += 1;
        let had = weight.min(*capacity);
        *capacity -= weight;
        // A team clears the same as the last, until it has less of the smelters.
        if weight.min(*capacity) != had {
            profit = kind.profit(view.yield_of(ore, *capacity));
        }
    }
    let afforded = u32::try_from(view.cash().buys(kind.wage)).unwrap_or(u32::MAX);
    let teams = paying.min(afforded.max(mine.crew.teams));
    let reason = if teams == 0 { Reason::Loses(-first_profit) } else { Reason::Pays(first_profit) };
    let order = Order::Teams { mine: mine.id, teams, kind: None };
    (teams != mine.crew.teams).then(|| order.because(reason))
}
