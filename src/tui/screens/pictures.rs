//! The pictures that several screens show.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::paint::{self, Atlas, Cutaway, Hues, Subject};
use crate::report::Doc;
use crate::report::map::{Aspect, Camera, Picture};
use crate::sim::{HexId, Mine, Place};
use crate::tui::scene::Scene;
use crate::tui::widgets::Surface;
use crate::tui::widgets::layout::stack;

pub fn hex_title(scene: &Scene, hex: HexId) -> String {
    let hex = &scene.view.realm[hex];
    format!("Hex {}, {}", hex.called(), hex.terrain)
}

/// With no border. Returns the cells of each mine's label.
pub fn cutaway(
    scene: &Scene,
    surface: &mut Surface,
    area: Rect,
    hex: HexId,
    subject: Subject,
) -> Vec<(Rect, Place)> {
    let cutaway = Cutaway { view: scene.view, hex, subject, motion: scene.motion };
    surface.picture(area, |cells| cutaway.paint(cells))
}

pub fn hex(scene: &Scene, surface: &mut Surface, area: Rect, hex: HexId) {
    let inner = surface.frame(area, &hex_title(scene, hex));
    cutaway(scene, surface, inner, hex, Subject::Hex { selected: None });
}

pub fn side(scene: &Scene, surface: &mut Surface, area: Rect, mine: &Mine) {
    let inner = surface.frame(area, "From the side");
    cutaway(scene, surface, inner, mine.hex, Subject::Mine(mine.id));
}

/// With no colour, lines read better than blocks.
pub fn plan(scene: &Scene, surface: &mut Surface, area: Rect, mine: &Mine, camera: Camera) {
    let view = scene.view;
    let title = match camera.zoom {
        0 => "Plan".to_owned(),
        zoom => format!("Plan, x{}", 1 << zoom),
    };
    let inner = surface.frame(area, &title);
    let unexplored = &scene.secrets.map(|secrets| secrets.unexplored(mine)).unwrap_or_default();
    if surface.hues == Hues::None {
        surface.put(Picture { view, mine, aspect: Aspect::Plan, camera, unexplored }, inner);
    } else {
        surface.picture(inner, |cells| paint::plan(view, mine, unexplored, camera, cells));
    }
}

/// For a screen with nothing to list: says what to do, under the hex that is in hand.
pub fn empty(scene: &Scene, surface: &mut Surface, area: Rect, title: &str, advice: &str) {
    let advice = scene.keymap.fill(advice);
    let Some(in_hand) = scene.mine().map(|mine| mine.hex).or(scene.hex().map(|hex| hex.id)) else {
        return surface.empty(area, title, &advice);
    };
    let [above, below] = stack(area, [Fill(1), Length(6)]);
    hex(scene, surface, above, in_hand);
    surface.empty(below, title, &advice);
}

/// What goes in the room that a panel does not need.
#[derive(Clone, Copy)]
pub enum Filler {
    Cutaway,
    Map,
}

/// Returns the part of `area` that is left for a panel of `lines`.
pub fn fill_spare(
    scene: &Scene,
    surface: &mut Surface,
    area: Rect,
    lines: usize,
    filler: Filler,
) -> Rect {
    const LEAST_PICTURE: usize = 12;
    let wanted = if lines == 0 { 0 } else { lines + 2 };
    let has_room = wanted + LEAST_PICTURE <= area.height.into();
    let Some(in_hand) = scene.hex().map(|hex| hex.id).filter(|_| has_room) else { return area };
    let [panel, spare] = stack(area, [Length(wanted as u16), Fill(1)]);
    match filler {
        Filler::Map if surface.hues == Hues::Full => {
            let inner = surface.frame(spare, "The country");
            let atlas = Atlas { view: scene.view, selected: in_hand, zoom: 0 };
            surface.picture(inner, |cells| atlas.paint(cells));
        }
        Filler::Map | Filler::Cutaway => hex(scene, surface, spare, in_hand),
    }
    panel
}

/// The same for a report.
pub fn fill_below(
    scene: &Scene,
    surface: &mut Surface,
    area: Rect,
    doc: &Doc,
    filler: Filler,
) -> Rect {
    let lines = doc.lines(area.width.saturating_sub(4).into()).len();
    fill_spare(scene, surface, area, lines.max(1), filler)
}
