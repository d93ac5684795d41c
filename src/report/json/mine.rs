//! A mine, and the map of one.

use schemars::JsonSchema;
use serde::Serialize;

use super::country::Country;
use super::facts::{Fall, gem_class};
use super::prospects::{Margins, Obstacle, Prospect, Report};
use super::values::{Copper, percent_odds};
use crate::report::map;
use crate::report::words::nth;
use crate::sim::{self, Ore, Truth, View, word};
use crate::units::{Feet, Key, MinerWeeks, Name, Quality, Stone};

/// One vein, the approach to it, and the two faces that follow it.
#[derive(Serialize, JsonSchema)]
pub struct Mine {
    /// What orders call it.
    name: Name,
    /// Its hex's label.
    hex: Name,
    /// The judge's.
    notes: Vec<super::notes::Note>,
    /// As believed: the latest report until the vein is struck, and then the truth.
    metal: Option<Key>,
    /// 1 to 10; null until the vein is struck, and for gems.
    quality: Option<Quality>,
    /// Null until the vein is struck, and for a metal.
    gem_class: Option<Key>,
    /// What it has been said to hold, oldest first. Empty once it is struck.
    reports: Vec<Report>,
    /// Null once the vein is struck.
    prospect: Option<Prospect>,
    /// The approach has reached the vein.
    struck: bool,
    /// Where the vein is first met.
    depth_ft: Feet,
    /// The whole length of the approach.
    approach_ft: Feet,
    /// How much of it is dug.
    dug_ft: Feet,
    /// The teams ordered here. On `auto`, those that it has now.
    teams: u32,
    /// It gets teams while the next one pays best here.
    auto: bool,
    /// Those of them that will dig next week, if they are paid.
    teams_at_work: u32,
    /// The most teams that could dig here now.
    room: u32,
    /// What stops all digging; null if nothing does.
    obstacle: Option<Obstacle>,
    /// The teams' kind, from the rules' crews.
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
    /// Where they are.
    roof_falls: Vec<Fall>,
    /// The chance, 0 to 1, of a new fall in each week that it is worked.
    fall_odds: f64,
    /// The judge or an encounter has stopped work.
    halted: bool,
    /// On the vein, not counting the approach.
    miner_weeks_worked: MinerWeeks,
    /// The miner-weeks that the players know to be left, at the least.
    least_life_left: MinerWeeks,
    /// The vein is spent, or both faces are closed.
    played_out: bool,
    /// The other owner who holds its vein; null if none does.
    taken_by: Option<Name>,
    /// The value of last week's ore, less fees, wages, tithes and haulage.
    last_week_net_cp: Copper,
    /// The same, since it was found.
    all_time_net_cp: Copper,
    /// A team-week's profit under its order for its ore; null until the vein is struck.
    margin_cp: Option<Copper>,
    /// Null until the vein is struck.
    margins: Option<Margins>,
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
    /// What stops digging here; null if nothing does.
    obstacle: Option<Obstacle>,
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
        let struck = mine.ore.is_some();
        let reports = if struck { &[] } else { mine.reports.as_slice() };
        Self {
            name: mine.name.clone(),
            hex: view.realm[mine.hex].label.clone(),
            notes: super::notes::Note::on(view, truth, sim::Place::Mine(mine.id)),
            metal: mine.believed(),
            quality: mine.ore.and_then(Ore::quality),
            gem_class: mine.ore.and_then(gem_class),
            reports: reports.iter().map(Report::of).collect(),
            prospect: (!struck).then(|| Prospect::of(view, mine)),
            struck,
            depth_ft: mine.depth,
            approach_ft: mine.approach(),
            dug_ft: mine.dug,
            teams: mine.crew.asked(),
            auto: mine.crew.is_auto(),
            teams_at_work: view.at_work(mine),
            room: view.room(mine),
            obstacle: Obstacle::in_mine(mine, view.obstacle(mine)),
            crew: mine.crew.kind,
            ore_stone: mine.stock,
            gems: mine.stones(),
            ore_order: word(mine.plan),
            braces: mine.braces(view.rules),
            soundness_percent: mine.shoring.soundness(),
            falls: mine.shoring.falls.len(),
            roof_falls: mine.shoring.falls.iter().map(Fall::of).collect(),
            fall_odds: percent_odds(view.fall_percent(mine)),
            halted: mine.halt.is_some(),
            miner_weeks_worked: mine.worked,
            least_life_left: mine.least_life - mine.worked,
            played_out: mine.is_played_out(),
            taken_by: mine.taken_by.map(|owner| view.realm[owner].name.clone()),
            last_week_net_cp: mine.last_week.net().0,
            all_time_net_cp: mine.all_time.net().0,
            margin_cp: view.team_profit(mine).map(|profit| profit.0),
            margins: Margins::of(view, mine),
            faces: (0..mine.faces.len()).map(|index| Face::of(view, mine, index)).collect(),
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
    fn of(view: View, mine: &sim::Mine, index: usize) -> Self {
        let face = &mine.faces[index];
        Self {
            length_ft: face.length(),
            depth_ft: face.depth(),
            heading_deg: face.heading(),
            open: face.closed.is_none() && !mine.spent,
            obstacle: Obstacle::in_mine(mine, view.face_obstacle(mine, index)),
        }
    }
}

impl MineMap {
    pub fn of(view: View, truth: Option<Truth>, mine: &sim::Mine) -> Self {
        Self {
            mine: Mine::of(view, truth, mine),
            sections: map::sections(mine).map(Section::of).collect(),
        }
    }
}

impl Section {
    fn of(section: map::Section) -> Self {
        Self {
            face: nth(section.face),
            heading_deg: section.leg.heading,
            length_ft: section.leg.run,
            from_depth_ft: section.from,
            to_depth_ft: section.to,
        }
    }
}
