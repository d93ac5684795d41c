//! The colours and shapes that an SVG sheet is drawn with.

use euclid::default::Rect;
use svg::node::element::{Circle, Group, Path, Rectangle, Text};

use super::geometry::{Point, Segment, Step};

pub const INK: &str = "#2b2117";
pub const FLOOR: &str = "#fffdf8";
pub const ROCK: &str = "#efe7d4";
pub const SKY: &str = "#e9f3f7";
pub const TURF: &str = "#4d7a3a";
pub const FINE_GRID: &str = "#cdbf9f";
pub const BOLD_GRID: &str = "#b3a27b";
pub const TIMBER: &str = "#9a6420";
pub const TUNNEL: &str = "#1d6a8a";
pub const OPEN: &str = "#2f6b2a";
pub const SECRET: &str = "#7a3591";
pub const FONTS: &str = "Georgia, 'DejaVu Serif', serif";
pub const DANGER: &str = "#b02a1e";

pub fn text(words: &str, at: Point, size: f64) -> Text {
    Text::new(words).set("x", at.x as f32).set("y", at.y as f32).set("font-size", size as f32)
}

pub fn block(area: Rect<f64>, fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", area.origin.x as f32)
        .set("y", area.origin.y as f32)
        .set("width", area.width() as f32)
        .set("height", area.height() as f32)
        .set("fill", fill)
}

/// The pen is lifted only where one segment does not start at the end of the last.
pub fn path(segments: impl Iterator<Item = Segment>, colour: &str, width: f64) -> Path {
    let mut data = String::new();
    let mut pen = None;
    for Segment { from, to } in segments.filter(|segment| segment.from != segment.to) {
        if pen != Some(from) {
            data += &format!("M{:.1} {:.1}", from.x, from.y);
        }
        data += &format!("L{:.1} {:.1}", to.x, to.y);
        pen = Some(to);
    }
    Path::new()
        .set("d", data)
        .set("fill", "none")
        .set("stroke", colour)
        .set("stroke-width", width as f32)
        .set("stroke-linejoin", "round")
}

/// A few letters in a ring.
pub fn badge(words: &str, at: Point, size: f64, colour: &str) -> Group {
    let letter = size * (2.0 / words.chars().count() as f64).min(1.0) * 0.9;
    let ring = Circle::new()
        .set("cx", at.x as f32)
        .set("cy", at.y as f32)
        .set("r", size as f32 * 0.85)
        .set("fill", FLOOR)
        .set("stroke", colour)
        .set("stroke-width", letter as f32 / 8.0);
    let baseline = at + Step::new(0.0, letter * 0.35);
    Group::new().add(ring).add(text(words, baseline, letter).set("fill", colour))
}
