//! Commands that change a campaign: orders, time, and going back.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::arguments::Advance;
use super::{Caller, Done, tell};
use crate::dice::{Audience, Roller};
use crate::game::language;
use crate::game::{self, Error, Session, Stop, Stopped};
use crate::report::journal::{Page, Pages};
use crate::report::{self, Doc, words};
use crate::sim::Actor;
use crate::sim::{Act, Campaign, Order};
use crate::store::{self, History, Step};
use crate::units::{Name, limits, plural};

/// Shorter runs are over before a progress bar could be read.
const LONG_RUN_WEEKS: u32 = 500;

fn open(campaign: &str) -> Result<Session, Error> {
    Session::open(&store::campaign_path(campaign)?)
}

pub fn give(caller: Caller, name: &str, orders: &[String], file: Option<&Path>) -> Done {
    let text = file.map(|file| store::read_text(file, limits::FILE_BYTES)).transpose()?;
    // `adit do crow teams Old 2` is one order that the shell has split.
    let split = !orders.iter().skip(1).all(|order| language::starts_an_order(order))
        && !orders[0].contains(' ');
    let joined = [language::join(orders.iter().map(String::as_str))];
    let lines = match &text {
        Some(text) => language::file_lines(text)?,
        None => if split { &joined } else { orders }
            .iter()
            .flat_map(|order| order.lines())
            .map(|order| (format!("{order}: "), order))
            .collect(),
    };
    let mut session = open(name)?;
    let before = Arc::clone(session.campaign());
    let mut campaign = Campaign::clone(&before);
    let label = words::list(
        lines
            .iter()
            .map(|(_, line)| line.trim())
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .take(10),
    );
    let acts = language::apply(&mut campaign, lines.into_iter(), caller.actor).map_err(|why| {
        format!(
            "nothing was changed. {}{why}",
            file.filter(|file| *file != "-")
                .map(|file| format!("{}, ", file.display()))
                .unwrap_or_default()
        )
    })?;
    let given = acts.len();
    if given > 0 {
        session.commit(campaign, label, caller.actor);
        session.flush()?;
    }
    let campaign = session.campaign();
    let (view, pages) =
        (campaign.view(), Pages::of(campaign.view(), campaign.truth_for(caller.actor)));
    for act in &acts {
        if let Act::Order(Order::Teams { mine, teams, .. }) = *act
            && teams > view.room(&view[mine])
        {
            tell(format_args!(
                "{} has room for {} now. The rest stand by, unpaid.",
                view[mine].name,
                plural(view.room(&view[mine]), "team")
            ));
        }
    }
    let new: Vec<Page> = (Pages::of(before.view(), before.truth_for(caller.actor)).len()
        ..pages.len())
        .filter_map(|place| pages.get(place))
        .collect();
    let text = || {
        let lines = new.iter().map(|page| page.line(view) + "\n");
        lines
            .chain([
                format!("{} given. Cash: {}.\n", plural(given, "order"), view.cash()),
                ending(&before, campaign),
            ])
            .collect()
    };
    let events = || new.iter().map(|page| report::json::page(view, *page)).collect::<Value>();
    caller.answer(text, || json!({"orders": given, "week": view.week, "cash_cp": view.cash().0, "events": events()}))
}

/// The ending, if a scenario has just come to it.
fn ending(before: &Campaign, now: &Campaign) -> String {
    let ending = before
        .view()
        .running_scenario()
        .and_then(|_| report::scenario::ending(now, &store::best_results().unwrap_or_default()));
    ending.map(|doc| format!("\n{}", doc.text())).unwrap_or_default()
}

