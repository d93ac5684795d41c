//! A short report for a chat server, in messages that fit and that ping nobody.

use std::cmp::Reverse;

use super::handout::{cash_and_change, entries_since};
use super::journal::sentence;
use super::{digest, inbox, owners, words};
use crate::advice::weekly_net;
use crate::sim::{
    Account, Entry, Event, Halt, Item, Job, Line, Matter, Meeting, Mine, Source, Surveyor, Task,
    Truth, View,
};
use crate::units::{Money, Week, plural};

/// Discord allows 2,000, counted in UTF-16 units.
const LONGEST_MESSAGE: usize = 1_900;
/// Of a line, before it is escaped. A longer one goes on in the next.
const LONGEST_LINE: usize = 600;
const MOST_EVENTS: usize = 10;

/// More of the judge's edits than this are only counted.
const MOST_EDITS: usize = 2;
const OUTLAYS: [Account; 7] = [
    Account::Building,
    Account::Signing,
    Account::Leases,
    Account::Charters,
    Account::Valuation,
    Account::Loans,
    Account::Dividends,
];
const MOST_WANTED: usize = 5;
const MOST_IN_A_LINE: usize = 8;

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
    let date = view.date(until);
    let span = match (until - since).0 {
        // A judge's own calendar has weeks too, and two kinds would be confused.
        0 | 1 if date.month_name.is_some() => date.to_string(),
        weeks if date.month_name.is_some() => format!("the {weeks} weeks to {date}"),
        0 | 1 => format!("{until} ({date})"),
        _ => format!("weeks {} to {} ({date})", since.0 + 1, until.0),
    };
    format!("**{}: {}**", inert(whose), inert(&span))
}

fn when(view: View, week: Week) -> String {
    let date = view.date(week);
    match date.month_name {
        Some(month) => format!("{month}, week {}", date.week),
        None => words::capital(week.to_string()),
    }
}

/// Who is in the game, and where they can sell.
fn introduction(view: View) -> Vec<String> {
    let owners = view.realm.present().map(|(_, owner)| owner.name.to_string());
    let towns = view
        .realm
        .towns()
        .map(|(_, town)| format!("{} ({})", town.name, view.realm[town.hex].label));
    let lists = [
        some_of("Owners", owners.collect()),
        some_of("Towns", towns.collect()),
        some_of("Likeliest ground", likely_ground(view)),
        how_to_begin(view),
    ];
    lists.into_iter().flatten().collect()
}

/// The terrains with most veins: `mountains, 31 hexes`.
fn likely_ground(view: View) -> Vec<String> {
    let mut terrains: Vec<_> = view.rules.terrains.iter().collect();
    terrains.sort_by_key(|terrain| Reverse(terrain.veins.least() + terrain.veins.most()));
    let counted = terrains.into_iter().filter_map(|terrain| {
        let hexes = view.realm.hexes.iter().filter(|hex| hex.terrain == terrain.name).count();
        (hexes > 0)
            .then(|| format!("{} ({hexes} of {} hexes)", terrain.name, view.realm.hexes.len()))
    });
    counted.take(2).collect()
}

fn how_to_begin(view: View) -> Option<String> {
    let weeks = plural(view.rules.survey.surface.survey_weeks, "week");
    let wage = view.rules.crews.usual().wage;
    (view.realm.week == Week::ZERO).then(|| format!(
"To begin, name a hex to survey. That takes {weeks} and costs nothing. A team to dig what you find costs {wage} a week."))
}

