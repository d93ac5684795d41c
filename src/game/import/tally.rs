//! What a judge is told of a map that has been brought in.

use std::collections::BTreeMap;
use std::fmt;

use crate::sim::{HexId, View};
use crate::units::{Key, plural};

/// Of terrains, and of towns.
const MOST_NAMED: usize = 20;

#[derive(Default)]
pub struct Tally {
    pub added: usize,
    pub changed: usize,
    pub unchanged: usize,
    /// These count only what is new or changed.
    pub names: usize,
    pub roads: usize,
    pub(super) notes: usize,
    pub(super) towns: Vec<HexId>,
    /// New hexes whose labels give them no place.
    pub(super) unplaced: usize,
    pub(super) unused_columns: Vec<String>,
    pub(super) unused_lines: Vec<String>,
    pub(super) translated: BTreeMap<String, Key>,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hexes = if self.added == 1 { "hex" } else { "hexes" };
        write!(f, "{} new {hexes}, {} changed; ", self.added, self.changed)?;
        let names = plural(self.names, "name");
        write!(f, "{names}, {}, {} with roads", plural(self.towns(), "town"), self.roads)
    }
}

impl Tally {
    pub fn towns(&self) -> usize {
        self.towns.len()
    }

    /// How the map was read, and what in it will not work as the judge may expect.
    pub fn cautions(&self, view: View) -> Vec<String> {
        let has_idle_towns = view.realm.towns().next().is_some() && !view.has_towns();
        let mut cautions = Vec::from_iter(self.readings());
        cautions.extend(self.classes(view));
        if has_idle_towns {
            cautions.push(
                "Towns and roads count only once you give the order: setting markets=towns".into(),
            );
        }
        if self.notes > 0 {
            cautions.push(format!("Kept {}, which only you see.", plural(self.notes, "note")));
        }
        if self.names > 0 {
            cautions.push("The players see the names. `hex set HEX name none` takes one off, and --no-names all.".into());
        }
        if self.unplaced > 0 {
            cautions.push(format!(
                "{} of the labels give no place, as 0412 would; `hex set HEX at COLUMN ROW` places one.",
                self.unplaced
            ));
        }
        if let Some(first) = self.unused_columns.first() {
            cautions.push(format!(
                "Columns not used: {}. To use one, import again with --column \"{first}=notes\", or =name, =town or =road.",
                self.unused_columns.join(", ")
            ));
        }
        if !self.unused_lines.is_empty() {
            cautions.push(format!("Not used: {}.", self.unused_lines.join(", ")));
        }
        cautions
    }

    fn readings(&self) -> Option<String> {
        let each = self.translated.iter().map(|(word, terrain)| format!("{word} as {terrain}"));
        let read = listed(each)?;
        Some(format!("Read {read}. To change one, import again with --terrain WORD=TERRAIN."))
    }

    fn classes(&self, view: View) -> Option<String> {
        let towns = self.towns.iter().filter_map(|hex| view.realm.town_in(*hex));
        let classes = listed(towns.map(|(_, town)| format!("{} {}", town.name, town.class)))?;
        Some(format!(
            "Market classes, from 1 (a great city) to 6: {classes}. To change one: town set TOWN class 3"
        ))
    }
}

fn listed(each: impl Iterator<Item = String>) -> Option<String> {
    let named: Vec<String> = each.take(MOST_NAMED).collect();
    (!named.is_empty()).then(|| named.join(", "))
}
