//! The inbox, newest first.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::pictures;
use super::screen::Screen;
use crate::report::{self, Tone, inbox};
use crate::sim::{Item, Place, View};
use crate::tui::action::Action;
use crate::tui::offer::{MenuName, Offer};
use crate::tui::scene::{Focus, Scene};
use crate::tui::widgets::layout::{columns, fitting, if_wide, stack};
use crate::tui::widgets::{List, Row, Rows, Surface};

const EMPTY: &str = "Nothing needs a decision. Press {next-event} to run until something does.";

pub struct Inbox;

fn item_at<'a>(view: View<'a>, row: usize) -> Option<&'a Item> {
    let items = &view.domain.inbox.items;
    items.get(items.len().checked_sub(row + 1)?)
}

impl Screen for Inbox {
    fn draw(&self, scene: &Scene, surface: &mut Surface, mut area: Rect) {
        let view = scene.view;
        let rows = self.rows(scene);
        let Some(chosen) = item_at(view, rows.selected) else {
            return pictures::empty(scene, surface, area, "Inbox", EMPTY);
        };
        if let Some(place) = chosen.matter.place().filter(|_| area.height >= 30) {
            let [above, below] = stack(area, [Length(area.height - 20), Fill(1)]);
            draw_place(scene, surface, above, place);
            area = below;
        }
        let [items, details] = stack(area, [fitting(rows.count + 1, area.height * 2 / 5), Fill(1)]);
        let list = List { title: "Inbox", columns: &[">#", ">Week", "Matter", ">Work"], rows };
        list.draw(surface, items, |place| {
            item_at(view, place).map(|item| row(view, item)).unwrap_or_default()
        });
        surface.details(details, &inbox::details(view, chosen), scene.focus.scroll);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.view.inbox.items.len(), scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let Some(item) = item_at(scene.view, self.rows(scene).selected) else { return Vec::new() };
        let answer = Offer::choose("Answer it", MenuName::Decision { item: item.number });
        vec![answer.clone().key(Action::Select), answer.key(Action::Inbox)]
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        self.scroll_or_move(scene, action, focus)
    }
}

fn row(view: View, item: &Item) -> Row {
    let is_halting = view.is_halting(item);
    let work = if is_halting { "stopped" } else { "goes on" };
    let headline = inbox::headline(view, item);
    Row {
        cells: vec![item.number.to_string(), item.week.0.to_string(), headline, work.into()],
        tone: if is_halting { Tone::Warning } else { Tone::Plain },
    }
}

/// What is at stake: a mine or a hex, with its facts if there is room.
fn draw_place(scene: &Scene, surface: &mut Surface, area: Rect, place: Place) {
    let view = scene.view;
    let [picture, beside] = columns(area, [Fill(1), if_wide(area, 54)]);
    let mine = match place {
        Place::Hex(hex) => {
            pictures::hex(scene, surface, picture, hex);
            return surface.doc(beside, &report::hex::details(view, &view.realm[hex]));
        }
        Place::Mine(mine) => &view[mine],
        Place::Tunnel(tunnel) => &view[view[tunnel].mine],
    };
    pictures::side(scene, surface, picture, mine);
    surface.doc(beside, &report::mine::details(view, mine));
}
