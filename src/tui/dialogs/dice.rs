//! Asks for the face of a real die.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;

use super::Reply;
use crate::dice::{Wanted, parse_face};
use crate::tui::time::Passage;
use crate::tui::widgets::{Surface, TextField};

pub struct DicePrompt {
    pub passage: Box<Passage>,
    pub field: TextField,
    wanted: Wanted,
}

impl DicePrompt {
    pub fn new(passage: Box<Passage>, wanted: Wanted) -> Self {
        Self { passage, field: TextField::default(), wanted }
    }

    pub fn on_key(&mut self, key: KeyEvent) -> Reply {
        if key.code != KeyCode::Enter {
            self.field.on_key(key);
            return Reply::Stay;
        }
        let (typed, sides) = (std::mem::take(&mut self.field), self.wanted.dice.sides);
        match parse_face(typed.text()) {
            _ if typed.text().trim().is_empty() => Reply::Face(None),
            Ok(face) if (1..=sides).contains(&face) => Reply::Face(Some(face)),
            _ => Reply::Refuse(format!(
                "a d{sides} has no face '{}'; its faces are 1 to {sides}",
                typed.text().trim()
            )),
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let Wanted { purpose, dice, die, site } = &self.wanted;
        let inner = surface.popup(area, &format!("Roll a d{}", dice.sides), 60, 3);
        let site = if site.is_empty() { String::new() } else { format!(", for {site}") };
        let which =
            if dice.count > 1 { format!("die {} of {dice}", die + 1) } else { dice.to_string() };
        surface.put(
            Text::from(format!("The {} roll ({which}){site}\n\nIt shows:", purpose.word())),
            inner,
        );
        self.field.draw(
            surface,
            Rect { x: inner.x + 10, y: inner.y + 2, width: 10, height: 1 },
            Style::new().bold(),
        );
    }
}
