//! What needs an owner: the questions that wait, and what they could do with their purse.
//!
//! It lists more than the steward would do, and often more than can be paid for. To choose among
//! them is the game.

mod business;
mod purchases;
mod racing;
mod ventures;

use super::pace::weeks_of_rich_ore;
use super::prospect::Assayer;
use super::steward::racing::counts;
use super::steward::{foreman, is_trifle};
use super::{Reckoning, Warning, hints, warnings};
use crate::sim::{HexId, Item, Medal, Mine, MineId, View};

pub use business::Business;
pub use purchases::{best_layer_waiting, last_raid, smelter_worth_buying};
use purchases::{financing, layers_waiting, purchases};
pub use racing::Effort;
pub use ventures::could_keep_a_promise;
use ventures::{is_rushed, ventures};

/// With so many approaches waiting, another surveyor would only lengthen the list.
const ENOUGH_TO_DIG: usize = 2;

/// With less rich ore than this, it is time to look for more.
const WEEKS_OF_RICH_ORE: u64 = 6;

/// Whether an item is a choice that the owner would want to make.
pub fn is_question(view: View, item: &Item) -> bool {
    view.is_halting(item) || (view.answers(item).len() > 1 && !is_trifle(view, item))
}

/// Most pressing first, and less whatever is left to the steward.
pub fn agenda(view: View) -> Vec<Business> {
    if view.seat().is_none() || view.policy.delegates_all() {
        return Vec::new();
    }
    let questions = view.inbox.items.iter().filter(|item| is_question(view, item));
    let mut agenda: Vec<Business> = questions.map(|item| Business::Question(item.number)).collect();
    if view.safe_medal() == Some(Medal::Gold) {
        agenda.push(Business::Finish);
    }
    if !view.policy.is_usual() {
        agenda.push(Business::Chores);
    }
    agenda.extend(warnings(view).iter().filter_map(|warning| mending(view, warning)));
    agenda.extend(vain_approaches(view).map(Business::LosingVein));
    agenda.extend(racing::efforts(view).into_iter().map(Business::Race));
    agenda.extend(spending(view));
    agenda.extend(financing(view, &agenda));
    if wants_a_foreman(view) {
        agenda.push(Business::Foreman);
    }
    agenda.retain(|it| it.chore().is_none_or(|chore| !view.policy.delegates(chore)));
    agenda.retain(|it| it.topic().is_none_or(|topic| !hints::is_held_back(view, topic)));
    agenda
}

/// Whether the purse could pay for sinkers twice over, while the rich ore is running out.
pub fn wants_depth(view: View, hex: HexId) -> bool {
    view.cash() >= Business::Sinkers(hex).least_cost(view).times(2_u32)
        && view.underground.sinkings.is_empty()
        && weeks_of_rich_ore(view).is_some_and(|weeks| weeks < WEEKS_OF_RICH_ORE)
}

/// There is always more ground to be had, and a sitting has room for only so much. So that comes
/// after the work in hand, and after purchases that pay.
fn spending(view: View) -> Vec<Business> {
    let is_ground = |it: &Business| match *it {
        Business::Lease(hex) => !is_rushed(view, hex) && view.realm.auction_of(hex).is_none(),
        Business::Sinkers(hex) => !wants_depth(view, hex),
        other => matches!(other, Business::Shaft(_)),
    };
    let (ground, work): (Vec<Business>, Vec<Business>) =
        ventures(view).into_iter().partition(is_ground);
    let (mut lesser, mut paying): (Vec<Business>, Vec<Business>) =
        purchases(view).into_iter().partition(|it| !it.is_worth_a_stop());
    let to_dig = work.iter().filter(|it| matches!(it, Business::Approach(_))).count();
    if let Some(place) = lesser.iter().position(|it| *it == Business::Surveyor) {
        if layers_waiting(view) > 0 {
            paying.push(lesser.remove(place));
        } else if to_dig >= ENOUGH_TO_DIG {
            lesser.remove(place);
        }
    }
    [work, paying, ground, lesser].concat()
}

/// One mine is no burden, and he is no use unless there is something for him to do today.
fn wants_a_foreman(view: View) -> bool {
    let has_several_mines = view.mines.iter().filter(|mine| mine.is_open()).nth(1).is_some();
    !view.policy.foreman
        && has_several_mines
        && !foreman::do_the_obvious(view, &mut Assayer::default()).is_empty()
}

/// Those that are being dug to ore that is now known not to pay, and is wanted for nothing else.
fn vain_approaches(view: View) -> impl Iterator<Item = MineId> {
    let is_vain = move |mine: &&Mine| {
        let is_known = mine.ore.is_none() && mine.revealed.is_some() && mine.crew.teams > 0;
        is_known
            && Reckoning::of_approach(view, mine).pays == 0.0
            && !Reckoning::counts_for_the_prize(view, mine)
            && view.market.deliveries.iter().all(|it| Some(it.metal) != mine.believed())
    };
    view.domain.mines.iter().filter(is_vain).map(|mine| mine.id)
}

fn mending(view: View, warning: &Warning) -> Option<Business> {
    match *warning {
        Warning::IdleVein { mine, .. } => Some(Business::IdleVein(mine)),
        Warning::Losing(mine, _) if !counts(view, &view[mine]) => Some(Business::LosingVein(mine)),
        Warning::IdleSurveyor(_) => Some(Business::IdleSurveyor),
        _ => None,
    }
}
