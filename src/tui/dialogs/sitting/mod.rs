//! One sitting: what has happened, the question that waits, and the business that could be done.

mod drawing;
mod offers;
mod state;

pub use state::Sitting;
