//! The books by month, and the cash along the way.

use std::ops::RangeInclusive;

use super::{Doc, words};
use crate::sim::{Heading, Line, Mine, Portion, View};
use crate::units::{Money, Week, grouped};

/// A month of the judge's calendar.
pub struct Month {
    pub name: String,
    /// Counted from 0. None, for several months added up.
    number: Option<u32>,
    /// Played or not.
    weeks: RangeInclusive<Week>,
    now: Week,
    pub sales: Money,
    pub costs: Money,
    /// Building, loans, dividends and the like, which are not the mines' income.
    pub other: Money,
}

pub const MONTH_COLUMNS: [&str; 6] =
    ["Month", ">Weeks", ">Sales", ">Costs", ">Net income", ">Other"];

impl Month {
    pub fn of(view: View, number: u32) -> Self {
        let weeks = view.weeks_of_month(number);
        let name = view.date(*weeks.start() - Week(1)).year_and_month();
        Self { number: Some(number), ..Self::over(view, name, weeks) }
    }

    /// Any run of weeks, added up as if it were one month.
    fn over(view: View, name: String, weeks: RangeInclusive<Week>) -> Self {
        let lines = view.lines_in(weeks.clone());
        let mut month = Self {
            name,
            number: None,
            weeks,
            now: view.realm.week,
            sales: Money::ZERO,
            costs: Money::ZERO,
            other: Money::ZERO,
        };
        for line in lines {
            month.count(line);
        }
        month
    }

    fn count(&mut self, line: &Line) {
        match line.account.heading() {
            Heading::Sales => self.sales += line.amount,
            Heading::Costs => self.costs += line.amount,
            Heading::Other => self.other += line.amount,
        }
    }

    pub fn first_week(&self) -> Week {
        *self.weeks.start()
    }

    /// So far. A month that has only just begun has its first week.
    pub fn last_week(&self) -> Week {
        self.now.clamp(self.first_week(), *self.weeks.end())
    }

    /// Its name, which says so if it is not over.
    pub fn label(&self) -> String {
        let unfinished = if self.now < *self.weeks.end() { " (so far)" } else { "" };
        format!("{}{unfinished}", self.name)
    }

    pub fn net(&self) -> Money {
        self.sales + self.costs
    }

    pub fn portions<'a>(&self, view: View<'a>) -> Vec<Portion<'a>> {
        self.number.map(|number| view.portions(number, self.net())).unwrap_or_default()
    }

    pub fn mine_nets<'a>(&self, view: View<'a>) -> Vec<(&'a Mine, Money)> {
        let nets = self.number.into_iter().flat_map(|number| view.mine_nets(number));
        nets.map(|(mine, net)| (&view.domain[mine], net)).collect()
    }

    pub fn row(&self) -> [String; 6] {
        [
            self.name.clone(),
            format!("{}-{}", self.first_week().0, self.last_week().0),
            self.sales.column(),
            self.costs.column(),
            self.net().column(),
            self.other.column(),
        ]
    }

    pub fn details(&self, view: View) -> Doc {
        let sales = self.sales;
        let costs = -self.costs;
        let rows = view.lines_in(self.weeks.clone()).map(|line| {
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
        doc.table(PARTNER_COLUMNS, self.portions(view).into_iter().map(partner_row));
        let nets = self.mine_nets(view).into_iter();
        doc.table(
            ["Mine", ">Net gp"],
            nets.map(|(mine, net)| [mine.name.to_string(), net.column()]),
        );
        doc.table(["Week", "Account", ">gp", "Note"], rows);
        doc
    }
}

pub const PARTNER_COLUMNS: [&str; 6] =
    ["Partner", ">Shares", ">Level", ">Income", ">Threshold", ">XP"];

pub fn partner_row(portion: Portion) -> [String; 6] {
    let stake = portion.stake;
    let rank = if stake.henchman { " (henchman)" } else { "" };
    [
        format!("{}{rank}", stake.name),
        grouped(stake.shares),
        stake.level.to_string(),
        portion.income.column(),
        portion.threshold.figure(),
        grouped(portion.experience),
    ]
}

pub(super) fn note(line: &Line) -> &str {
    line.note.as_deref().unwrap_or_default()
}

fn numbers_since(view: View, since: Week) -> RangeInclusive<u32> {
    view.month_of((since + Week(1)).min(view.realm.week))..=view.last_month()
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
    (first.0..=view.realm.week.0).map(move |week| {
        while let Some(line) = lines.next_if(|line| line.week <= Week(week)) {
            cash += line.amount;
        }
        cash
    })
}
