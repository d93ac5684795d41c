//! The country as an SVG sheet: terrain, rivers, roads, towns, holders and mines.

use std::collections::{BTreeMap, BTreeSet};

use euclid::default::Rect;
use svg::node::element::{Group, Path, Text};
use svg::{Document, Node};
use unicode_width::UnicodeWidthStr;

use super::geometry::{Bounds, Point, Segment, Step};
use super::ink::{FLOOR, FONTS, INK, SECRET, block, path, text};
use super::marks::{first_letter, joined};
use crate::report::{SECRET_MARK, owners, words};
use crate::sim::{Hex, HexId, Mine, OwnerId, Truth, View};
use crate::units::Key;

/// From a hex's middle to a corner, and to a side.
const RADIUS: f64 = 52.0;
const APOTHEM: f64 = 45.0;
const MARGIN: f64 = 24.0;
const NARROWEST: f64 = 620.0;
const LEGEND_COLUMN: f64 = 150.0;
const LEGEND_ROW: f64 = 26.0;
/// Named in one hex. The rest are counted.
const MOST_MINES: usize = 2;

const RIVER: &str = "#4f93c4";
const ROAD: &str = "#8a4b22";
const OWNERS: [&str; 6] = ["#1565b0", "#c0392b", "#9a6b00", "#2f7a1f", "#8e3fa8", "#00808a"];

/// A terrain's colour, and the strokes of its sign about the origin.
const TERRAINS: [(&str, &str, &str); 12] = [
    ("clear", "#ecefc9", ""),
    ("grass", "#d5e6a6", "M-12 4l-2-6m5 6v-8m3 8l2-6M8 8l-2-6m5 6v-8m3 8l2-6"),
    ("scrub", "#dcd9a0", "M-15 5q5-11 10 0M4 8q5-11 10 0M-3-3q4-8 8 0"),
    ("woods", "#9cc58a", "M-16 7l6-16 6 16zm6 0v4M3 5l6-16 6 16zm6 0v4"),
    ("river", "#cfe5bb", ""),
    ("swamp", "#a9c2ac", "M-18 6h16m-8 0v-9m-4 9l-2-7m10 7l2-7M3 0h14M5 9h12"),
    ("mountains", "#bdb2a5", "M-22 10l12-22 8 14 6-9 14 17M-14-5l4 3 3-4"),
    ("hills", "#dcc591", "M-21 7q10-20 20 0M-3 2q11-20 22 4"),
    ("barren", "#d6ccc0", "M-17 6l5-5 4 5M4 0l4-5 5 5M-2 9h12"),
    ("desert", "#f3e2a9", "M-20 3q8-9 16 0M0 8q8-9 16 0M2-6h1m7 1h1"),
    ("jungle", "#76b183", "M-9 10v-14m-8 3q4-8 8-3q4-5 8 3M10 9v-12m-7 3q3-8 7-3q4-5 7 3"),
    ("water", "#a9d1ea", "M-18-2q4-5 9 0t9 0t9 0M-9 7q4-5 9 0t9 0t9 0"),
];
/// For a terrain of the judge's own, which is named in words.
const OTHER_TERRAIN: &str = "#e2d9e4";

/// Draws one of the legend's signs, at a place.
type Sign<'a> = Box<dyn Fn(Point) -> Group + 'a>;

type Mines<'a> = BTreeMap<HexId, Vec<(OwnerId, &'a Mine)>>;

/// A judge who names no owner gets every owner's mines.
pub(super) fn draw(view: View, truth: Option<Truth>) -> Document {
    let everyone: Vec<View> =
        truth.into_iter().flat_map(Truth::everyone).map(Truth::view).collect();
    let is_secret = !everyone.is_empty();
    let mines = mines_of(if is_secret { everyone } else { vec![view] });
    let hexes = || view.realm.hexes.iter();
    let land = Bounds::from_points(hexes().map(middle)).inflate(RADIUS, APOTHEM);
    let width = land.width().max(NARROWEST);

    let mut sheet = Group::new().set("font-family", FONTS).set("fill", INK);
    let title = Point::new(land.min.x, land.min.y - 20.0);
    let dateline = format!("{}: {}", owners::whose(view), view.date(view.realm.week));
    sheet.append(text(&dateline, title, fitted(&dateline, width, 24.0)).set("font-weight", "bold"));
    if is_secret {
        sheet.append(text(SECRET_MARK, title - Step::new(0.0, 32.0), 16.0).set("fill", SECRET));
    }
    for hex in hexes() {
        sheet.append(ground(
            hex,
            !mines.contains_key(&hex.id) && view.realm.town_in(hex.id).is_none(),
        ));
    }
    sheet.append(ways(view));
    for hex in hexes() {
        sheet.append(lettering(view, hex, mines.get(&hex.id).map_or(&[], Vec::as_slice)));
    }
    let (legend, bottom) = legend(view, &mines, Point::new(land.min.x, land.max.y + 30.0), width);

    let top = title.y - if is_secret { 48.0 } else { 20.0 };
    let whole = Bounds::new(Point::new(land.min.x, top), Point::new(land.min.x + width, bottom));
    let paper: Rect<f64> = whole.inflate(MARGIN, MARGIN).to_rect();
    Document::new()
        .set("viewBox", (paper.origin.x, paper.origin.y, paper.width(), paper.height()))
        .set("width", paper.width())
        .set("height", paper.height())
        .add(block(paper, FLOOR))
        .add(sheet.add(legend))
}

