//! Hexes, their layers, and the veins in them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::sim::{self, Deposit, Ore, Truth, View, word};
use crate::units::{Feet, Key, MinerWeeks, Name, Quality};

/// The hex map.
#[derive(Serialize, JsonSchema)]
pub struct Country {
    /// In the order they were added.
    hexes: Vec<Hex>,
}

#[derive(Serialize, JsonSchema)]
pub struct Hex {
    /// What orders call it.
    label: Name,
    /// One of the rules' terrains.
    terrain: Key,
    /// `plain`, `cursed` or `blessed`.
    omen: String,
    /// Encounters are rarer here.
    pacified: bool,
    /// The deepest point that any working, shaft or explored tunnel has reached.
    deepest_ft: Feet,
    /// The length of all its shafts.
    shaft_ft: Feet,
    /// The braces in them.
    shaft_braces: u32,
    /// Those within reach, from the surface down.
    layers: Vec<Layer>,
}

#[derive(Serialize, JsonSchema)]
struct Layer {
    /// Where it starts.
    top_ft: Feet,
    /// Where it ends.
    bottom_ft: Feet,
    /// How many veins it holds; null until a survey succeeds.
    veins: Option<u32>,
    /// How many of them have been found.
    found: u32,
    /// With `--judge`: the rest, in the order they will be found.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfound: Option<Vec<Vein>>,
}

#[derive(Serialize, JsonSchema)]
pub struct Vein {
    /// One of the rules' metals, or `gemstone`.
    metal: Key,
    /// 1 to 10; null for gems.
    quality: Option<Quality>,
    /// The miner-weeks that it will last.
    life: MinerWeeks,
    /// Null for a metal.
    gem_class: Option<Key>,
    /// The way it runs, clockwise from north.
    heading_deg: u16,
}

impl Country {
    pub fn of(view: View, truth: Option<Truth>) -> Self {
        Self { hexes: Hex::all(view, truth) }
    }
}

impl Hex {
    pub fn all(view: View, truth: Option<Truth>) -> Vec<Self> {
        view.hexes.iter().map(|hex| Self::of(view, truth, hex)).collect()
    }

    fn of(view: View, truth: Option<Truth>, hex: &sim::Hex) -> Self {
        let layers = 0..=view.deepest_layer(hex.id);
        Self {
            label: hex.label.clone(),
            terrain: hex.terrain,
            omen: word(hex.omen),
            pacified: hex.pacified,
            deepest_ft: hex.deepest,
            shaft_ft: hex.sunk,
            shaft_braces: hex.braces(view.rules),
            layers: layers.map(|layer| Layer::of(view, truth, hex, layer)).collect(),
        }
    }
}

impl Layer {
    fn of(view: View, truth: Option<Truth>, hex: &sim::Hex, layer: u32) -> Self {
        let survey = hex.survey(layer);
        let unfound = truth.map(|truth| truth.unfound(hex.id, layer));
        Self {
            top_ft: view.rules.survey.top_of(layer),
            bottom_ft: view.rules.survey.bottom_of(layer),
            veins: survey.veins,
            found: survey.found,
            unfound: unfound.map(|veins| veins.iter().map(Vein::of).collect()),
        }
    }
}

impl Vein {
    pub fn of(Deposit { vein, life }: &Deposit) -> Self {
        Self {
            metal: vein.ore.metal(),
            quality: vein.ore.quality(),
            life: *life,
            gem_class: gem_class(vein.ore),
            heading_deg: vein.heading,
        }
    }
}

pub fn gem_class(ore: Ore) -> Option<Key> {
    match ore {
        Ore::Gems(class) => Some(class),
        Ore::Metal(..) => None,
    }
}
