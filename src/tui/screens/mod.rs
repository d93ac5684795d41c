//! The screens. Each draws itself from a `Scene`, and says what it offers; none changes anything.

mod books;
mod country;
mod country_offers;
mod door;
mod forecast;
mod inbox;
mod journal;
mod market;
mod mine;
mod mine_list;
mod mine_offers;
mod overview;
mod owners;
mod pictures;
mod rules;
mod screen;
mod shared_offers;
pub mod title;
mod tunnels;
mod works;

pub use screen::Screen;
pub use shared_offers::shortcut;

use super::offer::Offer;
use super::scene::Scene;
use super::tab::Tab;

pub fn in_front(scene: &Scene) -> &'static dyn Screen {
    match scene.focus.tab {
        _ if !scene.is_seated() && scene.is_judge() => &owners::Owners,
        _ if !scene.is_seated() => &door::Door,
        Tab::Overview => &overview::Overview,
        Tab::Map => &country::Map,
        Tab::Mine => &mine::Workings,
        Tab::Tunnels => &tunnels::Tunnels,
        Tab::Works => &works::Works,
        Tab::Books => &books::Books,
        Tab::Journal => &journal::Journal,
        Tab::Inbox => &inbox::Inbox,
        Tab::Forecast => &forecast::Odds,
        Tab::Rules => &rules::Reference,
        Tab::Market => &market::Market,
    }
}

/// All that the screen in front offers.
pub fn offers(scene: &Scene) -> Vec<Offer> {
    let mut offers = in_front(scene).offers(scene);
    if scene.is_seated() {
        offers.extend(shared_offers::always(scene));
    }
    offers
}
