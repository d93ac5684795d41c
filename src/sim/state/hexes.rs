//! All the hexes, to be found by id, by label or by place.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, Hex, HexId};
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
}

impl Hexes {
    pub fn labelled(&self, label: &str) -> Option<&Hex> {
        self.list.get(self.index.by_label.get(&Name::fold(label))?.0)
    }

    pub fn at(&self, place: Grid) -> Option<&Hex> {
        self.list.get(self.index.by_place.get(&place)?.0)
    }

    /// The place that the label gives if it is free, or else a spare one.
    pub(in crate::sim) fn free_place_for(&self, label: &str) -> Grid {
        let spares = (self.list.len()..).map(Grid::spare);
        let mut places = Grid::of_label(label).into_iter().chain(spares);
        places.find(|place| self.at(*place).is_none()).unwrap_or_default()
    }

    pub(in crate::sim) fn push(&mut self, hex: Hex) {
        let id = HexId(self.list.len());
        let index = Arc::make_mut(&mut self.index);
        index.by_label.insert(Name::fold(&hex.label), id);
        index.by_place.insert(hex.at, id);
        self.list.push(hex);
    }

    pub(in crate::sim) fn shift(&mut self, id: HexId, to: Grid) {
        let from = std::mem::replace(&mut self.list[id.0].at, to);
        let index = Arc::make_mut(&mut self.index);
        index.by_place.remove(&from);
        index.by_place.insert(to, id);
    }
}

impl PartialEq for Hexes {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl Deref for Hexes {
    type Target = [Hex];
    fn deref(&self) -> &[Hex] {
        &self.list
    }
}

impl DerefMut for Hexes {
    fn deref_mut(&mut self) -> &mut [Hex] {
        &mut self.list
    }
}

impl<'a> IntoIterator for &'a Hexes {
    type Item = &'a Hex;
    type IntoIter = std::slice::Iter<'a, Hex>;
    fn into_iter(self) -> Self::IntoIter {
        self.list.iter()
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
