//! A mine as an SVG sheet for the table: plan and side view on a 10-ft grid. One unit is a foot.

use svg::node::element::{Circle, Group, Line, Path, Rectangle, Text};
use svg::{Document, Node};

use super::geometry::{Aspect, Drawing, Mark, Point, Stroke, round_length};
use crate::sim::{Mine, View};

const INK: &str = "#2b2117";
const FLOOR: &str = "#fffdf8";
const TIMBER: &str = "#9a6420";
const TUNNEL: &str = "#1d6a8a";
const DANGER: &str = "#b02a1e";
/// Past this many squares across, only every tenth line of the grid is drawn.
const FINEST: f64 = 300.0;
/// A longer approach is cut short in the side view.
const HEADROOM: f64 = 120.0;

/// One view's place on the sheet, in its own feet.
struct Panel {
    corner: Point,
    size: Point,
    /// Of lettering, which grows with the sheet.
    letter: f64,
}

pub fn svg(view: View, mine: &Mine) -> String {
    let [plan, side] = [Aspect::Plan, Aspect::Side].map(|aspect| Drawing::of(view, mine, aspect));
    let snap = |feet: f64| (feet / 20.0).ceil() * 20.0;
    let mut below = side.bounds(true);
    below.least.1 = below.least.1.max(side.bounds(false).least.1 - HEADROOM);
    let widest =
        plan.bounds(true).size().0.max(below.size().0).max(plan.bounds(true).size().1 * 0.7);
    let width = snap(widest * 1.15 + 80.0).max(240.0);
    let letter = width / 52.0;
    let panel = |bounds: super::geometry::Bounds| {
        let (centre, height) = (bounds.centre(), snap(bounds.size().1 + letter * 8.0));
        let on_grid = |feet: f64| (feet / 10.0).round() * 10.0;
        Panel {
            corner: (on_grid(centre.0 - width / 2.0), on_grid(centre.1 - height / 2.0)),
            size: (width, height),
            letter,
        }
    };

    let hex = &view[mine.hex];
    let mut sheet =
        Group::new().set("font-family", "Georgia, 'DejaVu Serif', serif").set("fill", INK);
    sheet.append(
        text(
            &mine.name,
            (0.0, letter * 1.5),
            letter * (60.0 / mine.name.chars().count() as f64).min(1.8),
        )
        .set("font-weight", "bold"),
    );
    sheet.append(text(
        &format!(
            "{}, {} down in hex {}; {}",
            crate::report::mine::ore(mine),
            mine.depth,
            hex.label,
            view.week
        ),
        (0.0, letter * 3.2),
        letter,
    ));
    let mut top = letter * 5.5;
    for (drawing, aspect, panel) in
        [(&plan, Aspect::Plan, panel(plan.bounds(true))), (&side, Aspect::Side, panel(below))]
    {
        let square = if width / 10.0 > FINEST { round_length(width / FINEST * 5.0) } else { 10.0 };
        let what = if aspect == Aspect::Plan {
            "Plan, with depths in feet"
        } else {
            "From the side, with the faces laid straight"
        };
        sheet.append(
            text(&format!("{what}. One square is {square} ft."), (0.0, top - letter * 0.5), letter)
                .set("font-style", "italic"),
        );
        let mut frame =
            Document::new().set("y", top).set("width", width).set("height", panel.size.1);
        frame.assign("viewBox", (panel.corner.0, panel.corner.1, width, panel.size.1));
        frame.append(panel.ground(square, aspect));
        frame.append(panel.workings(drawing, view.rules.digging.width.0.into()));
        frame.append(panel.labels(drawing, aspect));
        sheet.append(frame);
        top += panel.size.1 + letter * 2.5;
    }
    let legend = "◆ foot of the approach · 1, 2 open faces · × closed face · brown bars: braces · red block: a fall";
    let tunnels = "T1: a tunnel (# walled off). Its stages, not to scale: Earthy, Watery, Airy, Fiery; red if blocked.";
    for (line, words) in [legend, tunnels].into_iter().enumerate() {
        sheet.append(text(words, (0.0, top + letter * (line as f64 * 1.3 - 1.0)), letter * 0.85));
    }
    let (edge, whole) = (letter * 1.5, (width + letter * 3.0, top + letter * 4.0));
    let paper = block((-edge, -edge), whole, FLOOR);
    Document::new()
        .set("viewBox", (-edge, -edge, whole.0, whole.1))
        .set("width", 900)
        .set("height", (900.0 * whole.1 / whole.0).round())
        .add(paper)
        .add(sheet)
        .to_string()
}

fn text(words: &str, (x, y): Point, size: f64) -> Text {
    Text::new(words).set("x", x as f32).set("y", y as f32).set("font-size", size as f32)
}

fn block((x, y): Point, (width, height): Point, fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", x as f32)
        .set("y", y as f32)
        .set("width", width as f32)
        .set("height", height as f32)
        .set("fill", fill)
}

