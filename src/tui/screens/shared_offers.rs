//! The offers that belong to no one screen.

use std::cmp::Reverse;

use super::{country_offers, mine_offers};
use crate::game::language::Draft;
use crate::sim::{Act, Hex, HexId, Order, View};
use crate::tui::action::Action;
use crate::tui::offer::{Aim, Deed, FormName, MenuName, Offer};
use crate::tui::scene::Scene;
use crate::tui::tab::Tab;

/// What a key does when the screen in front has no use for it.
pub fn shortcut(scene: &Scene, action: Action) -> Option<Deed> {
    let view = scene.view;
    match action {
        Action::Inbox => Some(first_decision(view)),
        Action::Advance => Some(Deed::Ask(FormName::Advance)),
        Action::Plan => Some(Deed::Go(Tab::Forecast)),
        Action::Explore => Some(Deed::Go(Tab::Tunnels)),
        Action::Sell => Some(Deed::Ask(FormName::Order(Draft::Sell { metal: None }, Aim::Give))),
        Action::Market => view.has_living_country().then_some(Deed::Go(Tab::Market)),
        Action::Bid if view.has_leases() => {
            let offer = scene.mine().and_then(|mine| country_offers::bid(view, mine.hex));
            let at_auction = || country_offers::bid(view, view.realm.auctions.last()?.hex);
            Some(offer.or_else(at_auction).map_or(Deed::Go(Tab::Map), |offer| offer.deed))
        }
        Action::Hints => {
            let shown = !view.running_scenario()?.hints_shown;
            Some(Deed::Give(Act::Order(Order::Hints { shown })))
        }
        _ => {
            let mut offers = growth(view).into_iter().chain(mine_offers::all(scene));
            offers.find(|offer| offer.key == Some(action)).map(|offer| offer.deed)
        }
    }
}

/// An item that has stopped work, or else the newest.
fn first_decision(view: View) -> Deed {
    let items = &view.inbox.items;
    match items.iter().find(|item| view.is_halting(item)).or(items.back()) {
        Some(item) => Deed::Choose(MenuName::Decision { item: item.number }),
        None => Deed::Go(Tab::Inbox),
    }
}

/// The deepest layer with anything left to find, since deep veins are the richest.
fn best_layer(view: View, hex: &Hex) -> Option<u32> {
    let is_open = |layer: &u32| {
        let depth = view.survey_depth(hex.id, *layer);
        view.survey_job(hex.id, Some(depth)).is_ok_and(|job| !view.is_doing(job))
    };
    (0..=view.deepest_layer(hex.id)).rev().find(is_open)
}

pub fn survey(view: View, hex: &Hex) -> Offer {
    let deep_layer = best_layer(view, hex).filter(|layer| *layer > 0);
    let depth = deep_layer.map(|layer| view.rules.survey.top_of(layer));
    Offer::draft("Survey a hex", Draft::Survey { hex: hex.id, depth })
        .footer(Action::Survey, "survey")
}

pub fn shaft(hex: &Hex) -> Offer {
    Offer::draft("Sink a shaft", Draft::Shaft { hex: hex.id }).footer(Action::Shaft, "shaft")
}

pub fn build() -> Offer {
    Offer::draft("Build a smelter", Draft::Build).footer(Action::Build, "build")
}

/// How well a survey of a hex is likely to do. Each field counts for more than those after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    is_deep: bool,
    may_dig: bool,
    is_counted: bool,
    usual_veins: i64,
    earliest: Reverse<HexId>,
}

fn promise(view: View, hex: &Hex) -> Option<Promise> {
    let layer = best_layer(view, hex)?;
    let veins = view.rules.terrains[hex.terrain].veins;
    Some(Promise {
        is_deep: layer > 0,
        may_dig: view.may_dig(hex.id),
        is_counted: view[hex.id].survey(layer).veins.is_some(),
        usual_veins: veins.least() + veins.most(),
        earliest: Reverse(hex.id),
    })
}

/// Surveying, building and sinking, each starting from a likely choice.
pub fn growth(view: View) -> Vec<Offer> {
    let to_next_layer = |hex: &&Hex| {
        let next_layer = view.deepest_layer(hex.id) + 1;
        view.rules.survey.top_of(next_layer) - view[hex.id].deepest
    };
    let mut offers = Vec::new();
    if let Some(hex) = view.realm.hexes.iter().max_by_key(|hex| promise(view, hex)) {
        offers.push(survey(view, hex));
    }
    offers.extend(country_offers::recruit(view));
    offers.push(build());
    let held = view.realm.hexes.iter().filter(|hex| view.may_dig(hex.id));
    if let Some(hex) = held.min_by_key(to_next_layer) {
        offers.push(shaft(hex));
    }
    offers.extend([
        Offer::draft("Hire another surveyor", Draft::Hire).key(Action::Hire),
        Offer::choose("Standing orders...", MenuName::StandingOrders).key(Action::Standing),
    ]);
    offers
}

/// The way to everything else, at the foot of each screen's menu.
pub fn always(scene: &Scene) -> Vec<Offer> {
    let mut offers = Vec::new();
    if scene.view.has_living_country() && scene.focus.tab != Tab::Market {
        offers.push(Offer::new("Go to the Market", Deed::Go(Tab::Market)).key(Action::Market));
    }
    if scene.is_judge() {
        let whom = if scene.has_several_owners() {
            scene.view.title().to_string()
        } else {
            "the players".into()
        };
        offers.extend([
            Offer::draft(format_args!("Judge: pay or charge {whom}"), Draft::Cash),
            Offer::draft("Judge: write a note", Draft::Note),
            Offer::choose("The judge's orders...", MenuName::Rulings(Aim::Give)),
        ]);
    }
    offers.extend([
        Offer::choose("Every order...", MenuName::Orders(Aim::Give)).key(Action::Orders),
        Offer::choose("Campaign...", MenuName::Campaign).footer(Action::Menu, "menu"),
    ]);
    offers
}
