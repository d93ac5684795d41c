//! The hex map.

use std::collections::BTreeMap;

use euclid::default::{Box2D, Point2D, Size2D};
use ratatui::prelude::*;

use super::marks;
use crate::report::palette::{AMBER, BLUE, GREEN, GREY, RED};
use crate::report::words::ore;
use crate::rules::Omen;
use crate::sim::{Hex, HexId, Job, Mine, View};

const LARGE: Shape = Shape { flat: 11, slant: 4 };
const MIDDLING: Shape = Shape { flat: 9, slant: 3 };
const SMALL: Shape = Shape { flat: 6, slant: 2 };

/// Terrain that can hold this many veins is drawn in amber.
const RICH_VEINS: i64 = 6;

#[derive(Clone, Copy)]
struct Shape {
    /// A hex's top, in columns.
    flat: u16,
    /// One slanting side, in rows.
    slant: u16,
}

#[derive(Clone, Copy)]
pub struct Country<'a> {
    view: View<'a>,
    /// The map scrolls to keep it in sight.
    selected: Option<HexId>,
    shape: Shape,
}

impl Shape {
    fn size(self) -> Size {
        Size::new(self.flat + 2 * self.slant, 2 * self.slant + 1)
    }

    /// In cells, on a map of the whole country.
    fn corner(self, hex: &Hex) -> Point2D<i32> {
        let column = i32::from(hex.at.column);
        let half_hexes_down = 2 * i32::from(hex.at.row) + 1 - column % 2;
        let slant = i32::from(self.slant);
        Point2D::new(column * (i32::from(self.flat) + slant), half_hexes_down * slant)
    }
}

/// The mines of each hex that has any.
pub fn mines_by_hex<'a>(view: View<'a>) -> BTreeMap<HexId, Vec<&'a Mine>> {
    let mut mines: BTreeMap<HexId, Vec<&Mine>> = BTreeMap::new();
    for mine in view.domain.listed_mines() {
        mines.entry(mine.hex).or_default().push(mine);
    }
    mines
}

/// How far to scroll a map `length` long to keep `focus` in `room`. One that fits is centred.
fn scroll(focus: i32, length: i32, room: u16) -> i32 {
    let room = i32::from(room);
    match length - room {
        spare @ ..=0 => spare / 2,
        excess => (focus + 4 - room / 2).clamp(0, excess),
    }
}

impl<'a> Country<'a> {
    /// With the largest hexes that let it all fit in `room`, or else the smallest.
    pub fn fitting(view: View<'a>, selected: Option<HexId>, room: Size) -> Self {
        let in_shape = |shape| Self { view, selected, shape };
        let fits = |map: &Self| {
            let (width, height) = map.size();
            width <= room.width.into() && height <= room.height.into()
        };
        [LARGE, MIDDLING].map(in_shape).into_iter().find(fits).unwrap_or(in_shape(SMALL))
    }

    fn extent(self) -> Box2D<i32> {
        let corners =
            Box2D::from_points(self.view.realm.hexes.iter().map(|hex| self.shape.corner(hex)));
        let one = self.shape.size();
        Box2D::new(corners.min, corners.max + Size2D::new(one.width.into(), one.height.into()))
    }

    /// Its width and height, in cells.
    pub fn size(self) -> (i32, i32) {
        self.extent().size().into()
    }

    /// Each hex that fits wholly in `area`, with the cells of its outline.
    pub fn layout(self, area: Rect) -> impl Iterator<Item = (&'a Hex, Rect)> {
        let extent = self.extent();
        let focus =
            self.selected.map_or(extent.min, |hex| self.shape.corner(&self.view.realm[hex]));
        let focus = focus - extent.min;
        let left = extent.min.x + scroll(focus.x, extent.width(), area.width);
        let top = extent.min.y + scroll(focus.y, extent.height(), area.height);
        let one = self.shape.size();
        self.view.realm.hexes.iter().filter_map(move |hex| {
            let corner = self.shape.corner(hex);
            let x = u16::try_from(corner.x - left).ok()?;
            let y = u16::try_from(corner.y - top).ok()?;
            let fits = x.checked_add(one.width)? <= area.width
                && y.checked_add(one.height)? <= area.height;
            fits.then(|| (hex, Rect::new(area.x + x, area.y + y, one.width, one.height)))
        })
    }

    fn is_selected(self, hex: &Hex) -> bool {
        self.selected == Some(hex.id)
    }

