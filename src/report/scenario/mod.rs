//! A scenario's briefing, progress and ending, and the house rules that it announces.

mod ending;
mod par;
mod race;
mod settings;
mod sources;
mod terms;

pub use ending::ending;
pub use settings::{meaning, rules_in_force};
pub use terms::{briefing, pace, progress, standing};
