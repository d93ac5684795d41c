//! Teams: where in a mine they can work, and dealing them out there each week.

use super::Payroll;
use crate::rules::CrewKind;
use crate::sim::{
    Closed, Event, Halt, Leg, Mine, MineId, Ore, OwnerId, Quote, Refusal, Sim, TunnelId, View,
};
use crate::units::{Feet, Key, MinerWeeks, Money, Stone, limits};

/// Why no work can be done somewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Closed(Closed),
    Halted(Halt),
    Fall,
    Horror(TunnelId),
    Heat,
    /// Another owner holds the vein.
    Taken(OwnerId),
    NoLease,
}

/// The places in a mine where a team can be put to work. A face's number is its index in the mine.
#[derive(Clone, Copy)]
enum Post {
    FirstFace = 0,
    SecondFace = 1,
    Rubble,
    Timber,
    Approach,
}

/// How many teams have gone to each post this week.
#[derive(Default)]
struct Dealt([u32; 5]);

struct Worked {
    /// Teams.
    paid: u32,
    /// Miner-weeks of the vein's life.
    dug: u32,
}

impl Dealt {
    fn to(&self, post: Post) -> u32 {
        self.0[post as usize]
    }

    fn add(&mut self, post: Post) {
        self.0[post as usize] += 1;
    }
}

