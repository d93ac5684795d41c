//! What partnerships, loans and dealings between owners would change, told before they are made.

use super::words::{self, list};
use super::{Doc, Tone};
use crate::sim::{HexId, Order, Ruling, Switch, View};
use crate::units::{Money, Name, Percent, grouped, plural};

/// Each loan with its interest, and what more could be borrowed.
pub fn debts(view: View) -> Doc {
    let mut doc = Doc::new("Loans");
    if !view.loans.is_empty() {
        let loans = view.loans.iter().map(|loan| format!("{} at {}", loan.balance, loan.rate));
        let interest: Money = view.loans.iter().map(|loan| loan.rate.of(loan.balance)).sum();
        doc.fact("Owed", format_args!("{}; interest {interest} a month", list(loans)));
    }
    if view.realm.settings.credit == Switch::On {
        doc.fact("Credit", format_args!("{} left of {}", view.credit_left(), view.credit_limit()));
    }
    doc
}

/// Of an order that has passed its check.
pub fn of_order(view: View, order: &Order) -> Doc {
    let mut doc = Doc::default();
    match *order {
        Order::Partner { ref name, terms } => doc.fact("Shares", shares(view, name, terms.shares)),
        Order::Dividend { amount } => {
            let parts = view.dividend_of(amount).into_iter();
            doc.fact("Pays", list(parts.map(|(name, part)| format!("{name} {part}"))));
        }
        Order::Pay { to, amount, .. } => {
            doc.say(format_args!("{} gets {amount}. It is not income.", view.realm[to].name));
        }
        Order::Tell { to, hex } => {
            let hearer = &view.realm[to].name;
            let label = view.realm[hex].called();
            doc.say(format_args!(
                "{hearer} learns your surveys of {label}, false reports and all."
            ));
        }
        Order::Borrow { amount } => {
            doc.fact("Interest", interest(amount, view.rules.owners.interest));
            let credit = view.credit_left() - amount;
            doc.fact("Then", format_args!("debt {}, credit left {credit}", view.debt() + amount));
        }
        Order::Repay { amount } => doc.fact("Then", format_args!("debt {}", view.debt() - amount)),
        _ => {}
    }
    doc
}

pub fn of_ruling(view: View, ruling: &Ruling) -> Doc {
    let mut doc = Doc::default();
    let owner = view.title();
    match *ruling {
        Ruling::AddTown { class, .. } => {
            let class = class.unwrap_or(view.realm.settings.market_class).clamp(1, 6);
            let sag = view.rules.towns.sag_percent;
            let appetite = view.rules.towns.appetite(class);
            doc.say(format_args!(
                "Each {appetite} of a metal sold there takes {sag}% off its price."
            ));
        }
        Ruling::AddOwner { ref name, cash, .. } => {
            let cash = cash.unwrap_or(view.rules.owners.purse);
            doc.say(format_args!("{name} starts with {cash}, and knows only the map."));
        }
        Ruling::RemoveOwner { owner } => {
            let name = &view.realm[owner].name;
            let fate = "goes, with purse, mines and journal. Their veins are free.";
            doc.say_in(Tone::Warning, format_args!("{name} {fate}"));
        }
        Ruling::Transfer { mine, to, price } => {
            let buyer = &view.realm[to].name;
            let mine = &view[mine].name;
            doc.say(format_args!(
                "{buyer} gets {mine} with its teams and ore, and pays {owner} {price}."
            ));
        }
        Ruling::Tithe { hex, rate, to } => {
            let taker = to.map_or("nobody".into(), |to| view.realm[to].name.to_string());
            doc.say(tithe(view, hex, rate, &taker));
        }
        Ruling::Loan { amount, .. } if amount < Money::ZERO => {
            doc.say(format_args!(
                "Writes off {} of the {} that {owner} owes.",
                -amount,
                view.principal()
            ));
        }
        Ruling::Loan { amount, rate } => {
            doc.fact("Interest", interest(amount, rate.unwrap_or(view.rules.owners.interest)));
            doc.fact(
                "Then",
                format_args!("cash {}, debt {}", view.cash() + amount, view.debt() + amount),
            );
        }
        _ => {}
    }
    doc
}

fn interest(amount: Money, rate: Percent) -> String {
    format!("{} a month, at {rate}", rate.of(amount))
}

fn shares(view: View, name: &Name, shares: u32) -> String {
    let others = view.partners().into_iter().filter(|stake| !stake.name.is(name));
    let all = others.map(|stake| u64::from(stake.shares)).sum::<u64>() + u64::from(shares);
    if shares == 0 {
        return format!("{name} leaves; the others hold {}", plural(all, "share"));
    }
    let part = words::percent(f64::from(shares) / all as f64);
    format!("{name} has {} of {}, and {part} of the income", grouped(shares), grouped(all))
}

fn tithe(view: View, hex: HexId, rate: Percent, taker: &str) -> String {
    let label = view.realm[hex].called();
    if rate == Percent::ZERO {
        return format!("Ore from {label} is free of tithe.");
    }
    format!("{rate} of what the ore of {label} sells for goes to {taker}.")
}
