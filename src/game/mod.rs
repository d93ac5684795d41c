//! A campaign being played: starting one, giving it orders, passing time, undo and autosave.

mod advance;
mod create;
pub mod language;
mod saver;
mod session;

pub use advance::{Stop, Stopped, advance};
pub use create::{NewCampaign, examples, random_seed};
pub use session::Session;

use crate::dice::BadFace;
use crate::sim::Refusal;
use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    BadFace(#[from] BadFace),
    /// Words that could not be understood, or a request that cannot be met.
    #[error("{0}")]
    Said(String),
}

impl From<String> for Error {
    fn from(why: String) -> Self {
        Self::Said(why)
    }
}
