//! Adits: old ways under the hills, each from one hex to a town. Sinkers may find a lost one.

use std::cmp::Reverse;

use crate::rules::{CERTAIN, Checked, within};
use crate::sim::{Adit, Affair, Hex, HexId, Mart, Realm, Sim, View, Way};
use crate::units::Money;

impl Adit {
    pub(in crate::sim) fn validate(self) -> Checked {
        self.lost.map_or(Ok(()), |in_six| within("an adit's chances in six", in_six, 1..=CERTAIN))
    }
}

impl Realm {
    /// One that leads to a town that is gone is none.
    fn adit_from(&self, hex: &Hex) -> Option<Adit> {
        hex.adit.filter(|adit| !self[adit.town].gone)
    }

    /// Through an open one. It costs what a straight road would.
    pub(super) fn way_by_adit(&self, hex: &Hex, on_road: Money) -> Option<Way> {
        let town = self.adit_from(hex).filter(|adit| adit.lost.is_none())?.town;
        let length = hex.at.distance_to(self[self[town].hex].at);
        Some(Way { mart: Mart::Town(town), haulage: on_road.times(length) })
    }

    fn open_adit(&mut self, hex: HexId) {
        if let Some(adit) = &mut self[hex].adit {
            adit.lost = None;
            self.forget_ways();
        }
    }
}

impl View<'_> {
    pub fn adit(self, hex: HexId) -> Option<Adit> {
        self.realm.adit_from(&self.realm[hex]).filter(|_| self.has_towns())
    }

    pub fn has_adits(self) -> bool {
        self.realm.hexes.iter().any(|hex| self.adit(hex.id).is_some())
    }

    /// In six, if the hex has a lost one that sinkers could find.
    pub fn odds_of_adit(self, hex: HexId) -> Option<u32> {
        self.adit(hex)?.lost.filter(|_| self.has_sinkers())
    }

    /// By an adit, or by a tunnel of this owner's.
    pub fn has_way_out(self, hex: HexId) -> bool {
        let mut tunnels = self.underground.ways.iter().filter(|way| self.mouth_of(way) == hex);
        self.adit(hex).is_some_and(|adit| adit.lost.is_none())
            || (self.has_towns() && tunnels.any(|way| self.is_passable(way)))
    }

    pub fn with_adit_open<T>(self, hex: HexId, weigh: impl FnOnce(View) -> T) -> T {
        let mut realm = self.realm.clone();
        realm.open_adit(hex);
        weigh(View { realm: &realm, ..self })
    }

    /// Of this owner's hexes with a lost one and no other way out, the one that sells most.
    pub fn adit_to_gain(self) -> Option<HexId> {
        let is_lost = |hex: &HexId| self.adit(*hex).is_some() && !self.has_way_out(*hex);
        let trade = |hex: &HexId| {
            let veins = self.mines.iter().filter(|mine| mine.hex == *hex && !mine.is_over());
            let sales: Money = veins.clone().map(|mine| mine.last_week.value).sum();
            (sales, veins.count(), Reverse(*hex))
        };
        self.leases().filter(is_lost).max_by_key(trade)
    }
}

impl Sim<'_> {
    pub fn find_adit(&mut self, hex: HexId) {
        let Some(adit) = self.view().adit(hex) else { return };
        self.realm.open_adit(hex);
        let by = self.view().title().clone();
        self.proclaim(Affair::AditFound { by, hex, town: self.realm[adit.town].name.clone() });
    }
}
