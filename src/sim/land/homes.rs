//! Starting places that are fair.

use crate::sim::{Hex, HexId, Truth, luck};

/// Haulage of this many copper pieces a stone takes all the good out of a market.
const HOPELESS_HAUL: i64 = 60;

impl Truth<'_> {
    /// So many hexes, as alike as the map allows in the markets that they reach, in an order that
    /// luck gives. There are fewer if the map has too few.
    pub fn homes(self, count: usize) -> Vec<HexId> {
        let view = self.view();
        let is_free = |hex: &&Hex| view.realm.town_in(hex.id).is_none();
        let is_fit = |hex: &&Hex| hex.terrain == view.rules.landscape.home && !hex.road;
        let mut sites: Vec<&Hex> = view.realm.hexes.iter().filter(is_free).collect();
        if sites.iter().copied().filter(is_fit).count() >= count {
            sites.retain(is_fit);
        }
        let mut sites: Vec<(i64, HexId)> =
            sites.iter().map(|hex| (self.custom(hex.id), hex.id)).collect();
        sites.sort();

        // The worst home as a share of the best, and of equal sets the one with the better markets.
        let fairness = |set: &&[(i64, HexId)]| set[0].0 * 10 / set[set.len() - 1].0.max(1);
        let fairest = sites.windows(count.max(1)).max_by_key(fairness).unwrap_or(&sites);
        let luck = luck::choice(luck::landscape(), self.seed(), "homes");
        let mut homes: Vec<HexId> = fairest.iter().map(|(_, hex)| *hex).collect();
        homes.sort_by_key(|hex| luck.and(hex.0 as u64).number());
        homes
    }

    /// A score for the appetite that a hex reaches, less what it costs to get there.
    pub fn custom(self, hex: HexId) -> i64 {
        let view = self.view();
        let scores = view.reach(hex).into_iter().map(|way| {
            let appetite = view.rules.towns.appetite(view.mart_class(way.mart));
            appetite.0 * (HOPELESS_HAUL - way.haulage.0).max(0)
        });
        scores.sum()
    }
}
