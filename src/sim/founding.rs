//! A campaign's beginning: an empty country, its setting up, and then a clean page.

use std::sync::Arc;

use super::{
    Account, Campaign, Domain, Journal, Ledger, OwnerId, Realm, Records, Scenario, Settings, World,
};
use crate::rules::Rules;
use crate::units::{Money, Name};

impl Campaign {
    /// With one owner and no hexes, at week 0.
    pub fn new(rules: Arc<Rules>, seed: u64, title: Name, settings: Settings, cash: Money) -> Self {
        let mut campaign = Self {
            realm: Realm::new(title, settings),
            domains: vec![Domain::new(&rules, OwnerId::FIRST, cash)],
            world: World::new(seed),
            rules,
            records: Records::Kept,
            post: Vec::new(),
        };
        campaign.open_month(&mut campaign.dice());
        campaign
    }

    /// Forgets what the setting up cost and what it told the owners. The scenario is the first's.
    pub fn begin_play(mut self, scenario: Option<Scenario>) -> Self {
        self.realm.gazette = Journal::default();
        for domain in &mut self.domains {
            domain.journal = Journal::default();
            // What was borrowed is still owed, so its cash stays too.
            let loans = domain.ledger.lines.iter().filter(|line| line.account == Account::Loans);
            let borrowed: Money = loans.map(|line| line.amount).sum();
            domain.ledger = Ledger::opening_with(domain.ledger.opening + borrowed);
        }
        let behind = self.world.behind.iter_mut().map(|behind| &mut behind.journal);
        for journal in behind.chain([&mut self.world.journal]) {
            for secret in journal.entries.iter_mut() {
                secret.after = 0;
            }
        }
        self.domains[0].scenario = scenario;
        self
    }
}
