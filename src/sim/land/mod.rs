//! The lie of the land: the ways to town, roads, and how a new country is rolled.

mod adits;
mod homes;
mod landscape;
mod relief;
mod roads;
mod search;
mod underways;
mod ways;

pub use roads::RoadPlan;
pub(super) use ways::KnownWays;
pub use ways::{Way, WayList, Ways};
