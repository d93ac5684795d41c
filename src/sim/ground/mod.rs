//! The ground: veins, the faces that follow them, timber, shafts, heat and the old tunnels.

mod breakthrough;
mod digs;
mod face;
mod heat;
mod life;
mod routine;
mod shoring;
mod sinkers;
mod tunnel;
mod vein;

pub use tunnel::{roll_stages, roll_water};
pub(super) use vein::roll_metal;
pub use vein::{Given, roll_life, roll_lode};
