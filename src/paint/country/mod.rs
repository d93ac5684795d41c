//! The hex map: terrain, rivers, roads, towns, holders, and one owner's surveys and mines.

mod labels;
mod lattice;
mod ways;

use ratatui::layout::{Rect, Size};

use super::art::{ART, Sprite};
use super::canvas::{Canvas, Dot};
use super::grain::grain;
use super::hues::Ink;
use crate::sim::{Grid, Hex, HexId, Place, View};
pub use labels::atlas_legend;
use lattice::{Lattice, Part};

#[derive(Clone, Copy)]
pub struct Atlas<'a> {
    pub view: View<'a>,
    /// The map scrolls to keep it in sight.
    pub selected: HexId,
    /// Steps larger than the size that suits the room, or smaller.
    pub zoom: i32,
}

impl Atlas<'_> {
    /// How many columns of `room` it would fill.
    pub fn width_in(self, room: Size) -> u16 {
        Lattice::fitting(self.view, self.selected, self.zoom, room).width.min(room.width.into())
            as u16
    }

    pub fn paint(self, cells: Size) -> Canvas {
        let view = self.view;
        let mut canvas = Canvas::new(cells);
        let lattice = Lattice::fitting(view, self.selected, self.zoom, cells);
        let in_sight: Vec<&Hex> =
            view.realm.hexes.iter().filter(|hex| lattice.shows(hex)).collect();
        let stencil = lattice.stencil();
        for hex in &in_sight {
            paint_land(&mut canvas, &lattice, &stencil, hex);
        }
        ways::paint(&mut canvas, &lattice, view, &in_sight);
        for hex in &in_sight {
            self.paint_town(&mut canvas, &lattice, hex);
            self.paint_border(&mut canvas, &lattice, &stencil, hex);
            canvas.mark_place(cells_of(&lattice, hex), Place::Hex(hex.id));
        }
        labels::write(&mut canvas, &lattice, view, self.selected, &in_sight);
        canvas
    }

    fn paint_town(self, canvas: &mut Canvas, lattice: &Lattice, hex: &Hex) {
        if !self.view.has_towns() || self.view.realm.town_in(hex.id).is_none() {
            return;
        }
        let middle = lattice.middle(hex);
        match lattice.scale() {
            Some(scale) => {
                canvas.sprite(lattice.emblem_foot(hex), Sprite::named("town", scale), ART.inks.road)
            }
            None => canvas.column(middle.x, middle.y - 1, middle.y, ART.inks.danger),
        }
    }

    /// The selected hex is ringed in white, but for dashes of whatever it would have had.
    fn paint_border(
        self,
        canvas: &mut Canvas,
        lattice: &Lattice,
        stencil: &[(Dot, Part)],
        hex: &Hex,
    ) {
        let view = self.view;
        let holder = hex.holder().filter(|_| view.has_leases()).map(|holder| ART.owner(holder));
        let auction = view.realm.auction_of(hex.id).map(|_| ART.inks.auction);
        let dashes: [Option<Ink>; 2] = match hex.id == self.selected {
            true => [Some(ART.inks.selected), holder.or(auction).or(Some(ART.inks.selected))],
            // Only one's own border is solid.
            false => [
                holder.or(auction),
                holder.filter(|_| view.seat().is_none_or(|own| hex.holder() == Some(own))),
            ],
        };
        let middle = lattice.middle(hex).to_vector();
        if lattice.scale().is_none() && hex.id != self.selected {
            // A border would leave nothing of so small a hex.
            if let Some(ink) = holder.or(auction) {
                canvas.column(middle.x, middle.y - lattice.height / 4, middle.y, ink);
            }
            return;
        }
        // A holder's hexes share one border.
        let is_border = |part: Part| match part {
            Part::Inside => false,
            Part::Edge { .. } if hex.id == self.selected || holder.is_none() => true,
            Part::Edge { east, south } => {
                let beyond = beyond(hex.at, east, south).and_then(|at| view.realm.hexes.at(at));
                beyond.and_then(Hex::holder) != hex.holder()
            }
        };
        for (dot, _) in stencil.iter().filter(|(_, part)| is_border(*part)) {
            if let Some(ink) = dashes[((dot.x + dot.y).rem_euclid(4) / 2) as usize] {
                canvas.dot(dot.x + middle.x, dot.y + middle.y, ink);
            }
        }
    }
}

fn beyond(from: Grid, east: i16, south: i16) -> Option<Grid> {
    let column = from.column.checked_add_signed(east)?;
    let twice_row = from.latitude() + i32::from(south) - 1 + i32::from(column % 2);
    Some(Grid { column, row: u16::try_from(twice_row / 2).ok()? })
}

fn paint_land(canvas: &mut Canvas, lattice: &Lattice, stencil: &[(Dot, Part)], hex: &Hex) {
    let land = ART.land(&hex.terrain);
    let middle = lattice.middle(hex).to_vector();
    let salt = (hex.id.0 % 128) as i32;
    for &(dot, part) in stencil {
        let is_fleck = grain(dot.x + 3 * salt, dot.y + salt) < 0.025;
        let is_shaded = lattice.scale().is_some()
            && (matches!(part, Part::Edge { south: 1.., .. }) || is_fleck);
        let at = dot + middle;
        canvas.dot(at.x, at.y, if is_shaded { land.shade } else { land.ground });
    }
    if let Some(scale) = lattice.scale() {
        canvas.sprite(lattice.emblem_foot(hex), Sprite::named(&land.emblem, scale), land.shade);
    }
}

/// Those that are more this hex's than any other's.
fn cells_of(lattice: &Lattice, hex: &Hex) -> Rect {
    let middle = lattice.middle(hex);
    let left = middle.x - lattice.step / 2;
    let top = (middle.y - lattice.height / 2).div_euclid(2);
    let width = lattice.step + left.min(0);
    let height = lattice.height / 2 + top.min(0);
    let [left, top, width, height] = [left, top, width, height].map(|cells| cells.max(0) as u16);
    Rect::new(left, top, width, height)
}
