//! The report that a judge sends the players.

use super::books::{MONTH_COLUMNS, months};
use super::{Doc, Tone, chart, digest, inbox, map, mine, status, truth, tunnel, works};
use crate::sim::{Entry, Event, Place, Truth, View};
use crate::units::{Feet, Money, Week};

const MOST_EVENTS: usize = 60;
/// The rest have their line in the table of mines.
const MOST_MINES: usize = 40;

/// Rulings are made between weeks, so those of week `since` itself are news too.
pub fn entries_since(view: View<'_>, since: Week) -> impl Iterator<Item = &Entry> {
    let is_ruling = |entry: &Entry| {
        matches!(
            entry.event,
            Event::Note(_) | Event::Edited { .. } | Event::Cash { .. } | Event::Revealed { .. }
        )
    };
    view.domain
        .journal
        .entries
        .iter()
        .filter(move |entry| entry.week > since || (entry.week == since && is_ruling(entry)))
}

/// Only a page that can show pictures gets them.
pub fn handout(view: View, truth: Option<Truth>, since: Week, pictures: bool) -> Doc {
    let mut doc = status::purse(view);
    if truth.is_some() {
        doc.title += ", the judge's copy";
    }
    let balances = view.ledger.balances(since, view.week);
    let ruled = entries_since(view, since).filter(|entry| entry.week == since).map(|entry| {
        match entry.event {
            Event::Cash { amount, .. } => amount,
            _ => Money::ZERO,
        }
    });
    let ruled: Money = ruled.sum();
    let change = view.cash() - balances.first().copied().unwrap_or(Money::ZERO) + ruled;
    let of_which = if ruled == Money::ZERO {
        String::new()
    } else {
        format!(", counting {} gp from the judge in that week", ruled.signed())
    };
    doc.fact(format_args!("Since {since}"), format_args!("{} gp{of_which}", change.signed()));
    doc.section(inbox::waiting(view, 30));
    doc.section(digest::happenings(view, entries_since(view, since), MOST_EVENTS));

    doc.heading("Net income by month, in gp");
    doc.table(MONTH_COLUMNS, months(view, since).map(|month| month.row()));
    doc.say_in(
        Tone::Faint,
        "Other is building, dues and the judge's entries, which are not the mines' income.",
    );
    if pictures && balances.len() > 1 {
        doc.picture(Vec::new(), chart::cash(since, &balances));
    }

    let mut mines = Doc::new("Mines");
    mines.table(mine::COLUMNS, view.mines.iter().map(|it| mine::row(view, it)));
    doc.section(mines);
    let places: Vec<Place> =
        entries_since(view, since).filter_map(|entry| entry.event.place()).collect();
    let current =
        view.mines.iter().filter(|it| !it.is_played_out() || places.contains(&Place::Mine(it.id)));
    for it in current.take(MOST_MINES) {
        doc.section(mine::details(view, it));
        truth.iter().for_each(|truth| doc.append(truth::mine(*truth, it.id)));
        if pictures && (it.ore.is_some() || it.dug > Feet::ZERO) {
            doc.picture(Vec::new(), map::svg(view, it));
        }
    }
    let news = view.underground.tunnels.iter().filter(|it| places.contains(&Place::Tunnel(it.id)));
    let mut tunnels = Doc::new("Tunnels");
    for it in news.take(MOST_MINES) {
        let stages: Vec<String> =
            it.stages.iter().map(|stage| tunnel::summary(view.rules, *stage)).collect();
        tunnels.item(
            Tone::Plain,
            format_args!(
                "{} off {}, {}: {}",
                it.id,
                view[it.mine].name,
                tunnel::state(view, it).0,
                stages.join("; then ")
            ),
        );
    }
    for part in [
        tunnels,
        works::smelters(view),
        works::staff(view),
        works::standing_orders(view),
        works::contracts(view),
    ] {
        doc.section(part);
    }
    if let Some(truth) = truth {
        doc.append(truth::secrets(truth));
        doc.append(truth::hooks(truth, since));
    }
    doc
}
