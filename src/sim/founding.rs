//! A campaign's beginning: an empty country, its setting up, and then a clean page.

use std::sync::Arc;

use super::{
    Account, Campaign, Contest, Domain, Journal, Ledger, OwnerId, Realm, Records, Scenario,
    Settings, Valuation, World,
};
use crate::rules::{Plot, Rules};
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
        let dice = &mut campaign.dice();
        campaign.open_month(dice);
        if campaign.view_at(0).is_labour_scarce() {
            campaign.sim(0, dice).offer_surveyors();
        }
        campaign
    }

    /// Forgets what the setting up cost and what it told the owners. The scenario is the first's.
    pub fn begin_play(
        mut self,
        scenario: Option<Scenario>,
        contest: Option<Contest>,
        valuation: Option<Valuation>,
        plot: Option<Plot>,
    ) -> Self {
        self.realm.valuation = valuation;
        self.realm.contest = contest;
        self.realm.plot = plot.map(Arc::new);
        self.open_the_country();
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
        if self.view_at(0).has_leases() {
            self.publish_standings();
        }
        self
    }

    /// The towns are on the map by now, and each owner has the teams that the setting up put to work.
    fn open_the_country(&mut self) {
        let dice = &mut self.dice();
        if self.view_at(0).is_labour_scarce() {
            self.sim(0, dice).offer_teams();
        }
        // It was rolled before there was a town for it to be of.
        self.realm.news.clear();
        for place in 0..self.domains.len() {
            self.sim(place, dice).employ_all_who_are_wanted();
        }
        self.deal_out_all_teams(dice);
        if self.view_at(0).has_towns() {
            self.note_town_prices(dice);
        }
    }
}
