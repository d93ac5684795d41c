//! Whatever opens over a screen. The dashboard keeps a stack of them, and the top one has the keys.
//!
//! A dialog sees a `Scene`, or none on the title screen, and answers a key with a `Reply`.

mod amending;
mod dice;
mod export_form;
mod field;
pub mod file_forms;
pub mod file_menus;
mod form;
mod forms;
mod line;
mod menu;
mod menus;
mod order_form;
mod pages;
mod reader;
mod reply;
mod sitting;
mod waiting;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Rect;

pub use amending::confirm as confirm_amendment;
pub use dice::DicePrompt;
pub use form::Form;
pub use line::OrderLine;
pub use menu::{Menu, MenuKind};
pub use menus::{decision, offer_of_a_loan, standing_orders};
pub use reader::Reader;
pub use reply::{Objection, Reply};
pub use sitting::Sitting;
pub use waiting::Waiting;

use super::action::Action;
use super::keymap::Keymap;
use super::offer::{FormName, MenuName, PageName};
use super::scene::Scene;
use super::widgets::Surface;
use super::widgets::footer::Hint;
use crate::report::Doc;

pub enum Dialog {
    Menu(Menu),
    Form(Form),
    Reader(Reader),
    Line(OrderLine),
    Dice(DicePrompt),
    Sitting(Box<Sitting>),
    Waiting(Waiting),
}

impl Dialog {
    pub fn menu(name: MenuName, scene: &Scene) -> Self {
        Self::Menu(menus::named(name, scene))
    }

    pub fn form(name: &FormName, scene: &Scene) -> Self {
        Self::Form(forms::named(name, scene))
    }

    pub fn page(name: PageName, scene: &Scene) -> Self {
        Self::reader(pages::named(name, scene))
    }

    pub fn help(keymap: &Keymap, scene: Option<Scene>) -> Self {
        Self::reader(pages::help(keymap, scene.map(|scene| scene.view)))
    }

    pub fn reader(doc: Doc) -> Self {
        Self::Reader(Reader::of(doc))
    }

    pub fn takes_text(&self) -> bool {
        matches!(self, Self::Form(_) | Self::Line(_))
    }

    pub fn on_key(&mut self, key: KeyEvent, action: Option<Action>, scene: Option<Scene>) -> Reply {
        let is_back =
            key.code == KeyCode::Esc || action == Some(Action::Back) && !self.takes_text();
        // Enter chooses, whatever `select` is bound to.
        let action = action.or((key.code == KeyCode::Enter).then_some(Action::Select));
        match self {
            Self::Waiting(waiting) => {
                if is_back {
                    waiting.cancel();
                }
                Reply::Stay
            }
            _ if is_back => Reply::Close,
            Self::Form(form) => form.on_key(key, scene),
            Self::Line(line) => scene.map_or(Reply::Close, |scene| line.on_key(key, &scene)),
            Self::Dice(prompt) => prompt.on_key(key),
            Self::Sitting(sitting) => sitting.on_key(key, action),
            Self::Menu(menu) => action.map_or(Reply::Stay, |action| menu.on_action(action)),
            Self::Reader(_) if key.code == KeyCode::Enter => Reply::Close,
            Self::Reader(reader) => action.map_or(Reply::Stay, |action| reader.on_action(action)),
        }
    }

    pub fn on_click(&mut self, row: usize, scene: Option<Scene>) -> Reply {
        match self {
            Self::Menu(menu) => return Reply::Do(menu.offers.choose(row)),
            Self::Sitting(sitting) => return sitting.choose(row),
            Self::Form(form) => form.on_click(row, scene),
            Self::Reader(_) | Self::Line(_) | Self::Dice(_) | Self::Waiting(_) => {}
        }
        Reply::Stay
    }

    pub fn paste(&mut self, text: &str) {
        match self {
            Self::Form(form) => form.paste(text),
            Self::Line(line) => line.field.paste(text),
            Self::Dice(prompt) => prompt.field.paste(text),
            Self::Sitting(_) | Self::Menu(_) | Self::Reader(_) | Self::Waiting(_) => {}
        }
    }

    pub fn draw(&self, scene: Option<Scene>, keymap: &Keymap, surface: &mut Surface, area: Rect) {
        match self {
            Self::Menu(menu) => menu.draw(keymap, surface, area),
            Self::Form(form) => form.draw(scene, surface, area),
            Self::Reader(reader) => reader.draw(surface, area),
            Self::Line(line) => {
                if let Some(scene) = scene {
                    line.draw(&scene, surface, area);
                }
            }
            Self::Dice(prompt) => prompt.draw(surface, area),
            Self::Sitting(sitting) => sitting.draw(scene.map(|scene| scene.view), surface, area),
            Self::Waiting(waiting) => waiting.draw(surface, area),
        }
    }

    pub fn hints(&self, keymap: &Keymap) -> Vec<Hint> {
        let arrows = |word| Hint::fixed("↑↓", word, KeyCode::Down);
        let enter = |word| Hint::fixed("Enter", word, KeyCode::Enter);
        let escape = |word| Hint::fixed("Esc", word, KeyCode::Esc);
        match self {
            Self::Menu(menu) if menu.kind == MenuKind::Decision => {
                vec![arrows("choose"), enter("answer"), escape("leave it in the inbox")]
            }
            Self::Menu(_) => vec![arrows("choose"), enter("do it"), escape("back")],
            Self::Form(_) => {
                let turn = Hint::fixed("←→", "choose, or type", KeyCode::Right);
                vec![arrows("field"), turn, enter("do it"), escape("cancel")]
            }
            Self::Sitting(sitting) => sitting.hints(keymap),
            Self::Reader(_) => vec![arrows("scroll"), enter("close")],
            Self::Line(_) => {
                let complete = Hint::fixed("Tab", "complete", KeyCode::Tab);
                let recall = Hint::fixed("↑", "recall", KeyCode::Up);
                vec![complete, recall, enter("give the order"), escape("cancel")]
            }
            Self::Dice(_) => vec![enter("take the face, or roll if blank"), escape("cancel")],
            Self::Waiting(_) => vec![escape("stop at the end of this week")],
        }
    }
}
