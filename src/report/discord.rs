//! A short report for a chat server, in messages that fit and that ping nobody.

use super::handout::{cash_and_change, entries_since};
use super::journal::{dated, sentence};
use super::{digest, inbox, owners, words};
use crate::advice::weekly_net;
use crate::sim::{Entry, Event, Mine, Surveyor, Truth, View};
use crate::units::{Week, plural};

/// Discord allows 2,000, counted in UTF-16 units.
const LONGEST_MESSAGE: usize = 1_900;
/// Of a line, before it is escaped. A longer one goes on in the next.
const LONGEST_LINE: usize = 600;
const MOST_EVENTS: usize = 10;
/// More of the judge's edits than this are only counted.
const MOST_EDITS: usize = 2;
const MOST_WANTED: usize = 5;
const MOST_IN_A_LINE: usize = 5;

/// Of the weeks after `since`, through `until`. It holds nothing that the view's owner may not see.
pub fn messages(view: View, since: Week, until: Week) -> Vec<String> {
    let mut lines = vec![heading(view, owners::whose(view), since, until)];
    if view.seat().is_none() && since == Week::ZERO {
        lines.extend(introduction(view));
    }
    lines.extend(body(view, since, until, &[]));
    packed(lines)
}

/// For a table that keeps nothing from one another: what all know, and then each player's own news.
/// It holds none of the judge's secrets, and nothing of a rival's.
pub fn messages_of_everyone(truth: Truth, since: Week, until: Week) -> Vec<String> {
    let common = truth.common().view();
    let public: Vec<&Entry> = entries_since(common, since).collect();
    let mut lines = vec![heading(common, "The table", since, until)];
    if since == Week::ZERO {
        lines.extend(introduction(common));
    }
    lines.extend(news(common, since, until, &[]));
    let players = truth.each_owner().map(Truth::view).filter(|it| !it.realm[it.owner].rival);
    for view in players {
        lines.push(format!("\n__**{}**__", inert(view.title())));
        lines.extend(body(view, since, until, &public));
    }
    packed(lines)
}

fn heading(view: View, whose: &str, since: Week, until: Week) -> String {
    let span = match (until - since).0 {
        0 | 1 => until.to_string(),
        _ => format!("weeks {} to {}", since.0 + 1, until.0),
    };
    format!("**{}: {span}** ({})", inert(whose), view.date(until))
}

/// Who is in the game, and where they can sell.
fn introduction(view: View) -> Vec<String> {
    let owners = view.realm.present().map(|(_, owner)| owner.name.to_string());
    let towns = view
        .realm
        .towns()
        .map(|(_, town)| format!("{} ({})", town.name, view.realm[town.hex].label));
    let lists = [some_of("Owners", owners.collect()), some_of("Towns", towns.collect())];
    lists.into_iter().flatten().collect()
}

/// Without the entries that have been `told`.
fn body(view: View, since: Week, until: Week, told: &[&Entry]) -> Vec<String> {
    let mut lines = Vec::from_iter(view.seat().map(|_| purse(view, since, until)));
    let news = news(view, since, until, told);
    let is_now = until == view.realm.week;
    let work = at_work(view).filter(|_| is_now);
    if news.is_empty() && work.is_none() && until > Week::ZERO {
        lines.push("Nothing of note happened.".into());
    }
    lines.extend(news);
    lines.extend(work);
    if is_now {
        lines.extend(wanted(view));
    }
    lines
}

