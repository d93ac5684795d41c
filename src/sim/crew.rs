//! Teams: dealing them out in a mine, paying them, and driving an approach to its vein.

use super::tick::Payroll;
use super::{
    Closed, Event, Face, Halt, HexId, Leg, Mine, MineId, Quote, Refusal, Sim, TunnelId, View,
};
use crate::units::{Feet, Key, MinerWeeks, Money, limits};

/// Why no work can be done somewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Closed(Closed),
    Halted(Halt),
    Fall,
    Horror(TunnelId),
    Heat,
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

impl View<'_> {
    #[inline(always)]
    pub fn face_obstacle(self, mine: &Mine, index: usize) -> Option<Obstacle> {
        let face = &mine.faces[index];
        if let Some(why) = face.closed {
            return Some(Obstacle::Closed(why));
        } else if let Some(tunnel) = face.barrier {
            return Some(Obstacle::Horror(tunnel));
        } else if mine.shoring.blocks(index, face.length()) {
            return Some(Obstacle::Fall);
        }
        let next = Leg { run: face.leg.run + self.rules.digging.feet_a_week, ..face.leg };
        let start = face.start.depth;
        let hot = next.may_pass(start, self.rules.heat.limit)
            && next.depth_from(start) > self.floor(mine.hex);
        hot.then_some(Obstacle::Heat)
    }

    pub fn approach_obstacle(self, mine: &Mine) -> Option<Obstacle> {
        let next = if mine.level_approach.is_some() { mine.depth } else { mine.dug + Feet(1) };
        if mine.shoring.falls.is_empty() {
            (next > self.floor(mine.hex)).then_some(Obstacle::Heat)
        } else {
            Some(Obstacle::Fall)
        }
    }

    /// What stops all digging in a mine, if anything does.
    pub fn obstacle(self, mine: &Mine) -> Option<Obstacle> {
        if let Some(halt) = mine.halt {
            return Some(Obstacle::Halted(halt));
        } else if mine.ore.is_none() {
            return self.approach_obstacle(mine);
        }
        let [first, second] = [0, 1].map(|face| self.face_obstacle(mine, face));
        match (first?, second?) {
            (Obstacle::Closed(_), obstacle) | (obstacle, _) => Some(obstacle),
        }
    }

    /// The most teams that could dig in a mine this week, were it not halted.
    pub fn room(self, mine: &Mine) -> u32 {
        let places = match mine.ore {
            _ if mine.spent => 0,
            None => usize::from(self.approach_obstacle(mine).is_none()),
            Some(_) => (0..2).filter(|face| self.face_obstacle(mine, *face).is_none()).count(),
        };
        places as u32 * self.settings.teams_per_face
    }

    /// The teams that will dig there this week, if they are paid.
    pub fn at_work(self, mine: &Mine) -> u32 {
        if mine.halt.is_some() { 0 } else { mine.crew.teams.min(self.room(mine)) }
    }

    /// The miner-weeks that `feet` of approach or shaft take.
    pub fn work_for(self, feet: Feet) -> MinerWeeks {
        MinerWeeks(feet.0.div_ceil(self.settings.approach_feet.0).into())
    }

    /// The time and wages for teams at one place to get through `work`.
    pub fn quote_work(self, work: MinerWeeks, teams: u32, kind: Key) -> Quote {
        let (kind, teams) = (&self.rules.crews[kind], teams.min(self.settings.teams_per_face));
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

    pub(super) fn check_teams(
        self,
        id: MineId,
        teams: u32,
        kind: Option<Key>,
    ) -> Result<Quote, Refusal> {
        Refusal::past("teams at one site", teams, limits::TEAMS)?;
        let mine = &self.domain[id];
        let kind = kind.unwrap_or(mine.crew.kind);
        if teams > 0 && mine.is_played_out() && mine.shoring.falls.is_empty() {
            Err(Refusal::PlayedOut(mine.name.clone()))
        } else if mine.ore.is_none() {
            Ok(self.quote_work(self.work_for(mine.approach() - mine.dug), teams, kind))
        } else {
            Ok(Quote::weekly(self.rules.crews[kind].wage.times(teams.min(self.room(mine)))))
        }
    }

    /// Where the next team goes, given how many have gone to each place this week.
    #[inline(always)]
    fn next_post(self, mine: &Mine, dealt: &[u32; 5]) -> Option<Post> {
        let has_room = |post: Post| dealt[post as usize] < self.settings.teams_per_face;
        if mine.halt.is_some() {
            None
        } else if mine.shoring.digging_out && has_room(Post::Rubble) {
            Some(Post::Rubble)
        } else if mine.shoring.repairs > MinerWeeks::ZERO && has_room(Post::Timber) {
            Some(Post::Timber)
        } else if mine.ore.is_none() {
            (has_room(Post::Approach) && self.approach_obstacle(mine).is_none())
                .then_some(Post::Approach)
        } else if mine.spent {
            None
        } else {
            let (mut next, mut other) = (Post::FirstFace, Post::SecondFace);
            if dealt[0] > dealt[1] {
                (next, other) = (other, next);
            }
            if has_room(next) && self.face_obstacle(mine, next as usize).is_none() {
                Some(next)
            } else {
                (has_room(other) && self.face_obstacle(mine, other as usize).is_none())
                    .then_some(other)
            }
        }
    }

    /// The cash that must be left after paying a team here. A vein that pays for itself needs none.
    fn reserve_for(self, mine: &Mine) -> Money {
        let pays = || self.team_profit(mine).is_some_and(|profit| profit > Money::ZERO);
        if self.policy.reserve == Money::ZERO || pays() { Money::ZERO } else { self.policy.reserve }
    }
}

