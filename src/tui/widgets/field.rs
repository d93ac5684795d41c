//! One line of editable text.

use crossterm::event::{Event, KeyEvent};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::surface::{Cursor, Surface};
use crate::tui::key::typed_letter;
use crate::units::{limits, printable};

#[derive(Clone, Default)]
pub struct TextField(Input);

impl TextField {
    pub fn holding(text: &str) -> Self {
        Self(Input::new(text.into()))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    fn is_full(&self) -> bool {
        self.text().len() > limits::TEXT_LETTERS * 4
    }

    pub fn on_key(&mut self, key: KeyEvent) {
        if let Some(letter) = typed_letter(key) {
            self.paste(&letter.to_string());
        } else if let Some(request) = to_input_request(&Event::Key(key)) {
            self.0.handle(request);
        }
    }

    /// Line breaks become spaces, so a paste can never press Enter.
    pub fn paste(&mut self, text: &str) {
        let one_line = text.trim_end_matches(['\r', '\n']).replace(['\r', '\n', '\t'], " ");
        for letter in printable(&one_line).chars() {
            if self.is_full() {
                break;
            }
            self.0.handle(InputRequest::InsertChar(letter));
        }
    }

    /// With the terminal's cursor in it.
    pub fn draw(&self, surface: &mut Surface, area: Rect, style: Style) {
        let scroll = self.0.visual_scroll(usize::from(area.width).saturating_sub(1));
        let text = Paragraph::new(Span::styled(self.text(), style));
        surface.put(text.scroll((0, scroll as u16)), area);
        let column = self.0.visual_cursor().saturating_sub(scroll) as u16;
        surface.drawn.cursor = Some(Cursor::Typing(Position::new(area.x + column, area.y)));
    }
}
