//! The stories that an owner has heard, and those that are yet to come back.

use serde::{Deserialize, Serialize};

use super::{OwnerId, Place};
use crate::units::{Key, Money, Week, is_default};

/// One telling of a story.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tale {
    pub story: Key,
    pub place: Place,
    /// Prices its choices.
    pub stake: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rival: Option<OwnerId>,
    /// There were standing guards when it began. Posting them afterwards is too late.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: bool,
    /// The metal of the promise that it is about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub promise: Option<Key>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tales {
    /// Those that are too fresh to tell again, each with the week that it was told.
    pub told: Vec<(Key, Week)>,
    /// No encounter is a story before this week.
    pub next: Week,
    /// Nor is the end of a tunnel before this one.
    pub next_end: Week,
    /// Sequels, each with its week.
    pub coming: Vec<(Week, Tale)>,
}
