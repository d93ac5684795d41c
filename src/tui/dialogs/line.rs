//! The `:` line, with completion, history and a price before Enter.

use std::collections::VecDeque;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::reply::Reply;
use crate::game::language::{self, Applied};
use crate::report::{Tone, counsel};
use crate::sim::Act;
use crate::tui::offer::Deed;
use crate::tui::scene::Scene;
use crate::tui::theme;
use crate::tui::widgets::{Surface, TextField, clipped};

const HEIGHT: u16 = 4;
/// More than a line has room for.
const MOST_SUGGESTIONS: usize = 40;

#[derive(Default)]
pub struct OrderLine {
    pub field: TextField,
    /// How many lines back in the history it is.
    recalled: usize,
    /// While Tab is being pressed, the completions that it goes round.
    cycle: VecDeque<String>,
}

impl OrderLine {
    pub fn on_key(&mut self, key: KeyEvent, scene: &Scene) -> Reply {
        if key.code != KeyCode::Tab {
            self.cycle.clear();
        }
        match key.code {
            KeyCode::Enter => return Reply::Do(Deed::RunLine(self.field.text().into())),
            KeyCode::Up => self.recall(scene.typed, self.recalled + 1),
            KeyCode::Down => self.recall(scene.typed, self.recalled.saturating_sub(1)),
            KeyCode::Tab => self.complete(scene),
            _ => self.field.on_key(key),
        }
        Reply::Stay
    }

    fn recall(&mut self, typed: &[String], lines_back: usize) {
        self.recalled = lines_back.min(typed.len());
        let line = typed.get(typed.len() - self.recalled);
        self.field = TextField::holding(line.map_or("", String::as_str));
    }

    fn completions(&self, scene: &Scene) -> Vec<String> {
        language::completions(scene.view, self.field.text(), scene.actor)
    }

    fn complete(&mut self, scene: &Scene) {
        if self.cycle.is_empty() {
            self.cycle = self.completions(scene).into();
        }
        let Some(next) = self.cycle.pop_front() else { return };
        if self.cycle.is_empty() {
            self.field = TextField::holding(&format!("{next} "));
        } else {
            self.field = TextField::holding(&next);
            self.cycle.push_back(next);
        }
    }

    /// The price of what is typed, or else the words that could come next.
    fn prompt(&self, scene: &Scene, width: usize) -> Line<'static> {
        let line = |text: String, tone| Line::styled(clipped(&text, width), theme::tone(tone));
        if let Some((Applied { act: Act::Order(order), .. }, view)) =
            scene.table.read(self.field.text())
            && view.seat().is_some()
        {
            return match view.check(&order) {
                Ok(quote) => {
                    let (price, tone) = counsel::price(view, &order, quote);
                    line(price, tone)
                }
                Err(why) => line(format!("Not now: {why}"), Tone::Bad),
            };
        }
        let last_word = |line: String| Some(language::split(&line).ok()?.pop()?.text);
        let completions = self.completions(scene).into_iter().take(MOST_SUGGESTIONS);
        let words: Vec<String> = completions.filter_map(last_word).collect();
        line(words.join("  "), Tone::Faint)
    }

    pub fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let area = Rect { y: area.bottom() - HEIGHT, height: HEIGHT, ..area };
        surface.put(Clear, area);
        let inner = surface.panel(area, "Order");
        let prompt = self.prompt(scene, inner.width.into());
        surface.put(Text::from(vec![Line::styled(":", theme::KEY), prompt]), inner);
        let after_colon = Rect::new(inner.x + 1, inner.y, inner.width - 1, 1);
        self.field.draw(surface, after_colon, Style::new());
    }
}
