//! A miner-week at a face: ore, length, and the vein's turn at the end of each section.

use super::{Closed, Event, Leg, Mine, MineId, Ore, Path, Place, Sim};
use crate::dice::{Purpose, Subject};
use crate::rules::Turn;
use crate::units::{Feet, MinerWeeks};

impl Mine {
    /// Keys the rolls made where a face now stands.
    pub(super) fn luck_at(&self, face: usize) -> Subject {
        self.luck.and(face as u64).and(self.faces[face].length().0)
    }
}

impl Sim<'_> {
    #[inline(always)]
    pub(super) fn dig_face(&mut self, id: MineId, face: usize) {
        if self.domain[id].faces[face].barren > Feet::ZERO {
            return self.cross_barren(id, face);
        }
        let life = &mut self.world.lodes[id.0].life;
        if *life == MinerWeeks::ZERO {
            return self.play_out(id, true);
        }
        *life -= MinerWeeks(1);
        let spent = *life == MinerWeeks::ZERO;
        if let Some(Ore::Gems(class)) = self.domain[id].ore {
            self.win_gems(id, class);
        }

        let (digging, mine) = (&self.rules.digging, &mut self.domain[id]);
        if let Some(Ore::Metal(metal, _)) = mine.ore {
            let ore = self.rules.metals[metal].ore;
            mine.stock += ore;
            mine.take(|takings| takings.ore += ore);
        }
        mine.worked += MinerWeeks(1);
        let (hex, at) = (mine.hex, &mut mine.faces[face]);
        let leg = Leg { run: at.leg.run + digging.feet_a_week, ..at.leg };
        at.leg = leg;
        let (depth, section_done) = (leg.depth_from(at.start.depth), leg.run >= digging.section);
        let surfaced = depth == Feet::ZERO && at.leg.slope < 0;
        self.reach(hex, depth);
        if section_done {
            self.finish_section(id, face, !spent && !surfaced);
        }
        if surfaced && !spent {
            self.close_face(id, face, Closed::OpenAir);
        } else if spent {
            self.play_out(id, true);
        }
    }

    fn finish_section(&mut self, id: MineId, face: usize, goes_on: bool) {
        let (luck, depth) = (self.domain[id].luck_at(face), self.domain[id].faces[face].depth());
        let turn = goes_on.then(|| self.turn_face(id, face, luck, self.domain.settings.path));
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
    pub(super) fn turn_face(&mut self, id: MineId, face: usize, luck: Subject, path: Path) -> Turn {
        let digging = &self.rules.digging;
        let rolled = match path {
            Path::Off => Turn::Straight,
            Path::Printed | Path::Wander => *self.dice.on(luck.throw(Purpose::Path), &digging.path),
        };
        let mine = &mut self.domain[id];
        let turned_down = mine.depth <= digging.first_ascent_to && !mine.first_ascent_rolled;
        mine.first_ascent_rolled |= matches!(rolled, Turn::ShallowAscent | Turn::SteepAscent);
        let turn = match rolled {
            Turn::ShallowAscent if turned_down => Turn::ShallowDescent,
            Turn::SteepAscent if turned_down => Turn::SteepDescent,
            Turn::Ends if path == Path::Wander => Turn::Straight,
            turn => turn,
        };
        let mut curve = || self.dice.roll(luck.throw(Purpose::Curve), digging.curve);
        let (degrees, slope) = match turn {
            Turn::SteepDescent => (0, digging.steep_slope),
            Turn::ShallowDescent => (0, digging.shallow_slope),
            Turn::Right => (curve(), 0),
            Turn::Left => (-curve(), 0),
            Turn::Straight | Turn::Ends => (0, 0),
            Turn::ShallowAscent => (0, -digging.shallow_slope),
            Turn::SteepAscent => (0, -digging.steep_slope),
        };
        let heading = (i64::from(mine.faces[face].heading()) + degrees).rem_euclid(360);
        self.start_leg(id, face, heading as u16, slope);
        turn
    }

    pub(super) fn start_leg(&mut self, id: MineId, face: usize, heading: u16, slope: i16) {
        let face = &mut self.domain[id].faces[face];
        face.start = super::Station { length: face.length(), depth: face.depth() };
        let finished = std::mem::replace(&mut face.leg, Leg { heading, slope, run: Feet::ZERO });
        // Only maps read the legs behind, and nobody maps a trial run.
        if finished.run > Feet::ZERO && self.records == super::Records::Kept {
            face.behind.push_back(finished);
        }
    }

    fn cross_barren(&mut self, id: MineId, face: usize) {
        let pace = self.domain.settings.approach_feet;
        let at = &mut self.domain[id].faces[face];
        at.leg.run += pace.min(at.barren);
        at.barren -= pace;
        if at.barren == Feet::ZERO {
            let heading = at.heading();
            self.start_leg(id, face, heading, 0);
            self.log(Event::VeinRegained { mine: id, face });
        }
    }

    pub(super) fn close_face(&mut self, mine: MineId, face: usize, why: Closed) {
        if self.domain[mine].faces[face].closed.is_some() || self.domain[mine].spent {
            return;
        }
        self.domain[mine].faces[face].closed = Some(why);
        self.log(Event::FaceClosed { mine, face, why });
        if self.domain[mine].is_played_out() {
            self.play_out(mine, false);
        }
    }

    pub(super) fn play_out(&mut self, id: MineId, spent: bool) {
        let mine = &mut self.domain[id];
        let already_told = spent && mine.is_played_out();
        (mine.spent, mine.crew.teams) = (spent, 0);
        if !already_told {
            self.log(Event::PlayedOut { mine: id });
        }
    }
}
