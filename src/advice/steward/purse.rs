//! What the steward can spend, and when it borrows and repays.

use super::{Decision, as_seen};
use crate::sim::{Chore, Order, Reason, Refusal, Switch, View};
use crate::units::Money;

/// Team-weeks of wages kept in hand, beyond those that are bespoken.
const SPARE_TEAM_WEEKS: u64 = 3;
/// With this much to spare, credit would change no plan, and is slow to work out.
const PLENTY: Money = Money::gp(50_000);
/// Loans are taken and repaid in multiples of this.
const ROUND_SUM: Money = Money::gp(500);
/// The share of its credit that a steward with no style will use.
const USUAL_CREDIT_PERCENT: u32 = 80;
/// Credit shrinks when a vein gives out, which is when it is needed. So this much is drawn ahead.
const WAR_CHEST: Money = Money::gp(10_000);
/// Toward a due, it counts on this share of today's income, for no more than this many weeks.
const TRUSTED_PERCENT: u64 = 70;
const TRUSTED_WEEKS: u32 = 12;

/// Cash and credit not needed for the reserve, the next due, a week's wages, or digging begun.
pub fn spare_cash(view: View) -> Money {
    let own = own_spare_cash(view);
    if own >= PLENTY { own } else { own + credit(view) }
}

fn own_spare_cash(view: View) -> Money {
    let wages = view.rules.crews.usual().wage.times(view.bespoken_work() + SPARE_TEAM_WEEKS);
    view.cash() - view.policy.reserve - saved_for_due(view) - wages
}

fn saved_for_due(view: View) -> Money {
    let Some(due) = view.next_due() else { return Money::ZERO };
    let weeks = (due.week - view.realm.week).0.min(TRUSTED_WEEKS);
    let earned = view.weekly_net().max(Money::ZERO).times(weeks).share(TRUSTED_PERCENT, 100);
    (due.amount - earned).max(Money::ZERO)
}

#[inline]
fn may_borrow(view: View) -> bool {
    view.realm.settings.credit == Switch::On && view.policy.delegates(Chore::Build)
}

/// What more it is willing to borrow.
fn credit(view: View) -> Money {
    if !may_borrow(view) {
        return Money::ZERO;
    }
    let limit = view.credit_limit();
    let willing = match view.policy.style {
        Some(_) => as_seen(view, |style| style.credit, limit),
        None => limit.share(USUAL_CREDIT_PERCENT.into(), 100),
    };
    // A rumoured vein repays in weeks, and goes to whoever can pay for it today.
    let is_rush = view.mines.iter().any(|mine| mine.is_rumoured() && view.may_survey(mine.hex, 0));
    let willing = if is_rush { willing.times(2_u32).min(limit) } else { willing };
    (willing - view.debt()).max(Money::ZERO)
}

/// With some to spare, for faster crews and for staff.
fn next_wages(view: View) -> Money {
    let team_weeks = u64::from(view.teams_at_work()) * 3 / 2 + SPARE_TEAM_WEEKS;
    view.rules.crews.usual().wage.times(team_weeks)
}

fn in_round_sums(short: Money) -> Money {
    ROUND_SUM.times(short.0.unsigned_abs().div_ceil(ROUND_SUM.0.unsigned_abs()))
}

/// For a player: what would bring an order that is too dear within reach, with the next wages if
/// the lender will stretch to them.
pub fn loan_to_afford(view: View, order: &Order) -> Option<Money> {
    let Err(Refusal::TooDear { cost, cash }) = view.check(order) else { return None };
    let loan = in_round_sums(cost + next_wages(view) - cash).min(view.credit_left());
    let is_a_purchase =
        !matches!(order, Order::Repay { .. } | Order::Dividend { .. } | Order::Pay { .. });
    (is_a_purchase && cash + loan >= cost).then_some(loan)
}

fn borrow_to_hold(view: View, wanted: Money) -> Option<Decision> {
    let short = wanted + view.policy.reserve - view.cash();
    if short <= Money::ZERO {
        return None;
    }
    let amount = in_round_sums(short).min(credit(view));
    (amount > Money::ZERO).then(|| Order::Borrow { amount }.because(Reason::CashIsShort))
}

/// What an order needs, if the purse cannot meet both it and the wages.
pub fn borrow_for(view: View, order: &Order) -> Option<Decision> {
    if !may_borrow(view) || matches!(order, Order::Repay { .. }) {
        return None;
    }
    let cost = Some(view.price_of(order).ok()?.cost).filter(|cost| *cost > Money::ZERO)?;
    borrow_to_hold(view, cost + next_wages(view))
}

/// By the standing order for trifles. A reserve is set in order to stop work, so not with one.
fn borrows_wages(view: View) -> bool {
    let policy = &view.policy;
    let is_ordered = policy.trifles && policy.reserve == Money::ZERO && !may_borrow(view);
    is_ordered && view.realm.settings.credit == Switch::On
}

/// In full, however low the purse is left.
pub fn lender_meets_wages(view: View) -> bool {
    borrows_wages(view) && view.credit_left() >= next_wages(view)
}

/// So that no team stands down.
pub fn loan_for_wages(view: View) -> Option<Money> {
    if !borrows_wages(view) {
        return None;
    }
    let short = next_wages(view) - view.cash();
    if short <= Money::ZERO || view.estimate().unpaid == 0 {
        return None;
    }
    Some(in_round_sums(short).min(view.credit_left())).filter(|loan| *loan > Money::ZERO)
}

pub fn borrow_for_wages(view: View) -> Option<Decision> {
    Some(Order::Borrow { amount: loan_for_wages(view)? }.because(Reason::CashIsShort))
}

/// Once the week's other orders are given.
pub fn settle(view: View) -> Option<Decision> {
    if !may_borrow(view) {
        return None;
    }
    let chest = if view.is_last_quarter() { Money::ZERO } else { WAR_CHEST };
    let to_hold = next_wages(view) + chest;
    let idle = own_spare_cash(view) - to_hold;
    let amount = idle.down_to(ROUND_SUM).min(view.principal());
    if amount > Money::ZERO {
        return Some(Order::Repay { amount }.because(Reason::CashIsIdle));
    }
    borrow_to_hold(view, to_hold)
}
