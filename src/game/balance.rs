//! Playing a scenario through on many seeds, to see how hard it is.

use clap::ValueEnum;
use rayon::prelude::*;

use super::{Error, NewCampaign};
use crate::advice::Steward;
use crate::rules::Rules;
use crate::sim::{Chore, Ending, Medal, Order, Outcome, OwnerId};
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
    let play = |manager: &mut Steward, seed: u64| play_one(scenario, seed, manager, steward);
    let plays = (1..=seeds.into()).into_par_iter().map_init(Steward::default, play);
    let outcomes: Vec<Outcome> = plays.collect::<Result<_, _>>()?;
    let score = |outcome: &Outcome| match outcome.ending {
        Ending::Deadline => outcome.worth,
        Ending::Defaulted | Ending::Retired => Money::ZERO,
    };
    let mut worths: Vec<Money> = outcomes.iter().map(score).collect();
    worths.sort();
    let share = |medal: Medal| {
        let earned = outcomes.iter().filter(|outcome| outcome.medal >= Some(medal));
        earned.count() as f64 / f64::from(seeds)
    };
    Ok(Record {
        medals: Medal::ALL.map(share),
        deciles: std::array::from_fn(|tenth| worths[(worths.len() - 1) * tenth / 10]),
    })
}

fn play_one(
    scenario: &ScenarioFile,
    seed: u64,
    steward: &mut Steward,
    on: bool,
) -> Result<Outcome, Error> {
    let new = NewCampaign {
        scenario: scenario.clone(),
        seed,
        settings: Vec::new(),
        rules: Rules::built_in(),
    };
    let mut campaign = new.create()?.into_trial();
    let dice = &mut campaign.dice();
    campaign.order(
        OwnerId::FIRST,
        &Order::Steward { chores: Chore::value_variants().into(), on },
        dice,
    )?;

    while campaign.view(OwnerId::FIRST).running_scenario().is_some() {
        steward.play_week(&mut campaign, dice)?;
    }
    let outcome =
        campaign.view(OwnerId::FIRST).scenario.as_ref().and_then(|scenario| scenario.outcome);
    outcome.ok_or(Error::NoGoals(scenario.id))
}
