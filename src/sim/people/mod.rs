//! People: teams, surveyors, what they are paid, and whom they meet.

mod crew;
mod encounter;
mod fair;
mod labour;
mod payroll;
mod survey;
mod surveyors;

pub use crew::Obstacle;
pub(super) use payroll::{Payroll, set_aside};
