//! A report to scroll through.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::reply::Reply;
use crate::report::Doc;
use crate::tui::action::Action;
use crate::tui::widgets::Surface;

const WIDEST: u16 = 96;

pub struct Reader {
    doc: Doc,
    scroll: usize,
    /// Known only once it has been laid out for the window.
    most_scroll: Cell<usize>,
    passes_keys_on: bool,
}

impl Reader {
    pub fn of(doc: Doc) -> Self {
        Self { doc, scroll: 0, most_scroll: Cell::new(0), passes_keys_on: false }
    }

    pub fn passing_keys_on(self) -> Self {
        Self { passes_keys_on: true, ..self }
    }

    pub fn on_action(&mut self, action: Action) -> Reply {
        if let Some(scroll) = action.moved(self.scroll, self.most_scroll.get()) {
            self.scroll = scroll;
        }
        match action {
            Action::Select => Reply::Close,
            _ if self.passes_keys_on => Reply::passing_on(action),
            _ => Reply::Stay,
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let width = (area.width - 6).min(WIDEST);
        let lines = self.doc.lines(width.into());
        let inner = surface.popup(area, &self.doc.title, width, lines.len());
        surface.scrolled(inner, lines, self.scroll);
        self.most_scroll.set(surface.drawn.most_scroll);
    }
}
