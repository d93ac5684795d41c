//! What every screen can do.

use ratatui::layout::Rect;

use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::tui::scene::{Focus, Scene};
use crate::tui::widgets::footer::Hint;
use crate::tui::widgets::{Rows, Surface};

/// Lines that a page key scrolls the details by.
const PAGE: usize = 6;

pub trait Screen {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect);

    fn rows(&self, _scene: &Scene) -> Rows {
        Rows::default()
    }

    fn select(&self, _scene: &Scene, row: usize, focus: &mut Focus) {
        focus.set_row(row);
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer>;

    /// What its menu is about.
    fn subject(&self, scene: &Scene) -> String {
        scene.focus.tab.name().into()
    }

    /// Keys of `steer` that deserve a place in the footer.
    fn hints(&self, _scene: &Scene) -> Vec<Hint> {
        Vec::new()
    }

    /// Changes where the user is looking. Returns whether the action meant anything here.
    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        self.move_selection(scene, action, focus)
    }

    fn move_selection(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        let rows = self.rows(scene);
        let Some(row) = action.moved(rows.selected, rows.count.saturating_sub(1)) else {
            return false;
        };
        self.select(scene, row, focus);
        focus.scroll = 0;
        true
    }

    /// For a screen on which the page keys scroll the details.
    fn scroll_or_move(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        match action {
            Action::PageUp => focus.scroll = focus.scroll.saturating_sub(PAGE),
            Action::PageDown => focus.scroll += PAGE,
            _ => return self.move_selection(scene, action, focus),
        }
        true
    }
}
