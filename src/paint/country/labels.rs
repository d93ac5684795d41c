//! The words and signs on the map. Each colour has one, so none is the only clue.

use std::collections::BTreeSet;

use euclid::vec2;
use unicode_segmentation::UnicodeSegmentation;

use super::lattice::Lattice;
use crate::paint::art::ART;
use crate::paint::canvas::{Backing, Canvas, Dot, Label};
use crate::paint::hues::Ink;
use crate::report::map::{adit_legend, mines_by_hex, way_out_sign};
use crate::rules::Omen;
use crate::sim::{Hex, HexId, Job, Mart, Mine, OwnerId, View};

/// A hex any narrower has no room for its number, and the columns and rows are numbered instead.
const WIDTH_FOR_A_NUMBER: i32 = 6;

const MOST_MINES: i32 = 4;
const ROOM_FOR_A_NAME: i32 = 10;

type Sign = (String, Ink);

pub fn atlas_legend(view: View) -> Vec<String> {
    let own = "◆ mine  ◇ prospect  ? surveying  ◐ part found  ● done  † cursed  + blessed";
    let towns = view.has_towns().then_some("→6 cp to haul there");
    let leases = view.has_leases().then_some("* yours  $ at auction  ! a rival's surveyors");
    let living: Vec<&str> = towns.into_iter().chain(leases).collect();
    [own.into(), living.join("  "), adit_legend(view).unwrap_or_default().into()]
        .into_iter()
        .filter(|line| !line.is_empty())
        .collect()
}

pub fn write(
    canvas: &mut Canvas,
    lattice: &Lattice,
    view: View,
    selected: HexId,
    in_sight: &[&Hex],
) {
    let chosen = &view.realm[selected];
    let is_numbered = lattice.step >= WIDTH_FOR_A_NUMBER;
    // Where there is room for only one line, signs take the place of the number.
    let has_two_lines = lattice.height >= 8;
    let number_at = |hex: &Hex| {
        let down = match lattice.height {
            ..8 => 0,
            8 => 2,
            height => height / 2 - 3,
        };
        lattice.middle(hex) + vec2(0, down)
    };
    let label = Label::new(format!(">{}", chosen.label), ART.inks.selected, Backing::Selected);
    let beside = vec2(0, if is_numbered { 0 } else { -4 });
    canvas.label(label, [number_at(chosen) + beside, number_at(chosen) - beside]);

    for hex in in_sight {
        if let Some(label) = town(view, hex, selected, has_two_lines) {
            let at = lattice.middle(hex) + vec2(0, if has_two_lines { 0 } else { 2 });
            canvas.label(label, [0, 2, -2].map(|down| at + vec2(0, down)));
        }
    }
    if !is_numbered {
        return write_rulers(canvas, lattice, in_sight);
    }
    let mut mines = mines_by_hex(view);
    for hex in in_sight {
        let signs = signs(view, hex, mines.remove(&hex.id).unwrap_or_default(), lattice.step - 2);
        if !signs.is_empty() {
            canvas.label(Label::of_parts(signs), [lattice.middle(hex)]);
        }
        let number: String = hex.label.graphemes(true).take(lattice.step as usize - 2).collect();
        let land = ART.land(&hex.terrain);
        let label = Label::new(number, land.number, Backing::On(land.ground));
        canvas.label(label, [number_at(hex)]);
    }
}

fn write_rulers(canvas: &mut Canvas, lattice: &Lattice, in_sight: &[&Hex]) {
    let middles = || in_sight.iter().map(|hex| lattice.middle(hex));
    let left = middles().map(|at| at.x).min().unwrap_or(0) - lattice.step - 1;
    let top = middles().map(|at| at.y).min().unwrap_or(0) - lattice.height / 2 - 1;
    let mut numbers = BTreeSet::new();
    for hex in in_sight {
        let middle = lattice.middle(hex);
        numbers.insert((top.max(0), middle.x, hex.at.column));
        if hex.at.column % 2 == 1 {
            numbers.insert((middle.y - 1, left.max(0), hex.at.row));
        }
    }
    for (y, x, number) in numbers {
        canvas.label(
            Label::new(format!("{number:02}"), ART.inks.faint, Backing::Plate),
            [Dot::new(x, y)],
        );
    }
}

