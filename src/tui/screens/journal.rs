//! The journal, newest first, with the dice of the selected entry.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::pictures::{self, Filler};
use super::screen::Screen;
use crate::report::journal::{Page, sentence};
use crate::report::rolls;
use crate::sim::View;
use crate::tui::action::Action;
use crate::tui::offer::{FormName, Offer, PageName};
use crate::tui::scene::Scene;
use crate::tui::tab::Tab;
use crate::tui::widgets::layout::stack;
use crate::tui::widgets::{List, Row, Rows, Surface};

pub struct Journal;

fn count(scene: &Scene) -> usize {
    match scene.found {
        Some(found) => found.len(),
        None => scene.journal().len(),
    }
}

/// Where a row's entry lies in the whole journal.
fn place_of(scene: &Scene, row: usize) -> Option<usize> {
    let from_oldest = count(scene).checked_sub(row + 1)?;
    Some(scene.found.map_or(from_oldest, |found| found[from_oldest]))
}

fn page_at<'a>(scene: &Scene<'a>, row: usize) -> Option<Page<'a>> {
    scene.journal().get(place_of(scene, row)?)
}

impl Screen for Journal {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let rows = self.rows(scene);
        let filter = scene.focus.filter(Tab::Journal);
        let title = match filter {
            Some(filter) => format!("Journal with '{}'", filter.words),
            None => "Journal".into(),
        };
        let Some(chosen) = page_at(scene, rows.selected) else {
            let advice = match filter {
                Some(_) => "No entry matches. {back} shows them all.",
                None => "Nothing has happened yet. Every order and roll will be written here.",
            };
            return surface.empty(area, &title, &scene.keymap.fill(advice));
        };
        let [entries, below] = stack(area, [Fill(1), Length(7)]);
        let entries =
            pictures::fill_spare(scene, surface, entries, rows.count + 1, Filler::Cutaway);
        let has_room_for_dice = area.width >= 160;
        let columns: &[&str] =
            if has_room_for_dice { &[">Week", "Entry", "Dice"] } else { &[">Week", "Entry"] };
        List { title: &title, columns, rows }.draw(surface, entries, |place| {
            page_at(scene, place).map(|page| row(scene.view, page)).unwrap_or_default()
        });
        surface.doc(below, &chosen.details(scene.view));
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(count(scene), scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let selected = self.rows(scene).selected;
        let mut offers = Vec::new();
        if let Some(place) = place_of(scene, selected) {
            let entry = PageName::JournalEntry { place };
            let read = Offer::read("Read this entry and all its dice", entry);
            offers.push(read.footer(Action::Sums, "dice"));
        }
        offers.push(Offer::ask("Search", FormName::Filter).footer(Action::Search, "search"));
        if let Some(place) = page_at(scene, selected).and_then(|page| page.entry.event.place()) {
            offers.push(Offer::show("Go to where it happened", place));
        }
        offers
    }
}

fn row(view: View, page: Page) -> Row {
    let mark = if page.secret { "[secret] " } else { "" };
    let text = format!("{mark}{}", sentence(view, &page.entry.event));
    let cells = vec![page.entry.week.0.to_string(), text, rolls::all(&page.entry.rolls)];
    Row { cells, tone: page.tone() }
}
