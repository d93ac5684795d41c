//! Telling the user what came of an order, or of time passing.

use super::dashboard::Dashboard;
use super::sittings;
use crate::advice::is_question;
use crate::game;
use crate::paint::Banner;
use crate::report::journal::{self, Pages};
use crate::report::{self, Doc, Tone, digest};
use crate::sim::{Actor, Campaign, Chore, Entry, Event, Item, View, Weight};
use crate::store;
use crate::tui::chrome::Notice;
use crate::tui::dialogs::{self, Dialog, Reader, Sitting};
use crate::tui::offer::Telling;
use crate::units::{Money, plural};

/// Events told in the notice after time passes.
const MOST_NEWS: usize = 4;

pub fn tell(dashboard: &mut Dashboard, before: &Campaign, giver: Actor, telling: Telling) {
    let Some(play) = &mut dashboard.play else { return };
    let campaign = play.session.campaign();
    let seat = play.view().seat();
    if seat.is_none() || seat != giver.seat(before.realm()) {
        if play.actor.is_judge() {
            let (notice, dialog) = from_afar(before, campaign, giver, telling);
            dashboard.notice = Some(notice);
            dashboard.dialogs.extend(dialog);
        }
        return;
    }
    let then = before.view(play.actor);
    let view = campaign.view(play.actor);
    let has_ended = then.running_scenario().is_some() && view.running_scenario().is_none();
    let is_same_week = view.realm.week == then.realm.week;
    if is_same_week
        && !has_ended
        && let Some(sitting) = open_sitting(&mut dashboard.dialogs)
    {
        return sitting.follow(view, sittings::outcome(then, view));
    }
    dashboard.dialogs.retain(|dialog| !matches!(dialog, Dialog::Sitting(_)));
    let dialog = follow_up(then, campaign, play.actor, telling);
    dashboard.notice = match dialog {
        Some(Dialog::Sitting(_)) => None,
        _ if is_same_week => Some(after_order(before, campaign, play.actor)),
        _ => Some(after_weeks(then, view)),
    };
    dashboard.dialogs.extend(dialog);
}

fn open_sitting(dialogs: &mut [Dialog]) -> Option<&mut Sitting> {
    dialogs.iter_mut().find_map(|dialog| match dialog {
        Dialog::Sitting(sitting) => Some(&mut **sitting),
        _ => None,
    })
}

/// For the judge, of domains that are not in front.
fn from_afar(
    before: &Campaign,
    campaign: &Campaign,
    judge: Actor,
    telling: Telling,
) -> (Notice, Option<Dialog>) {
    let weeks = (campaign.realm().week - before.realm().week).0;
    if weeks == 0 {
        let is_same_seat = judge.seat(before.realm()) == judge.seat(campaign.realm());
        let notice = if is_same_seat {
            after_order(before, campaign, judge)
        } else {
            Notice::new(Tone::Plain, "Done.")
        };
        return (notice, None);
    }
    let mut text = format!("{}.", plural(weeks, "week"));
    for (owner, _) in campaign.realm().present() {
        let view = campaign.view(owner);
        let (news, _) = digest::highlights(view, digest::since(before.view(owner), view), 1);
        if let Some(entry) = news.first().filter(|_| !view.policy.delegates_all()) {
            text += &format!(" {}: {}.", view.title(), journal::sentence(view, &entry.event));
        }
    }
    let digest =
        (telling == Telling::Digest).then(|| Dialog::reader(digest_for(before, campaign, judge)));
    (Notice::new(Tone::Plain, text), digest)
}

/// Of the actor's own domain, or for a judge who sits with nobody, of every owner's.
pub fn digest_for(before: &Campaign, campaign: &Campaign, actor: Actor) -> Doc {
    if actor.seat(campaign.realm()).is_some() || !actor.is_judge() {
        return digest::digest(before.view(actor), campaign.view(actor));
    }
    let weeks = plural((campaign.realm().week - before.realm().week).0, "week");
    let mut doc = Doc::new(format_args!("All owners, after {weeks}"));
    for (owner, _) in campaign.realm().present() {
        doc.section(digest::digest(before.view(owner), campaign.view(owner)));
    }
    doc
}

