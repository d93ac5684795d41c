//! Going back: `undo`, `redo`, `checkpoint`, `rewind` and `history`.

use super::caller::{Caller, marked_if};
use super::error::Done;
use super::open;
use crate::game::{self, Session};
use crate::report::{Doc, json};
use crate::sim::Actor;
use crate::store::{self, History, Step, Told};
use crate::units::Name;

pub fn undo(caller: Caller, campaign: &str) -> Done {
    let mut session = open::session(campaign)?;
    let actor = caller.actor_in(session.campaign())?;
    let step = session.undo(actor)?;
    stepped(caller, actor, &mut session, "Undone", &step)
}

pub fn redo(caller: Caller, campaign: &str) -> Done {
    let mut session = open::session(campaign)?;
    let actor = caller.actor_in(session.campaign())?;
    let step = session.redo(actor)?;
    stepped(caller, actor, &mut session, "Redone", &step)
}

/// The orders of a judge's step may be secret.
fn stepped(caller: Caller, actor: Actor, session: &mut Session, verb: &str, step: &Told) -> Done {
    let what = format!("{verb}: {}", step.label(Step::BRIEF));
    landed(caller, actor, session, &marked_if(caller.is_judge(), what))
}

pub fn checkpoint(caller: Caller, campaign: &str, name: Name) -> Done {
    let mut session = open::session(campaign)?;
    let actor = caller.actor_in(session.campaign())?;
    session.checkpoint(name.clone(), actor)?;
    landed(caller, actor, &mut session, &format!("Checkpoint {name} is kept"))
}

/// A checkpoint that is named with a number comes before that many steps.
pub fn rewind(caller: Caller, campaign: &str, to: &str) -> Done {
    let mut session = open::session(campaign)?;
    let actor = caller.actor_in(session.campaign())?;
    let history = session.history();
    let is_checkpoint = history.checkpoint_named(to, actor).is_some();
    match to.parse::<usize>() {
        Ok(steps) if !is_checkpoint => session.rewind(steps, actor)?,
        _ => session.return_to(to, actor)?,
    }
    landed(caller, actor, &mut session, "Rewound")
}

fn landed(caller: Caller, actor: Actor, session: &mut Session, what: &str) -> Done {
    open::save(session)?;
    let mark = session.warning_of_mark().map(|mark| format!(" {mark}.")).unwrap_or_default();
    let view = session.campaign().view(actor);
    let purse = view.seat().map(|_| format!(", with {}", view.cash())).unwrap_or_default();
    caller.answer(
        || format!("{what}. It is {}{purse}.{mark}\n", view.realm.week),
        || json::Landed::of(view),
    )
}

pub fn list(caller: Caller, campaign: &str) -> Done {
    let path = store::campaign_path(campaign)?;
    let history = History::of(&path).map_err(|error| game::with_backup(&path, error))?;
    let actor = match caller.owner {
        Some(_) => caller.actor_in(&open::campaign(campaign)?)?,
        None => Actor::new(caller.judge, None),
    };
    let history = history.as_ref();
    let doc = || history.map_or_else(nothing_kept, |history| tables(history, actor));
    let listed = || history.map(|history| json::History::of(history, actor));
    let secret = caller.is_judge();
    caller.report(
        || doc().marked_if(secret),
        || json::Marked::when(secret, listed().unwrap_or_default()),
    )
}

fn nothing_kept() -> Doc {
    let mut doc = Doc::default();
    doc.say("No earlier saves are kept beside this one.");
    doc
}

fn tables(history: &History, actor: Actor) -> Doc {
    let steps = history.steps_for(actor).into_iter().map(|step| {
        let back = if step.back < 0 { "undone".into() } else { step.back.to_string() };
        [back, step.week.0.to_string(), step.told.label(Step::BRIEF)]
    });
    let checkpoints =
        history.checkpoints_for(actor).map(|kept| [kept.label(actor), kept.week.0.to_string()]);
    let mut doc = Doc::default();
    doc.table([">Steps back", ">Week", "After"], steps);
    doc.table(["Checkpoint", ">Week"], checkpoints);
    doc
}
