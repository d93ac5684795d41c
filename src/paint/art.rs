//! The palette and the sprites, as `assets/art.ron` gives them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::style::Color;
use serde::Deserialize;

use super::hues::Ink;
use crate::rules::Element;
use crate::sim::OwnerId;
use crate::units::Key;

pub static ART: LazyLock<Art> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/art.ron")).expect("the built-in art is tested")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Art {
    pub inks: Inks,
    strata: Vec<[Ink; 2]>,
    metals: Vec<Metal>,
    owners: Vec<Ink>,
    elements: Elements,
    pub seasons: Vec<Season>,
    lands: Vec<Land>,
    key: BTreeMap<char, Ink>,
    sprites: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inks {
    pub void: Ink,
    pub old_void: Ink,
    pub unknown: Ink,
    pub drift: Ink,
    pub soil: Ink,
    pub pebble: Ink,
    pub ember: Ink,
    pub cloud: Ink,
    pub sun: Ink,
    pub snow: Ink,
    pub smoke: Ink,
    pub timber: [Ink; 3],
    pub lamp: Ink,
    pub face: Ink,
    pub miner: Ink,
    pub glint: Ink,
    pub rubble: Ink,
    pub danger: Ink,
    pub magma: Ink,
    pub spoil: Ink,
    pub guess: Ink,
    pub water: Ink,
    pub ripple: Ink,
    pub road: Ink,
    pub selected: Ink,
    pub auction: Ink,
    pub plate: Ink,
    pub lettering: Ink,
    pub faint: Ink,
    pub medals: [Ink; 3],
}

#[derive(Deserialize)]
struct Metal {
    name: String,
    ore: Ink,
    text: u8,
}

#[derive(Deserialize)]
struct Elements {
    earthy: Ink,
    watery: Ink,
    airy: Ink,
    fiery: Ink,
}

#[derive(Deserialize)]
pub struct Season {
    pub name: String,
    pub sky: [Ink; 3],
    pub turf: Ink,
    pub leaf: Ink,
    pub snow: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    terrains: Vec<String>,
    pub skyline: (Skyline, f64),
    /// The nearer range, and the further.
    pub far: [Ink; 2],
    pub growth: Vec<String>,
    /// In a hundred columns.
    pub plants: u8,
    #[serde(default)]
    pub pools: bool,
    #[serde(default)]
    pub bare: Option<Ink>,
    pub ground: Ink,
    pub shade: Ink,
    pub number: Ink,
    pub emblem: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Skyline {
    Peaks,
    Swells,
    Treetops,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Small,
    Large,
}

#[derive(Clone, Copy)]
pub struct Sprite(&'static [String]);

impl Art {
    fn metal(&self, name: Key) -> &Metal {
        let listed = self.metals.iter().find(|metal| metal.name == *name);
        listed.unwrap_or(&self.metals[self.metals.len() - 1])
    }

    pub fn ore(&self, metal: Key) -> Ink {
        self.metal(metal).ore
    }

    pub fn owner(&self, owner: OwnerId) -> Ink {
        self.owners[owner.0 % self.owners.len()]
    }

    pub fn land(&self, terrain: &str) -> &Land {
        let listed = self.lands.iter().find(|land| land.terrains.iter().any(|it| it == terrain));
        listed.unwrap_or(&self.lands[self.lands.len() - 1])
    }

    /// The rock, and its specks.
    pub fn stratum(&self, layer: u32) -> [Ink; 2] {
        let repeating = self.strata.len() - 2;
        let layer = layer as usize;
        self.strata[if layer < repeating { layer } else { repeating + (layer - repeating) % 2 }]
    }

    pub fn element(&self, element: Element) -> Ink {
        match element {
            Element::Earthy => self.elements.earthy,
            Element::Watery => self.elements.watery,
            Element::Airy => self.elements.airy,
            Element::Fiery => self.elements.fiery,
        }
    }
}

impl Sprite {
    pub fn named(name: &str, scale: Scale) -> Self {
        let small = (scale == Scale::Small).then(|| ART.sprites.get(&format!("{name}-small")));
        let rows = small.flatten().or_else(|| ART.sprites.get(name));
        debug_assert!(rows.is_some(), "there is no sprite {name}");
        Self(rows.map_or(&[], Vec::as_slice))
    }

    pub fn width(self) -> i32 {
        self.0.first().map_or(0, |row| row.len() as i32)
    }

    pub fn height(self) -> i32 {
        self.0.len() as i32
    }

    /// Across and down from its top left corner.
    pub fn dots(self, tint: Ink) -> impl Iterator<Item = (i32, i32, Ink)> {
        let ink =
            move |letter| if letter == '$' { Some(tint) } else { ART.key.get(&letter).copied() };
        (0..).zip(self.0).flat_map(move |(y, row)| {
            (0..).zip(row.chars()).filter_map(move |(x, letter)| Some((x, y, ink(letter)?)))
        })
    }
}

/// For a metal's name.
pub fn metal_colour(metal: Key) -> Color {
    Color::Indexed(ART.metal(metal).text)
}

pub fn owner_colour(owner: OwnerId) -> Color {
    ART.owner(owner).colour()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{ART, Scale, Sprite};
    use crate::rules::Rules;

    #[test]
    fn every_sprite_is_a_rectangle_of_known_inks() {
        for (name, rows) in &ART.sprites {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{name}");
            let is_known = |letter| ".$".contains(letter) || ART.key.contains_key(&letter);
            assert!(rows.concat().chars().all(is_known), "{name}");
        }
        for name in ART.lands.iter().flat_map(|land| land.growth.iter().chain([&land.emblem])) {
            assert!(Sprite::named(name, Scale::Large).width() > 0, "{name}");
        }
    }

    #[test]
    fn every_terrain_is_painted_and_no_two_metals_look_alike() {
        let rules = Rules::built_in();
        for terrain in rules.terrains.keys() {
            assert!(ART.land(&terrain).terrains.contains(&terrain.to_string()), "{terrain}");
        }
        let ores: BTreeSet<_> =
            rules.metals.keys().map(|it| format!("{}", ART.ore(it).colour())).collect();
        let names: BTreeSet<_> = rules.metals.keys().map(|it| ART.metal(it).text).collect();
        assert_eq!([ores.len(), names.len()], [rules.metals.len(); 2]);
    }
}
