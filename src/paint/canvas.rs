//! Square dots, two to a cell, with words laid over them.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::art::{ART, Sprite};
use super::hues::{Hues, Ink};
use crate::sim::Place;

/// Across and down. Whatever falls outside the canvas is left out.
pub type Dot = euclid::default::Point2D<i32>;

pub struct Canvas {
    width: i32,
    height: i32,
    dots: Vec<Option<Ink>>,
    labels: Vec<(Rect, Label)>,
    /// The cells that stand for each place.
    places: Vec<(Rect, Place)>,
}

#[derive(Clone)]
pub struct Label {
    parts: Vec<(String, Ink)>,
    backing: Backing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Backing {
    /// Straight on the picture.
    Bare,
    Plate,
    /// A plate of this ink.
    On(Ink),
    /// A plate in the label's own colour.
    Selected,
}

impl Label {
    pub fn new(text: impl Into<String>, ink: Ink, backing: Backing) -> Self {
        Self { parts: vec![(text.into(), ink)], backing }
    }

    pub fn of_parts(parts: Vec<(String, Ink)>) -> Self {
        Self { parts, backing: Backing::Plate }
    }

    pub fn width(&self) -> i32 {
        self.parts.iter().map(|(text, _)| text.width() as i32).sum()
    }
}

impl Canvas {
    pub fn new(cells: Size) -> Self {
        let width = i32::from(cells.width);
        let height = 2 * i32::from(cells.height);
        let dots = vec![None; (width * height) as usize];
        Self { width, height, dots, labels: Vec::new(), places: Vec::new() }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    /// In dots.
    pub fn height(&self) -> i32 {
        self.height
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    fn ink_at(&self, x: i32, y: i32) -> Option<Ink> {
        self.dots[self.index(x, y)?]
    }

    pub(super) fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(index) = self.index(x, y) {
            self.dots[index] = Some(ink);
        }
    }

    /// Only where there is nothing yet but rock or sky.
    pub(super) fn dot_behind(&mut self, x: i32, y: i32, ink: Ink) {
        if self.ink_at(x, y).is_some_and(Ink::is_backdrop) {
            self.dot(x, y, ink);
        }
    }

    /// From `top` to `bottom`, both included.
    pub(super) fn column(&mut self, x: i32, top: i32, bottom: i32, ink: Ink) {
        for y in top.max(0)..=bottom.min(self.height) {
            self.dot(x, y, ink);
        }
    }

    /// It stands with the middle of its lowest row at `foot`.
    pub(super) fn sprite(&mut self, foot: Dot, sprite: Sprite, tint: Ink) {
        let left = foot.x - sprite.width() / 2;
        let top = foot.y + 1 - sprite.height();
        for (x, y, ink) in sprite.dots(tint) {
            self.dot(left + x, top + y, ink);
        }
    }

    /// The cells of a label whose middle is `at`, moved sideways to fit.
    fn cells_for(&self, at: Dot, label: &Label) -> Option<Rect> {
        let width = label.width();
        self.index(at.x, at.y).filter(|_| width <= self.width)?;
        let left = (at.x - width / 2).clamp(0, self.width - width);
        Some(Rect::new(left as u16, (at.y / 2) as u16, width as u16, 1))
    }

    /// A cell is kept clear on each side, or T3 beside face 1 would read as T31.
    fn is_free(&self, cells: Rect) -> bool {
        !self.labels.iter().any(|(other, _)| other.intersects(cells.outer(Margin::new(1, 0))))
    }

    fn dots_hidden_by(&self, cells: Rect) -> usize {
        let halves = cells.positions().flat_map(|at| [0, 1].map(|half| (at.x, 2 * at.y + half)));
        let inks = halves.filter_map(|(x, y)| self.ink_at(x.into(), y.into()));
        inks.filter(|ink| !ink.is_backdrop()).count()
    }

    /// At whichever spot hides least, the earlier ones being better. With none free, it is left out.
    pub(super) fn label(
        &mut self,
        label: Label,
        spots: impl IntoIterator<Item = Dot>,
    ) -> Option<Rect> {
        let fitting = spots.into_iter().filter_map(|at| self.cells_for(at, &label));
        let free = fitting.enumerate().filter(|(_, cells)| self.is_free(*cells));
        let (_, cells) = free.min_by_key(|(rank, cells)| rank + 2 * self.dots_hidden_by(*cells))?;
        self.labels.push((cells, label));
        Some(cells)
    }

    pub(super) fn mark_place(&mut self, cells: Rect, place: Place) {
        self.places.push((cells, place));
    }

    /// When it is shown in `area`.
    pub fn places(&self, area: Rect) -> impl Iterator<Item = (Rect, Place)> {
        let moved = move |cells: Rect| Rect { x: cells.x + area.x, y: cells.y + area.y, ..cells };
        self.places.iter().map(move |(cells, place)| (moved(*cells).intersection(area), *place))
    }

    pub fn show(&self, area: Rect, buffer: &mut Buffer, hues: Hues) {
        for at in area.intersection(buffer.area).positions() {
            let x = i32::from(at.x - area.x);
            let y = 2 * i32::from(at.y - area.y);
            hues.fill(&mut buffer[at], self.ink_at(x, y), self.ink_at(x, y + 1));
        }
        for (cells, label) in &self.labels {
            let beneath = self.ink_at((cells.x + cells.width / 2).into(), 2 * i32::from(cells.y));
            let span = |(text, ink): &(String, Ink)| {
                Span::styled(text.clone(), style(hues, *ink, label.backing, beneath))
            };
            let cells = Rect { x: cells.x + area.x, y: cells.y + area.y, ..*cells };
            Line::from_iter(label.parts.iter().map(span)).render(cells.intersection(area), buffer);
        }
    }
}

fn style(hues: Hues, ink: Ink, backing: Backing, beneath: Option<Ink>) -> Style {
    let plate = ART.inks.plate;
    let behind = match backing {
        Backing::Bare => beneath.unwrap_or(plate),
        Backing::On(ink) => ink,
        Backing::Plate | Backing::Selected => plate,
    };
    let style = Style::new().fg(hues.foreground(ink)).bg(hues.background(behind));
    if backing == Backing::Selected { style.reversed().bold() } else { style }
}

/// Every dot from one to the other.
pub fn line(from: Dot, to: Dot) -> impl Iterator<Item = Dot> {
    let way = (to - from).abs();
    let steps = way.x.max(way.y).max(1);
    let along = move |step| from.to_f64().lerp(to.to_f64(), f64::from(step) / f64::from(steps));
    (0..=steps).map(move |step| along(step).round().to_i32())
}
