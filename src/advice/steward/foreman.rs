//! `standing foreman on`: the small purchases and diggings that have one obvious answer.

use super::reckoning::Reckoning;
use super::{Decision, digging, weeks_left, works};
use crate::advice::prospect::Assayer;
use crate::sim::{Chore, Order, Reason, View};
use crate::units::Money;

/// A cost is small if the purse holds it this many times over.
const APPROACHES_OVER: i64 = 8;
const TEAMS_OVER: i64 = 5;
/// A team for digging that is short of one earns nothing yet.
const DIGGERS_OVER: i64 = 16;
const SMELTERS_OVER: i64 = 2;
/// No more than one team in so many is taken from the veins to dig.
const TEAMS_TO_A_DIGGER: u32 = 2;
/// It is taken only for this many times its wages and what it would have earned.
const PLAINLY_BETTER: u32 = 5;
/// A purchase is plainly right if it repays in this many weeks.
const WEEKS_TO_REPAY: u64 = 5;
/// Or in this many, and in half the time that is left, if the purse holds its cost so many times.
const WEEKS_FOR_A_FULL_PURSE: u64 = 14;
const TRIFLES_OVER: i64 = 40;

/// Whatever is plainly right, and that the owner has not left to the steward.
pub fn do_the_obvious(view: View, assayer: &mut Assayer) -> Vec<Decision> {
    let is_own = |chore| !view.policy.delegates(chore);
    let mut orders = Vec::new();
    if is_own(Chore::Dig) {
        orders.extend(approach(view, assayer));
        orders.extend(withdrawals(view));
    }
    if is_own(Chore::Staff) {
        orders.extend(team(view));
    }
    if is_own(Chore::Build) {
        orders.extend(smelter(view));
    }
    orders.into_iter().map(|order| order.because(Reason::Trifle)).collect()
}

/// A cheap one, for teams with nothing to do, or for a few whose veins pay far less.
fn approach(view: View, assayer: &mut Assayer) -> Option<Order> {
    let gang = view.realm.settings.teams_per_face;
    let most = view.cash().share(1, APPROACHES_OVER);
    if view.need().idle >= gang {
        return digging::best_approach(view, assayer, most, 1);
    }
    let digging = view.mines.iter().filter(|mine| mine.ore.is_none()).map(|mine| mine.crew.teams);
    if (digging.sum::<u32>() + gang) * TEAMS_TO_A_DIGGER > view.teams_employed()? {
        return None;
    }
    let wage = view.rules.crews.usual().wage;
    let forgone = view.need().next.unwrap_or_default();
    let times = (wage + forgone).times(PLAINLY_BETTER).buys(wage);
    digging::best_approach(view, assayer, most, times)
}

/// A rumour has been looked into and denied, and the ground is not worth the bid without it.
fn withdrawals(view: View) -> Vec<Order> {
    let is_denied =
        |hex| view.mines.iter().any(|it| it.hex == hex && view.is_prize(it) && it.is_doubted());
    let rash = view.bids.iter().filter(|bid| {
        is_denied(bid.hex) && Reckoning::of_lease(view, bid.hex) < bid.amount.times(2_u32)
    });
    rash.map(|bid| Order::Bid { hex: bid.hex, amount: Money::ZERO }).collect()
}

fn team(view: View) -> Option<Order> {
    let fee = view.signing_fee(1);
    let need = view.need();
    // A promise takes teams from better ore, and so makes one more look better than it is.
    let next = need.next.filter(|_| view.deposits() == Money::ZERO);
    let repays = next.is_some_and(|profit| profit.times(patience(view, fee)) > fee);
    let is_wanted = repays || (need.short > 0 && fee <= view.cash().share(1, DIGGERS_OVER));
    (is_wanted && fee <= view.cash().share(1, TEAMS_OVER)).then_some(Order::Recruit { teams: 1 })
}

fn smelter(view: View) -> Option<Order> {
    let Decision { order, reason } = works::buy_smelter(view, view.cash().share(1, SMELTERS_OVER))?;
    let patience = patience(view, view.price_of(&order).ok()?.cost);
    matches!(reason, Reason::Repays(weeks) if u64::from(weeks) <= patience).then_some(order)
}

/// The weeks in which a purchase must repay.
fn patience(view: View, cost: Money) -> u64 {
    let left = weeks_left(view);
    let usual = WEEKS_TO_REPAY.min(left);
    if cost > view.cash().share(1, TRIFLES_OVER) {
        return usual;
    }
    usual.max(WEEKS_FOR_A_FULL_PURSE.min(left / 2))
}
