//! What a hex reaches, and what a road would change.

use super::words::{self, copper};
use super::{Doc, Tone, market};
use crate::advice::RoadCase;
use crate::sim::{Exit, Hex, HexId, Mart, TownId, TunnelId, View, Way};
use crate::units::{Money, plural};

fn reach(view: View, ways: &[Way]) -> String {
    words::list(
        ways.iter().map(|way| format!("{} {}", view.mart_name(way.mart), copper(way.haulage))),
    )
}

/// Where a hex's goods can go, and what a stone costs to haul there.
pub fn hauls_to(view: View, hex: HexId) -> Option<String> {
    view.has_towns().then(|| reach(view, &view.reach(hex)))
}

pub fn adit(view: View, hex: HexId) -> Doc {
    let mut doc = Doc::default();
    let Some(adit) = view.adit(hex) else { return doc };
    let town = &view.realm[adit.town].name;
    match adit.lost {
        None => doc.fact_in(Tone::Good, "Way out", format_args!("open, to {town}")),
        Some(in_six) => {
            doc.fact("Way out", format_args!("lost; sinkers find it {in_six} in 6, to {town}"));
        }
    }
    doc
}

/// For a row. None, for a town's own hex or in a country that has no adits.
pub fn way_out(view: View, hex: HexId) -> Option<String> {
    (view.has_adits() && view.realm.town_in(hex).is_none()).then(|| match view.odds_of_adit(hex) {
        _ if view.has_way_out(hex) => "has a way out".into(),
        Some(in_six) => format!("way out {in_six} in 6"),
        None => "no way out".into(),
    })
}

/// For a hex's details.
pub fn of_hex(view: View, hex: &Hex) -> Doc {
    let mut doc = Doc::default();
    let Some(hauls_to) = hauls_to(view, hex.id) else { return doc };
    if let Some((town, _)) = view.realm.town_in(hex.id) {
        doc.fact_in(Tone::Heading, "Town", market::town(view, Mart::Town(town)));
    }
    let road = match view.roads_to_come().any(|coming| coming == hex.id) {
        _ if hex.road => ", by road",
        true => "; a road is coming",
        false => "",
    };
    doc.fact("To cross", format_args!("{} a stone{road}", copper(hex.haul(view.rules))));
    doc.fact("Haul to", hauls_to);
    doc.append(adit(view, hex.id));
    if !hex.has_own_place() {
        doc.fact_in(Tone::Warning, "Place", "none given, so its distances are guesses");
    }
    doc
}

/// For a tunnel's details.
pub fn of_tunnel(view: View, tunnel: TunnelId) -> Doc {
    let mut doc = Doc::default();
    let Some(way) = view.underway(tunnel).filter(|_| view.has_towns()) else { return doc };
    let to = match way.exit {
        Exit::Surface(hex) => format!("hex {}", view.realm[hex].called()),
        Exit::Town { .. } => market::town(view, Mart::Buried(tunnel)),
    };
    if view.is_passable(way) {
        doc.fact_in(
            Tone::Good,
            "A road",
            format_args!("to {to}, at {} a stone", copper(view.haulage_by(way))),
        );
    } else {
        doc.fact_in(Tone::Warning, "A road", format_args!("to {to}, but it is shut"));
    }
    doc
}

pub fn being_built(view: View) -> Doc {
    let mut doc = Doc::new("Roads being built");
    for work in &view.realm.roadworks {
        let done = work.hexes.last().map_or(view.realm.week, |(_, week)| *week);
        let road = format!("{} to {}", view.realm[work.from].called(), view.realm[work.to].name);
        doc.fact(&view.realm[work.by].name, format_args!("{road}, open in {done}"));
    }
    doc
}

pub fn of_road(view: View, hex: HexId, to: Option<TownId>) -> Doc {
    let mut doc = Doc::default();
    let Ok(plan) = view.plan_road(hex, to) else { return doc };
    let case = RoadCase::of(view, hex, &plan);
    let hexes = words::joined(plan.hexes.iter().map(|hex| &view.realm[*hex].label), " ");
    let town = &view.realm[plan.to].name;
    let shared = if view.realm.has_several_owners() { "; others can use it too" } else { "" };
    doc.fact("Paves", format_args!("{hexes}, on the way to {town}{shared}"));
    if plan.gaps > 0 {
        let gaps = plural(plan.gaps, "gap");
        doc.fact_in(Tone::Warning, "Unpaved", format_args!("{gaps} in the map"));
    }
    doc.fact("Haul now", reach(view, &case.reach_before));
    let opens = case.reach_after.len() > case.reach_before.len();
    doc.fact_in(
        if opens { Tone::Good } else { Tone::Plain },
        "Then",
        reach(view, &case.reach_after),
    );
    if case.weekly_gain > Money::ZERO {
        let repays = words::repayment(view, plan.cost, case.weekly_gain);
        let gain = case.weekly_gain.rounded().signed();
        doc.fact("Change", format_args!("about {gain} gp a week; {repays}"));
    } else {
        doc.fact_in(Tone::Warning, "Change", "nothing to the veins that are open now");
    }
    doc
}

/// For the judge, whose distances they would put out.
pub fn unplaced(view: View) -> Doc {
    let mut doc = Doc::default();
    let mut hexes = view.realm.hexes.iter().filter(|hex| !hex.has_own_place()).peekable();
    if view.has_towns() && hexes.peek().is_some() {
        let labels = words::list(hexes.take(20).map(|hex| &hex.label));
        doc.say_in(
            Tone::Warning,
            format_args!("No place on the grid, so haulage is a guess: {labels}. Use `hex set HEX at COLUMN ROW`."),
        );
    }
    doc
}
