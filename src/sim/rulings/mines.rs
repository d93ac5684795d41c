//! Rulings on mines.

use super::{MineEdit, NewMine, Ruled, VeinEdit, yes_no};
use crate::dice::Purpose;
use crate::sim::{Deposit, Event, Halt, MineId, Ore, Path, Refusal, Report, Reporter, Sim, Vein};
use crate::units::{Feet, MinerWeeks, Stone, limits};

impl Sim<'_> {
    pub(super) fn enter_mine(&mut self, new: &NewMine) -> Ruled {
        let NewMine { ref name, hex, given, depth, dug, believed, teams, stock } = *new;
        Refusal::past("mines", self.domain.mines.len() + 1, limits::MINES)?;
        Refusal::past("depth in feet", depth.unwrap_or_default().0, limits::DEPTH.0)?;
        Refusal::past("miner-weeks already worked", given.worked.0, limits::WORKED)?;
        self.view().check_mine_name(name, None)?;
        if given.quality.is_some()
            && given.metal.is_some_and(|it| self.rules.metals.find(it).is_none())
        {
            return Err(Refusal::GemsHaveNoQuality);
        }
        let luck = self.domain[hex].luck().named(name);
        let approach = self.rules.survey.surface.approach;
        let rolled = |sim: &mut Self| Feet(sim.dice.count(luck.throw(Purpose::Approach), approach));
        let depth =
            depth.unwrap_or_else(|| rolled(self).max(dug.unwrap_or_default().min(limits::DEPTH)));
        let dug = dug.unwrap_or(depth);
        if dug > depth {
            return Err(Refusal::ShortApproach { length: depth, dug });
        } else if dug < depth && (given.worked > MinerWeeks::ZERO || stock > Stone::ZERO) {
            return Err(Refusal::WorkedUnreached);
        }

        let Deposit { vein, life } = self.roll_given(hex, luck, depth, given);
        let id = self.add_mine(Some(name.clone()), hex, luck, depth, Deposit { vein, life });
        self.domain[id]
            .reports
            .push(Report { by: Reporter::Judge, metal: believed.unwrap_or(vein.ore.metal()) });
        let label = self.domain[hex].label.clone();
        self.log_edit(
            true,
            format_args!("mine {name}"),
            "",
            format_args!("hex {label}, {depth} down"),
        );
        self.dig_to(id, dug);
        if dug == depth {
            self.lay_old_workings(id, given.worked);
            self.domain[id].spent = life == MinerWeeks::ZERO;
        }
        if teams > 0 {
            self.view().check_teams(id, teams, None)?;
            self.execute_teams(id, teams, None);
        }
        if stock > Stone::ZERO { self.set_mine(id, MineEdit::Stock(stock)) } else { Ok(()) }
    }

    fn dig_to(&mut self, id: MineId, dug: Feet) {
        let mine = &mut self.domain[id];
        mine.dug = dug.min(mine.approach());
        let (hex, depth, through) = (mine.hex, mine.working_depth(), mine.dug == mine.approach());
        if through { self.strike(id) } else { self.reach(hex, depth) }
    }

    /// The tunnel left by work done before the campaign began. It is known to be open still, so
    /// it neither ends, nor surfaces, nor goes down into the heat.
    fn lay_old_workings(&mut self, id: MineId, worked: MinerWeeks) {
        let (digging, hex) = (&self.rules.digging, self.domain[id].hex);
        let path = if self.domain.settings.path == Path::Off { Path::Off } else { Path::Wander };
        self.domain[id].worked = worked;
        for _ in 0..worked.0 {
            let face = &mut self.domain[id].faces[0];
            face.leg.run += digging.feet_a_week;
            let (depth, section_done) = (face.depth(), face.leg.run >= digging.section);
            self.reach(hex, depth);
            if section_done {
                self.turn_face(id, 0, self.domain[id].luck_at(0), path);
                self.dice.take(false);
                let (floor, leg) = (self.view().floor(hex), &mut self.domain[id].faces[0].leg);
                let end = crate::sim::Leg { run: digging.section, ..*leg }.depth_from(depth);
                if end == Feet::ZERO || end > floor {
                    leg.slope = 0;
                }
            }
        }
    }

    pub(super) fn set_mine(&mut self, id: MineId, edit: MineEdit) -> Ruled {
        let old = self.domain[id].clone();
        let unstruck = || old.ore.map_or(Ok(()), |_| Err(Refusal::Struck(old.name.clone())));
        let (field, before, after) = match edit {
            MineEdit::Vein(edit) => return self.set_lode(id, edit),
            MineEdit::Depth(depth) => {
                ("depth", old.depth.to_string(), self.set_depth(id, depth)?.to_string())
            }
            MineEdit::Dug(dug) => {
                unstruck()?;
                Refusal::past("feet of that approach", dug.0, old.approach().0)?;
                self.dig_to(id, dug);
                ("approach dug", old.dug.to_string(), dug.to_string())
            }
            MineEdit::Believed(metal) => {
                unstruck()?;
                // Saying so in the players' journal would tell them that the report is planted.
                self.domain[id]
                    .reports
                    .last_mut()
                    .into_iter()
                    .for_each(|report| report.metal = metal);
                let before = old.believed().map(|metal| metal.to_string()).unwrap_or_default();
                self.log_edit(false, format_args!("{}, report", old.name), before, metal);
                return Ok(());
            }
            MineEdit::LeastLife(least) => {
                self.domain[id].least_life = old.worked + least;
                (
                    "life known to be left",
                    (old.least_life - old.worked).to_string(),
                    least.to_string(),
                )
            }
            MineEdit::Stock(stock) => {
                Refusal::past("stone in a stockpile", stock.0, limits::STONE)?;
                if !matches!(old.ore, Some(Ore::Metal(..))) {
                    return Err(Refusal::NoOre(old.name));
                }
                self.domain[id].stock = stock;
                ("stockpile", old.stock.to_string(), stock.to_string())
            }
            MineEdit::Halted(now) => {
                self.domain[id].halt = now.then_some(Halt::Judge);
                ("halted", yes_no(old.halt.is_some()).into(), yes_no(now).into())
            }
            MineEdit::Soundness(percent) => {
                Refusal::past("soundness", percent, 100)?;
                let shoring = &mut self.domain[id].shoring;
                (shoring.wear, shoring.warned) = ((100 - percent) * 10, false);
                ("soundness", format!("{}%", old.shoring.soundness()), format!("{percent}%"))
            }
            MineEdit::Fallen(true) if old.dug == Feet::ZERO && old.ore.is_none() => {
                return Err(Refusal::Undug(old.name));
            }
            MineEdit::Fallen(now) => {
                Refusal::past("falls in a mine", old.shoring.falls.len(), 100)
                    .or_else(|past| if now { Err(past) } else { Ok(()) })?;
                if now {
                    self.fall(id)
                } else {
                    self.clear_falls(id)
                }
                (
                    "falls",
                    old.shoring.falls.len().to_string(),
                    self.domain[id].shoring.falls.len().to_string(),
                )
            }
        };
        self.log_edit(true, format_args!("{}, {field}", old.name), before, after);
        Ok(())
    }

    fn set_depth(&mut self, id: MineId, depth: Option<Feet>) -> Result<Feet, Refusal> {
        let depth = depth.unwrap_or_else(|| {
            let throw = self.fresh_luck().throw(Purpose::Approach);
            Feet(self.dice.count(throw, self.rules.survey.surface.approach))
        });
        Refusal::past("depth in feet", depth.0, limits::DEPTH.0)?;
        let mine = &mut self.domain[id];
        mine.depth = depth;
        mine.faces.iter_mut().for_each(|face| face.retrace(depth));
        let dug = if mine.ore.is_some() { mine.approach() } else { mine.dug };
        self.dig_to(id, dug);
        self.reach(self.domain[id].hex, self.domain[id].working_depth());
        Ok(depth)
    }

    fn set_lode(&mut self, id: MineId, edit: VeinEdit) -> Ruled {
        let (mine, lode) = (&self.domain[id], self.world.lodes[id.0]);
        let first_heading =
            mine.faces.iter().flat_map(|face| face.legs()).next().map_or(0, |leg| leg.heading);
        let open = mine.ore.map(|ore| Vein { ore, heading: first_heading });
        let Some(vein) = lode.buried.or(open) else { return Ok(()) };
        let (name, was_spent, has_stock) =
            (mine.name.to_string(), mine.spent, mine.stock > Stone::ZERO);
        let Deposit { vein: new, life } =
            self.edit_vein(Deposit { vein, life: lode.life }, mine.depth, edit)?;
        if has_stock && new.ore.quality().is_none() {
            return Err(Refusal::OreInStock(self.domain[id].name.clone()));
        }
        self.world.lodes[id.0] = crate::sim::Lode { life, buried: lode.buried.map(|_| new) };
        if open.is_some() {
            let mine = &mut self.domain[id];
            (mine.ore, mine.spent) = (Some(new.ore), was_spent && life == MinerWeeks::ZERO);
            for face in mine.faces.iter_mut().filter(|_| new.heading != vein.heading) {
                let legs = face.behind.iter_mut().chain([&mut face.leg]);
                legs.for_each(|leg| {
                    leg.heading = (leg.heading + 360 + new.heading - vein.heading) % 360
                });
            }
        }
        let seen = open.is_some() && !matches!(edit, VeinEdit::Life(_));
        self.log_vein_edit(
            seen,
            name.clone(),
            edit,
            Deposit { vein, life: lode.life },
            Deposit { vein: new, life },
        );
        if life == MinerWeeks::ZERO && self.domain[id].is_open() {
            self.play_out(id, true);
        } else if was_spent && !self.domain[id].spent {
            self.log_edit(true, format_args!("{name}, played out"), "yes", "no");
        }
        Ok(())
    }

    pub(super) fn check_struck(&self, id: MineId) -> Ruled {
        let mine = &self.domain[id];
        mine.ore.map(drop).ok_or_else(|| Refusal::NotStruck(mine.name.clone()))
    }

    pub(super) fn pick_up(&mut self, id: MineId, face: usize, barren: Feet) -> Ruled {
        self.check_struck(id)?;
        Refusal::past("a barren stretch in feet", barren.0, limits::DEPTH.0)?;
        let (name, at) = (self.domain[id].name.clone(), &self.domain[id].faces[face]);
        if at.closed.is_none() {
            return Err(Refusal::FaceOpen { mine: name, face });
        }
        self.start_leg(id, face, at.heading(), 0);
        let at = &mut self.domain[id].faces[face];
        (at.closed, at.barrier, at.barren) = (None, None, barren);
        let new = format!("open, past {barren} of barren rock");
        self.log_edit(true, format_args!("{name}, face {}", face + 1), "closed", new);
        Ok(())
    }

    pub(super) fn reveal(&mut self, id: MineId, with_life: bool) -> Ruled {
        let (mine, lode) = (&mut self.domain[id], self.world.lodes[id.0]);
        if let Some(vein) = lode.buried {
            mine.reports.push(Report { by: Reporter::Certain, metal: vein.ore.metal() });
        }
        if with_life {
            mine.least_life = mine.worked + lode.life;
        }
        if let Some(ore) = lode.buried.map(|vein| vein.ore).or(mine.ore) {
            self.log(Event::Revealed { mine: id, ore, life: with_life.then_some(lode.life) });
        }
        Ok(())
    }
}
