//! The inbox, newest first.

use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;

use super::{Screen, columns, fitting, fitting_doc, is_wide, scroll_details, stack};
use crate::report::map::Aspect;
use crate::report::{self, Tone, inbox};
use crate::sim::{Item, Place, View};
use crate::tui::action::Action;
use crate::tui::dialogs::Menu;
use crate::tui::menus;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::{Focus, Scene};
use crate::tui::widgets::{List, Rows, Surface};

pub struct Inbox;

fn item<'a>(scene: &Scene<'a>, row: usize) -> Option<&'a Item> {
    let items = &scene.view.domain.inbox.items;
    items.get(items.len().checked_sub(row + 1)?)
}

fn decision(scene: &Scene) -> Menu {
    item(scene, Inbox.rows(scene).selected)
        .map_or_else(|| Menu::of("Inbox", []), |item| menus::decision(scene.view, item))
}

/// What is at stake: a mine's workings and its facts, or a hex.
fn draw_place(view: View, surface: &mut Surface, area: Rect, place: Place) {
    let mine = match place {
        Place::Hex(hex) => return surface.doc(area, &report::hex::details(view, &view[hex])),
        Place::Mine(mine) => &view[mine],
        Place::Tunnel(tunnel) => &view[view[tunnel].mine],
    };
    let facts = report::mine::details(view, mine);
    let [plan, below] =
        stack(area, [Fill(1), fitting_doc(&facts, area.width, area.height * 2 / 3)]);
    surface.workings(plan, view, mine, Aspect::Plan);
    surface.doc(below, &facts);
}

impl Screen for Inbox {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let (view, rows) = (scene.view, self.rows(scene));
        let Some(chosen) = item(scene, rows.selected) else {
            return surface.empty(
                area,
                "Inbox",
                &scene.keymap.fill(
                    "Nothing needs a decision. Press {next-event} to run until something does.",
                ),
            );
        };
        let place = chosen.matter.place().filter(|_| is_wide(area));
        let [left, right] = columns(area, [Fill(3), Fill(if place.is_some() { 2 } else { 0 })]);
        place.into_iter().for_each(|place| draw_place(view, surface, right, place));
        let [list, details] = stack(left, [fitting(rows.count + 1, area.height * 2 / 5), Fill(1)]);
        surface.list(
            list,
            List { title: "Inbox", columns: &[">#", ">Week", "Matter", ">Work"], rows },
            |row| {
                let cells = |it: &Item| {
                    let (work, tone) = if view.is_halting(it) {
                        ("stopped", Tone::Warning)
                    } else {
                        ("goes on", Tone::Plain)
                    };
                    (
                        vec![
                            it.number.to_string(),
                            it.week.0.to_string(),
                            inbox::headline(view, it),
                            work.into(),
                        ],
                        tone,
                    )
                };
                item(scene, row).map(cells).unwrap_or_default()
            },
        );
        surface.details(details, &inbox::details(view, chosen), scene.focus.scroll);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.view.inbox.items.len(), scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let keys = [Action::Select, Action::Inbox]
            .into_iter()
            .filter(|_| !scene.view.inbox.items.is_empty());
        keys.map(|key| Offer::new("Answer it", Deed::Choose(decision)).key(key, "")).collect()
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        scroll_details(action, focus) || self.move_selection(scene, action, focus)
    }
}
