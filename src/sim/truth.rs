//! The judge's look at the secrets. Looking changes nothing, and copies nothing.

use std::collections::BTreeMap;

use imbl::Vector;

use super::{
    Actor, Beyond, Campaign, Deposit, HexId, Judge, Layer, Lode, MineId, Ore, SecretEntry,
    TunnelId, View,
};
use crate::dice::Roller;

/// The only way from outside `sim` to a campaign's `World`.
#[derive(Clone, Copy)]
pub struct Truth<'a> {
    pub(super) campaign: &'a Campaign,
}

impl Campaign {
    pub fn truth(&self, _: Judge) -> Truth<'_> {
        Truth { campaign: self }
    }

    pub fn truth_for(&self, actor: Actor) -> Option<Truth<'_>> {
        actor.token().map(|judge| self.truth(judge))
    }

    /// A scenario that is over has no more need of its secrets.
    pub fn hindsight(&self) -> Option<Truth<'_>> {
        let scenario = self.domain.scenario.as_ref()?;
        scenario.outcome.map(|_| Truth { campaign: self })
    }
}

impl<'a> Truth<'a> {
    pub fn view(self) -> View<'a> {
        self.campaign.view()
    }

    pub fn seed(self) -> u64 {
        self.campaign.world.seed
    }

    pub fn journal(self) -> &'a Vector<SecretEntry> {
        &self.campaign.world.journal.entries
    }

    pub fn lode(self, mine: MineId) -> Lode {
        self.campaign.world.lodes[mine.0]
    }

    pub fn ore(self, mine: MineId) -> Option<Ore> {
        let buried = self.lode(mine).buried.map(|vein| vein.ore);
        buried.or(self.campaign.domain[mine].ore)
    }

    /// A layer's veins that nobody has found, in the order they will be.
    pub fn unfound(self, hex: HexId, layer: u32) -> Vec<Deposit> {
        match self.campaign.world.layer(hex, layer) {
            Some(rolled) => rolled.unfound.clone(),
            None => self.view().roll_layer(&mut self.dice(), hex, layer),
        }
    }

    /// Every layer that is within reach or has been ruled on, by hex and then by depth.
    pub fn layers(self) -> Vec<Layer> {
        let view = self.view();
        let rolled = self.campaign.world.layers.iter();
        let mut layers: BTreeMap<(HexId, u32), Vec<Deposit>> =
            rolled.map(|it| ((it.hex, it.layer), it.unfound.clone())).collect();
        for hex in view.hexes.iter().map(|hex| hex.id) {
            for layer in 0..=view.deepest_layer(hex) {
                layers
                    .entry((hex, layer))
                    .or_insert_with(|| view.roll_layer(&mut self.dice(), hex, layer));
            }
        }
        layers.into_iter().map(|((hex, layer), unfound)| Layer { hex, layer, unfound }).collect()
    }

    /// The part of a tunnel that nobody has seen.
    pub fn beyond(self, tunnel: TunnelId) -> Beyond {
        match self.campaign.world.place_beyond(tunnel) {
            Ok(place) => self.campaign.world.beyond[place].clone(),
            Err(_) => self.view().roll_beyond(&mut self.dice(), tunnel),
        }
    }

    /// Whether a tunnel's far part is on record, and not only in the dice.
    pub fn has_rolled(self, tunnel: TunnelId) -> bool {
        self.campaign.world.place_beyond(tunnel).is_ok()
    }

    fn dice(self) -> Roller {
        Roller::silent(self.seed())
    }
}
