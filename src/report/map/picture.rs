//! A mine drawn to scale in a terminal. A braille dot is square, so distances are true both ways.

use ratatui::layout::Offset;
use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{self, Canvas, Context};

use super::geometry::{
    Aspect, Bounds, Drawing, Mark, Point, Segment, Step, Stroke, Unexplored, round_length,
};
use crate::report::palette::{AMBER, BLUE, GREEN, GREY, PURPLE, RED};
use crate::sim::{Mine, View};

pub const JUDGES_LEGEND: &str =
    "◆ foot  1 2 faces  × closed  ▓ fall  T1 tunnel  1.3 its stage 3, unexplored";
pub const LEGEND: &str =
    "◆ foot  1 2 faces  × closed  ▓ fall  T1 tunnel (# walled)  E W A F its stages";

const DOTS_ACROSS_A_CELL: f64 = 2.0;
const DOTS_DOWN_A_CELL: f64 = 4.0;
/// In dots, kept clear round a fitted mine for its marks.
const BORDER: Step = Step::new(10.0, 5.0);
/// Braces are drawn as ticks when they are at least this many dots apart.
const BRACE_DOTS: f64 = 4.0;
const SCALE_WIDTH: u16 = 7;
const FAINT: Style = Style::new().fg(GREY);

/// At rest it fits the whole mine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// Each step doubles the size.
    pub zoom: i32,
    /// Across and down, in shares of the fitted picture's size.
    pub pan: (f64, f64),
}

pub struct Picture<'a> {
    pub view: View<'a>,
    pub mine: &'a Mine,
    pub aspect: Aspect,
    pub camera: Camera,
    pub unexplored: &'a Unexplored,
}

/// Which feet the picture shows.
struct Window {
    area: Rect,
    corner: Point,
    feet_a_dot: f64,
}

fn dots_in(area: Rect) -> Step {
    Step::new(f64::from(area.width) * DOTS_ACROSS_A_CELL, f64::from(area.height) * DOTS_DOWN_A_CELL)
}

/// The feet to a dot at which `bounds` fill an area.
fn fit(bounds: Bounds, area: Rect) -> f64 {
    let room = (dots_in(area) - BORDER).max(Step::one());
    let across = bounds.width() / room.x;
    let down = bounds.height() / room.y;
    across.max(down).max(0.5)
}

impl Window {
    fn onto(drawing: &Drawing, is_struck: bool, area: Rect, camera: Camera) -> Self {
        let whole = drawing.bounds();
        let workings = drawing.bounds_past_approach();
        // A deep approach would shrink the workings to a speck, so it may run off the top.
        let is_speck = is_struck && fit(whole, area) > (fit(workings, area) * 2.0).max(2.5);
        let bounds = if is_speck { workings } else { whole };

        let fitted = fit(bounds, area);
        let feet_a_dot = fitted / 2_f64.powi(camera.zoom);
        let dots = dots_in(area);
        let centre = bounds.center() + Step::from(camera.pan).component_mul(dots) * fitted;
        Self { area, corner: centre - dots * feet_a_dot / 2.0, feet_a_dot }
    }

    fn row(&self, y: f64) -> Option<u16> {
        let row = ((y - self.corner.y) / self.feet_a_dot).round() / DOTS_DOWN_A_CELL;
        (0.0..self.area.height.into()).contains(&row).then(|| self.area.y + row as u16)
    }

    fn column(&self, x: f64) -> Option<u16> {
        let column = ((x - self.corner.x) / self.feet_a_dot).round() / DOTS_ACROSS_A_CELL;
        (0.0..self.area.width.into()).contains(&column).then(|| self.area.x + column as u16)
    }

    fn cell(&self, at: Point) -> Option<Position> {
        Some(Position::new(self.column(at.x)?, self.row(at.y)?))
    }

    fn far_corner(&self) -> Point {
        self.corner + (dots_in(self.area) - Step::one()) * self.feet_a_dot
    }
}

impl Widget for Picture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < 16 || area.height < 2 {
            return;
        }
        let [field, scale] = area.layout(&match self.aspect {
            Aspect::Plan => Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]),
            Aspect::Side => {
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(SCALE_WIDTH)])
            }
        });
        let drawing = Drawing::with(self.view, self.mine, self.aspect, self.unexplored);
        let window = Window::onto(&drawing, self.mine.ore.is_some(), field, self.camera);
        let far = window.far_corner();
        // A canvas counts y upward.
        Canvas::default()
            .marker(Marker::Braille)
            .x_bounds([window.corner.x, far.x])
            .y_bounds([-far.y, -window.corner.y])
            .paint(|canvas| self.paint(&drawing, &window, canvas))
            .render(field, buffer);
        draw_marks(&drawing, &window, buffer);
        match self.aspect {
            Aspect::Side => draw_depths(&window, scale, buffer),
            Aspect::Plan => {
                draw_ruler(&window, scale, buffer);
                buffer.set_string(area.right() - 2, area.y, "N↑", FAINT);
            }
        }
    }
}

