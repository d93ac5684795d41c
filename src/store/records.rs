//! The best results in each scenario.

use serde::{Deserialize, Serialize};

use super::whole::write_whole;
use super::{Error, config_file, format, read_text};
use crate::sim::{Actor, Campaign, Medal};
use crate::units::{Key, Money, limits};

const FILE: &str = "results.ron";
const KEPT_A_SCENARIO: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub scenario: Key,
    pub medal: Option<Medal>,
    pub worth: Money,
    pub seed: u64,
    pub marked: bool,
}

/// Best first.
pub fn best_results() -> Result<Vec<Record>, Error> {
    let path = config_file(FILE)?;
    match read_text(&path, limits::FILE_BYTES) {
        Err(error) if error.is_missing() => Ok(Vec::new()),
        text => format::parse(&text?, &path),
    }
}

impl Record {
    /// The list shows the seed, so it holds only results whose secrets may be told.
    fn of(campaign: &Campaign) -> Option<Self> {
        let truth = campaign.hindsight(Actor::Player)?;
        let scenario = truth.view().domain.scenario.as_ref()?;
        let outcome = scenario.outcome?;
        Some(Self {
            scenario: scenario.id,
            medal: outcome.medal,
            worth: outcome.worth,
            seed: truth.seed(),
            marked: scenario.marked,
        })
    }
}

/// Adds a finished scenario's result, if it is among the best.
pub fn keep_result(campaign: &Campaign) -> Result<(), Error> {
    let Some(record) = Record::of(campaign) else { return Ok(()) };
    let (mut same, mut all): (Vec<_>, Vec<_>) =
        best_results()?.into_iter().partition(|it| it.scenario == record.scenario);
    if !same.contains(&record) {
        same.push(record);
    }
    same.sort_by_key(|it| std::cmp::Reverse((it.medal, !it.marked, it.worth)));
    same.truncate(KEPT_A_SCENARIO);
    all.append(&mut same);

    let path = config_file(FILE)?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(Error::io(folder))?;
    }
    write_whole(&Default::default(), &path, &[format::to_text("", &all, 1)])?;
    Ok(())
}
