//! The ruleset: the types of `assets/rules.ron`, which explains each number.

mod calendar;
mod catalog;
mod charters;
mod commissions;
mod encounters;
mod flaw;
mod house;
mod land;
mod mining;
mod plot;
mod realm;
mod stories;
mod synonyms;
mod tunnels;
mod validate;
mod veins;

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};

pub use calendar::{BadSpan, Calendar, Date, Span};
pub use catalog::{Catalog, Named};
pub use charters::{Charter, Charters, Privilege};
pub use commissions::{Commissions, Patron};
pub use encounters::{Creature, Encounters, Mood};
pub use flaw::{Checked, Flaw, fits, within};
pub use house::{Choice, Consequence, Deliveries, Play, Timber};
pub use land::{Haulage, Landscape, NewsKind, Towns};
pub use mining::*;
pub use plot::{Bargain, Chapter, Plot};
pub use realm::{Labour, Leases, Owners, Rushes, Sinkers, Style, Waking};
pub use stories::{CERTAIN, Course, Scene, Stories, Story, Twist};
pub use tunnels::{Condition, Element, Finding, Tunnels};
pub use veins::{Band, Find, Gems, Grade, Life, Turn, Veins};

/// The built-in rules as a judge would edit them, comments and all.
pub const SOURCE: &str = include_str!("../../assets/rules.ron");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub format: u32,
    pub calendar: Calendar,
    #[serde(deserialize_with = "with_water")]
    #[schemars(with = "Catalog<Terrain>")]
    pub terrains: Catalog<Terrain>,
    /// Other words for the terrains. Left out, if they are the built-in ones.
    #[serde(default = "synonyms::built_in", skip_serializing_if = "synonyms::is_built_in")]
    pub terrain_words: Vec<synonyms::Synonyms>,
    pub survey: Survey,
    pub metals: Catalog<Metal>,
    pub veins: Veins,
    pub gems: Gems,
    pub crews: Catalog<CrewKind>,
    pub digging: Digging,
    pub heat: Heat,
    pub smelters: Catalog<Smelter>,
    pub market: Market,
    pub tunnels: Tunnels,
    pub encounters: Encounters,
    pub play: Play,
    pub timber: Timber,
    pub deliveries: Deliveries,
    pub country: Country,
    #[serde(default)]
    pub owners: Owners,
    #[serde(default)]
    pub towns: Towns,
    #[serde(default)]
    pub haulage: Haulage,
    #[serde(default)]
    pub labour: Labour,
    #[serde(default)]
    pub leases: Leases,
    #[serde(default)]
    pub rushes: Rushes,
    #[serde(default)]
    pub charters: Charters,
    #[serde(default)]
    pub sinkers: Sinkers,
    #[serde(default)]
    pub waking: Waking,
    #[serde(default)]
    pub commissions: Commissions,
    #[serde(default)]
    pub styles: Catalog<Style>,
    #[serde(default)]
    pub landscape: Landscape,
    /// Without them, `encounters=play` offers the situations in `play`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stories: Option<Stories>,
}

/// Any map may have water on it. Where a file has none, it is like its first wet terrain.
fn with_water<'de, D: Deserializer<'de>>(source: D) -> Result<Catalog<Terrain>, D::Error> {
    let mut terrains: Catalog<Terrain> = Catalog::deserialize(source)?;
    let model = terrains.iter().find(|terrain| terrain.wet).or(terrains.first()).cloned();
    if let Some(model) = model.filter(|_| terrains.find(Terrain::WATER).is_none()) {
        let veins = "d1-1".parse().map_err(de::Error::custom)?;
        terrains.add(Terrain { name: Terrain::WATER, veins, wet: true, ..model });
    }
    Ok(terrains)
}

/// A file that was written before a table was has the built-in one.
macro_rules! built_in_by_default {
    ($($field:ident: $table:ty,)*) => {$(
        impl Default for $table {
            fn default() -> Self {
                Rules::built_in().$field.clone()
            }
        }
    )*};
}

built_in_by_default! {
    owners: Owners,
    towns: Towns,
    haulage: Haulage,
    labour: Labour,
    leases: Leases,
    rushes: Rushes,
    charters: Charters,
    sinkers: Sinkers,
    waking: Waking,
    commissions: Commissions,
    styles: Catalog<Style>,
    landscape: Landscape,
}

impl Rules {
    /// The newest format of rules file that this build reads.
    pub const FORMAT: u32 = 1;

    pub fn built_in() -> Arc<Self> {
        static RULES: LazyLock<Arc<Rules>> =
            LazyLock::new(|| ron::from_str(SOURCE).expect("a test parses the built-in rules"));
        Arc::clone(&RULES)
    }

    /// Whether they are Adit's own, as they are now or as they were before there were stories.
    pub fn is_built_in(&self) -> bool {
        static UNSTORIED: LazyLock<Rules> =
            LazyLock::new(|| Rules { stories: None, ..Rules::clone(&Rules::built_in()) });
        match self.stories {
            Some(_) => *self == *Self::built_in(),
            None => *self == *UNSTORIED,
        }
    }
}
