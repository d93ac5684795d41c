//! Commands that weigh chances: `appraise`, `forecast` and `balance`.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::campaigns::rules_from;
use super::{Caller, Done, arguments};
use crate::advice::{self, Progress, Start};
use crate::game::{self, language};
use crate::report::words::percent;
use crate::report::{self, Doc};
use crate::sim::Hiring;
use crate::store::ScenarioFile;
use crate::units::Quality;

pub fn appraise(caller: Caller, metal: &str, quality: Quality, rules: Option<&Path>) -> Done {
    let rules = rules_from(rules)?;
    let metal = &rules.metals[language::find_among("metal", metal, rules.metals.keys())?];
    caller.report(
        || report::advice::appraisal(&rules, metal, metal.price, quality, Hiring::Always),
        || report::json::appraisal(&rules, metal, quality),
    )
}

pub fn forecast(caller: Caller, asked: arguments::Forecast) -> Done {
    let campaign = super::reports::read(&asked.campaign)?;
    let weeks = campaign.view().rules.calendar.weeks(asked.span, campaign.view().week)?;
    let start = Start::of(&campaign, caller.actor);
    let orders = asked.plan.iter().map(|order| (format!("--try {order}: "), &**order));
    let plan = language::apply(&mut start.rehearsal(), orders, caller.actor)?;

    let (progress, (finished, waiting)) = (&Progress::default(), mpsc::channel::<()>());
    let bar = ProgressBar::new(u64::from(asked.trials) * if plan.is_empty() { 1 } else { 2 });
    let result = std::thread::scope(|scope| {
        scope.spawn(move || {
            while waiting.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout)
            {
                bar.set_position(progress.done.load(Ordering::Relaxed));
            }
            bar.finish_and_clear();
        });
        let result = advice::compare(&start, weeks, asked.trials, &plan, progress);
        drop(finished);
        result
    });
    let (usual, tried) = result.ok_or("the forecast was cancelled".to_owned())?;
    caller.report(
        || report::advice::forecast(&usual, tried.as_ref()),
        || report::json::forecast(&usual, tried.as_ref()),
    )
}

pub fn balance(caller: Caller, scenario: Option<&str>, seeds: u32) -> Done {
    let scenarios = match scenario {
        Some(typed) => vec![ScenarioFile::find(typed)?],
        None => ScenarioFile::built_in().into_iter().filter(|it| it.goals.is_some()).collect(),
    };
    let measure = |it: &ScenarioFile| {
        Ok((it.id, game::play_out(it, seeds, false)?, game::play_out(it, seeds, true)?))
    };
    let results = scenarios.iter().map(measure).collect::<Result<Vec<_>, game::Error>>()?;
    let mut doc = Doc::default();
    doc.table(
        [
            "Scenario",
            ">No orders: any medal",
            ">Steward: bronze",
            ">Silver",
            ">Gold",
            ">Median worth",
        ],
        results.iter().map(|(id, idle, steward)| {
            let [bronze, silver, gold] = steward.medals.map(percent);
            [
                id.to_string(),
                percent(idle.medals[0]),
                bronze,
                silver,
                gold,
                steward.deciles[5].rounded().to_string(),
            ]
        }),
    );
    let odds = |it: &game::Record| json!({"bronze": it.medals[0], "silver": it.medals[1], "gold": it.medals[2], "worth_deciles_cp": it.deciles.map(|sum| sum.0)});
    let each = results.iter().map(|(id, idle, steward)| json!({"scenario": id, "seeds": seeds, "idle": odds(idle), "steward": odds(steward)}));
    caller.report(|| doc, || each.collect::<Value>())
}
