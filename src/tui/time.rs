//! Giving orders and passing weeks: in the background if long, asking for dice if wanted, and
//! then telling the user what came of it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::app::{App, Message};
use super::dialogs::{Dialog, DicePrompt, Reader, Waiting};
use super::menus;
use super::perform::Performed;
use crate::advice::Progress;
use crate::dice::Wanted;
use crate::game::{Attempt, Stop, Stopped, Work};
use crate::report::journal::{self, Pages};
use crate::report::{self, Tone, digest};
use crate::sim::Actor;
use crate::sim::{Act, Campaign, Chore, Event, Item, Place};
use crate::store;
use crate::units::{Money, plural};

/// Up to this many weeks are played between one frame and the next.
const AT_ONCE: u32 = 52;

/// Events told in the notice after time passes.
const MOST_NEWS: usize = 4;

#[derive(Clone)]
pub struct Passage {
    attempt: Attempt,
    label: String,
    actor: Actor,
    digest: bool,
    preview: bool,
}

impl App {
    pub fn pass(&mut self, weeks: u32, stop: Stop, digest: bool, preview: bool) -> Performed {
        let Some(play) = &self.play else { return Ok(()) };
        let view = play.session.campaign().view();
        // A scenario's ending is shown in its own week.
        let weeks = view
            .running_scenario()
            .map_or(weeks, |it| weeks.min((it.deadline - view.week).0.max(1)));
        let attempt = Attempt::new(
            Campaign::clone(play.session.campaign()),
            Work::Weeks(weeks, stop),
            play.actor,
        );
        self.travel(Passage { attempt, label: String::new(), actor: play.actor, digest, preview })
    }

    pub fn give(&mut self, act: Act, label: String) -> Performed {
        let Some(play) = &self.play else { return Ok(()) };
        let attempt =
            Attempt::new(Campaign::clone(play.session.campaign()), Work::Order(act), play.actor);
        self.travel(Passage { attempt, label, actor: play.actor, digest: false, preview: false })
    }

    fn travel(&mut self, mut passage: Passage) -> Performed {
        let Work::Weeks(weeks @ AT_ONCE.., _) = passage.attempt.work else {
            let result = passage.attempt.run(|| true);
            return self.arrive(passage, result);
        };
        let (progress, sender) = (Arc::new(Progress::default()), self.sender.clone());
        self.dialogs.push(Dialog::Waiting(Waiting { progress: Arc::clone(&progress), weeks }));
        std::thread::spawn(move || {
            let result = passage.attempt.run(|| {
                progress.done.fetch_add(1, Relaxed);
                !progress.cancelled.load(Relaxed)
            });
            sender.send(Message::Passed(Box::new(passage), result)).ok();
        });
        Ok(())
    }

    /// Goes on with the face given, or keeps the weeks already finished if the prompt was closed.
    pub fn answer_dice(&mut self, dialog: Dialog, face: Option<Option<u16>>) {
        let Dialog::Dice(DicePrompt { mut passage, .. }) = dialog else { return };
        let outcome = match face {
            Some(face) => {
                passage.attempt.supply(face);
                self.travel(*passage)
            }
            None => self.arrive(*passage, Ok(Stopped::Interrupted)),
        };
        outcome.unwrap_or_else(|why| self.say(Tone::Bad, why));
    }

    /// A run in the background stops at its week's end, and keeps its dialog until it has.
    pub fn cancel_dialogs(&mut self) {
        for dialog in std::mem::take(&mut self.dialogs) {
            match dialog {
                Dialog::Waiting(waiting) => {
                    waiting.progress.cancelled.store(true, Relaxed);
                    self.dialogs.push(Dialog::Waiting(waiting));
                }
                other => self.answer_dice(other, None),
            }
        }
        self.notice = None;
    }

