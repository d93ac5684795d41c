//! Stories under `encounters=play`: which is told and when, and what each choice does.

mod answering;
mod bargains;
mod bearing;
mod chapters;
mod guards;
mod promises;
mod telling;
mod turns;
mod twists;
mod upheavals;
mod weighing;

pub use weighing::Position;
#[cfg(test)]
pub use weighing::Race;
