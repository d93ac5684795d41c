//! One mine: its figures, and its workings in plan and from the side.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::screen::Screen;
use super::{mine_list, mine_offers, pictures};
use crate::report::map::{self, Camera};
use crate::report::{self, Doc};
use crate::sim::{Mine, Place};
use crate::tui::action::Action;
use crate::tui::offer::{Offer, PageName};
use crate::tui::scene::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::footer::Hint;
use crate::tui::widgets::layout::{columns, is_wide, stack};
use crate::tui::widgets::{Rows, Surface};

const MOST_ZOOM: i32 = 10;
/// A mine with more has them listed only on a page of their own.
const MOST_SECTIONS: usize = 200;

pub struct Workings;

impl Screen for Workings {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let Some(mine) = scene.mine() else {
            return pictures::empty(scene, surface, area, "Mine", mine_list::NO_MINES);
        };
        let mut doc = details(scene, mine);
        if area.height > 30 && map::sections(mine).nth(MOST_SECTIONS).is_none() {
            doc.append(sections(mine));
        }
        let [area, legend] = stack(area, [Fill(1), Length(1)]);
        let camera = scene.focus.camera;
        let side_height = if camera.zoom == 0 { area.height / 2 } else { 0 };
        let [side, details, plan] = if is_wide(area) && area.height > 30 {
            let [side, below] = stack(area, [Length(side_height), Fill(1)]);
            let [details, plan] = columns(below, [Length(64), Fill(1)]);
            [side, details, plan]
        } else {
            let [details, right] = columns(area, [Length(44.max(area.width * 2 / 5)), Fill(1)]);
            let [side, plan] = stack(right, [Length(side_height), Fill(1)]);
            [side, details, plan]
        };
        surface.details(details, &doc, scene.focus.scroll);
        pictures::side(scene, surface, side, mine);
        pictures::plan(scene, surface, plan, mine, camera);
        let has_keys =
            scene.secrets.is_some_and(|it| it.unexplored(mine).tunnels().next().is_some());
        let text = if has_keys { map::JUDGES_LEGEND } else { map::LEGEND };
        surface.put(Line::styled(text, theme::FAINT).centered(), legend);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        mine_list::rows(scene)
    }

    fn select(&self, scene: &Scene, row: usize, focus: &mut Focus) {
        mine_list::select(scene, row, focus);
    }

    fn subject(&self, scene: &Scene) -> String {
        mine_list::subject(scene)
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = mine_offers::all(scene);
        if let Some(mine) = scene.mine() {
            offers.extend([
                Offer::read("List its sections, for graph paper", PageName::Sections(mine.id)),
                Offer::show("Show its hex", Place::Hex(mine.hex)),
            ]);
        }
        offers
    }

    fn hints(&self, scene: &Scene) -> Vec<Hint> {
        let hint = |action, word| Hint::action(scene.keymap, action, word);
        if scene.focus.camera.zoom == 0 {
            return vec![hint(Action::Down, "next mine"), hint(Action::ZoomIn, "zoom")];
        }
        vec![hint(Action::ZoomIn, "in"), hint(Action::ZoomOut, "out"), hint(Action::Back, "fit")]
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        match moved(focus.camera, action) {
            Some(camera) => {
                focus.camera = camera;
                true
            }
            None => self.scroll_or_move(scene, action, focus),
        }
    }
}

/// The arrows change mine, until a zoom gives them something to pan.
fn moved(camera: Camera, action: Action) -> Option<Camera> {
    let Camera { zoom, pan: (x, y) } = camera;
    let step = 0.25 / f64::from(1 << zoom);
    let panned = |x: f64, y: f64| Camera { zoom, pan: (x.clamp(-8.0, 8.0), y.clamp(-64.0, 8.0)) };
    Some(match action {
        Action::ZoomIn => Camera { zoom: (zoom + 1).min(MOST_ZOOM), ..camera },
        Action::ZoomOut if zoom > 1 => Camera { zoom: zoom - 1, ..camera },
        Action::ZoomOut => Camera::default(),
        _ if zoom == 0 => return None,
        Action::Back => Camera::default(),
        Action::Left => panned(x - step, y),
        Action::Right => panned(x + step, y),
        Action::Up => panned(x, y - step),
        Action::Down => panned(x, y + step),
        _ => return None,
    })
}

fn details(scene: &Scene, mine: &Mine) -> Doc {
    let rows = mine_list::rows(scene);
    let mut doc = Doc::new(format_args!("{} ({} of {})", mine.name, rows.selected + 1, rows.count));
    if let Some(secrets) = scene.secrets {
        doc.append(secrets.mine(mine.id));
    }
    doc.append(report::mine::details(scene.view, mine));
    doc.append(report::counsel::next_team(scene.view, mine));
    doc
}

fn sections(mine: &Mine) -> Doc {
    let rows = map::sections(mine).map(|section| {
        let face = section.face + 1;
        let bearing = format!("{:03}°", section.leg.heading);
        [face.to_string(), bearing, section.leg.run.to_string(), section.to.to_string()]
    });
    let mut doc = Doc::default();
    doc.table([">Face", ">Bearing", ">Length", ">To depth"], rows);
    doc
}
