//! A mine as an SVG sheet for the table: plan and side view on a 10-ft grid. One unit is a foot.

use euclid::default::{Rect, Size2D};
use svg::node::element::Group;
use svg::{Document, Node};

use super::geometry::{Aspect, Drawing, Point, Unexplored};
use super::ink::{FLOOR, FONTS, INK, SECRET, block, text};
use super::panel::{Panel, rounded_up};
use crate::report::words::{capital, ore};
use crate::report::{SECRET_MARK, notes, tunnel};
use crate::sim::{Mine, Note, Place, Stretch, Truth, View};

/// A longer approach is cut short in the side view.
const HEADROOM: f64 = 120.0;
const NARROWEST: f64 = 240.0;
const LETTERS_ACROSS: f64 = 52.0;
const KEY_LETTERS: usize = 115;
const PIXELS_ACROSS: f64 = 900.0;

const LEGEND: [&str; 2] = [
    "◆ foot of the approach · 1, 2 open faces · × closed face · brown bars: braces · red block: a \
     fall",
    "T1: a tunnel (# walled off). Its stages, not to scale: Earthy, Watery, Airy, Fiery; red if \
     blocked.",
];

/// The judge's has the unexplored stages too, with a key to them.
pub(super) fn draw(view: View, truth: Option<Truth>, mine: &Mine) -> Document {
    let unexplored = Unexplored::off(truth, mine);
    let plan = Drawing::with(view, mine, Aspect::Plan, &unexplored);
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

    let key = truth.map(|truth| key(truth, mine, &unexplored)).unwrap_or_default();
    for line in key.iter().flat_map(|entry| textwrap::wrap(entry, wrapping())) {
        top += letter * 1.3;
        let indent = if line.starts_with(' ') { letter * 2.0 } else { 0.0 };
        let at = Point::new(indent, top + letter * 1.3);
        sheet.append(text(line.trim(), at, letter * 0.85).set("fill", SECRET));
    }
    let mut corner = Point::splat(-letter * 1.5);
    if !key.is_empty() {
        sheet.append(text(SECRET_MARK, Point::new(0.0, -letter * 1.2), letter).set("fill", SECRET));
        corner.y -= letter * 1.5;
        top += letter * 2.5;
    }
    let paper = Rect::new(corner, Size2D::new(width + letter * 3.0, top + letter * 4.0));
    Document::new()
        .set("viewBox", (corner.x, corner.y, paper.width(), paper.height()))
        .set("width", PIXELS_ACROSS)
        .set("height", (PIXELS_ACROSS * paper.height() / paper.width()).round())
        .add(block(paper, FLOOR))
        .add(sheet)
}

fn wrapping() -> textwrap::Options<'static> {
    textwrap::Options::new(KEY_LETTERS).subsequent_indent(" ")
}

/// A paragraph for each secret note, each unexplored stage, and each end.
fn key(truth: Truth, mine: &Mine, unexplored: &Unexplored) -> Vec<String> {
    let view = truth.view();
    let is_here = |note: &&Note| match note.on {
        Place::Mine(id) => id == mine.id,
        Place::Tunnel(id) => view[id].mine == mine.id,
        Place::Hex(_) => false,
    };
    let mut key = Vec::from_iter(truth.notes().filter(is_here).map(|note| notes::line(view, note)));
    for id in unexplored.tunnels() {
        let beyond = truth.beyond(id);
        let stocked = |stretch| beyond.stocking.of(stretch).map_or("", |text| text);
        for (place, stage) in (view[id].stages.len()..).zip(&beyond.stages) {
            let nature = capital(tunnel::summary(view.rules, *stage));
            let aloud = tunnel::aloud(view.rules, *stage);
            let own = stocked(Stretch::Stage(place));
            key.push(format!("{}  {nature}. {aloud} {own}", Unexplored::key(id, place)));
        }
        let end = &view.rules.tunnels.destinations[beyond.destination];
        key.push(format!("{id} leads to: {}. {} {}", end.name, end.text, stocked(Stretch::End)));
    }
    key
}

fn heading(view: View, mine: &Mine, letter: f64) -> Group {
    // A long name is lettered smaller, to fit.
    let scale = (60.0 / mine.name.chars().count() as f64).min(1.8);
    let name = text(&mine.name, Point::new(0.0, letter * 1.5), letter * scale);
    let hex = view.realm[mine.hex].called();
    let about = format!("{}, {} down in hex {hex}; {}", ore(mine), mine.depth, view.realm.week);
    Group::new()
        .set("font-family", FONTS)
        .set("fill", INK)
        .add(name.set("font-weight", "bold"))
        .add(text(&about, Point::new(0.0, letter * 3.2), letter))
}
