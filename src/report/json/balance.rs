//! A scenario, played through on many seeds.

use schemars::JsonSchema;
use serde::Serialize;

use super::odds::Medals;
use super::values::Copper;
use crate::units::Key;

/// A scenario, played through on many seeds.
#[derive(Serialize, JsonSchema)]
pub struct Balance {
    /// Its id.
    pub scenario: Key,
    /// How many.
    pub seeds: u32,
    /// With no orders at all; null if it is open-ended.
    pub idle: Option<Results>,
    /// With every chore given to the steward; null if it is open-ended.
    pub steward: Option<Results>,
    /// Other ways to play it; null unless it is in the living country, and named or `--full`.
    pub study: Option<Study>,
    /// With `--plot`, each of its plot's stories that was told.
    pub plot: Vec<Dilemma>,
    /// If it is open-ended, the median that the steward adds to its net worth in each year.
    pub income_by_year_cp: Vec<Copper>,
}

#[derive(Serialize, JsonSchema)]
pub struct Results {
    #[serde(flatten)]
    pub medals: Medals,
    /// The share of seeds, 0 to 1, that defaulted or ended with no way to go on.
    pub ruined: f64,
    /// Final net worth at each tenth of the way from worst to best. A default counts as 0.
    pub worth_deciles_cp: [Copper; 11],
}

#[derive(Serialize, JsonSchema)]
pub struct Study {
    /// Each rival style, playing the player's part.
    pub styles: Vec<StyleShare>,
    /// What each kind of spending is worth.
    pub trade_offs: Vec<TradeOff>,
    /// What an extra team and surveyor every month add to the steward's median, as a share of it.
    pub hiring_gain: f64,
    /// The share of seeds, 0 to 1, on which the steward is ahead of one that picks at random.
    pub ahead_of_chance: f64,
}

#[derive(Serialize, JsonSchema)]
pub struct StyleShare {
    /// As `owner add --rival` names it.
    pub style: Key,
    /// The share of seeds, 0 to 1, on which it does best.
    pub best: f64,
}

#[derive(Serialize, JsonSchema)]
pub struct TradeOff {
    /// `teams`, `surveyors`, `leases`, `roads`, `smelters` or `credit`.
    pub of: &'static str,
    /// What getting none adds to the steward's median, as a share of it.
    pub none: f64,
    /// The same for getting as much as possible.
    pub most: f64,
}

/// A story, with the steward playing up to it and on from each of its choices.
#[derive(Serialize, JsonSchema)]
pub struct Dilemma {
    /// Its name in the scenario's plot.
    pub story: Key,
    /// The seeds on which it was told, and every choice could be paid for.
    pub told: usize,
    /// In the story's order.
    pub choices: Vec<Merit>,
}

#[derive(Serialize, JsonSchema)]
pub struct Merit {
    /// As `answer` takes it.
    pub word: Key,
    /// The share of those seeds, 0 to 1, on which it ends richest.
    pub best: f64,
    /// What it adds to the mean of all the choices' ends, as a share of that, on average.
    pub gain: f64,
}
