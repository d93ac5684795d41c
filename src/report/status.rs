//! The state of a whole domain.

use super::{Doc, Tone, advice, inbox, mine, scenario, words, works};
use crate::advice::weekly_net;
use crate::sim::View;
use crate::units::Tenths;

const MOST_ITEMS: usize = 20;

pub fn dateline(view: View) -> String {
    format!("{}: {} ({})", view.title(), view.date(view.realm.week), view.realm.week)
}

/// Cash, the outlook, and any house rules in force.
pub fn purse(view: View) -> Doc {
    let next_week = weekly_net(view).rounded().signed();
    let worth = view.net_worth();
    let stock = view.stock_value();
    let smelters = view.smelter_value();

    let mut doc = Doc::new(dateline(view));
    doc.fact("Cash", view.cash());
    doc.fact("Next week", format_args!("about {next_week} gp"));
    let debt =
        if view.loans.is_empty() { String::new() } else { format!(", debt {}", view.debt()) };
    doc.fact("Net worth", format_args!("{worth} (stock {stock}, smelters {smelters}{debt})"));
    if view.realm.has_several_owners() {
        doc.fact("Owners", words::list(view.realm.present().map(|(_, owner)| &owner.name)));
    }
    if let Some(goal) = scenario::progress(view) {
        doc.fact("Goal", goal);
    }
    doc.fact_in(Tone::Faint, "Rules", scenario::rules_in_force(view));
    doc
}

pub fn status(view: View) -> Doc {
    let mut doc = purse(view);
    doc.section(mines(view));
    doc.section(works::smelters(view));
    let metals = view.rules.metals.iter();
    let held = metals.filter(|metal| view.works.metal.of(metal.name) > Tenths::ZERO);
    doc.table(works::STORE_COLUMNS, held.map(|metal| works::store_row(view, metal)));
    doc.section(works::staff(view));
    doc.section(works::standing_orders(view));
    doc.section(works::contracts(view));
    doc.section(inbox::waiting(view, MOST_ITEMS));
    doc.section(advice::warnings(view));
    doc
}

fn mines(view: View) -> Doc {
    let mut doc = mine::table(view);
    if view.realm.hexes.is_empty() {
        doc.say("None, and no hexes yet. The judge adds them with `hex add`.");
    } else if view.mines.is_empty() {
        doc.say("None yet. Survey a hex to find a vein.");
    }
    doc
}
