//! An owner's partners and lenders, and what each month earned the partners.

use super::books::{self, Month};
use super::{Doc, Tone, words};
use crate::sim::{Loan, Stake, Switch, View};
use crate::units::plural;

/// Nothing, for an owner who has neither and cannot borrow.
pub fn partners_and_loans(view: View) -> Doc {
    let mut doc = Doc::default();
    let partners = view.partners();
    if !partners.is_empty() {
        doc.fact("Partners", words::list(partners.into_iter().map(partner)));
    }
    for loan in &view.loans {
        doc.fact("Loan", terms(view, *loan));
    }
    if view.realm.settings.credit == Switch::On {
        doc.fact("Credit", format_args!("{} can be borrowed", view.credit_left()));
    }
    doc
}

fn partner(stake: &Stake) -> String {
    let rank = if stake.henchman { ", henchman" } else { "" };
    format!("{} ({}, level {}{rank})", stake.name, plural(stake.shares, "share"), stake.level)
}

fn terms(view: View, loan: Loan) -> String {
    let due = view.interest_due(loan);
    format!("{} at {} a month; interest so far {due}", loan.balance, loan.rate)
}

/// Each mine's net and each partner's experience. A lone owner with no partners is spared them.
pub fn by_month(view: View, months: impl Iterator<Item = Month>) -> Doc {
    let mut doc = Doc::default();
    if view.realm.has_several_owners() || view.has_had_partners() {
        let months: Vec<Month> = months.collect();
        doc.section(mine_nets(view, &months));
        doc.section(experience(view, &months));
    }
    doc
}

fn mine_nets(view: View, months: &[Month]) -> Doc {
    let mut rows = Vec::new();
    for month in months {
        for (mine, net) in month.mine_nets(view) {
            rows.push([month.label(), mine.name.to_string(), net.column()]);
        }
    }
    let mut doc = Doc::new("Each mine's net by month, in gp");
    doc.table(["Month", "Mine", ">Net"], rows);
    doc
}

fn experience(view: View, months: &[Month]) -> Doc {
    let mut rows = Vec::new();
    for month in months {
        for portion in month.portions(view) {
            let [name, shares, level, income, threshold, earned] = books::partner_row(portion);
            rows.push([month.label(), name, shares, level, income, threshold, earned]);
        }
    }
    let [name, shares, level, income, threshold, earned] = books::PARTNER_COLUMNS;
    let mut doc = Doc::new("Experience by month");
    doc.table(["Month", name, shares, level, income, threshold, earned], rows);
    if !doc.is_empty() {
        doc.say_in(Tone::Faint, "XP is a share of net income in gp, less the level's threshold.");
    }
    doc
}