impl View<'_> {
    #[inline(always)]
    pub fn face_obstacle(self, mine: &Mine, index: usize) -> Option<Obstacle> {
        let face = &mine.faces[index];
        if let Some(why) = face.closed {
            return Some(Obstacle::Closed(why));
        } else if let Some(tunnel) = face.barrier {
            return Some(Obstacle::Horror(tunnel));
        } else if !mine.shoring.falls.is_empty() && mine.shoring.blocks(index, face.length()) {
            return Some(Obstacle::Fall);
        }
        let next = Leg { run: face.leg.run + self.rules.digging.feet_a_week, ..face.leg };
        let hot = next.may_pass(face.start.depth, self.rules.heat.limit)
            && next.depth_from(face.start.depth) > self.floor(mine.hex);
        hot.then_some(Obstacle::Heat)
    }

    pub fn approach_obstacle(self, mine: &Mine) -> Option<Obstacle> {
        if !mine.shoring.falls.is_empty() {
            return Some(Obstacle::Fall);
        }
        let next = if mine.level_approach.is_some() { mine.depth } else { mine.dug + Feet(1) };
        (next > self.floor(mine.hex)).then_some(Obstacle::Heat)
    }

    /// What stops all digging in a mine, if anything does.
    pub fn obstacle(self, mine: &Mine) -> Option<Obstacle> {
        if let Some(holder) = mine.taken_by {
            return Some(Obstacle::Taken(holder));
        } else if !self.may_dig(mine.hex) {
            return Some(Obstacle::NoLease);
        } else if let Some(halt) = mine.halt {
            return Some(Obstacle::Halted(halt));
        } else if mine.ore.is_none() {
            return self.approach_obstacle(mine);
        }
        let first = self.face_obstacle(mine, 0)?;
        let second = self.face_obstacle(mine, 1)?;
        // What can be mended is more worth knowing than a closed face.
        Some(if matches!(first, Obstacle::Closed(_)) { second } else { first })
    }

    /// The most teams that could dig in a mine this week, were it not halted.
    pub fn room(self, mine: &Mine) -> u32 {
        let places = match mine.ore {
            _ if mine.spent || mine.taken_by.is_some() || !self.may_dig(mine.hex) => 0,
            None => usize::from(self.approach_obstacle(mine).is_none()),
            Some(_) => (0..2).filter(|face| self.face_obstacle(mine, *face).is_none()).count(),
        };
        places as u32 * self.realm.settings.teams_per_face
    }

    /// The teams that will dig there this week, if they are paid.
    pub fn at_work(self, mine: &Mine) -> u32 {
        if mine.halt.is_some() || mine.crew.teams == 0 {
            return 0;
        }
        mine.crew.teams.min(self.room(mine))
    }

    /// The kind of team that a new site gets.
    pub fn usual_crew(self) -> Key {
        self.policy.crew.unwrap_or(self.rules.crews.usual().name)
    }

    /// What a miner-week digs of an approach or a shaft.
    pub fn approach_feet(self) -> Feet {
        Feet((self.realm.settings.approach_feet.0 * self.privileges().pace.percent() / 100).max(1))
    }

    /// The miner-weeks that `feet` of approach or shaft take.
    pub fn work_for(self, feet: Feet) -> MinerWeeks {
        MinerWeeks(feet.0.div_ceil(self.approach_feet().0).into())
    }

    pub fn approach_left(self, mine: &Mine) -> MinerWeeks {
        self.work_for(mine.approach() - mine.dug)
    }

    /// The time and wages for teams at one place to get through `work`.
    pub fn quote_work(self, work: MinerWeeks, teams: u32, kind: Key) -> Quote {
        let kind = &self.rules.crews[kind];
        let teams = teams.min(self.realm.settings.teams_per_face);
        if teams == 0 {
            return Quote::FREE;
        }
        let team_weeks = work.0.saturating_mul(100).div_ceil(kind.pace.into());
        Quote {
            cost: Money::ZERO,
            weekly: kind.wage.times(teams),
            weeks: Some(team_weeks.div_ceil(teams.into())),
            wages: kind.wage.times(team_weeks),
        }
    }

    pub(in crate::sim) fn check_teams(
        self,
        id: MineId,
        teams: u32,
        kind: Option<Key>,
    ) -> Result<Quote, Refusal> {
        Refusal::past("teams at one site", teams, limits::TEAMS)?;
        let mine = &self.domain[id];
        let kind = kind.unwrap_or(mine.crew.kind);
        if teams > 0 {
            self.check_held(mine)?;
            self.check_lease(mine.hex)?;
            self.check_way_down(mine)?;
        }
        if teams > 0 && mine.is_played_out() && mine.shoring.falls.is_empty() {
            Err(Refusal::PlayedOut(mine.name.clone()))
        } else if mine.ore.is_none() {
            Ok(self.quote_work(self.approach_left(mine), teams, kind))
        } else {
            Ok(Quote::weekly(self.rules.crews[kind].wage.times(teams.min(self.room(mine)))))
        }
    }

    /// Word of a vein underground does not come with the shaft that reached it.
    pub fn check_way_down(self, mine: &Mine) -> Result<(), Refusal> {
        let deepest = self.domain[mine.hex].deepest;
        if mine.hearsay && mine.level_approach.is_some() && deepest < mine.depth {
            let hex = self.realm[mine.hex].label.clone();
            return Err(Refusal::OutOfReach { hex, top: mine.depth, deepest });
        }
        Ok(())
    }

    /// Where the next team goes. The faces take teams in turn.
    #[inline(always)]
    fn next_post(self, mine: &Mine, dealt: &Dealt) -> Option<Post> {
        let has_room = |post: Post| dealt.to(post) < self.realm.settings.teams_per_face;
        if mine.halt.is_some() {
            return None;
        } else if mine.shoring.digging_out && has_room(Post::Rubble) {
            return Some(Post::Rubble);
        } else if mine.shoring.repairs > MinerWeeks::ZERO && has_room(Post::Timber) {
            return Some(Post::Timber);
        } else if mine.ore.is_none() {
            let is_open = has_room(Post::Approach) && self.approach_obstacle(mine).is_none();
            return is_open.then_some(Post::Approach);
        } else if mine.spent {
            return None;
        }
        let [next, other] = if dealt.to(Post::FirstFace) > dealt.to(Post::SecondFace) {
            [Post::SecondFace, Post::FirstFace]
        } else {
            [Post::FirstFace, Post::SecondFace]
        };
        if has_room(next) && self.face_obstacle(mine, next as usize).is_none() {
            return Some(next);
        }
        let is_open = has_room(other) && self.face_obstacle(mine, other as usize).is_none();
        is_open.then_some(other)
    }

    /// The cash that must be left after paying a team here. A vein that pays for itself needs none.
    #[cold]
    fn reserve_for(self, mine: &Mine) -> Money {
        let pays = self.posting(mine).pays_for_itself(self, self.capacity());
        if pays { Money::ZERO } else { self.policy.reserve }
    }

    pub(super) fn is_too_hot(self, mine: &Mine) -> bool {
        match mine.ore {
            None => self.approach_obstacle(mine) == Some(Obstacle::Heat),
            Some(_) => (0..2).any(|face| self.face_obstacle(mine, face) == Some(Obstacle::Heat)),
        }
    }
}