/// Without the entries that have been `told`.
fn body(view: View, since: Week, until: Week, told: &[&Entry]) -> Vec<String> {
    let mut lines = Vec::from_iter(view.seat().map(|_| purse(view, since, until)));
    lines.extend(some_of("Of that", outlays(view, since, until)));
    let news = news(view, since, until, told);
    let is_now = until == view.realm.week;
    let work = if is_now { at_work(view) } else { Vec::new() };
    if news.is_empty() && work.is_empty() && until > Week::ZERO {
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
    let (mut entries, others) = digest::highlights(view, entries, MOST_EVENTS);

    entries.dedup_by(|next, last| match (&next.event, &last.event) {
        (Event::Met(next), Event::Met(last)) => {
            next.place == last.place && is_unplayed(view, next) && is_unplayed(view, last)
        }
        _ => false,
    });
    let mut lines = Vec::new();
    for entry in entries {
        let told = match &entry.event {
            Event::Met(meeting) if is_unplayed(view, meeting) => teaser(view, meeting),
            Event::Edited { subject, old, new } if !old.is_empty() => {
                format!("{}: now {new}", words::capital(subject))
            }
            Event::Edited { subject, new, .. } => format!("{}: {new}", words::capital(subject)),
            event => sentence(view, event),
        };
        let is_dated = (until - since).0 > 1 && entry.week > since;
        lines.extend(bullet(&if is_dated {
            format!("{}: {told}", when(view, entry.week))
        } else {
            told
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

/// The dice brought it, and it waits for the judge to spring it at the table.
fn is_unplayed(view: View, meeting: &Meeting) -> bool {
    let waits = |item: &Item| {
        matches!(&item.matter, Matter::Encounter(met) if **met == *meeting)
            && view.answers(item).len() == 1
    };
    meeting.source == Source::Dice && view.inbox.items.iter().rev().any(waits)
}

fn teaser(view: View, meeting: &Meeting) -> String {
    format!("Something turns up at {}, and waits for game night", words::place(view, meeting.place))
}

fn purse(view: View, since: Week, until: Week) -> String {
    let mut parts = vec![format!("Cash {}", cash_and_change(view, since, until))];
    if until == view.realm.week {
        let next = weekly_net(view).rounded();
        parts
            .extend((next != Money::ZERO).then(|| format!("next week about {} gp", next.signed())));
        parts.extend((view.debt() > Money::ZERO).then(|| format!("owes {}", view.debt())));
    }
    parts.join("; ") + "."
}

/// The owner's own doings make no news, but can be most of a change in cash.
fn outlays(view: View, since: Week, until: Week) -> Vec<String> {
    let is_in_span = |line: &&Line| line.counts_in() <= until || until == view.realm.week;
    let lines = || {
        view.ledger
            .lines
            .iter()
            .rev()
            .take_while(|line| line.counts_in() > since)
            .filter(is_in_span)
    };
    let sum_of = |account: Account| {
        let sum: Money =
            lines().filter(|line| line.account == account).map(|line| line.amount).sum();
        (sum != Money::ZERO).then(|| format!("{} {} gp", words::account(account), sum.signed()))
    };
    OUTLAYS.into_iter().filter_map(sum_of).collect()
}

/// Work that is going quietly makes no events.
fn at_work(view: View) -> Vec<String> {
    let mut mines: Vec<&Mine> =
        view.mines.iter().filter(|mine| mine.crew.teams > 0 && !mine.is_over()).collect();
    mines.sort_by_key(|mine| Reverse(mine.last_week.net()));
    let mines = mines.into_iter().map(|mine| progress(view, mine)).collect();
    let lists = [
        some_of("At work", mines),
        some_of("Surveyors", view.surveyors.iter().filter_map(|who| errand(view, who)).collect()),
    ];
    lists.into_iter().flatten().collect()
}

fn errand(view: View, who: &Surveyor) -> Option<String> {
    let Some(Task { job, .. }) = who.task else {
        let is_missed = view.ground.touched().any(|(_, it)| !it.surveys.is_empty());
        return is_missed
            .then(|| format!("{} is free to survey", words::surveyor(view, &who.name)));
    };
    let failed = match job {
        Job::Survey { hex, layer } if view[hex].survey(layer).veins.is_none() => {
            view[hex].survey(layer).throws
        }
        Job::Survey { .. } | Job::Opinion(_) | Job::Explore(_) => 0,
    };
    let again =
        if failed > 0 { format!(", after {}", plural(failed, "failure")) } else { String::new() };
    Some(format!("{} is {}{again}", words::surveyor(view, &who.name), words::job(view, job)))
}

/// `Crow (iron Q5, 2 teams, +220 gp last week)`.
fn progress(view: View, mine: &Mine) -> String {
    let state = match (mine.halt, mine.ore) {
        (Some(Halt::Until(week)), _) => format!("stopped until {}", when(view, week)),
        (Some(Halt::Judge | Halt::Item(_)), _) => "stopped".into(),
        (None, None) => format!("{} of {} dug", mine.dug.0, mine.approach()),
        (None, Some(_)) if mine.last_week.wages == Money::ZERO => "no ore last week".into(),
        (None, Some(_)) => format!("{} gp last week", mine.last_week.net().rounded().signed()),
    };
    format!("{} ({}, {}, {state})", mine.name, words::ore(mine), plural(mine.crew.teams, "team"))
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
        let headline = match &item.matter {
            Matter::Encounter(meeting) if is_unplayed(view, meeting) => teaser(view, meeting),
            _ => inbox::headline(view, item),
        };
        lines.extend(bullet(&format!("{headline}{stopped}. Answer {}: {answers}", item.number)));
    }
    if items.len() > MOST_WANTED {
        lines.push(format!("- and {} more in the inbox", items.len() - MOST_WANTED));
    }
    lines
}

fn bullet(text: &str) -> Vec<String> {
    // A hyphen after the bullet would start a list of its own.
    let text = text.strip_prefix('-').map_or(text.into(), |loss| format!("−{loss}"));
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
