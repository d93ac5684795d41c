//! Doing what a story's choice has brought about.

use crate::dice::Subject;
use crate::rules::{Condition, Twist};
use crate::sim::owners::Contents;

use crate::sim::{
    Account, Affair, Event, Given, Halt, HexId, MineId, Ore, Place, Sim, Surveyor, Tale, Tithe,
    luck,
};
use crate::units::{Feet, Key, MinerWeeks, Money, Percent, Week, limits};

/// No surveyor is so good that they cannot fail.
const BEST_TARGET: i32 = 2;
pub(super) const STAKE_A_MINER_WEEK: Money = Money::gp(200);
/// In miner-weeks.
const LEAST_IN_A_POCKET: u64 = 4;
pub(super) const MOST_IN_A_POCKET: u64 = 60;

impl Tale {
    /// The life of a rich vein that it opens. It goes by the stake, so that no one story decides a game.
    pub fn pocket(self) -> MinerWeeks {
        MinerWeeks(self.stake.buys(STAKE_A_MINER_WEEK).clamp(LEAST_IN_A_POCKET, MOST_IN_A_POCKET))
    }
}

impl Sim<'_> {
    /// `View::can_bear` has said that there is something for it to fall on.
    pub(super) fn bear(&mut self, twist: Twist, tale: Tale, luck: Subject) {
        let hex = self.view().hex_of(tale.place);
        let mine = self.view().mine_in(tale).map(|mine| mine.id);
        match (twist, mine) {
            (Twist::Cash(_) | Twist::PayRival(_), _) => self.settle_story(twist, tale),
            (Twist::Teams(teams), _) => {
                let employed = &mut self.domain.workforce.employed;
                *employed = employed.saturating_add_signed(teams);
            }
            (Twist::Idle(weeks), _) => self.stand_idle(mine.map_or(tale.place, Place::Mine), weeks),
            (Twist::Overrun(weeks), _) => drop(self.overrun(hex, weeks)),
            (Twist::Adit, _) => {
                if let Some(hex) = self.view().adit_to_gain() {
                    self.find_adit(hex);
                }
            }
            (Twist::Pacify, _) => self.realm[hex].pacified = true,
            (Twist::Life(work), Some(mine)) => self.change_life(mine, work),
            (Twist::Grade(steps), Some(mine)) => self.regrade(mine, tale, steps),
            (Twist::Foresee, Some(mine)) => drop(self.reveal(mine, true)),
            (Twist::Assay, _) => {
                for mine in self.view().to_assay().collect::<Vec<MineId>>() {
                    self.reveal(mine, false).ok();
                }
            }
            (Twist::Vein, _) => self.open_rich_vein(hex, tale, luck),
            (Twist::Deeper, _) => self.reach(hex, self.view().next_layers_top(hex)),
            (Twist::Surveyor(1..), _) => self.take_on_surveyor(),
            (Twist::Surveyor(_), _) => self.lose_surveyor(),
            (Twist::Skill(points), _) => self.learn(points as i32),
            (Twist::Smelter(one), _) => {
                let owned = self.domain.works.smelters.entry(self.rules.smelters.usual().name);
                *owned = owned.saturating_add_signed(one);
            }
            (Twist::Road(one), _) => self.change_road(tale, one > 0),
            (Twist::Lease(one), _) => {
                self.change_lease(one > 0);
                self.exercise_privileges();
            }
            (Twist::Demand(points), Some(mine)) => self.change_demand(mine, tale, points),
            (Twist::Tithe(percent), _) => {
                self.realm[hex].tithe = Some(Tithe { rate: Percent::whole(percent), to: None });
            }
            (Twist::Underway, _) => self.make_road_of(tale.place),
            (
                Twist::Shut(..)
                | Twist::Open(_)
                | Twist::Grow(..)
                | Twist::Grant(_)
                | Twist::Revoke(_),
                _,
            ) => self.undergo(twist),
            (Twist::Grace(_) | Twist::Bonus(_) | Twist::Supply(_) | Twist::Release(_), _) => {
                self.amend_promise(twist, tale)
            }
            (Twist::Later(story, weeks), _) => {
                let week = self.realm.week + Week(weeks);
                self.domain.tales.coming.push((week, Tale { story, ..tale }));
            }
            (Twist::Close, Some(mine)) => {
                self.vein_of(mine).life = MinerWeeks::ZERO;
                self.spend(mine);
            }
            (Twist::Tally(_) | Twist::Rival(_) | Twist::Prize(_), _) => {
                self.change_race(twist, tale)
            }
            (
                Twist::Life(_) | Twist::Grade(_) | Twist::Foresee | Twist::Demand(_) | Twist::Close,
                None,
            ) => {}
        }
    }

    fn change_race(&mut self, twist: Twist, tale: Tale) {
        let Some(contest) = &mut self.realm.contest else { return };
        let sum = twist.of_stake(tale.stake);
        match (twist, tale.rival) {
            (Twist::Tally(_), _) => contest.count(self.domain.owner, sum),
            (Twist::Rival(_), Some(rival)) => contest.count(rival, sum),
            _ => contest.prize = (contest.prize + sum).min(limits::MONEY),
        }
    }

    /// What the purse lacks comes out of stock, and then from the lender. Only the judge can push
    /// cash below zero.
    fn settle_story(&mut self, twist: Twist, tale: Tale) {
        let cash = twist.cash(tale.stake);
        if -cash > self.domain.cash().max(Money::ZERO) {
            self.raise(-cash);
            self.borrow_to_hold(-cash);
        }
        let cash = cash.max(-self.domain.cash().max(Money::ZERO));
        let title = self.view().story(tale.story).map(|story| story.title.clone());
        match tale.rival {
            Some(rival) if matches!(twist, Twist::PayRival(_)) => {
                self.execute_pay(rival, -cash, &title.unwrap_or_default());
            }
            _ if cash > Money::ZERO => self.book_noted(Account::Finds, cash, title),
            _ => self.book_noted(Account::Trouble, cash, title),
        }
    }

    pub(in crate::sim) fn stand_idle(&mut self, place: Place, weeks: u32) {
        let until = self.realm.week + Week(weeks);
        if let Some(halt) = self.halt_at(place) {
            match halt {
                Some(Halt::Until(last)) => *last = until.max(*last),
                Some(Halt::Judge | Halt::Item(_)) => {}
                None => *halt = Some(Halt::Until(until)),
            }
        }
    }

    /// The vein is left at least a week, so that it plays out in the usual way.
    fn change_life(&mut self, id: MineId, work: i32) {
        let known = self.domain[id].known_life();
        let life = &mut self.vein_of(id).life;
        *life = MinerWeeks(life.0.saturating_add_signed(work.into()).max(1));
        let life = *life;
        let mine = &mut self.domain[id];
        let promised = (mine.least_life - mine.worked).0.saturating_add_signed(work.into());
        mine.least_life = mine.worked + if known.is_some() { life } else { MinerWeeks(promised) };
    }

    fn regrade(&mut self, id: MineId, tale: Tale, steps: i32) {
        let Some((metal, quality)) = self.view().regraded(tale, steps) else { return };
        let ore = Ore::Metal(metal, quality);
        self.vein_of(id).vein.ore = ore;
        self.domain[id].ore = Some(ore);
        if let Some(revealed) = &mut self.domain[id].revealed {
            revealed.ore = ore;
        }
    }

    fn open_rich_vein(&mut self, hex: HexId, tale: Tale, luck: Subject) {
        let Some(stories) = &self.rules.stories else { return };
        let pick = luck::choice(luck, self.world.seed, "metal").pick(stories.rich_veins.len());
        let metal = Some(stories.rich_veins[pick]);
        let life = Some(tale.pocket());
        let given = Given { metal, life, ..Given::default() };
        let depth = self.domain[hex].deepest.clamp(Feet(1), self.view().floor(hex));
        if self.view().mine_on(luck).is_none() {
            self.open_old_mine(hex, luck, depth, given);
        }
    }

    fn take_on_surveyor(&mut self) {
        let Some(stories) = &self.rules.stories else { return };
        let usual = Surveyor::new(self.view().name_for_surveyor(), self.rules);
        self.log(Event::Hired { who: usual.name.clone() });
        let target = stories.skilled_target;
        self.domain.surveyors.push(Surveyor {
            survey_target: target,
            identify_target: target,
            ..usual
        });
    }

    fn lose_surveyor(&mut self) {
        if let Some(Surveyor { name, .. }) = self.domain.surveyors.pop() {
            self.log(Event::Dismissed { who: name });
        }
    }

    fn learn(&mut self, points: i32) {
        let owner = &mut self.domain.surveyors[0];
        for target in [&mut owner.survey_target, &mut owner.identify_target] {
            *target = target.saturating_sub(points).max(BEST_TARGET).min(*target);
        }
    }

    fn change_road(&mut self, tale: Tale, is_gained: bool) {
        let hexes = match is_gained {
            true => self.view().road_to_gain(tale).map(|(_, hexes)| hexes).unwrap_or_default(),
            false => Vec::from_iter(self.view().road_to_lose(tale)),
        };
        for hex in hexes {
            self.realm[hex].road = is_gained;
            self.proclaim(Affair::Paved { hex, road: is_gained });
        }
        self.realm.forget_ways();
    }

    fn change_lease(&mut self, gained: bool) {
        let view = self.view();
        if let Some(hex) = if gained { view.lease_to_gain() } else { view.lease_to_lose() } {
            self.send(self.domain.owner, Contents::Deed { hex, gained });
        }
    }

    fn change_demand(&mut self, mine: MineId, tale: Tale, points: i32) {
        let goods: Option<Key> = self.domain[mine].believed();
        if let Some((town, goods)) = self.view().town_near(tale).zip(goods) {
            let demand = &mut self.realm[town].stalls.entry(goods).demand;
            *demand = (*demand + points).clamp(-limits::DEMAND, limits::DEMAND);
        }
    }

    fn make_road_of(&mut self, place: Place) {
        let Place::Tunnel(id) = place else { return };
        for stage in &mut self.domain[id].stages {
            stage.condition = stage.condition.max(Condition::Good);
        }
        self.open_way_out(id);
    }
}
