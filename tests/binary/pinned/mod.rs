//! What the first release did, held still.
//!
//! Only the binary is driven, so the pins outlast any change to types or to the save format.

mod coverage;
mod fields;
mod luck;
mod output;
pub mod play;
mod steward;
