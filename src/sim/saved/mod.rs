//! A campaign as plain data, on its way to a file or back.

mod format_1;
mod recall;
mod validate;
mod validate_country;
mod validate_domain;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use format_1::Saved1;

use crate::rules::{Flaw, Rules};
use crate::sim::{Campaign, Domain, Entry, Journal, Judge, Realm, Records, SecretEntry, World};

/// All that a save holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Campaign")]
pub struct Saved {
    pub format: u32,
    pub realm: Realm,
    pub domains: Vec<Domain>,
    pub world: World,
    pub rules: Arc<Rules>,
}

impl Saved {
    /// The format of the saves that this build writes.
    pub const FORMAT: u32 = 2;

    /// In the order that they are written.
    pub fn open_journals(&mut self) -> Vec<&mut Journal<Entry>> {
        let domains = self.domains.iter_mut().map(|domain| &mut domain.journal);
        [&mut self.realm.gazette].into_iter().chain(domains).collect()
    }

    /// In the order that they are written, which is after the open ones.
    pub fn secret_journals(&mut self) -> Vec<&mut Journal<SecretEntry>> {
        let behind = self.world.behind.iter_mut().map(|behind| &mut behind.journal);
        [&mut self.world.journal].into_iter().chain(behind).collect()
    }
}

impl Campaign {
    /// A save holds the secrets.
    pub fn saved(&self, _: Judge) -> Saved {
        Saved {
            format: Saved::FORMAT,
            realm: self.realm.clone(),
            domains: self.domains.clone(),
            world: self.world.clone(),
            rules: Arc::clone(&self.rules),
        }
    }

    /// Validates what was read, and works out the sums that a save leaves out.
    pub fn restore(saved: Saved) -> Result<Self, Flaw> {
        let Saved { realm, domains, world, rules, .. } = saved;
        let records = Records::Kept;
        let mut campaign = Self { rules, realm, domains, world, records, post: Vec::new() };
        campaign.validate()?;
        for domain in &mut campaign.domains {
            domain.ledger.recount();
            domain.recall(&campaign.rules);
            domain.note_wishes();
            for mine in &mut domain.mines {
                for face in &mut mine.faces {
                    face.retrace(mine.depth);
                }
            }
        }
        for left in campaign.world.veins.iter_mut().filter_map(|vein| vein.left.as_mut()) {
            for face in &mut left.faces {
                face.retrace(left.depth);
            }
        }
        Ok(campaign)
    }
}
