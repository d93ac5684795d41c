//! The story of the race, and what the rivals knew.

use std::cmp::Reverse;

use crate::report::{Doc, Tone, stories, words};
use crate::sim::{Affair, Ending, Entry, Event, HexId, Mine, Outcome, OwnerId, Part, Truth, View};
use crate::units::{Money, Name, Week, plural};

const MOST_CHANGES_OF_LEAD: usize = 5;
const MOST_AUCTIONS: usize = 4;

pub fn affairs<'a>(view: View<'a>) -> impl Iterator<Item = (Week, &'a Affair)> {
    view.entries().iter().filter_map(|Entry { week, event, .. }| match event {
        Event::Affair(affair) => Some((*week, &**affair)),
        _ => None,
    })
}

/// By the standings that were published at the deadline.
pub fn place(view: View, outcome: Outcome) -> Option<String> {
    let standings = &view.realm.standings;
    let place = standings.iter().position(|(owner, _)| *owner == view.owner)?;
    let names = |listed: &[(OwnerId, Money)]| {
        let each = listed.iter().map(|(owner, worth)| {
            let name = &view.realm[*owner].name;
            let is_level = *worth == standings[place].1;
            if is_level { format!("{name} (by a nose)") } else { format!("{name} (about {worth})") }
        });
        words::any_of(&Vec::from_iter(each))
    };
    let is_fresh = outcome.ending == Ending::Deadline
        && outcome.week == view.realm.week
        && view.is_month_end();
    (is_fresh && standings.len() > 1).then(|| match place {
        0 => format!("You finish ahead of {}.", names(&standings[1..])),
        _ => format!("You finish behind {}.", names(&standings[..place])),
    })
}

/// From the standings that were published, so it holds no secret.
pub fn race(view: View) -> Doc {
    let mut leads: Vec<(Week, &Name)> = Vec::new();
    for (week, affair) in affairs(view) {
        if let Affair::Standings { worths } = affair
            && let [(first, most), (_, next), ..] = worths.as_slice()
            && most > next
            && leads.last().is_none_or(|(_, leader)| *leader != first)
        {
            leads.push((week, first));
        }
    }
    let mut doc = Doc::new("The race");
    let latest = &leads[leads.len().saturating_sub(MOST_CHANGES_OF_LEAD)..];
    let who = |name: &Name| if name == view.title() { "you".into() } else { name.to_string() };
    let changes = latest.iter().map(|(week, leader)| format!("{} from {week}", who(leader)));
    if !latest.is_empty() {
        doc.fact("In the lead", words::joined(changes, ", then "));
    }
    doc.append(promises(view));
    for (_, affair) in affairs(view) {
        if let Affair::Valued { sum, best, .. } = affair {
            let each = best.iter().map(|(mine, sum)| format!("{mine} {}", sum.rounded().figure()));
            doc.fact(
                "The valuer",
                format_args!(
                    "paid {}: {}",
                    sum.rounded(),
                    words::list_or(each, "no vein was left")
                ),
            );
        }
        if let Affair::ContestWon { name, by, prize, tallies } = affair {
            doc.fact("The prize", format_args!("{name}, {prize}, went to {}", who(by)));
            let each = tallies
                .iter()
                .map(|(by, tally)| format!("{} {}", who(by), tally.rounded().figure()));
            doc.fact("The count", words::joined(each, "; "));
        }
    }
    doc
}

fn promises(view: View) -> Doc {
    let gains = view.entries().iter().filter_map(|entry| match entry.event {
        Event::Delivered(delivery) => {
            Some(format!("{} {}", delivery.metal, delivery.bonus.signed()))
        }
        Event::Undelivered(delivery) => {
            Some(format!("{} {}", delivery.metal, (-delivery.forfeit()).rounded().signed()))
        }
        Event::StoryEnded { ref tale, word, won } => {
            let lost = stories::cost_of_release(view, **tale, word, won)?;
            Some(format!("{} {}", tale.promise?, (-lost).rounded().signed()))
        }
        _ => None,
    });
    let mut doc = Doc::default();
    let gains = words::list(gains);
    if !gains.is_empty() {
        doc.fact("Promises", gains);
    }
    doc
}

