//! The hex map.

use ratatui::prelude::*;

use crate::rules::Omen;
use crate::sim::{Hex, HexId, Job, View};

pub const COUNTRY_LEGEND: &str =
    "Layers: ○ unsurveyed ◐ part found ● done ? under way. ◆ mines. † cursed + blessed";

/// Columns and rows from one hex to the next.
const PITCH: (i32, i32) = (8, 4);
const OUTLINE: [(i32, i32, &str); 10] = [
    (2, 0, "______"),
    (1, 1, "/"),
    (8, 1, "\\"),
    (0, 2, "/"),
    (9, 2, "\\"),
    (0, 3, "\\"),
    (9, 3, "/"),
    (1, 4, "\\"),
    (2, 4, "______"),
    (8, 4, "/"),
];

#[derive(Clone, Copy)]
pub struct Country<'a> {
    pub view: View<'a>,
    /// The map scrolls to keep it in sight.
    pub selected: Option<HexId>,
}

fn corner(hex: &Hex) -> (i32, i32) {
    let (column, row) = (i32::from(hex.at.0), i32::from(hex.at.1));
    (column * PITCH.0, row * PITCH.1 + if column % 2 == 0 { PITCH.1 / 2 } else { 0 })
}

impl<'a> Country<'a> {
    fn extent(self) -> ((i32, i32), (i32, i32)) {
        let (xs, ys): (Vec<i32>, Vec<i32>) = self.view.hexes.iter().map(corner).unzip();
        let ends = |all: &[i32]| {
            (all.iter().copied().min().unwrap_or(0), all.iter().copied().max().unwrap_or(0))
        };
        let ((left, right), (top, bottom)) = (ends(&xs), ends(&ys));
        ((left, top), (right - left + PITCH.0 + 2, bottom - top + PITCH.1 + 1))
    }

    pub fn size(self) -> (i32, i32) {
        self.extent().1
    }

    /// Each hex that fits wholly in `area`, with the cells of its outline.
    pub fn layout(self, area: Rect) -> impl Iterator<Item = (&'a Hex, Rect)> {
        let ((left, top), size) = self.extent();
        let focus = self.selected.map_or((left, top), |hex| corner(&self.view[hex]));
        let shift = |focus: i32, size: i32, room: u16| match size - i32::from(room) {
            spare @ ..=0 => spare / 2,
            excess => (focus + 4 - i32::from(room) / 2).clamp(0, excess),
        };
        let origin = (
            left + shift(focus.0 - left, size.0, area.width),
            top + shift(focus.1 - top, size.1, area.height),
        );
        self.view.domain.hexes.iter().filter_map(move |hex| {
            let (x, y) = (
                u16::try_from(corner(hex).0 - origin.0).ok()?,
                u16::try_from(corner(hex).1 - origin.1).ok()?,
            );
            let fits = x.checked_add(10)? <= area.width && y.checked_add(5)? <= area.height;
            fits.then(|| (hex, Rect::new(area.x + x, area.y + y, 10, 5)))
        })
    }

    fn contents(self, hex: &Hex) -> [Line<'a>; 3] {
        let (view, chosen) = (self.view, self.selected == Some(hex.id));
        let omen = match hex.omen {
            Omen::Plain => "".into(),
            Omen::Cursed => "†".red(),
            Omen::Blessed => "+".green(),
        };
        let label = if chosen {
            format!(">{}", hex.label).reversed().bold()
        } else {
            hex.label.to_string().into()
        };
        let colour = match view.rules.terrains[hex.terrain].veins.most() {
            6.. => Color::Yellow,
            _ if view.rules.terrains[hex.terrain].wet => Color::Cyan,
            _ => Color::Green,
        };
        let deepest = view.deepest_layer(hex.id);
        let layers = (deepest.saturating_sub(3)..=deepest).map(|layer| match hex.survey(layer) {
            _ if view.is_doing(Job::Survey { hex: hex.id, layer }) => '?',
            survey if survey.is_finished() => '●',
            survey => {
                if survey.veins.is_some() {
                    '◐'
                } else {
                    '○'
                }
            }
        });
        let mines =
            view.mines.iter().filter(|mine| mine.hex == hex.id && !mine.is_played_out()).count();
        let mines = if mines == 0 { String::new() } else { format!(" ◆{mines}") };
        let terrain =
            if hex.terrain.len() > 8 { hex.terrain.trim_end_matches('s') } else { &hex.terrain };
        [
            Line::from(vec![label, omen]),
            terrain.to_owned().fg(colour).into(),
            Line::from(vec![String::from_iter(layers).into(), mines.bold()]),
        ]
    }
}

impl Widget for Country<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut shown: Vec<_> = self.layout(area).collect();
        shown.sort_by_key(|(hex, _)| self.selected == Some(hex.id));
        for (hex, cells) in shown {
            let edge = if self.selected == Some(hex.id) {
                Style::reset().cyan().bold()
            } else {
                Style::new().dim()
            };
            for (x, y, part) in OUTLINE {
                buffer.set_string(cells.x + x as u16, cells.y + y as u16, part, edge);
            }
            for (line, (inset, row)) in self.contents(hex).into_iter().zip([(2, 1), (1, 2), (1, 3)])
            {
                let room = Rect::new(cells.x + inset, cells.y + row, 10 - 2 * inset, 1);
                if line.width() > room.width.into() { line } else { line.centered() }
                    .render(room, buffer);
            }
        }
    }
}
