//! Words, tables, maps and exports, for both front ends.
//!
//! A function that takes a `View` is safe to show players. One that needs secrets takes a
//! `Truth`, which only a judge's token can borrow.

pub mod advice;
pub mod affairs;
pub mod agenda;
pub mod amending;
pub mod balance;
pub mod books;
mod chart;
pub mod charters;
pub mod commissions;
pub mod company;
pub mod counsel;
pub mod dealings;
pub mod digest;
pub mod discord;
mod doc;
pub mod explain;
mod export;
pub mod handout;
pub mod hex;
pub mod inbox;
pub mod journal;
pub mod json;
pub mod labour;
mod layout;
pub mod leases;
pub mod ledger;
pub mod map;
pub mod market;
pub mod mine;
pub mod moments;
pub mod notes;
pub mod obsidian;
pub mod owners;
pub mod palette;
mod plot;
pub mod receipt;
pub mod reference;
pub mod roads;
pub mod rolled;
pub mod rolls;
pub mod scenario;
mod sentence;
pub mod spare;
pub mod status;
pub mod stories;
pub mod sums;
pub mod truth;
pub mod tunnel;
pub mod words;
pub mod works;

pub use doc::{Doc, SECRET_MARK, Tone};
pub use export::Format;
pub use layout::DocLine;
