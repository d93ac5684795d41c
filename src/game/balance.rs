//! Playing a scenario through on many seeds, to see how hard it is.

use clap::ValueEnum;
use rayon::prelude::*;

use super::{Error, NewCampaign};
use crate::advice::Steward;
use crate::rules::Rules;
use crate::sim::{Chore, Ending, Medal, Order, Outcome};
use crate::store::ScenarioFile;
use crate::units::Money;

pub struct Record {
    /// The share of seeds that earned at least bronze, silver and gold.
    pub medals: [f64; 3],
    /// Final net worth at 0%, 10%, 20%... 100% of the way from worst to best. A default counts as 0.
    pub deciles: [Money; 11],
}

/// Seeds count from 1. Without the steward, no orders are given at all.
pub fn play_out(scenario: &ScenarioFile, seeds: u32, steward: bool) -> Result<Record, Error> {
    let play = |seed: u64| -> Result<Outcome, Error> {
        let mut campaign = NewCampaign {
            scenario: scenario.clone(),
            seed,
            settings: Vec::new(),
            rules: Rules::built_in(),
        }
        .create()?
        .into_trial();
        let (dice, mut manager) = (&mut campaign.dice(), Steward::default());
        campaign
            .order(&Order::Steward { chores: Chore::value_variants().into(), on: steward }, dice)?;
        while campaign.view().running_scenario().is_some() {
            manager.play_week(&mut campaign, dice)?;
        }
        Ok(campaign
            .view()
            .scenario
            .as_ref()
            .and_then(|it| it.outcome)
            .ok_or(format!("{} has no goals", scenario.id))?)
    };
    let outcomes = (1..=seeds.into()).into_par_iter().map(play).collect::<Result<Vec<_>, _>>()?;
    let mut worths: Vec<_> = outcomes
        .iter()
        .map(|it| if it.ending == Ending::Deadline { it.worth } else { Money::ZERO })
        .collect();
    worths.sort();
    let share = |medal| {
        outcomes.iter().filter(|it| it.medal >= Some(medal)).count() as f64 / f64::from(seeds)
    };
    Ok(Record {
        medals: [Medal::Bronze, Medal::Silver, Medal::Gold].map(share),
        deciles: std::array::from_fn(|tenth| worths[(worths.len() - 1) * tenth / 10]),
    })
}
