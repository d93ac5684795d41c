//! The owners at the table, as much of them as the one who is looking may know.

use crate::game::language::{self, Applied};
use crate::sim::{Actor, Campaign, OwnerId, View};

/// The campaign is private, because it holds every owner's domain.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    campaign: &'a Campaign,
    actor: Actor,
}

impl<'a> Table<'a> {
    pub fn new(campaign: &'a Campaign, actor: Actor) -> Self {
        Self { campaign, actor }
    }

    /// Those whose seats the one who is looking may take. A player may not take the steward's.
    pub fn seats(self) -> Vec<OwnerId> {
        let is_played = |owner| !self.campaign.view(owner).policy.delegates_all();
        let owners = self.campaign.realm().present().map(|(owner, _)| owner);
        owners.filter(|owner| self.actor.is_judge() || is_played(*owner)).collect()
    }

    /// Only the judge may look into any domain. Anybody else gets their own.
    pub fn domain(self, owner: OwnerId) -> View<'a> {
        if self.actor.is_judge() {
            self.campaign.view(owner)
        } else {
            self.campaign.view(self.actor)
        }
    }

    /// A typed order, with the domain that it is for.
    pub fn read(self, line: &str) -> Option<(Applied, View<'a>)> {
        let applied = language::read_for(self.campaign, line, self.actor).ok()??;
        let view = self.campaign.view(applied.actor);
        Some((applied, view))
    }
}
