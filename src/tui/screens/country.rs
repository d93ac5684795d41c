//! The hex map, from which surveys and shafts are ordered.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::screen::Screen;
use super::{country_offers, mine_list, pictures, shared_offers};
use crate::game::language::Draft;
use crate::paint::{Atlas, Hues, atlas_legend};
use crate::report;
use crate::report::map::{Country, country_legend};
use crate::sim::{Heat, Hex, HexId, Place, View};
use crate::tui::action::Action;
use crate::tui::offer::{FormName, Offer};
use crate::tui::scene::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::footer::Hint;
use crate::tui::widgets::layout::{columns, fitting_doc, is_wide, stack};
use crate::tui::widgets::{Rows, Surface, Target};

/// In a hex's menu.
const MOST_MINES: usize = 12;

/// A smaller map is all in sight in any window.
const HEXES_IN_SIGHT: usize = 24;
const MOST_ZOOM: i32 = 4;

pub struct Map;

impl Screen for Map {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let Some(hex) = scene.hex() else {
            let advice = if scene.is_judge() {
                "No hexes yet. Press {select} to add one, or to import a map."
            } else {
                mine_list::NO_HEXES
            };
            return surface.empty(area, "Map", &scene.keymap.fill(advice));
        };
        let view = scene.view;
        // With few colours, outlines and words read better than paint.
        let is_painted = surface.hues == Hues::Full;
        let legend = if is_painted { atlas_legend(view) } else { country_legend(view) };
        let legend = Text::from_iter(legend).style(theme::FAINT);
        let [area, foot] = stack(area, [Fill(1), Length(legend.height() as u16)]);
        surface.put(legend.centered(), foot);

        let is_tall = area.height >= 30;
        let border = if is_tall { 2 } else { 0 };
        let most_for_map = area.width - if is_wide(area) { 40 } else { 30 };
        let room = Size::new(most_for_map - border, area.height - border);
        let atlas = Atlas { view, selected: hex.id, zoom: scene.focus.map_zoom };
        let outlines = || Country::fitting(view, Some(hex.id), room);
        let map_width =
            if is_painted { atlas.width_in(room) } else { outlines().size().0.min(400) as u16 };
        let map_width = (map_width + 2 + border).max(44).min(most_for_map);
        let [left, right] = columns(area, [Length(map_width), Fill(1)]);
        let field = if is_tall { surface.frame(left, "Map") } else { left };
        if is_painted {
            let places = surface.picture(field, |cells| atlas.paint(cells));
            note_hexes(surface, places.into_iter(), hex.id);
        } else {
            surface.put(outlines(), field);
            let inside = |cells: Rect| {
                Rect::new(cells.x + 1, cells.y + 1, cells.width - 2, cells.height - 1)
            };
            let places =
                outlines().layout(field).map(|(hex, cells)| (inside(cells), Place::Hex(hex.id)));
            note_hexes(surface, places, hex.id);
        }

        let mut doc = report::hex::details(view, hex);
        if let Some(secrets) = scene.secrets {
            doc.section(secrets.hex(hex.id));
        }
        let height =
            if is_tall { fitting_doc(&doc, right.width, area.height - 12) } else { Fill(1) };
        let [details, picture] = stack(right, [height, Fill(is_tall.into())]);
        surface.details(details, &doc, scene.focus.scroll);
        pictures::hex(scene, surface, picture, hex.id);
    }

    fn hints(&self, scene: &Scene) -> Vec<Hint> {
        let is_large = scene.view.realm.hexes.len() > HEXES_IN_SIGHT;
        Vec::from_iter(is_large.then(|| Hint::action(scene.keymap, Action::ZoomOut, "zoom out")))
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.view.realm.hexes.ever().len(), scene.hex().map_or(0, |hex| hex.id.0))
    }

    fn select(&self, _: &Scene, row: usize, focus: &mut Focus) {
        focus.select(Place::Hex(HexId(row)));
    }

    fn subject(&self, scene: &Scene) -> String {
        scene.hex().map_or("Map".into(), |hex| format!("Hex {}", hex.called()))
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(hex) = scene.hex() {
            offers.extend(orders(scene.view, hex));
            if scene.is_judge() {
                offers.extend(rulings(hex.id));
                offers.extend(country_offers::town_in(scene.view, hex.id));
            }
        }
        if scene.is_judge() {
            offers.push(Offer::draft("Judge: add a hex", Draft::AddHex));
            offers.push(Offer::ask("Judge: import a map", FormName::Import));
        }
        offers
    }

    /// An arrow goes to the nearest hex that way, and past the side of the map to the next screen.
    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        let way = match action {
            Action::Left => Way { east: -1, south: 0 },
            Action::Right => Way { east: 1, south: 0 },
            Action::Up => Way { east: 0, south: -1 },
            Action::Down => Way { east: 0, south: 1 },
            Action::ZoomIn | Action::ZoomOut => {
                let step = if action == Action::ZoomIn { 1 } else { -1 };
                focus.map_zoom = (focus.map_zoom + step).clamp(-MOST_ZOOM, MOST_ZOOM);
                return true;
            }
            _ => return self.scroll_or_move(scene, action, focus),
        };
        let is_vertical = way.east == 0;
        let Some(from) = scene.hex() else { return is_vertical };
        let next = way.nearest(scene.view, from);
        focus.hex = Some(next.unwrap_or(from.id));
        focus.scroll = 0;
        next.is_some() || is_vertical
    }
}

