//! A mine drawn to scale in a terminal. A braille dot is square, so distances are true both ways.

use ratatui::layout::Offset;
use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Line as Segment};

use super::geometry::{Aspect, Bounds, Drawing, Mark, Point, Stroke, round_length};
use crate::report::palette::{AMBER, BLUE, GREEN, GREY, RED};
use crate::sim::{Mine, View};

pub const LEGEND: &str =
    "◆ foot  1 2 faces  × closed  ▓ fall  T1 tunnel (# walled)  E W A F its stages";

/// Braces are drawn as ticks when they are at least this many dots apart.
const BRACE_DOTS: f64 = 4.0;
const SCALE_WIDTH: u16 = 7;

/// At rest it fits the whole mine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// Each step doubles the size.
    pub zoom: i32,
    /// In shares of the fitted picture's size.
    pub pan: Point,
}

pub struct Picture<'a> {
    pub view: View<'a>,
    pub mine: &'a Mine,
    pub aspect: Aspect,
    pub camera: Camera,
}

/// Which feet the picture shows.
struct Window {
    area: Rect,
    corner: Point,
    feet_a_dot: f64,
}

impl Window {
    fn onto(drawing: &Drawing, struck: bool, area: Rect, camera: Camera) -> Self {
        let dots = (f64::from(area.width) * 2.0, f64::from(area.height) * 4.0);
        let fit = |bounds: Bounds| {
            (bounds.size().0 / (dots.0 - 10.0).max(1.0))
                .max(bounds.size().1 / (dots.1 - 5.0).max(1.0))
                .max(0.5)
        };
        let (whole, near) = (drawing.bounds(true), drawing.bounds(!struck));
        // A deep approach would shrink the workings to a speck, so it may run off the top.
        let bounds = if fit(whole) <= (fit(near) * 2.0).max(2.5) { whole } else { near };
        let (fitted, centre) = (fit(bounds), bounds.centre());
        let feet_a_dot = fitted / 2_f64.powi(camera.zoom);
        let corner = (
            centre.0 + camera.pan.0 * dots.0 * fitted - dots.0 * feet_a_dot / 2.0,
            centre.1 + camera.pan.1 * dots.1 * fitted - dots.1 * feet_a_dot / 2.0,
        );
        Self { area, corner, feet_a_dot }
    }

    fn row(&self, y: f64) -> Option<u16> {
        let row = ((y - self.corner.1) / self.feet_a_dot).round() / 4.0;
        (0.0..f64::from(self.area.height)).contains(&row).then(|| self.area.y + row as u16)
    }

    fn cell(&self, (x, y): Point) -> Option<Position> {
        let column = ((x - self.corner.0) / self.feet_a_dot).round() / 2.0;
        let within = (0.0..f64::from(self.area.width)).contains(&column);
        self.row(y).filter(|_| within).map(|row| Position::new(self.area.x + column as u16, row))
    }

    fn far_corner(&self) -> Point {
        let span = |cells: u16, dots: f64| (f64::from(cells) * dots - 1.0) * self.feet_a_dot;
        (self.corner.0 + span(self.area.width, 2.0), self.corner.1 + span(self.area.height, 4.0))
    }
}

impl Widget for Picture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < 16 || area.height < 2 {
            return;
        }
        let margin = if self.aspect == Aspect::Side { SCALE_WIDTH } else { 0 };
        let [field, scale] =
            area.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(margin)]));
        let field = Rect { height: field.height - u16::from(self.aspect == Aspect::Plan), ..field };
        let drawing = Drawing::of(self.view, self.mine, self.aspect);
        let window = Window::onto(&drawing, self.mine.ore.is_some(), field, self.camera);
        self.draw_lines(&drawing, &window, buffer);
        draw_marks(&drawing, &window, buffer);
        match self.aspect {
            Aspect::Side => draw_depths(&window, scale, buffer),
            Aspect::Plan => {
                let feet = round_length(window.feet_a_dot * 10.0);
                let bar = format!(
                    "├{}┤ {feet} ft",
                    "─".repeat(
                        ((feet / window.feet_a_dot / 2.0).round() as usize)
                            .saturating_sub(1)
                            .min(60)
                    )
                );
                buffer.set_stringn(
                    area.x,
                    area.bottom() - 1,
                    bar,
                    area.width.into(),
                    Style::new().fg(GREY),
                );
                buffer.set_string(area.right() - 2, area.y, "N↑", Style::new().fg(GREY));
            }
        }
    }
}

