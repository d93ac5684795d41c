//! All the hexes, to be found by id, by label or by place.

use std::collections::{BTreeMap, BTreeSet};
use std::ops;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, Hex, HexId};
use crate::sim::luck;
use crate::units::Name;

/// Saved as a plain list. Change a hex's label or place only through these methods.
#[derive(Clone, Debug, Default)]
pub struct Hexes {
    list: Vec<Hex>,
    /// Shared between the copies of a campaign.
    index: Arc<Index>,
}

#[derive(Clone, Debug, Default)]
struct Index {
    by_label: BTreeMap<String, HexId>,
    by_place: BTreeMap<Grid, HexId>,
    /// Of every hex that there has ever been.
    lucks: BTreeSet<u64>,
}

impl Hexes {
    /// Those that are on the map now.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Hex> + Clone {
        self.list.iter().filter(|hex| !hex.removed)
    }

    pub(in crate::sim) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Hex> {
        self.list.iter_mut().filter(|hex| !hex.removed)
    }

    /// With those that were removed, so that an id is a place in it.
    pub fn ever(&self) -> &[Hex] {
        &self.list
    }

    pub fn len(&self) -> usize {
        self.index.by_label.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, id: HexId) -> Option<&Hex> {
        self.list.get(id.0).filter(|hex| !hex.removed)
    }

    pub fn labelled(&self, label: &str) -> Option<&Hex> {
        self.get(*self.index.by_label.get(&Name::fold(label))?)
    }

    pub fn at(&self, place: Grid) -> Option<&Hex> {
        self.get(*self.index.by_place.get(&place)?)
    }

    /// The place that the label gives if it is free, or else a spare one.
    pub(in crate::sim) fn free_place_for(&self, label: &str) -> Grid {
        let spares = (self.list.len()..).map(Grid::spare);
        let mut places = Grid::of_label(label).into_iter().chain(spares);
        places.find(|place| self.at(*place).is_none()).unwrap_or_default()
    }

    /// A label that another hex once had must not give the same veins again.
    pub(in crate::sim) fn add(&mut self, mut hex: Hex) {
        if self.index.lucks.contains(&hex.luck().number()) {
            hex.own_luck = Some(luck::namesake(hex.luck(), self.list.len()));
        }
        self.push(hex);
    }

    pub(in crate::sim) fn push(&mut self, hex: Hex) {
        let id = HexId(self.list.len());
        let index = Arc::make_mut(&mut self.index);
        index.lucks.insert(hex.luck().number());
        if !hex.removed {
            index.by_label.insert(Name::fold(&hex.label), id);
            index.by_place.insert(hex.at, id);
        }
        self.list.push(hex);
    }

    pub(in crate::sim) fn shift(&mut self, id: HexId, to: Grid) {
        let from = std::mem::replace(&mut self.list[id.0].at, to);
        let index = Arc::make_mut(&mut self.index);
        index.by_place.remove(&from);
        index.by_place.insert(to, id);
    }

    /// It keeps its luck, and so its veins.
    pub(in crate::sim) fn relabel(&mut self, id: HexId, label: Name) {
        let hex = &mut self.list[id.0];
        let index = Arc::make_mut(&mut self.index);
        index.by_label.remove(&Name::fold(&hex.label));
        index.by_label.insert(Name::fold(&label), id);
        hex.own_luck = Some(hex.luck());
        hex.label = label;
    }

    /// Its label and its place are free again.
    pub(in crate::sim) fn remove(&mut self, id: HexId) {
        let hex = &mut self.list[id.0];
        let index = Arc::make_mut(&mut self.index);
        index.by_label.remove(&Name::fold(&hex.label));
        index.by_place.remove(&hex.at);
        hex.removed = true;
        hex.lease = None;
        hex.tithe = None;
    }
}

impl PartialEq for Hexes {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl ops::Index<usize> for Hexes {
    type Output = Hex;

    fn index(&self, place: usize) -> &Hex {
        &self.list[place]
    }
}

impl ops::IndexMut<usize> for Hexes {
    fn index_mut(&mut self, place: usize) -> &mut Hex {
        &mut self.list[place]
    }
}

impl Serialize for Hexes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hexes {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut hexes = Self::default();
        for hex in Vec::deserialize(source)? {
            hexes.push(hex);
        }
        Ok(hexes)
    }
}
