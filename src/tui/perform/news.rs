//! Telling the user what came of an order, or of time passing.

use super::dashboard::Dashboard;
use crate::report::journal::{self, Pages};
use crate::report::{self, Doc, Tone, digest};
use crate::sim::{Actor, Campaign, Chore, Entry, Event, Item, MineId, Place, View, Weight};
use crate::store;
use crate::tui::chrome::Notice;
use crate::tui::dialogs::{self, Dialog};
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
    let (news, _) = digest::highlights(view, digest::since(then, view), MOST_NEWS);
    dashboard.notice = Some(if view.realm.week == then.realm.week {
        after_order(before, campaign, play.actor)
    } else {
        after_weeks(then, view, &news)
    });
    for entry in news {
        if let Some(place) = worth_selecting(view, &entry.event) {
            play.focus.select(place);
        }
    }
    if let Some(dialog) = follow_up(then, campaign, play.actor, telling) {
        dashboard.dialogs.push(dialog);
    }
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
    let Some(page) = pages.iter().next_back().filter(|_| pages.len() > earlier) else {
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

fn after_weeks(then: View, view: View, news: &[&Entry]) -> Notice {
    let span = plural((view.realm.week - then.realm.week).0, "week");
    let change = view.cash() - then.cash();
    let mut text = format!("{span}, {} gp.", change.signed());
    if let Some(change) = report::leases::change_of_place(then, view) {
        text += &format!(" {change}");
    }
    for entry in news {
        text += &format!(" {}.", journal::sentence(view, &entry.event));
    }
    let is_news = |entry: &&Entry| entry.event.weight() == Weight::News;
    let told = news.iter().copied().filter(is_news).count();
    let untold = digest::since(then, view).filter(is_news).count() - told;
    if untold > 0 {
        text += &format!(" And {untold} more in the Journal.");
    }
    let tone = match news {
        [only] => journal::tone(&only.event),
        _ => Tone::Plain,
    };
    Notice::new(tone, text)
}

/// The selection keeps still for what the steward will handle.
fn worth_selecting(view: View, event: &Event) -> Option<Place> {
    let needs_owner = |mine: MineId, chore| !view.policy.delegates(chore) && !view[mine].is_over();
    match *event {
        Event::Found { mine, .. } if needs_owner(mine, Chore::Dig) => Some(Place::Mine(mine)),
        Event::Struck { mine, .. } if needs_owner(mine, Chore::Staff) => Some(Place::Mine(mine)),
        Event::BrokeThrough { tunnel, .. } | Event::Arrived { tunnel, .. } => {
            Some(Place::Tunnel(tunnel))
        }
        _ => None,
    }
}

/// A scenario's ending, or else the digest that was asked for, or else a decision.
fn follow_up(then: View, campaign: &Campaign, actor: Actor, telling: Telling) -> Option<Dialog> {
    let view = campaign.view(actor);
    if then.running_scenario().is_some() && view.running_scenario().is_none() {
        let best = store::best_results().unwrap_or_default();
        if let Some(ending) = report::scenario::ending(campaign, actor, &best) {
            return Some(Dialog::reader(ending));
        }
    }
    if telling == Telling::Digest {
        return Some(Dialog::reader(digest::digest(then, view)));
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
