//! Judgement: what things are worth, what to do next, and what may come of it.
//!
//! All of it works from a `View`, but for the judge's forecast.

mod appraisal;
mod forecast;
mod odds;
mod outlook;
mod steward;

pub use appraisal::{Appraisal, Prospect, SmelterCase};
#[allow(unused_imports)]
pub use forecast::forecast;
pub use forecast::{Forecast, Progress, Spread, Start, compare};
pub use outlook::{Warning, hint, is_hopeless, warnings, weekly_net};
pub use steward::Steward;
