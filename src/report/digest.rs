//! What happened over a stretch of weeks, with what matters first.

use std::cmp::Reverse;

use super::journal::{sentence, tone};
use super::{Doc, Tone, advice, inbox, mine, scenario, status};
use crate::sim::{Entry, Place, Takings, View, Weight};
use crate::units::plural;

const MOST_EVENTS: usize = 16;
const MOST_MINES: usize = 12;

/// The `most` entries that matter most, in order of time, and how many others were worth a line.
pub fn highlights<'a>(
    view: View,
    entries: impl Iterator<Item = &'a Entry>,
    most: usize,
) -> (Vec<&'a Entry>, usize) {
    let mut notable: Vec<_> =
        entries.filter(|entry| entry.event.weight() > Weight::Routine).enumerate().collect();
    let others = notable.len().saturating_sub(most);
    let stake = |entry: &Entry| match entry.event.place() {
        Some(Place::Mine(mine)) => view[mine].all_time.net().0.unsigned_abs(),
        _ => 0,
    };
    notable.sort_by_cached_key(|(place, entry)| {
        Reverse((entry.event.meaning().rank, stake(entry), *place))
    });
    notable.truncate(most);
    notable.sort_by_key(|(place, _)| *place);
    (notable.into_iter().map(|(_, entry)| entry).collect(), others)
}

pub fn happenings<'a>(view: View, entries: impl Iterator<Item = &'a Entry>, most: usize) -> Doc {
    let (mut doc, (entries, others)) = (Doc::new("What happened"), highlights(view, entries, most));
    for entry in entries {
        doc.item(
            tone(&entry.event),
            format_args!("Week {}: {}", entry.week.0, sentence(view, &entry.event)),
        );
    }
    if others > 0 {
        doc.item(Tone::Faint, format_args!("and {others} more in the journal"));
    }
    doc
}

pub fn since<'a>(before: View, view: View<'a>) -> impl Iterator<Item = &'a Entry> + use<'a> {
    view.domain.entries_after(before.journal.entries.len())
}

pub fn digest(before: View, view: View) -> Doc {
    let mut doc = Doc::new(format_args!(
        "{}, after {}",
        status::dateline(view),
        plural((view.week - before.week).0, "week")
    ));
    doc.fact(
        "Cash",
        format_args!("{} ({} gp)", view.cash(), (view.cash() - before.cash()).signed()),
    );
    if let Some(goal) = scenario::progress(view) {
        doc.fact("Goal", goal);
    }
    doc.section(inbox::waiting(view, 6));
    doc.section(advice::warnings(view));
    doc.section(happenings(view, since(before, view), MOST_EVENTS));

    let changes = view.mines.iter().map(|it| {
        let (old, new) =
            (before.mines.get(it.id.0).map(|it| it.all_time).unwrap_or_default(), it.all_time);
        (
            it,
            Takings {
                ore: new.ore - old.ore,
                value: new.value - old.value,
                fees: new.fees - old.fees,
                wages: new.wages - old.wages,
            },
        )
    });
    let mut worked: Vec<_> =
        changes.filter(|(_, takings)| *takings != Takings::default()).collect();
    worked.sort_by_key(|(_, takings)| Reverse(takings.net().0.unsigned_abs()));
    let mut mines = Doc::new("Mines worked");
    mines.table(
        ["Mine", "Ore", ">Dug", ">Value", ">Fees", ">Wages", ">Net gp"],
        worked.iter().take(MOST_MINES).map(|(it, takings)| {
            let Takings { ore, value, fees, wages } = *takings;
            [
                it.name.to_string(),
                mine::ore(it),
                ore.to_string(),
                value.column(),
                fees.column(),
                wages.column(),
                takings.net().column(),
            ]
        }),
    );
    if worked.is_empty() && view.mines.iter().any(|it| !it.is_played_out()) {
        let staffed = view.mines.iter().any(|it| it.crew.teams > 0);
        let why = if staffed { "every team stood down" } else { "no mine has any teams" };
        mines.say_in(Tone::Warning, format_args!("None: {why}."));
    } else if worked.len() > MOST_MINES {
        mines.say_in(Tone::Faint, format_args!("and {} more", worked.len() - MOST_MINES));
    }
    doc.section(mines);
    doc
}
