//! A mine from above, to scale.

use ratatui::layout::Size;

use super::art::ART;
use super::canvas::{Backing, Canvas, Dot, Label};
use super::grain::grain;
use super::hues::Ink;
use crate::report::map::{
    Aspect, Bounds, Camera, Drawing, Mark, Point, Segment, Step, Stroke, Unexplored, round_length,
};
use crate::sim::{Mine, View};

/// In dots, kept clear round a fitted mine for its marks.
const BORDER: Step = Step::new(10.0, 8.0);
/// A small mine is drawn no larger than this.
const LEAST_FEET_A_DOT: f64 = 2.0;
const DOTS_BETWEEN_BRACES: f64 = 3.0;

struct Sheet {
    canvas: Canvas,
    /// In feet, of the top left dot.
    corner: Point,
    feet_a_dot: f64,
}

pub fn plan(
    view: View,
    mine: &Mine,
    unexplored: &Unexplored,
    camera: Camera,
    cells: Size,
) -> Canvas {
    let drawing = Drawing::with(view, mine, Aspect::Plan, unexplored);
    let mut sheet = Sheet::onto(drawing.bounds(), camera, cells);
    sheet.lay_rock(view.rules.survey.layer_at(mine.depth));
    let inks = &ART.inks;
    let ore = mine.believed().map_or(inks.guess, |metal| ART.ore(metal));
    let half_width = (f64::from(view.rules.digging.width.0) / 2.0 / sheet.feet_a_dot).max(0.6);

    let ore_share = if mine.is_over() { 0.08 } else { 0.45 };
    for segment in drawing.segments(&[Stroke::Face]) {
        sheet.stroke(segment, half_width + 1.0, ore, ore_share);
    }
    for &(segment, stroke) in &drawing.strokes {
        match stroke {
            Stroke::Undug | Stroke::Unexplored => sheet.stroke(segment, 0.6, inks.guess, 0.5),
            Stroke::Stage(element) => {
                sheet.stroke(segment, half_width * 0.7, ART.element(element), 1.0)
            }
            Stroke::Approach | Stroke::Face => {}
        }
    }
    for segment in drawing.segments(&[Stroke::Approach, Stroke::Face]) {
        sheet.stroke(segment, half_width, inks.void, 1.0);
    }
    if f64::from(view.rules.digging.brace_every.0) / sheet.feet_a_dot >= DOTS_BETWEEN_BRACES {
        let timber = inks.timber[usize::from(view.fall_percent(mine) > 0) * 2];
        for brace in &drawing.braces {
            sheet.stroke(brace.across((half_width - 0.5) * sheet.feet_a_dot), 0.5, timber, 1.0);
        }
    }
    sheet.write_scale();
    sheet.write_marks(&drawing, ore);
    sheet.canvas
}

impl Sheet {
    fn onto(bounds: Bounds, camera: Camera, cells: Size) -> Self {
        let canvas = Canvas::new(cells);
        let dots = Step::new(canvas.width().into(), canvas.height().into());
        let room = (dots - BORDER).max(Step::one());
        let fitted = (bounds.width() / room.x).max(bounds.height() / room.y).max(LEAST_FEET_A_DOT);
        let feet_a_dot = fitted / 2_f64.powi(camera.zoom);
        let centre = bounds.center() + Step::from(camera.pan).component_mul(dots) * fitted;
        Self { canvas, corner: centre - dots * feet_a_dot / 2.0, feet_a_dot }
    }

    fn in_dots(&self, at: Point) -> Point {
        ((at - self.corner) / self.feet_a_dot).to_point()
    }

    fn lay_rock(&mut self, layer: u32) {
        let [rock, speck] = ART.stratum(layer);
        for y in 0..self.canvas.height() {
            for x in 0..self.canvas.width() {
                self.canvas.dot(x, y, if grain(x, y) < 0.05 { speck } else { rock });
            }
        }
    }

    /// Inks `share` of the dots that lie within `reach` dots of it.
    fn stroke(&mut self, segment: Segment, reach: f64, ink: Ink, share: f64) {
        let from = self.in_dots(segment.from);
        let to = self.in_dots(segment.to);
        let way = to - from;
        let near = Bounds::from_points([from, to]).inflate(reach, reach).round_out();
        let columns = (near.min.x as i32).max(0)..=(near.max.x as i32).min(self.canvas.width());
        for y in (near.min.y as i32).max(0)..=(near.max.y as i32).min(self.canvas.height()) {
            for x in columns.clone().filter(|x| grain(*x, y + 9) < share) {
                let dot = Point::new(x.into(), y.into());
                let along = (dot - from).dot(way) / way.square_length().max(f64::EPSILON);
                if dot.distance_to(from + way * along.clamp(0.0, 1.0)) <= reach.max(0.5) {
                    self.canvas.dot(x, y, ink);
                }
            }
        }
    }

    fn write_scale(&mut self) {
        let feet = round_length(self.feet_a_dot * 5.0);
        let cells = ((feet / self.feet_a_dot).round() as usize).min(60);
        let ruler = format!("├{}┤ {feet} ft", "─".repeat(cells.saturating_sub(1)));
        let bare = |text: String| Label::new(text, ART.inks.lettering, Backing::Bare);
        self.canvas.label(bare(ruler), [Dot::new(0, self.canvas.height() - 1)]);
        self.canvas.label(bare("N↑".into()), [Dot::new(self.canvas.width() - 1, 0)]);
    }

    fn write_marks(&mut self, drawing: &Drawing, ore: Ink) {
        let inks = &ART.inks;
        let mut marks: Vec<&(Point, Mark)> = drawing.marks.iter().collect();
        marks.sort_by_key(|(_, mark)| mark.precedence());
        for (at, mark) in marks {
            let (text, ink) = match mark {
                Mark::Foot => ("◆".into(), ore),
                Mark::OpenFace { number } => (number.to_string(), inks.lamp),
                Mark::ClosedFace => ("×".into(), inks.danger),
                Mark::Fall => ("▓".into(), inks.danger),
                Mark::Unexplored { key } => (key.clone(), inks.guess),
                Mark::Mouth { name } => (name.clone(), inks.ripple),
                Mark::Stage { initial, blocked: true } => (initial.to_string(), inks.danger),
                Mark::Stage { initial, blocked: false } => (initial.to_string(), inks.lettering),
            };
            // A new tunnel opens at the very end of a face, so its name may step a row aside.
            let steps: &[f64] =
                if matches!(mark, Mark::Mouth { .. }) { &[0.0, 2.0, -2.0] } else { &[0.0] };
            let at = self.in_dots(*at).round();
            let spots = steps.iter().map(|down| Dot::new(at.x as i32, (at.y + down) as i32));
            self.canvas.label(Label::new(text, ink, Backing::Plate), spots);
        }
    }
}