impl Sim<'_> {
    pub fn execute_teams(&mut self, mine: MineId, teams: u32, kind: Option<Key>) {
        let crew = &mut self.domain[mine].crew;
        let kind = kind.unwrap_or(crew.kind);
        crew.set(teams);
        crew.kind = kind;
        self.domain[mine].paused = teams == 0;
        self.log(Event::Staffed { mine, teams, kind });
    }

    /// Open veins are worked first, so that a thin purse goes where it earns.
    pub fn work_mines(&mut self, payroll: &mut Payroll) {
        for struck in [true, false] {
            for id in self.domain.mine_ids() {
                let mine = &self.domain[id];
                if mine.crew.teams == 0 || mine.ore.is_some() != struck {
                    continue;
                }
                let is_claimed = self.realm.keeps_claims();
                if is_claimed && !self.enter_workings(id) {
                    continue;
                }
                self.work_mine(id, payroll);
                if is_claimed {
                    self.renew_claim(id);
                }
            }
        }
    }

    #[inline(always)]
    fn work_mine(&mut self, id: MineId, payroll: &mut Payroll) {
        let mine = &self.domain[id];
        let kind = &self.rules.crews[mine.crew.kind];
        let Worked { paid, dug } = match self.work_routinely(id, kind, payroll) {
            Some(teams) => Worked { paid: teams, dug: teams },
            None => self.work_team_by_team(id, kind, payroll),
        };

        let mine = &mut self.domain[id];
        let wages = kind.wage.times(paid);
        let ore = match mine.ore {
            Some(Ore::Metal(metal, _)) => self.rules.metals[metal].ore.times(dug),
            Some(Ore::Gems(_)) | None => Stone::ZERO,
        };
        mine.stock += ore;
        mine.take(|takings| {
            takings.wages += wages;
            takings.ore += ore;
        });
    }

    #[inline(never)]
    fn work_team_by_team(&mut self, id: MineId, kind: &CrewKind, payroll: &mut Payroll) -> Worked {
        self.dice.at_site(&self.domain[id].name);
        let life = self.vein_of(id).life;
        let paid = self.deal_teams(id, kind, payroll);
        let dug = u32::try_from((life - self.vein_of(id).life).0).unwrap_or(u32::MAX);
        Worked { paid, dug }
    }

    /// Sets each team in turn to work, if it has a post and can be paid. Returns how many were.
    #[inline(always)]
    fn deal_teams(&mut self, id: MineId, kind: &CrewKind, payroll: &mut Payroll) -> u32 {
        let has_reserve = self.domain.policy.reserve > Money::ZERO;
        let reserve =
            if has_reserve { self.view().reserve_for(&self.domain[id]) } else { Money::ZERO };
        let mut dealt = Dealt::default();
        let mut teams = 0;
        let mut paid = 0;
        // The count is read again each time, since a mine that plays out lets its teams go.
        while teams < self.domain[id].crew.teams {
            let Some(post) = self.view().next_post(&self.domain[id], &dealt) else {
                if self.view().is_too_hot(&self.domain[id]) {
                    self.meet_heat(self.domain[id].hex);
                }
                break;
            };
            if payroll.pay_team(self.domain.cash(), kind.wage, reserve) {
                paid += 1;
                let miner_weeks = self.domain[id].crew.put_in(kind.pace);
                if miner_weeks > 0 {
                    self.work_at(id, post);
                }
                if miner_weeks > 1 {
                    self.work_extra(id, miner_weeks - 1, &dealt);
                }
            }
            dealt.add(post);
            teams += 1;
        }
        paid
    }

    /// One miner-week.
    #[inline(always)]
    fn work_at(&mut self, id: MineId, post: Post) {
        match post {
            Post::FirstFace | Post::SecondFace => self.dig_face(id, post as usize),
            Post::Rubble => self.shift_rubble(id),
            Post::Timber => self.work_on_timber(id),
            Post::Approach => self.dig_approach(id),
        }
    }

    /// A fast team's extra miner-weeks go wherever there is still work.
    #[cold]
    fn work_extra(&mut self, id: MineId, miner_weeks: u32, dealt: &Dealt) {
        for _ in 0..miner_weeks {
            let Some(post) = self.view().next_post(&self.domain[id], dealt) else { return };
            self.work_at(id, post);
        }
    }
}
