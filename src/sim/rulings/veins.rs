//! Rulings on veins, found or not.

use super::{Change, Readers, Ruled, VeinEdit};
use crate::sim::{
    Deposit, Given, HexId, Lode, MineId, Ore, Refusal, Reporter, Sim, Survey, Vein, roll_lode,
};
use crate::units::{Feet, MinerWeeks, Name, Stone, limits};

impl Sim<'_> {
    fn layer_at(&self, depth: Feet) -> Result<u32, Refusal> {
        Refusal::past_depth(depth)?;
        Ok(self.rules.survey.layer_at(depth))
    }

    /// Once the players have counted a layer's veins, a new count is theirs to know too.
    pub(super) fn set_veins(&mut self, hex: HexId, depth: Feet, count: Option<u32>) -> Ruled {
        let layer = self.layer_at(depth)?;
        Refusal::past("veins in a layer", count.unwrap_or(0), limits::VEINS)?;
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
        let is_counted = known.veins.is_some();
        if is_counted {
            self.domain[hex].record(Survey { veins: Some(new), ..known });
        }
        let subject = format!("hex {}, veins at {depth}", self.domain[hex].label);
        self.log_edit(Readers::players_if(is_counted), subject, Change::of(old, new));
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
        let unfound = self.unfound(hex, layer);
        let Some(&old) = unfound.get(number.wrapping_sub(1)) else {
            return Err(Refusal::NoVein { number, unfound: unfound.len() });
        };
        let new = self.edit_vein(old, self.view().survey_depth(hex, layer), edit)?;
        self.unfound(hex, layer)[number - 1] = new;
        let subject = format!("hex {}, unfound vein {number} at {depth}", self.domain[hex].label);
        self.log_vein_edit(Readers::Judge, &subject, edit, old, new);
        Ok(())
    }

    pub(super) fn set_lode(&mut self, id: MineId, edit: VeinEdit) -> Ruled {
        let mine = &self.domain[id];
        let name = mine.name.clone();
        let was_spent = mine.spent;
        let lode = self.world.lodes[id.0];
        let struck = mine.ore.zip(mine.first_heading()).map(|(ore, heading)| Vein { ore, heading });
        let Some(vein) = lode.buried.or(struck) else { return Ok(()) };
        let old = Deposit { vein, life: lode.life };
        let new = self.edit_vein(old, mine.depth, edit)?;
        if self.domain[id].stock > Stone::ZERO && new.vein.ore.quality().is_none() {
            return Err(Refusal::OreInStock(name));
        }

        self.world.lodes[id.0] = Lode { life: new.life, buried: lode.buried.map(|_| new.vein) };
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
        Ok(roll_lode(self.rules, self.domain.settings.mithril, self.dice, luck, depth, given))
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
