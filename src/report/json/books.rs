//! The ledger and its months.

use schemars::JsonSchema;
use serde::Serialize;

use super::owners::Shareholder;
use super::values::{Copper, Streamed};
use crate::report::{books, words};
use crate::sim::{self, Portion, View};
use crate::units::{Money, Name, Text, Week};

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
    /// Metal, ore, gems, bonuses, finds, tithes taken, and what the judge counts as income.
    sales_cp: Copper,
    /// Wages, fees, upkeep, trouble, tithes, interest and what the judge counts as costs, as a negative sum.
    costs_cp: Copper,
    /// Sales less costs.
    net_income_cp: Copper,
    /// Building, dues, loans, dividends, payments and the judge's other entries.
    other_cp: Copper,
    /// As they stood at the month's end.
    partners: Vec<Partner>,
    /// Those that won or spent anything in it.
    mines: Vec<MineNet>,
}

#[derive(Serialize, JsonSchema)]
struct Partner {
    #[serde(flatten)]
    stake: Shareholder,
    /// Their share of the net income, which may be a loss.
    income_cp: Copper,
    /// The experience that it earns them.
    xp: u64,
}

#[derive(Serialize, JsonSchema)]
struct MineNet {
    /// Its name now.
    name: Name,
    /// The value of what left its stockpile, less its wages, fees and tithes.
    net_cp: Copper,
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
        let months = move || books::months(view, since).filter(move |_| view.seat().is_some());
        Streamed::new(move || months().map(move |month| Self::of(view, month)))
    }

    fn of(view: View, month: books::Month) -> Self {
        let nets = month.mine_nets(view).into_iter();
        let mines = nets.map(|(mine, net)| MineNet { name: mine.name.clone(), net_cp: net.0 });
        Self {
            first_week: month.first_week(),
            last_week: month.last_week(),
            sales_cp: month.sales.0,
            costs_cp: month.costs.0,
            net_income_cp: month.net().0,
            other_cp: month.other.0,
            partners: month.portions(view).into_iter().map(Partner::of).collect(),
            mines: mines.collect(),
        }
    }
}

impl Partner {
    fn of(portion: Portion) -> Self {
        let stake = Shareholder::of(portion.stake);
        Self { stake, income_cp: portion.income.0, xp: portion.experience }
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
