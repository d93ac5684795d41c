//! The books. Cash is never stored: it is the opening sum plus every line.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::MineId;
use crate::units::{Money, Text, Week, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    pub opening: Money,
    pub lines: Vector<Line>,
    /// What each mine cleared, month by month.
    #[serde(default)]
    pub closings: Vector<Closing>,
    #[serde(skip)]
    cash: Money,
    /// The part of the cash that was put in, less what has been taken out.
    #[serde(skip)]
    capital: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub week: Week,
    pub account: Account,
    pub amount: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<Text>,
    /// It was booked after its week had been played, so it belongs with the week that followed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: bool,
}

/// The net of each mine that had any, since the closing before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Closing {
    pub week: Week,
    pub mines: Vec<(MineId, Money)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Account {
    Metal,
    RawOre,
    Gems,
    Deliveries,
    Finds,
    Wages,
    Staff,
    OwnSmelting,
    HiredSmelting,
    Upkeep,
    Trouble,
    Building,
    Dues,
    Judge,
    /// The judge's entries that count as income, and as costs.
    Earnings,
    Expenses,
    TithesTaken,
    TithesPaid,
    Interest,
    /// Principal, lent or repaid.
    Loans,
    Dividends,
    /// Between owners.
    Payments,
    Haulage,
    /// Fees for signing teams and surveyors.
    Signing,
    /// Bids set aside, and what comes back of them.
    Leases,
    Charters,
    /// What a valuer pays at a scenario's deadline.
    Valuation,
}

/// What an account means for net income, from which experience is awarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Sales,
    Costs,
    /// Neither: it moves or lays out money that the mines did not earn or spend.
    Other,
}

impl Account {
    pub fn heading(self) -> Heading {
        match self {
            Self::Metal
            | Self::RawOre
            | Self::Gems
            | Self::Deliveries
            | Self::Finds
            | Self::Earnings
            | Self::TithesTaken => Heading::Sales,
            Self::Wages
            | Self::Staff
            | Self::OwnSmelting
            | Self::HiredSmelting
            | Self::Upkeep
            | Self::Trouble
            | Self::Expenses
            | Self::TithesPaid
            | Self::Haulage
            | Self::Signing
            | Self::Interest => Heading::Costs,
            Self::Building
            | Self::Dues
            | Self::Judge
            | Self::Loans
            | Self::Dividends
            | Self::Leases
            | Self::Charters
            | Self::Valuation
            | Self::Payments => Heading::Other,
        }
    }

    /// It puts money into the venture, or takes it out.
    #[inline]
    fn is_capital(self) -> bool {
        matches!(self, Self::Dues | Self::Judge | Self::Loans | Self::Dividends | Self::Payments)
    }

    /// For a sum of the judge's, which is income or a cost only if they say so.
    pub(in crate::sim) fn for_ruling(amount: Money, is_income: bool) -> Self {
        match is_income {
            false => Self::Judge,
            true if amount > Money::ZERO => Self::Earnings,
            true => Self::Expenses,
        }
    }
}

impl Line {
    /// The week whose month it counts in.
    pub fn counts_in(&self) -> Week {
        self.week + Week(self.after.into())
    }
}

/// A sum that the judge has set to be paid or received again and again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recurring {
    pub amount: Money,
    pub reason: Text,
    pub every_weeks: u32,
    pub next: Week,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stopped: bool,
    /// It counts toward net income.
    #[serde(default, skip_serializing_if = "is_default")]
    pub income: bool,
}

impl Ledger {
    pub fn opening_with(cash: Money) -> Self {
        Self { opening: cash, lines: Vector::new(), closings: Vector::new(), cash, capital: cash }
    }

    pub fn cash(&self) -> Money {
        self.cash
    }

    /// All that the mines have brought in, less all that was spent on them. At zero they break even.
    pub fn returns(&self) -> Money {
        self.cash - self.capital
    }

    /// The same sums, with no lines.
    pub(in crate::sim) fn brought_forward(&self) -> Self {
        Self { capital: self.capital, ..Self::opening_with(self.cash) }
    }

    pub(in crate::sim) fn recount(&mut self) {
        let capital = self.lines.iter().filter(|line| line.account.is_capital());
        self.capital = capital.fold(self.opening, |sum, line| sum + line.amount);
        self.cash = self.lines.iter().fold(self.opening, |cash, line| cash + line.amount);
    }

    /// Lines without a note are summed by week and account.
    pub(in crate::sim) fn book(&mut self, line: Line) {
        if line.amount == Money::ZERO && line.note.is_none() {
            return;
        }
        self.count(line.account, line.amount);
        match self.running_total(&line) {
            Some(place) if line.note.is_none() => self.lines[place].amount += line.amount,
            _ => self.lines.push_back(line),
        }
    }

    /// The place of the line that `new` can be added to, if it is among the latest.
    fn running_total(&self, new: &Line) -> Option<usize> {
        let recent = self.lines.iter().rev().take(32);
        let mut alike = recent.take_while(|line| line.week == new.week && line.after == new.after);
        let back = alike.position(|line| line.account == new.account && line.note.is_none())?;
        Some(self.lines.len() - 1 - back)
    }

    /// For trial runs, whose books nobody reads.
    #[inline]
    pub(in crate::sim) fn book_unrecorded(&mut self, account: Account, amount: Money) {
        self.count(account, amount);
        self.opening += amount;
    }

    #[inline]
    fn count(&mut self, account: Account, amount: Money) {
        self.cash += amount;
        if account.is_capital() {
            self.capital += amount;
        }
    }

    /// As it stood when `week` had just been played, before any order or ruling that followed.
    pub fn cash_when_played(&self, week: Week) -> Money {
        let is_later = |line: &&Line| line.week > week || (line.week == week && line.after);
        self.cash - self.lines.iter().rev().take_while(is_later).map(|line| line.amount).sum()
    }

    /// Cash at the end of each week from `first` to `now`.
    pub fn balances(&self, first: Week, now: Week) -> Vec<Money> {
        let mut lines = self.lines.iter().rev().peekable();
        let mut cash = self.cash;
        let mut balances = Vec::new();
        for week in (first.0..=now.0).rev() {
            while let Some(line) = lines.next_if(|line| line.week.0 > week) {
                cash -= line.amount;
            }
            balances.push(cash);
        }
        balances.reverse();
        balances
    }
}
