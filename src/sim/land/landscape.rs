//! A new country, as the rulings that would draw it.

use std::collections::BTreeMap;

use super::relief::{Relief, luck_at};
use crate::dice::Subject;
use crate::rules::Rules;
use crate::sim::{Grid, HexEdit, HexId, Ruling, Truth, luck};
use crate::units::{Key, Name};

/// A smaller map has no room for a river and towns.
const FEWEST_HEXES: usize = 6;
const HEXES_A_TOWN: usize = 8;

struct Sketch<'a> {
    rules: &'a Rules,
    luck: Subject,
    relief: Relief,
    terrain: BTreeMap<Grid, Key>,
    towns: Vec<Grid>,
    road: Vec<Grid>,
}

fn label_of(at: Grid) -> Name {
    Name::made(format_args!("{:02}{:02}", at.column, at.row))
}

impl Truth<'_> {
    /// For an empty map. Without towns, each hex's terrain is a throw of its own.
    pub fn new_country(self, columns: u16, rows: u16) -> Vec<Ruling> {
        let view = self.view();
        let size = usize::from(columns) * usize::from(rows);
        let luck = luck::choice(luck::landscape(), self.seed(), "country");
        let sketch = (view.has_towns() && size >= FEWEST_HEXES)
            .then(|| Sketch::of(view.rules, columns, rows, luck));
        let id_of = |at: Grid| {
            HexId(usize::from(at.row - 1) * usize::from(columns) + usize::from(at.column - 1))
        };

        let mut rulings = Vec::new();
        for row in 1..=rows {
            for column in 1..=columns {
                let at = Grid { column, row };
                let terrain = sketch.as_ref().map(|sketch| sketch.terrain[&at]);
                let terrain = terrain.filter(|key| view.rules.terrains.find(*key).is_some());
                rulings.push(Ruling::AddHex { label: label_of(at), terrain });
                rulings.push(Ruling::SetHex { hex: id_of(at), edit: HexEdit::Omen(None) });
            }
        }
        let Some(sketch) = sketch else { return rulings };
        for at in &sketch.road {
            rulings.push(Ruling::SetHex { hex: id_of(*at), edit: HexEdit::Road(true) });
        }
        let towns = sketch.towns.iter().zip(&view.rules.landscape.classes).zip(sketch.names());
        for ((at, class), name) in towns {
            rulings.push(Ruling::AddTown { name, hex: id_of(*at), class: Some(*class) });
        }
        rulings
    }
}

impl<'a> Sketch<'a> {
    fn of(rules: &'a Rules, columns: u16, rows: u16, luck: Subject) -> Self {
        let relief = Relief::roll(columns, rows, luck);
        let terrain = BTreeMap::new();
        let mut sketch = Self { rules, luck, relief, terrain, towns: Vec::new(), road: Vec::new() };
        let by_height = sketch.relief.highest_first();
        let high = sketch.raise_heights(&by_height);
        // A river rises in the foothills.
        let source = by_height[(high * 2 / 3).min(by_height.len() - 1)];
        let river = sketch.relief.river(source);
        sketch.cover_lowlands(&by_height[high..], &river);
        sketch.found_towns(&by_height[high / 2..], &river);
        sketch
    }

    /// Returns how many hexes are high ground.
    fn raise_heights(&mut self, by_height: &[Grid]) -> usize {
        let mut high = 0;
        for &(terrain, percent) in &self.rules.landscape.heights {
            let count = by_height.len() * percent as usize / 100;
            self.terrain.extend(by_height[high..][..count].iter().map(|at| (*at, terrain)));
            high += count;
        }
        high
    }

    /// Two columns by two rows share their luck, so woods and wastes come in patches.
    fn cover_lowlands(&mut self, lowlands: &[Grid], river: &[Grid]) {
        let landscape = &self.rules.landscape;
        for &at in lowlands {
            let is_wet = river.iter().any(|water| water.distance_to(at) <= 1);
            let cover = if is_wet { &landscape.wet } else { &landscape.dry };
            let patch = Grid { column: at.column / 2, row: at.row / 2 };
            self.terrain.insert(at, cover[luck_at(self.luck, patch).pick(cover.len())]);
        }
        self.terrain.extend(river.iter().skip(1).map(|at| (*at, landscape.river)));
    }

    /// The first is at the river's mouth, and each next as far as can be from the others. A road
    /// runs toward the first, as far as the river, from the next that is not on it.
    fn found_towns(&mut self, sites: &[Grid], river: &[Grid]) {
        let landscape = &self.rules.landscape;
        let count = landscape.classes.len().min(self.terrain.len().div_ceil(HEXES_A_TOWN));
        self.towns.extend(river.last().filter(|_| count > 0));
        while self.towns.len() < count {
            let nearest = |at: &&Grid| self.towns.iter().map(|town| town.distance_to(**at)).min();
            let free = sites.iter().filter(|at| !self.towns.contains(at));
            let Some(&site) = free.max_by_key(nearest) else { break };
            self.towns.push(site);
            if !river.contains(&site) {
                self.terrain.insert(site, landscape.town);
            }
        }
        let Some((&first, others)) = self.towns.split_first() else { return };
        let road_from = |town: &Grid| -> Vec<Grid> {
            let way = self.relief.valley(*town, first).into_iter();
            way.take_while(|at| self.terrain[at] != landscape.river).collect()
        };
        let road = others.iter().map(road_from).find(|road| !road.is_empty());
        self.road = road.into_iter().flatten().collect();
    }

    /// None is used twice.
    fn names(&self) -> Vec<Name> {
        let mut names: Vec<(u64, &Name)> = (0_u64..)
            .map(|place| self.luck.and(place).number())
            .zip(&self.rules.towns.names)
            .collect();
        names.sort_by_key(|(_, name)| Name::fold(name));
        names.dedup_by_key(|(_, name)| Name::fold(name));
        names.sort_by_key(|(luck, _)| *luck);
        names.into_iter().map(|(_, name)| name.clone()).collect()
    }
}
