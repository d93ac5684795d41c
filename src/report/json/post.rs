//! A turn played by post.

use schemars::JsonSchema;
use serde::Serialize;

use super::failure::Failure;
use crate::units::{Name, Week};

/// A turn played by post.
#[derive(Serialize, JsonSchema)]
pub struct Posted {
    /// The week in which the orders were given.
    pub from_week: Week,
    /// The week reached.
    pub week: Week,
    /// In the order that they acted.
    pub owners: Vec<Correspondent>,
    /// The `.txt` files that are no owner's. They stay where they are.
    pub stray_files: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Correspondent {
    /// As it was before their orders.
    pub name: Name,
    /// What became of their file.
    pub outcome: Outcome,
    /// How many orders were given.
    pub orders: usize,
    /// Why none were; null unless the file was refused.
    pub refusal: Option<Failure>,
    /// The path of their report.
    pub report: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// All its orders were given.
    Applied,
    /// None of them were.
    Refused,
    /// There was none.
    Missing,
}
