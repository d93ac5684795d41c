//! Maps as reports, drawn in characters, with their tables.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::country::{Country, mines_by_hex};
use super::geometry::{Aspect, Section, Unexplored, sections};
use super::marks::country_legend;
use super::picture::{Camera, LEGEND, Picture};
use crate::report::words::{self, compass, nth};
use crate::report::{self, Doc, Tone, owners, tunnel};
use crate::sim::{Hex, Mine, View};
use crate::units::Feet;

const PLAN: Size = Size::new(78, 20);
const SIDE: Size = Size::new(78, 14);
/// The hexes are drawn smaller if that lets them fit in this.
const PAGE: Size = Size::new(80, 40);
/// Hexes beyond this are only in the table.
const LARGEST_COUNTRY: Size = Size::new(800, 400);

fn as_lines(widget: impl Widget, size: Size) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::from(size));
    widget.render(buffer.area, &mut buffer);
    (0..size.height).map(|y| row_of(&buffer, y)).collect()
}

/// A wide letter covers the cell after it.
fn row_of(buffer: &Buffer, y: u16) -> String {
    let mut row = String::new();
    let mut x = 0;
    while let Some(cell) = buffer.cell((x, y)) {
        let symbol = if cell.symbol().width() == 0 { " " } else { cell.symbol() };
        row += symbol;
        x += symbol.width() as u16;
    }
    row.trim_end().to_owned()
}

pub fn mine(view: View, mine: &Mine, unexplored: &Unexplored) -> Doc {
    let seen = |aspect| Picture { view, mine, aspect, camera: Camera::default(), unexplored };
    let mut doc = report::mine::details(view, mine);
    doc.heading("Plan");
    doc.picture(as_lines(seen(Aspect::Plan), PLAN), String::new());
    doc.heading("From the side, with the faces laid straight");
    doc.picture(as_lines(seen(Aspect::Side), SIDE), String::new());
    doc.say_in(Tone::Faint, LEGEND);
    if unexplored.tunnels().next().is_some() {
        doc.say_in(
            Tone::Secret,
            "An unexplored stage is marked with its tunnel's number, a dot, and its own.",
        );
    }
    doc.section(section_table(mine));
    for known in view.underground.tunnels.iter().filter(|known| known.mine == mine.id) {
        let opening = format!("{}, {} along face {}", known.id, known.at, nth(known.face));
        let (state, _) = tunnel::state(view, known);
        let stages = tunnel::summaries(view.rules, known, ", ");
        doc.item(Tone::Plain, format_args!("{opening}, {state}: {stages}"));
    }
    doc
}

/// To copy to graph paper.
pub fn section_table(mine: &Mine) -> Doc {
    let columns = ["Part", ">Bearing", ">Length", ">From depth", ">To depth", "Slope"];
    let mut doc = Doc::new("Sections");
    doc.table(columns, [approach_row(mine)].into_iter().chain(sections(mine).map(section_row)));
    doc
}

fn approach_row(mine: &Mine) -> [String; 6] {
    let row = |from: Feet, to: Feet, slope: &str| {
        let length = mine.dug.to_string();
        ["approach".into(), "-".into(), length, from.to_string(), to.to_string(), slope.into()]
    };
    match mine.level_approach {
        Some(_) => row(mine.depth, mine.depth, "level"),
        None => row(Feet::ZERO, mine.dug, "straight down"),
    }
}

fn section_row(Section { face, leg, from, to }: Section) -> [String; 6] {
    [
        format!("face {}", nth(face)),
        format!("{} {:03}°", compass(leg.heading), leg.heading),
        leg.run.to_string(),
        from.to_string(),
        to.to_string(),
        words::slope(leg.slope).into(),
    ]
}

pub fn country(view: View) -> Doc {
    let map = Country::fitting(view, None, PAGE);
    let (width, height) = map.size();
    let at_most = |cells: i32, most: u16| cells.min(most.into()) as u16;
    let size =
        Size::new(at_most(width, LARGEST_COUNTRY.width), at_most(height, LARGEST_COUNTRY.height));
    let legend = if view.realm.hexes.is_empty() {
        vec!["There are no hexes yet.".into()]
    } else {
        country_legend(view)
    };
    let mut mines = mines_by_hex(view);
    let row = |hex: &Hex| hex_row(view, hex, &mines.remove(&hex.id).unwrap_or_default());

    let mut doc = Doc::new(owners::whose(view));
    doc.picture(as_lines(map, size), String::new());
    for line in legend {
        doc.say_in(Tone::Faint, line);
    }
    doc.table(["Hex", "Terrain", "Surveys", "Mines"], view.realm.hexes.iter().map(row));
    if view.seat().is_none() {
        doc.omit_column("Surveys");
        doc.omit_column("Mines");
    }
    doc.section(owners::tithes(view));
    doc.section(report::leases::all(view));
    doc
}

fn hex_row(view: View, hex: &Hex, mines: &[&Mine]) -> [String; 4] {
    let layers = (0..=view.deepest_layer(hex.id)).map(|layer| report::hex::layer(view, hex, layer));
    let name = |mine: &&Mine| match owners::holder(view, mine) {
        Some(holder) => format!("{} ({holder})", mine.name),
        None => mine.name.to_string(),
    };
    [
        hex.called(),
        hex.terrain.to_string(),
        words::list(layers),
        words::list_or(mines.iter().map(name), "-"),
    ]
}
