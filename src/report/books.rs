//! The ledger: line by line, by month, and as CSV.

use std::cmp::Ordering;
use std::io::{self, Write};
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

const OPENING: &str = "opening cash";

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
        let mut month = Self {
            name: format!("Year {}, month {}", date.year, date.month),
            weeks: first..=last,
            sales: Money::ZERO,
            costs: Money::ZERO,
            other: Money::ZERO,
        };
        for line in lines_in(view, first..=last) {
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

fn note(line: &Line) -> &str {
    line.note.as_deref().unwrap_or_default()
}

/// The months with any week after `since`.
pub fn months(view: View, since: Week) -> impl Iterator<Item = Month> {
    let first = month_of(view, (since + Week(1)).min(view.week));
    let last = month_of(view, view.week);
    (first..=last).map(move |number| Month::of(view, number))
}

/// Each line with the cash after it.
pub fn running(view: View<'_>) -> impl Iterator<Item = (&Line, Money)> {
    view.domain.ledger.lines.iter().scan(view.ledger.opening, |cash, line| {
        *cash += line.amount;
        Some((line, *cash))
    })
}

pub fn ledger(view: View) -> Doc {
    let opening = ["0", OPENING, "", &view.ledger.opening.column(), ""].map(String::from);
    let lines = running(view).map(|(line, cash)| {
        [
            line.week.0.to_string(),
            words::account(line.account).into(),
            line.amount.column(),
            cash.column(),
            note(line).into(),
        ]
    });
    let mut doc = Doc::new(format_args!("{}: the ledger", view.title));
    doc.table([">Week", "Account", ">gp", ">Cash", "Note"], [opening].into_iter().chain(lines));
    doc
}

/// For a file. Without the byte-order mark, Excel misreads every accent.
pub fn csv_file(view: View, mut out: impl Write) -> io::Result<()> {
    out.write_all("\u{feff}".as_bytes())?;
    csv(view, out)
}

/// For a pipe. The first row is the opening cash, so the amounts add up to the purse.
pub fn csv(view: View, out: impl Write) -> io::Result<()> {
    let gold = |sum: Money| sum.figure().replace(',', "");
    let opening = gold(view.ledger.opening);
    let mut sheet = csv::Writer::from_writer(out);
    let mut write = |row: [&str; 5]| sheet.write_record(row).map_err(write_error);
    write(["week", "account", "amount_gp", "cash_gp", "note"])?;
    write(["0", OPENING, &opening, &opening, ""])?;
    for (line, cash) in running(view) {
        write([
            &line.week.0.to_string(),
            words::account(line.account),
            &gold(line.amount),
            &gold(cash),
            &defused(note(line)),
        ])?;
    }
    sheet.flush()
}

/// `csv`'s own conversion hides the kind of error, and a closed pipe must be told from the rest.
fn write_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One
/// that splits at `;` or a tab finds such cells in the middle of a note too.
fn defused(note: &str) -> String {
    let mut safe = String::new();
    let mut starts_cell = true;
    for letter in note.chars() {
        if starts_cell && "=+-@＝＋－＠".contains(letter) {
            safe.push('\'');
        }
        safe.push(letter);
        let is_skipped = matches!(letter, ' ' | '"');
        starts_cell = matches!(letter, ';' | '\t') || (starts_cell && is_skipped);
    }
    safe
}
