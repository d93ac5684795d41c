//! Copies of a campaign that are played only for their outcome, as a forecast's are.

use std::sync::Arc;

use super::{
    Campaign, Charted, Claim, Deposit, Journal, Lode, Mine, OwnerId, Records, Truth, VeinId, View,
    World, luck,
};
use crate::units::{Key, Week};

/// Where every trial of a forecast begins.
pub struct TrialGround {
    campaign: Campaign,
    owner: OwnerId,
}

impl TrialGround {
    /// With all that is within reach settled, so that only the future differs between trials.
    pub fn from_truth(truth: Truth) -> Self {
        let mut campaign = truth.campaign.clone().into_trial();
        let mut dice = campaign.dice();
        for place in 0..campaign.domains.len() {
            let view = truth.campaign.view_at(place);
            let mut sim = campaign.sim(place, &mut dice);
            for hex in view.realm.hexes.iter().map(|hex| hex.id) {
                for layer in 0..=view.deepest_layer(hex) {
                    sim.layer(hex, layer);
                }
            }
            for tunnel in view.underground.tunnels.iter().filter(|tunnel| !tunnel.walled) {
                sim.beyond(tunnel.id);
            }
        }
        Self { campaign, owner: truth.view().owner }
    }

    /// With no secrets at all, and no other owner's domain: each trial must bring its own lodes.
    pub fn from_knowledge(view: View) -> Self {
        let mut world = World::new(0);
        world.behind[0].veins = (0..view.mines.len()).map(VeinId).collect();
        let campaign = Campaign {
            rules: Arc::new(view.rules.clone()),
            realm: view.realm.clone(),
            domains: vec![view.domain.clone()],
            world,
            records: Records::Kept,
            post: Vec::new(),
        };
        Self { campaign: campaign.into_trial(), owner: view.owner }
    }

    pub fn view(&self) -> View<'_> {
        self.campaign.view(self.owner)
    }

    /// The seed of a trial goes by its number alone, so two plans can be tried on the same luck.
    pub fn seed(number: u32) -> u64 {
        luck::trial(number).number()
    }

    pub fn trial(&self, seed: u64, lodes: Option<Vec<Lode>>) -> Campaign {
        let mut campaign = self.campaign.clone();
        campaign.world.seed = seed;
        if let Some(lodes) = lodes {
            let view = self.view();
            let mines = view.mines.iter().zip(lodes);
            let veins = mines.filter_map(|(mine, lode)| imagined(mine, lode, view.realm.week));
            campaign.world.veins = veins.collect();
        }
        campaign
    }
}

fn imagined(mine: &Mine, lode: Lode, now: Week) -> Option<Charted> {
    let vein = lode.buried.or(mine.vein())?;
    let claim = mine.taken_by.map(|owner| Claim { owner, worked: now });
    Some(Charted { claim, ..Charted::new(mine.luck, Deposit { vein, life: lode.life }) })
}

impl Campaign {
    /// For a trial in which the steward plays an owner as it would a rival.
    pub fn in_style(mut self, owner: OwnerId, style: Option<Key>) -> Self {
        if let Some(place) = self.place_of(owner) {
            self.domains[place].policy.style =
                style.filter(|it| self.rules.styles.find(*it).is_some());
        }
        self
    }

    /// Sheds all that only a reader would want, and keeps no more of it. It plays out the same.
    pub fn into_trial(mut self) -> Self {
        self.records = Records::Skipped;
        self.realm.gazette = Journal::default();
        self.realm.past_prices.clear();
        self.realm.notes.clear();
        self.world.notes.clear();
        let towns = self.realm.towns.iter_mut().map(|town| &mut town.stalls);
        for stall in towns.chain([&mut self.realm.market]).flat_map(|stalls| &mut stalls.0) {
            stall.past = Vec::new();
        }
        self.world.journal = Journal::default();
        for behind in &mut self.world.behind {
            behind.journal = Journal::default();
            behind.notes.clear();
        }
        for domain in &mut self.domains {
            domain.journal = Journal::default();
            domain.receipts = Vec::new();
            domain.notes.clear();
            domain.ledger = domain.ledger.brought_forward();
            for face in domain.mines.iter_mut().flat_map(|mine| &mut mine.faces) {
                face.behind.clear();
            }
            if let Some(scenario) = &mut domain.scenario {
                scenario.briefing.clear();
                scenario.hints.clear();
                scenario.worth.clear();
                scenario.reached = None;
            }
        }
        self
    }
}
