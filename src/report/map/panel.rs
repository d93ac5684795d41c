//! One view of a mine on an SVG sheet: its grid, its workings and their labels.

use euclid::default::{Rect, Size2D};
use svg::node::element::{Group, Line};
use svg::{Document, Node};

use super::geometry::{Aspect, Bounds, Drawing, Mark, Point, Segment, Step, Stroke, round_length};
use super::ink::{self, DANGER, FLOOR, INK, TUNNEL, badge, block, path, text};
use crate::units::Feet;

pub const SQUARE_FEET: f64 = 10.0;
/// Past this many squares across, the squares are made larger.
const MOST_SQUARES: f64 = 300.0;
/// With lettering this large, the depth at each turn would hide the workings.
const CROWDED_LETTER: f64 = 12.0;
/// A mine's own marks grow with the sheet. Those of its many tunnels stop at this size.
const LARGEST_TUNNEL_MARK: f64 = 14.0;
const FALL_FEET: f64 = 8.0;

pub struct Panel<'a> {
    drawing: &'a Drawing,
    aspect: Aspect,
    /// In the drawing's own feet.
    area: Rect<f64>,
    /// The size of lettering, which grows with the sheet.
    letter: f64,
}

/// To an even number of squares, so that half of it is whole squares too.
pub fn rounded_up(feet: f64) -> f64 {
    let pair = 2.0 * SQUARE_FEET;
    (feet / pair).ceil() * pair
}

/// The multiples of `step` from `first` to `last`.
fn multiples(step: f64, first: f64, last: f64) -> impl Iterator<Item = f64> {
    let counts = (first / step).ceil() as i64..=(last / step) as i64;
    counts.map(move |count| count as f64 * step)
}

impl<'a> Panel<'a> {
    pub fn round(
        drawing: &'a Drawing,
        aspect: Aspect,
        shown: Bounds,
        width: f64,
        letter: f64,
    ) -> Self {
        let size = Size2D::new(width, rounded_up(shown.height() + letter * 8.0));
        let corner = shown.center() - size / 2.0;
        let on_grid = |feet: f64| (feet / SQUARE_FEET).round() * SQUARE_FEET;
        let corner = Point::new(on_grid(corner.x), on_grid(corner.y));
        Self { drawing, aspect, area: Rect::new(corner, size), letter }
    }

    pub fn height(&self) -> f64 {
        self.area.height()
    }

    pub fn caption(&self) -> String {
        let what = match self.aspect {
            Aspect::Plan => "Plan, with depths in feet",
            Aspect::Side => "From the side, with the faces laid straight",
        };
        format!("{what}. One square is {} ft.", self.square())
    }

    /// To go `top` feet down the sheet.
    pub fn framed(&self, top: f64, passage_width: Feet) -> Document {
        let Rect { origin, size } = self.area;
        Document::new()
            .set("y", top)
            .set("width", size.width)
            .set("height", size.height)
            .set("viewBox", (origin.x, origin.y, size.width, size.height))
            .add(self.ground())
            .add(self.workings(passage_width.0.into()))
            .add(self.labels())
    }

    fn square(&self) -> f64 {
        let width = self.area.width();
        if width / SQUARE_FEET > MOST_SQUARES {
            round_length(width / MOST_SQUARES * 5.0)
        } else {
            SQUARE_FEET
        }
    }

    fn grid(&self, step: f64) -> impl Iterator<Item = Segment> {
        let Bounds { min, max } = self.area.to_box2d();
        let down = move |x| Segment { from: Point::new(x, min.y), to: Point::new(x, max.y) };
        let across = move |y| Segment { from: Point::new(min.x, y), to: Point::new(max.x, y) };
        multiples(step, min.x, max.x).map(down).chain(multiples(step, min.y, max.y).map(across))
    }

