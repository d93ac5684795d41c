//! Starting a campaign from a scenario.

use std::path::Path;
use std::sync::Arc;

use rand::TryRng;

use super::Error;
use super::language::{self, Powers};
use crate::rules::Rules;
use crate::sim::{Campaign, HexEdit, HexId, Ledger, Ruling, Scenario, Setting, Settings};
use crate::store::ScenarioFile;
use crate::units::Name;

pub struct NewCampaign {
    pub scenario: ScenarioFile,
    pub seed: u64,
    /// On top of the scenario's own.
    pub settings: Vec<(Setting, String)>,
    pub rules: Arc<Rules>,
}

/// Short enough to read out to a friend.
pub fn random_seed() -> u64 {
    rand::rngs::SysRng.try_next_u64().expect("the system has a source of randomness")
        % 1_000_000_000
}

pub fn example() -> Campaign {
    Campaign::from_text(include_str!("../../saves/example.ron"), Path::new(""))
        .expect("a test opens the example")
}

impl ScenarioFile {
    pub fn own_settings(&self) -> Result<Settings, String> {
        let mut settings = Settings::default();
        for pair in &self.settings {
            let (setting, value) = Setting::pair(pair).map_err(|why| format!("settings: {why}"))?;
            settings.set(setting, &value)?;
        }
        Ok(settings)
    }
}

impl NewCampaign {
    pub fn create(&self) -> Result<Campaign, Error> {
        let file = &self.scenario;
        let intended = file.own_settings()?;
        let mut settings = intended;
        self.settings.iter().try_for_each(|(setting, value)| settings.set(*setting, value))?;
        let mut campaign = Campaign::new(Arc::clone(&self.rules), self.seed, settings, file.cash);
        campaign.domain.title = file.title.clone();

        let dice = &mut campaign.dice();
        let (columns, rows) = file.country;
        for (place, (row, column)) in
            (1..=rows).flat_map(|row| (1..=columns).map(move |it| (row, it))).enumerate()
        {
            let label = Name::made(format_args!("{column:02}{row:02}"));
            campaign.rule(&Ruling::AddHex { label, terrain: None }, dice)?;
            campaign
                .rule(&Ruling::SetHex { hex: HexId(place), edit: HexEdit::Omen(None) }, dice)?;
        }
        let setup = file
            .setup
            .iter()
            .enumerate()
            .map(|(place, order)| (format!("setup order {}: ", place + 1), &**order));
        language::apply(&mut campaign, setup, Powers::Judge)?;

        // Play begins with a clean page.
        let domain = &mut campaign.domain;
        domain.journal.entries.clear();
        domain.ledger = Ledger::opening_with(file.cash);
        campaign.world.journal.entries.iter_mut().for_each(|(after, _)| *after = 0);

        let mut dues = file.dues.clone();
        dues.sort_by_key(|due| due.week);
        domain.scenario = file.deadline.zip(file.goals).map(|(deadline, goals)| Scenario {
            id: file.id,
            briefing: file.briefing.clone(),
            deadline,
            goals,
            dues: dues.into(),
            hints: file.hints.clone(),
            hints_shown: true,
            marked: Settings { dice: intended.dice, ..settings } != intended
                || self.rules != Rules::built_in(),
            outcome: None,
            worth: Default::default(),
        });
        Ok(campaign)
    }
}
