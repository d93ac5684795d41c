//! The report that a judge sends the players.

use std::collections::BTreeSet;

use super::books::{MONTH_COLUMNS, Month, balances, latest_months};
use super::{
    Doc, Format, Tone, advice, chart, company, digest, inbox, map, mine, owners, status, truth,
    tunnel, works,
};
use crate::sim::{Affair, Entry, Event, MineId, Place, Truth, TunnelId, View};
use crate::units::{Feet, Money, Week};

const STANDING: &str = "How things stand";
const MOST_ITEMS: usize = 30;
const MOST_EVENTS: usize = 60;
/// The rest have their line in the table of mines.
const MOST_MINES: usize = 40;
const MOST_TUNNELS: usize = 40;
/// A century of them. The rest share a row.
const MOST_MONTHS: u32 = 1_200;

/// The places where something has happened.
#[derive(Default)]
struct InTheNews {
    mines: BTreeSet<MineId>,
    tunnels: BTreeSet<TunnelId>,
}

/// Rulings and other owners' orders come between weeks, so those of week `since` are news too.
pub fn entries_since(view: View<'_>, since: Week) -> impl Iterator<Item = &Entry> {
    let is_news = move |entry: &&Entry| {
        entry.week > since
            || (entry.week == since && (entry.ruled || is_anothers_doing(&entry.event)))
    };
    view.entries().iter().filter(is_news)
}

fn is_anothers_doing(event: &Event) -> bool {
    let is_sent = matches!(event, Event::Received { .. } | Event::Heard { .. });
    let is_moved = matches!(event, Event::MineGiven { .. } | Event::MineGained { .. });

    let is_public = matches!(event, Event::Affair(affair) if matches!(**affair, Affair::AuctionOpened { .. } | Affair::RoadBegun { .. }));
    is_sent || is_moved || event.is_a_ruling() || is_public
}

/// Of the weeks after `since`, through `until`.
pub fn of_span(view: View, truth: Option<Truth>, since: Week, until: Week, format: Format) -> Doc {
    if until < view.realm.week {
        of_past_weeks(view, truth, since, until)
    } else {
        handout(view, truth, since, format == Format::Html)
    }
}

/// Only a page that can show pictures gets them. A judge who names no owner gets each in turn.
pub fn handout(view: View, truth: Option<Truth>, since: Week, pictures: bool) -> Doc {
    let mut doc = match (view.seat(), truth) {
        (Some(_), _) => of_domain(view, truth, since, pictures),
        (None, Some(truth)) => of_everyone(truth, since, pictures),
        (None, None) => of_common_knowledge(view, since),
    };
    if let Some(truth) = truth {
        doc.title += ", the judge's copy";
        doc.append(truth::secrets(truth, truth::Scope::Touched));
        doc.append(truth::hooks(truth, since));
    }
    doc
}

/// Of weeks that are past. How the mines stood then is not kept, so it has only what happened.
fn of_past_weeks(view: View, truth: Option<Truth>, since: Week, until: Week) -> Doc {
    let title =
        format!("{}: after {since}, to {} ({until})", owners::whose(view), view.date(until));
    let mut doc = Doc::new(title);
    let everyone: Vec<Truth> = truth.into_iter().flat_map(Truth::everyone).collect();
    if everyone.is_empty() {
        doc.append(past_weeks(view, since, until));
    }
    for owner in everyone {
        doc.section(past_weeks(owner.view(), since, until).marked_if(true));
    }
    doc
}

/// `5,220 gp (+220 gp)`. What was ordered or ruled after a week belongs with the week that followed.
pub(super) fn cash_and_change(view: View, since: Week, until: Week) -> String {
    let cash =
        if until < view.realm.week { view.ledger.cash_when_played(until) } else { view.cash() };
    match cash - view.ledger.cash_when_played(since) {
        Money::ZERO => cash.to_string(),
        change => format!("{cash} ({} gp)", change.signed()),
    }
}

fn past_weeks(view: View, since: Week, until: Week) -> Doc {
    let mut doc = Doc::new(view.title());
    if view.seat().is_some() {
        doc.fact("Cash", cash_and_change(view, since, until));
    }
    let entries = entries_since(view, since).filter(|entry| entry.week <= until);
    doc.section(digest::happenings(view, entries, MOST_EVENTS));
    if view.seat().is_some() {
        let months = latest_months(view, since, MOST_MONTHS);
        doc.section(income(months.take_while(|month| month.first_week() <= until)));
    }
    doc
}