/// Those that are being worked come first.
fn mines_of(views: Vec<View>) -> Mines {
    let mut mines = Mines::new();
    for view in views {
        for mine in view.domain.mines.iter().filter(|mine| !mine.is_over()) {
            mines.entry(mine.hex).or_default().push((view.owner, mine));
        }
    }
    for there in mines.values_mut() {
        there.sort_by_key(|(_, mine)| (mine.ore.is_none(), mine.crew.teams == 0));
    }
    mines
}

fn middle(hex: &Hex) -> Point {
    Point::new(f64::from(hex.at.column) * RADIUS * 1.5, f64::from(hex.at.latitude()) * APOTHEM)
}

fn colour_of(owner: OwnerId) -> &'static str {
    OWNERS[owner.0 % OWNERS.len()]
}

fn look_of(terrain: Key) -> Option<(&'static str, &'static str)> {
    let known = TERRAINS.iter().find(|(name, ..)| *name == &*terrain);
    known.map(|(_, colour, sign)| (*colour, *sign))
}

/// The largest size of lettering, up to `most`, at which the words fit.
fn fitted(words: &str, room: f64, most: f64) -> f64 {
    (room / (words.width() as f64 * 0.58)).min(most)
}

fn outline(at: Point, share: f64) -> Path {
    let (long, short, down) = (RADIUS * share, RADIUS * share / 2.0, APOTHEM * share);
    let corners =
        [(long, 0.0), (short, down), (-short, down), (-long, 0.0), (-short, -down), (short, -down)];
    let corners = corners.map(|(east, south)| format!("{:.1} {:.1}", at.x + east, at.y + south));
    Path::new().set("d", format!("M{}z", corners.join("L")))
}

fn sign(strokes: &str, at: Point, scale: f64) -> Path {
    Path::new()
        .set("d", strokes)
        .set("transform", format!("translate({} {}) scale({scale})", at.x, at.y))
        .set("fill", "none")
        .set("stroke", INK)
        .set("stroke-width", 1.3)
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .set("stroke-opacity", 0.55)
}

fn ground(hex: &Hex, has_room_for_sign: bool) -> Group {
    let at = middle(hex);
    let look = look_of(hex.terrain);
    let colour = look.map_or(OTHER_TERRAIN, |(colour, _)| colour);
    let mut ground =
        Group::new().add(outline(at, 1.0).set("fill", colour).set("stroke", "#857a66"));
    match look {
        _ if !has_room_for_sign => {}
        Some((_, "")) => {}
        Some((_, strokes)) => ground.append(sign(strokes, at, 1.0)),
        None => ground.append(text(&hex.terrain, at, 10.0).set("text-anchor", "middle")),
    }
    if let Some(holder) = hex.holder() {
        let border = outline(at, 0.93).set("fill", "none").set("stroke-width", 4);
        ground.append(border.set("stroke", colour_of(holder)));
    }
    ground
}

fn ways(view: View) -> Group {
    let is_town = |hex: &Hex| view.realm.town_in(hex.id).is_some();
    let is_river = |hex: &Hex| hex.terrain == view.rules.landscape.river;
    let course = |has: &dyn Fn(&Hex) -> bool, aside: Step| {
        let passes = |hex: &Hex| has(hex) || is_town(hex);
        let mut course = Vec::new();
        for hex in view.realm.hexes.iter().filter(|hex| has(hex)) {
            let from = middle(hex) + aside;
            let onward: Vec<&Hex> = joined(view, hex, &passes).collect();
            if onward.is_empty() {
                course.push(Segment {
                    from: from - Step::new(30.0, 0.0),
                    to: from + Step::new(30.0, 0.0),
                });
            }
            // Two hexes that both have it would each draw the stretch between them.
            let undrawn = onward.into_iter().filter(|next| !has(next) || next.id > hex.id);
            course.extend(undrawn.map(|next| Segment { from, to: middle(next) + aside }));
        }
        course.into_iter()
    };
    Group::new()
        .set("stroke-linecap", "round")
        .add(path(course(&is_river, Step::new(7.0, 7.0)), RIVER, 7.0))
        .add(path(course(&|hex| hex.road, Step::zero()), ROAD, 3.0).set("stroke-dasharray", "8 6"))
}

/// With a pale edge, to be read over roads and signs.
fn label(words: &str, at: Point, room: f64, most: f64) -> Text {
    text(words, at, fitted(words, room, most))
        .set("stroke", FLOOR)
        .set("stroke-width", 2.5)
        .set("stroke-linejoin", "round")
        .set("paint-order", "stroke")
}

