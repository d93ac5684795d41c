//! Starting a campaign from a scenario.

use std::path::Path;
use std::sync::Arc;

use rand::TryRng;

use super::Error;
use super::language;
use crate::rules::Rules;
use crate::sim::Actor;
use crate::sim::{
    BadSetting, Campaign, Judge, OwnerId, Ruling, Scenario, Setting, Settings, Tenure, Valuation,
    deal, word,
};
use crate::store::ScenarioFile;

/// In a scenario's `homes`, it stands for the label of each owner's hex.
const HOME: &str = "{home}";

pub struct NewCampaign {
    pub scenario: ScenarioFile,
    pub seed: u64,
    /// On top of the scenario's own.
    pub settings: Vec<(Setting, String)>,
    pub rules: Arc<Rules>,
}

/// Wide enough that no player can search for it from the rolls that they have seen.
pub fn random_seed() -> u64 {
    rand::rngs::SysRng.try_next_u64().expect("the system has a source of randomness")
}

pub fn example() -> Campaign {
    Campaign::from_text(include_str!("../../saves/example.ron"), Path::new(""))
        .expect("a test opens the example")
}

impl ScenarioFile {
    pub fn own_settings(&self) -> Result<Settings, BadSetting> {
        let mut settings = Settings::default();
        for pair in &self.settings {
            let (setting, value) = Setting::pair(pair)?;
            settings.set(setting, &value)?;
        }
        Ok(settings)
    }

    fn dealt_out(mut self, seed: u64) -> Self {
        for (list, words) in std::mem::take(&mut self.dealt) {
            let mut words: Vec<(u64, String)> = (0..).zip(words).collect();
            words.sort_by_key(|(place, _)| deal(seed, &list).and(*place).number());
            for (number, (_, word)) in (1..).zip(words) {
                self.fill(&format!("{list}{number}"), &word);
            }
        }
        self
    }

    fn valuation(&self) -> Option<Valuation> {
        Some(Valuation { week: self.deadline?, weeks: self.valuation }).filter(|it| it.weeks > 0)
    }

    /// None, if it is open-ended.
    fn terms(&self, marked: bool) -> Option<Scenario> {
        let mut dues = self.dues.clone();
        dues.sort_by_key(|due| due.week);
        Some(Scenario {
            id: self.id,
            briefing: self.briefing.clone(),
            deadline: self.deadline?,
            goals: self.goals?,
            dues: dues.into(),
            hints: self.hints.clone(),
            hints_shown: true,
            marked,
            judged: false,
            reached: None,
            outcome: None,
            worth: Default::default(),
        })
    }
}

impl NewCampaign {
    pub fn create(&self) -> Result<Campaign, Error> {
        let file = &self.scenario.clone().with_options(&[])?.dealt_out(self.seed);
        let intended = file.own_settings().map_err(Error::InSettings)?;
        let mut settings = intended;
        for (setting, value) in &self.settings {
            settings.set(*setting, value)?;
        }
        let rules = Arc::clone(&self.rules);
        // What is set up needs no lease. Its owners are given theirs when the setting comes on.
        let unleased = Settings { leases: Tenure::Off, ..settings };
        let mut campaign = Campaign::new(rules, self.seed, file.title.clone(), unleased, file.cash);

        // A scenario's author is its judge.
        let judge = Judge::admit();
        roll_country(&mut campaign, judge, file.country)?;
        let setup = (1..)
            .zip(&file.setup)
            .map(|(number, order)| (format!("setup order {number}: "), order.as_str()));
        language::apply(&mut campaign, setup, Actor::Judge(judge, None))?;
        settle_owners(&mut campaign, judge, &file.homes)?;
        if settings.leases != Tenure::Off {
            let ruling = Ruling::Setting { setting: Setting::Leases, value: word(settings.leases) };
            campaign.rule(judge, None, &ruling, &mut campaign.dice())?;
        }

        let same_settings = Settings { dice: intended.dice, ..settings } == intended;
        let as_intended = same_settings && self.rules.is_built_in();
        let terms = file.terms(!as_intended);
        Ok(campaign.begin_play(terms, file.contest.clone(), file.valuation(), file.plot.clone()))
    }
}

fn roll_country(
    campaign: &mut Campaign,
    judge: Judge,
    (columns, rows): (u16, u16),
) -> Result<(), Error> {
    let dice = &mut campaign.dice();
    for ruling in campaign.truth(judge, None).new_country(columns, rows) {
        campaign.rule(judge, None, &ruling, dice)?;
    }
    Ok(())
}

/// Gives each owner a home, and the same start in it.
fn settle_owners(campaign: &mut Campaign, judge: Judge, orders: &[String]) -> Result<(), Error> {
    if orders.is_empty() {
        return Ok(());
    }
    let owners: Vec<OwnerId> = campaign.realm().present().map(|(id, _)| id).collect();
    let homes = campaign.truth(judge, None).homes(owners.len());
    if homes.len() < owners.len() {
        return Err(Error::NoHomes { owners: owners.len() });
    }
    for (owner, home) in owners.into_iter().zip(homes) {
        let label = &campaign.realm()[home].label;
        let orders: Vec<String> = orders.iter().map(|order| order.replace(HOME, label)).collect();
        let numbered = (1..).zip(&orders);
        let numbered = numbered.map(|(number, order)| (format!("home order {number}: "), &**order));
        language::apply(campaign, numbered, Actor::Judge(judge, Some(owner)))?;
    }
    Ok(())
}
