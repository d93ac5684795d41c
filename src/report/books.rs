//! The books by month, and the cash along the way.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::{Doc, words};
use crate::sim::{Account, Line, View};
use crate::units::{Money, Week};

/// A month of the judge's calendar.
pub struct Month {
    pub name: String,
    pub weeks: RangeInclusive<Week>,
    pub sales: Money,
    pub costs: Money,
    /// Building, dues and the judge's entries, which are not the mines' income.
    pub other: Money,
}

pub const MONTH_COLUMNS: [&str; 6] =
    ["Month", ">Weeks", ">Sales", ">Costs", ">Net income", ">Other"];

/// The weeks of the first month that had gone before the campaign began.
fn lead_in(view: View) -> u32 {
    view.calendar_start.rem_euclid(view.rules.calendar.weeks_a_month as i32) as u32
}

/// The month, counted from 0, in which a week was worked.
pub fn month_of(view: View, week: Week) -> u32 {
    (week.0.saturating_sub(1) + lead_in(view)) / view.rules.calendar.weeks_a_month
}

fn lines_in<'a>(view: View<'a>, weeks: RangeInclusive<Week>) -> impl Iterator<Item = &'a Line> {
    let lines = &view.domain.ledger.lines;
    let (first, last) = weeks.into_inner();
    // No line is ever equal, so the search ends at the first line of those weeks.
    let side = |line: &Line| if line.week < first { Ordering::Less } else { Ordering::Greater };
    let (Ok(start) | Err(start)) = lines.binary_search_by(side);
    (start..lines.len()).map(|place| &lines[place]).take_while(move |line| line.week <= last)
}

impl Month {
    pub fn of(view: View, number: u32) -> Self {
        let length = view.rules.calendar.weeks_a_month;
        let begun = Week((number * length).saturating_sub(lead_in(view)));
        let first = if number == 0 { Week::ZERO } else { begun + Week(1) };
        let last = Week((number + 1) * length - lead_in(view)).min(view.week);
        let date = view.date(begun);
        Self::over(view, format!("Year {}, month {}", date.year, date.month), first..=last)
    }

    /// Any run of weeks, added up as if it were one month.
    fn over(view: View, name: String, weeks: RangeInclusive<Week>) -> Self {
        let lines = lines_in(view, weeks.clone());
        let mut month =
            Self { name, weeks, sales: Money::ZERO, costs: Money::ZERO, other: Money::ZERO };
        for line in lines {
            month.count(line);
        }
        month
    }

    fn count(&mut self, line: &Line) {
        match line.account {
            Account::Metal
            | Account::RawOre
            | Account::Gems
            | Account::Deliveries
            | Account::Finds => self.sales += line.amount,
            Account::Wages
            | Account::Staff
            | Account::OwnSmelting
            | Account::HiredSmelting
            | Account::Upkeep
            | Account::Trouble => self.costs += line.amount,
            Account::Building | Account::Dues | Account::Judge => self.other += line.amount,
        }
    }

    pub fn net(&self) -> Money {
        self.sales + self.costs
    }

    pub fn row(&self) -> [String; 6] {
        [
            self.name.clone(),
            format!("{}-{}", self.weeks.start().0, self.weeks.end().0),
            self.sales.column(),
            self.costs.column(),
            self.net().column(),
            self.other.column(),
        ]
    }

    pub fn details(&self, view: View) -> Doc {
        let sales = self.sales;
        let costs = -self.costs;
        let rows = lines_in(view, self.weeks.clone()).map(|line| {
            [
                line.week.0.to_string(),
                words::account(line.account).into(),
                line.amount.column(),
                note(line).into(),
            ]
        });
        let mut doc = Doc::new(&self.name);
        doc.say(format_args!(
            "Net income is sales of {sales} less costs of {costs}: {}.",
            self.net()
        ));
        doc.table(["Week", "Account", ">gp", "Note"], rows);
        doc
    }
}

pub(super) fn note(line: &Line) -> &str {
    line.note.as_deref().unwrap_or_default()
}

fn numbers_since(view: View, since: Week) -> RangeInclusive<u32> {
    month_of(view, (since + Week(1)).min(view.week))..=month_of(view, view.week)
}

/// The months with any week after `since`.
pub fn months(view: View, since: Week) -> impl Iterator<Item = Month> {
    numbers_since(view, since).map(move |number| Month::of(view, number))
}

/// The same, but with all before the latest `most` added up as one.
pub fn latest_months(view: View, since: Week, most: u32) -> impl Iterator<Item = Month> {
    let (first, last) = numbers_since(view, since).into_inner();
    let first_listed = first.max((last + 1).saturating_sub(most));
    let earlier = (first < first_listed).then(|| {
        let from = *Month::of(view, first).weeks.start();
        let to = *Month::of(view, first_listed - 1).weeks.end();
        Month::over(view, "All earlier months".into(), from..=to)
    });
    earlier.into_iter().chain((first_listed..=last).map(move |number| Month::of(view, number)))
}

/// Each line with the cash after it.
pub fn running(view: View<'_>) -> impl Iterator<Item = (&Line, Money)> {
    view.domain.ledger.lines.iter().scan(view.ledger.opening, |cash, line| {
        *cash += line.amount;
        Some((line, *cash))
    })
}

/// Cash at the end of each week, from `first` to now.
pub fn balances(view: View<'_>, first: Week) -> impl Iterator<Item = Money> {
    let mut lines = view.domain.ledger.lines.iter().peekable();
    let mut cash = view.ledger.opening;
    (first.0..=view.week.0).map(move |week| {
        while let Some(line) = lines.next_if(|line| line.week <= Week(week)) {
            cash += line.amount;
        }
        cash
    })
}
