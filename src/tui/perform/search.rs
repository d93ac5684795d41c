//! The entries of the journal that match its filter. Finding them reads the whole journal, so it
//! is done only when the campaign, the actor or the words change.

use std::sync::Arc;

use crate::report::journal::Pages;
use crate::sim::{Actor, Campaign};
use crate::tui::scene::Filter;

pub struct Search {
    campaign: Arc<Campaign>,
    actor: Actor,
    filter: Filter,
    pub found: Vec<usize>,
}

impl Search {
    pub fn run(campaign: &Arc<Campaign>, actor: Actor, filter: &Filter) -> Self {
        let view = campaign.view(actor);
        let pages = Pages::of(view, campaign.truth_for(actor));
        let matches =
            |place: &usize| pages.get(*place).is_some_and(|page| filter.admits(&page.line(view)));
        let found = (0..pages.len()).filter(matches).collect();
        Self { campaign: Arc::clone(campaign), actor, filter: filter.clone(), found }
    }

    pub fn answers(&self, campaign: &Arc<Campaign>, actor: Actor, filter: &Filter) -> bool {
        Arc::ptr_eq(&self.campaign, campaign) && self.actor == actor && self.filter == *filter
    }
}
