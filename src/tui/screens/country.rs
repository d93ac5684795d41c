//! The hex map, from which surveys and shafts are ordered.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::screen::Screen;
use super::{country_offers, mine_list, shared_offers};
use crate::game::language::Draft;
use crate::report::map::{Country, country_legend};
use crate::report::{self, Tone};
use crate::sim::{Heat, Hex, HexId, Place, View};
use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::tui::scene::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::layout::{columns, fitting_doc, is_wide, stack};
use crate::tui::widgets::{List, Row, Rows, Surface, Target};

/// In a hex's menu.
const MOST_MINES: usize = 12;

pub struct Map;

impl Screen for Map {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let Some(hex) = scene.hex() else {
            let advice = if scene.is_judge() {
                "No hexes yet. Press {select} to add one."
            } else {
                mine_list::NO_HEXES
            };
            return surface.empty(area, "Map", &scene.keymap.fill(advice));
        };
        let view = scene.view;
        let legend = Text::from_iter(country_legend(view)).style(theme::FAINT);
        let [area, foot] = stack(area, [Fill(1), Length(legend.height() as u16)]);
        surface.put(legend.centered(), foot);

        let least_for_details = if is_wide(area) { 38 } else { 30 };
        let most_for_map = area.width - least_for_details;
        let room = Size::new(most_for_map - 4, area.height - 2);
        let map = Country::fitting(view, Some(hex.id), room);
        let (map_width, _) = map.size();
        let map_width = (map_width + 6).clamp(44, 400) as u16;
        let [left, right] = columns(area, [Length(map_width.min(most_for_map)), Fill(1)]);

        let mut doc = report::hex::details(view, hex);
        if let Some(secrets) = scene.secrets {
            doc.section(secrets.hex(hex.id));
        }
        if area.height < 30 {
            draw_map(map, hex.id, surface, left);
            return surface.details(right, &doc, scene.focus.scroll);
        }
        let field = surface.panel(left, "Map");
        draw_map(map, hex.id, surface, field);
        let details_height = fitting_doc(&doc, right.width, area.height - 10);
        let [details, hexes] = stack(right, [details_height, Fill(1)]);
        surface.details(details, &doc, scene.focus.scroll);
        let columns = &["Hex", "Deepest layer", ">Reached"];
        let list = List { title: "Hexes", columns, rows: self.rows(scene) };
        list.draw(surface, hexes, |place| row(view, &view.realm.hexes[place]));
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.view.realm.hexes.len(), scene.hex().map_or(0, |hex| hex.id.0))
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
            offers.extend(orders(scene.view, hex));
            if scene.is_judge() {
                offers.extend(rulings(hex.id));
                offers.extend(country_offers::town_in(scene.view, hex.id));
            }
        }
        if scene.is_judge() {
            offers.push(Offer::draft("Judge: add a hex", Draft::AddHex));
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

fn draw_map(map: Country, selected: HexId, surface: &mut Surface, area: Rect) {
    surface.put(map, area);
    for (hex, cells) in map.layout(area) {
        let inside = Rect::new(cells.x + 1, cells.y + 1, cells.width - 2, cells.height - 1);
        surface.on_click(inside, Target::Row(hex.id.0));
        if hex.id == selected {
            surface.rest_cursor(inside);
        }
    }
}

fn row(view: View, hex: &Hex) -> Row {
    let state = report::words::survey_state(view[hex.id].survey(view.deepest_layer(hex.id)));
    Row {
        cells: vec![hex.label.to_string(), state, view[hex.id].deepest.to_string()],
        tone: Tone::Plain,
    }
}

fn orders(view: View, hex: &Hex) -> Vec<Offer> {
    let mut offers = vec![shared_offers::survey(view, hex)];
    offers.extend(country_offers::bid(view, hex.id));
    let shaft = shared_offers::shaft(hex);
    offers.push(if view.may_dig(hex.id) { shaft } else { shaft.out_of_footer() });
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

fn rulings(hex: HexId) -> [Offer; 5] {
    [
        Offer::draft("Judge: enter a mine here", Draft::AddMine { hex }),
        Offer::draft("Judge: change the hex", Draft::SetHex { hex }),
        Offer::draft("Judge: choose or reroll its number of veins", Draft::Veins { hex }),
        Offer::draft("Judge: change an unfound vein", Draft::SetVein { hex }),
        Offer::draft("Judge: set its tithe", Draft::Tithe { hex }),
    ]
}
