//! How a scenario's owner stands against its medals.

use super::{Richness, richness};
use crate::sim::{Closing, Mine, View};
use crate::units::{Money, Week};

const MONTHS_OF_LATE: u32 = 2;
const WEEKS_AHEAD: u32 = 4;
/// With as long to go as has been played, the weeks to come earn this percentage more than today.
const GROWTH_PERCENT: u64 = 40;
/// Of the gain that today's pace points to. The steward seldom gains less, and often more.
const LEAST_PERCENT: u64 = 60;
const MOST_PERCENT: u64 = 160;
/// With so many weeks to go, veins that are yet to be opened make up for all that give out.
const WEEKS_TO_RENEW: u64 = 16;
/// A new vein is weighed against those that are open over no more than so many weeks.
const WEEKS_OF_A_NEW_VEIN: u32 = 24;

/// What today's veins should clear in each of the next few weeks.
pub fn weekly_profit(view: View) -> Money {
    view.likely_profit(WEEKS_AHEAD).share(1, WEEKS_AHEAD.into())
}

/// For all the teams employed, in the open veins that pay, were each to last as long as most do.
pub fn weeks_of_ore(view: View) -> Option<u64> {
    weeks_in(view, |mine| view.team_profit(mine).is_some_and(|profit| profit > Money::ZERO))
}

/// The same, in the rich ones.
pub fn weeks_of_rich_ore(view: View) -> Option<u64> {
    weeks_in(view, |mine| richness(view, mine) == Some(Richness::Rich))
}

fn weeks_in(view: View, counts: impl Fn(&Mine) -> bool) -> Option<u64> {
    let teams = view.teams_employed().filter(|teams| *teams > 0)?;
    let team_weeks = |mine: &Mine| {
        let pace = view.rules.crews[mine.crew.kind].pace;
        view.likely_life(mine).0.saturating_mul(100) / u64::from(pace)
    };
    let counted = view.mines.iter().filter(|mine| mine.is_open() && counts(mine));
    Some(counted.map(team_weeks).fold(0, u64::saturating_add) / u64::from(teams))
}

/// What each of a gang would give up in a week, on average, by going to a new vein. Nothing, if
/// labour is free or the open veins will soon leave teams idle.
pub fn displaced(view: View) -> Money {
    let Some(employed) = view.teams_employed() else { return Money::ZERO };
    let gang = view.realm.settings.teams_per_face.min(employed).max(1);
    let weeks = view.weeks_to_earn().unwrap_or(u32::MAX).clamp(1, WEEKS_OF_A_NEW_VEIN);
    let lost = view.likely_profit(weeks) - view.what_if().leaving_idle(gang).likely_profit(weeks);
    lost.max(Money::ZERO).share(1, i64::from(gang) * i64::from(weeks))
}

/// From here, on average.
pub fn weekly_need(view: View, goal: Money) -> Option<Money> {
    let weeks = view.weeks_of_full_earnings()?;
    Some((goal - view.net_worth()).max(Money::ZERO).share_up(1, weeks.max(1).into()))
}

pub fn is_on_course_for_gold(view: View) -> bool {
    let need = view.running_scenario().and_then(|it| weekly_need(view, it.goals.gold));
    need.is_some_and(|need| weekly_profit(view) >= need)
}

/// What the mines have cleared in a week of late. No windfall or purchase moves it.
fn lately(view: View) -> Money {
    let weeks = MONTHS_OF_LATE * view.rules.calendar.weeks_a_month;
    let is_recent = |closing: &&Closing| closing.week > view.realm.week - Week(weeks);
    let recent = view.ledger.closings.iter().rev().take_while(is_recent);
    let cleared: Money = recent.flat_map(|closing| &closing.mines).map(|(_, net)| *net).sum();
    cleared.share(1, weeks.into()).max(Money::ZERO)
}

/// With so many of the valuer's weeks, and with the growth that is usual in the time that is left.
fn to_the_end(view: View, weekly: Money, valued_weeks: u32) -> Option<Money> {
    let played = u64::from(view.realm.week.0.max(1));
    let left = view.weeks_to_deadline()?;
    let growth = GROWTH_PERCENT * u64::from(left) / played;
    Some(weekly.times(left + valued_weeks).share(100 + growth, 100))
}

/// The low and the high side of the net worth at the deadline, with the valuer and without a prize.
/// Before the last quarter, one strike can treble it, and a guess would only mislead.
pub fn likely_end(view: View) -> Option<(Money, Money)> {
    let left = view.weeks_to_deadline().filter(|_| view.is_last_quarter())?;
    let valued_weeks = view.valued_weeks().unwrap_or(0);
    let promised: Money = view.market.deliveries.iter().map(|it| view.hope_from(*it)).sum();
    let in_hand = view.net_worth() - view.deposits() + promised;
    let in_the_veins = view.likely_profit(left + valued_weeks);
    let weekly = (lately(view) + weekly_profit(view)).share(1, 2);
    let beyond = (to_the_end(view, weekly, valued_weeks)? - in_the_veins).max(Money::ZERO);
    let gain = in_the_veins + beyond.share(WEEKS_TO_RENEW.min(left.into()), WEEKS_TO_RENEW as i64);
    Some((in_hand + gain.share(LEAST_PERCENT, 100), in_hand + gain.share(MOST_PERCENT, 100)))
}