    fn label(self, hex: &Hex) -> Line<'a> {
        let label = if self.is_selected(hex) {
            format!(">{}", hex.label).reversed().bold()
        } else {
            hex.label.to_string().into()
        };
        let omen = match hex.omen {
            Omen::Plain => "".into(),
            Omen::Cursed => "†".fg(RED),
            Omen::Blessed => "+".fg(GREEN),
        };
        Line::from(vec![label, omen])
    }

    fn terrain(self, hex: &Hex) -> Line<'a> {
        let terrain = &self.view.rules.terrains[hex.terrain];
        let colour = if terrain.veins.most() >= RICH_VEINS {
            AMBER
        } else if terrain.wet {
            BLUE
        } else {
            GREEN
        };
        let is_long = hex.terrain.len() > usize::from(self.shape.flat) + 2;
        let name = if is_long { hex.terrain.trim_end_matches('s') } else { &hex.terrain };
        let Some(road) = marks::road(self.view, hex) else {
            return name.to_owned().fg(colour).into();
        };
        let name: String = name.chars().take(self.shape.flat.into()).collect();
        let verge = road.repeat((usize::from(self.shape.flat) + 2 - name.chars().count()) / 2);
        Line::from(vec![verge.clone().bold(), name.fg(colour), verge.bold()])
    }

    /// A sign for each of the deepest layers.
    fn layers(self, hex: &Hex) -> String {
        let sign = |layer: u32| {
            let survey = self.view[hex.id].survey(layer);
            if self.view.is_doing(Job::Survey { hex: hex.id, layer }) {
                '?'
            } else if survey.is_finished() {
                '●'
            } else if survey.veins.is_some() {
                '◐'
            } else {
                '○'
            }
        };
        let deepest = self.view.deepest_layer(hex.id);
        let room = 2 * u32::from(self.shape.slant);
        ((deepest + 1).saturating_sub(room)..=deepest).map(sign).collect()
    }

    fn contents(self, hex: &Hex, mut mines: Vec<&Mine>) -> Vec<Line<'a>> {
        mines.retain(|mine| !mine.is_over());
        mines.sort_by_key(|mine| mine.crew.teams == 0);
        let count = if mines.is_empty() { String::new() } else { format!(" ◆{}", mines.len()) };
        let mut signs = Line::from_iter(marks::tenure(self.view, hex));
        signs.extend([self.layers(hex).into(), count.bold()]);
        signs.extend(marks::way_out_sign(self.view, hex).map(Span::raw));
        signs.extend(marks::reach(self.view, hex, self.selected));
        let ground = marks::town(self.view, hex).unwrap_or_else(|| self.terrain(hex));
        let mut lines = vec![self.label(hex), ground, signs];
        lines.extend(mines.iter().take(4).map(|mine| ore(mine).fg(GREY).into()));
        lines
    }

    /// The cells of one row of a hex, from edge to edge. The row under its top is 1.
    fn span(self, cells: Rect, row: u16) -> Rect {
        let slant = self.shape.slant;
        let inset = if row <= slant { slant - row } else { row - slant - 1 };
        Rect::new(cells.x + inset, cells.y + row, cells.width - 2 * inset, 1)
    }

    fn draw_outline(self, hex: &Hex, cells: Rect, buffer: &mut Buffer) {
        let Shape { flat, slant } = self.shape;
        let edge = if self.is_selected(hex) {
            Style::new().fg(BLUE).bold()
        } else {
            Style::new().fg(marks::holder_colour(self.view, hex).unwrap_or(GREY))
        };
        for y in [cells.y, cells.bottom() - 1] {
            buffer.set_string(cells.x + slant, y, "_".repeat(flat.into()), edge);
        }
        for row in 1..cells.height {
            let span = self.span(cells, row);
            let [left, right] = if row <= slant { ["/", "\\"] } else { ["\\", "/"] };
            buffer.set_string(span.x, span.y, left, edge);
            buffer.set_string(span.right() - 1, span.y, right, edge);
        }
    }
}

impl Widget for Country<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut mines = mines_by_hex(self.view);
        let mut shown: Vec<(&Hex, Rect)> = self.layout(area).collect();
        // Neighbours share their edges, so held hexes are drawn late, and the selected one last.
        shown.sort_by_key(|(hex, _)| (self.is_selected(hex), hex.lease.is_some()));
        for (hex, cells) in shown {
            self.draw_outline(hex, cells, buffer);
            let contents = self.contents(hex, mines.remove(&hex.id).unwrap_or_default());
            for (row, line) in (1..cells.height - 1).zip(contents) {
                let room = self.span(cells, row).inner(Margin::new(1, 0));
                let line = if line.width() > room.width.into() { line } else { line.centered() };
                line.render(room, buffer);
            }
        }
    }
}
