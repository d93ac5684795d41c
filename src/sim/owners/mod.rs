//! Several owners in one world: who holds a vein, and all that passes between them.

mod auctions;
mod claims;
mod contest;
mod conveyance;
mod gazette;
mod leases;
mod post;
mod reach;
mod roll;
mod rushes;
mod standings;
mod telling;

pub(super) use post::{Contents, Letter};
pub use reach::Reach;
