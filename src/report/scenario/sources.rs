//! Where a scenario's final net worth came from, and where two games of it parted.

use std::cmp::Reverse;

use super::race;
use crate::report::{Doc, words};
use crate::sim::{Account, Affair, Mine, View};
use crate::units::Money;

/// A second cause is named if it is at least this part of the first.
const PART_WORTH_NAMING: i64 = 2;

struct Source {
    name: &'static str,
    own: Money,
    par: Money,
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
    let source =
        |name, figure: &dyn Fn(View) -> Money| Source { name, own: figure(own), par: figure(par) };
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
        source("leases", &|view| booked(view, &[Leases])),
        source("charters", &|view| booked(view, &[Charters])),
        source("signing fees", &|view| booked(view, &[Signing])),
        source("works and sinkers", &|view| booked(view, &[Building]) + view.smelter_value()),
        source("interest", &|view| booked(view, &[Interest])),
    ];
    sources.retain(|it| it.own != Money::ZERO || it.par != Money::ZERO);
    sources.push(Source {
        name: "all else",
        own: worth_at_the_end(own) - sources.iter().map(|it| it.own).sum(),
        par: worth_at_the_end(par) - sources.iter().map(|it| it.par).sum(),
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

/// The gap, the one or two sources that most made it, and the one that most told against it.
pub fn verdict(own: View, par: View) -> String {
    let lead = (worth_at_the_end(own) - worth_at_the_end(par)).rounded();
    let is_ahead = lead > Money::ZERO;
    let margin = |it: &Source| if is_ahead { it.own - it.par } else { it.par - it.own };
    let mut sources = sources(own, par);
    sources.pop();
    sources.sort_by_key(|it| Reverse(margin(it)));
    let least = sources.first().map_or(Money::ZERO, |it| margin(it).share(1, PART_WORTH_NAMING));
    let causes = sources.iter().take(2).filter(|it| margin(it) > least.max(Money::ZERO));
    let named = |it: &Source| format!("{} ({})", it.name, margin(it).rounded().signed());
    let causes = words::any_of(&Vec::from_iter(causes.map(named)));
    let offset = sources.last().filter(|it| margin(it) < Money::ZERO);
    let offset = offset.map(|it| format!(", in spite of {}", named(it))).unwrap_or_default();
    let gap = match lead {
        Money::ZERO => return "You end level with the steward, on the same seed.".into(),
        _ if is_ahead => {
            format!("You end {lead} ahead of the steward, Adit's own player, on the same seed")
        }
        _ => {
            format!("The steward, Adit's own player, ends {} ahead of you, on the same seed", -lead)
        }
    };
    if causes.is_empty() { gap + "." } else { format!("{gap}, most of all by {causes}{offset}.") }
}
