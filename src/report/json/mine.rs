//! A mine, and the map of one.

use schemars::JsonSchema;
use serde::Serialize;

use super::country::Country;
use super::values::Copper;
use crate::report::map;
use crate::sim::{self, Ore, Truth, View, word};
use crate::units::{Feet, Key, MinerWeeks, Name, Quality, Stone};

/// One vein, the approach to it, and the two faces that follow it.
#[derive(Serialize, JsonSchema)]
pub struct Mine {
    /// What orders call it.
    name: Name,
    /// Its hex's label.
    hex: Name,
    /// As believed: the latest report until the vein is struck, and then the truth.
    metal: Option<Key>,
    /// 1 to 10; null until the vein is struck, and for gems.
    quality: Option<Quality>,
    /// The approach has reached the vein.
    struck: bool,
    /// Where the vein is first met.
    depth_ft: Feet,
    /// The whole length of the approach.
    approach_ft: Feet,
    /// How much of it is dug.
    dug_ft: Feet,
    /// The teams ordered here.
    teams: u32,
    /// Their kind, from the rules' crews.
    crew: Key,
    /// Ore in the stockpile.
    ore_stone: Stone,
    /// Uncut stones in the stockpile.
    gems: u64,
    /// What is done with those: `best`, `own`, `hire`, `raw` or `hold`.
    ore_order: String,
    /// In the approach and both faces.
    braces: u64,
    /// Of its timber. It falls only under `timber=rots`.
    soundness_percent: u32,
    /// How many falls are still to be dug out.
    falls: usize,
    /// The judge or an encounter has stopped work.
    halted: bool,
    /// On the vein, not counting the approach.
    miner_weeks_worked: MinerWeeks,
    /// The vein is spent, or both faces are closed.
    played_out: bool,
    /// The value of last week's ore, less fees and wages.
    last_week_net_cp: Copper,
    /// None until the vein is struck, then two.
    faces: Vec<Face>,
    #[serde(flatten)]
    secrets: Option<Lode>,
}

#[derive(Serialize, JsonSchema)]
struct Lode {
    /// With `--judge`: what the vein holds.
    true_metal: Option<Key>,
    /// With `--judge`: 1 to 10, or null for gems.
    true_quality: Option<Quality>,
    /// With `--judge`: in miner-weeks.
    life_left: MinerWeeks,
}

#[derive(Serialize, JsonSchema)]
struct Face {
    /// From the foot of the approach.
    length_ft: Feet,
    /// At its end.
    depth_ft: Feet,
    /// Clockwise from north.
    heading_deg: u16,
    /// The vein goes on here.
    open: bool,
}

/// A mine's map if one is named, and otherwise the hexes.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Map {
    Mine(Box<MineMap>),
    Country(Country),
}

/// A mine, with its workings.
#[derive(Serialize, JsonSchema)]
pub struct MineMap {
    #[serde(flatten)]
    mine: Mine,
    /// Each face's straight stretches, from the foot of the approach outward.
    sections: Vec<Section>,
}

#[derive(Serialize, JsonSchema)]
struct Section {
    /// 1 or 2.
    face: usize,
    /// Clockwise from north.
    heading_deg: u16,
    /// Measured on the level.
    length_ft: Feet,
    /// At its start.
    from_depth_ft: Feet,
    /// At its end.
    to_depth_ft: Feet,
}

impl Mine {
    pub fn of(view: View, truth: Option<Truth>, mine: &sim::Mine) -> Self {
        Self {
            name: mine.name.clone(),
            hex: view[mine.hex].label.clone(),
            metal: mine.believed(),
            quality: mine.ore.and_then(Ore::quality),
            struck: mine.ore.is_some(),
            depth_ft: mine.depth,
            approach_ft: mine.approach(),
            dug_ft: mine.dug,
            teams: mine.crew.teams,
            crew: mine.crew.kind,
            ore_stone: mine.stock,
            gems: mine.stones(),
            ore_order: word(mine.plan),
            braces: mine.braces(view.rules),
            soundness_percent: mine.shoring.soundness(),
            falls: mine.shoring.falls.len(),
            halted: mine.halt.is_some(),
            miner_weeks_worked: mine.worked,
            played_out: mine.is_played_out(),
            last_week_net_cp: mine.last_week.net().0,
            faces: mine.faces.iter().map(|face| Face::of(mine, face)).collect(),
            secrets: truth.map(|truth| Lode::of(truth, mine)),
        }
    }
}

impl Lode {
    fn of(truth: Truth, mine: &sim::Mine) -> Self {
        let ore = truth.ore(mine.id);
        Self {
            true_metal: ore.map(Ore::metal),
            true_quality: ore.and_then(Ore::quality),
            life_left: truth.lode(mine.id).life,
        }
    }
}

impl Face {
    fn of(mine: &sim::Mine, face: &sim::Face) -> Self {
        Self {
            length_ft: face.length(),
            depth_ft: face.depth(),
            heading_deg: face.heading(),
            open: face.closed.is_none() && !mine.spent,
        }
    }
}

impl MineMap {
    pub fn of(view: View, mine: &sim::Mine) -> Self {
        Self {
            mine: Mine::of(view, None, mine),
            sections: map::sections(mine).map(Section::of).collect(),
        }
    }
}

impl Section {
    fn of(section: map::Section) -> Self {
        Self {
            face: section.face + 1,
            heading_deg: section.leg.heading,
            length_ft: section.leg.run,
            from_depth_ft: section.from,
            to_depth_ft: section.to,
        }
    }
}
