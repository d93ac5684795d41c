//! The steward's chores in mines that are already open.

use super::{Plans, spare_cash};
use crate::sim::{Mine, Order, Ore, Plan, Prices, Reason, Repair, Standing, Timbering, View};
use crate::units::{Money, Stone};

pub fn sell(view: View) -> Plans {
    let has_ore =
        |mine: &Mine| mine.crew.teams > 0 || mine.stock > Stone::ZERO || mine.stones() > 0;
    let held = view.mines.iter().filter(|mine| mine.plan != Plan::Best && has_ore(mine));
    let mut plans: Plans = held
        .map(|mine| (Order::Ore { mine: mine.id, plan: Plan::Best }, Reason::OreWaiting))
        .collect();
    // The gap between the two sums keeps it from changing its mind every week.
    let ample = Money::gp(if view.policy.price_floor > 0 { 1_000 } else { 4_000 });
    let can_wait = view.settings.prices == Prices::Market
        && view.market.deliveries.is_empty()
        && spare_cash(view) > ample;
    let (floor, reason) = if can_wait { (90, Reason::GoodPrices) } else { (0, Reason::SavingCash) };
    if view.policy.hold_metal || view.policy.price_floor != floor {
        plans.push((Order::Metal { hold: false, floor }, reason));
    }
    plans
}

pub fn repair(view: View) -> Plans {
    let fallen = view.mines.iter().filter(|mine| {
        !mine.shoring.falls.is_empty() && !mine.shoring.digging_out && !mine.is_played_out()
    });
    let standing = (view.settings.timber == Timbering::Rots && view.policy.repairs.is_none())
        .then_some(Order::Standing(Standing::Repairs(Some(Repair::Pay))));
    let orders = fallen.map(|mine| Order::DigOut { mine: mine.id }).chain(standing);
    orders.map(|order| (order, Reason::TimberUnsound)).collect()
}

/// Gives each open vein the number of teams that earns most. Light, precious ore has first call
/// on the smelters, and the best veins on the purse.
pub fn staff(view: View) -> Plans {
    let open = view.mines.iter().filter(|mine| mine.is_open() && !mine.shoring.digging_out);
    let mut veins: Vec<(&Mine, Ore)> = open.filter_map(|mine| Some((mine, mine.ore?))).collect();
    let weight = |ore: Ore| match ore {
        Ore::Metal(metal, _) => view.rules.metals[metal].ore,
        Ore::Gems(_) => Stone::ZERO,
    };
    veins.sort_by_cached_key(|(_, ore)| weight(*ore));
    let (mut capacity, mut plans) = (view.capacity(), Plans::new());
    for (mine, ore) in veins {
        let kind = &view.rules.crews[mine.crew.kind];
        let (mut teams, mut first_profit) = (0, None);
        while teams < view.room(mine) {
            let profit = kind.profit(view.yield_of(ore, capacity));
            first_profit.get_or_insert(profit);
            if profit <= Money::ZERO {
                break;
            }
            (teams, capacity) = (teams + 1, capacity - weight(ore));
        }
        let teams = teams.min(
            u32::try_from(view.cash().buys(kind.wage)).unwrap_or(u32::MAX).max(mine.crew.teams),
        );
        if let Some(profit) = first_profit.filter(|_| teams != mine.crew.teams) {
            let reason = if teams == 0 { Reason::Loses(-profit) } else { Reason::Pays(profit) };
            plans.push((Order::Teams { mine: mine.id, teams, kind: None }, reason));
        }
    }
    plans
}
