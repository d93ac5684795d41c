//! Opening what a command names.

use std::path::Path;
use std::sync::Arc;

use super::error::Error;
use crate::game::{self, Session};
use crate::rules::Rules;
use crate::sim::Campaign;
use crate::store;

/// To change it, under its lock.
pub fn session(campaign: &str) -> Result<Session, Error> {
    Ok(Session::open(&store::campaign_path(campaign)?)?)
}

/// To read it. This takes no lock, so it works while a dashboard is open.
pub fn campaign(name: &str) -> Result<Campaign, Error> {
    Ok(game::read(&store::campaign_path(name)?)?)
}

pub fn rules(file: Option<&Path>) -> Result<Arc<Rules>, Error> {
    match file {
        Some(file) => Ok(store::read_rules(file)?),
        None => Ok(Rules::built_in()),
    }
}
