//! The ledger and its months.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{Copper, Streamed};
use crate::report::{books, words};
use crate::sim::{self, View};
use crate::units::{Money, Text, Week};

/// The books. The opening cash and every line add up to the cash.
#[derive(Serialize, JsonSchema)]
pub struct Ledger<'a> {
    /// Cash when the campaign began.
    opening_cp: Copper,
    /// Cash now.
    cash_cp: Copper,
    /// Every month so far, oldest first.
    months: Streamed<'a, Month>,
    /// Oldest first.
    lines: Streamed<'a, Line>,
}

/// A month of the judge's calendar.
#[derive(Serialize, JsonSchema)]
pub struct Month {
    /// The first week that it counts.
    first_week: Week,
    /// The last week that it counts so far.
    last_week: Week,
    /// Metal, ore, gems, bonuses and finds.
    sales_cp: Copper,
    /// Wages, fees, upkeep and trouble, as a negative sum.
    costs_cp: Copper,
    /// Sales less costs.
    net_income_cp: Copper,
    /// Building, dues and the judge's entries, which are not the mines' income.
    other_cp: Copper,
}

#[derive(Serialize, JsonSchema)]
struct Line {
    /// When it was booked.
    week: Week,
    /// What it was for, such as `metal`, `raw ore`, `wages` or `judge`.
    account: &'static str,
    /// Negative if it was paid out.
    amount_cp: Copper,
    /// Cash after it.
    cash_cp: Copper,
    /// The reason given, if any.
    note: Option<Text>,
}

impl<'a> Ledger<'a> {
    pub fn of(view: View<'a>) -> Self {
        let lines = move || books::running(view).map(|(line, cash)| Line::of(line, cash));
        Self {
            opening_cp: view.ledger.opening.0,
            cash_cp: view.cash().0,
            months: Month::all_since(view, Week::ZERO),
            lines: Streamed::new(lines),
        }
    }
}

impl Month {
    pub fn all_since(view: View<'_>, since: Week) -> Streamed<'_, Self> {
        Streamed::new(move || books::months(view, since).map(Self::of))
    }

    fn of(month: books::Month) -> Self {
        Self {
            first_week: *month.weeks.start(),
            last_week: *month.weeks.end(),
            sales_cp: month.sales.0,
            costs_cp: month.costs.0,
            net_income_cp: month.net().0,
            other_cp: month.other.0,
        }
    }
}

impl Line {
    fn of(line: &sim::Line, cash: Money) -> Self {
        Self {
            week: line.week,
            account: words::account(line.account),
            amount_cp: line.amount.0,
            cash_cp: cash.0,
            note: line.note.clone(),
        }
    }
}