/// With what a stone costs to haul there from the selected hex.
fn town(view: View, hex: &Hex, from: HexId, has_room: bool) -> Option<Label> {
    let (id, town) = view.realm.town_in(hex.id).filter(|_| view.has_towns())?;
    let name: String = town.name.graphemes(true).take(16).collect();
    let mut parts = vec![(name, ART.inks.lamp)];
    if has_room {
        let way = view.reach(from).into_iter().find(|way| way.mart == Mart::Town(id));
        let haul = way.map_or(" far".into(), |way| format!(" →{}", way.haulage.0));
        parts.push((haul, ART.inks.faint));
    }
    Some(Label::of_parts(parts))
}

fn initial(view: View, owner: OwnerId) -> String {
    view.realm[owner].name.graphemes(true).take(1).collect()
}

fn tenure(view: View, hex: &Hex, room: i32) -> Option<Sign> {
    if !view.has_leases() {
        return None;
    }
    if let Some(holder) = hex.holder() {
        let name = &view.realm[holder].name;
        let sign = match holder == view.owner {
            true => "*".into(),
            false if room >= ROOM_FOR_A_NAME.max(name.len() as i32 + 2) => name.to_string(),
            false => initial(view, holder),
        };
        return Some((sign, ART.owner(holder)));
    }
    if view.realm.auction_of(hex.id).is_some() {
        return Some(("$".into(), ART.inks.auction));
    }
    let mut seen = view.realm.sightings.iter();
    let (_, who) = seen.find(|(place, who)| *place == hex.id && *who != view.owner)?;
    Some((format!("!{}", initial(view, *who)), ART.owner(*who)))
}

/// Of its deepest layer, unless another is being surveyed.
fn surveying(view: View, hex: HexId) -> Option<Sign> {
    let deepest = view.deepest_layer(hex);
    let survey = view[hex].survey(deepest);
    if (0..=deepest).any(|layer| view.is_doing(Job::Survey { hex, layer })) {
        Some(("?".into(), ART.inks.lamp))
    } else {
        survey.veins.map(|_| (if survey.is_finished() { "●" } else { "◐" }.into(), ART.inks.faint))
    }
}

/// As many as fit in `room`.
fn signs(view: View, hex: &Hex, mut mines: Vec<&Mine>, room: i32) -> Vec<Sign> {
    let omen = match hex.omen {
        Omen::Plain => None,
        Omen::Cursed => Some(("†".into(), ART.inks.danger)),
        Omen::Blessed => Some(("+".into(), ART.inks.ripple)),
    };
    let way_out = way_out_sign(view, hex).map(|sign| (sign, ART.inks.lamp));
    if view.has_leases() && hex.holder().is_some_and(|holder| holder != view.owner) {
        let room = room + 1 - Label::of_parts(Vec::from_iter(way_out.clone())).width();
        return [tenure(view, hex, room), way_out, omen].into_iter().flatten().collect();
    }
    let signs = [tenure(view, hex, room), way_out, omen, surveying(view, hex.id)];
    let mut signs: Vec<Sign> = signs.into_iter().flatten().collect();
    let left = room - Label::of_parts(signs.clone()).width();
    mines.retain(|mine| !mine.is_over());
    mines.sort_by_key(|mine| (mine.ore.is_none(), mine.crew.teams == 0));
    for mine in mines.iter().take(left.clamp(0, MOST_MINES) as usize) {
        let sign = if mine.ore.is_some() { "◆" } else { "◇" };
        signs.push((sign.into(), mine.believed().map_or(ART.inks.guess, |metal| ART.ore(metal))));
    }
    signs
}
