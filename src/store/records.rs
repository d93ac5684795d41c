//! The best results in each scenario.

use serde::{Deserialize, Serialize};

use super::{Error, config_file, format, read_text, write_whole};
use crate::sim::{Campaign, Medal};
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

/// Adds a finished scenario's result, if it is among the best.
pub fn keep_result(campaign: &Campaign) -> Result<(), Error> {
    let Some(truth) = campaign.hindsight() else { return Ok(()) };
    let Some((scenario, outcome)) =
        truth.view().domain.scenario.as_ref().and_then(|it| Some((it, it.outcome?)))
    else {
        return Ok(());
    };
    let (medal, worth, seed) = (outcome.medal, outcome.worth, truth.seed());
    let record = Record { scenario: scenario.id, medal, worth, seed, marked: scenario.marked };
    let (mut same, others): (Vec<_>, Vec<_>) =
        best_results()?.into_iter().partition(|it| it.scenario == scenario.id);
    if !same.contains(&record) {
        same.push(record);
    }
    same.sort_by_key(|it| std::cmp::Reverse((it.medal, !it.marked, it.worth)));
    same.truncate(KEPT_A_SCENARIO);
    let path = config_file(FILE)?;
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(Error::io(&path))?;
    write_whole(&path, &[format::to_text("", &[others, same].concat(), 1)])
}
