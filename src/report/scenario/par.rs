//! A player's game beside the steward's, on the same luck.

use super::sources;
use crate::report::{Doc, charters, words};
use crate::sim::{Mine, View};

/// `par` is the steward's domain at the end of the same scenario and seed.
pub fn beside(own: View, par: View) -> Doc {
    let row =
        |label: &str, figure: &dyn Fn(View) -> String| [label.into(), figure(own), figure(par)];
    let mut rows = vec![row("Net worth, gp", &worth), row("Medal", &medal)];
    if own.is_labour_scarce() {
        rows.push(row("Teams", &|view| view.workforce.employed.to_string()));
    }
    if own.has_leases() {
        rows.push(row("Hexes", &|view| view.leases().count().to_string()));
    }
    rows.extend([
        row("Surveyors", &|view| view.surveyors.len().to_string()),
        row("Veins struck", &|view| struck(view).count().to_string()),
        row("Of them, deep", &|view| {
            struck(view).filter(|it| view.rules.survey.layer_at(it.depth) > 0).count().to_string()
        }),
        row("Smelters, st", &|view| view.capacity().0.to_string()),
    ]);
    let mut doc = Doc::new("The steward, on the same seed");
    doc.table(["", ">You", ">Steward"], rows);
    if let Some(best) = struck(par).max_by_key(|mine| mine.all_time.net()) {
        let place = words::hex_layer(par, best.hex, par.rules.survey.layer_at(best.depth));
        let net = best.all_time.net().rounded();
        doc.fact("Its best mine", format_args!("{} in {place}: {net}", words::ore(best)));
    }
    let held = par.realm.grants.iter().filter(|grant| grant.holder == par.owner);
    let held = held.filter(|grant| par.bargain(grant.charter).is_none());
    let held = words::list(held.map(|grant| charters::title(par, grant.charter)));
    if !held.is_empty() {
        doc.fact("Its charters", held);
    }
    doc
}

fn struck(view: View<'_>) -> impl Iterator<Item = &Mine> {
    view.domain.listed_mines().filter(|mine| mine.ore.is_some())
}

fn worth(view: View) -> String {
    sources::worth_at_the_end(view).rounded().figure()
}

fn medal(view: View) -> String {
    let medal = view.scenario.as_ref().and_then(|scenario| scenario.outcome?.medal);
    medal.map_or("none", words::medal).into()
}
