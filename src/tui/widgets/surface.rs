//! The frame being drawn: panels, reports, and a record of what lies where.

use crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::text::clipped;
use crate::paint::{Canvas, Hues};
use crate::report::{Doc, DocLine};
use crate::sim::{Actor, Place};
use crate::tui::action::Action;
use crate::tui::tab::Tab;
use crate::tui::theme;

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Tab(Tab),
    Row(usize),
    Details,
    Action(Action),
    Key(KeyCode),
}

#[derive(Clone, Copy)]
pub enum Cursor {
    Typing(Position),
    /// On the selection, or at the start of what there is to read.
    Resting(Position),
}

/// What the last frame learned that input needs to know.
#[derive(Default)]
pub struct Drawn {
    targets: Vec<(Rect, Target)>,
    pub cursor: Option<Cursor>,
    /// How far the text in front can scroll.
    pub most_scroll: usize,
    /// How many of its lines are in sight.
    pub page: usize,
    pub too_small: bool,
}

impl Drawn {
    pub fn target_at(&self, at: Position) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(at)).map(|(_, target)| *target)
    }
}

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub drawn: Drawn,
    /// The judge's panels have borders of their own.
    actor: Actor,
    pub hues: Hues,
}

pub fn styled(line: DocLine) -> Line<'static> {
    let lead = Span::styled(line.lead, theme::FAINT);
    let text = Span::styled(line.text, theme::tone(line.tone));
    Line::from(vec![lead, text])
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, actor: Actor, hues: Hues) -> Self {
        Self { buffer, drawn: Drawn::default(), actor, hues }
    }

    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn on_click(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }

    pub fn rest_cursor(&mut self, area: Rect) {
        self.drawn.cursor = Some(Cursor::Resting(area.as_position()));
    }

    /// What has been drawn so far lies behind a dialog, and takes no clicks.
    pub fn cover(&mut self) {
        self.drawn.targets.clear();
    }

    fn boxed(&mut self, area: Rect, title: &str, edge: Style) -> Rect {
        let block = if self.actor.is_judge() {
            Block::bordered().border_type(BorderType::Double).border_style(theme::JUDGE)
        } else {
            Block::bordered().border_type(BorderType::Rounded).border_style(edge)
        };
        let title = clipped(title, usize::from(area.width).saturating_sub(4));
        let title = Span::styled(format!(" {title} "), Style::reset().bold());
        let block = block.title(title).padding(Padding::horizontal(1));
        let inner = block.inner(area);
        self.put(block, area);
        inner
    }

    /// Draws a titled border, and returns the room inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.boxed(area, title, theme::FAINT)
    }

    /// The same in the middle of `area`, over whatever is there. The sizes are of the inside.
    pub fn popup(&mut self, area: Rect, title: &str, width: u16, height: usize) -> Rect {
        self.dim(area);
        self.popup_over_dimmed(area, title, width, height)
    }

    /// Pictures keep their colours.
    pub fn dim(&mut self, area: Rect) {
        for at in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[at];
            let is_paint = matches!(cell.symbol(), "▀" | "▄") && Some(cell.fg) != theme::CHART.fg;
            if cell.bg == Color::Reset && !is_paint {
                cell.set_style(theme::FAINT);
            }
        }
    }

    pub fn popup_over_dimmed(
        &mut self,
        area: Rect,
        title: &str,
        width: u16,
        height: usize,
    ) -> Rect {
        let height = u16::try_from(height + 2).unwrap_or(u16::MAX);
        let area = area.centered(Constraint::Length(width + 4), Constraint::Length(height));
        // Slivers of the screen behind would only be clutter.
        let margin = if self.buffer.area.width - area.width <= 16 { 8 } else { 1 };
        self.put(Clear, area.outer(Margin::new(margin, 0)));
        let inner = self.boxed(area, title, theme::KEY);
        self.rest_cursor(inner);
        inner
    }

    /// Writes in the bottom border of the panel whose inside is `inner`.
    pub fn caption(&mut self, inner: Rect, text: &str) {
        let text = clipped(text, usize::from(inner.width).saturating_sub(2));
        let caption = Span::styled(format!(" {text} "), theme::FAINT);
        let border = Rect { y: inner.bottom(), height: 1, ..inner };
        self.put(Line::from(caption).right_aligned(), border);
    }

    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = DocLine>) {
        let in_sight = lines.into_iter().take(area.height.into());
        self.put(Text::from_iter(in_sight.map(styled)), area);
    }

    /// A report in a panel of its own. Gaps are closed up if it would not otherwise fit.
    pub fn doc(&mut self, area: Rect, doc: &Doc) {
        let inner = self.panel(area, &doc.title);
        let mut lines = doc.lines(inner.width.into());
        if lines.len() > inner.height.into() {
            lines.retain(|line| *line != DocLine::default());
        }
        self.lines(inner, lines);
    }

    /// Returns the cells of each place that it shows.
    pub fn picture(
        &mut self,
        area: Rect,
        paint: impl FnOnce(Size) -> Canvas,
    ) -> Vec<(Rect, Place)> {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return Vec::new();
        }
        let canvas = paint(area.as_size());
        canvas.show(area, self.buffer, self.hues);
        canvas.places(area).collect()
    }

    /// A panel whose inside runs right up to its border.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        self.panel(area, title);
        area.inner(Margin::new(1, 1))
    }

    /// The one report on a screen that the page keys scroll.
    pub fn details(&mut self, area: Rect, doc: &Doc, scroll: usize) {
        let inner = self.panel(area, &doc.title);
        self.on_click(area, Target::Details);
        if self.drawn.cursor.is_none() {
            self.rest_cursor(area);
        }
        self.scrolled(inner, doc.lines(inner.width.into()), scroll);
    }

    pub fn scrolled(&mut self, inner: Rect, lines: Vec<DocLine>, scroll: usize) {
        let most = lines.len().saturating_sub(inner.height.into());
        self.drawn.most_scroll = most;
        self.drawn.page = inner.height.into();
        self.lines(inner, lines.into_iter().skip(scroll.min(most)));
        if most > 0 {
            self.caption(inner, if scroll < most { "PgDn: more ↓" } else { "PgUp: more ↑" });
        }
    }

    /// For a screen with nothing to show yet: says what to do.
    pub fn empty(&mut self, area: Rect, title: &str, advice: &str) {
        let inner = self.panel(area, title);
        let lines = textwrap::wrap(advice, usize::from(inner.width).clamp(1, 64));
        let middle = inner.centered_vertically(Constraint::Length(lines.len() as u16));
        self.put(Text::from_iter(lines).centered(), middle);
    }
}
