//! Judgement: what things are worth, what to do next, and what may come of it.
//!
//! All of it works from a `View`, but for the judge's forecast.

mod agenda;
mod appraisal;
mod assay;
mod country;
mod forecast;
mod heading;
mod hints;
mod moments;
mod odds;
mod opposition;
pub mod pace;
mod prospect;
mod steward;

mod trial;
mod upshot;
mod warnings;

pub use agenda::{
    Business, Effort, agenda, best_layer_waiting, could_keep_a_promise, is_question, last_raid,
    wants_depth,
};
pub use appraisal::{Appraisal, RoadCase, SmelterCase};
#[allow(unused_imports)]
pub use forecast::forecast;
pub use forecast::{BreakEven, EvenBy, Forecast, Progress, Spread, compare};
pub use heading::{Heading, Pushes, likely_tally};
pub use hints::{hint, lesson};
pub use moments::{Moment, Richness, moments, richness};
pub use opposition::best_rival_bid;
pub use prospect::{Prospect, promises};
#[cfg(test)]
pub use steward::Decision;

pub use steward::reckoning::Reckoning;
pub use steward::sinking::{Chance, Wager};
pub use steward::works::cutters_kept_busy;
pub use steward::{Habit, Lever, Steward, lender_meets_wages, loan_for_wages, loan_to_afford};

pub use trial::Start;
pub use upshot::{Stoppage, Toil, Upshot, gain_by_signing, next_team, team_loss};
pub use warnings::{Warning, is_hopeless, is_short, warnings, weekly_net};