fn lettering(view: View, hex: &Hex, mines: &[(OwnerId, &Mine)]) -> Group {
    let line = |down: f64| middle(hex) + Step::new(0.0, down);
    let mut group = Group::new().set("text-anchor", "middle");
    let holder = hex.holder().map(|owner| format!(" [{}]", first_letter(&view.realm[owner].name)));
    let number = format!("{}{}", hex.label, holder.unwrap_or_default());
    group.append(text(&number, line(-29.0), fitted(&number, 54.0, 10.0)));

    let town = view.realm.town_in(hex.id).map(|(_, town)| town);
    let mut lines = Vec::new();
    if let Some(town) = town {
        lines.push((format!("⌂ {} {}", town.name, words::class(town.class)), INK, 14.0));
    }
    let begun = mines.iter().filter(|(_, mine)| mine.is_begun());
    for (owner, mine) in begun.clone().take(MOST_MINES) {
        lines.push((format!("◆ {}", mine.name), colour_of(*owner), 11.0));
    }
    let begun = begun.count();
    let others = [('◆', begun.saturating_sub(MOST_MINES)), ('◇', mines.len() - begun)];
    let others = others.iter().filter(|(_, count)| *count > 0);
    let others = words::joined(others.map(|(mark, count)| format!("{mark}{count}")), " ");
    if !others.is_empty() {
        lines.push((others, INK, 10.0));
    }
    let first = 10.0 - 6.0 * lines.len() as f64;
    for (row, (words, colour, size)) in (0..).zip(lines) {
        let at = line(first + 12.0 * f64::from(row));
        group.append(label(&words, at, 88.0, size).set("fill", colour).set("font-weight", "bold"));
    }

    let name = hex.name.as_ref().filter(|name| town.is_none_or(|town| town.name != **name));
    if let Some(name) = name {
        let parts = textwrap::wrap(name, (name.width() / 2 + 4).max(14));
        let first = 39.0 - 9.0 * parts.len() as f64;
        for (row, part) in (0..).zip(&parts) {
            group.append(label(part, line(first + 10.0 * f64::from(row)), 80.0, 10.0));
        }
    }
    group
}

/// Returns it with where it ends. Only what is on the map is explained.
fn legend(view: View, mines: &Mines, corner: Point, width: f64) -> (Group, f64) {
    let hexes = || view.realm.hexes.iter();
    let columns = (width / LEGEND_COLUMN) as usize;
    let place = |number: usize| {
        corner
            + Step::new(
                (number % columns) as f64 * LEGEND_COLUMN,
                (number / columns) as f64 * LEGEND_ROW,
            )
    };
    let swatch = |at: Point| outline(at + Step::new(12.0, -4.0), 0.24);
    let mut entries: Vec<(String, Sign)> = Vec::new();

    for terrain in BTreeSet::from_iter(hexes().map(|hex| hex.terrain)) {
        let (colour, strokes) = look_of(terrain).unwrap_or((OTHER_TERRAIN, ""));
        let colour = if terrain == view.rules.landscape.river { RIVER } else { colour };
        let draw = move |at: Point| {
            Group::new().add(swatch(at).set("fill", colour)).add(sign(
                strokes,
                at + Step::new(12.0, -4.0),
                0.45,
            ))
        };
        entries.push((terrain.to_string(), Box::new(draw)));
    }
    let has_mine =
        |is_begun: bool| mines.values().flatten().any(|(_, it)| it.is_begun() == is_begun);
    let marks = [
        ("- -", "road", hexes().any(|hex| hex.road)),
        ("⌂", "town, and its class", view.realm.towns().next().is_some()),
        ("◆", "mine", has_mine(true)),
        ("◇", "veins not yet dug", has_mine(false)),
    ];
    for (mark, meaning, _) in marks.into_iter().filter(|(.., is_shown)| *is_shown) {
        let colour = if meaning == "road" { ROAD } else { INK };
        let draw = move |at: Point| {
            Group::new().add(text(mark, at + Step::new(5.0, 0.0), 14.0).set("fill", colour))
        };
        entries.push((meaning.into(), Box::new(draw)));
    }
    let owners =
        hexes().filter_map(Hex::holder).chain(mines.values().flatten().map(|(owner, _)| *owner));
    for owner in BTreeSet::from_iter(owners) {
        let draw = move |at: Point| {
            Group::new()
                .add(
                    swatch(at)
                        .set("fill", "none")
                        .set("stroke-width", 3)
                        .set("stroke", colour_of(owner)),
                )
                .add(text("◆", at + Step::new(7.5, 0.0), 12.0).set("fill", colour_of(owner)))
        };
        entries.push((view.realm[owner].name.to_string(), Box::new(draw)));
    }

    let mut legend = Group::new();
    for (number, (words, draw)) in entries.iter().enumerate() {
        legend.append(draw(place(number)));
        legend.append(text(
            words,
            place(number) + Step::new(32.0, 0.0),
            fitted(words, 125.0, 12.0),
        ));
    }
    (legend, place(entries.len().saturating_sub(1)).y)
}
