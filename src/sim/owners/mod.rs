//! Several owners in one world: who holds a vein, and all that passes between them.

mod claims;
mod conveyance;
mod gazette;
mod post;
mod reach;
mod roll;
mod telling;

pub(super) use post::{Contents, Letter};
pub use reach::Reach;
