//! The `:` line, with completion, history and a price before Enter.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::Reply;
use crate::game::language;
use crate::report::{Tone, advice};
use crate::sim::Act;
use crate::tui::app::App;
use crate::tui::play::Play;
use crate::tui::theme;
use crate::tui::widgets::{Surface, TextField, clipped};

#[derive(Default)]
pub struct OrderLine {
    pub field: TextField,
    /// How many lines back in the history it is.
    recalled: usize,
    /// While Tab is being pressed, the completions that it goes round.
    cycle: std::collections::VecDeque<String>,
}

impl OrderLine {
    fn completions(&self, play: &Play) -> Vec<String> {
        language::completions(play.session.campaign().view(), self.field.text(), play.actor)
    }

    pub fn on_key(&mut self, key: KeyEvent, app: &App) -> Reply {
        let Some(play) = &app.play else { return Reply::Close };
        let mut cycle = std::mem::take(&mut self.cycle);
        match key.code {
            KeyCode::Enter => return Reply::Typed(self.field.text().into()),
            KeyCode::Up | KeyCode::Down => {
                self.recalled = if key.code == KeyCode::Up {
                    (self.recalled + 1).min(play.typed.len())
                } else {
                    self.recalled.saturating_sub(1)
                };
                self.field = TextField::holding(
                    play.typed.get(play.typed.len() - self.recalled).map_or("", String::as_str),
                );
            }
            KeyCode::Tab => {
                cycle = if cycle.is_empty() { self.completions(play).into() } else { cycle };
                match cycle.pop_front() {
                    Some(only) if cycle.is_empty() => {
                        self.field = TextField::holding(&format!("{only} "))
                    }
                    Some(next) => {
                        self.field = TextField::holding(&next);
                        cycle.push_back(next);
                        self.cycle = cycle;
                    }
                    None => {}
                }
            }
            _ => self.field.on_key(key),
        }
        Reply::Stay
    }

    /// The price of what is typed, or else the words that could come next.
    fn prompt(&self, play: &Play) -> (String, Tone) {
        let view = play.session.campaign().view();
        if let Ok(Some(Act::Order(order))) = language::read(view, self.field.text(), play.actor) {
            return view.check(&order).map_or_else(
                |why| (format!("Not now: {why}"), Tone::Bad),
                |quote| (advice::quote(view, quote), Tone::Good),
            );
        }
        let next = self
            .completions(play)
            .into_iter()
            .take(40)
            .filter_map(|line| Some(language::split(&line).ok()?.pop()?.text));
        (next.collect::<Vec<_>>().join("  "), Tone::Faint)
    }

    pub fn draw(&self, app: &App, surface: &mut Surface, area: Rect) {
        let Some((prompt, tone)) = app.play.as_ref().map(|play| self.prompt(play)) else { return };
        let area = Rect { y: area.bottom() - 4, height: 4, ..area };
        surface.put(Clear, area);
        let inner = surface.panel(area, "Order");
        surface.put(
            Text::from(vec![
                Line::styled(":", theme::KEY),
                Line::styled(clipped(&prompt, inner.width.into()), theme::tone(tone)),
            ]),
            inner,
        );
        self.field.draw(
            surface,
            Rect { x: inner.x + 1, width: inner.width - 1, height: 1, ..inner },
            Style::new(),
        );
    }
}
