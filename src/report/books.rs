//! The ledger: line by line, by month, and as CSV.

use std::ops::RangeInclusive;

use super::Doc;
use super::words::spelt;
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

pub fn lines_in<'a>(
    view: View<'a>,
    weeks: &RangeInclusive<Week>,
) -> impl Iterator<Item = &'a Line> + use<'a> {
    let (lines, (first, last)) = (&view.domain.ledger.lines, weeks.clone().into_inner());
    let before = |line: &Line| {
        if line.week < first { std::cmp::Ordering::Less } else { std::cmp::Ordering::Greater }
    };
    let start = lines.binary_search_by(before).unwrap_or_else(|place| place);
    (start..lines.len()).map(|place| &lines[place]).take_while(move |line| line.week <= last)
}

impl Month {
    pub fn of(view: View, number: u32) -> Self {
        let length = view.rules.calendar.weeks_a_month;
        let begun = Week((number * length).saturating_sub(lead_in(view)));
        let first = if number == 0 { Week::ZERO } else { begun + Week(1) };
        let weeks = first..=Week((number + 1) * length - lead_in(view)).min(view.week);
        let date = view.date(begun);
        let name = format!("Year {}, month {}", date.year, date.month);
        let mut month =
            Self { name, weeks, sales: Money::ZERO, costs: Money::ZERO, other: Money::ZERO };
        for line in lines_in(view, &month.weeks) {
            *match line.account {
                account if !account.is_trading() => &mut month.other,
                account if account < Account::Wages => &mut month.sales,
                _ => &mut month.costs,
            } += line.amount;
        }
        month
    }

    pub fn net(&self) -> Money {
        self.sales + self.costs
    }

    pub fn row(&self) -> [String; 6] {
        let weeks = format!("{}-{}", self.weeks.start().0, self.weeks.end().0);
        [
            self.name.clone(),
            weeks,
            self.sales.column(),
            self.costs.column(),
            self.net().column(),
            self.other.column(),
        ]
    }

    pub fn details(&self, view: View) -> Doc {
        let mut doc = Doc::new(&self.name);
        doc.say(format_args!(
            "Net income is sales of {} less costs of {}: {}.",
            self.sales,
            -self.costs,
            self.net()
        ));
        doc.table(
            ["Week", "Account", ">gp", "Note"],
            lines_in(view, &self.weeks).map(|line| {
                [
                    line.week.0.to_string(),
                    spelt(line.account),
                    line.amount.column(),
                    note(line).into(),
                ]
            }),
        );
        doc
    }
}

pub fn note(line: &Line) -> &str {
    line.note.as_deref().unwrap_or_default()
}

/// The months with any week after `since`.
pub fn months(view: View, since: Week) -> impl Iterator<Item = Month> {
    (month_of(view, (since + Week(1)).min(view.week))..=month_of(view, view.week))
        .map(move |number| Month::of(view, number))
}

/// Each line with the cash after it.
pub fn running(view: View<'_>) -> impl Iterator<Item = (&Line, Money)> {
    view.domain.ledger.lines.iter().scan(view.ledger.opening, |cash, line| {
        *cash += line.amount;
        Some((line, *cash))
    })
}

pub fn ledger(view: View) -> Doc {
    let mut doc = Doc::new(format_args!("{}: the ledger", view.title));
    let opening = [
        "0".into(),
        "opening cash".into(),
        String::new(),
        view.ledger.opening.column(),
        String::new(),
    ];
    let lines = running(view).map(|(line, cash)| {
        [
            line.week.0.to_string(),
            spelt(line.account),
            line.amount.column(),
            cash.column(),
            note(line).into(),
        ]
    });
    doc.table([">Week", "Account", ">gp", ">Cash", "Note"], [opening].into_iter().chain(lines));
    doc
}

/// The first row is the opening cash, so the amounts add up to the purse.
pub fn csv(view: View, out: impl std::io::Write) -> std::io::Result<()> {
    let gold = |sum: Money| sum.figure().replace(',', "");
    let mut sheet = csv::Writer::from_writer(out);
    sheet.write_record(["week", "account", "amount_gp", "cash_gp", "note"])?;
    sheet.write_record([
        "0",
        "opening cash",
        &gold(view.ledger.opening),
        &gold(view.ledger.opening),
        "",
    ])?;
    for (line, cash) in running(view) {
        // A spreadsheet would run a note that starts like a formula.
        let guard = if note(line).starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        sheet.write_record([
            line.week.0.to_string(),
            spelt(line.account),
            gold(line.amount),
            gold(cash),
            format!("{guard}{}", note(line)),
        ])?;
    }
    sheet.flush()
}