fn news(view: View, since: Week, until: Week, told: &[&Entry]) -> Vec<String> {
    let is_edit = |entry: &&Entry| matches!(entry.event, Event::Edited { .. });
    let is_setting_up = |entry: &&Entry| entry.week == Week::ZERO && is_edit(entry);
    let is_told = |entry: &&Entry| {
        let that_week = &told[told.partition_point(|it| it.week < entry.week)..];
        that_week.iter().take_while(|it| it.week == entry.week).any(|it| it.event == entry.event)
    };
    let entries = entries_since(view, since).filter(|entry| entry.week <= until);
    let entries: Vec<&Entry> = entries.filter(|it| !is_setting_up(it) && !is_told(it)).collect();
    let edits = entries.iter().copied().filter(is_edit).count();
    let folded = if edits > MOST_EDITS { edits } else { 0 };
    let entries = entries.into_iter().filter(|entry| folded == 0 || !is_edit(entry));
    let (entries, others) = digest::highlights(view, entries, MOST_EVENTS);
    let mut lines = Vec::new();
    for entry in entries {
        let is_dated = (until - since).0 > 1 && entry.week > since;
        lines.extend(bullet(&if is_dated {
            dated(view, entry)
        } else {
            sentence(view, &entry.event)
        }));
    }
    if others > 0 {
        lines.push(format!("- and {others} more in the journal"));
    }
    if folded > 0 {
        lines.push(format!("- The judge made {folded} changes, which the journal lists"));
    }
    lines
}

fn purse(view: View, since: Week, until: Week) -> String {
    let purse = format!("Cash {}", cash_and_change(view, since, until));
    match until == view.realm.week {
        true => format!("{purse}; next week about {} gp.", weekly_net(view).rounded().signed()),
        false => purse + ".",
    }
}

/// Work that is going quietly makes no events.
fn at_work(view: View) -> Option<String> {
    let mine = |mine: &Mine| {
        let teams = view.at_work(mine);
        (teams > 0)
            .then(|| format!("{} ({}, {})", mine.name, words::ore(mine), plural(teams, "team")))
    };
    let task =
        |who: &Surveyor| Some(format!("{} is {}", who.name, words::job(view, who.task?.job)));
    let mines = view.mines.iter().filter_map(mine);
    some_of("At work", mines.chain(view.surveyors.iter().filter_map(task)).collect())
}

fn some_of(what: &str, mut each: Vec<String>) -> Option<String> {
    if each.len() > MOST_IN_A_LINE {
        let more = each.split_off(MOST_IN_A_LINE).len();
        each.push(format!("and {more} more"));
    }
    (!each.is_empty()).then(|| format!("{what}: {}.", inert(&each.join("; "))))
}

/// What stops work comes first.
fn wanted(view: View) -> Vec<String> {
    let mut items: Vec<_> = view.domain.inbox.items.iter().rev().collect();
    items.retain(|item| view.is_halting(item) || view.answers(item).len() > 1);
    items.sort_by_key(|item| !view.is_halting(item));
    let mut lines = Vec::from_iter((!items.is_empty()).then(|| "**Decisions wanted**".to_owned()));
    for item in items.iter().take(MOST_WANTED) {
        let answers = words::one_of(&Vec::from_iter(view.answers(item).iter().map(|it| it.word)));
        let stopped = if view.is_halting(item) { "; work is stopped" } else { "" };
        lines.extend(bullet(&format!(
            "{}{stopped}. Answer {}: {answers}",
            inbox::headline(view, item),
            item.number
        )));
    }
    if items.len() > MOST_WANTED {
        lines.push(format!("- and {} more in the inbox", items.len() - MOST_WANTED));
    }
    lines
}

fn bullet(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    letters
        .chunks(LONGEST_LINE)
        .map(|part| format!("- {}", inert(&String::from_iter(part))))
        .collect()
}

/// A backslash does not stop `@everyone`, but a space of no width does.
fn inert(text: &str) -> String {
    let mut inert = String::new();
    for letter in text.chars() {
        if "\\`*_~|[]<>#".contains(letter) {
            inert.push('\\');
        }
        inert.push(letter);
        if letter == '@' {
            inert.push('\u{200b}');
        }
    }
    inert
}

fn packed(lines: Vec<String>) -> Vec<String> {
    let length = |text: &str| text.encode_utf16().count();
    let mut messages: Vec<String> = Vec::new();
    for line in lines {
        match messages.last_mut() {
            Some(last) if length(last) + length(&line) < LONGEST_MESSAGE => {
                *last += &format!("\n{line}")
            }
            _ => messages.push(line.trim_start().into()),
        }
    }
    messages
}

/// For pasting by hand.
pub fn text(messages: &[String]) -> String {
    messages.join("\n\n----- next message -----\n\n") + "\n"
}
