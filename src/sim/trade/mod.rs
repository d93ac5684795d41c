//! Trade: smelting, gems, prices and sales, and what it all comes to.

mod books;
mod commissions;
mod deliveries;
mod estimate;
mod gems;
mod loans;
mod market;
mod partners;
mod reserves;
mod smelters;
mod smelting;
mod sums;
mod tithes;
mod towns;
mod valuer;
mod worth;
mod yields;

pub use estimate::{Berth, Deal, Estimate, Gain, WhatIf};
pub use partners::Portion;

pub use smelters::Routes;
pub use towns::{Margins, Outlet, Seam, Slope};
pub(super) use yields::Posting;
