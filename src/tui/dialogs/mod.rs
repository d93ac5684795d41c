//! Whatever opens over a screen. The app keeps a stack of them, and the top one has the keys.

mod dice;
mod form;
mod forms;
mod line;
mod menu;
mod order_form;
mod reader;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;

pub use dice::DicePrompt;
pub use form::Form;
pub use line::OrderLine;
pub use menu::Menu;
pub use reader::Reader;

use super::action::Action;
use super::app::App;
use super::offer::Deed;
use super::widgets::Surface;
use crate::advice::Progress;
use crate::report::words::bar;

pub enum Dialog {
    Menu(Menu),
    Form(Form),
    Reader(Reader),
    Line(OrderLine),
    Dice(DicePrompt),
    Waiting(Waiting),
}

/// Weeks are passing on another thread.
pub struct Waiting {
    pub progress: Arc<Progress>,
    pub weeks: u32,
}

pub enum Reply {
    Stay,
    Close,
    Refuse(String),
    Do(Deed),
    Typed(String),
    /// Of a real die, or none to have it rolled.
    Face(Option<u16>),
}

/// A dialog that opened unasked must not swallow the keys that work everywhere else.
fn passed_on(action: Action) -> Reply {
    match action {
        Action::Week
        | Action::NextEvent
        | Action::Undo
        | Action::Command
        | Action::NextScreen
        | Action::Help => Reply::Do(Deed::Press(action)),
        _ => Reply::Stay,
    }
}

impl Dialog {
    pub fn takes_text(&self) -> bool {
        matches!(self, Self::Form(_) | Self::Line(_))
    }

    pub fn on_key(&mut self, key: KeyEvent, action: Option<Action>, app: &App) -> Reply {
        let back = key.code == KeyCode::Esc || (action == Some(Action::Back) && !self.takes_text());
        match (self, action) {
            (Self::Waiting(waiting), _) => {
                waiting.progress.cancelled.fetch_or(back, Relaxed);
                Reply::Stay
            }
            _ if back => Reply::Close,
            (Self::Form(form), _) => form.on_key(key, app),
            (Self::Line(line), _) => line.on_key(key, app),
            (Self::Dice(prompt), _) => prompt.on_key(key),
            (Self::Menu(menu), action) => menu.on_key(key, action),
            (Self::Reader(reader), action) => reader.on_key(key, action, app.drawn.most_scroll),
        }
    }

    pub fn on_click(&mut self, row: usize, app: &App) -> Reply {
        match self {
            Self::Menu(menu) => Reply::Do(menu.choose(row)),
            Self::Form(form) => form.on_click(row, app),
            _ => Reply::Stay,
        }
    }

    pub fn paste(&mut self, text: &str) {
        match self {
            Self::Form(form) => form.paste(text),
            Self::Line(line) => line.field.paste(text),
            Self::Dice(prompt) => prompt.field.paste(text),
            _ => {}
        }
    }

    pub fn draw(&self, app: &App, surface: &mut Surface, area: Rect) {
        match self {
            Self::Menu(menu) => menu.draw(&app.keymap, surface, area),
            Self::Form(form) => form.draw(app, surface, area),
            Self::Reader(reader) => reader.draw(surface, area),
            Self::Line(line) => line.draw(app, surface, area),
            Self::Dice(prompt) => prompt.draw(surface, area),
            Self::Waiting(Waiting { progress, weeks }) => {
                let (inner, done) =
                    (surface.popup(area, "Time passes", 60, 1), progress.done.load(Relaxed));
                surface.put(
                    format!("{} {done} of {weeks} weeks", bar(done, (*weeks).into(), 36)),
                    inner,
                );
            }
        }
    }

    /// For the footer: a key, what it does, and the key that a click on it presses.
    pub fn hints(&self) -> &'static [(&'static str, &'static str, KeyCode)] {
        use KeyCode::{Down, Enter, Esc, Right, Tab, Up};
        match self {
            Self::Menu(menu) if menu.is_decision() => &[
                ("↑↓", "choose", Down),
                ("Enter", "answer", Enter),
                ("Esc", "leave it in the inbox", Esc),
            ],
            Self::Menu(_) => {
                &[("↑↓", "choose", Down), ("Enter", "do it", Enter), ("Esc", "back", Esc)]
            }
            Self::Form(_) => &[
                ("↑↓", "field", Down),
                ("←→", "choose, or type", Right),
                ("Enter", "do it", Enter),
                ("Esc", "cancel", Esc),
            ],
            Self::Reader(_) => &[("↑↓", "scroll", Down), ("Enter", "close", Enter)],
            Self::Line(_) => &[
                ("Tab", "complete", Tab),
                ("↑", "recall", Up),
                ("Enter", "give the order", Enter),
                ("Esc", "cancel", Esc),
            ],
            Self::Dice(_) => {
                &[("Enter", "take the face, or roll if blank", Enter), ("Esc", "cancel", Esc)]
            }
            Self::Waiting(_) => &[("Esc", "stop at the end of this week", Esc)],
        }
    }
}
