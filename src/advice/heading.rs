//! Where the race for a scenario's prize is heading.

use std::cmp::Reverse;

use crate::sim::{Contest, Deal, MineId, Order, OwnerId, View};
use crate::units::{Money, Stone};

/// Each owner's tally at the close, were nothing to change.
pub struct Heading {
    /// By the orders now in force.
    pub own: Money,
    /// By what they have raised. The best placed is first.
    pub others: Vec<(OwnerId, Money)>,
}

impl Heading {
    pub fn of(view: View, contest: &Contest) -> Self {
        let left = (contest.until - view.realm.week).0;
        let run = (view.realm.week - contest.from).0;
        let is_another = |(owner, _): &&(OwnerId, Money)| Some(*owner) != view.seat();
        let at_the_close = |&(owner, tally): &(OwnerId, Money)| {
            // One week's work swings with every strike, so it is tempered by all the weeks so far.
            let lately = contest.pace_of(owner);
            let usual = if run > 0 { tally.share(1, run.into()) } else { lately };
            (owner, tally + (lately + usual).times(left).share(1, 2))
        };
        let mut others: Vec<_> =
            contest.tallies.iter().filter(is_another).map(at_the_close).collect();
        others.sort_by_key(|(_, tally)| Reverse(*tally));
        let own = contest.tally_of(view.owner) + to_come(view, contest, &view.what_if().deal());
        Self { own, others }
    }

    pub fn to_beat(&self) -> Money {
        self.others.first().map_or(Money::ZERO, |(_, tally)| *tally)
    }

    pub fn is_ahead(&self) -> bool {
        self.own > self.to_beat()
    }
}

/// What these teams would raise by the close.
fn to_come(view: View, contest: &Contest, deal: &Deal) -> Money {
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
    deal.mines.iter().map(of_mine).sum()
}

/// What an order would add to the owner's tally at the close, less what its teams were adding.
pub fn tally_gained(view: View, order: &Order) -> Money {
    let Some((contest, then)) = view.contest().zip(view.after(order)) else { return Money::ZERO };
    to_come(view, contest, &then.deal()) - to_come(view, contest, &view.what_if().deal())
}
