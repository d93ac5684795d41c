//! Trade: smelting, gems, prices and sales, and what it all comes to.

mod deliveries;
mod estimate;
mod gems;
mod market;
mod smelters;
mod smelting;
mod sums;
mod worth;

pub use smelters::Routes;