    pub fn arrive(&mut self, passage: Passage, result: Result<Stopped, Wanted>) -> Performed {
        let Some(play) = &mut self.play else { return Ok(()) };
        let hidden_since = passage.actor.is_judge() && !play.actor.is_judge();
        let stopped = match result {
            Err(_) if hidden_since => Stopped::Interrupted,
            Err(wanted) => {
                self.dialogs.push(Dialog::Dice(DicePrompt::new(Box::new(passage), wanted)));
                return Ok(());
            }
            Ok(stopped) => stopped,
        };
        let Passage { attempt: Attempt { campaign, work, .. }, label, actor, digest, preview } =
            passage;
        let before = Arc::clone(play.session.campaign());
        let weeks = (campaign.view().week - before.view().week).0;
        match (&work, &stopped) {
            _ if preview && hidden_since => return Ok(()),
            (Work::Order(_), Stopped::AtTheEnd) => play.session.commit(campaign, label, actor),
            (_, Stopped::Refused(why)) if weeks == 0 => return Err(why.to_string()),
            _ if weeks == 0 => {
                self.say(Tone::Plain, "Cancelled: nothing has changed.");
                return Ok(());
            }
            _ if preview => {
                let mut doc = digest::digest(before.view(), campaign.view());
                doc.title = format!("Preview, not kept: {}", plural(weeks, "week"));
                self.dialogs.push(Dialog::Reader(Reader::of(doc)));
                return Ok(());
            }
            _ => play.session.commit(
                campaign,
                format_args!("advance {}", plural(weeks, "week")),
                actor,
            ),
        }
        self.tell_news(&before, digest);
        if let Stopped::Refused(why) = stopped {
            self.say(Tone::Bad, format_args!("Time stops here: {why}."));
        }
        Ok(())
    }

    fn tell_news(&mut self, before: &Campaign, with_digest: bool) {
        let Some(play) = &mut self.play else { return };
        let campaign = Arc::clone(play.session.campaign());
        let (then, view) = (before.view(), campaign.view());
        let (weeks, change) = ((view.week - then.week).0, view.cash() - then.cash());

        let pages = Pages::of(view, campaign.truth_for(play.actor));
        let latest = pages
            .iter()
            .next_back()
            .filter(|_| pages.len() > Pages::of(then, before.truth_for(play.actor)).len());
        let news = digest::highlights(view, digest::since(then, view), MOST_NEWS).0;
        let told: String = news
            .iter()
            .map(|entry| format!(" {}.", journal::sentence(view, &entry.event)))
            .collect();
        let spent = if change == Money::ZERO {
            String::new()
        } else {
            format!(" ({} gp)", change.signed())
        };

        let passed = format!("{}, {} gp.", plural(weeks, "week"), change.signed());
        self.notice = Some(match (weeks, &news[..], latest) {
            (0, _, Some(page)) => (
                page.line(view) + &spent,
                if page.tone() == Tone::Faint { Tone::Plain } else { page.tone() },
            ),
            (0, _, None) => ("Done.".into(), Tone::Plain),
            (_, [entry], _) => (passed + &told, journal::tone(&entry.event)),
            _ => (passed + &told, Tone::Plain),
        });
        for entry in news {
            match entry.event {
                Event::Found { .. } if view.policy.delegates(Chore::Dig) => {}
                Event::Struck { .. } if view.policy.delegates(Chore::Staff) => {}
                Event::Found { mine, .. } | Event::Struck { mine, .. }
                    if !view[mine].is_played_out() =>
                {
                    play.focus.select(Place::Mine(mine))
                }
                Event::BrokeThrough { tunnel, .. } | Event::Arrived { tunnel, .. } => {
                    play.focus.select(Place::Tunnel(tunnel))
                }
                _ => {}
            }
        }

        let ending = then.running_scenario().and_then(|_| {
            report::scenario::ending(&campaign, &store::best_results().unwrap_or_default())
        });
        let is_choice = |item: &&Item| {
            !view.policy.delegates(Chore::Inbox)
                && (view.is_halting(item) || view.answers(item).len() > 1)
        };
        let newest = view
            .inbox
            .items
            .iter()
            .filter(|item| item.number > then.inbox.numbered)
            .find(is_choice);
        // Answering one of the week's items brings up the next.
        let answered = weeks == 0 && view.inbox.items.len() < then.inbox.items.len();
        let next = view
            .inbox
            .items
            .iter()
            .filter(|item| answered && item.week == view.week)
            .find(is_choice);
        let waiting = newest.filter(|_| weeks > 0).or(next);
        self.dialogs.extend(match (ending, with_digest) {
            (Some(ending), _) => Some(Dialog::Reader(Reader::of(ending))),
            (None, true) => Some(Dialog::Reader(Reader::of(digest::digest(then, view)))),
            (None, false) => waiting.map(|item| Dialog::Menu(menus::decision(view, item))),
        });
    }
}
