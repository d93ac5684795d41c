//! The screens. Each draws itself from a `Scene`, and says what it offers; none changes anything.

mod books;
mod country;
mod forecast;
mod inbox;
mod journal;
mod mine;
mod overview;
mod rules;
pub mod title;
mod tunnels;
mod works;

use ratatui::prelude::*;

pub use forecast::Outlook;
pub use journal::Search;
pub use mine::mine_offers;
pub use overview::{Sort, listed_mines};
pub use works::standing_orders;

use super::action::Action;
use super::menus;
use super::offer::Offer;
use super::play::{Focus, Scene};
use super::widgets::{Rows, Surface};
use crate::report::Doc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Overview,
    Map,
    Mine,
    Tunnels,
    Works,
    Books,
    Journal,
    Inbox,
    Forecast,
    Rules,
}

impl Tab {
    pub const ALL: [Self; 10] = [
        Self::Overview,
        Self::Map,
        Self::Mine,
        Self::Tunnels,
        Self::Works,
        Self::Books,
        Self::Journal,
        Self::Inbox,
        Self::Forecast,
        Self::Rules,
    ];

    pub fn after(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % Self::ALL.len()]
    }

    pub fn screen(self) -> &'static dyn Screen {
        match self {
            Self::Overview => &overview::Overview,
            Self::Map => &country::Map,
            Self::Mine => &mine::Workings,
            Self::Tunnels => &tunnels::Tunnels,
            Self::Works => &works::Works,
            Self::Books => &books::Books,
            Self::Journal => &journal::Journal,
            Self::Inbox => &inbox::Inbox,
            Self::Forecast => &forecast::Odds,
            Self::Rules => &rules::Reference,
        }
    }
}

pub trait Screen {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect);

    fn rows(&self, _scene: &Scene) -> Rows {
        Rows::default()
    }

    fn select(&self, _scene: &Scene, row: usize, focus: &mut Focus) {
        focus.rows[focus.tab as usize] = row;
    }

    fn offers(&self, _scene: &Scene) -> Vec<Offer> {
        Vec::new()
    }

    /// What its menu is about.
    fn subject(&self, scene: &Scene) -> String {
        format!("{:?}", scene.focus.tab)
    }

    /// Keys of `steer` that deserve a place in the footer.
    fn keys(&self, _scene: &Scene) -> Vec<(Action, &'static str)> {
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
}

/// All that the screen in front offers.
pub fn offers(scene: &Scene) -> Vec<Offer> {
    [scene.focus.tab.screen().offers(scene), menus::always(scene)].concat()
}

/// For screens on which the page keys scroll the details.
fn scroll_details(action: Action, focus: &mut Focus) -> bool {
    focus.scroll = match action {
        Action::PageUp => focus.scroll.saturating_sub(6),
        Action::PageDown => focus.scroll + 6,
        _ => return false,
    };
    true
}

/// Room for a second column of pictures beside the 80 that every screen needs.
fn is_wide(area: Rect) -> bool {
    area.width >= 116
}

fn columns<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::horizontal(widths))
}

fn stack<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::vertical(heights))
}

/// The height of a panel of `lines`, up to `most`.
fn fitting(lines: usize, most: u16) -> Constraint {
    Constraint::Length((lines + 2).min(most.into()) as u16)
}

/// The same for a report in a panel `width` wide, borders and padding included.
fn fitting_doc(doc: &Doc, width: u16, most: u16) -> Constraint {
    fitting(doc.lines(width.saturating_sub(4).into()).len(), most)
}
