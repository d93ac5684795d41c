//! A form: fields to type in or choose for, and beneath them what would come of it.

use std::fmt::Display;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::Reply;
use crate::game::language::{self, Choice};
use crate::report::palette::GREY;
use crate::report::words::capital;
use crate::report::{Doc, DocLine, Tone};
use crate::tui::app::App;
use crate::tui::keymap::typed_letter;
use crate::tui::offer::Deed;
use crate::tui::play::Scene;
use crate::tui::theme;
use crate::tui::widgets::{Rows, Surface, Target, TextField, clipped};
use crate::units::printable;

const WIDTH: u16 = 74;
/// Lines kept for the outcome, so that the form does not jump about as it changes.
const OUTCOME_LINES: usize = 4;

/// Reads the fields' values into what to tell the user and what Enter will do.
type Evaluate = Box<dyn Fn(&[&str], Option<&Scene>) -> Result<(Doc, Deed), String>>;

pub struct Form {
    title: String,
    fields: Vec<Field>,
    focus: usize,
    /// Typing replaces a value that was chosen or filled in, as if it were selected.
    untouched: bool,
    evaluate: Evaluate,
}

pub struct Field {
    label: String,
    help: String,
    value: TextField,
    source: Source,
}

/// Where a field's choices come from.
pub enum Source {
    Typed,
    Listed(Vec<Choice>),
    Order(Box<clap::Arg>),
}

impl Field {
    pub fn new(label: &str, help: impl Display, value: impl Display, source: Source) -> Self {
        Self {
            label: capital(label),
            help: help.to_string(),
            value: TextField::holding(&value.to_string()),
            source,
        }
    }

    pub fn typed(label: &str, help: impl Display, value: impl Display) -> Self {
        Self::new(label, help, value, Source::Typed)
    }

    /// The first choice is the one it starts with.
    pub fn listed(label: &str, choices: &[(&str, &str)]) -> Self {
        let listed = choices
            .iter()
            .map(|(value, note)| Choice { value: (*value).into(), note: (*note).into() });
        Self::new(label, "", choices[0].0, Source::Listed(listed.collect()))
    }
}

impl Form {
    pub(super) fn new(
        title: impl Display,
        fields: Vec<Field>,
        evaluate: impl Fn(&[&str], Option<&Scene>) -> Result<(Doc, Deed), String> + 'static,
    ) -> Self {
        Self {
            title: title.to_string(),
            fields,
            focus: 0,
            untouched: true,
            evaluate: Box::new(evaluate),
        }
    }

    pub(super) fn starting_at(self, focus: usize) -> Self {
        Self { focus, ..self }
    }

    fn outcome(&self, scene: Option<&Scene>) -> Result<(Doc, Deed), String> {
        (self.evaluate)(
            &self.fields.iter().map(|field| field.value.text().trim()).collect::<Vec<_>>(),
            scene,
        )
    }

