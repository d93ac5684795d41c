//! The judge's look at the secrets. Looking changes nothing, and copies nothing.

use std::collections::{BTreeMap, BTreeSet};

use imbl::Vector;

use super::{
    Actor, Behind, Beyond, Campaign, Deposit, HexId, Judge, Layer, Lode, MineId, Note, Ore,
    OwnerId, SecretEntry, TunnelId, View,
};
use crate::dice::Roller;
use crate::rules::Omen;

/// The only way from outside `sim` to a campaign's `World`. It looks over one owner's shoulder, or
/// over nobody's.
#[derive(Clone, Copy)]
pub struct Truth<'a> {
    pub(super) campaign: &'a Campaign,
    place: Option<usize>,
}

impl Campaign {
    pub fn truth(&self, judge: Judge, owner: Option<OwnerId>) -> Truth<'_> {
        Truth { campaign: self, place: self.place_for(Actor::Judge(judge, owner)) }
    }

    pub fn truth_for(&self, actor: Actor) -> Option<Truth<'_>> {
        actor.token().map(|judge| self.truth(judge, actor.owner()))
    }

    /// A lone player's scenario that is over has no more need of its secrets. With a judge or
    /// another player at the table, play may go on, and they are kept.
    pub fn hindsight(&self, actor: Actor) -> Option<Truth<'_>> {
        let place = self.place_for(actor)?;
        let scenario = self.domains[place].scenario.as_ref()?;
        let is_alone = !scenario.judged && self.realm.lone_player().is_some();
        let may_see = scenario.outcome.is_some() && (is_alone || actor.is_judge());
        may_see.then_some(Truth { campaign: self, place: Some(place) })
    }
}

impl<'a> Truth<'a> {
    pub fn view(self) -> View<'a> {
        match self.place {
            Some(place) => self.campaign.view_at(place),
            None => self.campaign.view(Actor::Player).of_nobody(),
        }
    }

    /// The same, over each owner's shoulder in turn.
    pub fn each_owner(self) -> impl Iterator<Item = Self> {
        (0..self.campaign.domains.len()).map(move |place| Self { place: Some(place), ..self })
    }

    /// The same, over nobody's.
    pub fn common(self) -> Self {
        Self { place: None, ..self }
    }

    /// Each owner in turn if it looks over nobody's shoulder, and otherwise none.
    pub fn everyone(self) -> impl Iterator<Item = Self> {
        self.each_owner().filter(move |_| self.place.is_none())
    }

    pub fn seed(self) -> u64 {
        self.campaign.world.seed
    }

    pub fn journal(self) -> &'a Vector<SecretEntry> {
        match self.place {
            Some(_) => &self.behind().journal.entries,
            None => &self.campaign.world.journal.entries,
        }
    }

    /// Nobody has no mine or tunnel to ask about.
    fn behind(self) -> &'a Behind {
        &self.campaign.world.behind[self.place.unwrap_or_default()]
    }

    pub fn lode(self, mine: MineId) -> Lode {
        let charted = &self.campaign.world[self.behind().veins[mine.0]];
        let buried = self.view()[mine].ore.is_none().then_some(charted.vein);
        Lode { life: charted.life, buried }
    }

    pub fn ore(self, mine: MineId) -> Option<Ore> {
        let buried = self.lode(mine).buried.map(|vein| vein.ore);
        buried.or(self.view()[mine].ore)
    }

    /// A hex's true omen, where it is not the one that the owners know.
    pub fn secret_omen(self, hex: HexId) -> Option<Omen> {
        self.campaign.world.secret_omen(hex)
    }

    /// The judge's secret notes on hexes, and on this owner's mines and tunnels.
    pub fn notes(self) -> impl Iterator<Item = &'a Note> {
        let own = self.place.into_iter().flat_map(move |_| &self.behind().notes);
        self.campaign.world.notes.iter().chain(own)
    }

    /// Whether any owner has done anything in a hex, or the judge has ruled on its veins.
    pub fn touched_hexes(self) -> BTreeSet<HexId> {
        let mut touched: BTreeSet<HexId> =
            self.campaign.world.layers.iter().map(|layer| layer.hex).collect();
        for view in self.each_owner().map(Self::view) {
            let tasks = view.surveyors.iter().filter_map(|who| who.task);
            touched.extend(tasks.map(|task| view.hex_of_job(task.job)));
            touched.extend(view.ground.touched().map(|(hex, _)| hex));
            touched.extend(view.listed_mines().map(|mine| mine.hex));
            touched.extend(view.leases());
        }
        touched
    }

    /// A layer's veins that nobody has found, in the order they will be.
    pub fn unfound(self, hex: HexId, layer: u32) -> Vec<Deposit> {
        match self.campaign.world.layer(hex, layer) {
            Some(rolled) => rolled.unfound.clone(),
            None => self.view().roll_layer(&mut self.dice(), hex, layer).unfound,
        }
    }

    /// Every layer that is within anybody's reach or has been ruled on, by hex and then by depth.
    pub fn layers(self) -> Vec<Layer> {
        let rolled = self.campaign.world.layers.iter();
        let rolled = rolled.filter(|layer| !self.campaign.realm[layer.hex].removed);
        let mut layers: BTreeMap<(HexId, u32), Layer> =
            rolled.map(|it| ((it.hex, it.layer), it.clone())).collect();
        for view in self.each_owner().map(Self::view) {
            for hex in view.realm.hexes.iter().map(|hex| hex.id) {
                for layer in 0..=view.deepest_layer(hex) {
                    let roll = || view.roll_layer(&mut self.dice(), hex, layer);
                    layers.entry((hex, layer)).or_insert_with(roll);
                }
            }
        }
        layers.into_values().collect()
    }

    /// The part of a tunnel that nobody has seen.
    pub fn beyond(self, tunnel: TunnelId) -> Beyond {
        let behind = self.behind();
        match behind.place_beyond(tunnel) {
            Ok(place) => behind.beyond[place].clone(),
            Err(_) => {
                self.view().roll_beyond(&mut self.dice(), tunnel, behind.veiled_modifier(tunnel))
            }
        }
    }

    /// Whether a tunnel's far part is on record, and not only in the dice.
    pub fn has_rolled(self, tunnel: TunnelId) -> bool {
        self.behind().place_beyond(tunnel).is_ok()
    }

    fn dice(self) -> Roller {
        Roller::silent(self.seed())
    }
}
