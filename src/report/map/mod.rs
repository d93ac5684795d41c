//! Maps: each mine in plan and from the side, and the hexes.

mod atlas;
mod battle_map;
mod country;
mod geometry;
mod ink;
mod marks;
mod mine_sheet;
mod panel;
mod picture;
mod sheet;
mod text;

pub use country::{Country, mines_by_hex};
pub use geometry::{
    Aspect, Bounds, Drawing, Mark, Point, Section, Segment, Step, Stroke, Unexplored, round_length,
    sections,
};
pub use marks::{adit_legend, country_legend, joined, way_out_sign};
pub use picture::{Camera, JUDGES_LEGEND, LEGEND, Picture};
pub use sheet::{Sheet, Undrawn};
pub use text::{country, mine, section_table};
