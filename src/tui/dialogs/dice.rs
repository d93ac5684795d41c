//! Asks for the face of a real die.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;

use super::reply::{Objection, Reply};
use crate::dice::{Wanted, parse_face};
use crate::tui::widgets::{Surface, TextField};

pub struct DicePrompt {
    pub field: TextField,
    wanted: Wanted,
}

impl DicePrompt {
    pub fn new(wanted: Wanted) -> Self {
        Self { field: TextField::default(), wanted }
    }

    pub fn on_key(&mut self, key: KeyEvent) -> Reply {
        if key.code != KeyCode::Enter {
            self.field.on_key(key);
            return Reply::Stay;
        }
        let field = std::mem::take(&mut self.field);
        let typed = field.text().trim();
        if typed.is_empty() {
            return Reply::Face(None);
        }
        let die = self.wanted.die;
        match parse_face(typed).ok().and_then(|shown| die.face(shown)) {
            Some(face) => Reply::Face(Some(face)),
            None => Reply::Refuse(Objection::NoSuchFace { sides: die.sides, typed: typed.into() }),
        }
    }

    fn question(&self) -> String {
        let Wanted { purpose, dice, place, site, .. } = &self.wanted;
        let which = match dice.count() {
            ..=1 => dice.to_string(),
            _ => format!("die {} of {dice}", place + 1),
        };
        let roll = format!("The {} roll ({which})", purpose.word());
        if site.is_empty() { roll } else { format!("{roll}, for {site}") }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let title = format!("Roll a d{}", self.wanted.die.sides);
        let inner = surface.popup(area, &title, 60, 3);
        surface.put(Text::from(format!("{}\n\nIt shows:", self.question())), inner);
        let answer = Rect::new(inner.x + 10, inner.y + 2, 10, 1);
        self.field.draw(surface, answer, Style::new().bold());
    }
}
