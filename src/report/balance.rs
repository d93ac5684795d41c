//! The tables of `adit balance`.

use super::Doc;
use super::json::balance::{Balance, Dilemma, Merit, Study};
use super::words::{capital, list, percent};
use crate::units::{Key, Money};

const MEDIAN_DECILE: usize = 5;

pub fn tables(balances: &[Balance]) -> Doc {
    let studied = balances.iter().filter_map(|it| Some((it.scenario, it.study.as_ref()?)));
    let studies: Vec<(Key, &Study)> = studied.collect();
    let mut doc = medals(balances);
    doc.section(styles(&studies));
    doc.section(trade_offs(&studies));
    doc.section(skill(&studies));
    for balance in balances {
        doc.section(plot(balance));
        doc.section(incomes(balance));
    }
    doc
}

fn medals(balances: &[Balance]) -> Doc {
    let columns = [
        "Scenario",
        ">No orders: any medal",
        ">Steward: bronze",
        ">Silver",
        ">Gold",
        ">Ruined",
        ">Median worth",
    ];
    let row = |balance: &Balance| {
        let steward = balance.steward.as_ref()?;
        Some([
            balance.scenario.to_string(),
            percent(balance.idle.as_ref()?.medals.bronze),
            percent(steward.medals.bronze),
            percent(steward.medals.silver),
            percent(steward.medals.gold),
            percent(steward.ruined),
            Money(steward.worth_deciles_cp[MEDIAN_DECILE]).rounded().to_string(),
        ])
    };
    let mut doc = Doc::default();
    doc.table(columns, balances.iter().filter_map(row));
    doc
}

fn change(share: f64) -> String {
    format!("{:+}%", (share * 100.0).round() as i64)
}

fn styles(studies: &[(Key, &Study)]) -> Doc {
    let mut doc = Doc::new("Seeds on which each style does best");
    let Some((_, first)) = studies.first() else { return doc };
    let mut names = vec!["Scenario".to_owned()];
    names.extend(first.styles.iter().map(|it| format!(">{}", capital(it.style))));
    let row = |name: &str, shares: Vec<f64>| {
        [name.to_owned()].into_iter().chain(shares.into_iter().map(percent)).collect()
    };
    let shares = |study: &Study| study.styles.iter().map(|it| it.best).collect();
    let mut rows: Vec<Vec<String>> =
        studies.iter().map(|(id, study)| row(id, shares(study))).collect();
    if studies.len() > 1 {
        let total = |style: usize| studies.iter().map(|(_, it)| it.styles[style].best).sum::<f64>();
        let means = (0..first.styles.len()).map(|style| total(style) / studies.len() as f64);
        rows.push(row("all", means.collect()));
    }
    doc.wide_table(&names, rows);
    doc
}

fn trade_offs(studies: &[(Key, &Study)]) -> Doc {
    let mut doc = Doc::new("Median worth against the steward's: with none / with all it can buy");
    let mut levers: Vec<&str> = Vec::new();
    for trade_off in studies.iter().flat_map(|(_, study)| &study.trade_offs) {
        if !levers.contains(&trade_off.of) {
            levers.push(trade_off.of);
        }
    }
    let cell = |study: &Study, lever: &str| match study.trade_offs.iter().find(|it| it.of == lever)
    {
        Some(it) => format!("{} / {}", change(it.none), change(it.most)),
        None => "-".into(),
    };
    let row = |lever: &&str| {
        [capital(lever)]
            .into_iter()
            .chain(studies.iter().map(|(_, study)| cell(study, lever)))
            .collect()
    };
    let mut names = vec!["Of".to_owned()];
    names.extend(studies.iter().map(|(id, _)| format!(">{id}")));
    doc.wide_table(&names, levers.iter().map(row).collect());
    doc
}

fn skill(studies: &[(Key, &Study)]) -> Doc {
    let row = |(id, study): &(Key, &Study)| {
        [id.to_string(), change(study.hiring_gain), percent(study.ahead_of_chance)]
    };
    let mut doc = Doc::new("Recipes and skill");
    let columns = ["Scenario", ">Hiring more every month", ">Steward ahead of random picks"];
    doc.table(columns, studies.iter().map(row));
    doc
}

fn plot(balance: &Balance) -> Doc {
    let merit = |it: &Merit| format!("{} {} ({})", it.word, percent(it.best), change(it.gain));
    let row = |it: &Dilemma| {
        [it.story.to_string(), it.told.to_string(), list(it.choices.iter().map(merit))]
    };
    let mut doc = Doc::new(format_args!("The plot of {}", balance.scenario));
    let columns = ["Story", ">Told", "Seeds on which each choice does best (and its mean gain)"];
    doc.table(columns, balance.plot.iter().map(row));
    doc
}

fn incomes(balance: &Balance) -> Doc {
    let row = |(year, income): (u32, &i64)| [year.to_string(), Money(*income).rounded().figure()];
    let mut doc = Doc::new(format_args!("The steward's income in {}", balance.scenario));
    doc.table([">Year", ">Median, gp"], (1..).zip(&balance.income_by_year_cp).map(row));
    doc
}
