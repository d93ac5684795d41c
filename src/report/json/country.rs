//! Hexes, their layers, and the veins in them.

use schemars::JsonSchema;
use serde::Serialize;

use super::facts::Ore;
use super::notes::Note;
use super::owners::Tithe;
use super::prospects::Obstacle;
use super::site::Depths;
use super::towns::Reach;
use crate::sim::{self, Deposit, Heat, Truth, View, word};
use crate::units::{Feet, Key, MinerWeeks, Name};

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
    /// What the judge has named it; null if nothing.
    name: Option<Name>,
    /// One of the rules' terrains.
    terrain: Key,
    /// `plain`, `cursed` or `blessed`.
    omen: String,
    /// With `--judge`: its omen, where the owners know no better.
    #[serde(skip_serializing_if = "Option::is_none")]
    true_omen: Option<String>,
    /// Encounters are rarer here.
    pacified: bool,
    /// Null if it has none.
    tithe: Option<Tithe>,
    /// Of its place on the map.
    column: u16,
    /// Of its place on the map.
    row: u16,
    /// Its label or the judge gave that place. Otherwise it is only where there was room.
    placed: bool,
    /// A road crosses it.
    road: bool,
    /// Its old way under the hills to a town; null if it has none.
    adit: Option<Adit>,
    /// The chances in six that sinkers would wake something in its next layer.
    waking_in_six: u32,
    /// The owner who holds it; null if it is free.
    lease: Option<Name>,
    /// What they paid; null if it is free.
    lease_price_cp: Option<i64>,
    /// What a rush has added to its reserve.
    premium_cp: i64,
    /// The owners whose surveyors were last seen here, under `leases=auction`.
    surveyed_by: Vec<Name>,
    /// Where its goods can be sold under `markets=towns`, nearest first.
    reach: Vec<Reach>,
    /// An encounter check needs this or more, at the surface.
    encounter_on: i32,
    /// Its heat is dealt with, so it can be worked at any depth.
    cooled: bool,
    /// Work has come up against its heat.
    too_hot: bool,
    /// What stops surveying here; null if nothing does.
    obstacle: Option<Obstacle>,
    /// The deepest point that any working, shaft or explored tunnel has reached.
    deepest_ft: Feet,
    /// The length of all its shafts.
    shaft_ft: Feet,
    /// The braces in them.
    shaft_braces: u32,
    /// The judge's.
    notes: Vec<Note>,
    /// Those within reach, from the surface down.
    layers: Vec<Layer>,
}

#[derive(Serialize, JsonSchema)]
struct Adit {
    /// Where it leads.
    town: Name,
    /// The chances in six that sinkers find it with each layer; null once it is open.
    lost_in_six: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct Layer {
    #[serde(flatten)]
    depths: Depths,
    /// How many survey throws have been made.
    surveys: u32,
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
    #[serde(flatten)]
    ore: Ore,
    /// The miner-weeks that it will last.
    life: MinerWeeks,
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
        view.realm.hexes.iter().map(|hex| Self::of(view, truth, hex)).collect()
    }

    fn of(view: View, truth: Option<Truth>, hex: &sim::Hex) -> Self {
        let seen = view.realm.sightings.iter().filter(|(there, _)| *there == hex.id);
        let layers = 0..=view.deepest_layer(hex.id);
        Self {
            label: hex.label.clone(),
            name: hex.name.clone(),
            notes: Note::on(view, truth, sim::Place::Hex(hex.id)),
            terrain: hex.terrain,
            omen: word(hex.omen),
            true_omen: truth.and_then(|truth| truth.secret_omen(hex.id)).map(word),
            pacified: hex.pacified,
            tithe: hex.tithe.map(|tithe| Tithe::of(view, tithe)),
            column: hex.at.column,
            row: hex.at.row,
            placed: hex.has_own_place(),
            road: hex.road,
            adit: view.adit(hex.id).map(|adit| Adit {
                town: view.realm[adit.town].name.clone(),
                lost_in_six: adit.lost,
            }),
            waking_in_six: view.odds_of_waking(view.deepest_layer(hex.id) + 1).unwrap_or(0),
            lease: hex.holder().map(|owner| view.realm[owner].name.clone()),
            lease_price_cp: hex.lease.map(|lease| lease.price.0),
            premium_cp: hex.premium.0,
            surveyed_by: seen.map(|(_, owner)| view.realm[*owner].name.clone()).collect(),
            reach: Reach::all(view, hex.id),
            encounter_on: view.encounter_target(hex.id),
            cooled: view[hex.id].heat == Heat::DealtWith,
            too_hot: view[hex.id].heat == Heat::Met,
            obstacle: view[hex.id].halt.map(Obstacle::of_halt),
            deepest_ft: view[hex.id].deepest,
            shaft_ft: view[hex.id].sunk,
            shaft_braces: view[hex.id].braces(view.rules),
            layers: layers.map(|layer| Layer::of(view, truth, hex, layer)).collect(),
        }
    }
}

impl Layer {
    fn of(view: View, truth: Option<Truth>, hex: &sim::Hex, layer: u32) -> Self {
        let survey = view[hex.id].survey(layer);
        let unfound = truth.map(|truth| truth.unfound(hex.id, layer));
        Self {
            depths: Depths::of(view, layer),
            surveys: survey.throws,
            veins: survey.veins,
            found: survey.found,
            unfound: unfound.map(|veins| veins.iter().map(Vein::of).collect()),
        }
    }
}

impl Vein {
    pub fn of(Deposit { vein, life }: &Deposit) -> Self {
        Self { ore: Ore::of(vein.ore), life: *life, heading_deg: vein.heading }
    }
}