/// The entry that the order made in the journal, and what it cost.
fn after_order(before: &Campaign, campaign: &Campaign, actor: Actor) -> Notice {
    let view = campaign.view(actor);
    let earlier = Pages::of(before.view(actor), before.truth_for(actor)).len();
    let pages = Pages::of(view, campaign.truth_for(actor));
    let story =
        pages.after(earlier).find(|page| matches!(page.entry.event, Event::StoryEnded { .. }));
    let Some(page) = story.or(pages.after(earlier).next_back()) else {
        return Notice::new(Tone::Plain, "Done.");
    };
    let mut text = page.line(view);
    let change = view.cash() - before.view(actor).cash();
    if change != Money::ZERO {
        text += &format!(" ({} gp)", change.signed());
    }
    let tone = match page.tone() {
        Tone::Faint => Tone::Plain,
        tone => tone,
    };
    Notice::new(tone, text)
}

fn after_weeks(then: View, view: View) -> Notice {
    let (news, _) = digest::highlights(view, digest::since(then, view), MOST_NEWS);
    let span = plural((view.realm.week - then.realm.week).0, "week");
    let change = view.cash() - then.cash();
    let mut text = format!("{span}, {} gp.", change.signed());
    if let Some(change) = report::leases::change_of_place(then, view) {
        text += &format!(" {change}");
    }
    for entry in &news {
        text += &format!(" {}.", journal::sentence(view, &entry.event));
    }
    let is_news = |entry: &&Entry| entry.event.weight() == Weight::News;
    let told = news.iter().copied().filter(is_news).count();
    let untold = digest::since(then, view).filter(is_news).count() - told;
    if untold > 0 {
        text += &format!(" And {untold} more in the Journal.");
    }
    let tone = match news.as_slice() {
        [only] => journal::tone_in(view, &only.event),
        _ => Tone::Plain,
    };
    Notice::new(tone, text)
}

/// A scenario's ending, or else the digest that was asked for, or else what is to be decided.
fn follow_up(then: View, campaign: &Campaign, actor: Actor, telling: Telling) -> Option<Dialog> {
    let view = campaign.view(actor);
    if then.running_scenario().is_some() && view.running_scenario().is_none() {
        let best = store::best_results().unwrap_or_default();
        let par = game::par(campaign, actor);
        if let Some(ending) = report::scenario::ending(campaign, actor, par.as_ref(), &best) {
            let medal = view.scenario.as_ref().and_then(|scenario| scenario.outcome?.medal);
            return Some(Dialog::Reader(Reader::of(ending).under(Banner::Ending(medal))));
        }
    }
    if telling == Telling::Digest {
        return Some(Dialog::reader(digest::digest(then, view)));
    }
    if !actor.is_judge() && view.realm.week > then.realm.week {
        let is_new = |item: &&Item| item.number > then.inbox.numbered;
        let is_asked = view.inbox.items.iter().filter(is_new).any(|item| is_question(view, item));
        let is_asked = is_asked && !view.policy.delegates(Chore::Inbox);
        let is_wanted =
            telling == Telling::Sitting || is_asked || sittings::has_moments(then, view);
        return is_wanted.then(|| Dialog::Sitting(Box::new(sittings::after_weeks(then, view))));
    }
    let item = next_decision(then, view)?;
    Some(Dialog::Menu(dialogs::decision(view, item)))
}

fn next_decision<'a>(then: View, view: View<'a>) -> Option<&'a Item> {
    if view.policy.delegates(Chore::Inbox) {
        return None;
    }
    let items = &view.domain.inbox.items;
    let is_choice = |item: &&Item| view.is_halting(item) || view.answers(item).len() > 1;
    if view.realm.week > then.realm.week {
        return items.iter().filter(|item| item.number > then.inbox.numbered).find(is_choice);
    }
    // Answering one of the week's items brings up the next.
    if items.len() < then.inbox.items.len() {
        return items.iter().filter(|item| item.week == view.realm.week).find(is_choice);
    }
    None
}
