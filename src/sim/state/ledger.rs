//! The books. Cash is never stored: it is the opening sum plus every line.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use crate::units::{Money, Text, Week, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    pub opening: Money,
    pub lines: Vector<Line>,
    #[serde(skip)]
    cash: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub week: Week,
    pub account: Account,
    pub amount: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<Text>,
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
}

impl Ledger {
    pub fn opening_with(cash: Money) -> Self {
        Self { opening: cash, lines: Vector::new(), cash }
    }

    pub fn cash(&self) -> Money {
        self.cash
    }

    pub(in crate::sim) fn recount(&mut self) {
        self.cash = self.lines.iter().fold(self.opening, |cash, line| cash + line.amount);
    }

    /// Lines without a note are summed by week and account.
    pub(in crate::sim) fn book(
        &mut self,
        week: Week,
        account: Account,
        amount: Money,
        note: Option<Text>,
    ) {
        if amount == Money::ZERO && note.is_none() {
            return;
        }
        self.cash += amount;
        match self.running_total(week, account) {
            Some(place) if note.is_none() => self.lines[place].amount += amount,
            _ => self.lines.push_back(Line { week, account, amount, note }),
        }
    }

    /// The place of this week's line for an account, if it is among the latest.
    fn running_total(&self, week: Week, account: Account) -> Option<usize> {
        let recent = self.lines.iter().rev().take(32);
        let mut this_week = recent.take_while(|line| line.week == week);
        let back = this_week.position(|line| line.account == account && line.note.is_none())?;
        Some(self.lines.len() - 1 - back)
    }

    /// For trial runs, whose books nobody reads.
    pub(in crate::sim) fn book_unrecorded(&mut self, amount: Money) {
        self.cash += amount;
        self.opening += amount;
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
