//! Trade: smelting, gems, prices and sales, and what it all comes to.

mod deliveries;
mod estimate;
mod gems;
mod market;
mod smelters;
mod smelting;
mod sums;
mod worth;
mod yields;

pub use estimate::{Berth, Estimate, Gain};
pub use smelters::Routes;
pub(super) use yields::Posting;
