//! What an order would really change, read from the estimate of a week before it and after.

use crate::sim::{Estimate, Gain, Mine, Order, Plan, Quote, View};
use crate::units::Money;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Upshot {
    /// To the weekly figure. None, where luck or an opened way decides it.
    pub gain: Option<Gain>,
    pub stoppage: Option<Stoppage>,
}

/// Work that would go unpaid next week, and does not now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stoppage {
    /// Teams and staff, in all.
    pub unpaid: u32,
    /// No team would be left at work.
    pub is_total: bool,
}

/// What an approach or a shaft would take.
pub struct Toil {
    pub weeks: u64,
    pub wages: Money,
    /// What its teams would have cleared in the veins meanwhile.
    pub forgone: Money,
    /// Other digging has the teams that it would need.
    pub must_wait: bool,
}

impl Toil {
    /// By where the teams would be dealt, so that it does not swing with the purse.
    pub fn of(view: View, order: &Order) -> Self {
        let quote = view.price_of(order).unwrap_or(Quote::FREE);
        let weeks = quote.weeks.unwrap_or(0).max(1);
        let then = view.after(order).filter(|_| view.is_labour_scarce());
        let deals = then.map(|then| (view.what_if().deal(), then.deal()));
        let weekly = deals.as_ref().map(|(now, then)| now.profit - then.profit);
        let forgone = weekly.unwrap_or_default().max(Money::ZERO).times(weeks);
        let must_wait = deals.is_some_and(|(now, then)| then.need.short > now.need.short);
        Self { weeks, wages: quote.wages, forgone, must_wait }
    }

    pub fn cost(&self) -> Money {
        self.wages + self.forgone
    }
}

impl Upshot {
    /// An order that is refused changes nothing.
    pub fn of(view: View, order: &Order) -> Self {
        let Ok(quote) = view.check(order) else { return Self::default() };
        let now = view.estimate();
        let known = view.after(order).map(|then| then.estimate());
        let then = known.unwrap_or_else(|| view.what_if().paying(quote.cost).estimate());
        // A reserve is set in order to stop work.
        let is_meant = matches!(order, Order::Standing(_));
        Self {
            gain: known.map(|then| then.gain_over(now)),
            stoppage: Stoppage::between(now, then)
                .filter(|_| !is_meant && !super::lender_meets_wages(view)),
        }
    }
}

impl Stoppage {
    pub fn between(now: Estimate, then: Estimate) -> Option<Self> {
        let is_total = then.paid_teams == 0 && now.paid_teams > 0;
        (then.unpaid > now.unpaid).then_some(Self { unpaid: then.unpaid, is_total })
    }
}

/// What it would add each week to have so many teams in a mine. `now` is the view's own estimate.
pub(super) fn gain_with_teams(view: View, now: Estimate, mine: &Mine, teams: u32) -> Gain {
    let then = view.after(&Order::Teams { mine: mine.id, teams, kind: None });
    then.map_or_else(Gain::default, |then| then.estimate().gain_over(now))
}

/// What one more team would add each week, in an open vein that has room for it and is not halted.
pub fn next_team(view: View, mine: &Mine) -> Option<Gain> {
    let is_set = !mine.crew.is_auto() && mine.crew.asked() == mine.crew.teams;
    let has_room = is_set && mine.is_open() && mine.crew.teams < view.room(mine);
    (has_room && !view.is_halted_next_week(mine))
        .then(|| gain_with_teams(view, view.estimate(), mine, mine.crew.teams + 1))
}

/// What so many more teams would add each week, once prices had settled.
pub fn gain_by_signing(view: View, teams: u32) -> Money {
    let now = view.what_if();
    now.signing(teams).deal().profit - now.deal().profit
}

/// What each of a mine's teams loses in a week, if the domain would be the better for stopping it.
pub fn team_loss(view: View, mine: &Mine) -> Option<Money> {
    may_lose(view, mine).then(|| loss_in(view, view.estimate(), mine))?
}

/// A quick test that spares most mines the estimate: ore that pays with no smelter, pays.
pub(super) fn may_lose(view: View, mine: &Mine) -> bool {
    let loses = |plan| view.team_profit_by(mine, plan).is_some_and(|profit| profit < Money::ZERO);
    // Among towns, any mine may spoil its own price.
    let is_doubtful = view.has_towns() || loses(Plan::Raw) || loses(mine.plan);
    mine.ore.is_some()
        && view.at_work(mine) > 0
        && !mine.crew.is_auto()
        && !view.has_dead_work(mine)
        && is_doubtful
}

pub(super) fn loss_in(view: View, now: Estimate, mine: &Mine) -> Option<Money> {
    // Teams that could earn more elsewhere are not losing anything.
    let stopped = view.after(&Order::Teams { mine: mine.id, teams: 0, kind: None })?;
    let saved = stopped.leaving_idle(view.at_work(mine)).estimate().gain_over(now).total();
    (saved > Money::ZERO).then(|| saved.share_up(1, view.at_work(mine).max(1).into()))
}
