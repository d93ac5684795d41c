//! A short report for a chat server, in messages that fit and that ping nobody.

use super::handout::{cash_and_change, entries_since};
use super::journal::{dated, sentence};
use super::{digest, inbox, owners, words};
use crate::advice::weekly_net;
use crate::sim::{Entry, Event, Mine, Surveyor, View};
use crate::units::{Week, plural};

/// Discord allows 2,000, counted in UTF-16 units.
const LONGEST_MESSAGE: usize = 1_900;
/// Of a line, before it is escaped. A longer one goes on in the next.
const LONGEST_LINE: usize = 600;
const MOST_EVENTS: usize = 10;
/// More of the judge's edits than this are only counted.
const MOST_EDITS: usize = 2;
const MOST_WANTED: usize = 5;
const MOST_AT_WORK: usize = 5;

/// Of the weeks after `since`, through `until`. It holds nothing that the view's owner may not see.
pub fn messages(view: View, since: Week, until: Week) -> Vec<String> {
    let is_one_week = (until - since).0 <= 1;
    let span = match is_one_week {
        true => until.to_string(),
        false => format!("weeks {} to {}", since.0 + 1, until.0),
    };
    let mut lines =
        vec![format!("**{}: {span}** ({})", inert(owners::whose(view)), view.date(until))];
    lines.extend(view.seat().map(|_| purse(view, since, until)));

    let entries = entries_since(view, since).filter(|entry| entry.week <= until);
    let is_edit = |entry: &&Entry| matches!(entry.event, Event::Edited { .. });
    let entries: Vec<&Entry> = entries.collect();
    let edits = entries.iter().copied().filter(is_edit).count();
    let folded = if edits > MOST_EDITS { edits } else { 0 };
    let entries = entries.into_iter().filter(|entry| folded == 0 || !is_edit(entry));
    let (entries, others) = digest::highlights(view, entries, MOST_EVENTS);
    if entries.is_empty() && folded == 0 {
        lines.push("Nothing of note happened.".into());
    }
    for entry in entries {
        lines.extend(bullet(&if is_one_week {
            sentence(view, &entry.event)
        } else {
            dated(view, entry)
        }));
    }
    if others > 0 {
        lines.push(format!("- and {others} more in the journal"));
    }
    if folded > 0 {
        lines.push(format!("- The judge made {folded} changes, which the journal lists"));
    }
    if until == view.realm.week {
        lines.extend(at_work(view));
        lines.extend(wanted(view));
    }
    packed(lines)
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
    let mut work: Vec<String> = mines.chain(view.surveyors.iter().filter_map(task)).collect();
    if work.len() > MOST_AT_WORK {
        let more = work.split_off(MOST_AT_WORK).len();
        work.push(format!("and {more} more"));
    }
    (!work.is_empty()).then(|| format!("At work: {}.", inert(&work.join("; "))))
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
            _ => messages.push(line),
        }
    }
    messages
}

/// For pasting by hand.
pub fn text(messages: &[String]) -> String {
    messages.join("\n\n----- next message -----\n\n") + "\n"
}
