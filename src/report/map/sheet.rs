//! A mine as an SVG sheet for the table: plan and side view on a 10-ft grid. One unit is a foot.

use euclid::default::{Rect, Size2D};
use svg::node::element::Group;
use svg::{Document, Node};

use super::geometry::{Aspect, Drawing, Point};
use super::ink::{FLOOR, INK, block, text};
use super::panel::{Panel, rounded_up};
use crate::report::words::ore;
use crate::sim::{Mine, View};

/// A longer approach is cut short in the side view.
const HEADROOM: f64 = 120.0;
const NARROWEST: f64 = 240.0;
const LETTERS_ACROSS: f64 = 52.0;
const PIXELS_ACROSS: f64 = 900.0;

const LEGEND: [&str; 2] = [
    "◆ foot of the approach · 1, 2 open faces · × closed face · brown bars: braces · red block: a \
     fall",
    "T1: a tunnel (# walled off). Its stages, not to scale: Earthy, Watery, Airy, Fiery; red if \
     blocked.",
];

pub fn svg(view: View, mine: &Mine) -> String {
    let plan = Drawing::of(view, mine, Aspect::Plan);
    let side = Drawing::of(view, mine, Aspect::Side);
    let above = plan.bounds();
    let mut below = side.bounds();
    below.min.y = below.min.y.max(side.bounds_past_approach().min.y - HEADROOM);

    let widest = above.width().max(below.width()).max(above.height() * 0.7);
    let width = rounded_up(widest * 1.15 + 80.0).max(NARROWEST);
    let letter = width / LETTERS_ACROSS;
    let panels = [
        Panel::round(&plan, Aspect::Plan, above, width, letter),
        Panel::round(&side, Aspect::Side, below, width, letter),
    ];

    let mut sheet = heading(view, mine, letter);
    let mut top = letter * 5.5;
    for panel in panels {
        let caption = text(&panel.caption(), Point::new(0.0, top - letter * 0.5), letter);
        sheet.append(caption.set("font-style", "italic"));
        sheet.append(panel.framed(top, view.rules.digging.width));
        top += panel.height() + letter * 2.5;
    }
    for (line, words) in (0..).zip(LEGEND) {
        let y = top + letter * (f64::from(line) * 1.3 - 1.0);
        sheet.append(text(words, Point::new(0.0, y), letter * 0.85));
    }

    let corner = Point::splat(-letter * 1.5);
    let paper = Rect::new(corner, Size2D::new(width + letter * 3.0, top + letter * 4.0));
    Document::new()
        .set("viewBox", (corner.x, corner.y, paper.width(), paper.height()))
        .set("width", PIXELS_ACROSS)
        .set("height", (PIXELS_ACROSS * paper.height() / paper.width()).round())
        .add(block(paper, FLOOR))
        .add(sheet)
        .to_string()
}

fn heading(view: View, mine: &Mine, letter: f64) -> Group {
    // A long name is lettered smaller, to fit.
    let scale = (60.0 / mine.name.chars().count() as f64).min(1.8);
    let name = text(&mine.name, Point::new(0.0, letter * 1.5), letter * scale);
    let hex = &view.realm[mine.hex].label;
    let about = format!("{}, {} down in hex {hex}; {}", ore(mine), mine.depth, view.realm.week);
    Group::new()
        .set("font-family", "Georgia, 'DejaVu Serif', serif")
        .set("fill", INK)
        .add(name.set("font-weight", "bold"))
        .add(text(&about, Point::new(0.0, letter * 3.2), letter))
}
