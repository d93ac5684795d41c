//! What happened over a stretch of weeks, with what matters first.

use std::cmp::Reverse;

use super::journal::{dated, tone_in};
use super::{Doc, Tone, advice, inbox, owners, scenario, status, words};
use crate::sim::{Entry, Mine, Place, Takings, Truth, View, Weight};
use crate::units::{Money, plural};

const MOST_ITEMS: usize = 6;
const MOST_EVENTS: usize = 16;
const MOST_MINES: usize = 12;

/// A mine, with what it took over the stretch.
pub struct Worked<'a> {
    pub mine: &'a Mine,
    pub takings: Takings,
}

/// The `most` entries that matter most, in order of time, and how many others were worth a line.
pub fn highlights<'a>(
    view: View,
    entries: impl Iterator<Item = &'a Entry>,
    most: usize,
) -> (Vec<&'a Entry>, usize) {
    let notable = entries.filter(|entry| entry.event.weight() > Weight::Routine);
    let mut notable: Vec<(usize, &Entry)> = notable.enumerate().collect();
    let others = notable.len().saturating_sub(most);
    notable.sort_by_cached_key(|(place, entry)| {
        Reverse((entry.event.meaning().rank, stake(view, entry), *place))
    });
    notable.truncate(most);
    notable.sort_by_key(|(place, _)| *place);
    (notable.into_iter().map(|(_, entry)| entry).collect(), others)
}

/// Among events of one rank, those at the mines that gain or lose most come first.
fn stake(view: View, entry: &Entry) -> u64 {
    match entry.event.place() {
        Some(Place::Mine(mine)) => view[mine].all_time.net().0.unsigned_abs(),
        Some(Place::Hex(_) | Place::Tunnel(_)) | None => 0,
    }
}

pub fn happenings<'a>(view: View, entries: impl Iterator<Item = &'a Entry>, most: usize) -> Doc {
    let (entries, others) = highlights(view, entries, most);
    let mut doc = Doc::new("What happened");
    for entry in entries {
        doc.item(tone_in(view, &entry.event), dated(view, entry));
    }
    if others > 0 {
        doc.item(Tone::Faint, format_args!("and {others} more in the journal"));
    }
    doc
}

pub fn since<'a>(before: View, view: View<'a>) -> impl Iterator<Item = &'a Entry> + use<'a> {
    let entries = view.entries();
    (before.entries().len()..entries.len()).map(move |place| &entries[place])
}

fn headline(before: View, view: View) -> String {
    let weeks = plural((view.realm.week - before.realm.week).0, "week");
    format!("{}, after {weeks}", status::dateline(view))
}

/// Every owner's, in turn. The same owners are in both.
pub fn of_everyone(before: Truth, now: Truth) -> Doc {
    let mut doc = Doc::new(headline(before.view(), now.view()));
    doc.append(owners::purses(now));
    for (then, owner) in before.each_owner().zip(now.each_owner()) {
        doc.section(digest(then.view(), owner.view()));
    }
    doc
}

pub fn digest(before: View, view: View) -> Doc {
    let mut doc = Doc::new(headline(before, view));
    if view.seat().is_none() {
        doc.append(owners::how_to_see_more());
        doc.section(happenings(view, since(before, view), MOST_EVENTS));
        return doc;
    }
    let change = (view.cash() - before.cash()).signed();
    doc.fact("Cash", format_args!("{} ({change} gp)", view.cash()));
    if let Some(goal) = scenario::progress(view) {
        doc.fact("Goal", goal);
    }
    doc.section(inbox::waiting(view, MOST_ITEMS));
    doc.section(advice::warnings(view));
    doc.section(happenings(view, since(before, view), MOST_EVENTS));
    doc.section(mines_worked(before, view));
    doc
}

/// The largest gain or loss first.
pub fn worked<'a>(before: View, view: View<'a>) -> Vec<Worked<'a>> {
    let mut worked = Vec::new();
    for mine in &view.domain.mines {
        let old = before.mines.get(mine.id.0).map(|old| old.all_time).unwrap_or_default();
        let new = mine.all_time;
        let takings = Takings {
            ore: new.ore - old.ore,
            value: new.value - old.value,
            fees: new.fees - old.fees,
            wages: new.wages - old.wages,
            tithes: new.tithes - old.tithes,
            haulage: new.haulage - old.haulage,
        };
        if takings != Takings::default() {
            worked.push(Worked { mine, takings });
        }
    }
    worked.sort_by_key(|worked| Reverse(worked.takings.net().0.unsigned_abs()));
    worked
}

fn mines_worked(before: View, view: View) -> Doc {
    let worked = worked(before, view);
    let mut doc = Doc::new("Mines worked");
    let columns =
        ["Mine", "Ore", ">Dug", ">Value", ">Fees", ">Haul", ">Wages", ">Tithes", ">Net gp"];
    doc.table(columns, worked.iter().take(MOST_MINES).map(Worked::row));
    if worked.iter().all(|worked| worked.takings.tithes == Money::ZERO) {
        doc.omit_column("Tithes");
    }
    if worked.iter().all(|worked| worked.takings.haulage == Money::ZERO) {
        doc.omit_column("Haul");
    }
    if worked.len() > MOST_MINES {
        doc.say_in(Tone::Faint, format_args!("and {} more", worked.len() - MOST_MINES));
    }
    if worked.is_empty() && !view.mines.iter().all(Mine::is_over) {
        let staffed = view.mines.iter().any(|mine| mine.crew.is_wanted());
        let why = if staffed { "every team stood down" } else { "no mine has any teams" };
        doc.say_in(Tone::Warning, format_args!("None: {why}."));
    }
    doc
}

impl Worked<'_> {
    fn row(&self) -> [String; 9] {
        [
            self.mine.name.to_string(),
            words::ore(self.mine),
            self.takings.ore.to_string(),
            self.takings.value.column(),
            self.takings.fees.column(),
            self.takings.haulage.column(),
            self.takings.wages.column(),
            self.takings.tithes.column(),
            self.takings.net().column(),
        ]
    }
}
