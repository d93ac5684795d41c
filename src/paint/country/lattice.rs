//! How large the hexes are, and where each lies on the canvas.

use euclid::default::{Box2D, Vector2D};
use ratatui::layout::Size;

use crate::paint::art::Scale;
use crate::paint::canvas::Dot;
use crate::sim::{Grid, Hex, HexId, View};

/// In dots, from one column to the next and from one row to the next.
const SIZES: [(i32, i32); 9] =
    [(2, 2), (4, 4), (6, 4), (7, 6), (9, 8), (12, 12), (14, 14), (15, 16), (19, 20)];
/// The smallest that has room for a number and a sign. No map is smaller until it is zoomed out.
const USUAL: usize = 4;

pub struct Lattice {
    pub step: i32,
    pub height: i32,
    /// Of the whole map.
    pub width: i32,
    /// From the whole map to the canvas.
    shift: Vector2D<i32>,
    room: Vector2D<i32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Inside,
    /// The neighbour beyond it lies so many columns east, and so many halves of a hex south.
    Edge {
        east: i16,
        south: i16,
    },
}

/// How far to move a map `length` long to keep `focus` in `room`. One that fits is centred.
fn scroll(focus: i32, length: i32, room: i32) -> i32 {
    match length - room {
        spare @ ..=0 => spare / 2,
        excess => (focus - room / 2).clamp(0, excess),
    }
}

impl Lattice {
    pub fn fitting(view: View, selected: HexId, zoom: i32, cells: Size) -> Self {
        let room = Vector2D::new(i32::from(cells.width), 2 * i32::from(cells.height));
        let place = |at: Grid| Dot::new(at.column.into(), at.latitude());
        let places = Box2D::from_points(view.realm.hexes.iter().map(|hex| place(hex.at)));
        let whole = |(step, height): (i32, i32)| {
            Vector2D::new(places.width() * step + step * 4 / 3, (places.height() + 2) * height / 2)
        };
        let fits = |size: &usize| whole(SIZES[*size]).greater_than(room).none();
        let suiting = (USUAL..SIZES.len()).rfind(fits).unwrap_or(USUAL);
        let size = SIZES[suiting.saturating_add_signed(zoom as isize).min(SIZES.len() - 1)];

        let (step, height) = size;
        let whole = whole(size);
        let corner =
            Vector2D::new(places.min.x * step - step * 2 / 3, (places.min.y - 1) * height / 2);
        let mut lattice = Self { step, height, width: whole.x, shift: -corner, room };
        let focus = lattice.middle(&view.realm[selected]);
        // By whole cells, so that each hex's words keep their place in it.
        lattice.shift -= Vector2D::new(
            scroll(focus.x, whole.x, room.x),
            scroll(focus.y, whole.y, room.y) / 2 * 2,
        );
        lattice
    }

    pub fn middle(&self, hex: &Hex) -> Dot {
        Dot::new(i32::from(hex.at.column) * self.step, hex.at.latitude() * self.height / 2)
            + self.shift
    }

    pub fn shows(&self, hex: &Hex) -> bool {
        let canvas = Box2D::from_size(self.room.to_size());
        canvas.inflate(self.step, self.height).contains(self.middle(hex))
    }

    /// None, if there is no room for sprites.
    pub fn scale(&self) -> Option<Scale> {
        match self.height {
            14.. => Some(Scale::Large),
            8.. => Some(Scale::Small),
            _ => None,
        }
    }

    pub fn emblem_foot(&self, hex: &Hex) -> Dot {
        self.middle(hex) - Vector2D::new(0, if self.height >= 20 { 2 } else { 1 })
    }

    /// Whether a dot is nearer to the middle of its own hex than to a neighbour's.
    fn holds(&self, dot: Dot) -> bool {
        // The odd fractions settle ties, so that the hexes meet with no gap or overlap.
        let east = (f64::from(dot.x) + 0.51) / f64::from(self.step) * 0.75_f64.sqrt();
        let south = (f64::from(dot.y) + 0.503) / f64::from(self.height);
        let slant = east.abs() * 0.75_f64.sqrt() + south.abs() / 2.0;
        south.abs() < 0.5 && slant < 0.5
    }

    /// The dots of a hex, from its middle.
    pub fn stencil(&self) -> Vec<(Dot, Part)> {
        let row = |y| (-self.step..=self.step).map(move |x| Dot::new(x, y));
        let inside = (-self.height..=self.height).flat_map(row).filter(|dot| self.holds(*dot));
        let part = |dot: Dot| {
            let is_edge = |across, down| !self.holds(dot + Vector2D::new(across, down));
            if !(is_edge(0, 1) || is_edge(0, -1) || is_edge(1, 0) || is_edge(-1, 0)) {
                return Part::Inside;
            }
            let east = if dot.x < 0 { -1 } else { 1 };
            let south = if dot.y < 0 { -1 } else { 1 };
            match (2 * dot.x + 1).abs() * 3 < 2 * self.step {
                true => Part::Edge { east: 0, south: 2 * south },
                false => Part::Edge { east, south },
            }
        };
        inside.map(|dot| (dot, part(dot))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use euclid::default::Vector2D;

    use super::{Lattice, SIZES};

    #[test]
    fn hexes_of_every_size_meet_with_no_gap_or_overlap() {
        for (step, height) in SIZES {
            let lattice =
                Lattice { step, height, width: 0, shift: Vector2D::zero(), room: Vector2D::zero() };
            // Two hexes make a tile, which repeats.
            let in_tile = |x: i32, y: i32| (x.rem_euclid(2 * step), y.rem_euclid(height));
            let both = lattice.stencil().into_iter().flat_map(|(dot, _)| {
                [in_tile(dot.x, dot.y), in_tile(dot.x + step, dot.y + height / 2)]
            });
            let dots: Vec<_> = both.collect();
            let distinct = BTreeSet::from_iter(&dots).len();
            assert_eq!(
                [dots.len(), distinct],
                [(2 * step * height) as usize; 2],
                "{step} by {height}"
            );
        }
    }
}
