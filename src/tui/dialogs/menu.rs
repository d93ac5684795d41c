//! A list of offers to choose from.

use std::fmt::Display;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::reply::Reply;
use crate::report::Doc;
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::Offer;
use crate::tui::widgets::layout::stack;
use crate::tui::widgets::{OfferList, Surface};
use crate::units::printable;

const WIDEST: usize = 74;
const MOST_PREAMBLE_LINES: usize = 10;

pub struct Menu {
    /// Its title is the menu's.
    preamble: Doc,
    pub offers: OfferList,
    pub kind: MenuKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MenuKind {
    Plain,
    /// About an item in the inbox. It may open unasked.
    Decision,
    /// A warning before play is lost. To quit again is to insist.
    LastChance,
}

impl Menu {
    pub fn of(title: impl Display, offers: impl IntoIterator<Item = Offer>) -> Self {
        Self::about(Doc::new(title), offers)
    }

    pub fn about(preamble: Doc, offers: impl IntoIterator<Item = Offer>) -> Self {
        Self { preamble, offers: OfferList::new(offers), kind: MenuKind::Plain }
    }

    pub fn saying(mut self, text: impl Display) -> Self {
        self.preamble.say(printable(&text.to_string()));
        self
    }

    pub fn at(mut self, row: usize) -> Self {
        self.offers.selected = row;
        self
    }

    pub fn kind(self, kind: MenuKind) -> Self {
        Self { kind, ..self }
    }

    pub fn on_action(&mut self, action: Action) -> Reply {
        match self.offers.on_action(action) {
            Some(deed) => Reply::Do(deed),
            None if self.kind == MenuKind::Decision => Reply::passing_on(action),
            None => Reply::Stay,
        }
    }

    pub fn draw(&self, keymap: &Keymap, surface: &mut Surface, area: Rect) {
        let title = &self.preamble.title;
        let narrowest = if self.preamble.is_empty() { 36 } else { 64 };
        let width = self.offers.width().max(title.width() + 2).clamp(narrowest, WIDEST);
        let preamble = self.preamble.lines(width);
        let above = if preamble.is_empty() { 0 } else { preamble.len() + 1 };
        let height = above + self.offers.height(keymap, width);
        let inner = surface.popup(area, title, width as u16, height);
        let [top, rest] = stack(inner, [Length(above.min(MOST_PREAMBLE_LINES) as u16), Fill(1)]);
        surface.lines(top, preamble);
        self.offers.draw(keymap, surface, rest);
    }
}
