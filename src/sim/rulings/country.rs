//! Rulings on hexes.

use std::mem::replace;

use super::{Change, HexEdit, Readers, Ruled};
use crate::dice::{Purpose, Table};
use crate::rules::Omen;
use crate::sim::{Grid, Halt, Heat, Hex, HexId, Refusal, Sim, luck, word};
use crate::units::{Feet, Key, Name, limits};

/// Hexes whose labels give no place are laid out in rows of this many.
const ROW: usize = 8;

impl Sim<'_> {
    pub(super) fn add_hex(&mut self, label: &Name, terrain: Option<Key>) -> Ruled {
        let hexes = &self.domain.hexes;
        Refusal::past("hexes", hexes.len() + 1, limits::HEXES)?;
        if hexes.iter().any(|hex| hex.label.is(label)) {
            return Err(Refusal::NameTaken(label.clone()));
        }
        let number = label.parse::<u16>().ok().filter(|_| label.len() == 4);
        let numbered = number.map(|number| Grid { column: number / 100, row: number % 100 });
        let in_rows = (hexes.len()..)
            .map(|n| Grid { column: 1 + (n % ROW) as u16, row: 1 + (n / ROW) as u16 });
        let at =
            numbered.into_iter().chain(in_rows).find(|at| hexes.iter().all(|hex| hex.at != *at));
        let throw = luck::hex(label).throw(Purpose::Terrain);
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
        self.log_edit(Readers::Players, format_args!("hex {label}"), Change::adding(terrain));
        Ok(())
    }

    pub(super) fn set_hex(&mut self, id: HexId, edit: HexEdit) -> Ruled {
        let country = &self.rules.country;
        let (field, change) = match edit {
            HexEdit::Terrain(new) => {
                let new = new.unwrap_or_else(|| self.reroll(Purpose::Terrain, &country.terrain));
                let old = replace(&mut self.domain[id].terrain, new);
                ("terrain", Change::of(old, new))
            }
            HexEdit::Omen(new) => {
                let new = new.unwrap_or_else(|| self.reroll(Purpose::Omen, &country.omen));
                let old = replace(&mut self.domain[id].omen, new);
                ("omen", Change::of(word(old), word(new)))
            }
            HexEdit::Pacified(new) => {
                let old = replace(&mut self.domain[id].pacified, new);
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
        };
        let subject = format!("hex {}, {field}", self.domain[id].label);
        self.log_edit(Readers::Players, subject, change);
        Ok(())
    }

    fn reroll<T: Copy>(&mut self, purpose: Purpose, table: &Table<T>) -> T {
        let throw = self.fresh_luck().throw(purpose);
        *self.dice.on(throw, table)
    }
}
