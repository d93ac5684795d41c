//! How a scenario's owner stands against its medals.

use super::Reckoning;
use crate::sim::{Delivery, View};
use crate::units::Money;

const WEEKS_OF_LATE: usize = 12;
const WEEKS_AHEAD: u32 = 4;
/// Of the gain that today's pace points to. The steward's real gain is usually between these.
const LEAST_PERCENT: u64 = 70;
const MOST_PERCENT: u64 = 180;

/// What today's veins should clear in each of the next few weeks.
pub fn weekly_profit(view: View) -> Money {
    view.likely_profit(WEEKS_AHEAD).share(1, WEEKS_AHEAD.into())
}

/// From here, on average.
pub fn weekly_need(view: View, goal: Money) -> Option<Money> {
    let weeks = view.weeks_of_full_earnings()?;
    Some((goal - view.net_worth()).max(Money::ZERO).share_up(1, weeks.max(1).into()))
}

/// The veins that teams are digging to. They count for half, for gluts and for want of teams.
fn being_dug(view: View) -> Money {
    let begun = view.mines.iter().filter(|mine| mine.ore.is_none() && mine.crew.is_wanted());
    let worth = |mine| Reckoning::of_vein_in_time(view, Reckoning::of_approach(view, mine));
    begun.map(worth).sum::<Money>().share(1, 2)
}

/// The low and the high side of the net worth at the deadline, with the valuer and without a prize.
/// While a domain is young, its growth is beyond guessing.
pub fn likely_end(view: View) -> Option<(Money, Money)> {
    let scenario = view.running_scenario().filter(|_| view.is_second_half())?;
    let left = view.weeks_to_deadline()?;
    let then = scenario.worth.iter().nth_back(WEEKS_OF_LATE - 1)?;
    let now = view.net_worth();
    let hoped = |it: &Delivery| (it.deposit + it.bonus).share(view.chance_of_meeting(it), 100);
    let promised: Money = view.market.deliveries.iter().map(hoped).sum();
    // Either alone misleads: the past counts windfalls, and no new vein is counted ahead.
    let lately = (now - *then).share(1, WEEKS_OF_LATE as i64).max(Money::ZERO);
    let weekly = (lately + weekly_profit(view)).share(1, 2);
    let near = left.min(WEEKS_AHEAD);
    let earned = view.likely_profit(near) + weekly.times(left - near);
    let to_reach = if left as usize <= WEEKS_OF_LATE { being_dug(view) } else { Money::ZERO };
    let gain = promised + earned + to_reach + view.likely_valuation().unwrap_or_default();
    Some((now + gain.share(LEAST_PERCENT, 100), now + gain.share(MOST_PERCENT, 100)))
}
