//! What an amendment of the past changes in the present.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;

use super::journal::{Pages, dated};
use super::{Doc, Tone, mine};
use crate::sim::{Truth, View, Weight};
use crate::units::{Name, Week};

const MOST_FIGURES: usize = 20;
const MOST_EVENTS: usize = 10;

/// How one owner's present differs.
#[derive(Serialize, JsonSchema)]
pub struct Differences {
    /// Whose they are.
    owner: Name,
    /// Their purse and their mines, where those differ.
    figures: Vec<Figure>,
    /// Events above routine that no longer happen, in words.
    undone: Vec<String>,
    /// Those that now do.
    new: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Figure {
    /// What it is of, in words.
    what: String,
    /// In words; a dash if there was none.
    was: String,
    /// In words; a dash if there is none.
    now: String,
}

/// For each owner for whom anything differs from `since` on.
pub fn differences(was: Truth, now: Truth, since: Week) -> Vec<Differences> {
    let sides = [was, now];
    let owners = sides.iter().flat_map(|side| side.each_owner());
    let owners: BTreeMap<_, _> = owners.map(|it| (it.view().owner, it.view().title())).collect();
    let of_owner = |(owner, name): (_, &Name)| {
        let [was, now] = sides.map(|side| side.each_owner().find(|it| it.view().owner == owner));
        let [old_events, new_events] =
            [was, now].map(|side| side.map(|it| events(it, since)).unwrap_or_default());
        let [old, new] =
            [was, now].map(|side| side.map(Truth::view).map(figures).unwrap_or_default());
        Differences {
            owner: name.clone(),
            figures: changed(&old, &new),
            undone: missing_from(&new_events, &old_events),
            new: missing_from(&old_events, &new_events),
        }
    };
    owners.into_iter().map(of_owner).filter(|it| !it.is_empty()).collect()
}

fn figures(view: View) -> Vec<(String, String)> {
    let mut figures = vec![
        ("Cash".into(), view.cash().to_string()),
        ("Net worth".into(), view.net_worth().to_string()),
        ("Debt".into(), view.debt().to_string()),
        ("Items in the inbox".into(), view.inbox.items.len().to_string()),
    ];
    for known in view.listed_mines() {
        let [name, ore, teams, _, _, stock, _] = mine::row(view, known);
        let work = if known.is_over() { "over".into() } else { format!("teams {teams}") };
        figures.push((format!("{name}, ore"), ore));
        figures.push((format!("{name}, hex"), view.realm[known.hex].called()));
        figures.push((format!("{name}, work"), work));
        figures.push((format!("{name}, worked"), known.worked.to_string()));
        figures.push((format!("{name}, stock"), stock));
    }
    figures
}

fn changed(old: &[(String, String)], new: &[(String, String)]) -> Vec<Figure> {
    let [was, now] =
        [old, new].map(|side| BTreeMap::from_iter(side.iter().map(|(what, it)| (what, it))));
    let mut seen = BTreeSet::new();
    let all = old.iter().chain(new).map(|(what, _)| what).filter(|what| seen.insert(*what));
    let told =
        |side: &BTreeMap<&String, &String>, what| side.get(what).map_or("-", |it| it).to_owned();
    let figures =
        all.map(|what| Figure { what: what.clone(), was: told(&was, what), now: told(&now, what) });
    figures.filter(|figure| figure.was != figure.now).collect()
}

fn events(truth: Truth, since: Week) -> Vec<String> {
    let view = truth.view();
    let pages = Pages::of(view, Some(truth)).after(0).map(|page| page.entry);
    let notable =
        pages.filter(|entry| entry.week >= since && entry.event.weight() > Weight::Routine);
    notable.map(|entry| dated(view, entry)).collect()
}

/// Those of `events` that `others` has not got, or has fewer times.
fn missing_from(others: &[String], events: &[String]) -> Vec<String> {
    let mut unmatched: BTreeMap<&String, isize> = BTreeMap::new();
    for other in others {
        *unmatched.entry(other).or_default() += 1;
    }
    let is_missing = |event: &&String| {
        let Some(left) = unmatched.get_mut(*event) else { return true };
        *left -= 1;
        *left < 0
    };
    events.iter().filter(is_missing).cloned().collect()
}

impl Differences {
    fn is_empty(&self) -> bool {
        self.figures.is_empty() && self.undone.is_empty() && self.new.is_empty()
    }

    fn doc(&self) -> Doc {
        let mut doc = Doc::new(&self.owner);
        let row = |it: &Figure| [it.what.clone(), it.was.clone(), it.now.clone()];
        doc.table(["What", "Was", "Now"], self.figures.iter().take(MOST_FIGURES).map(row));
        if self.figures.len() > MOST_FIGURES {
            doc.say_in(Tone::Faint, format_args!("and {} more", self.figures.len() - MOST_FIGURES));
        }
        for (lead, tone, events) in
            [("Gone", Tone::Bad, &self.undone), ("New", Tone::Good, &self.new)]
        {
            for event in events.iter().take(MOST_EVENTS) {
                doc.fact_in(tone, lead, event);
            }
            if events.len() > MOST_EVENTS {
                doc.fact_in(
                    Tone::Faint,
                    lead,
                    format_args!("and {} more", events.len() - MOST_EVENTS),
                );
            }
        }
        doc
    }
}

pub fn report(label: &str, week: Week, differences: &[Differences]) -> Doc {
    let mut doc = Doc::new(format_args!("What differs, from {week} on")).marked_if(true);
    doc.say(super::words::capital(label) + ".");
    if differences.is_empty() {
        doc.say("No purse, mine or event of note differs.");
    }
    for owner in differences {
        doc.section(owner.doc());
    }
    doc
}
