//! The mark on an answer that holds the judge's secrets.

use schemars::JsonSchema;
use serde::Serialize;

use crate::units::is_default;

#[derive(Serialize, JsonSchema)]
pub struct Marked<Answer> {
    /// True, and the first field, if this is not to be shown to the players.
    #[serde(skip_serializing_if = "is_default")]
    judges_copy: bool,
    #[serde(flatten)]
    answer: Answer,
}

impl<Answer> Marked<Answer> {
    pub fn when(secret: bool, answer: Answer) -> Self {
        Self { judges_copy: secret, answer }
    }
}
