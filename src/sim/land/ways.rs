//! Which towns each hex reaches, and what a stone costs to haul there.

use std::sync::{Arc, OnceLock};

use smallvec::{SmallVec, smallvec};

use super::search::Sheet;
use crate::rules::Rules;
use crate::sim::{Hex, HexId, Mart, Realm, TownId, View};
use crate::units::{Money, Week};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    pub mart: Mart,
    /// For a stone.
    pub haulage: Money,
}

pub type WayList = SmallVec<[Way; 3]>;

/// For every hex: those above ground, and through any adit.
#[derive(Debug)]
pub struct Ways(Vec<WayList>);

/// Worked out when first asked for, and shared between the copies of a campaign.
#[derive(Clone, Debug, Default)]
pub struct KnownWays(Arc<OnceLock<Ways>>);

/// It holds nothing that the rest of the realm does not.
impl PartialEq for KnownWays {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Realm {
    /// After any change to a hex's place, terrain, road or adit, or to the towns.
    pub(in crate::sim) fn forget_ways(&mut self) {
        self.ways = KnownWays::default();
    }
}

impl Hex {
    /// For a stone, across this hex.
    pub fn haul(&self, rules: &Rules) -> Money {
        let rough = rules.haulage.going(self.terrain).haul;
        if self.road { rough.min(rules.haulage.on_road) } else { rough }
    }
}

impl Ways {
    /// As they would be with a road in each of `paved` too.
    pub fn find(rules: &Rules, realm: &Realm, paved: &[HexId]) -> Self {
        let haulage = &rules.haulage;
        let mut limits = vec![Money(i64::MAX); realm.hexes.ever().len()];
        for hex in paved {
            limits[hex.0] = haulage.on_road;
        }
        let crossing = |hex: &Hex| hex.haul(rules).min(limits[hex.id.0]);
        let mut sheet = Sheet::of(&realm.hexes, haulage.in_gap, crossing);
        let towns: Vec<TownId> = realm.towns().map(|(id, _)| id).collect();
        let places: Vec<&Hex> = towns.iter().map(|id| &realm[realm[*id].hex]).collect();

        let mut ways = vec![WayList::new(); realm.hexes.ever().len()];
        for (town, place) in towns.iter().zip(&places) {
            let reach = if realm[*town].open_to_all { Money(i64::MAX) } else { haulage.reach };
            for step in sheet.spread(&[*place], reach) {
                let Some(hex) = step.hex else { continue };
                ways[hex.0].push(Way { mart: Mart::Town(*town), haulage: step.cost });
            }
        }
        if realm.hexes.iter().any(|hex| ways[hex.id.0].is_empty()) {
            for step in sheet.spread(&places, Money(i64::MAX)) {
                if let Some(hex) = step.hex.filter(|hex| ways[hex.0].is_empty()) {
                    ways[hex.0]
                        .push(Way { mart: Mart::Town(towns[step.start]), haulage: step.cost });
                }
            }
        }
        for hex in realm.hexes.iter() {
            let Some(below) = realm.way_by_adit(hex, haulage.on_road) else { continue };
            match ways[hex.id.0].iter_mut().find(|way| way.mart == below.mart) {
                Some(above) => *above = below.min(*above),
                None => ways[hex.id.0].push(below),
            }
        }
        for list in &mut ways {
            list.sort_by_key(|way| way.haulage);
        }
        Self(ways)
    }

    /// Nearest first.
    pub fn from(&self, hex: HexId) -> &[Way] {
        &self.0[hex.0]
    }
}

impl<'a> View<'a> {
    pub fn ways(self) -> &'a Ways {
        self.realm.ways.0.get_or_init(|| Ways::find(self.rules, self.realm, &[]))
    }

    /// Where this owner's goods can go from a hex, nearest first.
    pub fn reach(self, hex: HexId) -> WayList {
        self.reach_by(self.ways(), Some(hex))
    }

    pub fn cut_off_through(self, mart: Mart) -> Option<Week> {
        let Mart::Town(town) = mart else { return None };
        self.realm[town].cut_off
    }

    pub fn is_cut_off(self, mart: Mart) -> bool {
        self.cut_off_through(mart).is_some()
    }

    /// Goods that come from no hex are in town already.
    pub(in crate::sim) fn reach_by(self, ways: &Ways, from: Option<HexId>) -> WayList {
        let at_hand = |mart| Way { mart, haulage: Money::ZERO };
        let mut list = match from {
            Some(hex) => WayList::from_slice(ways.from(hex)),
            None => self.realm.towns().map(|(id, _)| at_hand(Mart::Town(id))).collect(),
        };
        if list.is_empty() {
            list = smallvec![at_hand(Mart::Market)];
        }
        if let Some(hex) = from.filter(|_| !self.underground.ways.is_empty()) {
            self.add_underways(ways, hex, &mut list);
        }
        let cut_off = list.iter().filter(|way| self.is_cut_off(way.mart)).count();
        if from.is_some() && (1..list.len()).contains(&cut_off) {
            list.retain(|way| !self.is_cut_off(way.mart));
        }
        let change = self.privileges().haulage;
        for way in &mut list {
            way.haulage = change.of(way.haulage);
        }
        list
    }
}
