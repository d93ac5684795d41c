//! The pictures that several screens show.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::paint::{self, Cutaway, Hues, Subject};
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
    if surface.hues == Hues::None {
        surface.put(Picture { view, mine, aspect: Aspect::Plan, camera }, inner);
    } else {
        surface.picture(inner, |cells| paint::plan(view, mine, camera, cells));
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
