//! What screens and dialogs draw with.

pub mod bars;
pub mod chart;
mod dye;
mod field;
pub mod footer;
pub mod layout;
mod list;
mod offers;
mod surface;
mod text;

pub use dye::{dye, tint_bars};
pub use field::TextField;
pub use list::{List, Row, Rows};
pub use offers::OfferList;
pub use surface::{Cursor, Drawn, Surface, Target, styled};
pub use text::{clipped, marker, padding};
