//! Giving orders and passing weeks: on a copy, in the background if long, and asking for dice if
//! they are wanted.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::dashboard::Dashboard;
use super::failure::Failure;
use super::job::{Died, Job};
use super::news;
use super::next_week::NextWeek;
use super::play::{Arrival, Passage, Play};
use super::replay::Replay;
use crate::game::language::Applied;
use crate::game::{Attempt, Stopped, Work};
use crate::report::Tone;
use crate::sim::{Actor, Campaign};
use crate::store::Cause;
use crate::tui::dialogs::{Dialog, DicePrompt, Waiting};
use crate::tui::offer::{Passing, Telling};
use crate::units::plural;

/// Fewer weeks than this are played between one frame and the next.
const LONG_RUN: u32 = 52;

fn attempt(play: &Play, work: Work, actor: Actor) -> Attempt {
    Attempt::new(Campaign::clone(play.session.campaign()), work, actor)
}

pub fn give(dashboard: &mut Dashboard, applied: Applied, words: String) -> Result<(), Failure> {
    let attempt = attempt(dashboard.play()?, Work::Order(applied.act), applied.actor);
    travel(dashboard, Passage { attempt, words: Some(words), telling: Telling::Notice })
}

pub fn pass(dashboard: &mut Dashboard, passing: Passing) -> Result<(), Failure> {
    let Passing { weeks, stop, telling } = passing;
    let play = dashboard.play()?;
    if (weeks, stop) == NextWeek::PASSING
        && let Some((attempt, stopped)) = play.take_next_week()
    {
        return settle(dashboard, Passage { attempt, words: None, telling }, stopped);
    }
    let attempt = attempt(play, Work::Weeks(weeks, stop), play.giver());
    travel(dashboard, Passage { attempt, words: None, telling })
}

fn travel(dashboard: &mut Dashboard, mut passage: Passage) -> Result<(), Failure> {
    let Work::Weeks(weeks @ LONG_RUN.., _) = passage.attempt.work else {
        let result = passage.attempt.run(|| true);
        return arrive(dashboard, Arrival { passage, result });
    };
    let job = Job::start(&dashboard.sender, move |progress| {
        let result = passage.attempt.run(|| {
            progress.done.fetch_add(1, Relaxed);
            !progress.cancelled.load(Relaxed)
        });
        Arrival { passage, result }
    });
    dashboard.dialogs.push(Dialog::Waiting(Waiting { progress: job.progress(), weeks }));
    dashboard.play()?.running = Some(job);
    Ok(())
}

/// Takes in a long run, if it has ended.
pub fn collect(dashboard: &mut Dashboard) -> Result<(), Failure> {
    let Some(play) = &mut dashboard.play else { return Ok(()) };
    let Some(outcome) = play.running.as_ref().and_then(Job::outcome) else { return Ok(()) };
    play.running = None;
    dashboard.dialogs.retain(|dialog| !matches!(dialog, Dialog::Waiting(_)));
    match outcome {
        Ok(arrival) => arrive(dashboard, arrival),
        Err(Died) => Err(Failure::RunDied),
    }
}

/// Goes on with the face of a real die, or with none to have it rolled.
pub fn supply_die(dashboard: &mut Dashboard, face: Option<u16>) -> Result<(), Failure> {
    let Some(mut passage) = dashboard.play()?.awaiting_die.take() else { return Ok(()) };
    passage.attempt.supply(face);
    travel(dashboard, passage)
}

/// Keeps the weeks that were finished before the die was wanted.
pub fn withhold_die(dashboard: &mut Dashboard) -> Result<(), Failure> {
    let Some(passage) = dashboard.play()?.awaiting_die.take() else { return Ok(()) };
    arrive(dashboard, Arrival { passage, result: Ok(Stopped::Interrupted) })
}

/// A run in the background stops at its week's end, and keeps its dialog until it has.
pub fn cancel_dialogs(dashboard: &mut Dashboard) {
    for dialog in std::mem::take(&mut dashboard.dialogs) {
        match dialog {
            Dialog::Waiting(waiting) => {
                waiting.cancel();
                dashboard.dialogs.push(Dialog::Waiting(waiting));
            }
            Dialog::Dice(_) => {
                withhold_die(dashboard).ok();
            }
            Dialog::Sitting(_)
            | Dialog::Menu(_)
            | Dialog::Form(_)
            | Dialog::Reader(_)
            | Dialog::Line(_) => {}
        }
    }
    dashboard.notice = None;
}

fn arrive(dashboard: &mut Dashboard, arrival: Arrival) -> Result<(), Failure> {
    let Arrival { passage, result } = arrival;
    let play = dashboard.play()?;
    let judge_has_left = passage.attempt.actor.is_judge() && !play.actor.is_judge();
    if judge_has_left && passage.telling == Telling::Preview {
        return Ok(());
    }
    match result {
        Ok(stopped) => settle(dashboard, passage, stopped),
        Err(_) if judge_has_left => settle(dashboard, passage, Stopped::Interrupted),
        Err(wanted) => {
            play.awaiting_die = Some(passage);
            dashboard.dialogs.push(Dialog::Dice(DicePrompt::new(wanted)));
            Ok(())
        }
    }
}

/// Makes the copy the present, unless nothing came of it or it was a preview.
fn settle(dashboard: &mut Dashboard, passage: Passage, stopped: Stopped) -> Result<(), Failure> {
    let Passage { attempt, words, telling } = passage;
    let has_motion = dashboard.look.has_motion;
    let play = dashboard.play()?;
    let before = Arc::clone(play.session.campaign());
    let weeks = (attempt.campaign.realm().week - before.realm().week).0;
    let dice = attempt.typed_dice();
    let cause = match (words, &stopped) {
        (Some(words), Stopped::AtTheEnd) => Cause::orders([words.as_str()], dice),
        _ if weeks > 0 => Cause::Advance { weeks, dice },
        (_, Stopped::Refused(why)) => return Err(why.clone().into()),
        _ => {
            dashboard.say(Tone::Plain, "Cancelled: nothing has changed.");
            return Ok(());
        }
    };
    if telling == Telling::Preview {
        let mut doc = news::digest_for(&before, &attempt.campaign, attempt.actor);
        doc.title = format!("Preview, not kept: {}", plural(weeks, "week"));
        play.session.note_preview(attempt.actor);
        dashboard.dialogs.push(Dialog::reader(doc));
        return Ok(());
    }
    play.session.commit(attempt.campaign, cause, attempt.actor);
    play.replay = (has_motion && weeks > 0).then(|| Replay::from(Arc::clone(&before)));
    news::tell(dashboard, &before, attempt.actor, telling);
    if let Stopped::Refused(why) = stopped {
        dashboard.say(Tone::Bad, format_args!("Time stops here: {why}."));
    }
    Ok(())
}
