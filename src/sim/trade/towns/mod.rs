//! `markets=towns`: prices that sag under sales, and the haul to get goods there.

mod bargain;
mod carts;
mod margins;
mod marts;
mod prices;
mod selling;
mod shipping;
mod slope;

pub(super) use carts::{Carts, Load};
pub use margins::{Margins, Seam};
pub use marts::Outlet;
pub(super) use shipping::Shipping;
pub use slope::Slope;
