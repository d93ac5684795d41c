//! A campaign as plain data, on its way to a file or back.

mod recall;
mod validate;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{Flaw, Rules};
use crate::sim::{Campaign, Domain, Judge, Records, World};

/// All that a save holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Campaign")]
pub struct Saved {
    pub format: u32,
    pub domain: Domain,
    pub world: World,
    pub rules: Arc<Rules>,
}

impl Saved {
    /// The format of the saves that this build writes.
    pub const FORMAT: u32 = 1;
}

impl Campaign {
    /// A save holds the secrets.
    pub fn saved(&self, _: Judge) -> Saved {
        Saved {
            format: Saved::FORMAT,
            domain: self.domain.clone(),
            world: self.world.clone(),
            rules: Arc::clone(&self.rules),
        }
    }

    /// Validates what was read, and works out the sums that a save leaves out.
    pub fn restore(saved: Saved) -> Result<Self, Flaw> {
        let Saved { domain, world, rules, .. } = saved;
        let mut campaign = Self { rules, domain, world, records: Records::Kept };
        campaign.validate()?;
        campaign.domain.ledger.recount();
        campaign.domain.recall(&campaign.rules);
        for mine in &mut campaign.domain.mines {
            for face in &mut mine.faces {
                face.retrace(mine.depth);
            }
        }
        Ok(campaign)
    }
}
