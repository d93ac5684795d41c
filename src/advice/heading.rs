//! Where the race for a scenario's prize is heading, and what it would take to change that.

use std::cmp::Reverse;

use crate::sim::{Contest, Deal, MineId, OwnerId, View};
use crate::units::{Money, Stone};

/// The percentages for `standing race` that are tried, least first.
const PERCENTS: [u32; 6] = [15, 35, 70, 120, 200, 400];
/// Of the best rival's tally. Veins give out, and rivals answer.
const PERCENT_TO_LEAD: u64 = 120;
const PERCENT_TO_BE_SAFE: u64 = 160;
const PERCENT_TO_STAY_IN: u64 = 75;

/// Each owner's tally at the close, were nothing to change.
pub struct Heading {
    /// By the orders now in force.
    pub own: Money,
    /// By what they have raised. The best placed is first.
    pub others: Vec<(OwnerId, Money)>,
}

/// One way to run the rest of the race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Push {
    /// For `standing race`.
    pub percent: u32,
    /// At the close.
    pub tally: Money,
    /// The income that it gives up by then, against not racing at all.
    pub cost: Money,
}

/// All the ways, against the tally that is to be beaten.
pub struct Pushes {
    /// Each raises more than the last. The first is not to race.
    all: Vec<Push>,
    /// By the order in force.
    pub now: Push,
    pub to_beat: Money,
}

impl Heading {
    pub fn of(view: View, contest: &Contest) -> Self {
        Self {
            own: at_the_close(view, contest, &view.what_if().deal()),
            others: others(view, contest),
        }
    }

    pub fn is_ahead(&self) -> bool {
        self.own > best_of(&self.others)
    }
}

impl Pushes {
    pub fn of(view: View, contest: &Contest) -> Self {
        let left = (contest.until - view.realm.week).0;
        let unraced = view.what_if().racing(0).deal();
        let push_by = |percent: u32, deal: &Deal| Push {
            percent,
            tally: at_the_close(view, contest, deal),
            cost: (unraced.profit - deal.profit).max(Money::ZERO).times(left),
        };
        let push = |percent: u32| push_by(percent, &view.what_if().racing(percent).deal());
        let mut all = vec![push_by(0, &unraced)];
        // Most owners have few veins that count, and a small push fills them all.
        let most = push(PERCENTS[PERCENTS.len() - 1]).tally;
        for percent in PERCENTS {
            let last = all[all.len() - 1];
            if last.tally >= most || last.cost > contest.prize {
                break;
            }
            all.extend(Some(push(percent)).filter(|next| next.tally > last.tally));
        }
        let now = if view.policy.race == 0 { all[0] } else { push(view.policy.race) };
        Self { all, now, to_beat: best_of(&others(view, contest)) }
    }

    fn within(&self, most: Money) -> impl Iterator<Item = Push> {
        self.all.iter().copied().filter(move |push| push.cost <= most)
    }

    pub fn leads(&self, push: Push) -> bool {
        push.tally > self.to_beat.share(PERCENT_TO_LEAD, 100)
    }

    /// Of those that cost no more than `most`, the one that raises most, if it has any chance.
    pub fn utmost(&self, most: Money) -> Option<Push> {
        let least = self.to_beat.share(PERCENT_TO_STAY_IN, 100);
        self.within(most).last().filter(|push| push.tally >= least)
    }

    /// The least of them that takes a fair lead, or else the utmost, or else none at all.
    pub fn enough(&self, most: Money) -> Push {
        self.least_over(PERCENT_TO_LEAD, most)
    }

    /// The same, for a lead that a lucky strike would not overturn.
    pub fn safe(&self, most: Money) -> Push {
        self.least_over(PERCENT_TO_BE_SAFE, most)
    }

    fn least_over(&self, percent: u64, most: Money) -> Push {
        let leading = self.within(most).find(|push| push.tally > self.to_beat.share(percent, 100));
        leading.or_else(|| self.utmost(most)).unwrap_or(self.all[0])
    }
}

fn others(view: View, contest: &Contest) -> Vec<(OwnerId, Money)> {
    let left = (contest.until - view.realm.week).0;
    let run = (view.realm.week - contest.from).0;
    let is_another = |(owner, _): &&(OwnerId, Money)| Some(*owner) != view.seat();
    let by_their_pace = |&(owner, tally): &(OwnerId, Money)| {
        // One week's work swings with every strike, so it is tempered by all the weeks so far.
        let lately = contest.pace_of(owner);
        let usual = if run > 0 { tally.share(1, run.into()) } else { lately };
        (owner, tally + (lately + usual).times(left).share(1, 2))
    };
    let mut others: Vec<_> = contest.tallies.iter().filter(is_another).map(by_their_pace).collect();
    others.sort_by_key(|(_, tally)| Reverse(*tally));
    others
}

fn best_of(others: &[(OwnerId, Money)]) -> Money {
    others.first().map_or(Money::ZERO, |(_, tally)| *tally)
}

/// With what these teams would raise.
fn at_the_close(view: View, contest: &Contest, deal: &Deal) -> Money {
    let left = (contest.until - view.realm.week).0;
    let of_mine = |&(id, teams): &(MineId, u32)| {
        let mine = &view[id];
        let weekly = view.ore_dug_at(mine, teams.min(view.room(mine)));
        let dug = weekly.times(left);
        let metal = mine.believed().and_then(|metal| view.rules.metals.find(metal));
        let all = metal
            .zip(mine.known_life())
            .map(|(metal, life)| Stone(metal.ore.0.saturating_mul(life.0)));
        view.toward_contest(contest, mine, all.map_or(dug, |all| all.min(dug)))
    };
    contest.tally_of(view.owner) + deal.mines.iter().map(of_mine).sum()
}
