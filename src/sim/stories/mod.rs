//! Stories under `encounters=play`: which is told and when, and what each choice does.

mod answering;
mod bearing;
mod guards;
mod telling;
mod twists;
