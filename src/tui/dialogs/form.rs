//! A form: fields to type in or choose for, and beneath them what would come of it.

use std::fmt::Display;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::field::Field;
use super::reply::{Objection, Reply};
use crate::game::language::Choice;
use crate::report::palette::GREY;
use crate::report::words::capital;
use crate::report::{Doc, DocLine, Tone};
use crate::tui::key::typed_letter;
use crate::tui::offer::{Aim, Deed};
use crate::tui::scene::Scene;
use crate::tui::theme;
use crate::tui::widgets::layout::{columns, stack};
use crate::tui::widgets::{Rows, Surface, Target, TextField, clipped, marker};
use crate::units::printable;

const WIDTH: u16 = 74;
/// For the focused field's choices and its note.
const CHOICE_LINES: u16 = 2;
const CHOICES_WIDTH: usize = WIDTH as usize - 6;
/// More than a line has room for.
const MOST_CHOICES_SHOWN: usize = 30;
/// Kept whether or not they are needed, so that the form does not jump about as it changes.
const OUTCOME_LINES: usize = 4;
const FRAME_LINES: usize = 2;

pub struct Form {
    title: String,
    fields: Vec<Field>,
    focus: usize,
    /// Typing replaces a value that was chosen or filled in, as if it were selected.
    untouched: bool,
    aim: Aim,
    evaluate: Box<Evaluate>,
}

/// What a form's fields hold, to be taken from the top down.
pub struct Values<'a>(std::slice::Iter<'a, Field>);

/// What to tell the user, and what Enter will do.
pub struct Outcome {
    pub doc: Doc,
    pub deed: Deed,
}

pub type Evaluated = Result<Outcome, Objection>;
type Evaluate = dyn Fn(Values, Option<Scene>) -> Evaluated;

#[derive(Clone, Copy)]
enum Way {
    Forward,
    Back,
}

impl<'a> Values<'a> {
    /// A field that only the judge's form has is blank in a player's.
    pub fn take(&mut self) -> &'a str {
        self.0.next().map_or("", |field| field.text().trim())
    }
}

impl Outcome {
    pub fn saying(text: impl Display, deed: Deed) -> Self {
        let mut doc = Doc::default();
        doc.say(printable(&text.to_string()));
        Self { doc, deed }
    }
}

impl Way {
    /// The next of `count` places in a ring.
    fn round(self, place: usize, count: usize) -> usize {
        match self {
            Self::Forward => (place + 1) % count,
            Self::Back => (place + count - 1) % count,
        }
    }
}

impl Form {
    pub fn new(
        title: impl Display,
        fields: Vec<Field>,
        evaluate: impl Fn(Values, Option<Scene>) -> Evaluated + 'static,
    ) -> Self {
        Self {
            title: title.to_string(),
            fields,
            focus: 0,
            untouched: true,
            aim: Aim::Give,
            evaluate: Box::new(evaluate),
        }
    }

    pub fn starting_at(self, focus: usize) -> Self {
        Self { focus, ..self }
    }

