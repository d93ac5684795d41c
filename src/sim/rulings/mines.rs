//! Rulings on mines.

use std::mem::replace;

use super::{Change, MineEdit, NewMine, Readers, Ruled};
use crate::dice::{Purpose, Subject};
use crate::rules::within;
use crate::sim::{
    Charted, Event, Halt, Leg, MineId, Ore, Path, Refusal, Report, Reporter, Revealed, Sim, luck,
};
use crate::units::{Feet, Key, MinerWeeks, Stone, Week, limits};

const MOST_FALLS: usize = 100;

impl Sim<'_> {
    pub(super) fn enter_mine(&mut self, new: &NewMine) -> Ruled {
        let NewMine { ref name, hex, given, depth, dug, believed, teams, stock } = *new;
        self.check_new_mine(new)?;
        let luck = luck::entered_mine(self.realm[hex].luck(), name);
        let least_depth = dug.unwrap_or_default().min(limits::DEPTH);
        let depth = depth.unwrap_or_else(|| self.roll_depth(luck).max(least_depth));
        let dug = dug.unwrap_or(depth);
        if dug > depth {
            return Err(Refusal::ShortApproach { length: depth, dug });
        } else if dug < depth && (given.worked > MinerWeeks::ZERO || stock > Stone::ZERO) {
            return Err(Refusal::WorkedUnreached);
        }

        let deposit = self.roll_given(hex, luck, depth, given);
        let vein = self.add_vein(luck, deposit);
        let id = self.add_mine(Some(name.clone()), hex, vein, depth);
        let metal = believed.unwrap_or(deposit.vein.ore.metal());
        self.domain[id].reports.push(Report { by: Reporter::Judge, metal });
        let place = format!("hex {}, {depth} down", self.realm[hex].label);
        self.log_edit(Readers::Players, format_args!("mine {name}"), Change::adding(place));
        self.dig_to(id, dug);
        if dug == depth {
            self.lay_old_workings(id, given.worked);
            self.domain[id].spent = deposit.life == MinerWeeks::ZERO;
        }
        if teams > 0 {
            self.bring_teams(id, teams)?;
        }
        if stock > Stone::ZERO {
            self.set_mine(id, MineEdit::Stock(stock))?;
        }
        Ok(())
    }

    /// They come at no fee. With no lease they stand by until there is one.
    fn bring_teams(&mut self, id: MineId, teams: u32) -> Ruled {
        match self.view().check_teams(id, teams, None) {
            Ok(_) | Err(Refusal::NoLease { .. } | Refusal::Leased { .. }) => {}
            Err(refusal) => return Err(refusal),
        }
        self.execute_teams(id, teams, None);
        if self.view().is_labour_scarce() {
            let employed = &mut self.domain.workforce.employed;
            *employed = (*employed + teams).min(limits::EMPLOYED);
        }
        Ok(())
    }

    pub(super) fn check_new_mine(&self, new: &NewMine) -> Ruled {
        Refusal::past("mines", self.domain.mines.len() + 1, limits::MINES)?;
        Refusal::past_depth(new.depth.unwrap_or_default())?;
        Refusal::past("miner-weeks already worked", new.given.worked.0, limits::WORKED)?;
        self.view().check_mine_name(&new.name, None)?;
        let is_gems = new.given.metal.is_some_and(|metal| self.rules.metals.find(metal).is_none());
        if is_gems && new.given.quality.is_some() {
            return Err(Refusal::GemsHaveNoQuality);
        }
        Ok(())
    }

    fn roll_depth(&mut self, luck: Subject) -> Feet {
        Feet(self.dice.count(luck.throw(Purpose::Approach), self.rules.survey.surface.approach))
    }

    fn dig_to(&mut self, id: MineId, dug: Feet) {
        let mine = &mut self.domain[id];
        mine.dug = dug.min(mine.approach());
        if mine.dug == mine.approach() {
            self.strike(id);
            return;
        }
        self.reach(self.domain[id].hex, self.domain[id].working_depth());
        if self.domain[id].is_begun() {
            self.claim(id);
        }
    }

    /// The tunnel left by work done before the campaign began.
    fn lay_old_workings(&mut self, id: MineId, worked: MinerWeeks) {
        let digging = &self.rules.digging;
        self.domain[id].worked = worked;
        for _ in 0..worked.0 {
            let face = &mut self.domain[id].faces[0];
            face.leg.run += digging.feet_a_week;
            let depth = face.depth();
            let section_done = face.leg.run >= digging.section;
            self.reach(self.domain[id].hex, depth);
            if section_done {
                self.turn_old_face(id, depth);
            }
        }
    }

    /// It is known to be open still, so it neither ends, nor surfaces, nor goes down into the heat.
    fn turn_old_face(&mut self, id: MineId, depth: Feet) {
        let path = if self.realm.settings.path == Path::Off { Path::Off } else { Path::Wander };
        self.turn_face(id, 0, self.domain[id].luck_at(0), path);
        self.dice.take_open();
        let floor = self.view().floor(self.domain[id].hex);
        let leg = &mut self.domain[id].faces[0].leg;
        let end = Leg { run: self.rules.digging.section, ..*leg }.depth_from(depth);
        if end == Feet::ZERO || end > floor {
            leg.slope = 0;
        }
    }

    pub(super) fn set_mine(&mut self, id: MineId, edit: MineEdit) -> Ruled {
        if !matches!(edit, MineEdit::Vein(_) | MineEdit::Believed(_) | MineEdit::LeastLife(_)) {
            self.view().check_held(&self.domain[id])?;
        }
        let mine = &mut self.domain[id];
        let (field, change) = match edit {
            MineEdit::Vein(edit) => return self.set_lode(id, edit),
            MineEdit::Believed(metal) => return self.plant_report(id, metal),
            MineEdit::Depth(depth) => ("depth", self.set_depth(id, depth)?),
            MineEdit::Dug(dug) => ("approach dug", self.set_dug(id, dug)?),
            MineEdit::Stock(stock) => ("stockpile", self.set_stockpile(id, stock)?),
            MineEdit::Fallen(fallen) => ("falls", self.set_fallen(id, fallen)?),
            MineEdit::LeastLife(new) => {
                let old = mine.least_life - mine.worked;
                mine.least_life = mine.worked + new;
                if let Some(revealed) = &mut mine.revealed {
                    revealed.life = false;
                }
                ("life known to be left", Change::of(old, new))
            }
            MineEdit::Halted(new) => {
                let old = replace(&mut mine.halt, new.then_some(Halt::Judge));
                ("halted", Change::yes_no(old.is_some(), new))
            }
            MineEdit::Paused(last) => {
                within("the week", last, self.realm.week + Week(1)..=Week(limits::LAST_WEEK))?;
                mine.halt = Some(Halt::Until(last));
                let until = format!("paused until {} ({last})", self.view().date(last));
                ("work", Change::of("free to go on", until))
            }
            MineEdit::Soundness(new) => {
                Refusal::past("soundness", new, 100)?;
                let old = mine.shoring.soundness();
                mine.shoring.wear = (100 - new) * 10;
                mine.shoring.warned = false;
                ("soundness", Change::of(format_args!("{old}%"), format_args!("{new}%")))
            }
        };
        let subject = format!("{}, {field}", self.domain[id].name);
        self.log_edit(Readers::Players, subject, change);
        Ok(())
    }

    /// Saying so in the players' journal would tell them that the report is planted.
    fn plant_report(&mut self, id: MineId, metal: Key) -> Ruled {
        self.check_unstruck(id)?;
        let mine = &mut self.domain[id];
        let change = match mine.reports.last_mut() {
            Some(Report { by: Reporter::Certain, .. }) => {
                return Err(Refusal::KnownForCertain(mine.name.clone()));
            }
            Some(report) => Change::of(replace(&mut report.metal, metal), metal),
            None => Change::adding(metal),
        };
        let subject = format!("{}, report", mine.name);
        self.amend_last_report(id, metal);
        self.log_edit(Readers::Judge, subject, change);
        Ok(())
    }

    /// The journal must not go on saying what the report said before.
    fn amend_last_report(&mut self, id: MineId, metal: Key) {
        for entry in self.domain.journal.entries.iter_mut().rev() {
            if let Event::Found { mine, report, .. } | Event::Opinion { mine, report, .. } =
                &mut entry.event
                && *mine == id
            {
                *report = metal;
                return;
            }
        }
    }

    fn set_depth(&mut self, id: MineId, depth: Option<Feet>) -> Result<Change, Refusal> {
        let new = depth.unwrap_or_else(|| {
            let luck = self.fresh_luck();
            self.roll_depth(luck)
        });
        Refusal::past_depth(new)?;
        let mine = &mut self.domain[id];
        let old = replace(&mut mine.depth, new);
        for face in &mut mine.faces {
            face.retrace(new);
        }
        let dug = if mine.ore.is_some() { mine.approach() } else { mine.dug };
        self.dig_to(id, dug);
        self.reach(self.domain[id].hex, self.domain[id].working_depth());
        Ok(Change::of(old, new))
    }

    fn set_dug(&mut self, id: MineId, new: Feet) -> Result<Change, Refusal> {
        self.check_unstruck(id)?;
        Refusal::past("feet of that approach", new.0, self.domain[id].approach().0)?;
        let old = self.domain[id].dug;
        self.dig_to(id, new);
        Ok(Change::of(old, new))
    }

    fn set_stockpile(&mut self, id: MineId, new: Stone) -> Result<Change, Refusal> {
        Refusal::past("stone in a stockpile", new.0, limits::STONE)?;
        let mine = &mut self.domain[id];
        if !matches!(mine.ore, Some(Ore::Metal(..))) {
            return Err(Refusal::NoOre(mine.name.clone()));
        }
        Ok(Change::of(replace(&mut mine.stock, new), new))
    }

    fn set_fallen(&mut self, id: MineId, fallen: bool) -> Result<Change, Refusal> {
        let mine = &self.domain[id];
        let old = mine.shoring.falls.len();
        if !fallen {
            self.clear_falls(id);
        } else if mine.dug == Feet::ZERO && mine.ore.is_none() {
            return Err(Refusal::Undug(mine.name.clone()));
        } else {
            Refusal::past("falls in a mine", old, MOST_FALLS)?;
            self.fall(id);
        }
        Ok(Change::of(old, self.domain[id].shoring.falls.len()))
    }

    pub(super) fn check_struck(&self, id: MineId) -> Ruled {
        let mine = &self.domain[id];
        self.view().check_held(mine)?;
        if mine.ore.is_some() { Ok(()) } else { Err(Refusal::NotStruck(mine.name.clone())) }
    }

    pub(in crate::sim) fn check_unstruck(&self, id: MineId) -> Ruled {
        let mine = &self.domain[id];
        if mine.ore.is_none() { Ok(()) } else { Err(Refusal::Struck(mine.name.clone())) }
    }

    pub(super) fn pick_up(&mut self, id: MineId, face: usize, barren: Feet) -> Ruled {
        self.check_struck(id)?;
        Refusal::past("a barren stretch in feet", barren.0, limits::DEPTH.0)?;
        let name = self.domain[id].name.clone();
        let at = &self.domain[id].faces[face];
        if at.closed.is_none() {
            return Err(Refusal::FaceOpen { mine: name, face });
        }
        self.start_leg(id, face, at.heading(), 0);
        let at = &mut self.domain[id].faces[face];
        at.closed = None;
        at.barrier = None;
        at.barren = barren;
        let change = Change::of("closed", format_args!("open, past {barren} of barren rock"));
        self.log_edit(Readers::Players, format_args!("{name}, face {}", face + 1), change);
        Ok(())
    }

    pub(in crate::sim) fn reveal(&mut self, id: MineId, with_life: bool) -> Ruled {
        self.lay_bare(id, with_life);
        let Charted { vein, life, .. } = *self.vein_of(id);
        let ore = self.domain[id].ore.unwrap_or(vein.ore);
        self.log(Event::Revealed { mine: id, ore, life: with_life.then_some(life) });
        Ok(())
    }

    /// With no word in the journal.
    pub(in crate::sim) fn lay_bare(&mut self, id: MineId, with_life: bool) {
        let Charted { vein, life, .. } = *self.vein_of(id);
        let mine = &mut self.domain[id];
        if mine.ore.is_none() {
            mine.reports.push(Report { by: Reporter::Certain, metal: vein.ore.metal() });
        }
        if with_life {
            mine.least_life = mine.worked + life;
        }
        let ore = mine.ore.unwrap_or(vein.ore);
        let life_is_known = with_life || mine.revealed.is_some_and(|earlier| earlier.life);
        mine.revealed = Some(Revealed { ore, life: life_is_known });
    }
}
