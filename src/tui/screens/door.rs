//! Between turns: who is playing? It shows nothing that any owner may not know.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::screen::Screen;
use crate::report::Tone;
use crate::tui::action::Action;
use crate::tui::offer::{Deed, Exit, FileDeed, Offer};
use crate::tui::scene::Scene;
use crate::tui::tab::Tab;
use crate::tui::theme;
use crate::tui::widgets::layout::fitting;
use crate::tui::widgets::{List, Row, Rows, Surface};

const TITLE: &str = "Who is playing?";
const ADVICE: &str =
    "Your domain is for your eyes alone.\n{end-turn} ends your turn, and comes back here.";
const NOBODY: &str = "The steward runs every domain. The judge ({judge}) can take one back.";

pub struct Door;

impl Screen for Door {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let seats = scene.table.seats();
        if seats.is_empty() {
            return surface.empty(area, TITLE, &scene.keymap.fill(NOBODY));
        }
        let heights = [fitting(seats.len(), area.height - 4), Length(2)];
        let [names, advice] = area.layout(&Layout::vertical(heights).flex(Flex::Center).spacing(1));
        let list = List { title: TITLE, columns: &[""], rows: self.rows(scene) };
        list.draw(surface, names.centered_horizontally(Length(44)), |place| Row {
            cells: vec![scene.view.realm[seats[place]].name.to_string()],
            tone: Tone::Plain,
        });
        surface.put(Text::styled(scene.keymap.fill(ADVICE), theme::FAINT).centered(), advice);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.table.seats().len(), scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(owner) = scene.owner() {
            let sit = Offer::new("Play", Deed::Sit(owner, Tab::Overview));
            offers.push(sit.key(Action::Select));
        }
        let leave = Offer::file("Title screen", FileDeed::Leave(Exit::ToTitle));
        offers.push(leave.key(Action::Menu));
        offers
    }

    fn subject(&self, _: &Scene) -> String {
        TITLE.into()
    }
}
