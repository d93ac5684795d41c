//! `markets=towns`: prices that sag under sales, and the haul to get goods there.

mod carts;
mod margins;
mod marts;
mod prices;
mod selling;
mod shipping;
mod slope;

pub(super) use carts::{Carts, Load};
pub use margins::{Crowding, Margin, Margins, Seam};
pub use marts::Outlet;
pub(super) use shipping::Shipping;
use slope::Slope;
