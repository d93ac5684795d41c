//! The smelters' week as places that ore must compete for.

use crate::sim::{HexId, Ore, View};
use crate::units::{Money, Stone};

/// A part of the smelters' week, and what it gains as it is used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Berth {
    pub ore: Stone,
    /// On a thousand stone. Room that stands empty gains nothing.
    pub gain: Money,
}

impl Berth {
    /// Takes the place of whatever gains less, as far as there is any. What gains least stays first.
    pub fn seat_among(self, berths: &mut Vec<Self>) {
        let place = berths.partition_point(|berth| berth.gain < self.gain);
        let mut left = self.ore;
        for berth in &mut berths[..place] {
            let taken = left.min(berth.ore);
            berth.ore -= taken;
            left -= taken;
        }
        match berths.get_mut(place).filter(|berth| berth.gain == self.gain) {
            Some(alike) => alike.ore += self.ore - left,
            None => berths.insert(place, Self { ore: self.ore - left, ..self }),
        }
        berths.retain(|berth| berth.ore > Stone::ZERO);
    }
}

impl View<'_> {
    /// How next week fills the domain's own smelters. What gains least comes first.
    pub fn berths(self) -> Vec<Berth> {
        let now = self.what_if();
        if now.capacity == Stone::ZERO {
            return Vec::new();
        }
        let hiring = self.realm.settings.hired_smelting;
        let roster = now.roster();
        let mut berths: Vec<Berth> = if self.has_towns() {
            now.shipping(&roster).1.heaps.iter().map(|heap| heap.berth(hiring)).collect()
        } else {
            now.smelting(&roster).lots.iter().map(|lot| lot.berth(hiring)).collect()
        };
        berths.retain(|berth| berth.ore > Stone::ZERO);
        let empty = now.capacity - berths.iter().map(|berth| berth.ore).sum();
        berths.push(Berth { ore: empty, gain: Money::ZERO });
        berths.sort_by_key(|berth| berth.gain);
        berths
    }

    /// What a miner-week of `ore` would add, if it had to win its place in these berths.
    pub fn yield_among(self, hex: HexId, ore: Ore, berths: &[Berth]) -> Money {
        let (empty, taken) = berths.split_at(berths.partition_point(|it| it.gain <= Money::ZERO));
        let empty: Stone = empty.iter().map(|berth| berth.ore).sum();
        let mut brings = self.yield_of(hex, ore, empty);
        let Ore::Metal(metal, quality) = ore else { return brings };
        let mut left = self.rules.metals[metal].ore - empty;
        for berth in taken {
            let placed = left.min(berth.ore);
            let gain = self
                .routes_from(hex, metal, quality, placed)
                .smelter_gain(self.realm.settings.hired_smelting);
            let lost = berth.gain.share(placed.0, 1000);
            if gain <= lost {
                break;
            }
            brings += gain - lost;
            left -= placed;
        }
        brings
    }
}
