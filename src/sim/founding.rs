//! A campaign's beginning: an empty country, its setting up, and then a clean page.

use std::sync::Arc;

use super::{Campaign, Domain, Ledger, Records, Scenario, Settings, World};
use crate::rules::Rules;
use crate::units::{Money, Name};

impl Campaign {
    /// With no hexes, at week 0.
    pub fn new(rules: Arc<Rules>, seed: u64, title: Name, settings: Settings, cash: Money) -> Self {
        let domain = Domain::new(&rules, title, settings, cash);
        let mut campaign = Self { rules, domain, world: World::new(seed), records: Records::Kept };
        let mut dice = campaign.dice();
        campaign.sim(&mut dice).open_month();
        campaign
    }

    /// Forgets what the setting up cost and what it told the players.
    pub fn begin_play(mut self, scenario: Option<Scenario>) -> Self {
        self.domain.journal.entries.clear();
        self.domain.ledger = Ledger::opening_with(self.domain.ledger.opening);
        self.domain.scenario = scenario;
        for secret in self.world.journal.entries.iter_mut() {
            secret.after = 0;
        }
        self
    }
}