/// Every owner as they ended, and the truth behind each auction that was fought over.
pub fn rivals(truth: Truth) -> Doc {
    let own = truth.view();
    let mut owners: Vec<View> = truth.each_owner().map(Truth::view).collect();
    let mut doc = Doc::new("What the rivals knew");
    if owners.len() == 1 {
        return doc;
    }
    owners.sort_by_cached_key(|view| Reverse(view.net_worth()));
    doc.table(
        ["Owner", "Style", ">Worth", ">Valuer", ">Teams", ">Hexes", "Best mine"],
        owners.iter().map(|view| row(*view)),
    );
    let rivals = owners.iter().filter(|view| view.owner != own.owner);
    let mut fought: Vec<(Money, String)> = rivals.flat_map(|rival| auctions(own, *rival)).collect();
    fought.retain(|(cleared, _)| *cleared != Money::ZERO);
    fought.sort_by_key(|(worth, _)| Reverse(*worth));
    for (_, text) in fought.into_iter().take(MOST_AUCTIONS) {
        doc.item(Tone::Plain, text);
    }
    doc
}

fn best_mine<'a>(view: View<'a>, hex: Option<HexId>) -> Option<&'a Mine> {
    let there = view.domain.mines.iter().filter(|mine| hex.is_none_or(|hex| mine.hex == hex));
    there.max_by_key(|mine| mine.all_time.net()).filter(|mine| mine.all_time.net() > Money::ZERO)
}

fn row(view: View) -> [String; 7] {
    let valued = affairs(view).find_map(|(_, affair)| match affair {
        Affair::Valued { sum, .. } => Some(sum.rounded().figure()),
        _ => None,
    });
    let best = best_mine(view, None)
        .map(|mine| format!("{} in {}", words::ore(mine), view.realm[mine.hex].called()));
    [
        view.title().to_string(),
        view.policy.style.map_or("-".into(), |style| style.to_string()),
        view.net_worth().rounded().figure(),
        valued.unwrap_or_else(|| "-".into()),
        view.teams_employed().map_or("-".into(), |teams| teams.to_string()),
        view.leases().count().to_string(),
        best.unwrap_or_else(|| "-".into()),
    ]
}

/// The hexes that this rival won, or bid for against the player, each with what came out of it.
fn auctions(own: View, rival: View) -> Vec<(Money, String)> {
    let mut told = Vec::new();
    for (week, affair) in affairs(rival) {
        let Affair::LeaseSold { ref to, hex, price, part } = *affair else { continue };
        let name = rival.title();
        let label = rival.realm[hex].called();
        let heard = heard_of(rival, hex, week);
        match part {
            Part::Principal => {
                let cleared = cleared_in(rival, hex);
                told.push((
                    cleared,
                    format!("{name} paid {price} for {label}, {heard}. It cleared {cleared}."),
                ));
            }
            Part::Outbid(bid) if to == own.title() => {
                let cleared = cleared_in(own, hex);
                told.push((cleared, format!("{name} bid {bid} against you for {label}, {heard}. You cleared {cleared} there.")));
            }
            Part::Outbid(_) | Part::Bystander | Part::Interested | Part::Neighbour => {}
        }
    }
    told
}

fn cleared_in(view: View, hex: HexId) -> Money {
    let there = view.mines.iter().filter(|mine| mine.hex == hex);
    there.map(|mine| mine.all_time.net()).sum::<Money>().rounded()
}

/// The reports that an owner had of a hex, by the week that it was sold.
fn heard_of(view: View, hex: HexId, sold: Week) -> String {
    let earlier = view.entries().iter().take_while(|entry| entry.week <= sold);
    let reports: Vec<_> = earlier
        .filter_map(|entry| match entry.event {
            Event::Found { mine, report, .. } if view[mine].hex == hex => Some(report),
            _ => None,
        })
        .collect();
    match reports.len() {
        0 => "blind".into(),
        1..=3 => format!("having heard of {}", words::any_of(&reports)),
        count => format!("having found {}", plural(count, "vein")),
    }
}
