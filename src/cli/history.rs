//! Going back: `undo`, `redo`, `checkpoint`, `rewind` and `history`.

use super::caller::Caller;
use super::error::Done;
use super::open;
use crate::game::Session;
use crate::report::{Doc, json};
use crate::sim::Actor;
use crate::store::{self, History};
use crate::units::Name;

pub fn undo(caller: Caller, campaign: &str) -> Done {
    let mut session = open::session(campaign)?;
    let step = session.undo(caller.actor)?;
    landed(caller, &session, &format!("Undone: {}", step.label))
}

pub fn redo(caller: Caller, campaign: &str) -> Done {
    let mut session = open::session(campaign)?;
    let step = session.redo(caller.actor)?;
    landed(caller, &session, &format!("Redone: {}", step.label))
}

pub fn checkpoint(caller: Caller, campaign: &str, name: Name) -> Done {
    let mut session = open::session(campaign)?;
    session.checkpoint(name.clone(), caller.actor)?;
    landed(caller, &session, &format!("Checkpoint {name} is kept"))
}

/// A checkpoint that is named with a number comes before that many steps.
pub fn rewind(caller: Caller, campaign: &str, to: &str) -> Done {
    let mut session = open::session(campaign)?;
    let history = session.history();
    let is_checkpoint = history.checkpoints_for(caller.actor).any(|kept| kept.name.is(to));
    match to.parse::<usize>() {
        Ok(steps) if !is_checkpoint => {
            let place = history.present.checked_sub(steps).unwrap_or(usize::MAX);
            session.go_to(place, caller.actor)?;
        }
        _ => session.return_to(to, caller.actor)?,
    }
    landed(caller, &session, "Rewound")
}

fn landed(caller: Caller, session: &Session, what: &str) -> Done {
    session.flush()?;
    let view = session.campaign().view();
    caller.answer(
        || format!("{what}. It is {}, with {}.\n", view.week, view.cash()),
        || json::Landed::of(view),
    )
}

pub fn list(caller: Caller, campaign: &str) -> Done {
    let history = History::of(&store::campaign_path(campaign)?)?;
    let listed = listed(&history, caller.actor);
    caller.report(|| tables(&listed), || &listed)
}

fn listed(history: &History, actor: Actor) -> json::History {
    let steps = history.steps_for(actor).map(|(place, week, label)| json::Step {
        back: history.present as i64 - place as i64,
        week,
        after: label.into(),
    });
    let checkpoints = history
        .checkpoints_for(actor)
        .map(|kept| json::Checkpoint { name: kept.name.clone(), week: kept.week });
    json::History { steps: steps.collect(), checkpoints: checkpoints.collect() }
}

fn tables(history: &json::History) -> Doc {
    let steps = history.steps.iter().map(|step| {
        let back = if step.back < 0 { "undone".into() } else { step.back.to_string() };
        [back, step.week.0.to_string(), step.after.clone()]
    });
    let checkpoints =
        history.checkpoints.iter().map(|kept| [kept.name.to_string(), kept.week.0.to_string()]);
    let mut doc = Doc::default();
    doc.table([">Steps back", ">Week", "After"], steps);
    doc.table(["Checkpoint", ">Week"], checkpoints);
    if doc.is_empty() {
        doc.say("No earlier saves are kept beside this one.");
    }
    doc
}