fn of_common_knowledge(view: View, since: Week) -> Doc {
    let status = status::status(view);
    let mut doc = Doc::new(&status.title);
    doc.section(digest::happenings(view, entries_since(view, since), MOST_EVENTS));
    doc.heading(STANDING);
    doc.append(status);
    doc
}

fn of_everyone(truth: Truth, since: Week, pictures: bool) -> Doc {
    let mut doc = status::overview(truth);
    for owner in truth.each_owner() {
        doc.section(of_domain(owner.view(), Some(owner), since, pictures));
        doc.append(truth::kept_from(owner));
        doc.append(truth::hooks(owner, since));
    }
    doc
}

fn of_domain(view: View, truth: Option<Truth>, since: Week, pictures: bool) -> Doc {
    let news = InTheNews::since(view, since);

    let purse = status::purse(view);
    let mut doc = Doc::new(&purse.title);
    let cash_then = balances(view, since).next().unwrap_or_default();
    doc.fact(format_args!("Since {since}"), change(view, since, cash_then));
    doc.section(inbox::waiting(view, MOST_ITEMS));
    doc.section(digest::happenings(view, entries_since(view, since), MOST_EVENTS));
    doc.section(advice::warnings(view));
    doc.heading(STANDING);
    doc.append(purse);
    doc.section(income(latest_months(view, since, MOST_MONTHS)));
    if pictures && since < view.realm.week {
        doc.picture(Vec::new(), chart::cash(view, since));
    }
    doc.append(company::by_month(view, latest_months(view, since, MOST_MONTHS)));
    doc.section(mine::table(view));
    doc.append(status::country(view));
    doc.append(each_mine(view, truth, &news, pictures));
    doc.section(tunnels(view, &news));
    doc.section(works::smelters(view));
    doc.section(works::staff(view));
    doc.section(works::standing_orders(view));
    doc.section(works::contracts(view));
    doc
}

impl InTheNews {
    fn since(view: View, since: Week) -> Self {
        let mut news = Self::default();
        for entry in entries_since(view, since) {
            match entry.event.place() {
                Some(Place::Mine(mine)) => news.mines.insert(mine),
                Some(Place::Tunnel(tunnel)) => news.tunnels.insert(tunnel),
                Some(Place::Hex(_)) | None => continue,
            };
        }
        news
    }
}

/// What the judge paid or charged in week `since` is told as news, so it counts as change.
fn change(view: View, since: Week, cash_then: Money) -> String {
    let mut ruled = Money::ZERO;
    for entry in entries_since(view, since).filter(|entry| entry.week == since) {
        if let Event::Cash { amount, .. } = entry.event {
            ruled += amount;
        }
    }
    let change = (view.cash() - cash_then + ruled).signed();
    if ruled == Money::ZERO {
        format!("{change} gp")
    } else {
        format!("{change} gp, counting {} gp from the judge in that week", ruled.signed())
    }
}

fn income(months: impl Iterator<Item = Month>) -> Doc {
    let mut doc = Doc::new("Net income by month, in gp");
    doc.table(MONTH_COLUMNS, months.map(|month| month.row()));
    doc.say_in(
        Tone::Faint,
        "Other is building, dues and the judge's entries, which are not the mines' income.",
    );
    doc
}

fn each_mine(view: View, truth: Option<Truth>, news: &InTheNews, pictures: bool) -> Doc {
    let mines = view.listed_mines();
    let current = mines.filter(|known| !known.is_over() || news.mines.contains(&known.id));
    let mut doc = Doc::default();
    for known in current.take(MOST_MINES) {
        doc.section(mine::details(view, known));
        if let Some(truth) = truth {
            doc.append(truth::mine(truth, known.id));
        }
        let is_begun = known.ore.is_some() || known.dug > Feet::ZERO;
        if pictures && is_begun {
            doc.picture(Vec::new(), map::Sheet::of_mine(view, truth, known).svg());
        }
    }
    doc
}

fn tunnels(view: View, news: &InTheNews) -> Doc {
    let mut doc = Doc::new("Tunnels");
    for id in news.tunnels.iter().take(MOST_TUNNELS) {
        let known = &view[*id];
        let mine = &view[known.mine].name;
        let (state, _) = tunnel::state(view, known);
        let stages = tunnel::summaries(view.rules, known, "; then ");
        doc.item(Tone::Plain, format_args!("{id} off {mine}, {state}: {stages}"));
    }
    doc
}
