//! A list of offers to choose from.

use std::fmt::Display;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::{Reply, passed_on};
use crate::report::Doc;
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Deed, Offer};
use crate::tui::theme;
use crate::tui::widgets::{Rows, Surface, Target};
use crate::units::printable;

const WIDEST: usize = 74;

pub struct Menu {
    pub title: String,
    preamble: Doc,
    offers: Vec<Offer>,
    selected: usize,
    decision: bool,
}

impl Menu {
    pub fn of(title: impl Display, offers: impl IntoIterator<Item = Offer>) -> Self {
        Self {
            title: title.to_string(),
            preamble: Doc::default(),
            offers: offers.into_iter().collect(),
            selected: 0,
            decision: false,
        }
    }

    pub fn saying(mut self, text: &str) -> Self {
        self.preamble.say(printable(text));
        self
    }

    pub fn at(self, selected: usize) -> Self {
        Self { selected, ..self }
    }

    /// About an item in the inbox.
    pub fn decision(situation: Doc, offers: Vec<Offer>, selected: usize) -> Self {
        Self {
            title: situation.title.clone(),
            preamble: situation,
            offers,
            selected,
            decision: true,
        }
    }

    pub fn is_decision(&self) -> bool {
        self.decision
    }

    pub fn choose(&mut self, row: usize) -> Deed {
        self.selected = row;
        self.offers.get(row).map_or(Deed::Nothing, |offer| offer.deed.clone())
    }

    pub fn on_action(&mut self, action: Action) -> Option<Deed> {
        let last = self.offers.len().saturating_sub(1);
        self.selected = match action {
            Action::Select => return Some(self.choose(self.selected)),
            Action::Up if self.selected == 0 => last,
            Action::Down if self.selected == last => 0,
            _ => action.moved(self.selected, last).unwrap_or(self.selected),
        };
        let keyed = self
            .offers
            .iter()
            .position(|offer| offer.shortcut.is_some_and(|(key, _)| key == action));
        keyed.map(|row| self.choose(row))
    }

    pub fn on_key(&mut self, key: KeyEvent, action: Option<Action>) -> Reply {
        let Some(action) = action.or((key.code == KeyCode::Enter).then_some(Action::Select)) else {
            return Reply::Stay;
        };
        self.on_action(action)
            .map_or_else(|| if self.decision { passed_on(action) } else { Reply::Stay }, Reply::Do)
    }

    /// Each line with the row that it belongs to.
    fn lines(&self, keymap: &Keymap, width: usize) -> Vec<(usize, Line<'static>)> {
        let mut lines = Vec::new();
        for (row, offer) in self.offers.iter().enumerate() {
            let (chosen, key) =
                (row == self.selected, offer.shortcut.map_or("", |(action, _)| keymap.key(action)));
            let room = width.saturating_sub(2 + key.width());
            for (place, part) in textwrap::wrap(&offer.label, room).iter().enumerate() {
                let text = format!(
                    "{} {part}{}",
                    if chosen && place == 0 { '>' } else { ' ' },
                    " ".repeat(room.saturating_sub(part.width()))
                );
                let key = Span::styled(
                    if place == 0 { key.to_owned() } else { String::new() },
                    theme::KEY,
                );
                lines.push((
                    row,
                    Line::from(vec![
                        Span::styled(text, if chosen { theme::SELECTED } else { Style::new() }),
                        key,
                    ]),
                ));
            }
            let note = textwrap::wrap(&offer.note, width.saturating_sub(4))
                .into_iter()
                .filter(|part| !part.is_empty());
            lines.extend(note.map(|part| (row, Line::styled(format!("    {part}"), theme::FAINT))));
        }
        lines
    }

    pub fn draw(&self, keymap: &Keymap, surface: &mut Surface, area: Rect) {
        let widths =
            self.offers.iter().map(|offer| offer.label.width().max(offer.note.width()) + 6);
        let least = if self.preamble.is_empty() { 36 } else { 64 };
        let width = widths.chain([self.title.width() + 2]).max().unwrap_or(0).clamp(least, WIDEST);
        let preamble = self.preamble.lines(width);
        let above = if preamble.is_empty() { 0 } else { preamble.len() + 1 };
        let inner =
            surface.popup(area, &self.title, width as u16, above + self.lines(keymap, width).len());
        let [top, rest] = inner.layout(&Layout::vertical([
            Constraint::Length(above.min(10) as u16),
            Constraint::Fill(1),
        ]));
        surface.lines(top, preamble);
        self.draw_offers(keymap, surface, rest);
    }

    pub fn draw_offers(&self, keymap: &Keymap, surface: &mut Surface, area: Rect) {
        let lines = self.lines(keymap, area.width.into());
        let rows = Rows::new(
            lines.len(),
            lines.iter().position(|(row, _)| *row == self.selected).unwrap_or(0),
        );
        for ((row, line), cells) in lines[rows.in_sight(area.height.into())].iter().zip(area.rows())
        {
            surface.put(line, cells);
            surface.drawn.targets.push((cells, Target::Row(*row)));
        }
        if lines.len() > area.height.into() {
            surface.caption(area, &format!("{} of {}", self.selected + 1, self.offers.len()));
        }
    }
}
