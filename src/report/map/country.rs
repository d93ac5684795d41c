//! The hex map.

use ratatui::prelude::*;

use crate::report::palette::{AMBER, BLUE, GREEN, GREY, RED};
use crate::rules::Omen;
use crate::sim::{Hex, HexId, Job, View};

pub const COUNTRY_LEGEND: &str =
    "Layers ○ unsurveyed ◐ part found ● done ? under way  ◆ mines  † cursed + blessed";

/// A hex's flat top in columns, and one slanting side in rows. Largest first.
const SHAPES: [(u16, u16); 3] = [(11, 4), (9, 3), (6, 2)];

#[derive(Clone, Copy)]
pub struct Country<'a> {
    view: View<'a>,
    /// The map scrolls to keep it in sight.
    selected: Option<HexId>,
    flat: u16,
    slant: u16,
}

impl<'a> Country<'a> {
    /// With the largest hexes that let it all fit in `room`, or else the smallest.
    pub fn fitting(view: View<'a>, selected: Option<HexId>, room: Size) -> Self {
        let sizes = SHAPES.map(|(flat, slant)| Self { view, selected, flat, slant });
        let fits =
            |map: &Self| map.size().0 <= room.width.into() && map.size().1 <= room.height.into();
        sizes.into_iter().find(fits).unwrap_or(sizes[2])
    }

    fn hex_size(self) -> Size {
        Size::new(self.flat + 2 * self.slant, 2 * self.slant + 1)
    }

    fn corner(self, hex: &Hex) -> (i32, i32) {
        let (column, row) = (i32::from(hex.at.column), i32::from(hex.at.row));
        (
            column * i32::from(self.flat + self.slant),
            (2 * row + 1 - column % 2) * i32::from(self.slant),
        )
    }

    fn extent(self) -> ((i32, i32), (i32, i32)) {
        let (xs, ys): (Vec<i32>, Vec<i32>) =
            self.view.hexes.iter().map(|hex| self.corner(hex)).unzip();
        let ends = |all: &[i32]| {
            (all.iter().copied().min().unwrap_or(0), all.iter().copied().max().unwrap_or(0))
        };
        let ((left, right), (top, bottom), one) = (ends(&xs), ends(&ys), self.hex_size());
        ((left, top), (right - left + i32::from(one.width), bottom - top + i32::from(one.height)))
    }

    pub fn size(self) -> (i32, i32) {
        self.extent().1
    }

    /// Each hex that fits wholly in `area`, with the cells of its outline.
    pub fn layout(self, area: Rect) -> impl Iterator<Item = (&'a Hex, Rect)> {
        let (((left, top), size), one) = (self.extent(), self.hex_size());
        let focus = self.selected.map_or((left, top), |hex| self.corner(&self.view[hex]));
        let shift = |focus: i32, size: i32, room: u16| match size - i32::from(room) {
            spare @ ..=0 => spare / 2,
            excess => (focus + 4 - i32::from(room) / 2).clamp(0, excess),
        };
        let origin = (
            left + shift(focus.0 - left, size.0, area.width),
            top + shift(focus.1 - top, size.1, area.height),
        );
        self.view.domain.hexes.iter().filter_map(move |hex| {
            let (x, y) = self.corner(hex);
            let (x, y) = (u16::try_from(x - origin.0).ok()?, u16::try_from(y - origin.1).ok()?);
            let fits = x.checked_add(one.width)? <= area.width
                && y.checked_add(one.height)? <= area.height;
            fits.then(|| (hex, Rect::new(area.x + x, area.y + y, one.width, one.height)))
        })
    }

    fn contents(self, hex: &Hex) -> Vec<Line<'a>> {
        let (view, terrain) = (self.view, &self.view.rules.terrains[hex.terrain]);
        let omen = match hex.omen {
            Omen::Plain => "".into(),
            Omen::Cursed => "†".fg(RED),
            Omen::Blessed => "+".fg(GREEN),
        };
        let label = if self.selected == Some(hex.id) {
            format!(">{}", hex.label).reversed().bold()
        } else {
            hex.label.to_string().into()
        };
        let colour = match (terrain.veins.most(), terrain.wet) {
            (6.., _) => AMBER,
            (_, true) => BLUE,
            _ => GREEN,
        };
        let deepest = view.deepest_layer(hex.id);
        let layers = (deepest.saturating_sub(self.slant as u32 * 2 - 1)..=deepest).map(|layer| {
            match hex.survey(layer) {
                _ if view.is_doing(Job::Survey { hex: hex.id, layer }) => '?',
                survey if survey.is_finished() => '●',
                survey if survey.veins.is_some() => '◐',
                _ => '○',
            }
        });
        let mut mines: Vec<_> =
            view.mines.iter().filter(|mine| mine.hex == hex.id && !mine.is_played_out()).collect();
        mines.sort_by_key(|mine| mine.crew.teams == 0);
        let count = if mines.is_empty() { String::new() } else { format!(" ◆{}", mines.len()) };
        let ground = if hex.terrain.len() > usize::from(self.flat) + 2 {
            hex.terrain.trim_end_matches('s')
        } else {
            &hex.terrain
        };
        let about = [
            Line::from(vec![label, omen]),
            ground.to_owned().fg(colour).into(),
            Line::from(vec![String::from_iter(layers).into(), count.bold()]),
        ];
        about
            .into_iter()
            .chain(mines.iter().take(4).map(|mine| crate::report::mine::ore(mine).fg(GREY).into()))
            .collect()
    }
}

impl Widget for Country<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut shown: Vec<_> = self.layout(area).collect();
        shown.sort_by_key(|(hex, _)| self.selected == Some(hex.id));
        for (hex, cells) in shown {
            let edge = if self.selected == Some(hex.id) {
                Style::new().fg(BLUE).bold()
            } else {
                Style::new().fg(GREY)
            };
            for y in [cells.y, cells.bottom() - 1] {
                buffer.set_string(cells.x + self.slant, y, "_".repeat(self.flat.into()), edge);
            }
            let mut contents = self.contents(hex).into_iter();
            for row in 1..cells.height {
                let (inset, left, right) = if row <= self.slant {
                    (self.slant - row, "/", "\\")
                } else {
                    (row - self.slant - 1, "\\", "/")
                };
                let line = Rect::new(cells.x + inset, cells.y + row, cells.width - 2 * inset, 1);
                buffer.set_string(line.x, line.y, left, edge);
                buffer.set_string(line.right() - 1, line.y, right, edge);
                if let Some(text) = contents.next().filter(|_| row < cells.height - 1) {
                    let room = line.inner(Margin::new(1, 0));
                    if text.width() > room.width.into() { text } else { text.centered() }
                        .render(room, buffer);
                }
            }
        }
    }
}
