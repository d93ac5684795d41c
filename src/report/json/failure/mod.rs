//! Why a command failed, or an order cannot be given.

mod code;

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;

pub use code::Code;

use super::values::Copper;
use crate::sim::Refusal;
use crate::units::Key;

/// With `--json-errors`: the last line of stderr, when a command fails.
#[derive(Serialize, JsonSchema)]
pub struct Failure {
    #[serde(flatten)]
    pub reason: Reason,
    /// The order at fault; null if none is.
    pub order: Option<RefusedOrder>,
    /// What the command exits with.
    pub exit_code: u8,
}

#[derive(Serialize, JsonSchema)]
pub struct RefusedOrder {
    /// Its place in the batch, from 1. In a file, that is its line.
    pub number: usize,
    /// As it was given.
    pub text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Reason {
    /// What to match on.
    code: Code,
    /// In words, which may change.
    text: String,
    /// For `too_dear`: the price.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost_cp: Option<Copper>,
    /// For `past_limit`: the most that is allowed.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u64>,
    /// What could have been meant, or given instead.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<String>,
}

impl Reason {
    pub fn new(code: Code, text: impl Display) -> Self {
        Self { code, text: text.to_string(), cost_cp: None, limit: None, choices: Vec::new() }
    }

    pub fn offering(self, choices: &[String]) -> Self {
        Self { choices: choices.to_vec(), ..self }
    }

    pub fn of(refusal: &Refusal) -> Self {
        let mut reason = Self::new(Code::of(refusal), refusal);
        if let Refusal::TooDear { cost, .. } = refusal {
            reason.cost_cp = Some(cost.0);
        } else if let Refusal::Limit { most, .. } = refusal {
            reason.limit = Some(*most);
        } else if let Refusal::NoSuchAnswer { words, .. } = refusal {
            reason.choices = words.iter().map(Key::to_string).collect();
        }
        reason
    }
}