pub fn advance(caller: Caller, advance: Advance) -> Done {
    if advance.preview && !caller.actor.is_judge() {
        return Err("a preview shows the future, so it needs --judge".to_owned().into());
    }
    let mut session = if advance.preview { None } else { Some(open(&advance.campaign)?) };
    let before = match &session {
        Some(session) => Arc::clone(session.campaign()),
        None => Arc::new(game::read(&store::campaign_path(&advance.campaign)?)?),
    };
    let weeks = before.view().rules.calendar.weeks(advance.span, before.view().week)?;
    let (mut campaign, mut dice) = (Campaign::clone(&before), before.dice());
    if !advance.dice.is_empty() {
        dice = dice.typed(
            if caller.actor.is_judge() { Audience::Secret } else { Audience::Open },
            advance.dice.into_iter().map(Some),
        );
    }
    let stopped = run_weeks(
        &mut campaign,
        &mut dice,
        weeks,
        if advance.stop { Stop::ForNews } else { Stop::AtTheEnd },
    )?;
    dice.check_faces()?;
    super::roll::mention_left_over(&dice);

    let passed = (campaign.view().week - before.view().week).0;
    if let Some(session) = session.as_mut().filter(|_| passed > 0) {
        session.commit(
            campaign.clone(),
            format_args!("advance {}", plural(passed, "week")),
            caller.actor,
        );
        session.flush()?;
    }
    let (then, now) = (before.view(), campaign.view());
    caller.answer(
        || report::digest::digest(then, now).text() + &ending(&before, &campaign),
        || {
            let mut digest = report::json::digest(then, now);
            digest["stopped"] = (passed < weeks).into();
            digest
        },
    )?;
    match stopped {
        Stopped::Refused(why) => return Err(why.into()),
        Stopped::Interrupted => {
            return Err(format!(
                "interrupted after {}, at the end of {}",
                plural(passed, "week"),
                now.week
            )
            .into());
        }
        Stopped::ForNews if passed < weeks => tell(format_args!(
            "Stopped for a decision, with {} to go.",
            plural(weeks - passed, "week")
        )),
        Stopped::ForNews | Stopped::AtTheEnd => {}
    }
    if advance.preview {
        tell("This was a preview: nothing is kept.");
    }
    Ok(())
}

/// An interrupt lets the week in hand finish.
fn run_weeks(
    campaign: &mut Campaign,
    dice: &mut Roller,
    weeks: u32,
    stop: Stop,
) -> Result<Stopped, Error> {
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in crate::tui::ENDING_SIGNALS {
        signal_hook::flag::register(*signal, Arc::clone(&interrupted)).map_err(Error::Output)?;
    }
    let bar =
        if weeks < LONG_RUN_WEEKS { ProgressBar::hidden() } else { ProgressBar::new(weeks.into()) };
    let stopped = game::advance(campaign, dice, weeks, stop, |dice| {
        bar.inc(1);
        !interrupted.load(Ordering::Relaxed) && dice.check_faces().is_ok()
    });
    bar.finish_and_clear();
    Ok(stopped)
}

fn landed(caller: Caller, session: &Session, what: &str) -> Done {
    session.flush()?;
    let view = session.campaign().view();
    caller.answer(
        || format!("{what}. It is {}, with {}.\n", view.week, view.cash()),
        || json!({"week": view.week, "cash_cp": view.cash().0}),
    )
}

pub fn step(
    caller: Caller,
    name: &str,
    done: &str,
    go: fn(&mut Session, Actor) -> Result<Step, Error>,
) -> Done {
    let mut session = open(name)?;
    let step = go(&mut session, caller.actor)?;
    landed(caller, &session, &format!("{done}: {}", step.label))
}

pub fn checkpoint(caller: Caller, campaign: &str, name: Name) -> Done {
    let mut session = open(campaign)?;
    session.checkpoint(name.clone(), caller.actor)?;
    landed(caller, &session, &format!("Checkpoint {name} is kept"))
}

pub fn rewind(caller: Caller, name: &str, to: &str) -> Done {
    let mut session = open(name)?;
    let is_checkpoint = session.history().checkpoints_for(caller.actor).any(|it| it.name.is(to));
    match to.parse::<usize>().ok().filter(|_| !is_checkpoint) {
        Some(steps) => session.go_to(
            session.history().present.checked_sub(steps).unwrap_or(usize::MAX),
            caller.actor,
        )?,
        None => session.return_to(to, caller.actor)?,
    }
    landed(caller, &session, "Rewound")
}

pub fn history(caller: Caller, name: &str) -> Done {
    let history = History::of(&store::campaign_path(name)?)?;
    let steps = || {
        history
            .steps_for(caller.actor)
            .map(|(place, week, label)| (history.present as i64 - place as i64, week, label))
    };
    let mut doc = Doc::default();
    doc.table(
        [">Steps back", ">Week", "After"],
        steps().map(|(back, week, label)| {
            [
                if back < 0 { "undone".into() } else { back.to_string() },
                week.0.to_string(),
                label.into(),
            ]
        }),
    );
    doc.table(
        ["Checkpoint", ">Week"],
        history
            .checkpoints_for(caller.actor)
            .map(|it| [it.name.to_string(), it.week.0.to_string()]),
    );
    if doc.is_empty() {
        doc.say("No earlier saves are kept beside this one.");
    }
    caller.report(|| doc, || json!({
        "steps": steps().map(|(back, week, label)| json!({"back": back, "week": week, "after": label})).collect::<Value>(),
        "checkpoints": history.checkpoints_for(caller.actor).map(|it| json!({"name": it.name, "week": it.week})).collect::<Value>(),
    }))
}
