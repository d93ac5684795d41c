//! What `adit roll` rolled.

use schemars::JsonSchema;
use serde::Serialize;

use super::country::Vein;
use super::tunnel::Stage;
use crate::report::rolled;
use crate::rules::Rules;
use crate::units::{Key, MinerWeeks};

/// One roll. Each is printed on a line of its own.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Rolled {
    /// `roll 2d10+10`
    Dice {
        /// With any bonus.
        total: i64,
    },
    /// `roll life`
    Life {
        /// In miner-weeks.
        life: MinerWeeks,
    },
    /// `roll vein`
    Vein(Vein),
    /// `roll hex`
    Hex {
        /// All that one layer holds.
        veins: Vec<Vein>,
    },
    /// `roll tunnel`
    Tunnel {
        /// From its mouth inward.
        stages: Vec<RolledStage>,
        /// One of the rules' destinations.
        destination: Key,
    },
}

#[derive(Serialize, JsonSchema)]
pub struct RolledStage {
    #[serde(flatten)]
    stage: Stage,
    /// Its water is fit to drink; null if it has none.
    safe_water: Option<bool>,
}

impl Rolled {
    pub fn of(rules: &Rules, rolled: &rolled::Rolled) -> Self {
        match *rolled {
            rolled::Rolled::Total(total) => Self::Dice { total },
            rolled::Rolled::Life(life) => Self::Life { life },
            rolled::Rolled::Vein(ref vein) => Self::Vein(Vein::of(vein)),
            rolled::Rolled::Hex(ref veins) => {
                Self::Hex { veins: veins.iter().map(Vein::of).collect() }
            }
            rolled::Rolled::Tunnel { ref stages, destination } => {
                let stages = stages.iter().map(|rolled| RolledStage {
                    stage: Stage::of(rules, rolled.stage),
                    safe_water: rolled.safe_water,
                });
                Self::Tunnel { stages: stages.collect(), destination }
            }
        }
    }
}
