//! The books: cash over time, and each month's income.

use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;

use super::screen::Screen;
use crate::game::language::Draft;
use crate::report::Tone;
use crate::report::books::{MONTH_COLUMNS, Month};
use crate::sim::View;
use crate::tui::action::Action;
use crate::tui::offer::{FormName, Offer, PageName};
use crate::tui::scene::Scene;
use crate::tui::widgets::layout::{columns, if_wide, is_wide, stack};
use crate::tui::widgets::{List, Row, Rows, Surface, chart};
use crate::units::Money;

pub struct Books;

/// Rows count back from this month.
fn month_at(view: View, row: usize) -> u32 {
    view.last_month() - row as u32
}

impl Screen for Books {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let view = scene.view;
        let rows = self.rows(scene);
        let [cash, below] = stack(area, [Fill(1), Fill(1)]);
        let [months, lines] = columns(below, [Fill(1), if_wide(area, area.width * 2 / 5)]);
        chart::cash(surface, cash, view);
        let list = List { title: "Months, in gp", columns: &MONTH_COLUMNS, rows };
        list.draw(surface, months, |row| {
            let month = Month::of(view, month_at(view, row));
            let tone = if month.net() < Money::ZERO { Tone::Bad } else { Tone::Plain };
            Row { cells: month.row().into(), tone }
        });
        if is_wide(area) {
            let month = Month::of(view, month_at(view, rows.selected));
            surface.doc(lines, &month.details(view));
        }
    }

    fn rows(&self, scene: &Scene) -> Rows {
        let this_month = scene.view.last_month();
        Rows::new(this_month as usize + 1, scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let month = PageName::Month { number: month_at(scene.view, self.rows(scene).selected) };
        let mut offers = vec![
            Offer::read("Show this month's lines", month).footer(Action::Sums, "lines"),
            Offer::ask("Write a handout or the ledger to a file", FormName::Export),
        ];
        if scene.is_judge() {
            offers.push(Offer::draft("Judge: stop a recurring sum", Draft::StopCash));
        }
        offers
    }
}
