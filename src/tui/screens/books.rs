//! The books: cash over time, and each month's income.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, columns, is_wide, stack};
use crate::report::Tone;
use crate::report::books::{MONTH_COLUMNS, Month, month_of};
use crate::tui::action::Action;
use crate::tui::dialogs::Form;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::Scene;
use crate::tui::widgets::{List, Rows, Surface};
use crate::units::Money;

pub struct Books;

/// Rows count back from this month.
fn month(scene: &Scene, row: usize) -> Month {
    Month::of(scene.view, month_of(scene.view, scene.view.week) - row as u32)
}

fn details(scene: &Scene) -> crate::report::Doc {
    month(scene, Books.rows(scene).selected).details(scene.view)
}

impl Screen for Books {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let [chart, below] = stack(area, [Fill(1), Fill(1)]);
        surface.cash_chart(chart, scene.view);
        let [months, lines] =
            columns(below, [Fill(1), Length(if is_wide(area) { area.width * 2 / 5 } else { 0 })]);
        surface.list(
            months,
            List { title: "Months, in gp", columns: &MONTH_COLUMNS, rows: self.rows(scene) },
            |row| {
                let month = month(scene, row);
                (
                    month.row().into(),
                    if month.net() < Money::ZERO { Tone::Bad } else { Tone::Plain },
                )
            },
        );
        if is_wide(area) {
            surface.doc(lines, &details(scene));
        }
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(month_of(scene.view, scene.view.week) as usize + 1, scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = vec![
            Offer::new("Show this month's lines", Deed::Read(details)).key(Action::Sums, "lines"),
            Offer::new("Write a handout or the ledger to a file", Deed::Ask(Form::export)),
        ];
        if scene.is_judge() {
            offers.push(Offer::draft("Judge: stop a recurring sum", "stop-cash", &[]));
        }
        offers
    }
}
