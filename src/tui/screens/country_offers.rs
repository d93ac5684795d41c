//! What can be done about towns, labour and leases, on whichever screen.

use crate::game::language::Draft;
use crate::sim::{HexId, Mart, View};
use crate::tui::action::Action;
use crate::tui::offer::Offer;

pub fn recruit(view: View) -> Option<Offer> {
    let offer = Offer::draft("Sign more teams", Draft::Recruit);
    view.is_labour_scarce().then(|| offer.footer(Action::Recruit, "recruit"))
}

pub fn bid(view: View, hex: HexId) -> Option<Offer> {
    if !view.has_leases() || view.realm[hex].lease.is_some() {
        return None;
    }
    let label = view.realm[hex].called();
    let (text, amount) = match view.bid_for(hex) {
        Some(amount) => (format!("Change your bid for {label}"), amount),
        None => (format!("Bid for the lease of {label}"), view.reserve_on(hex)),
    };
    Some(Offer::draft(text, Draft::Bid { hex, amount }).footer(Action::Bid, "bid"))
}

pub fn sinkers(view: View, hex: HexId) -> Option<Offer> {
    let offer = Offer::draft("Hire sinkers to open its next layer", Draft::Sinkers { hex });
    (view.has_sinkers() && view.may_dig(hex)).then_some(offer)
}

/// It starts from the nearest town that the hex does not yet reach, since that is what pays.
pub fn road(view: View, hex: HexId) -> Option<Offer> {
    if !view.has_towns() || view.realm.towns().next().is_none() {
        return None;
    }
    let from = &view.realm[hex];
    let reached = view.ways().from(hex);
    let beyond =
        view.realm.towns().filter(|(id, _)| !reached.iter().any(|way| way.mart == Mart::Town(*id)));
    let nearest = beyond.min_by_key(|(_, town)| view.realm[town.hex].at.distance_to(from.at));
    let draft = Draft::Road { hex, to: nearest.map(|(id, _)| id) };
    Some(
        Offer::draft(format_args!("Build a road from {}", from.called()), draft)
            .footer(Action::Road, "road"),
    )
}

/// The judge's.
pub fn town_in(view: View, hex: HexId) -> Option<Offer> {
    let offer = match view.realm.town_in(hex) {
        Some((town, _)) => Offer::draft("Judge: change its town", Draft::SetTown { town }),
        None => Offer::draft("Judge: put a town here", Draft::AddTown { hex }),
    };
    view.has_towns().then_some(offer)
}
