//! What the hex map shows of the living country: towns, roads, reach, holders and auctions.

use ratatui::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use crate::report::palette::{self, AMBER, GREEN, GREY};
use crate::sim::{Hex, HexId, Mart, View};

const LAYERS: &str =
    "Layers ○ unsurveyed ◐ part found ● done ? under way  ◆ mines  † cursed + blessed";
const TOWNS: &str = "⌂ town →6 cp to haul there ═ road";
const LEASES: &str = "[*] yours [C] held [?] auction ! surveyors";

pub fn country_legend(view: View) -> Vec<String> {
    let parts = [view.has_towns().then_some(TOWNS), view.has_leases().then_some(LEASES)];
    let living: Vec<&str> = parts.into_iter().flatten().collect();
    let mut lines = vec![LAYERS.into()];
    if !living.is_empty() {
        lines.push(living.join("  "));
    }
    lines.extend(adit_legend(view).map(String::from));
    lines
}

pub fn adit_legend(view: View) -> Option<&'static str> {
    view.has_adits().then_some("≡ a way out  ≈4 a lost one, which sinkers find 4 times in 6")
}

/// Only in a country that has adits, where there is a legend for it.
pub fn way_out_sign(view: View, hex: &Hex) -> Option<String> {
    match view.adit(hex.id).and_then(|adit| adit.lost) {
        _ if view.has_way_out(hex.id) && view.has_adits() => Some("≡".into()),
        lost => lost.map(|in_six| format!("≈{in_six}")),
    }
}

/// It stands in place of the terrain.
pub fn town(view: View, hex: &Hex) -> Option<Line<'static>> {
    let (_, town) = view.realm.town_in(hex.id).filter(|_| view.has_towns())?;
    Some(format!("⌂{}", town.name).bold().into())
}

/// What a stone costs to haul to a hex's town from the selected hex.
pub fn reach(view: View, hex: &Hex, from: Option<HexId>) -> Option<Span<'static>> {
    let (town, _) = view.realm.town_in(hex.id).filter(|_| view.has_towns())?;
    let way = view.reach(from?).into_iter().find(|way| way.mart == Mart::Town(town));
    Some(way.map_or(" far".fg(GREY), |way| format!(" →{}", way.haulage.0).fg(GREEN).bold()))
}

/// What runs out from both sides of the terrain's name.
pub fn road(view: View, hex: &Hex) -> Option<&'static str> {
    if !view.has_towns() {
        None
    } else if hex.road {
        Some("═")
    } else {
        view.roads_to_come().any(|coming| coming == hex.id).then_some("┄")
    }
}

pub fn holder_colour(view: View, hex: &Hex) -> Option<Color> {
    hex.holder().filter(|_| view.has_leases()).map(|holder| palette::nth(holder.0))
}

pub fn tenure(view: View, hex: &Hex) -> Option<Span<'static>> {
    if !view.has_leases() {
        return None;
    }
    if let Some(holder) = hex.holder() {
        let sign = if holder == view.owner { "*" } else { first_letter(&view.realm[holder].name) };
        return Some(format!("[{sign}]").fg(palette::nth(holder.0)).bold());
    }
    if view.realm.auction_of(hex.id).is_some() {
        return Some("[?]".fg(AMBER).reversed());
    }
    let mut seen = view.realm.sightings.iter();
    let (_, who) = seen.find(|(place, who)| *place == hex.id && *who != view.owner)?;
    Some(format!("!{} ", first_letter(&view.realm[*who].name)).fg(palette::nth(who.0)))
}

pub(super) fn first_letter(name: &str) -> &str {
    name.graphemes(true).next().unwrap_or_default()
}

/// The neighbours that a road or a river runs on to. Of three that all touch, the two later ones are
/// not joined, or every fork would be a triangle.
pub fn joined<'a>(
    view: View<'a>,
    hex: &'a Hex,
    has: &'a dyn Fn(&Hex) -> bool,
) -> impl Iterator<Item = &'a Hex> {
    let near =
        move || hex.at.neighbours().filter_map(|at| view.realm.hexes.at(at)).filter(|it| has(it));
    near().filter(move |next| {
        !near().any(|third| third.id < hex.id.min(next.id) && third.at.distance_to(next.at) == 1)
    })
}
