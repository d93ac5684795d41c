//! `adit balance`: how hard each scenario is, and what its choices are worth.

use super::arguments;
use super::caller::Caller;
use super::error::Done;
use crate::game::{self, Record, Seeds};
use crate::report::json::balance::{Balance, Dilemma, Merit, Results, Study, StyleShare, TradeOff};
use crate::report::{self, json};
use crate::store::{Group, ScenarioFile};

const YEARS_OF_OPEN_PLAY: u32 = 10;

pub fn balance(caller: Caller, asked: arguments::Balance) -> Done {
    let is_full = asked.full || asked.scenario.is_some();
    let is_measured = |file: &ScenarioFile| match asked.plot {
        true => file.plot.is_some(),
        false => file.goals.is_some() || (is_full && is_living(file)),
    };
    let scenarios = match &asked.scenario {
        Some(typed) => vec![ScenarioFile::find(typed)?],
        None => ScenarioFile::built_in().into_iter().filter(is_measured).collect(),
    };
    let first = u64::from(asked.from);
    let seeds = first..=first + u64::from(asked.seeds) - 1;
    let mut balances = Vec::new();
    for scenario in &scenarios {
        let in_depth = is_full && is_living(scenario) && !asked.plot;
        let mut balance = measure(scenario, &seeds, in_depth)?;
        if asked.plot {
            balance.plot = game::dilemmas(scenario, &seeds)?.into_iter().map(dilemma).collect();
        }
        balances.push(balance);
    }
    caller.report(|| report::balance::tables(&balances), || &balances)
}

fn is_living(scenario: &ScenarioFile) -> bool {
    scenario.group() == Group::LivingCountry
}

fn measure(scenario: &ScenarioFile, seeds: &Seeds, in_depth: bool) -> Result<Balance, game::Error> {
    let mut balance = Balance {
        scenario: scenario.id,
        seeds: seeds.clone().count() as u32,
        idle: None,
        steward: None,
        study: None,
        plot: Vec::new(),
        income_by_year_cp: Vec::new(),
    };
    if in_depth && scenario.goals.is_none() {
        let incomes = game::income_by_year(scenario, seeds, YEARS_OF_OPEN_PLAY)?;
        balance.income_by_year_cp = incomes.iter().map(|income| income.0).collect();
        return Ok(balance);
    }
    balance.idle = Some(results(&game::play_out(scenario, seeds, false)?));
    let steward = game::play_out(scenario, seeds, true)?;
    balance.steward = Some(results(&steward));
    if in_depth {
        balance.study = Some(study(game::study(scenario, seeds, &steward)?));
    }
    Ok(balance)
}

fn results(record: &Record) -> Results {
    Results {
        medals: json::Medals::of(record.medals),
        ruined: record.ruined,
        worth_deciles_cp: record.deciles.map(|worth| worth.0),
    }
}

fn study(study: game::Study) -> Study {
    let trade_off =
        |game::TradeOff { lever, none, most }| TradeOff { of: lever.name(), none, most };
    Study {
        styles: study.styles.into_iter().map(|(style, best)| StyleShare { style, best }).collect(),
        trade_offs: study.trade_offs.into_iter().map(trade_off).collect(),
        hiring_gain: study.hiring_gain,
        ahead_of_chance: study.ahead_of_chance,
    }
}

fn dilemma(game::Dilemma { story, told, choices }: game::Dilemma) -> Dilemma {
    let merit = |game::Merit { word, best, gain }| Merit { word, best, gain };
    Dilemma { story, told, choices: choices.into_iter().map(merit).collect() }
}
