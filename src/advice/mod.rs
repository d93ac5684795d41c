//! Judgement: what things are worth, what to do next, and what may come of it.
//!
//! All of it works from a `View`, but for the judge's forecast.

mod appraisal;
mod country;
mod forecast;
mod hints;
mod odds;
mod prospect;
mod steward;
mod trial;
mod upshot;
mod warnings;

pub use appraisal::{Appraisal, RoadCase, SmelterCase};
#[allow(unused_imports)]
pub use forecast::forecast;
pub use forecast::{Forecast, Progress, Spread, compare};
pub use hints::hint;
pub use prospect::Prospect;
#[cfg(test)]
pub use steward::Decision;
pub use steward::Steward;
pub use trial::Start;
pub use upshot::{Stoppage, Upshot, next_team, team_loss};
pub use warnings::{Warning, is_hopeless, is_short, warnings, weekly_net};
