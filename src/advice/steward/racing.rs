//! What a scenario's prize adds to a vein's promise, and how hard the steward races for it.

use super::ground::weeks_for;
use super::{Decision, as_seen};
use crate::advice::{Pushes, likely_tally};
use crate::sim::{Contest, Mine, Order, Reason, Standing, View};
use crate::units::{Money, Stone, Week};

/// A vein that is reached with no more than this to go adds little to a tally.
const LAST_WEEKS: Week = Week(2);
/// No one vein is worth more than this part of the prize.
const PART_OF_THE_PRIZE: i64 = 4;
/// Nor more than this part of what it would add to a tally.
const PART_OF_A_TALLY: i64 = 2;
/// Of the prize, in income that is still to be given up.
const PERCENT_TO_STAKE: u64 = 40;
const PART_THAT_IS_A_TRIFLE: i64 = 8;
const WEEKS_BETWEEN_PUSHES: u32 = 4;

fn tally(view: View, contest: &Contest, is_own: bool) -> Money {
    let theirs = contest.tallies.iter().filter(|(owner, _)| (*owner == view.owner) == is_own);
    theirs.map(|(_, sum)| *sum).max().unwrap_or_default()
}

/// This owner has twice the tally of any other, or a third of the weeks have gone and another has twice theirs.
fn is_decided(view: View, contest: &Contest) -> bool {
    let own = tally(view, contest, true);
    let others = tally(view, contest, false);
    let is_late = (contest.until - contest.from).0 <= 3 * (view.realm.week - contest.from).0;
    (others > Money::ZERO && own > others.times(2_u32)) || (is_late && others > own.times(2_u32))
}

pub fn counts(view: View, mine: &Mine) -> bool {
    view.contest().is_some_and(|it| view.toward_contest(it, mine, Stone(100)) > Money::ZERO)
}

/// What a vein that is said to count adds to the hope of a prize.
fn hope(view: View, mine: &Mine) -> Money {
    let counts = |it: &&Contest| mine.believed().is_some_and(|metal| it.metals.contains(&metal));
    let contest = view.contest().filter(counts);
    contest.map_or(Money::ZERO, |contest| contest.prize.share(1, PART_OF_THE_PRIZE))
}

pub fn hope_from_rumour(view: View, mine: &Mine) -> Money {
    if mine.is_rumoured() { hope(view, mine) } else { Money::ZERO }
}

/// If it can be reached in time.
pub fn hope_from_digging(view: View, mine: &Mine) -> Money {
    let reached =
        u64::from((view.realm.week + LAST_WEEKS).0) + weeks_for(view, view.approach_left(mine));
    let is_open = |it: &Contest| reached < it.until.0.into() && !is_decided(view, it);
    let Some(contest) = view.contest().filter(|it| is_open(it)) else { return Money::ZERO };
    hope(view, mine).share(1, 2).min(likely_tally(view, contest, mine).share(1, PART_OF_A_TALLY))
}

/// By the standing order for trifles: a fair lead that costs little more, or a safe one that costs less.
pub fn trifling_push(view: View) -> Option<Decision> {
    let contest = view.contest()?;
    let pushes = Pushes::of(view, contest);
    let now = pushes.now;
    let push = if pushes.leads(now) {
        pushes.safe(contest.prize)
    } else {
        // Trifles add up, so it stops where the steward would.
        let most = contest.prize.share(PERCENT_TO_STAKE, 100);
        pushes.enough(most.min(now.cost + contest.prize.share(1, PART_THAT_IS_A_TRIFLE)))
    };
    let is_better = pushes.leads(push) && (push.cost < now.cost || !pushes.leads(now));
    is_better.then(|| Order::Standing(Standing::Race(push.percent)).because(Reason::Trifle))
}

/// Once a month, whenever in it the steward next plans.
pub fn push(view: View) -> Option<Decision> {
    let is_due = |contest: &&Contest| {
        (view.realm.week - contest.from).0 % WEEKS_BETWEEN_PUSHES
            < view.policy.care.weeks_between_plans()
    };
    let contest = view.contest().filter(is_due)?;
    let most = as_seen(view, |style| style.bids, contest.prize.share(PERCENT_TO_STAKE, 100));
    let percent = Pushes::of(view, contest).enough(most).percent;
    let order = Order::Standing(Standing::Race(percent));
    (percent != view.policy.race).then(|| order.because(Reason::PrizeIsOpen))
}
