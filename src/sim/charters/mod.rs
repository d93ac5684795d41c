//! `charters=N`: the county's sales, and what a charter does for its holder.

mod exercise;
mod privileges;
mod reckoning;
mod sale;

pub use privileges::KnownPrivileges;