impl Sim<'_> {
    pub(super) fn execute_teams(&mut self, mine: MineId, teams: u32, kind: Option<Key>) {
        let crew = &mut self.domain[mine].crew;
        (crew.teams, crew.kind) = (teams, kind.unwrap_or(crew.kind));
        let kind = crew.kind;
        self.log(Event::Staffed { mine, teams, kind });
    }

    /// Open veins are worked first, so that a thin purse goes where it earns.
    pub(super) fn work_mines(&mut self, payroll: &mut Payroll) {
        for struck in [true, false] {
            for id in (0..self.domain.mines.len()).map(MineId) {
                let mine = &self.domain[id];
                if mine.crew.teams > 0 && mine.ore.is_some() == struck {
                    self.work_mine(id, payroll);
                }
            }
        }
    }

    #[inline(never)]
    fn work_mine(&mut self, id: MineId, payroll: &mut Payroll) {
        let mine = &self.domain[id];
        self.dice.at_site(&mine.name);
        let (kind, keep) = (&self.rules.crews[mine.crew.kind], self.view().reserve_for(mine));
        let (mut dealt, mut teams) = ([0; 5], 0);
        while teams < self.domain[id].crew.teams {
            let Some(post) = self.view().next_post(&self.domain[id], &dealt) else {
                return self.note_heat_in(id);
            };
            if self.pay_team(payroll, kind.wage, keep) {
                let mine = &mut self.domain[id];
                mine.take(|takings| takings.wages += kind.wage);
                let effort = mine.crew.carry + kind.pace;
                mine.crew.carry = effort % 100;
                if effort >= 100 {
                    self.work_at(id, post);
                }
                if effort >= 200 {
                    self.work_extra(id, effort / 100 - 1, &dealt);
                }
            } else {
                payroll.unpaid_teams += 1;
            }
            (dealt[post as usize], teams) = (dealt[post as usize] + 1, teams + 1);
        }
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
    fn work_extra(&mut self, id: MineId, miner_weeks: u32, dealt: &[u32; 5]) {
        for _ in 0..miner_weeks {
            let Some(post) = self.view().next_post(&self.domain[id], dealt) else { return };
            self.work_at(id, post);
        }
    }

    fn note_heat_in(&mut self, id: MineId) {
        let (view, mine) = (self.view(), &self.domain[id]);
        let hot = match mine.ore {
            None => view.approach_obstacle(mine) == Some(Obstacle::Heat),
            Some(_) => (0..2).any(|face| view.face_obstacle(mine, face) == Some(Obstacle::Heat)),
        };
        if hot {
            self.meet_heat(mine.hex);
        }
    }

    fn dig_approach(&mut self, id: MineId) {
        let (pace, floor) =
            (self.domain.settings.approach_feet, self.view().floor(self.domain[id].hex));
        let mine = &mut self.domain[id];
        mine.dug = (mine.dug + pace).min(mine.level_approach.unwrap_or(mine.depth.min(floor)));
        let (hex, depth, through) = (mine.hex, mine.working_depth(), mine.dug >= mine.approach());
        self.reach(hex, depth);
        if through {
            self.strike(id);
            self.stop_if_losing(id);
        }
    }

    /// The approach reaches the vein, and the truth about it passes to the players.
    pub(super) fn strike(&mut self, id: MineId) {
        let Some(vein) = self.world.lodes[id.0].buried.take() else { return };
        let mine = &mut self.domain[id];
        let (reported, depth) = (mine.believed(), mine.depth);
        (mine.ore, mine.dug) = (Some(vein.ore), mine.approach());
        mine.faces = [0, 180].map(|turn| Face::new(vein.heading % 360 + turn, depth)).into();
        let hex = mine.hex;
        self.log(Event::Struck { mine: id, ore: vein.ore, reported });
        self.reach(hex, depth);
    }

    fn stop_if_losing(&mut self, mine: MineId) {
        let profit = self.view().team_profit(&self.domain[mine]).unwrap_or_default();
        if self.domain.policy.stop_loss && profit < Money::ZERO {
            self.domain[mine].crew.teams = 0;
            self.log(Event::StoppedAtLoss { mine, loss: -profit });
        }
    }

    /// Something in the hex has got to `depth`, which may open a layer to surveyors.
    #[inline]
    pub(super) fn reach(&mut self, hex: HexId, depth: Feet) {
        if depth > self.domain[hex].deepest {
            self.deepen(hex, depth);
        }
    }

    #[cold]
    fn deepen(&mut self, hex: HexId, depth: Feet) {
        let before = self.view().deepest_layer(hex);
        self.domain[hex].deepest = depth.min(limits::DEPTH);
        let layer = self.view().deepest_layer(hex);
        if layer > before {
            self.log(Event::LayerReached { hex, layer });
        }
    }
}
