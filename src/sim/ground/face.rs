//! A miner-week on an approach or at a face: life, length, and the vein's turn after each section.

use crate::dice::{Purpose, Subject};
use crate::rules::Turn;
use crate::sim::{Closed, Event, Face, Leg, Mine, MineId, Ore, Path, Place, Sim, Station, luck};
use crate::units::{Feet, MinerWeeks, Money};

impl Mine {
    /// Keys the rolls made where a face now stands.
    pub(in crate::sim) fn luck_at(&self, face: usize) -> Subject {
        luck::section(self.luck, face, self.faces[face].length())
    }
}

impl Sim<'_> {
    pub fn dig_approach(&mut self, id: MineId) {
        let hex = self.domain[id].hex;
        let pace = self.view().approach_feet();
        let floor = self.view().floor(hex);
        let mine = &mut self.domain[id];
        let farthest = mine.level_approach.unwrap_or(mine.depth.min(floor));
        mine.dug = farthest.min(mine.dug + pace);
        let through = mine.dug >= mine.approach();
        self.reach(hex, self.domain[id].working_depth());
        if through {
            self.strike(id);
            self.claim_bounty(id);
            if self.domain.policy.auto_strikes && !self.domain[id].crew.is_auto() {
                self.execute_auto(id, None);
            }
            self.stop_if_losing(id);
        }
    }

    /// The approach reaches the vein, and the truth about it passes to the players.
    pub fn strike(&mut self, id: MineId) {
        if self.domain[id].ore.is_some() {
            return;
        }
        let vein = self.vein_of(id).vein;
        let mine = &mut self.domain[id];
        let reported = mine.believed();
        mine.ore = Some(vein.ore);
        mine.dug = mine.approach();
        mine.faces = [0, 180].map(|turn| Face::new(vein.heading % 360 + turn, mine.depth)).into();
        self.log(Event::Struck { mine: id, ore: vein.ore, reported });
        self.reach(self.domain[id].hex, self.domain[id].depth);
        self.claim(id);
        self.take_up_workings(id);
    }

    fn stop_if_losing(&mut self, mine: MineId) {
        if !self.domain.policy.stop_loss || self.domain[mine].crew.is_auto() {
            return;
        }
        let profit = self.view().team_profit(&self.domain[mine]).unwrap_or_default();
        if profit < Money::ZERO {
            self.domain[mine].crew.set(0);
            self.log(Event::StoppedAtLoss { mine, loss: -profit });
        }
    }

    /// Its ore is reckoned once the mine's week is done, from the life that has gone.
    #[inline(always)]
    pub fn dig_face(&mut self, id: MineId, face: usize) {
        if self.domain[id].faces[face].barren > Feet::ZERO {
            return self.cross_barren(id, face);
        }
        let life = &mut self.vein_of(id).life;
        if *life == MinerWeeks::ZERO {
            return self.spend(id);
        }
        *life -= MinerWeeks(1);
        let spent = *life == MinerWeeks::ZERO;
        if let Some(Ore::Gems(class)) = self.domain[id].ore {
            self.win_gems(id, class);
        }

        let mine = &mut self.domain[id];
        mine.worked += MinerWeeks(1);
        let hex = mine.hex;
        let at = &mut mine.faces[face];
        at.leg.run += self.rules.digging.feet_a_week;
        let depth = at.depth();
        let section_done = at.leg.run >= self.rules.digging.section;
        let surfaced = depth == Feet::ZERO && at.leg.slope < 0;

        self.reach(hex, depth);
        if section_done {
            self.finish_section(id, face, !spent && !surfaced);
        }
        if spent {
            self.spend(id);
        } else if surfaced {
            self.close_face(id, face, Closed::OpenAir);
        }
    }

    fn finish_section(&mut self, id: MineId, face: usize, goes_on: bool) {
        let luck = self.domain[id].luck_at(face);
        let depth = self.domain[id].faces[face].depth();
        let turn = goes_on.then(|| self.turn_face(id, face, luck, self.realm.settings.path));
        let met = self.is_encounter(Place::Mine(id), Some(depth), luck);
        let broke_through = self.is_breakthrough(luck);
        let heading = self.domain[id].faces[face].heading();
        self.log(Event::Section { mine: id, face, turn, heading });

        if met {
            self.meet(Place::Mine(id), Some(depth), luck);
        }
        if turn == Some(Turn::Ends) {
            self.close_face(id, face, Closed::VeinEnds);
        }
        if broke_through {
            self.break_through(id, face, luck);
        }
    }

    /// Rolls the vein's path, and starts the next section on it.
    pub fn turn_face(&mut self, id: MineId, face: usize, luck: Subject, path: Path) -> Turn {
        let digging = &self.rules.digging;
        let turn = self.roll_turn(id, luck, path);
        let degrees = match turn {
            Turn::Right => self.dice.roll(luck.throw(Purpose::Curve), digging.curve),
            Turn::Left => -self.dice.roll(luck.throw(Purpose::Curve), digging.curve),
            _ => 0,
        };
        let slope = match turn {
            Turn::SteepDescent => digging.steep_slope,
            Turn::ShallowDescent => digging.shallow_slope,
            Turn::Right | Turn::Left | Turn::Straight | Turn::Ends => 0,
            Turn::ShallowAscent => -digging.shallow_slope,
            Turn::SteepAscent => -digging.steep_slope,
        };
        let heading = i64::from(self.domain[id].faces[face].heading()) + degrees;
        self.start_leg(id, face, heading.rem_euclid(360) as u16, slope);
        turn
    }

    /// A shallow mine's first ascent is a descent instead.
    fn roll_turn(&mut self, id: MineId, luck: Subject, path: Path) -> Turn {
        let digging = &self.rules.digging;
        let rolled = match path {
            Path::Off => Turn::Straight,
            Path::Printed | Path::Wander => *self.dice.on(luck.throw(Purpose::Path), &digging.path),
        };
        let mine = &mut self.domain[id];
        let turned_down = mine.depth <= digging.first_ascent_to && !mine.first_ascent_rolled;
        mine.first_ascent_rolled |= matches!(rolled, Turn::ShallowAscent | Turn::SteepAscent);
        match rolled {
            Turn::ShallowAscent if turned_down => Turn::ShallowDescent,
            Turn::SteepAscent if turned_down => Turn::SteepDescent,
            Turn::Ends if path == Path::Wander => Turn::Straight,
            turn => turn,
        }
    }

    pub fn start_leg(&mut self, id: MineId, face: usize, heading: u16, slope: i16) {
        let is_mapped = self.keeps_records();
        let face = &mut self.domain[id].faces[face];
        if is_mapped && face.leg.run > Feet::ZERO {
            face.behind.push_back(face.leg);
        }
        face.start = Station { length: face.length(), depth: face.depth() };
        face.leg = Leg { heading, slope, run: Feet::ZERO };
    }

    fn cross_barren(&mut self, id: MineId, face: usize) {
        let pace = self.view().approach_feet();
        let at = &mut self.domain[id].faces[face];
        at.leg.run += pace.min(at.barren);
        at.barren -= pace;
        if at.barren == Feet::ZERO {
            let heading = at.heading();
            self.start_leg(id, face, heading, 0);
            self.log(Event::VeinRegained { mine: id, face });
        }
    }

    pub fn close_face(&mut self, mine: MineId, face: usize, why: Closed) {
        if self.domain[mine].faces[face].closed.is_some() || self.domain[mine].spent {
            return;
        }
        self.domain[mine].faces[face].closed = Some(why);
        self.log(Event::FaceClosed { mine, face, why });
        if self.domain[mine].is_played_out() {
            self.domain[mine].crew.set(0);
            self.log(Event::PlayedOut { mine });
        }
    }

    /// The vein's life has run out.
    pub fn spend(&mut self, id: MineId) {
        let mine = &mut self.domain[id];
        let already_told = mine.is_played_out();
        mine.spent = true;
        mine.crew.set(0);
        if !already_told {
            self.log(Event::PlayedOut { mine: id });
        }
    }
}
