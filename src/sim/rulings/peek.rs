//! The judge's look at secrets that are still only in the dice. Looking changes nothing.

use crate::dice::Roller;
use crate::sim::{Beyond, Campaign, HexId, MineId, Ore, TunnelId, Vein};
use crate::units::MinerWeeks;

impl Campaign {
    pub fn true_ore(&self, mine: MineId) -> Option<Ore> {
        self.world.lodes[mine.0].buried.map(|vein| vein.ore).or(self.domain[mine].ore)
    }

    /// A copy in which every layer now in reach, and every open tunnel, has been rolled.
    pub fn with_secrets_rolled(&self) -> Self {
        let mut copy = self.clone();
        let dice = &mut Roller::silent(self.world.seed);
        let mut sim = copy.sim(dice);
        for hex in (0..self.domain.hexes.len()).map(HexId) {
            for layer in 0..=self.view().deepest_layer(hex) {
                sim.unfound(hex, layer);
            }
        }
        for tunnel in self.domain.underground.tunnels.iter().filter(|tunnel| !tunnel.walled) {
            sim.beyond(tunnel.id);
        }
        copy
    }

    pub fn peek_unfound(&self, hex: HexId, layer: u32) -> Vec<(Vein, MinerWeeks)> {
        self.clone().sim(&mut Roller::silent(self.world.seed)).unfound(hex, layer).clone()
    }

    pub fn peek_beyond(&self, tunnel: TunnelId) -> Beyond {
        self.clone().sim(&mut Roller::silent(self.world.seed)).beyond(tunnel).clone()
    }
}