    fn choices(&self, place: usize, scene: Option<&Scene>) -> Vec<Choice> {
        match (&self.fields[place].source, scene) {
            (Source::Listed(choices), _) => choices.clone(),
            (Source::Order(arg), Some(scene)) => {
                let before =
                    place.checked_sub(1).map_or("", |before| self.fields[before].value.text());
                let choices = language::choices(scene.view, arg, before).unwrap_or_default();
                let optional = !choices.is_empty()
                    && !arg.is_required_set()
                    && arg.get_default_values().is_empty();
                optional
                    .then(|| Choice { value: String::new(), note: String::new() })
                    .into_iter()
                    .chain(choices)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// Goes to the next choice or the one before, or counts up or down. Returns whether it could.
    fn turn(&mut self, forward: bool, scene: Option<&Scene>) -> bool {
        let (choices, value) =
            (self.choices(self.focus, scene), self.fields[self.focus].value.text());
        let place = choices.iter().position(|choice| choice.value.eq_ignore_ascii_case(value));
        let next = match (choices.len(), value.parse::<u32>()) {
            (0, Ok(number)) if self.untouched => {
                if forward { number.saturating_add(1) } else { number.saturating_sub(1) }
                    .to_string()
            }
            (0, _) => return false,
            (count, _) => choices
                [place.map_or(0, |place| (place + if forward { 1 } else { count - 1 }) % count)]
            .value
            .clone(),
        };
        (self.fields[self.focus].value, self.untouched) = (TextField::holding(&next), true);
        // The next field's choices may hang on this one.
        if let Some(after) = Some(self.focus + 1).filter(|after| *after < self.fields.len()) {
            let (choices, value) = (self.choices(after, scene), self.fields[after].value.text());
            if let Some(first) =
                choices.first().filter(|_| choices.iter().all(|it| it.value != value))
            {
                self.fields[after].value = TextField::holding(&first.value);
            }
        }
        true
    }

    fn editing(&mut self, typing: bool) -> Option<&mut TextField> {
        let field = self.fields.get_mut(self.focus)?;
        if std::mem::take(&mut self.untouched) && typing {
            field.value = TextField::default();
        }
        Some(&mut field.value)
    }

    pub fn paste(&mut self, text: &str) {
        self.editing(true).into_iter().for_each(|field| field.paste(text));
    }

    pub fn on_key(&mut self, key: KeyEvent, app: &App) -> Reply {
        let (scene, count) =
            (app.play.as_ref().map(|play| play.scene(&app.keymap)), self.fields.len());
        match key.code {
            KeyCode::Enter => {
                return self
                    .outcome(scene.as_ref())
                    .map_or_else(Reply::Refuse, |(_, deed)| Reply::Do(deed));
            }
            _ if count == 0 => {}
            KeyCode::Down | KeyCode::Tab => {
                (self.focus, self.untouched) = ((self.focus + 1) % count, true)
            }
            KeyCode::Up | KeyCode::BackTab => {
                (self.focus, self.untouched) = ((self.focus + count - 1) % count, true)
            }
            KeyCode::Left | KeyCode::Right
                if self.turn(key.code == KeyCode::Right, scene.as_ref()) => {}
            _ => self
                .editing(typed_letter(key).is_some())
                .into_iter()
                .for_each(|field| field.on_key(key)),
        }
        Reply::Stay
    }

    pub fn on_click(&mut self, row: usize, app: &App) -> Reply {
        self.untouched = true;
        if row < self.fields.len() && std::mem::replace(&mut self.focus, row) == row {
            self.turn(true, app.play.as_ref().map(|play| play.scene(&app.keymap)).as_ref());
        }
        Reply::Stay
    }

    pub fn draw(&self, app: &App, surface: &mut Surface, area: Rect) {
        let scene = app.play.as_ref().map(|play| play.scene(&app.keymap));
        let outcome = self.outcome(scene.as_ref()).map(|(doc, _)| doc).unwrap_or_else(|why| {
            let mut doc = Doc::default();
            doc.say_in(Tone::Bad, printable(&capital(why)));
            doc
        });
        let mut lines = outcome.lines(WIDTH.into());
        lines.retain(|line| *line != DocLine::default());
        let inner = surface.popup(area, &self.title, WIDTH, self.fields.len() + 2 + OUTCOME_LINES);
        let cramped = usize::from(inner.height) < self.fields.len() + 2 + OUTCOME_LINES;
        let outcome = if cramped { lines.len().min(OUTCOME_LINES) } else { OUTCOME_LINES };
        let heights =
            [Constraint::Fill(1), Constraint::Length(2), Constraint::Length(outcome as u16)];
        let [fields, options, below] = inner.layout(&Layout::vertical(heights));
        for (place, line) in Rows::new(self.fields.len(), self.focus)
            .in_sight(fields.height.into())
            .zip(fields.rows())
        {
            self.draw_field(place, scene.as_ref(), surface, line);
        }
        if !self.fields.is_empty() {
            let note = self.note(self.focus, scene.as_ref());
            let cut_short = (note.width() > usize::from(WIDTH) - 12 - self.label_width())
                .then(|| Line::styled(format!("  {note}"), theme::FAINT));
            surface.put(
                Text::from_iter([self.options(scene.as_ref())].into_iter().chain(cut_short)),
                options,
            );
        }
        surface.lines(below, lines);
        if self.fields.len() > fields.height.into() {
            surface.caption(inner, &format!("field {} of {}", self.focus + 1, self.fields.len()));
        }
    }

    fn label_width(&self) -> usize {
        self.fields.iter().map(|field| field.label.width() + 4).max().unwrap_or(0)
    }

    /// About the value chosen, or else about the field.
    fn note(&self, place: usize, scene: Option<&Scene>) -> String {
        let field = &self.fields[place];
        let chosen = self
            .choices(place, scene)
            .into_iter()
            .find(|it| it.value == field.value.text() && !it.note.is_empty());
        chosen.map_or(field.help.clone(), |choice| choice.note)
    }

    fn draw_field(&self, place: usize, scene: Option<&Scene>, surface: &mut Surface, line: Rect) {
        let (field, focused) = (&self.fields[place], place == self.focus);

        let text = field.value.text();
        let note = self.note(place, scene);
        let wanted = (text.width() + 2).clamp(10, 60) as u16;
        let [label, value, help] = line.layout(&Layout::horizontal([
            Constraint::Length(self.label_width() as u16),
            Constraint::Length(wanted),
            Constraint::Fill(1),
        ]));
        surface.put(
            Span::styled(
                format!("{} {}", if focused { '>' } else { ' ' }, field.label),
                if focused { theme::KEY } else { Style::new() },
            ),
            label,
        );
        match focused {
            true => field.value.draw(
                surface,
                value,
                if self.untouched { theme::SELECTED } else { Style::new().bold() },
            ),
            false => surface.put(if text.is_empty() { "-".fg(GREY) } else { text.bold() }, value),
        }
        surface.put(clipped(&note, help.width.into()).fg(GREY), help);
        surface.drawn.targets.push((line, Target::Row(place)));
    }

    /// The focused field's choices, from a little before the present one.
    fn options(&self, scene: Option<&Scene>) -> Line<'static> {
        let (choices, text) =
            (self.choices(self.focus, scene), self.fields[self.focus].value.text());
        let all_fit =
            choices.iter().map(|it| it.value.width() + 2).sum::<usize>() < usize::from(WIDTH) - 6;
        let first = choices
            .iter()
            .position(|it| it.value == text)
            .filter(|_| !all_fit)
            .unwrap_or(0)
            .saturating_sub(2);
        let shown = choices
            .iter()
            .skip(first)
            .take(30)
            .map(|it| if it.value.is_empty() { "-" } else { &it.value });
        let words = clipped(&shown.collect::<Vec<_>>().join("  "), usize::from(WIDTH) - 6);
        if choices.is_empty() {
            Line::default()
        } else {
            Line::from(vec![Span::styled("  ←→ ", theme::KEY), words.fg(GREY)])
        }
    }
}
