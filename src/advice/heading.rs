//! Where the race for a scenario's prize is heading, and what it would take to change that.

use std::cmp::Reverse;

use crate::sim::{Contest, Deal, Mine, MineId, OwnerId, View, WhatIf};
use crate::units::{Money, Stone};

/// The percentages for `standing race` that are tried, least first.
const PERCENTS: [u32; 6] = [15, 35, 70, 120, 200, 400];
/// Leads, as percentages of what is still to be raised. Veins give out, and rivals answer.
const FAIR_LEAD: u64 = 20;
const SAFE_LEAD: u64 = 60;
/// One who would end further behind than this has no chance.
const HOPELESS_LAG: u64 = 30;
/// Of what is still to be raised, that a push must add to be worth calling harder.
const PERCENT_HARDER: u64 = 12;
/// Of what a vein that is being dug to should add. Its report may be false, and its teams had work.
const PERCENT_OF_A_NEW_VEIN: u64 = 50;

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
    /// By this owner or by the best of the others, whichever is more.
    to_come: Money,
}

impl Heading {
    pub fn of(view: View, contest: &Contest) -> Self {
        Self {
            own: at_the_close(view, contest, &in_the_long_run(view).deal()),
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
        let case = in_the_long_run(view);
        let unraced = case.racing(0).deal();
        let push_by = |percent: u32, deal: &Deal| Push {
            percent,
            tally: at_the_close(view, contest, deal),
            cost: (unraced.profit - deal.profit).max(Money::ZERO).times(left),
        };
        let push = |percent: u32| push_by(percent, &case.racing(percent).deal());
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
        let others = others(view, contest);
        let to_beat = best_of(&others);
        let theirs = others.first().map_or(Money::ZERO, |(owner, _)| contest.tally_of(*owner));
        let to_come = (to_beat - theirs).max(all[0].tally - contest.tally_of(view.owner));
        Self { all, now, to_beat, to_come }
    }

    fn within(&self, most: Money) -> impl Iterator<Item = Push> {
        self.all.iter().copied().filter(move |push| push.cost <= most)
    }

    pub fn leads(&self, push: Push) -> bool {
        self.leads_by(FAIR_LEAD, push)
    }

    fn leads_by(&self, percent: u64, push: Push) -> bool {
        push.tally > self.to_beat + self.to_come.share(percent, 100)
    }

    pub fn is_harder(&self, push: Push, than: Push) -> bool {
        push.tally > than.tally + self.to_come.share(PERCENT_HARDER, 100)
    }

    /// Of those that cost no more than `most`, the one that raises most, if it has any chance.
    pub fn utmost(&self, most: Money) -> Option<Push> {
        let least = self.to_beat - self.to_come.share(HOPELESS_LAG, 100);
        self.within(most).last().filter(|push| push.tally >= least)
    }

    /// The least of them that takes a fair lead, or else the utmost, or else none at all.
    pub fn enough(&self, most: Money) -> Push {
        self.least_over(FAIR_LEAD, most)
    }

    /// The same, for a lead that a lucky strike would not overturn.
    pub fn safe(&self, most: Money) -> Push {
        self.least_over(SAFE_LEAD, most)
    }

    fn least_over(&self, percent: u64, most: Money) -> Push {
        let leading = self.within(most).find(|push| self.leads_by(percent, *push));
        leading.or_else(|| self.utmost(most)).unwrap_or(self.all[0])
    }
}

fn others(view: View, contest: &Contest) -> Vec<(OwnerId, Money)> {
    let left = (contest.until - view.realm.week).0;
    let is_another = |(owner, _): &&(OwnerId, Money)| Some(*owner) != view.seat();
    let by_their_pace =
        |&(owner, tally): &(OwnerId, Money)| (owner, tally + contest.pace_of(owner).times(left));
    let mut others: Vec<_> = contest.tallies.iter().filter(is_another).map(by_their_pace).collect();
    others.sort_by_key(|(_, tally)| Reverse(*tally));
    others
}

fn best_of(others: &[(OwnerId, Money)]) -> Money {
    others.first().map_or(Money::ZERO, |(_, tally)| *tally)
}

/// With the teams that are at approaches back in the veins, as they soon will be.
fn in_the_long_run(view: View) -> WhatIf {
    let approaches = view.mines.iter().filter(|mine| mine.ore.is_none());
    view.what_if().signing(approaches.map(|mine| view.at_work(mine)).sum())
}

/// With both faces full from when it is reached, were it what it is said to be.
pub fn likely_tally(view: View, contest: &Contest, mine: &Mine) -> Money {
    let metal = mine.believed().filter(|metal| contest.metals.contains(metal));
    let Some(metal) = metal.and_then(|it| view.rules.metals.find(it)) else { return Money::ZERO };
    let left = u64::from((contest.until - view.realm.week).0);
    let weeks = left.saturating_sub(view.weeks_to_reach(mine));
    let work = weeks * 2 * u64::from(view.realm.settings.teams_per_face);
    let ore = metal.ore.0.saturating_mul(work.min(view.likely_life(mine).0));
    metal.price.share(ore.saturating_mul(mine.likely_quality()), 10)
}

/// With what these teams would raise.
fn at_the_close(view: View, contest: &Contest, deal: &Deal) -> Money {
    let left = (contest.until - view.realm.week).0;
    let of_mine = |&(id, teams): &(MineId, u32)| {
        let mine = &view[id];
        if mine.ore.is_none() && teams > 0 {
            return likely_tally(view, contest, mine).share(PERCENT_OF_A_NEW_VEIN, 100);
        }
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
