//! Rivers, roads and ways out. The rules know only which hexes have a river or a road, so neighbours
//! are joined up.

use std::collections::BTreeSet;

use super::lattice::Lattice;
use crate::paint::art::ART;
use crate::paint::canvas::{Canvas, Dot, line};
use crate::paint::grain::grain;
use crate::report::map::joined;
use crate::sim::{Exit, Hex, HexId, View};

pub fn paint(canvas: &mut Canvas, lattice: &Lattice, view: View, in_sight: &[&Hex]) {
    let is_town = |hex: &Hex| view.has_towns() && view.realm.town_in(hex.id).is_some();
    let is_river = |hex: &Hex| hex.terrain == view.rules.landscape.river;
    let is_on_river = |hex: &Hex| is_river(hex) || is_town(hex);
    let breadth = (lattice.height / 8).max(1) + i32::from(lattice.height == 12);
    for hex in in_sight.iter().filter(|hex| is_river(hex)) {
        let bend = |hex: &Hex| {
            let stray = (grain((hex.id.0 % 128) as i32, 70) - 0.5) * f64::from(lattice.step) / 2.0;
            lattice.middle(hex) + euclid::vec2(stray as i32, lattice.height / 8)
        };
        let pool = line(bend(hex) - euclid::vec2(1, 0), bend(hex) + euclid::vec2(1, 0));
        let reaches = joined(view, hex, &is_on_river).flat_map(|next| line(bend(hex), bend(next)));
        for dot in reaches.chain(pool) {
            for aside in 0..breadth {
                canvas.column(dot.x + aside, dot.y, dot.y + breadth - 1, ART.inks.water);
            }
        }
    }

    if !view.has_towns() {
        return;
    }
    paint_ways_out(canvas, lattice, view);
    let coming: BTreeSet<HexId> = view.roads_to_come().collect();
    let has_road = |hex: &Hex| hex.road || coming.contains(&hex.id);
    let is_on_road = |hex: &Hex| has_road(hex) || is_town(hex);
    for hex in in_sight.iter().filter(|hex| has_road(hex)) {
        let middle = lattice.middle(hex);
        let ends = joined(view, hex, &is_on_road).map(|next| match has_road(next) {
            true => Dot::new(
                middle.x.midpoint(lattice.middle(next).x),
                middle.y.midpoint(lattice.middle(next).y),
            ),
            false => lattice.middle(next),
        });
        for end in ends.chain([middle + euclid::vec2(1, 0)]) {
            // One that is still to be built is dotted.
            for dot in line(middle, end).step_by(if hex.road { 1 } else { 2 }) {
                canvas.dot(dot.x, dot.y, ART.inks.road);
            }
        }
    }
}

/// Open adits, and this owner's tunnels that come out in daylight. They are dotted, being below ground.
fn paint_ways_out(canvas: &mut Canvas, lattice: &Lattice, view: View) {
    let by_adit = view.realm.hexes.iter().filter_map(|hex| {
        let adit = view.adit(hex.id).filter(|adit| adit.lost.is_none())?;
        Some((hex.id, view.realm[adit.town].hex))
    });
    let passable = view.underground.ways.iter().filter(|way| view.is_passable(way));
    let by_tunnel = passable.filter_map(|way| match way.exit {
        Exit::Surface(exit) => Some((view.mouth_of(way), exit)),
        Exit::Town { .. } => None,
    });
    for (from, to) in by_adit.chain(by_tunnel) {
        let course = line(lattice.middle(&view.realm[from]), lattice.middle(&view.realm[to]));
        for dot in course.step_by(3) {
            canvas.dot(dot.x, dot.y, ART.inks.road);
        }
    }
}
