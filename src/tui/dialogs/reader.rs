//! A report to scroll through.

use std::cell::Cell;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect};

use super::reply::Reply;
use crate::paint::Banner;
use crate::report::Doc;
use crate::tui::action::Action;
use crate::tui::widgets::Surface;
use crate::tui::widgets::layout::stack;

const WIDEST: u16 = 96;
/// With the gap below it.
const BANNER_HEIGHT: u16 = 8;
/// A banner leaves room for at least this much of the text.
const LEAST_LINES: usize = 20;

pub struct Reader {
    doc: Doc,
    scroll: usize,
    /// Known only once it has been laid out for the window.
    most_scroll: Cell<usize>,
    passes_keys_on: bool,
    /// It is shown where the window has room.
    banner: Option<Banner>,
}

impl Reader {
    pub fn of(doc: Doc) -> Self {
        Self { doc, scroll: 0, most_scroll: Cell::new(0), passes_keys_on: false, banner: None }
    }

    pub fn under(self, banner: Banner) -> Self {
        Self { banner: Some(banner), ..self }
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
        let spare = usize::from(area.height).saturating_sub(2 + lines.len().min(LEAST_LINES));
        let banner = self.banner.filter(|_| spare >= BANNER_HEIGHT.into());
        let height = banner.map_or(0, |_| BANNER_HEIGHT);
        let inner = surface.popup(area, &self.doc.title, width, lines.len() + usize::from(height));
        let [above, inner] = stack(inner, [Length(height), Fill(1)]);
        if let Some(banner) = banner {
            let picture = Rect { height: height - 1, ..above.outer(Margin::new(1, 0)) };
            surface.picture(picture, |cells| banner.paint(cells));
            surface.rest_cursor(inner);
        }
        surface.scrolled(inner, lines, self.scroll);
        self.most_scroll.set(surface.drawn.most_scroll);
    }
}