    fn ground(&self) -> Group {
        let Bounds { min, max } = self.area.to_box2d();
        let width = self.area.width();
        let letter = self.letter;
        let mut ground = Group::new().add(block(self.area, ink::ROCK));
        if self.aspect == Aspect::Side && min.y < 0.0 {
            let turf = Line::new().set("x1", min.x).set("x2", max.x);
            ground.append(block(Rect::new(min, Size2D::new(width, -min.y)), ink::SKY));
            ground.append(turf.set("stroke", ink::TURF).set("stroke-width", letter / 4.0));
        }
        ground.append(path(self.grid(self.square()), ink::FINE_GRID, width / 1200.0));
        ground.append(path(self.grid(self.square() * 5.0), ink::BOLD_GRID, width / 700.0));
        match self.aspect {
            Aspect::Plan => {
                let at = Point::new(max.x - letter * 3.5, min.y + letter * 2.0);
                ground.append(text("N ↑", at, letter * 1.4));
            }
            Aspect::Side => {
                for depth in multiples(round_length(letter * 2.0), min.y.max(0.0), max.y) {
                    let at = Point::new(min.x + letter * 0.4, depth - letter * 0.2);
                    ground.append(text(&format!("{depth} ft"), at, letter * 0.8));
                }
            }
        }
        ground
    }

    fn workings(&self, width: f64) -> Group {
        let drawing = self.drawing;
        let wall = self.letter / 6.0;
        let dug = || drawing.segments(&[Stroke::Approach, Stroke::Face]);
        let undug = path(drawing.segments(&[Stroke::Undug]), INK, wall);
        let stages = path(drawing.stages(), TUNNEL, width / 2.0);
        let unexplored = path(drawing.segments(&[Stroke::Unexplored]), ink::SECRET, width / 2.0);
        let braces = drawing.braces.iter().map(|brace| brace.across(width / 2.0));
        let mut workings = Group::new();
        if drawing.segments(&[Stroke::Unexplored]).next().is_some() {
            workings.append(unexplored.set("stroke-dasharray", "1 1").set("opacity", 0.5));
        }
        workings
            .add(undug.set("stroke-dasharray", "2 2"))
            .add(stages.set("stroke-dasharray", "2 1").set("opacity", 0.5))
            .add(path(dug(), INK, width + wall * 2.0))
            .add(path(dug(), FLOOR, width))
            .add(path(braces, ink::TIMBER, 0.8))
    }

    fn labels(&self) -> Group {
        let mut labels = Group::new().set("text-anchor", "middle");
        if self.aspect == Aspect::Plan && self.letter < CROWDED_LETTER {
            let mut depths = self.drawing.depths.clone();
            depths.dedup_by_key(|(_, depth)| *depth);
            for (beside, depth) in depths {
                let at = beside + Step::new(0.0, self.letter / 4.0);
                labels.append(text(&format!("↓{}", depth.0), at, self.letter * 0.75));
            }
        }
        for (at, mark) in &self.drawing.marks {
            labels.append(self.mark(*at, mark));
        }
        labels
    }

    fn mark(&self, at: Point, mark: &Mark) -> Group {
        let large = self.letter;
        let small = large.min(LARGEST_TUNNEL_MARK);
        match mark {
            Mark::Foot => badge("◆", at, large, INK),
            Mark::OpenFace { number } => badge(&number.to_string(), at, large, ink::OPEN),
            Mark::ClosedFace => badge("×", at, large, DANGER),
            Mark::Fall => {
                let size = Size2D::splat(FALL_FEET);
                Group::new().add(block(Rect::new(at - size / 2.0, size), DANGER))
            }
            Mark::Mouth { name } => badge(name, at, small, TUNNEL),
            Mark::Unexplored { key } => badge(key, at, small * 1.25, ink::SECRET),
            Mark::Stage { initial, blocked } => {
                let colour = if *blocked { DANGER } else { TUNNEL };
                badge(&initial.to_string(), at, small, colour)
            }
        }
    }
}
