//! Maps: each mine in plan and from the side, and the hexes.

mod country;
mod geometry;
mod picture;
mod sheet;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

pub use country::{COUNTRY_LEGEND, Country};
pub use geometry::{Aspect, Section, sections};
pub use picture::{Camera, LEGEND, Picture};
pub use sheet::svg;

use super::words::{self, compass};
use super::{Doc, Tone, tunnel};
use crate::sim::{Mine, View};

fn as_lines(widget: impl Widget, width: u16, height: u16) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    widget.render(buffer.area, &mut buffer);
    let line = |y: u16| {
        let mut line = String::new();
        while let Some(cell) = buffer.cell((line.width() as u16, y)) {
            line += if cell.symbol().width() == 0 { " " } else { cell.symbol() };
        }
        line.trim_end().to_owned()
    };
    (0..height).map(line).collect()
}

pub fn mine(view: View, mine: &Mine) -> Doc {
    let mut doc = super::mine::details(view, mine);
    for (aspect, heading, height) in [
        (Aspect::Plan, "Plan", 20),
        (Aspect::Side, "From the side, with the faces laid straight", 14),
    ] {
        doc.heading(heading);
        doc.picture(
            as_lines(Picture { view, mine, aspect, camera: Camera::default() }, 78, height),
            String::new(),
        );
    }
    doc.say_in(Tone::Faint, LEGEND);
    doc.section(section_table(mine));
    for it in view.underground.tunnels.iter().filter(|it| it.mine == mine.id) {
        let stages = words::list(it.stages.iter().map(|stage| tunnel::summary(view.rules, *stage)));
        doc.item(
            Tone::Plain,
            format_args!(
                "{}, {} along face {}, {}: {stages}",
                it.id,
                it.at,
                it.face + 1,
                tunnel::state(view, it).0
            ),
        );
    }
    doc
}

/// To copy to graph paper.
pub fn section_table(mine: &Mine) -> Doc {
    let mut doc = Doc::new("Sections");
    let (way, top) = if mine.level_approach.is_some() {
        ("level", mine.depth)
    } else {
        ("straight down", crate::units::Feet::ZERO)
    };
    let foot = if mine.level_approach.is_some() { mine.depth } else { mine.dug };
    let approach = [
        "approach".into(),
        "-".into(),
        mine.dug.to_string(),
        top.to_string(),
        foot.to_string(),
        way.into(),
    ];
    let faces = sections(mine).map(|it| {
        let bearing = format!("{} {:03}°", compass(it.leg.heading), it.leg.heading);
        [
            format!("face {}", it.face + 1),
            bearing,
            it.leg.run.to_string(),
            it.from.to_string(),
            it.to.to_string(),
            words::slope(it.leg.slope).into(),
        ]
    });
    doc.table(
        ["Part", ">Bearing", ">Length", ">From depth", ">To depth", "Slope"],
        [approach].into_iter().chain(faces),
    );
    doc
}

pub fn country(view: View) -> Doc {
    let (mut doc, map) =
        (Doc::new(&view.title), Country::fitting(view, None, ratatui::layout::Size::new(80, 40)));
    let (width, height) = map.size();
    doc.picture(as_lines(map, width.min(800) as u16, height.min(400) as u16), String::new());
    doc.say_in(
        Tone::Faint,
        if view.hexes.is_empty() { "There are no hexes yet." } else { COUNTRY_LEGEND },
    );
    doc.table(
        ["Hex", "Terrain", "Surveys", "Mines"],
        view.hexes.iter().map(|hex| {
            let layers = (0..=view.deepest_layer(hex.id)).map(|layer| {
                format!(
                    "{}: {}",
                    words::layer(view, layer),
                    super::hex::survey_state(hex.survey(layer))
                )
            });
            let mines = view.mines.iter().filter(|mine| mine.hex == hex.id).map(|mine| &mine.name);
            [
                hex.label.to_string(),
                hex.terrain.to_string(),
                words::list(layers),
                words::list_or(mines, "-"),
            ]
        }),
    );
    doc
}
