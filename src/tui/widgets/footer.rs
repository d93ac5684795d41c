//! The line of keys at the foot of the window.

use crossterm::event::KeyCode;
use ratatui::prelude::*;

use super::surface::{Surface, Target};
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::theme;

const GAP: u16 = 2;

pub struct Hint {
    key: String,
    word: &'static str,
    click: Target,
}

impl Hint {
    pub fn action(keymap: &Keymap, action: Action, word: &'static str) -> Self {
        Self { key: keymap.key(action).into(), word, click: Target::Action(action) }
    }

    /// For a key that cannot be rebound. A click presses `code`.
    pub fn fixed(key: &str, word: &'static str, code: KeyCode) -> Self {
        Self { key: key.into(), word, click: Target::Key(code) }
    }

    fn line(&self) -> Line<'_> {
        Line::from(vec![Span::styled(&self.key, theme::KEY), " ".into(), self.word.into()])
    }

    /// With the gap that follows it.
    pub fn width(&self) -> usize {
        self.line().width() + usize::from(GAP)
    }
}

pub fn draw(surface: &mut Surface, area: Rect, hints: &[Hint]) {
    let mut x = area.x + 1;
    for hint in hints {
        let line = hint.line();
        let cells = Rect { x, width: line.width() as u16, ..area }.intersection(area);
        surface.put(line, cells);
        surface.on_click(cells, hint.click);
        x = cells.right() + GAP;
    }
}
