//! Maps: each mine in plan and from the side, and the hexes.

mod country;
mod geometry;
mod ink;
mod panel;
mod picture;
mod sheet;
mod text;

pub use country::{COUNTRY_LEGEND, Country};
pub use geometry::{Aspect, Section, sections};
pub use picture::{Camera, LEGEND, Picture};
pub use sheet::svg;
pub use text::{country, mine, section_table};
