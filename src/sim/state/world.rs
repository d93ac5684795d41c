//! The world: the judge's secrets. Nothing here can be reached from a `View`.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{Entry, Face, HexId, Journal, Note, Ore, OwnerId, Stage, Stocking, TunnelId, VeinId};
use crate::dice::Subject;
use crate::rules::Omen;
use crate::units::{Feet, Key, MinerWeeks, Name, Week, is_default, stored_as_tuple};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub seed: u64,
    /// Counts the judge's rerolls, so that each has dice of its own.
    pub rerolls: u32,
    /// Every vein that anybody has found.
    pub veins: Vec<Charted>,
    /// Layers whose veins have been rolled or set. Any other is still only in the dice.
    pub layers: Vec<Layer>,
    /// The true omens of hexes whose owners know no better.
    pub omens: Vec<(HexId, Omen)>,
    /// On hexes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    /// The secrets that concern no one owner, since there was a second.
    pub journal: Journal<SecretEntry>,
    /// One for each domain, in the same order.
    pub behind: Vec<Behind>,
}

/// The secrets behind what one owner knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Behind {
    /// One for each of their mines, in the same order.
    pub veins: Vec<VeinId>,
    /// Their tunnels whose far parts have been rolled or set, in order of id.
    pub beyond: Vector<Beyond>,
    /// What a secret omen adds to a tunnel's modifier.
    pub veiled: Vec<(TunnelId, i32)>,
    /// On their mines and tunnels.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    pub journal: Journal<SecretEntry>,
}

/// A vein that somebody has found. However many owners know of it, it is dug once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charted {
    /// Its mines have the same. For a surveyed vein it stands for its place in its layer.
    pub luck: Subject,
    pub vein: Vein,
    /// Miner-weeks left.
    pub life: MinerWeeks,
    /// Nothing is claimed until there is a second owner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim: Option<Claim>,
    /// What its last holder left, for the next to go on from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: Option<Box<Workings>>,
    /// The judge has moved or removed it, so a survey of its layer passes it over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub displaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub owner: OwnerId,
    /// The last week in which anybody was paid to work there.
    pub worked: Week,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workings {
    pub depth: Feet,
    pub worked: MinerWeeks,
    pub first_ascent_rolled: bool,
    pub faces: Vec<Face>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SecretEntry {
    /// The number of open entries that came before it.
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

/// What an owner does not know of one of their mines.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lode {
    pub life: MinerWeeks,
    /// Until the approach reaches it.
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
    /// How many of its veins somebody has found. Every owner finds them in the same order.
    pub found: u32,
    /// The rest, in the order they will be found.
    pub unfound: Vec<Deposit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plants: Vec<Plant>,
}

/// How a vein that the judge has planted will look to whoever finds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plant {
    /// In the layer's list, from 0.
    pub place: u32,
    pub name: Name,
    pub depth: Option<Feet>,
    /// What its finder will report, whatever they throw.
    pub believed: Option<Key>,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub stocking: Stocking,
}

impl World {
    pub fn layer(&self, hex: HexId, layer: u32) -> Option<&Layer> {
        self.layers.iter().find(|rolled| rolled.hex == hex && rolled.layer == layer)
    }

    pub fn secret_omen(&self, hex: HexId) -> Option<Omen> {
        self.omens.iter().find(|(at, _)| *at == hex).map(|(_, omen)| *omen)
    }

    /// Behind one domain that has nothing yet.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            rerolls: 0,
            veins: Vec::new(),
            layers: Vec::new(),
            omens: Vec::new(),
            notes: Vec::new(),
            journal: Journal::default(),
            behind: vec![Behind::default()],
        }
    }
}

impl Behind {
    /// Where a tunnel is in `beyond`, or else where it would go.
    pub fn place_beyond(&self, tunnel: TunnelId) -> Result<usize, usize> {
        self.beyond.binary_search_by_key(&tunnel, |beyond| beyond.tunnel)
    }

    pub fn veiled_modifier(&self, tunnel: TunnelId) -> i32 {
        self.veiled.iter().find(|(id, _)| *id == tunnel).map_or(0, |(_, modifier)| *modifier)
    }
}

impl Charted {
    pub fn new(luck: Subject, deposit: Deposit) -> Self {
        Self {
            luck,
            vein: deposit.vein,
            life: deposit.life,
            claim: None,
            left: None,
            displaced: false,
        }
    }

    pub fn holder(&self) -> Option<OwnerId> {
        self.claim.map(|claim| claim.owner)
    }
}

impl Layer {
    /// How many veins it holds, found or not.
    pub fn veins(&self) -> u32 {
        self.found.saturating_add(self.unfound.len() as u32)
    }
}
