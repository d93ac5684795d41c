//! Where a scenario's final net worth came from, and where two games of it parted.

use std::cmp::Ordering;

use super::race;
use crate::report::{Doc, words};
use crate::sim::{Account, Affair, Mine, View};
use crate::units::Money;

struct Source {
    name: &'static str,
    own: Money,
    par: Money,
    is_outlay: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Surface,
    Deep,
    Rumoured,
}

pub fn worth_at_the_end(view: View) -> Money {
    let outcome = view.scenario.as_ref().and_then(|scenario| scenario.outcome);
    outcome.map_or(Money::ZERO, |outcome| outcome.worth)
}

fn cleared(view: View, ground: Ground) -> Money {
    let ground_of = |mine: &Mine| match view.rules.survey.layer_at(mine.depth) {
        _ if mine.was_rumoured() => Ground::Rumoured,
        0 => Ground::Surface,
        _ => Ground::Deep,
    };
    view.mines.iter().filter(|it| ground_of(it) == ground).map(|it| it.all_time.net()).sum()
}

fn booked(view: View, accounts: &[Account]) -> Money {
    let lines = view.ledger.lines.iter().filter(|line| accounts.contains(&line.account));
    lines.map(|line| line.amount).sum()
}

fn prize(view: View) -> Money {
    let won = race::affairs(view).filter_map(|(_, affair)| match affair {
        Affair::ContestWon { by, prize, .. } if by == view.title() => Some(*prize),
        _ => None,
    });
    won.sum()
}

/// They add up to each net worth. Those that came to nothing in both games are left out.
fn sources(own: View, par: View) -> Vec<Source> {
    use Account::*;
    let source = |name, figure: &dyn Fn(View) -> Money| Source {
        name,
        own: figure(own),
        par: figure(par),
        is_outlay: false,
    };
    let outlay =
        |name, figure: &dyn Fn(View) -> Money| Source { is_outlay: true, ..source(name, figure) };
    let mut sources = vec![
        source("surface veins", &|view| cleared(view, Ground::Surface)),
        source("deep veins", &|view| cleared(view, Ground::Deep)),
        source("rumoured veins", &|view| cleared(view, Ground::Rumoured)),
        source("promises", &|view| booked(view, &[Deliveries])),
        source("stories and raids", &|view| {
            booked(view, &[Finds, Trouble, Payments]) - prize(view)
        }),
        source("the prize", &prize),
        source("the valuer", &|view| booked(view, &[Valuation])),
        outlay("leases", &|view| booked(view, &[Leases])),
        outlay("charters", &|view| booked(view, &[Charters])),
        outlay("signing fees", &|view| booked(view, &[Signing])),
        outlay("works and sinkers", &|view| booked(view, &[Building]) + view.smelter_value()),
        outlay("interest", &|view| booked(view, &[Interest])),
    ];
    sources.retain(|it| it.own != Money::ZERO || it.par != Money::ZERO);
    sources.push(Source {
        name: "all else",
        own: worth_at_the_end(own) - sources.iter().map(|it| it.own).sum(),
        par: worth_at_the_end(par) - sources.iter().map(|it| it.par).sum(),
        is_outlay: false,
    });
    sources
}

pub fn table(own: View, par: View) -> Doc {
    let figure = |sum: Money| sum.rounded().signed();
    let row = |it: Source| [words::capital(it.name), figure(it.own), figure(it.par)];
    let mut doc = Doc::new("Where the money came from");
    let heading = |who: &str, view: View| {
        if own.realm.week == par.realm.week {
            return format!(">{who}");
        }
        format!(">{who}, {}", view.realm.week)
    };
    let headings = ["In gp", &heading("You", own), &heading("Steward", par)];
    doc.table(headings, sources(own, par).into_iter().map(row));
    doc
}

/// The gap, and then where the owner did best and worst beside the steward.
pub fn verdict(own: View, par: View) -> String {
    const STEWARD: &str = "the steward, Adit's own player, on the same seed";
    let lead = (worth_at_the_end(own) - worth_at_the_end(par)).rounded();
    let gap = match lead.cmp(&Money::ZERO) {
        Ordering::Equal => return format!("You end level with {STEWARD}."),
        Ordering::Greater => format!("You end {lead} ahead of {STEWARD}."),
        Ordering::Less => format!("You end {} behind {STEWARD}.", -lead),
    };
    let mut sources = sources(own, par);
    sources.pop();
    let is_behind = lead < Money::ZERO;
    let outlays = sources.iter().filter(|it| it.is_outlay).max_by_key(|it| it.par - it.own);
    let overspent =
        outlays.filter(|it| is_behind && it.par - it.own > (-lead).share(1, 2)).map(|it| {
            format!("You spent {} more on {}.", (it.par - it.own).rounded().figure(), it.name)
        });
    // To have spent less on growing is nothing to have done better at.
    sources.retain(|it| !it.is_outlay);
    let better =
        widest(&sources, |it| it.own - it.par).map(|it| format!("You did better on {it}."));
    let worse = widest(&sources, |it| it.par - it.own).map(|it| format!("You did worse on {it}."));
    let causes = if lead > Money::ZERO { [better, worse] } else { [worse, better] };
    words::joined([gap].into_iter().chain(overspent).chain(causes.into_iter().flatten()), " ")
}

/// `deep veins, by 8,000`: the source with the widest margin, if any has one.
fn widest(sources: &[Source], margin: fn(&Source) -> Money) -> Option<String> {
    let source = sources.iter().max_by_key(|it| margin(it))?;
    let margin = Some(margin(source).rounded()).filter(|it| *it > Money::ZERO)?;
    Some(format!("{}, by {}", source.name, margin.figure()))
}
