//! Putting teams on ore that counts toward a scenario's prize.

use std::cmp::Reverse;

use super::Decision;
use super::ground::weeks_for;
use crate::advice::Upshot;
use crate::sim::{Contest, Mine, MineId, Order, Reason, View};
use crate::units::{Money, Stone, Week};

/// A vein that is reached with no more than this to go adds little to a tally.
const LAST_WEEKS: Week = Week(2);
const MOST_VEINS: usize = 2;
/// No one vein is worth more than this part of the prize, in income given up.
const PART_OF_THE_PRIZE: i64 = 4;

/// A vein that has room for more teams.
pub struct Entry {
    pub mine: MineId,
    /// What filling it would add to the tally each week.
    tally: Money,
}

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

pub fn filling(view: View, mine: MineId) -> Order {
    Order::Teams { mine, teams: view.room(&view[mine]), kind: None }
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
    if view.contest().is_some_and(is_open) { hope(view, mine).share(1, 2) } else { Money::ZERO }
}

/// Those that would add most to the tally, while the race is open.
pub fn entries(view: View) -> Vec<Entry> {
    let Some(contest) = view.contest() else { return Vec::new() };
    if is_decided(view, contest) {
        return Vec::new();
    }
    let more = |mine: &Mine| {
        let room = view.room(mine).saturating_sub(mine.crew.teams.max(mine.crew.asked()));
        let ore = view.rules.metals.find(mine.ore?.metal())?.ore.times(room);
        Some((Reverse(view.toward_contest(contest, mine, ore)), mine.id))
    };
    let open = view.mines.iter().filter(|mine| mine.is_open() && !view.is_halted_next_week(mine));
    let mut veins: Vec<_> = open.filter_map(more).collect();
    veins.retain(|(Reverse(tally), _)| *tally > Money::ZERO);
    veins.sort();
    let best = veins.into_iter().take(MOST_VEINS);
    best.map(|(Reverse(tally), mine)| Entry { mine, tally }).collect()
}

/// Of the veins that count and have a set crew, the one whose teams would gain most on `auto`.
pub fn dearest_entry(view: View) -> Option<MineId> {
    let is_entered = |mine: &&Mine| {
        mine.is_open() && !mine.crew.is_auto() && mine.crew.teams > 0 && counts(view, mine)
    };
    let gain = |mine: &Mine| {
        let eased = Upshot::of(view, &Order::Auto { mine: mine.id, kind: None });
        (eased.weekly_gain(), mine.id)
    };
    let (gain, mine) = view.mines.iter().filter(is_entered).map(gain).max()?;
    (gain > view.rules.crews.usual().wage).then_some(mine)
}

/// One a fortnight.
pub fn enter(view: View) -> Option<Decision> {
    let is_due = |contest: &&Contest| (view.realm.week - contest.from).0.is_multiple_of(2);
    let contest = view.contest().filter(is_due)?;
    let left = (contest.until - view.realm.week).0;
    let most = contest.prize.share(1, PART_OF_THE_PRIZE);
    // No prize is worth giving up more income than its tally gains.
    let is_sane = |entry: &Entry| {
        let loss = -Upshot::of(view, &filling(view, entry.mine)).weekly_gain();
        loss <= entry.tally && loss.times(left) <= most
    };
    let entry = entries(view).into_iter().find(is_sane)?;
    Some(filling(view, entry.mine).because(Reason::PrizeIsOpen))
}
