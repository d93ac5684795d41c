//! Owners, their partners and their loans.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::Copper;
use crate::sim::{self, Stake, View};
use crate::units::{Money, Name, Percent};

/// An answer that a judge who names no owner gets for each of them too.
#[derive(Serialize, JsonSchema)]
pub struct ByOwner<Answer> {
    #[serde(flatten)]
    answer: Answer,
    /// With `--judge`: the same for each owner whom the fields above do not cover.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_owner: Vec<Named<Answer>>,
}

#[derive(Serialize, JsonSchema)]
struct Named<Answer> {
    /// The owner's.
    name: Name,
    #[serde(flatten)]
    answer: Answer,
}

/// An entry in one owner's journal.
#[derive(Serialize, JsonSchema)]
pub struct Owned<Entry> {
    /// Whose journal it is in, when the judge reads them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Name>,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Serialize, JsonSchema)]
pub struct Owner {
    /// What `--as` takes.
    name: Name,
    /// Cash in their purse.
    cash_cp: Copper,
    /// Less their debt.
    net_worth_cp: Copper,
    /// With the interest that has accrued.
    debt_cp: Copper,
}

#[derive(Serialize, JsonSchema)]
pub struct Shareholder {
    /// As `partner` gave it.
    name: Name,
    /// How many they hold.
    shares: u32,
    /// Their class level.
    level: u32,
    /// They get half experience.
    henchman: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Loan {
    /// What `repay` can pay off.
    balance_cp: Copper,
    /// A month's interest.
    rate_percent: f64,
    /// What has accrued, to be paid at the month's end.
    interest_due_cp: Copper,
}

#[derive(Serialize, JsonSchema)]
pub struct Tithe {
    /// Of what the hex's ore sells for.
    percent: f64,
    /// The owner who takes it; null if it leaves the game.
    to: Option<Name>,
}

fn in_percent(rate: Percent) -> f64 {
    rate.of(Money::gp(100)).0 as f64 / 100.0
}

impl<Answer> ByOwner<Answer> {
    pub fn of<'a>(answer: Answer, others: impl Iterator<Item = (View<'a>, Answer)>) -> Self {
        let named = others.map(|(view, answer)| Named { name: view.title().clone(), answer });
        Self { answer, by_owner: named.collect() }
    }
}

impl Owner {
    pub fn of(view: View) -> Self {
        Self {
            name: view.title().clone(),
            cash_cp: view.cash().0,
            net_worth_cp: view.net_worth().0,
            debt_cp: view.debt().0,
        }
    }
}

impl Shareholder {
    pub fn of(stake: &Stake) -> Self {
        let Stake { ref name, shares, level, henchman, .. } = *stake;
        Self { name: name.clone(), shares, level, henchman }
    }
}

impl Loan {
    pub fn of(view: View, loan: sim::Loan) -> Self {
        Self {
            balance_cp: loan.balance.0,
            rate_percent: in_percent(loan.rate),
            interest_due_cp: view.interest_due(loan).0,
        }
    }
}

impl Tithe {
    pub fn of(view: View, tithe: sim::Tithe) -> Self {
        let to = tithe.to.map(|owner| view.realm[owner].name.clone());
        Self { percent: in_percent(tithe.rate), to }
    }
}
