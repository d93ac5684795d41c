//! `charters=N`: the county's sales, and what a charter does for its holder.

mod privileges;
mod sale;
