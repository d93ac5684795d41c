//! How the steward sells ore and metal, and keeps the timber sound.

use super::{Decision, spare_cash};
use crate::sim::{Mine, Order, Plan, Prices, Reason, Repair, Standing, Timbering, View};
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
        decisions.push(Order::Metal { hold: false, floor, to: None }.because(reason));
    }
    decisions
}

fn can_wait_for_prices(view: View) -> bool {
    let is_waiting = view.policy.price_floor > 0;
    let ample = if is_waiting { CASH_TO_GO_ON_WAITING } else { CASH_TO_START_WAITING };
    // Among towns, its own sales would keep the price under any fair one.
    view.realm.settings.prices == Prices::Market
        && !view.has_towns()
        && view.market.deliveries.is_empty()
        && spare_cash(view) > ample
}

pub fn repair(view: View) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for mine in view.mines.iter().filter(|mine| !mine.shoring.falls.is_empty()) {
        if !mine.shoring.digging_out && !mine.is_over() && view.may_dig(mine.hex) {
            decisions.push(Order::DigOut { mine: mine.id }.because(Reason::TimberUnsound));
        }
    }
    if view.realm.settings.timber == Timbering::Rots && view.policy.repairs.is_none() {
        let order = Order::Standing(Standing::Repairs(Some(Repair::Pay)));
        decisions.push(order.because(Reason::TimberUnsound));
    }
    decisions
}