impl Picture<'_> {
    fn paint(&self, drawing: &Drawing, window: &Window, canvas: &mut Context) {
        if self.aspect == Aspect::Side {
            let from = Point::new(window.corner.x, 0.0);
            let to = Point::new(window.far_corner().x, 0.0);
            line(canvas, Segment { from, to }, GREEN);
        }
        for &(segment, stroke) in &drawing.strokes {
            match stroke {
                Stroke::Approach => line(canvas, segment, Color::Reset),
                Stroke::Face => line(canvas, segment, AMBER),
                Stroke::Stage(_) => line(canvas, segment, BLUE),
                Stroke::Undug | Stroke::Unexplored => dotted(canvas, segment, window.feet_a_dot),
            }
        }
        let dots_apart = f64::from(self.view.rules.digging.brace_every.0) / window.feet_a_dot;
        if dots_apart >= BRACE_DOTS {
            for brace in &drawing.braces {
                line(canvas, brace.across(window.feet_a_dot * 1.4), AMBER);
            }
        }
    }
}

fn line(canvas: &mut Context, Segment { from, to }: Segment, colour: Color) {
    canvas.draw(&canvas::Line::new(from.x, -from.y, to.x, -to.y, colour));
}

/// Every third dot.
fn dotted(canvas: &mut Context, Segment { from, to }: Segment, feet_a_dot: f64) {
    let whole = to - from;
    let dots = (whole.length() / feet_a_dot / 3.0).min(500.0) as u32;
    for dot in 0..dots {
        let at = from + whole * (f64::from(dot) / f64::from(dots));
        line(canvas, Segment { from: at, to: at }, Color::Reset);
    }
}

fn label(mark: &Mark) -> Span<'_> {
    match mark {
        Mark::Foot => "◆".bold(),
        Mark::OpenFace { number } => number.to_string().fg(GREEN).bold(),
        Mark::ClosedFace => "×".fg(RED).bold(),
        Mark::Fall => "▓".fg(RED),
        Mark::Unexplored { key } => key.as_str().fg(PURPLE),
        Mark::Mouth { name } => name.as_str().fg(BLUE).bold(),
        Mark::Stage { initial, blocked: true } => initial.to_string().fg(RED),
        Mark::Stage { initial, blocked: false } => initial.to_string().fg(BLUE),
    }
}

/// A mark that would run into another is left out.
fn draw_marks(drawing: &Drawing, window: &Window, buffer: &mut Buffer) {
    let in_sight = drawing.marks.iter().filter_map(|(at, mark)| Some((window.cell(*at)?, mark)));
    let mut in_sight: Vec<(Position, &Mark)> = in_sight.collect();
    in_sight.sort_by_key(|(_, mark)| mark.precedence());

    let mut taken: Vec<Rect> = Vec::new();
    for (cell, mark) in in_sight {
        let label = label(mark);
        let is_name = matches!(mark, Mark::Mouth { .. });
        // A new tunnel opens at the very end of a face, so its name may step a row aside.
        let steps: &[i32] = if is_name { &[0, 1, -1] } else { &[0] };
        // A cell is kept clear on each side, or T3 beside face 1 would read as T31.
        let gap = if is_name { Margin::new(1, 0) } else { Margin::new(0, 0) };
        let is_free = |cells: &Rect| {
            let is_inside = window.area.intersection(*cells) == *cells;
            is_inside && !taken.iter().any(|other| other.intersects(cells.outer(gap)))
        };
        let wanted = Rect::new(cell.x, cell.y, label.width() as u16, 1);
        if let Some(cells) = steps.iter().map(|step| wanted + Offset::new(0, *step)).find(is_free) {
            buffer.set_span(cells.x, cells.y, &label, cells.width);
            taken.push(cells.outer(gap));
        }
    }
}

fn draw_ruler(window: &Window, scale: Rect, buffer: &mut Buffer) {
    let feet = round_length(window.feet_a_dot * 10.0);
    let cells = (feet / window.feet_a_dot / DOTS_ACROSS_A_CELL).round() as usize;
    let bar = "─".repeat(cells.saturating_sub(1).min(60));
    buffer.set_stringn(scale.x, scale.y, format!("├{bar}┤ {feet} ft"), scale.width.into(), FAINT);
}

fn draw_depths(window: &Window, scale: Rect, buffer: &mut Buffer) {
    let rows_apart = if scale.height > 8 { 2.0 } else { 1.0 };
    let step = round_length(window.feet_a_dot * DOTS_DOWN_A_CELL * rows_apart);
    let first = (window.corner.y / step).ceil() as u64;
    for count in (first..).take(scale.height.into()) {
        let depth = count as f64 * step;
        if let Some(row) = window.row(depth) {
            buffer.set_stringn(scale.x, row, format!("{depth:>4} ft"), scale.width.into(), FAINT);
        }
    }
}
