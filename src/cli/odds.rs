//! Commands that weigh chances: `appraise` and `forecast`.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::ProgressBar;

use super::caller::Caller;
use super::error::{Done, Error};
use super::{arguments, open};
use crate::advice::{self, Progress, Start};
use crate::game::language;
use crate::report::{self, json};
use crate::sim::{Act, Hiring};
use crate::units::Quality;

const BAR_REDRAWN_EVERY: Duration = Duration::from_millis(200);

pub fn appraise(caller: Caller, metal: &str, quality: Quality, rules: Option<&Path>) -> Done {
    let rules = open::rules(rules)?;
    let metal = language::find_among("metal", metal, rules.metals.keys())?;
    let metal = &rules.metals[metal];
    caller.report(
        || report::advice::appraisal(&rules, metal, metal.price, quality, Hiring::Always),
        || json::Appraisal::of(&rules, metal, quality),
    )
}

pub fn forecast(caller: Caller, asked: arguments::Forecast) -> Done {
    let campaign = open::campaign(&asked.campaign)?;
    let actor = caller.owner_in(&campaign)?;
    let view = campaign.view(actor);
    let weeks = view.rules.calendar.weeks(asked.span, view.realm.week)?;
    let start = Start::of(&campaign, actor);
    let orders = asked.plan.iter().map(|order| (format!("--try {order}: "), order.as_str()));
    let plan = language::apply(&mut start.rehearsal(), orders, actor)?;
    let plan: Vec<Act> = plan.into_iter().map(|applied| applied.act).collect();

    let forecasts = if plan.is_empty() { 1 } else { 2 };
    let compared = with_progress_bar(u64::from(asked.trials) * forecasts, |progress| {
        advice::compare(&start, weeks, asked.trials, &plan, progress)
    });
    let (usual, tried) = compared.ok_or(Error::Cancelled)?;
    // The judge's forecast starts from what the veins truly hold.
    let secret = caller.is_judge();
    caller.report(
        || report::advice::forecast(view, &usual, tried.as_ref()).marked_if(secret),
        || json::Marked::when(secret, json::Forecast::of(&usual, tried.as_ref())),
    )
}

fn with_progress_bar<T>(trials: u64, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    let (working, watching) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::new(trials);
            while watching.recv_timeout(BAR_REDRAWN_EVERY) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(progress.done.load(Ordering::Relaxed));
            }
            bar.finish_and_clear();
        });
        let result = work(progress);
        drop(working);
        result
    })
}