impl Picture<'_> {
    fn draw_lines(&self, drawing: &Drawing, window: &Window, buffer: &mut Buffer) {
        let (near, far, dot) = (window.corner, window.far_corner(), window.feet_a_dot);
        let canvas = Canvas::default()
            .marker(Marker::Braille)
            .x_bounds([near.0, far.0])
            .y_bounds([-far.1, -near.1]);
        let paint = |context: &mut ratatui::widgets::canvas::Context| {
            let mut line = |from: Point, to: Point, colour| {
                context.draw(&Segment::new(from.0, -from.1, to.0, -to.1, colour))
            };
            if self.aspect == Aspect::Side {
                line((near.0, 0.0), (far.0, 0.0), GREEN);
            }
            for &(from, to, stroke) in &drawing.strokes {
                match stroke {
                    Stroke::Approach => line(from, to, Color::Reset),
                    Stroke::Face => line(from, to, AMBER),
                    Stroke::Stage => line(from, to, BLUE),
                    Stroke::Undug => {
                        let dots =
                            ((to.0 - from.0).hypot(to.1 - from.1) / dot / 3.0).min(500.0) as u32;
                        for share in (0..dots).map(|step| f64::from(step) / f64::from(dots)) {
                            let at = (
                                from.0 + (to.0 - from.0) * share,
                                from.1 + (to.1 - from.1) * share,
                            );
                            line(at, at, Color::Reset);
                        }
                    }
                }
            }
            let spread = f64::from(self.view.rules.digging.brace_every.0) / dot >= BRACE_DOTS;
            for &((x, y), step) in drawing.braces.iter().filter(|_| spread) {
                let reach = dot * 1.4 / step.0.hypot(step.1);
                line(
                    (x - step.1 * reach, y + step.0 * reach),
                    (x + step.1 * reach, y - step.0 * reach),
                    AMBER,
                );
            }
        };
        canvas.paint(paint).render(window.area, buffer);
    }
}

/// Marks are drawn in order of importance, and one that would run into another is left out.
fn draw_marks(drawing: &Drawing, window: &Window, buffer: &mut Buffer) {
    let mut shown: Vec<_> =
        drawing.marks.iter().filter_map(|(at, mark)| Some((window.cell(*at)?, mark))).collect();
    shown.sort_by_key(|(_, mark)| match mark {
        Mark::Fall => 0,
        Mark::End(..) => 1,
        Mark::Mouth(_) => 2,
        Mark::Foot => 3,
        Mark::Stage(..) => 4,
    });
    let mut taken: Vec<Rect> = Vec::new();
    for (cell, mark) in shown {
        let label = match mark {
            Mark::Foot => "◆".bold(),
            Mark::End(number, true) => number.to_string().fg(GREEN).bold(),
            Mark::End(_, false) => "×".fg(RED).bold(),
            Mark::Fall => "▓".fg(RED),
            Mark::Mouth(name) => name.clone().fg(BLUE).bold(),
            Mark::Stage(initial, blocked) => {
                initial.to_string().fg(if *blocked { RED } else { BLUE })
            }
        };
        // A new tunnel opens at the very end of a face, so its name may step a row aside.
        let is_name = matches!(mark, Mark::Mouth(_));
        let steps: &[i32] = if is_name { &[0, 1, -1] } else { &[0] };
        // A cell is kept clear on each side, or T3 beside face 1 would read as T31.
        let gap = Margin::new(is_name.into(), 0);
        let wanted = Rect::new(cell.x, cell.y, label.width() as u16, 1);
        let free = steps.iter().map(|step| wanted + Offset::new(0, *step)).find(|cells| {
            window.area.intersection(*cells) == *cells
                && !taken.iter().any(|other| other.intersects(cells.outer(gap)))
        });
        if let Some(cells) = free {
            buffer.set_span(cells.x, cells.y, &label, cells.width);
            taken.push(cells.outer(gap));
        }
    }
}

fn draw_depths(window: &Window, scale: Rect, buffer: &mut Buffer) {
    let step = round_length(window.feet_a_dot * if scale.height > 8 { 8.0 } else { 4.0 });
    let depths =
        (0..scale.height).map(|n| ((window.corner.1 / step).ceil().max(0.0) + f64::from(n)) * step);
    for (depth, row) in depths.filter_map(|depth| Some((depth.abs(), window.row(depth)?))) {
        buffer.set_stringn(
            scale.x,
            row,
            format!("{depth:>4} ft"),
            scale.width.into(),
            Style::new().fg(GREY),
        );
    }
}
