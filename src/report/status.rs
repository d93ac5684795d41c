//! The state of a whole domain.

use super::{
    Doc, Tone, advice, charters, company, inbox, labour, leases, market, mine, moments, owners,
    roads, scenario, truth, works,
};
use crate::advice::weekly_net;
use crate::sim::{Truth, View};
use crate::units::{Money, Tenths};

const MOST_ITEMS: usize = 20;

pub fn dateline(view: View) -> String {
    format!("{}: {} ({})", owners::whose(view), view.date(view.realm.week), view.realm.week)
}

/// Cash, the outlook, and any house rules in force.
pub fn purse(view: View) -> Doc {
    if view.seat().is_none() {
        return common(view);
    }
    let next_week = weekly_net(view).rounded().signed();
    let worth = view.net_worth();
    let stock = view.stock_value();
    let smelters = view.smelter_value();

    let mut doc = Doc::new(dateline(view));
    doc.fact("Cash", view.cash());
    doc.fact("Next week", format_args!("about {next_week} gp"));
    let others = [("bids", view.set_aside()), ("deposits", view.deposits()), ("debt", view.debt())];
    let others = others.iter().filter(|(_, sum)| *sum != Money::ZERO);
    let others: String = others.map(|(name, sum)| format!(", {name} {sum}")).collect();
    doc.fact("Net worth", format_args!("{worth} (stock {stock}, smelters {smelters}{others})"));
    doc.append(company::partners_and_loans(view));
    if view.realm.has_several_owners() {
        doc.fact("Owners", owners::names(view));
    }
    if let Some(goal) = scenario::progress(view) {
        doc.fact("Goal", goal);
    }
    if let Some(race) = moments::contest(view) {
        doc.fact("Prize", race);
    }
    doc.fact_in(Tone::Faint, "Rules", scenario::rules_in_force(view));
    doc
}

/// Nobody has a purse.
fn common(view: View) -> Doc {
    let mut doc = Doc::new(dateline(view));
    doc.fact("Owners", owners::names(view));
    doc.fact_in(Tone::Faint, "Rules", scenario::rules_in_force(view));
    doc
}

/// With the secrets, and with every owner in turn unless one is named.
pub fn for_judge(truth: Truth) -> Doc {
    let view = truth.view();
    let mut doc = if view.seat().is_some() { status(view) } else { overview(truth) };
    for owner in truth.everyone() {
        doc.section(status(owner.view()));
        doc.append(truth::kept_from(owner));
    }
    doc.append(roads::unplaced(view));
    doc.append(truth::secrets(truth, truth::Scope::EveryHex));
    doc
}

pub(super) fn overview(truth: Truth) -> Doc {
    let mut doc = common(truth.view());
    doc.section(owners::purses(truth));
    doc
}

pub fn status(view: View) -> Doc {
    let mut doc = purse(view);
    if view.seat().is_none() {
        doc.append(owners::how_to_see_more());
        doc.append(country(view));
        return doc;
    }
    doc.section(mines(view));
    doc.append(country(view));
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

/// All that lies beyond an owner's own mines.
pub(super) fn country(view: View) -> Doc {
    let mut doc = Doc::default();
    doc.section(owners::tithes(view));
    doc.section(market::prices(view));
    doc.section(roads::being_built(view));
    doc.section(labour::fair(view));
    doc.section(leases::all(view));
    doc.section(charters::in_force(view));
    doc
}

fn mines(view: View) -> Doc {
    let mut doc = mine::table(view);
    if view.realm.hexes.is_empty() {
        doc.say("None, and no hexes yet. The judge adds them with `hex add`.");
    } else if doc.is_empty() {
        doc.say("None yet. Survey a hex to find a vein.");
    }
    doc
}
