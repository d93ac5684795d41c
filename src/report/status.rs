//! The state of a whole domain.

use super::{Doc, Tone, advice, inbox, mine, scenario, works};
use crate::advice::weekly_net;
use crate::sim::View;
use crate::units::Tenths;

pub fn dateline(view: View) -> String {
    format!("{}: {} ({})", view.title, view.date(view.week), view.week)
}

/// Cash, the outlook, and any house rules in force.
pub fn purse(view: View) -> Doc {
    let mut doc = Doc::new(dateline(view));
    doc.fact("Cash", view.cash());
    doc.fact("Next week", format_args!("about {} gp", weekly_net(view).rounded().signed()));
    doc.fact(
        "Net worth",
        format_args!(
            "{} (stock {}, smelters {})",
            view.net_worth(),
            view.stock_value(),
            view.smelter_value()
        ),
    );
    if let Some(goal) = scenario::progress(view) {
        doc.fact("Goal", goal);
    }
    doc.fact_in(Tone::Faint, "Rules", scenario::rules_in_force(view));
    doc
}

pub fn status(view: View) -> Doc {
    let mut doc = purse(view);
    doc.heading("Mines");
    if view.mines.is_empty() {
        doc.say(if view.hexes.is_empty() {
            "None, and no hexes yet. The judge adds them with `hex add`."
        } else {
            "None yet. Survey a hex to find a vein."
        });
    }
    doc.table(mine::COLUMNS, view.mines.iter().map(|it| mine::row(view, it)));
    doc.section(works::smelters(view));
    let held =
        view.rules.metals.iter().filter(|metal| view.works.metal.of(metal.name) > Tenths::ZERO);
    doc.table(works::STORE_COLUMNS, held.map(|metal| works::store_row(view, metal)));
    for part in [
        works::staff(view),
        works::standing_orders(view),
        works::contracts(view),
        inbox::waiting(view, 20),
        advice::warnings(view),
    ] {
        doc.section(part);
    }
    doc
}
