//! The weeks that a campaign's reports have been sent out in, so that the next can follow on.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::paths::beside;
use super::whole::write_whole;
use super::{Error, format, read_text};
use crate::sim::OwnerId;
use crate::units::{Week, limits};

/// Who a report is for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Readers {
    /// Or, with none, whoever reads only what all owners know.
    Owner(Option<OwnerId>),
    Table,
    Judge(Option<OwnerId>),
}

pub struct Posts {
    path: PathBuf,
    sent: Vec<(Readers, Week)>,
}

impl Posts {
    pub fn of(save: &Path) -> Result<Self, Error> {
        let path = beside(save, ".posts");
        let sent = match read_text(&path, limits::FILE_BYTES) {
            Err(error) if error.is_missing() => Vec::new(),
            text => format::parse(&text?, &path)?,
        };
        Ok(Self { path, sent })
    }

    /// One of the same week does not count, so that a report can be written again.
    pub fn last_before(&self, readers: Readers, week: Week) -> Week {
        let earlier = self.sent.iter().filter(|(to, sent)| *to == readers && *sent < week);
        earlier.map(|(_, sent)| *sent).max().unwrap_or_default()
    }

    pub fn note(mut self, readers: Readers, week: Week) -> Result<(), Error> {
        let last = self.last_before(readers, week);
        self.sent.retain(|(to, _)| *to != readers);
        self.sent.extend([(readers, last), (readers, week)]);
        write_whole(&Default::default(), &self.path, &[format::to_text("", &self.sent, 1)])?;
        Ok(())
    }
}
