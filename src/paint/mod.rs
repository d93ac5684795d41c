//! Pictures in half blocks. Each is painted from a `View` alone, so none can show a secret.
//!
//! A painter fills a [`Canvas`] with inks and labels. Only then do the terminal's [`Hues`] matter.
//! The inks and sprites are in `assets/art.ron`.

mod art;
mod canvas;
mod country;
mod cutaway;
mod grain;
mod hues;
mod landscape;
mod motion;
mod plan;
mod vignettes;

pub use art::{metal_colour, owner_colour};
pub use canvas::Canvas;
pub use country::{Atlas, atlas_legend};
pub use cutaway::{Cutaway, Subject};
pub use hues::Hues;
pub use landscape::season_name;
pub use motion::Motion;
pub use plan::plan;
pub use vignettes::{Banner, title, yard};
