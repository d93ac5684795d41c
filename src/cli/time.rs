//! `adit advance`.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use indicatif::ProgressBar;

use super::arguments::Advance;
use super::caller::{Caller, tell};
use super::error::{Done, Error};
use super::open;
use super::orders::ending;
use super::reports::everyone;
use super::roll::mention_left_over;
use crate::dice::{Audience, Roller};
use crate::game::{self, Stop, Stopped};
use crate::report::{digest, json};
use crate::sim::{Actor, Campaign, Truth, View};
use crate::store::{Cause, TypedDice};
use crate::units::plural;

/// Shorter runs are over before a progress bar could be read.
const LONG_RUN_WEEKS: u32 = 500;

pub fn advance(caller: Caller, asked: Advance) -> Done {
    if asked.preview && !caller.is_judge() {
        return Err(Error::PreviewNeedsJudge);
    }
    let mut session = if asked.preview { None } else { Some(open::session(&asked.campaign)?) };
    let before = match &session {
        Some(session) => Arc::clone(session.campaign()),
        None => Arc::new(open::campaign(&asked.campaign)?),
    };
    let actor = caller.actor_in(&before)?;
    let then = before.view(actor);
    let weeks = then.rules.calendar.weeks(asked.span, then.realm.week)?;
    let stop = if asked.stop { Stop::ForNews } else { Stop::Never };

    let mut campaign = Campaign::clone(&before);
    let typed = typed_dice(actor, asked.dice);
    let mut dice = match &typed {
        Some(typed) => before.real_dice(actor, typed.audience, typed.faces.clone()),
        None => before.dice(),
    };
    let stopped = run_weeks(&mut campaign, &mut dice, weeks, stop, actor)?;
    dice.check_faces()?;
    mention_left_over(&dice);

    let now = campaign.view(actor);
    let passed = (now.realm.week - then.realm.week).0;
    if let Some(session) = &mut session
        && passed > 0
    {
        let cause = Cause::Advance { weeks: passed, dice: typed };
        session.commit(campaign.clone(), cause, actor);
        open::save(session)?;
    }
    let preview = asked.preview;
    if preview && before.has_clean_run() {
        let mut session = open::session(&asked.campaign)?;
        session.note_preview(actor);
        open::save(&session)?;
        tell("The scenario's result will be marked, since its future has been seen.");
    }
    let passage = || json::Passage {
        weeks_asked: weeks,
        stop: cause_of(&stopped, then, now),
        preview,
        dice_left_over: dice.left_over(),
    };
    let truths = before.truth_for(actor).zip(campaign.truth_for(actor));
    let of_everyone = truths.filter(|_| now.seat().is_none());
    let secret = preview || of_everyone.is_some();
    let doc = || match of_everyone {
        Some((then, now)) => digest::of_everyone(then, now),
        None => digest::digest(then, now),
    };
    let each = everyone(campaign.truth_for(actor))
        .map(Truth::view)
        .map(|view| (view, json::Advance::of(before.view(view.owner), view, passage())));
    let answer = || json::ByOwner::of(json::Advance::of(then, now, passage()), each);
    caller.answer(
        || doc().marked_if(secret).text() + &ending(&before, &campaign, actor),
        || json::Marked::when(secret, answer()),
    )?;
    match stopped {
        Stopped::Refused(why) => return Err(why.into()),
        Stopped::Interrupted => return Err(Error::Interrupted { passed, reached: now.realm.week }),
        Stopped::ForNews if passed < weeks => {
            let left = plural(weeks - passed, "week");
            tell(format_args!("Stopped for a decision, with {left} to go."));
        }
        Stopped::ForNews | Stopped::AtTheEnd => {}
    }
    if preview {
        tell("This was a preview: nothing is kept.");
    }
    Ok(())
}

/// Why time stopped, if it stopped short.
fn cause_of(stopped: &Stopped, then: View, now: View) -> json::Stop {
    let has_ended = then.running_scenario().is_some() && now.running_scenario().is_none();
    match stopped {
        Stopped::Refused(_) => json::Stop::Limit,
        Stopped::Interrupted => json::Stop::Interrupted,
        Stopped::ForNews | Stopped::AtTheEnd if has_ended => json::Stop::Ending,
        Stopped::ForNews | Stopped::AtTheEnd => json::Stop::Decision,
    }
}

/// Only the judge's faces are used for secret rolls.
fn typed_dice(actor: Actor, faces: Vec<u16>) -> Option<TypedDice> {
    let audience = if actor.is_judge() { Audience::Secret } else { Audience::Open };
    TypedDice::of(audience, faces.into_iter().map(Some).collect())
}

/// An interrupt lets the week in hand finish.
fn run_weeks(
    campaign: &mut Campaign,
    dice: &mut Roller,
    weeks: u32,
    stop: Stop,
    actor: Actor,
) -> Result<Stopped, Error> {
    let interrupted = crate::tui::interruption().map_err(Error::Output)?;
    let bar =
        if weeks < LONG_RUN_WEEKS { ProgressBar::hidden() } else { ProgressBar::new(weeks.into()) };
    let stopped = game::advance(campaign, dice, weeks, stop, actor, |dice| {
        bar.inc(1);
        !interrupted.load(Ordering::Relaxed) && dice.check_faces().is_ok()
    });
    bar.finish_and_clear();
    Ok(stopped)
}
