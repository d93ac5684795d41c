//! What the steward makes of each scenario.
//!
//! These pins guard work on the steward's speed, which must not alter a result. Unlike the others,
//! **they may change** when the steward is taught to play better.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::fields::pin;
use super::play::{DEBT, INHERITANCE, Ledger, SCENARIOS, Scenario, TWO_YEARS};
use crate::home::Home;

const WEEKS_A_MONTH: usize = 4;

/// Played once, for the snapshot and for the check of what it covers.
pub static RUNS: LazyLock<BTreeMap<&str, Run>> = LazyLock::new(|| {
    SCENARIOS.par_iter().map(|scenario| (scenario.id, Run::play(*scenario))).collect()
});

pub struct Run {
    ledger: Ledger,
    pub save: String,
}

impl Run {
    fn play(scenario: Scenario) -> Self {
        let home = delegated(scenario);
        if scenario.id == "blank" {
            home.ok("do crow --judge 'hex add 0101 mountains' 'hex add 0201 hills'");
        }
        if let Some(deadline) = scenario.deadline.filter(|week| *week < TWO_YEARS) {
            home.ok(&format!("advance crow to{deadline}"));
        }
        home.ok(&format!("advance crow to{TWO_YEARS}"));
        assert_eq!(home.week(), u64::from(TWO_YEARS), "{}", scenario.id);
        Self { ledger: Ledger::of(&home), save: fs::read_to_string(home.save()).unwrap() }
    }
}

fn delegated(scenario: Scenario) -> Home {
    let home = scenario.start();
    home.ok("do crow 'steward on'");
    home
}

#[test]
fn the_steward_ends_each_month_with_the_same_cash() {
    let mut table = String::from("week");
    for id in RUNS.keys() {
        write!(table, " {id:>11}").unwrap();
    }
    for week in (0..=TWO_YEARS).step_by(WEEKS_A_MONTH) {
        write!(table, "\n{week:>4}").unwrap();
        for run in RUNS.values() {
            write!(table, " {:>8} cp", run.ledger.cash_after(week)).unwrap();
        }
    }
    insta::assert_snapshot!("cash", table);
}

#[test]
fn a_forecast_with_the_steward_gives_the_same_odds() {
    for scenario in [INHERITANCE, DEBT] {
        let home = delegated(scenario);
        let forecast = format!("forecast crow to{} --trials 12", scenario.deadline.unwrap());
        let name = format!("steward/forecast-{}", scenario.id);
        pin(&name, &home.json(&forecast));
        pin(&format!("{name}-judge"), &home.json(&format!("{forecast} --judge")));
    }
}

#[test]
fn balance_gives_the_same_odds() {
    pin("steward/balance", &Home::new().json("balance inheritance --seeds 4"));
}
