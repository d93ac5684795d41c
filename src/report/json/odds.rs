//! Appraisals, forecasts, and how hard a scenario is.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::Copper;
use crate::advice;
use crate::rules::{Metal, Rules, Smelter};
use crate::sim::Hiring;
use crate::units::{Key, Quality, Stone, Week};

/// A team-week of one ore, at its usual price.
#[derive(Serialize, JsonSchema)]
pub struct Appraisal {
    /// One of the rules' metals.
    metal: Key,
    /// 1 to 10.
    quality: Quality,
    /// The ore that a team digs.
    ore_stone: Stone,
    /// A team's wages.
    wages_cp: Copper,
    /// Profit after wages, if the ore is sold raw.
    raw_cp: Copper,
    /// Profit after wages and fees, with hired smelting.
    hire_cp: Copper,
    /// Profit after wages and fees, with a smelter of one's own.
    own_cp: Copper,
    /// For each size of smelter.
    payback: Vec<Payback>,
}

#[derive(Serialize, JsonSchema)]
struct Payback {
    /// What `build` calls it.
    size: Key,
    /// Of this ore, to repay it; null if it gains nothing.
    miner_weeks: Option<u64>,
    /// The weeks that takes if it is kept full; null if it gains nothing.
    weeks: Option<u64>,
}

/// The odds of the weeks ahead. With `--try`, they are the plan's.
#[derive(Serialize, JsonSchema)]
pub struct Forecast {
    #[serde(flatten)]
    outlook: Outlook,
    #[serde(flatten)]
    comparison: Option<Comparison>,
}

#[derive(Serialize, JsonSchema)]
struct Comparison {
    /// With `--try`: the odds of carrying on without the plan.
    as_now: Outlook,
    /// With `--try`: the chance, 0 to 1, that the plan ends richer on the same luck.
    better_odds: f64,
}

#[derive(Serialize, JsonSchema)]
struct Outlook {
    /// How many times the weeks were played.
    trials: u32,
    /// How far ahead. It stops at a scenario's deadline.
    weeks: u32,
    /// Cash at the end.
    cash_cp: Spread,
    /// Net worth at the end.
    net_worth_cp: Spread,
    /// The chance, 0 to 1, of an unpaid due or of no paying vein within the purse's means.
    ruin_odds: f64,
    /// When the mines will have paid back, in cash, all that has been spent on them.
    break_even: BreakEven,
    /// Cash along the way.
    fan: Vec<FanStep>,
    /// In a scenario: the odds at its deadline, however many `weeks` the rest looks ahead.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_odds: Option<Medals>,
}

#[derive(Serialize, JsonSchema)]
struct BreakEven {
    /// All that they have brought in so far, less all that was spent on them.
    returns_cp: Copper,
    /// The first week by which it has come, and lasted, in half of the trials; null if there is none.
    week: Option<Week>,
    /// The chance, 0 to 1, that it has come by that week.
    odds: Option<f64>,
    /// The chance, 0 to 1, that it has come by the end.
    odds_at_end: f64,
}

#[derive(Serialize, JsonSchema)]
struct Spread {
    /// Unlucky: one trial in ten does worse.
    p10: Copper,
    /// The median.
    p50: Copper,
    /// Lucky: one trial in ten does better.
    p90: Copper,
}

#[derive(Serialize, JsonSchema)]
struct FanStep {
    /// The campaign's week.
    week: Week,
    /// Cash at its end.
    cash_cp: Spread,
}

/// Each is a chance from 0 to 1.
#[derive(Serialize, JsonSchema)]
pub struct Medals {
    /// Of bronze or better.
    pub bronze: f64,
    /// Of silver or better.
    pub silver: f64,
    /// Of gold.
    pub gold: f64,
}

impl Appraisal {
    pub fn of(rules: &Rules, metal: &Metal, quality: Quality) -> Self {
        let appraisal = advice::Appraisal::of(rules, metal, metal.price, quality);
        Self {
            metal: metal.name,
            quality,
            ore_stone: appraisal.ore,
            wages_cp: appraisal.wage.0,
            raw_cp: appraisal.profit.raw.0,
            hire_cp: appraisal.profit.hire.0,
            own_cp: appraisal.profit.own.0,
            payback: rules.smelters.iter().map(|size| Payback::of(appraisal, size)).collect(),
        }
    }
}

impl Payback {
    fn of(appraisal: advice::Appraisal, smelter: &Smelter) -> Self {
        let (miner_weeks, weeks) = appraisal.payback(smelter, Hiring::Always).unzip();
        Self { size: smelter.name, miner_weeks, weeks }
    }
}

impl Forecast {
    /// `tried` is the plan, and `usual` is carrying on as now.
    pub fn of(usual: &advice::Forecast, tried: Option<&advice::Forecast>) -> Self {
        Self {
            outlook: Outlook::of(tried.unwrap_or(usual)),
            comparison: tried.map(|tried| Comparison {
                as_now: Outlook::of(usual),
                better_odds: tried.beats(usual),
            }),
        }
    }
}

impl Outlook {
    fn of(forecast: &advice::Forecast) -> Self {
        let fan = forecast.fan.iter();
        let even = forecast.break_even;
        Self {
            trials: forecast.trials,
            weeks: forecast.weeks,
            cash_cp: Spread::of(forecast.cash),
            net_worth_cp: Spread::of(forecast.worth),
            ruin_odds: forecast.ruin,
            break_even: BreakEven {
                returns_cp: even.returns.0,
                week: even.likely.map(|by| by.week),
                odds: even.likely.map(|by| by.chance),
                odds_at_end: even.at_the_end.chance,
            },
            fan: fan.map(|&(week, cash)| FanStep { week, cash_cp: Spread::of(cash) }).collect(),
            goal_odds: forecast.medals.map(Medals::of),
        }
    }
}

impl Spread {
    fn of(spread: advice::Spread) -> Self {
        Self { p10: spread.low.0, p50: spread.middle.0, p90: spread.high.0 }
    }
}

impl Medals {
    pub fn of([bronze, silver, gold]: [f64; 3]) -> Self {
        Self { bronze, silver, gold }
    }
}
