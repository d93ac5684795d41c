//! Copies of a campaign that are played only for their outcome, as a forecast's are.

use std::sync::Arc;

use super::{Campaign, HexId, Ledger, Lode, Records, Truth, View, World, luck};

/// Where every trial of a forecast begins.
pub struct TrialGround(Campaign);

impl TrialGround {
    /// With all that is within reach settled, so that only the future differs between trials.
    pub fn from_truth(truth: Truth) -> Self {
        let mut campaign = truth.campaign.clone().into_trial();
        let view = truth.view();
        let mut dice = campaign.dice();
        let mut sim = campaign.sim(&mut dice);
        for hex in (0..view.hexes.len()).map(HexId) {
            for layer in 0..=view.deepest_layer(hex) {
                sim.unfound(hex, layer);
            }
        }
        for tunnel in view.underground.tunnels.iter().filter(|tunnel| !tunnel.walled) {
            sim.beyond(tunnel.id);
        }
        Self(campaign)
    }

    /// With no secrets at all: each trial must bring its own lodes.
    pub fn from_knowledge(view: View) -> Self {
        let campaign = Campaign {
            rules: Arc::new(view.rules.clone()),
            domain: view.domain.clone(),
            world: World::new(0),
            records: Records::Kept,
        };
        Self(campaign.into_trial())
    }

    pub fn view(&self) -> View<'_> {
        self.0.view()
    }

    /// The seed of a trial goes by its number alone, so two plans can be tried on the same luck.
    pub fn seed(number: u32) -> u64 {
        luck::trial(number).number()
    }

    pub fn trial(&self, seed: u64, lodes: Option<Vec<Lode>>) -> Campaign {
        let mut campaign = self.0.clone();
        campaign.world.seed = seed;
        if let Some(lodes) = lodes {
            campaign.world.lodes = lodes;
        }
        campaign
    }
}

impl Campaign {
    /// Sheds all that only a reader would want, and keeps no more of it. It plays out the same.
    pub fn into_trial(mut self) -> Self {
        self.records = Records::Skipped;
        self.world.journal.entries.clear();
        let domain = &mut self.domain;
        domain.journal.entries.clear();
        domain.market.past_prices.clear();
        domain.ledger = Ledger::opening_with(domain.cash());
        for face in domain.mines.iter_mut().flat_map(|mine| &mut mine.faces) {
            face.behind.clear();
        }
        if let Some(scenario) = &mut domain.scenario {
            scenario.briefing.clear();
            scenario.hints.clear();
            scenario.worth.clear();
        }
        self
    }
}
