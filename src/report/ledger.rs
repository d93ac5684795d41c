//! Every line of the books, as text or CSV. Each is written as it is made, for there may be millions.

use std::io::{self, Write};

use super::books::{self, note, running};
use super::export::TEXT_WIDTH;
use super::{company, words};
use crate::sim::View;
use crate::units::{Money, Week};

const OPENING: &str = "opening cash";
const NARROWEST_NOTE: usize = 20;

struct Row<'a> {
    week: String,
    account: &'a str,
    amount: String,
    cash: String,
    note: &'a str,
}

#[derive(Default)]
struct Widths {
    week: usize,
    account: usize,
    amount: usize,
    cash: usize,
}

fn rows(view: View<'_>) -> impl Iterator<Item = Row<'_>> {
    let heading = Row {
        week: "Week".into(),
        account: "Account",
        amount: "gp".into(),
        cash: "Cash".into(),
        note: "Note",
    };
    let cash = view.ledger.opening.column();
    let opening = Row { week: "0".into(), account: OPENING, amount: String::new(), cash, note: "" };
    let lines = running(view).map(|(line, cash)| Row {
        week: line.week.0.to_string(),
        account: words::account(line.account),
        amount: line.amount.column(),
        cash: cash.column(),
        note: note(line),
    });
    [heading, opening].into_iter().chain(lines)
}

impl Widths {
    fn fitting(self, row: Row) -> Self {
        Self {
            week: self.week.max(row.week.len()),
            account: self.account.max(row.account.len()),
            amount: self.amount.max(row.amount.len()),
            cash: self.cash.max(row.cash.len()),
        }
    }

    /// All but the note.
    fn figures(&self, row: &Row) -> String {
        let &Self { week, account, amount, cash } = self;
        format!(
            "{:>week$}  {:account$}  {:>amount$}  {:>cash$}",
            row.week, row.account, row.amount, row.cash
        )
    }
}

pub fn text(view: View, mut out: impl Write) -> io::Result<()> {
    let widths = rows(view).fold(Widths::default(), Widths::fitting);
    writeln!(out, "{}: the ledger\n", view.title())?;
    for row in rows(view) {
        let lead = widths.figures(&row) + "  ";
        let indent = " ".repeat(lead.len());
        let room = textwrap::Options::new(TEXT_WIDTH.max(lead.len() + NARROWEST_NOTE));
        for line in textwrap::wrap(row.note, room.initial_indent(&lead).subsequent_indent(&indent))
        {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    let months = company::by_month(view, books::months(view, Week::ZERO));
    if !months.is_empty() {
        write!(out, "\n{}", months.text())?;
    }
    Ok(())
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
        let is_skipped = letter.is_whitespace() || letter == '"';
        starts_cell = matches!(letter, ';' | '\t') || (starts_cell && is_skipped);
    }
    safe
}
