//! A mine's plan alone, for a virtual tabletop. Its edges lie on its grid. One unit is a foot.

use euclid::default::{Rect, Size2D};
use svg::node::element::{Circle, Group, Path};
use svg::{Document, Node};

use super::geometry::{Aspect, Bounds, Drawing, Mark, Point, Segment, Step, Stroke, Unexplored};
use super::ink::{self, FONTS, INK, SECRET, badge, block, path, text};
use super::panel::SQUARE_FEET;
use crate::report::SECRET_MARK;
use crate::sim::{Mine, Truth, View};

const PIXELS_A_SQUARE: f64 = 70.0;
const MARGIN_FEET: f64 = 20.0;
const WALL_FEET: f64 = 0.7;
const ROCK: &str = "#4a4238";
const FLOOR: &str = "#e9ddc3";
const OLD_FLOOR: &str = "#b9c6c4";
const RUBBLE: &str = "#7d7263";
/// Each stone of a fall: how far east and south of its middle, and its radius.
const STONES: [(f64, f64, f64); 7] = [
    (0.0, 0.0, 2.4),
    (-3.0, -1.5, 1.7),
    (2.8, -2.2, 1.9),
    (2.6, 2.4, 1.6),
    (-2.2, 2.8, 1.8),
    (0.0, -3.8, 1.2),
    (0.4, 4.0, 1.1),
];

pub(super) fn draw(view: View, truth: Option<Truth>, mine: &Mine) -> Document {
    let drawing = Drawing::with(view, mine, Aspect::Plan, &Unexplored::off(truth, mine));
    let width = f64::from(view.rules.digging.width.0);
    let area = on_grid(drawing.bounds().inflate(MARGIN_FEET, MARGIN_FEET));
    let pixels = area.size * (PIXELS_A_SQUARE / SQUARE_FEET);
    let mut document = Document::new()
        .set("viewBox", (area.origin.x, area.origin.y, area.width(), area.height()))
        .set("width", pixels.width.round())
        .set("height", pixels.height.round())
        .set("font-family", FONTS)
        .add(block(area, ROCK))
        .add(floors(&drawing, width))
        .add(grid(area))
        .add(marks(&drawing, mine, width));
    if drawing.segments(&[Stroke::Unexplored]).next().is_some() {
        let letter = (area.width() / 40.0).min(4.0);
        document.append(
            text(SECRET_MARK, area.origin + Step::new(1.0, 5.0), letter).set("fill", ink::FLOOR),
        );
    }
    document
}

/// The foot of the approach is in the middle of a square, so a passage that runs north fills them.
fn on_grid(bounds: Bounds) -> Rect<f64> {
    let half = Step::splat(SQUARE_FEET / 2.0);
    let squares = bounds.translate(half).scale(1.0 / SQUARE_FEET, 1.0 / SQUARE_FEET).round_out();
    squares.scale(SQUARE_FEET, SQUARE_FEET).translate(-half).to_rect()
}

fn grid(area: Rect<f64>) -> Path {
    let Bounds { min, max } = area.to_box2d();
    let lines = |length: f64| {
        (0..=(length / SQUARE_FEET).round() as u32).map(|it| f64::from(it) * SQUARE_FEET)
    };
    let down = lines(area.width()).map(|east| Segment {
        from: Point::new(min.x + east, min.y),
        to: Point::new(min.x + east, max.y),
    });
    let across = lines(area.height()).map(|south| Segment {
        from: Point::new(min.x, min.y + south),
        to: Point::new(max.x, min.y + south),
    });
    path(down.chain(across), "#000", SQUARE_FEET / PIXELS_A_SQUARE * 2.0).set("opacity", 0.25)
}

fn floors(drawing: &Drawing, width: f64) -> Group {
    let dug = || drawing.segments(&[Stroke::Approach, Stroke::Face]);
    let unexplored = || drawing.segments(&[Stroke::Unexplored]);
    let walled = width + WALL_FEET * 2.0;
    let shaft = |side: f64| Rect::new(Point::splat(-side / 2.0), Size2D::splat(side));
    let braces = drawing.braces.iter().map(|brace| brace.across(width / 2.0));
    let passages = Group::new()
        .set("stroke-linecap", "square")
        // An old tunnel goes on past what is known of it, so no wall closes its end.
        .add(path(drawing.stages().chain(unexplored()), INK, walled).set("stroke-linecap", "butt"))
        .add(path(dug(), INK, walled))
        .add(block(shaft(walled), INK))
        .add(path(unexplored(), "#c9b3d4", width))
        .add(path(drawing.stages(), OLD_FLOOR, width).set("opacity", 0.4))
        .add(path(drawing.stages(), OLD_FLOOR, width).set("stroke-linecap", "butt"))
        .add(path(dug(), FLOOR, width))
        .add(block(shaft(width), FLOOR));

    Group::new().add(passages).add(path(braces, ink::TIMBER, 0.8))
}

fn marks(drawing: &Drawing, mine: &Mine, width: f64) -> Group {
    let mut marks = Group::new().set("text-anchor", "middle");
    for (at, mark) in &drawing.marks {
        match mark {
            Mark::Foot if mine.level_approach.is_none() => {
                marks.append(disc(*at, width * 0.3, INK))
            }
            Mark::Fall | Mark::Stage { blocked: true, .. } => {
                for (east, south, radius) in STONES {
                    let stone = disc(*at + Step::new(east, south), radius, RUBBLE);
                    marks.append(stone.set("stroke", INK).set("stroke-width", 0.25));
                }
            }
            Mark::Unexplored { key } => marks.append(badge(key, *at, 4.0, SECRET)),
            Mark::Foot
            | Mark::OpenFace { .. }
            | Mark::ClosedFace
            | Mark::Mouth { .. }
            | Mark::Stage { .. } => {}
        }
    }
    marks
}

fn disc(at: Point, radius: f64, fill: &str) -> Circle {
    Circle::new()
        .set("cx", at.x as f32)
        .set("cy", at.y as f32)
        .set("r", radius as f32)
        .set("fill", fill)
}
