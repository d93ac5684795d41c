//! How many teams the steward gives each open vein.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{Decision, best_crew};
use crate::rules::CrewKind;
use crate::sim::{Berth, Chore, Mine, Order, Ore, Plan, Reason, View};
use crate::units::{Money, Stone};

/// An open vein with room for teams.
struct Working<'a> {
    mine: &'a Mine,
    ore: Ore,
    kind: &'a CrewKind,
    room: u32,
    /// What a team clears with no smelter.
    alone: Money,
    /// What one team would take of the smelters, and gain by it. None, if it has no use for them.
    berth: Option<Berth>,
}

/// The order in which veins are given their place in the smelters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    AtWork,
    PaysAlone,
    NeedsSmelter,
}

/// Gives each open vein the number of teams that earns most. One that pays only in a smelter must
/// earn more there than the ore that it puts out.
pub fn staff(view: View) -> Vec<Decision> {
    let capacity = view.capacity();
    let open = view.domain.mines.iter().filter(|mine| mine.is_open() && !mine.shoring.digging_out);
    let mut workings: SmallVec<[Working; 16]> =
        open.filter_map(|mine| Working::of(view, mine, capacity)).collect();
    if workings.iter().all(Working::is_settled) {
        return Vec::new();
    }
    workings.sort_by_key(|working| (working.turn(), Reverse(working.berth.map(|it| it.gain))));
    let mut berths = vec![Berth { ore: capacity, gain: Money::ZERO }];
    workings.iter().filter_map(|working| working.staff(view, &mut berths)).collect()
}

impl<'a> Working<'a> {
    fn of(view: View<'a>, mine: &'a Mine, capacity: Stone) -> Option<Self> {
        let ore = mine.ore?;
        let room = Some(view.room(mine)).filter(|room| *room > 0)?;
        let kind = &view.rules.crews[mine.crew.kind];
        // With the chore of selling, it would change such an order.
        let is_sent_away =
            matches!(mine.plan, Plan::Raw | Plan::Hire) && !view.policy.delegates(Chore::Sell);
        let Some(Ore::Metal(metal, quality)) = mine.ore.filter(|_| !is_sent_away) else {
            return Some(Self {
                mine,
                ore,
                kind,
                room,
                alone: view.team_profit(mine)?,
                berth: None,
            });
        };
        let hiring = view.realm.settings.hired_smelting;
        let weight = view.rules.metals[metal].ore;
        let routes = view.routes_from(mine.hex, metal, quality, weight);
        let alone = kind.profit(routes.without_smelter(hiring));
        let gain = routes.smelter_gain(hiring);
        let can_pay = alone.max(kind.profit(routes.own)) > Money::ZERO;
        let berth = (can_pay && capacity > Stone::ZERO && gain > Money::ZERO).then(|| Berth {
            ore: Stone(weight.0 * u64::from(kind.pace) / 100),
            gain: gain.share(1000, weight.0.cast_signed()),
        });
        Some(Self { mine, ore, kind, room, alone, berth })
    }

    fn pays_alone(&self) -> bool {
        self.alone > Money::ZERO
    }

    /// It has the right teams, however the smelters are shared.
    fn is_settled(&self) -> bool {
        if self.pays_alone() {
            return self.mine.crew.teams == self.room;
        }
        self.berth.is_none() && self.mine.crew.teams == 0
    }

    fn turn(&self) -> Turn {
        if self.is_settled() {
            Turn::AtWork
        } else if self.pays_alone() {
            Turn::PaysAlone
        } else {
            Turn::NeedsSmelter
        }
    }

    fn next_profit(&self, view: View, berths: &[Berth]) -> Money {
        let least = berths.first().map(|berth| berth.gain);
        match self.berth {
            Some(berth) if least.is_some_and(|least| least < berth.gain) => {
                self.kind.profit(view.yield_among(self.mine.hex, self.ore, berths))
            }
            Some(_) | None => self.alone,
        }
    }

    /// Teams that pay take their berths, whether or not the purse can meet them.
    fn seat(&self, teams: u32, berths: &mut Vec<Berth>) {
        if let Some(berth) = self.berth {
            Berth { ore: berth.ore.times(teams), ..berth }.seat_among(berths);
        }
    }

    fn staff(&self, view: View, berths: &mut Vec<Berth>) -> Option<Decision> {
        if self.is_settled() {
            self.seat(self.mine.crew.teams, berths);
            return None;
        }
        let first_profit = self.next_profit(view, berths);
        let mut paying = 0;
        if self.pays_alone() {
            paying = self.room;
            self.seat(paying, berths);
        }
        while paying < self.room && self.next_profit(view, berths) > Money::ZERO {
            paying += 1;
            self.seat(1, berths);
        }
        let now = self.mine.crew.teams;
        let afforded = u32::try_from(view.cash().buys(self.kind.wage)).unwrap_or(u32::MAX);
        let teams = paying.min(afforded.max(now));
        let reason =
            if teams == 0 { Reason::Loses(-first_profit) } else { Reason::Pays(first_profit) };
        let kind = best_crew(view).filter(|_| self.pays_alone());
        let order = Order::Teams { mine: self.mine.id, teams, kind };
        (teams != now).then(|| order.because(reason))
    }
}
