//! A list of offers with one selected: the body of a menu, and of the title screen.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::list::Rows;
use super::surface::{Surface, Target};
use super::text::{marker, padding};
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Deed, Offer};
use crate::tui::theme;

pub struct OfferList {
    offers: Vec<Offer>,
    pub selected: usize,
}

/// An offer can take several lines.
struct OfferLine {
    /// None for a heading.
    row: Option<usize>,
    line: Line<'static>,
}

impl OfferList {
    pub fn new(offers: impl IntoIterator<Item = Offer>) -> Self {
        Self { offers: offers.into_iter().collect(), selected: 0 }
    }

    pub fn choose(&mut self, row: usize) -> Deed {
        self.selected = row;
        self.offers.get(row).map_or(Deed::Nothing, |offer| offer.deed.clone())
    }

    /// Moves the selection, or gives the deed that was chosen.
    pub fn on_action(&mut self, action: Action) -> Option<Deed> {
        let last = self.offers.len().saturating_sub(1);
        self.selected = match action {
            Action::Select => return Some(self.choose(self.selected)),
            Action::Up if self.selected == 0 => last,
            Action::Down if self.selected == last => 0,
            _ => action.moved(self.selected, last).unwrap_or(self.selected),
        };
        let keyed = self.offers.iter().position(|offer| offer.key == Some(action))?;
        Some(self.choose(keyed))
    }

    /// The width at which nothing would wrap.
    pub fn width(&self) -> usize {
        let widths = self.offers.iter().map(|offer| offer.label.width().max(offer.note.width()));
        widths.max().map_or(0, |widest| widest + 6)
    }

    pub fn height(&self, keymap: &Keymap, width: usize) -> usize {
        self.lines(keymap, width).len()
    }

    fn lines(&self, keymap: &Keymap, width: usize) -> Vec<OfferLine> {
        let mut lines = Vec::new();
        for (row, offer) in self.offers.iter().enumerate() {
            if !offer.heading.is_empty() {
                let line = Line::styled(offer.heading, theme::CHART.bold());
                lines.push(OfferLine { row: None, line });
            }
            let key = offer.key.map_or("", |action| keymap.key(action));
            let label = label_lines(&offer.label, key, row == self.selected, width);
            let note = note_lines(&offer.note, width);
            lines.extend(
                label.into_iter().chain(note).map(|line| OfferLine { row: Some(row), line }),
            );
        }
        lines
    }

    pub fn draw(&self, keymap: &Keymap, surface: &mut Surface, area: Rect) {
        let lines = self.lines(keymap, area.width.into());
        let selected = lines.iter().position(|line| line.row == Some(self.selected)).unwrap_or(0);
        let in_sight = Rows::new(lines.len(), selected).in_sight(area.height.into());
        for (place, cells) in in_sight.zip(area.rows()) {
            let OfferLine { row, line } = &lines[place];
            surface.put(line, cells);
            if let Some(row) = row {
                surface.on_click(cells, Target::Row(*row));
            }
            if place == selected {
                surface.rest_cursor(cells);
            }
        }
        if lines.len() > area.height.into() {
            surface.caption(area, &format!("{} of {}", self.selected + 1, self.offers.len()));
        }
    }
}

/// The marker and the key go on the first.
fn label_lines(label: &str, key: &str, selected: bool, width: usize) -> Vec<Line<'static>> {
    let room = width.saturating_sub(2 + key.width());
    let style = if selected { theme::SELECTED } else { Style::new() };
    let mut lines = Vec::new();
    for part in textwrap::wrap(label, room) {
        let is_first = lines.is_empty();
        let marker = marker(selected && is_first);
        let padding = padding(&part, room);
        let mut line = Line::from(Span::styled(format!("{marker} {part}{padding}"), style));
        if is_first {
            line.push_span(Span::styled(key.to_owned(), theme::KEY));
        }
        lines.push(line);
    }
    lines
}

fn note_lines(note: &str, width: usize) -> Vec<Line<'static>> {
    let mut parts = textwrap::wrap(note, width.saturating_sub(4));
    parts.retain(|part| !part.is_empty());
    parts.iter().map(|part| Line::styled(format!("    {part}"), theme::FAINT)).collect()
}