fn path(segments: impl Iterator<Item = (Point, Point)>, colour: &str, width: f64) -> Path {
    let (mut data, mut pen) = (String::new(), None);
    for (from, to) in segments.filter(|(from, to)| from != to) {
        if pen.replace(to) != Some(from) {
            data += &format!("M{:.1} {:.1}", from.0, from.1);
        }
        data += &format!("L{:.1} {:.1}", to.0, to.1);
    }
    Path::new()
        .set("d", data)
        .set("fill", "none")
        .set("stroke", colour)
        .set("stroke-width", width as f32)
        .set("stroke-linejoin", "round")
}

impl Panel {
    fn ground(&self, square: f64, aspect: Aspect) -> Group {
        let ((left, top), (width, height)) = (self.corner, self.size);
        let lines = |from: f64, length: f64, step: f64| {
            ((from / step).ceil() as i64..=((from + length) / step) as i64)
                .map(move |n| n as f64 * step)
        };
        let grid = |step: f64| {
            let down = lines(left, width, step).map(|x| ((x, top), (x, top + height)));
            down.chain(lines(top, height, step).map(|y| ((left, y), (left + width, y))))
                .collect::<Vec<_>>()
                .into_iter()
        };
        let mut ground = Group::new().add(block(self.corner, self.size, "#efe7d4"));
        if aspect == Aspect::Side && top < 0.0 {
            ground.append(block(self.corner, (width, -top), "#e9f3f7"));
            ground.append(
                Line::new()
                    .set("x1", left)
                    .set("x2", left + width)
                    .set("stroke", "#4d7a3a")
                    .set("stroke-width", self.letter / 4.0),
            );
        }
        ground.append(path(grid(square), "#cdbf9f", width / 1200.0));
        ground.append(path(grid(square * 5.0), "#b3a27b", width / 700.0));
        match aspect {
            Aspect::Plan => ground.append(text(
                "N ↑",
                (left + width - self.letter * 3.5, top + self.letter * 2.0),
                self.letter * 1.4,
            )),
            Aspect::Side => {
                lines(top.max(0.0), height + top.min(0.0), round_length(self.letter * 2.0))
                    .for_each(|depth| {
                        ground.append(text(
                            &format!("{depth} ft"),
                            (left + self.letter * 0.4, depth - self.letter * 0.2),
                            self.letter * 0.8,
                        ));
                    })
            }
        }
        ground
    }

    fn workings(&self, drawing: &Drawing, width: f64) -> Group {
        let of = |wanted: &'static [Stroke]| {
            drawing
                .strokes
                .iter()
                .filter(|it| wanted.contains(&it.2))
                .map(|(from, to, _)| (*from, *to))
        };
        let (dug, wall) = (&[Stroke::Approach, Stroke::Face], self.letter / 6.0);
        let braces = drawing.braces.iter().map(|&((x, y), step)| {
            let reach = width / 2.0 / step.0.hypot(step.1);
            ((x - step.1 * reach, y + step.0 * reach), (x + step.1 * reach, y - step.0 * reach))
        });
        Group::new()
            .add(path(of(&[Stroke::Undug]), INK, wall).set("stroke-dasharray", "2 2"))
            .add(
                path(of(&[Stroke::Stage]), TUNNEL, width / 2.0)
                    .set("stroke-dasharray", "2 1")
                    .set("opacity", 0.5),
            )
            .add(path(of(dug), INK, width + wall * 2.0))
            .add(path(of(dug), FLOOR, width))
            .add(path(braces, TIMBER, 0.8))
    }

    fn labels(&self, drawing: &Drawing, aspect: Aspect) -> Group {
        let (mut labels, size) = (Group::new().set("text-anchor", "middle"), self.letter.min(14.0));
        let badge = |(x, y): Point, words: &str, colour: &str| {
            // A mine's own marks stay readable at any size; its many tunnels may not.
            let size = if [TUNNEL, DANGER].contains(&colour) && words != "×" {
                size
            } else {
                self.letter
            };
            let ring = Circle::new()
                .set("cx", x as f32)
                .set("cy", y as f32)
                .set("r", size as f32 * 0.85)
                .set("fill", FLOOR);
            let size = size * (2.0 / words.chars().count() as f64).min(1.0) * 0.9;
            Group::new()
                .add(ring.set("stroke", colour).set("stroke-width", size as f32 / 8.0))
                .add(text(words, (x, y + size * 0.35), size).set("fill", colour))
        };
        let mut last = None;
        for &((x, y), depth) in
            drawing.depths.iter().filter(|_| aspect == Aspect::Plan && self.letter < 12.0)
        {
            if last.replace(depth) != Some(depth) {
                labels.append(text(
                    &format!("↓{}", depth.0),
                    (x + 7.0 + size, y - 6.5),
                    size * 0.75,
                ));
            }
        }
        for (at, mark) in &drawing.marks {
            labels.append(match mark {
                Mark::Foot => badge(*at, "◆", INK),
                Mark::End(number, true) => badge(*at, &number.to_string(), "#2f6b2a"),
                Mark::End(_, false) => badge(*at, "×", DANGER),
                Mark::Fall => Group::new().add(block((at.0 - 4.0, at.1 - 4.0), (8.0, 8.0), DANGER)),
                Mark::Mouth(name) => badge(*at, name, TUNNEL),
                Mark::Stage(initial, blocked) => {
                    badge(*at, &initial.to_string(), if *blocked { DANGER } else { TUNNEL })
                }
            });
        }
        labels
    }
}