    pub fn aimed(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    fn seen<'a>(&self, scene: Option<Scene<'a>>) -> Option<Scene<'a>> {
        scene.map(|scene| scene.aimed(self.aim))
    }

    fn outcome(&self, scene: Option<Scene>) -> Evaluated {
        (self.evaluate)(Values(self.fields.iter()), self.seen(scene))
    }

    fn choices(&self, place: usize, scene: Option<Scene>) -> Vec<Choice> {
        let before = self.fields[..place].last().map_or("", Field::text);
        self.fields[place].choices(before, self.seen(scene))
    }

    pub fn on_key(&mut self, key: KeyEvent, scene: Option<Scene>) -> Reply {
        match key.code {
            KeyCode::Enter => {
                return match self.outcome(scene) {
                    Ok(outcome) => Reply::Do(outcome.deed),
                    Err(objection) => Reply::Refuse(objection),
                };
            }
            _ if self.fields.is_empty() => {}
            KeyCode::Down | KeyCode::Tab => self.move_focus(Way::Forward),
            KeyCode::Up | KeyCode::BackTab => self.move_focus(Way::Back),
            KeyCode::Right | KeyCode::Left => {
                let way = if key.code == KeyCode::Right { Way::Forward } else { Way::Back };
                match self.turned(way, scene) {
                    Some(value) => self.choose(&value, scene),
                    None => self.edit(key),
                }
            }
            _ => self.edit(key),
        }
        Reply::Stay
    }

    /// A click on the focused field turns it.
    pub fn on_click(&mut self, row: usize, scene: Option<Scene>) {
        self.untouched = true;
        if row >= self.fields.len() {
            return;
        }
        if row != self.focus {
            self.focus = row;
        } else if let Some(value) = self.turned(Way::Forward, scene) {
            self.choose(&value, scene);
        }
    }

    pub fn paste(&mut self, text: &str) {
        let Some(field) = self.fields.get_mut(self.focus) else { return };
        if self.untouched {
            field.value = TextField::default();
        }
        self.untouched = false;
        field.value.paste(text);
    }

    fn edit(&mut self, key: KeyEvent) {
        if let Some(letter) = typed_letter(key) {
            return self.paste(&letter.to_string());
        }
        self.untouched = false;
        self.fields[self.focus].value.on_key(key);
    }

    fn move_focus(&mut self, way: Way) {
        self.focus = way.round(self.focus, self.fields.len());
        self.untouched = true;
    }

    /// The next choice or the one before, or a count one up or down.
    fn turned(&self, way: Way, scene: Option<Scene>) -> Option<String> {
        let choices = self.choices(self.focus, scene);
        let value = self.fields[self.focus].text();
        if !choices.is_empty() {
            let present = choices.iter().position(|it| it.value.eq_ignore_ascii_case(value));
            let next = present.map_or(0, |place| way.round(place, choices.len()));
            return Some(choices[next].value.clone());
        }
        let count: u32 = value.parse().ok().filter(|_| self.untouched)?;
        let next = match way {
            Way::Forward => count.saturating_add(1),
            Way::Back => count.saturating_sub(1),
        };
        Some(next.to_string())
    }

    fn choose(&mut self, value: &str, scene: Option<Scene>) {
        self.fields[self.focus].value = TextField::holding(value);
        self.untouched = true;
        // The next field's choices may hang on this one.
        let below = self.focus + 1;
        let Some(field) = self.fields.get(below) else { return };
        let choices = self.choices(below, scene);
        let still_fits = choices.iter().any(|choice| choice.value == field.text());
        if !still_fits && let Some(first) = choices.first() {
            self.fields[below].value = TextField::holding(&first.value);
        }
    }

    pub fn draw(&self, scene: Option<Scene>, surface: &mut Surface, area: Rect) {
        let outcome = self.outcome_lines(scene);
        let least = self.fields.len() + usize::from(CHOICE_LINES) + OUTCOME_LINES;
        let spare = usize::from(area.height).saturating_sub(least + FRAME_LINES);
        let more = outcome.len().saturating_sub(OUTCOME_LINES).min(spare);
        // It grows downward, so that the fields keep still.
        let [_, lowered] = stack(area, [Length(more.min(spare - more) as u16), Fill(1)]);
        surface.dim(area);
        let inner = surface.popup_over_dimmed(lowered, &self.title, WIDTH, least + more);
        let is_cramped = usize::from(inner.height) < least;
        let kept = if is_cramped { outcome.len().min(OUTCOME_LINES) } else { OUTCOME_LINES + more };
        let [fields, choices, below] =
            stack(inner, [Fill(1), Length(CHOICE_LINES), Length(kept as u16)]);
        let in_sight = Rows::new(self.fields.len(), self.focus).in_sight(fields.height.into());
        for (place, line) in in_sight.zip(fields.rows()) {
            self.draw_field(place, scene, surface, line);
        }
        if !self.fields.is_empty() {
            surface.put(self.choice_lines(scene), choices);
        }
        surface.lines(below, outcome);
        if self.fields.len() > fields.height.into() {
            surface.caption(inner, &format!("field {} of {}", self.focus + 1, self.fields.len()));
        }
    }

    fn outcome_lines(&self, scene: Option<Scene>) -> Vec<DocLine> {
        let mut doc = Doc::default();
        match self.outcome(scene) {
            Ok(outcome) => doc = outcome.doc,
            Err(objection) => doc.say_in(Tone::Bad, printable(&capital(objection))),
        }
        let mut lines = doc.lines(WIDTH.into());
        lines.retain(|line| *line != DocLine::default());
        lines
    }

    fn label_width(&self) -> usize {
        self.fields.iter().map(|field| field.label.width() + 4).max().unwrap_or(0)
    }

    fn draw_field(&self, place: usize, scene: Option<Scene>, surface: &mut Surface, line: Rect) {
        let field = &self.fields[place];
        let value_width = (field.text().width() + 2).clamp(10, 60) as u16;
        let [label, value, help] =
            columns(line, [Length(self.label_width() as u16), Length(value_width), Fill(1)]);
        let is_focused = place == self.focus;
        let name = format!("{} {}", marker(is_focused), field.label);
        if is_focused {
            surface.put(Span::styled(name, theme::KEY), label);
            let style = if self.untouched { theme::SELECTED } else { Style::new().bold() };
            field.value.draw(surface, value, style);
        } else {
            surface.put(name, label);
            let text = if field.text().is_empty() { "-".fg(GREY) } else { field.text().bold() };
            surface.put(text, value);
        }
        let choices = self.choices(place, scene);
        surface.put(clipped(field.note(&choices), help.width.into()).fg(GREY), help);
        surface.on_click(line, Target::Row(place));
    }

    /// The focused field's choices, and its note if that was cut short beside it.
    fn choice_lines(&self, scene: Option<Scene>) -> Text<'static> {
        let field = &self.fields[self.focus];
        let choices = self.choices(self.focus, scene);
        let mut text = Text::from(row_of(&choices, field.text()));
        let note = field.note(&choices);
        if note.width() > usize::from(WIDTH) - 12 - self.label_width() {
            text.push_line(Line::styled(format!("  {note}"), theme::FAINT));
        }
        text
    }
}

/// If they do not all fit, it starts a little before the present one.
fn row_of(choices: &[Choice], present: &str) -> Line<'static> {
    if choices.is_empty() {
        return Line::default();
    }
    let width: usize = choices.iter().map(|choice| choice.value.width() + 2).sum();
    let first = match choices.iter().position(|choice| choice.value == present) {
        Some(place) if width >= CHOICES_WIDTH => place.saturating_sub(2),
        _ => 0,
    };
    let shown = choices[first..].iter().take(MOST_CHOICES_SHOWN);
    let words: Vec<&str> =
        shown.map(|choice| if choice.value.is_empty() { "-" } else { &choice.value }).collect();
    let row = words.join("  ");
    // Half a hex's label would read as another hex.
    let words = match textwrap::wrap(&row, CHOICES_WIDTH - 2).as_slice() {
        [first, _, ..] if row.width() > CHOICES_WIDTH => format!("{first} …"),
        _ => row.clone(),
    };
    Line::from(vec![Span::styled("  ←→ ", theme::KEY), words.fg(GREY)])
}
