//! What is known of other owners: by everybody, and by the judge.

use super::{Doc, Tone, words};
use crate::sim::{Hex, Mine, Truth, View};

/// Whom a report is for.
pub fn whose(view: View<'_>) -> &str {
    if view.seat().is_some() { view.title() } else { "All owners" }
}

/// `held by Wren`, if another owner has the vein.
pub fn holder(view: View, mine: &Mine) -> Option<String> {
    mine.taken_by.map(|owner| format!("held by {}", view.realm[owner].name))
}

/// `10% to the Baron`.
pub fn tithe(view: View, hex: &Hex) -> Option<String> {
    let tithe = hex.tithe?;
    Some(match tithe.to {
        Some(owner) => format!("{} to {}", tithe.rate, view.realm[owner].name),
        None => tithe.rate.to_string(),
    })
}

pub fn tithes(view: View) -> Doc {
    let row = |hex: &Hex| Some([hex.called(), tithe(view, hex)?]);
    let mut doc = Doc::new("Tithes");
    doc.table(["Hex", "Tithe"], view.realm.hexes.iter().filter_map(row));
    doc
}

pub fn names(view: View) -> String {
    let named = view.realm.present().map(|(_, owner)| match owner.rival {
        true => format!("{} (rival)", owner.name),
        false => owner.name.to_string(),
    });
    words::list(named)
}

/// For one who has named no owner.
pub fn how_to_see_more() -> Doc {
    let mut doc = Doc::default();
    doc.say_in(
        Tone::Faint,
        "This is what all owners know. For one owner's affairs, add --as OWNER.",
    );
    doc
}

/// Every purse, side by side.
pub fn purses(truth: Truth) -> Doc {
    let row = |view: View| {
        let mines = view.mines.iter().filter(|mine| mine.is_begun() && !mine.is_over());
        [
            view.title().to_string(),
            view.cash().column(),
            view.debt().column(),
            view.net_worth().column(),
            mines.count().to_string(),
            view.inbox.items.len().to_string(),
        ]
    };
    let columns = ["Owner", ">Cash", ">Debt", ">Net worth", ">Mines", ">Inbox"];
    let mut doc = Doc::new("Owners, in gp").marked_if(true);
    doc.table(columns, truth.each_owner().map(Truth::view).map(row));
    doc
}
