//! Rulings on veins, found or not.

use super::{Change, NewMine, Readers, Ruled, VeinEdit};
use crate::sim::{
    Charted, Deposit, Given, HexId, MineId, Ore, Plant, Refusal, Reporter, Sim, Survey, luck,
    roll_lode,
};
use crate::units::{Feet, MinerWeeks, Name, Stone, limits};

impl Sim<'_> {
    fn layer_at(&self, depth: Feet) -> Result<u32, Refusal> {
        Refusal::past_depth(depth)?;
        Ok(self.rules.survey.layer_at(depth))
    }

    /// An owner who has counted the layer is told of the new count by `recount`.
    pub(super) fn set_veins(&mut self, hex: HexId, depth: Feet, count: Option<u32>) -> Ruled {
        let layer = self.layer_at(depth)?;
        Refusal::past("veins in a layer", count.unwrap_or(0), limits::VEINS)?;
        let found = self.layer(hex, layer).found;
        if count.is_some_and(|count| count < found) {
            return Err(Refusal::VeinsFound { found });
        }
        let old = self.layer(hex, layer).veins();
        let new = count.unwrap_or_else(|| {
            let attempt = self.fresh_luck().number() as u32;
            self.roll_vein_count(hex, layer, attempt).max(found)
        });
        let added: Vec<_> = (old..new).map(|index| self.roll_unfound(hex, layer, index)).collect();
        let veins = self.layer(hex, layer);
        veins.unfound.extend(added);
        veins.unfound.truncate((new - found) as usize);
        veins.plants.retain(|plant| plant.place < new);
        if self.domain[hex].survey(layer).veins.is_none() {
            self.log_count(Readers::Judge, hex, depth, Change::of(old, new));
        }
        Ok(())
    }

    pub(super) fn recount(&mut self, hex: HexId, depth: Feet) {
        let layer = self.rules.survey.layer_at(depth);
        let known = self.domain[hex].survey(layer);
        let Some(old) = known.veins else { return };
        let new = self.layer(hex, layer).veins();
        self.domain[hex].record(Survey { veins: Some(new), ..known });
        self.log_count(Readers::Players, hex, depth, Change::of(old, new));
    }

    fn log_count(&mut self, readers: Readers, hex: HexId, depth: Feet, change: Change) {
        let subject = format!("hex {}, veins at {depth}", self.realm[hex].label);
        self.log_edit(readers, subject, change);
    }

    /// It is the next to be found. No count that an owner has made is changed.
    pub(super) fn plant_vein(&mut self, new: &NewMine) -> Ruled {
        let NewMine { ref name, hex, given, depth, dug, believed, teams, stock } = *new;
        self.check_new_mine(new)?;
        let is_dug = dug.is_some_and(|dug| dug > Feet::ZERO) || given.worked > MinerWeeks::ZERO;
        if is_dug || teams > 0 || stock > Stone::ZERO {
            return Err(Refusal::SecretAndDug);
        }
        let layer = self.layer_at(depth.unwrap_or_default())?;
        Refusal::past("veins in a layer", self.layer(hex, layer).veins() + 1, limits::VEINS)?;
        let luck = luck::entered_mine(self.realm[hex].luck(), name);
        let deposit = self.roll_given(hex, luck, depth.unwrap_or_default(), given);

        let veins = self.layer(hex, layer);
        let place = veins.found;
        for later in veins.plants.iter_mut().filter(|plant| plant.place >= place) {
            later.place += 1;
        }
        veins.unfound.insert(0, deposit);
        veins.plants.push(Plant { place, name: name.clone(), depth, believed });
        let found_by = format!("hex {}, for its next survey to find", self.realm[hex].label);
        self.log_edit(Readers::Judge, format_args!("mine {name}"), Change::adding(found_by));
        Ok(())
    }

    pub(super) fn reveal_veins(&mut self, hex: HexId, depth: Feet) -> Ruled {
        let layer = self.layer_at(depth)?;
        self.count_veins(Name::made(Reporter::Judge), hex, layer);
        Ok(())
    }

    pub(super) fn set_unfound(
        &mut self,
        hex: HexId,
        depth: Feet,
        number: usize,
        edit: VeinEdit,
    ) -> Ruled {
        let layer = self.layer_at(depth)?;
        let unfound = &self.layer(hex, layer).unfound;
        let Some(&old) = unfound.get(number.wrapping_sub(1)) else {
            return Err(Refusal::NoVein { number, unfound: unfound.len() });
        };
        let new = self.edit_vein(old, self.view().survey_depth(hex, layer), edit)?;
        self.layer(hex, layer).unfound[number - 1] = new;
        let subject = format!("hex {}, unfound vein {number} at {depth}", self.realm[hex].label);
        self.log_vein_edit(Readers::Judge, &subject, edit, old, new);
        Ok(())
    }

    pub(super) fn set_lode(&mut self, id: MineId, edit: VeinEdit) -> Ruled {
        let Charted { vein, life, .. } = *self.vein_of(id);
        let mine = &self.domain[id];
        let name = mine.name.clone();
        let was_spent = mine.spent;
        let struck = mine.vein();
        let old = Deposit { vein: struck.unwrap_or(vein), life };
        let new = self.edit_vein(old, mine.depth, edit)?;
        if self.domain[id].stock > Stone::ZERO && new.vein.ore.quality().is_none() {
            return Err(Refusal::OreInStock(name));
        }

        self.vein_of(id).vein = new.vein;
        self.vein_of(id).life = new.life;
        if struck.is_some() {
            self.relay_workings(id, old, new);
        }
        let is_seen = struck.is_some() && !matches!(edit, VeinEdit::Life(_));
        self.log_vein_edit(Readers::players_if(is_seen), &name, edit, old, new);
        if new.life == MinerWeeks::ZERO && self.domain[id].is_open() {
            self.spend(id);
        } else if was_spent && !self.domain[id].spent {
            let subject = format!("{name}, played out");
            self.log_edit(Readers::Players, subject, Change::yes_no(true, false));
        }
        Ok(())
    }

    /// Makes an open mine agree with its new vein. Its faces swing round together.
    fn relay_workings(&mut self, id: MineId, old: Deposit, new: Deposit) {
        let mine = &mut self.domain[id];
        mine.ore = Some(new.vein.ore);
        mine.spent &= new.life == MinerWeeks::ZERO;
        if new.vein.heading == old.vein.heading {
            return;
        }
        let swing = 360 + new.vein.heading - old.vein.heading;
        for face in &mut mine.faces {
            for leg in face.behind.iter_mut().chain([&mut face.leg]) {
                leg.heading = (leg.heading + swing) % 360;
            }
        }
    }

    /// Rolls a vein again with all but the edited part held fast.
    fn edit_vein(&mut self, old: Deposit, depth: Feet, edit: VeinEdit) -> Result<Deposit, Refusal> {
        let (Ore::Metal(metal, _) | Ore::Gems(metal)) = old.vein.ore;
        let mut given = Given {
            metal: Some(metal),
            quality: old.vein.ore.quality(),
            life: Some(old.life),
            heading: Some(old.vein.heading),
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
        Ok(roll_lode(self.rules, self.realm.settings.mithril, self.dice, luck, depth, given))
    }

    fn log_vein_edit(
        &mut self,
        readers: Readers,
        subject: &str,
        edit: VeinEdit,
        old: Deposit,
        new: Deposit,
    ) {
        let degrees = |deposit: Deposit| format!("{}°", deposit.vein.heading);
        let (field, change) = match edit {
            VeinEdit::Metal(_) | VeinEdit::Quality(_) => {
                ("ore", Change::of(old.vein.ore, new.vein.ore))
            }
            VeinEdit::Life(_) => ("life left", Change::of(old.life, new.life)),
            VeinEdit::Heading(_) => ("direction", Change::of(degrees(old), degrees(new))),
        };
        let subject = format!("{subject}, {field}");
        self.log_edit(readers, &subject, change.clone());
        // A public edit can still have been rolled behind the screen.
        if readers == Readers::Players && self.dice.has_secrets() {
            self.log_edit(Readers::Judge, &subject, change);
        }
    }
}
