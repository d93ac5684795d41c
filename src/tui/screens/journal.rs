//! The journal, newest first, with the dice of the selected entry.

use std::sync::{Arc, Weak};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, Tab, is_wide, stack};
use crate::report::journal::{Page, Pages, sentence};
use crate::report::{Doc, rolls};
use crate::sim::Campaign;
use crate::tui::action::Action;
use crate::tui::dialogs::Form;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::{Focus, Scene};
use crate::tui::widgets::{List, Rows, Surface};

pub struct Journal;

/// The entries that match the filter. Finding them reads the whole journal, so it is done only
/// when the campaign, the view or the words change.
#[derive(Default)]
pub struct Search {
    asked: (Weak<Campaign>, bool, String),
    found: Option<Vec<usize>>,
}

impl Search {
    pub fn keep_up(&mut self, campaign: &Arc<Campaign>, actor: crate::sim::Actor, focus: &Focus) {
        let judge = actor.is_judge();
        let (words, (last, was_judge, last_words)) = (focus.filter(Tab::Journal), &self.asked);
        if focus.tab != Tab::Journal
            || (last.as_ptr() == Arc::as_ptr(campaign)
                && (*was_judge, &**last_words) == (judge, words))
        {
            return;
        }
        let (view, pages) =
            (campaign.view(), Pages::of(campaign.view(), campaign.truth_for(actor)));
        let matches = |place: &usize| {
            pages.get(*place).is_some_and(|page| page.line(view).to_lowercase().contains(words))
        };
        self.found = (!words.is_empty()).then(|| (0..pages.len()).filter(matches).collect());
        self.asked = (Arc::downgrade(campaign), judge, words.to_owned());
    }
}

fn page<'a>(scene: &Scene<'a>, row: usize) -> Option<Page<'a>> {
    let place = Journal.rows(scene).count.checked_sub(row + 1)?;
    Pages::of(scene.view, scene.truth)
        .get(scene.search.found.as_ref().map_or(place, |found| found[place]))
}

fn details(scene: &Scene) -> Doc {
    page(scene, Journal.rows(scene).selected)
        .map(|page| page.details(scene.view))
        .unwrap_or_default()
}

impl Screen for Journal {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let (rows, words) = (self.rows(scene), scene.focus.filter(Tab::Journal));
        let title =
            if words.is_empty() { "Journal".into() } else { format!("Journal with '{words}'") };
        if rows.count == 0 {
            let advice = if words.is_empty() {
                "Nothing has happened yet. Every order and roll will be written here."
            } else {
                "No entry matches. {back} shows them all."
            };
            return surface.empty(area, &title, &scene.keymap.fill(advice));
        }
        let [list, below] = stack(area, [Fill(1), Length(7)]);
        let columns = &[">Week", "Entry", "Dice"][..if is_wide(area) { 3 } else { 2 }];
        surface.list(list, List { title: &title, columns, rows }, |row| {
            let cells = |it: Page| {
                let text = format!(
                    "{}{}",
                    if it.secret { "[secret] " } else { "" },
                    sentence(scene.view, &it.entry.event)
                );
                (vec![it.entry.week.0.to_string(), text, rolls::all(&it.entry.rolls)], it.tone())
            };
            page(scene, row).map(cells).unwrap_or_default()
        });
        surface.doc(below, &details(scene));
    }

    fn rows(&self, scene: &Scene) -> Rows {
        let count = scene
            .search
            .found
            .as_ref()
            .map_or_else(|| Pages::of(scene.view, scene.truth).len(), Vec::len);
        Rows::new(count, scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = vec![
            Offer::new("Read this entry and all its dice", Deed::Read(details))
                .key(Action::Sums, "dice"),
            Offer::new("Search", Deed::Ask(Form::filter)).key(Action::Search, "search"),
        ];
        let place =
            page(scene, self.rows(scene).selected).and_then(|page| page.entry.event.place());
        offers.extend(place.map(|place| Offer::new("Go to where it happened", Deed::Show(place))));

        offers
    }
}
