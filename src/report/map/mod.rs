//! Maps: each mine in plan and from the side, and the hexes.

mod country;
mod geometry;
mod ink;
mod marks;
mod panel;
mod picture;
mod sheet;
mod text;

pub use country::Country;
pub use geometry::{Aspect, Section, sections};
pub use marks::country_legend;
pub use picture::{Camera, LEGEND, Picture};
pub use sheet::svg;
pub use text::{country, mine, section_table};
