//! Rulings on hexes and the veins in them.

use super::{HexEdit, Ruled, VeinEdit, yes_no};
use crate::dice::{Purpose, Subject};
use crate::rules::Omen;
use crate::sim::{
    Deposit, Given, Grid, Halt, Heat, Hex, HexId, Refusal, Sim, Survey, roll_lode, word,
};
use crate::units::{Feet, Key, MinerWeeks, Name, limits};

/// Hexes whose labels give no place are laid out in rows of this many.
const ROW: usize = 8;

impl Sim<'_> {
    pub(super) fn add_hex(&mut self, label: &Name, terrain: Option<Key>) -> Ruled {
        let hexes = &self.domain.hexes;
        Refusal::past("hexes", hexes.len() + 1, limits::HEXES)?;
        if hexes.iter().any(|hex| hex.label.is(label)) {
            return Err(Refusal::NameTaken(label.clone()));
        }
        let numbered = label
            .parse::<u16>()
            .ok()
            .filter(|_| label.len() == 4)
            .map(|n| Grid { column: n / 100, row: n % 100 });
        let in_rows = (hexes.len()..)
            .map(|n| Grid { column: 1 + (n % ROW) as u16, row: 1 + (n / ROW) as u16 });
        let at =
            numbered.into_iter().chain(in_rows).find(|at| hexes.iter().all(|hex| hex.at != *at));
        let throw = Subject::WORLD.named(label).throw(Purpose::Terrain);
        let terrain = terrain.unwrap_or_else(|| *self.dice.on(throw, &self.rules.country.terrain));
        self.domain.hexes.push(Hex {
            id: HexId(hexes.len()),
            label: label.clone(),
            at: at.unwrap_or_default(),
            terrain,
            omen: Omen::Plain,
            pacified: false,
            heat: Heat::Unmet,
            deepest: Feet::ZERO,
            sunk: Feet::ZERO,
            halt: None,
            surveys: Vec::new(),
        });
        self.log_edit(true, format_args!("hex {label}"), "", terrain);
        Ok(())
    }

    pub(super) fn set_hex(&mut self, id: HexId, edit: HexEdit) -> Ruled {
        let (country, old) = (&self.rules.country, self.domain[id].clone());
        let (field, old, new) = match edit {
            HexEdit::Terrain(terrain) => {
                let terrain = terrain.unwrap_or_else(|| {
                    let throw = self.fresh_luck().throw(Purpose::Terrain);
                    *self.dice.on(throw, &country.terrain)
                });
                self.domain[id].terrain = terrain;
                ("terrain", old.terrain.to_string(), terrain.to_string())
            }
            HexEdit::Omen(omen) => {
                let omen = omen.unwrap_or_else(|| {
                    let throw = self.fresh_luck().throw(Purpose::Omen);
                    *self.dice.on(throw, &country.omen)
                });
                self.domain[id].omen = omen;
                ("omen", word(old.omen), word(omen))
            }
            HexEdit::Pacified(now) => {
                self.domain[id].pacified = now;
                ("pacified", yes_no(old.pacified).into(), yes_no(now).into())
            }
            HexEdit::Cooled(now) => {
                if now {
                    self.cool(id)
                } else {
                    self.domain[id].heat = Heat::Unmet
                }
                ("heat dealt with", yes_no(old.heat == Heat::DealtWith).into(), yes_no(now).into())
            }
            HexEdit::Halted(now) => {
                self.domain[id].halt = now.then_some(Halt::Judge);
                ("surveys halted", yes_no(old.halt.is_some()).into(), yes_no(now).into())
            }
            HexEdit::Access(depth) => {
                Refusal::past("depth in feet", depth.0, limits::DEPTH.0)?;
                self.domain[id].deepest = depth;
                ("access", old.deepest.to_string(), depth.to_string())
            }
        };
        let label = self.domain[id].label.clone();
        self.log_edit(true, format_args!("hex {label}, {field}"), old, new);
        Ok(())
    }

    /// Once the players have counted a layer's veins, a new count is theirs to know too.
    pub(super) fn set_veins(&mut self, hex: HexId, depth: Feet, count: Option<u32>) -> Ruled {
        Refusal::past("depth in feet", depth.0, limits::DEPTH.0)?;
        Refusal::past("veins in a layer", count.unwrap_or(0), limits::VEINS)?;
        let layer = self.rules.survey.layer_at(depth);
        let known = self.domain[hex].survey(layer);
        if count.is_some_and(|count| count < known.found) {
            return Err(Refusal::VeinsFound { found: known.found });
        }
        let old = known.found + self.unfound(hex, layer).len() as u32;
        let new = count.unwrap_or_else(|| {
            let attempt = self.fresh_luck().number() as u32;
            self.roll_vein_count(hex, layer, attempt).max(known.found)
        });
        let added: Vec<_> = (old..new).map(|index| self.roll_unfound(hex, layer, index)).collect();
        let unfound = self.unfound(hex, layer);
        unfound.extend(added);
        unfound.truncate((new - known.found) as usize);
        if known.veins.is_some() {
            self.domain[hex].record(Survey { veins: Some(new), ..known });
        }
        let subject = format!("hex {}, veins at {depth}", self.domain[hex].label);
        self.log_edit(known.veins.is_some(), subject, old, new);
        Ok(())
    }

    pub(super) fn reveal_veins(&mut self, hex: HexId, depth: Feet) -> Ruled {
        Refusal::past("depth in feet", depth.0, limits::DEPTH.0)?;
        let layer = self.rules.survey.layer_at(depth);
        let known = self.domain[hex].survey(layer);
        let veins = known.found + self.unfound(hex, layer).len() as u32;
        self.domain[hex].record(Survey { veins: Some(veins), ..known });
        self.log(crate::sim::Event::Counted { who: Name::made("The judge"), hex, layer, veins });
        Ok(())
    }

    pub(super) fn set_unfound(
        &mut self,
        hex: HexId,
        depth: Feet,
        number: usize,
        edit: VeinEdit,
    ) -> Ruled {
        Refusal::past("depth in feet", depth.0, limits::DEPTH.0)?;
        let layer = self.rules.survey.layer_at(depth);
        let unfound = self.unfound(hex, layer);
        let Some(&old) = unfound.get(number.wrapping_sub(1)) else {
            return Err(Refusal::NoVein { number, unfound: unfound.len() });
        };
        let new = self.edit_vein(old, self.view().survey_depth(hex, layer), edit)?;
        self.unfound(hex, layer)[number - 1] = new;
        let subject = format!("hex {}, unfound vein {number} at {depth}", self.domain[hex].label);
        self.log_vein_edit(false, subject, edit, old, new);
        Ok(())
    }

    /// Rolls a vein again with all but the edited part held fast.
    pub(super) fn edit_vein(
        &mut self,
        Deposit { vein, life }: Deposit,
        depth: Feet,
        edit: VeinEdit,
    ) -> Result<Deposit, Refusal> {
        let (crate::sim::Ore::Metal(metal, _) | crate::sim::Ore::Gems(metal)) = vein.ore;
        let mut given = Given {
            metal: Some(metal),
            quality: vein.ore.quality(),
            life: Some(life),
            heading: Some(vein.heading),
            worked: MinerWeeks::ZERO,
        };
        match edit {
            VeinEdit::Quality(_) if given.quality.is_none() => {
                return Err(Refusal::GemsHaveNoQuality);
            }
            VeinEdit::Metal(metal) => given.metal = metal,
            VeinEdit::Quality(quality) => given.quality = quality,
            VeinEdit::Life(life) => given.life = life,
            VeinEdit::Heading(heading) => given.heading = heading,
        }
        let luck = self.fresh_luck();
        Ok(roll_lode(self.rules, self.domain.settings.mithril, self.dice, luck, depth, given))
    }

    pub(super) fn log_vein_edit(
        &mut self,
        public: bool,
        subject: String,
        edit: VeinEdit,
        old: Deposit,
        new: Deposit,
    ) {
        let describe = |Deposit { vein, life }: Deposit| match edit {
            VeinEdit::Metal(_) | VeinEdit::Quality(_) => ("ore", vein.ore.to_string()),
            VeinEdit::Life(_) => ("life left", life.to_string()),
            VeinEdit::Heading(_) => ("direction", format!("{}°", vein.heading)),
        };
        let ((field, old), (_, new)) = (describe(old), describe(new));
        self.log_edit(public, format_args!("{subject}, {field}"), &old, &new);
        // A public edit can still have been rolled behind the screen.
        if public && self.dice.has_secrets() {
            self.log_edit(false, format_args!("{subject}, {field}"), old, new);
        }
    }
}
