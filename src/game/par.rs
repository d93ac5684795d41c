//! How the steward would have done in a player's place.

use std::sync::Arc;

use super::NewCampaign;
use super::balance::{hand_over, play_to_the_end};
use crate::advice::Steward;
use crate::sim::{Actor, Campaign};
use crate::store::ScenarioFile;

/// The same scenario on the same seed, at its end. There is none for a scenario that is not one of
/// Adit's own, nor until the seed may be told.
pub fn par(campaign: &Campaign, actor: Actor) -> Option<Campaign> {
    let truth = campaign.hindsight(actor)?;
    let played = truth.view().domain.scenario.as_ref()?;
    let is_same = |file: &ScenarioFile| file.id == played.id && file.briefing == played.briefing;
    let scenario = ScenarioFile::built_in().into_iter().find(is_same)?;
    let rules = Arc::new(campaign.rules().clone());
    let new = NewCampaign { scenario, seed: truth.seed(), settings: Vec::new(), rules };
    let mut stewards = new.create().ok()?;
    hand_over(&mut stewards, true).ok()?;
    play_to_the_end(stewards, &mut Steward::default()).ok()
}
