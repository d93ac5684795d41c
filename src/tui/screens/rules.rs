//! The rules reference, for this campaign's own tables.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::pictures::{self, Filler};
use super::screen::Screen;
use crate::game::language::Draft;
use crate::report::{Tone, reference};
use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::tui::scene::{Focus, Scene};
use crate::tui::widgets::layout::columns;
use crate::tui::widgets::{List, Row, Rows, Surface};

pub struct Reference;

impl Screen for Reference {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let topics = reference::topics(scene.view.rules, &scene.view.realm.settings);
        let rows = self.rows(scene);
        let [titles, details] = columns(area, [Length(21), Fill(1)]);
        let row =
            |place: usize| Row { cells: vec![topics[place].title.clone()], tone: Tone::Plain };
        List { title: "Rules", columns: &[""], rows }.draw(surface, titles, row);
        let topic = &topics[rows.selected];
        let details = pictures::fill_below(scene, surface, details, topic, Filler::Cutaway);
        surface.details(details, topic, scene.focus.scroll);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(reference::TOPIC_COUNT, scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        if !scene.is_judge() {
            return Vec::new();
        }
        vec![
            Offer::draft("Judge: change a setting", Draft::Setting),
            Offer::draft("Judge: set the date", Draft::Date),
            Offer::draft("Judge: name the months", Draft::Months),
        ]
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        self.scroll_or_move(scene, action, focus)
    }
}
