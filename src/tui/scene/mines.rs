//! Which mines are listed, and in what order.

use std::cmp::Reverse;

use super::focus::{Focus, Sort};
use crate::report;
use crate::sim::{Mine, View};
use crate::tui::tab::Tab;
use crate::units::{Feet, Money, natural_order};

/// Gems have no one price, and rank with the precious metals.
const RICHNESS_OF_GEMS: Money = Money::gp(1_000);

/// In the order of the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Activity {
    Staffed,
    WouldPay,
    Prospect { richness: Reverse<Money>, to_dig: Feet },
    WouldLose,
    Taken,
    PlayedOut,
}

fn activity(view: View, mine: &Mine) -> Activity {
    if mine.is_played_out() {
        Activity::PlayedOut
    } else if mine.taken_by.is_some() {
        Activity::Taken
    } else if mine.crew.is_wanted() {
        Activity::Staffed
    } else if mine.ore.is_none() {
        let reported = mine.believed().and_then(|metal| view.rules.metals.find(metal));
        let richness = reported.map_or(RICHNESS_OF_GEMS, |metal| metal.price.times(metal.ore.0));
        Activity::Prospect { richness: Reverse(richness), to_dig: mine.approach() - mine.dug }
    } else if view.team_profit(mine) > Some(Money::ZERO) {
        Activity::WouldPay
    } else {
        Activity::WouldLose
    }
}

pub fn listed<'a>(view: View<'a>, focus: &Focus) -> Vec<&'a Mine> {
    let mut mines: Vec<&Mine> = view.domain.mines.iter().collect();
    if let Some(filter) = focus.filter(Tab::Overview) {
        mines.retain(|mine| filter.admits(&report::mine::row(view, mine).join(" ")));
    }
    match focus.sort {
        Sort::Activity => mines.sort_by_cached_key(|mine| activity(view, mine)),
        Sort::Name => mines.sort_by_cached_key(|mine| natural_order(&mine.name)),
        Sort::Net => mines.sort_by_key(|mine| Reverse(mine.last_week.net())),
        Sort::Ore => mines.sort_by_key(|mine| (mine.believed(), Reverse(mine.ore))),
    }
    mines
}
