//! Opening what a command names.

use std::path::Path;
use std::sync::Arc;

use super::caller::tell;
use super::error::{Done, Error};
use crate::game::{self, Session};
use crate::rules::Rules;
use crate::sim::Campaign;
use crate::store;

/// To change it, under its lock.
pub fn session(campaign: &str) -> Result<Session, Error> {
    let session = Session::open(&store::campaign_path(campaign)?)?;
    warn(session.notices());
    Ok(session)
}

/// Waits until the change is on disk. An error means that it was not made.
pub fn save(session: &Session) -> Done {
    session.flush()?;
    warn(session.notices());
    Ok(())
}

pub fn warn(notices: impl IntoIterator<Item = store::Notice>) {
    for notice in notices {
        tell(format_args!("Note: {notice}."));
    }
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
