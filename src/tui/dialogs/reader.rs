//! A report to scroll through.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Rect;

use super::{Reply, passed_on};
use crate::report::Doc;
use crate::tui::action::Action;
use crate::tui::widgets::Surface;

pub struct Reader {
    doc: Doc,
    scroll: usize,
    passes_keys_on: bool,
}

impl Reader {
    pub fn of(doc: Doc) -> Self {
        Self { doc, scroll: 0, passes_keys_on: false }
    }

    pub fn passing_keys_on(self) -> Self {
        Self { passes_keys_on: true, ..self }
    }

    pub fn on_key(&mut self, key: KeyEvent, action: Option<Action>, most_scroll: usize) -> Reply {
        match action {
            _ if key.code == KeyCode::Enter => Reply::Close,
            Some(Action::Select) => Reply::Close,
            Some(action) => {
                self.scroll = action.moved(self.scroll, most_scroll).unwrap_or(self.scroll);
                if self.passes_keys_on { passed_on(action) } else { Reply::Stay }
            }
            None => Reply::Stay,
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let width = (area.width - 6).min(96);
        let lines = self.doc.lines(width.into());
        let inner = surface.popup(area, &self.doc.title, width, lines.len());
        surface.scrolled(inner, lines, self.scroll);
    }
}
