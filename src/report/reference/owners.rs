//! Owners, partners, tithes and loans.

use super::page::Page;
use super::source::Source::{Borrowed, House};
use crate::rules::Rules;
use crate::units::plural;

pub fn rules(page: &mut Page, rules: &Rules) {
    let owners = &rules.owners;
    let idle = plural(owners.idle_weeks, "week");
    let worth = owners.credit_worth_percent;
    let profit = plural(owners.credit_weeks, "week");

    page.add(House, "A new owner", format!("starts with {}", owners.purse));
    page.add(House, "A vein", format!("is its first digger's, until it lies idle for {idle}"));
    page.add(House, "A tithe", "is a share of what a hex's ore sells for");
    page.add(House, "Interest", format!("{} a month, accruing by the week", owners.interest));
    page.add(House, "Credit", format!("{worth}% of net worth, and {profit} of full profit"));
    page.add(House, "Net income", "leaves out building, principal, dividends and payments");
    page.add(Borrowed, "Experience", "a share of a month's net income, less a threshold");
    page.add(Borrowed, "A henchman", format!("gets {}% of that", owners.henchman_percent));
    for (level, threshold) in (1..).zip(&owners.thresholds) {
        page.add(Borrowed, format!("Threshold, level {level}"), threshold);
    }
    page.add(House, "Threshold, level 0", "as for level 1");
}
