//! The rules reference, for this campaign's own tables.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, columns, scroll_details};
use crate::report::{Tone, reference};
use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::tui::play::{Focus, Scene};
use crate::tui::widgets::{List, Rows, Surface};

pub struct Reference;

impl Screen for Reference {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let (topics, rows) =
            (reference::topics(scene.view.rules, &scene.view.settings), self.rows(scene));
        let [list, details] = columns(area, [Length(21), Fill(1)]);
        surface.list(list, List { title: "Rules", columns: &[""], rows }, |row| {
            (vec![topics[row].title.clone()], Tone::Plain)
        });
        surface.details(details, &topics[rows.selected], scene.focus.scroll);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(reference::TOPIC_COUNT, scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let rulings = [
            Offer::draft("Judge: change a setting", "setting", &[]),
            Offer::draft("Judge: set the date", "date", &[]),
        ];
        rulings.into_iter().filter(|_| scene.is_judge()).collect()
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        scroll_details(action, focus) || self.move_selection(scene, action, focus)
    }
}
