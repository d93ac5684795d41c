//! The hex map, from which surveys and shafts are ordered.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, columns, fitting_doc, is_wide, scroll_details, stack};
use crate::report::map::{COUNTRY_LEGEND, Country};
use crate::report::{self, Tone};
use crate::sim::{Heat, Hex, HexId, Place};
use crate::tui::action::Action;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::{List, Rows, Surface, Target};

pub struct Map;

impl Screen for Map {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let Some(hex) = scene.hex() else {
            let advice = if scene.is_judge() {
                "No hexes yet. Press {select} to add one."
            } else {
                "No hexes yet. The judge adds them, from the judge's view ({judge})."
            };
            return surface.empty(area, "Map", &scene.keymap.fill(advice));
        };
        let [area, legend] = stack(area, [Fill(1), Length(1)]);
        surface.put(Line::styled(COUNTRY_LEGEND, theme::FAINT).centered(), legend);
        let most = area.width - if is_wide(area) { 38 } else { 30 };
        let (view, tall) = (scene.view, area.height >= 30);
        let map = Country::fitting(view, Some(hex.id), Size::new(most - 4, area.height - 2));
        let [left, details] = columns(
            area,
            [Length((map.size().0 + 6).clamp(44, 400).min(most.into()) as u16), Fill(1)],
        );
        let mut doc = report::hex::details(view, hex);
        scene.truth.iter().for_each(|truth| doc.section(report::truth::hex(*truth, hex.id)));

        let [details, list] = stack(
            details,
            [
                if tall { fitting_doc(&doc, details.width, area.height - 10) } else { Fill(1) },
                Fill(tall.into()),
            ],
        );
        let field = if tall { surface.panel(left, "Map") } else { left };
        surface.put(map, field);
        surface.drawn.targets.extend(map.layout(field).map(|(hex, cells)| {
            (
                Rect::new(cells.x + 1, cells.y + 1, cells.width - 2, cells.height - 1),
                Target::Row(hex.id.0),
            )
        }));
        surface.details(details, &doc, scene.focus.scroll);
        if tall {
            surface.list(
                list,
                List {
                    title: "Hexes",
                    columns: &["Hex", "Deepest layer", ">Reached"],
                    rows: self.rows(scene),
                },
                |place| {
                    let hex = &view.hexes[place];
                    let state = report::hex::survey_state(hex.survey(view.deepest_layer(hex.id)));
                    (vec![hex.label.to_string(), state, hex.deepest.to_string()], Tone::Plain)
                },
            );
        }
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.view.hexes.len(), scene.hex().map_or(0, |hex| hex.id.0))
    }

    fn select(&self, _: &Scene, row: usize, focus: &mut Focus) {
        focus.select(Place::Hex(HexId(row)));
    }

    fn subject(&self, scene: &Scene) -> String {
        scene.hex().map_or("Map".into(), |hex| format!("Hex {}", hex.label))
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(hex) = scene.hex() {
            let draft =
                |label: &str, verbs: &str| Offer::draft(label, verbs, &[("hex", &hex.label)]);
            offers.extend([
                crate::tui::menus::survey(scene.view, hex),
                draft("Sink a shaft", "shaft").key(Action::Shaft, "shaft"),
            ]);
            offers.extend((hex.heat == Heat::Met).then(|| draft("Deal with its heat", "cool")));
            offers.push(Offer::draft("Hire a surveyor", "hire", &[]).key(Action::Hire, "hire"));
            let mines =
                scene.view.mines.iter().filter(|mine| mine.hex == hex.id && !mine.is_played_out());
            offers.extend(mines.take(12).map(|mine| {
                Offer::new(format_args!("Look at {}", mine.name), Deed::Show(Place::Mine(mine.id)))
            }));
            if scene.is_judge() {
                offers.extend([
                    draft("Judge: enter a mine here", "mine add"),
                    draft("Judge: change the hex", "hex set"),
                    draft("Judge: choose or reroll its number of veins", "hex veins"),
                    draft("Judge: change an unfound vein", "hex vein"),
                ]);
            }
        }
        offers.extend(scene.is_judge().then(|| Offer::draft("Judge: add a hex", "hex add", &[])));
        offers
    }

    /// An arrow goes to the nearest hex that way, and past the side of the map to the next screen.
    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        let way = match action {
            Action::Left => (-1, 0),
            Action::Right => (1, 0),
            Action::Up => (0, -1),
            Action::Down => (0, 1),
            _ => return scroll_details(action, focus) || self.move_selection(scene, action, focus),
        };
        let Some(from) = scene.hex() else { return way.0 == 0 };
        let distance = |hex: &Hex| {
            let (x, y) = (
                i32::from(hex.at.column) - i32::from(from.at.column),
                i32::from(hex.at.row) - i32::from(from.at.row),
            );
            let (ahead, aside) = (x * way.0 + y * way.1, x * way.1 + y * way.0);
            (ahead > 0).then_some((ahead + 2 * aside.abs(), hex.id))
        };
        let nearest = scene.view.hexes.iter().filter_map(distance).min();
        (focus.hex, focus.scroll) = (nearest.map(|(_, hex)| hex).or(Some(from.id)), 0);
        nearest.is_some() || way.0 == 0
    }
}
