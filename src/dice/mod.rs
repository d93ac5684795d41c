//! Dice expressions, roll tables, and the keyed roller that throws them.

mod expression;
mod notation;
mod purpose;
mod roll;
mod roller;
mod table;

pub use expression::{Dice, Die};
pub use notation::BadDice;
pub use purpose::{Audience, Purpose};
pub use roll::Roll;
pub use roller::{BadFace, Roller, Subject, Wanted, parse_face};
pub use table::{BadTable, Table};