struct Way {
    east: i32,
    south: i32,
}

impl Way {
    /// A step aside counts as two steps ahead.
    fn distance(&self, from: &Hex, to: &Hex) -> Option<i32> {
        let east = i32::from(to.at.column) - i32::from(from.at.column);
        let south = i32::from(to.at.row) - i32::from(from.at.row);
        let ahead = east * self.east + south * self.south;
        let aside = east * self.south + south * self.east;
        (ahead > 0).then_some(ahead + 2 * aside.abs())
    }

    fn nearest(&self, view: View, from: &Hex) -> Option<HexId> {
        let ahead =
            view.realm.hexes.iter().filter_map(|to| Some((self.distance(from, to)?, to.id)));
        ahead.min().map(|(_, hex)| hex)
    }
}

fn note_hexes(surface: &mut Surface, places: impl Iterator<Item = (Rect, Place)>, selected: HexId) {
    for (cells, place) in places {
        let Place::Hex(hex) = place else { continue };
        surface.on_click(cells, Target::Row(hex.0));
        if hex == selected {
            surface.rest_cursor(cells);
        }
    }
}

fn orders(view: View, hex: &Hex) -> Vec<Offer> {
    let mut offers = vec![shared_offers::survey(view, hex)];
    offers.extend(country_offers::bid(view, hex.id));
    let shaft = shared_offers::shaft(hex);
    offers.push(if view.may_dig(hex.id) { shaft } else { shaft.out_of_footer() });
    offers.extend(country_offers::sinkers(view, hex.id));
    offers.extend(country_offers::road(view, hex.id));
    if view[hex.id].heat == Heat::Met {
        offers.push(Offer::draft("Deal with its heat", Draft::Cool { hex: hex.id }));
    }
    offers.push(Offer::draft("Hire a surveyor", Draft::Hire).footer(Action::Hire, "hire"));
    if view.realm.has_several_owners() {
        offers.push(Offer::draft(
            "Tell another owner of your surveys here",
            Draft::Tell { hex: hex.id },
        ));
    }
    let mines = view.mines.iter().filter(|mine| mine.hex == hex.id && !mine.is_over());
    for mine in mines.take(MOST_MINES) {
        offers.push(Offer::show(format_args!("Look at {}", mine.name), Place::Mine(mine.id)));
    }
    offers
}

fn rulings(hex: HexId) -> [Offer; 8] {
    [
        Offer::draft("Judge: enter a mine here", Draft::AddMine { hex }),
        Offer::draft("Judge: change the hex", Draft::SetHex { hex }),
        Offer::draft("Judge: choose or reroll its number of veins", Draft::Veins { hex }),
        Offer::draft("Judge: change an unfound vein", Draft::SetVein { hex }),
        Offer::draft("Judge: set its tithe", Draft::Tithe { hex }),
        Offer::draft("Judge: place an encounter", Draft::Encounter { place: Place::Hex(hex) }),
        Offer::draft("Judge: attach a note", Draft::NoteOn { place: Place::Hex(hex) }),
        Offer::draft("Judge: remove the hex", Draft::RemoveHex { hex }),
    ]
}
