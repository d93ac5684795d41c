//! The world: the judge's secrets. Nothing here can be reached from a `View`.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{Entry, HexId, Journal, Ore, Stage, TunnelId};
use crate::units::{Key, MinerWeeks, stored_as_tuple};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub seed: u64,
    /// Counts the judge's rerolls, so that each has dice of its own.
    pub rerolls: u32,
    /// One for each mine, in the same order.
    pub lodes: Vec<Lode>,
    /// Layers whose veins have been rolled or set. Any other is still only in the dice.
    pub layers: Vec<Layer>,
    /// Likewise for tunnels, in order of id.
    pub beyond: Vector<Beyond>,
    pub journal: Journal<SecretEntry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SecretEntry {
    /// The number of players' entries that came before it.
    pub after: usize,
    pub entry: Entry,
}

stored_as_tuple!(SecretEntry { after, entry });

/// A vein, and the miner-weeks that it will last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deposit {
    pub vein: Vein,
    pub life: MinerWeeks,
}

stored_as_tuple!(Deposit { vein, life });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lode {
    pub life: MinerWeeks,
    /// Moves to the mine when the approach reaches it.
    pub buried: Option<Vein>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vein {
    pub ore: Ore,
    pub heading: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub hex: HexId,
    pub layer: u32,
    /// In the order they will be found.
    pub unfound: Vec<Deposit>,
}

/// The part of a tunnel that nobody has seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beyond {
    pub tunnel: TunnelId,
    pub stages: Vec<Stage>,
    pub destination: Key,
    /// The stages, counted from the tunnel's start at 0, whose water is fit to drink.
    pub safe_water: Vec<usize>,
}

impl World {
    pub fn layer(&self, hex: HexId, layer: u32) -> Option<&Layer> {
        self.layers.iter().find(|rolled| rolled.hex == hex && rolled.layer == layer)
    }

    /// Where a tunnel is in `beyond`, or else where it would go.
    pub fn place_beyond(&self, tunnel: TunnelId) -> Result<usize, usize> {
        self.beyond.binary_search_by_key(&tunnel, |beyond| beyond.tunnel)
    }

    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            rerolls: 0,
            lodes: Vec::new(),
            layers: Vec::new(),
            beyond: Vector::new(),
            journal: Journal { entries: Vector::new() },
        }
    }
}
