//! Rulings on hexes.

use std::mem::replace;

use super::{Change, HexEdit, Readers, Ruled};
use crate::dice::{Purpose, Table};
use crate::rules::{Omen, within};
use crate::sim::{
    Adit, Event, Grid, Halt, Heat, Hex, HexId, Mart, OwnerId, Refusal, Sim, Tithe, luck, word,
};
use crate::units::{Key, Name, Percent, Text, limits};

impl Sim<'_> {
    pub(super) fn add_hex(&mut self, label: &Name, terrain: Option<Key>) -> Ruled {
        Refusal::past("hexes", self.realm.hexes.ever().len() + 1, limits::HEXES)?;
        if self.realm.hexes.labelled(label).is_some() {
            return Err(Refusal::NameTaken(label.clone()));
        }
        if let Some(place) = Grid::of_label(label) {
            self.make_way(place);
        }
        let id = HexId(self.realm.hexes.ever().len());
        let at = self.realm.hexes.free_place_for(label);
        let throw = luck::hex(label).throw(Purpose::Terrain);
        let terrain = terrain.unwrap_or_else(|| *self.dice.on(throw, &self.rules.country.terrain));
        self.realm.hexes.add(Hex::new(id, label.clone(), at, terrain));
        self.realm.forget_ways();
        self.log_edit(Readers::Players, format_args!("hex {label}"), Change::adding(terrain));
        self.mention_misplaced(label, at);
        Ok(())
    }

    /// Moves a hex that is at `place` only for want of one of its own.
    fn make_way(&mut self, place: Grid) {
        let hexes = &mut self.realm.hexes;
        let Some(lodger) = hexes.at(place) else { return };
        if lodger.has_own_place() {
            return;
        }
        let subject = format!("hex {}, place", lodger.label);
        let elsewhere = hexes.free_place_for(&lodger.label);
        hexes.shift(lodger.id, elsewhere);
        self.log_edit(Readers::Judge, subject, Change::of(place, elsewhere));
    }

    fn mention_misplaced(&mut self, label: &Name, at: Grid) {
        let why = match Grid::of_label(label).and_then(|place| self.realm.hexes.at(place)) {
            Some(holder) if holder.at == at => return,
            Some(holder) => format!("gives the same place as hex {}", holder.label),
            None => "gives no place on the map, as 0412, 4.12 or D12 would".into(),
        };
        let note = format!(
            "The label {label} {why}. For now it is drawn at {at}; `hex set HEX at COLUMN ROW` places it."
        );
        self.log_secret(Event::Note(Text::made(note)));
    }

    pub(super) fn set_hex(&mut self, id: HexId, edit: HexEdit) -> Ruled {
        let country = &self.rules.country;
        let (field, change) = match edit {
            HexEdit::Terrain(new) => {
                let new = new.unwrap_or_else(|| self.reroll(Purpose::Terrain, &country.terrain));
                let old = replace(&mut self.realm[id].terrain, new);
                ("terrain", Change::of(old, new))
            }
            HexEdit::Omen(new) => {
                let new = new.unwrap_or_else(|| self.reroll(Purpose::Omen, &country.omen));
                self.world.omens.retain(|(hex, _)| *hex != id);
                let old = replace(&mut self.realm[id].omen, new);
                ("omen", Change::of(word(old), word(new)))
            }
            HexEdit::SecretOmen(new) => {
                self.set_secret_omen(id, new);
                return Ok(());
            }
            HexEdit::Pacified(new) => {
                let old = replace(&mut self.realm[id].pacified, new);
                ("pacified", Change::yes_no(old, new))
            }
            HexEdit::Cooled(new) => {
                let old = replace(&mut self.domain[id].heat, Heat::Unmet);
                if new {
                    self.cool(id);
                }
                ("heat dealt with", Change::yes_no(old == Heat::DealtWith, new))
            }
            HexEdit::Halted(new) => {
                let old = replace(&mut self.domain[id].halt, new.then_some(Halt::Judge));
                ("surveys halted", Change::yes_no(old.is_some(), new))
            }
            HexEdit::Access(new) => {
                Refusal::past_depth(new)?;
                let old = replace(&mut self.domain[id].deepest, new);
                ("access", Change::of(old, new))
            }
            HexEdit::Road(new) => {
                ("road", Change::yes_no(replace(&mut self.realm[id].road, new), new))
            }
            HexEdit::Adit(new) => ("adit", self.set_adit(id, new)?),
            HexEdit::At(new) => ("place", self.place_hex(id, new)?),
        };
        if matches!(
            edit,
            HexEdit::Terrain(_) | HexEdit::Road(_) | HexEdit::Adit(_) | HexEdit::At(_)
        ) {
            self.realm.forget_ways();
        }
        let subject = format!("hex {}, {field}", self.realm[id].label);
        self.log_edit(Readers::Players, subject, change);
        Ok(())
    }

    fn set_adit(&mut self, id: HexId, new: Option<Adit>) -> Result<Change, Refusal> {
        if let Some(adit) = new {
            self.view().check_mart(Mart::Town(adit.town))?;
            adit.validate()?;
        }
        let old = replace(&mut self.realm[id].adit, new);
        let describe = |adit: Option<Adit>| match adit {
            None => "none".to_owned(),
            Some(Adit { town, lost: None }) => format!("open to {}", self.realm[town].name),
            Some(Adit { town, lost: Some(in_six) }) => {
                format!("lost, {in_six} in 6 of a way to {}", self.realm[town].name)
            }
        };
        Ok(Change::of(describe(old), describe(new)))
    }

    pub(super) fn name_hex(&mut self, id: HexId, new: Option<&Name>) {
        let old = replace(&mut self.realm[id].name, new.cloned());
        let change = Change::of(old.unwrap_or_default(), new.map_or("none", |name| name));
        self.log_edit(Readers::Players, format!("hex {}, name", self.realm[id].label), change);
    }

    pub(super) fn place_hex(&mut self, id: HexId, new: Grid) -> Result<Change, Refusal> {
        within("the column", new.column, 0..=limits::PLACE)?;
        within("the row", new.row, 0..=limits::PLACE)?;
        let old = self.realm[id].at;
        if old != new {
            self.make_way(new);
            if let Some(other) = self.realm.hexes.at(new) {
                return Err(Refusal::PlaceTaken(other.label.clone()));
            }
            self.realm.hexes.shift(id, new);
        }
        self.realm[id].placed = true;
        Ok(Change::of(old, new))
    }

    fn set_secret_omen(&mut self, id: HexId, new: Option<Omen>) {
        let new = new.unwrap_or_else(|| self.reroll(Purpose::Omen, &self.rules.country.omen));
        let shown = self.realm[id].omen;
        let old = self.world.secret_omen(id).unwrap_or(shown);
        self.world.omens.retain(|(hex, _)| *hex != id);
        if new != shown {
            self.world.omens.push((id, new));
        }
        let subject = format!("hex {}, true omen", self.realm[id].label);
        self.log_edit(Readers::Judge, subject, Change::of(word(old), word(new)));
    }

    pub(super) fn set_tithe(&mut self, id: HexId, rate: Percent, to: Option<OwnerId>) -> Ruled {
        if to.is_some_and(|owner| !self.realm.has(owner)) {
            return Err(Refusal::OwnerGone);
        }
        let new = (rate > Percent::ZERO).then_some(Tithe { rate, to });
        let old = replace(&mut self.realm[id].tithe, new);
        let describe = |tithe: Option<Tithe>| match tithe {
            None => "none".to_owned(),
            Some(Tithe { rate, to: None }) => rate.to_string(),
            Some(Tithe { rate, to: Some(to) }) => format!("{rate} to {}", self.realm[to].name),
        };
        let change = Change::of(describe(old), describe(new));
        let subject = format!("hex {}, tithe", self.realm[id].label);
        self.log_edit(Readers::Players, subject, change);
        Ok(())
    }

    fn reroll<T: Copy>(&mut self, purpose: Purpose, table: &Table<T>) -> T {
        let throw = self.fresh_luck().throw(purpose);
        *self.dice.on(throw, table)
    }
}
