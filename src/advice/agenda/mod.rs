//! What needs an owner: the questions that wait, and what they could do with their purse.
//!
//! It lists more than the steward would do, and often more than can be paid for. To choose among
//! them is the game.

mod business;
mod purchases;
mod ventures;

use super::prospect::Assayer;
use super::steward::{foreman, is_trifle, racing};
use super::{Heading, Upshot, Warning, hints, tally_gained, warnings};
use crate::sim::{Item, Medal, View};
use crate::units::Money;
pub use business::Business;
pub use purchases::{best_layer_waiting, last_raid, smelter_worth_buying};
use purchases::{financing, layers_waiting, purchases};
pub use ventures::could_keep_a_promise;
use ventures::ventures;

/// With so many approaches waiting, another surveyor would only lengthen the list.
const ENOUGH_TO_DIG: usize = 2;
/// Of the leader's tally. A leader's vein may give out.
const PERCENT_TO_STAY_IN_THE_RACE: u64 = 50;
const PERCENT_TO_BE_WELL_AHEAD: u64 = 140;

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
    agenda.extend(races(view));
    agenda.extend(racing::dearest_entry(view).map(Business::Ease));
    agenda.extend(spending(view));
    agenda.extend(financing(view, &agenda));
    if wants_a_foreman(view) {
        agenda.push(Business::Foreman);
    }
    agenda.retain(|it| it.chore().is_none_or(|chore| !view.policy.delegates(chore)));
    agenda.retain(|it| it.topic().is_none_or(|topic| !hints::is_held_back(view, topic)));
    agenda
}

/// There is always more ground to be had, and a sitting has room for only so much. So that comes
/// after the work in hand, and after purchases that pay.
fn spending(view: View) -> Vec<Business> {
    let is_ground = |it: &Business| match *it {
        Business::Lease(hex) => !view.has_prize(hex) && view.realm.auction_of(hex).is_none(),
        other => matches!(other, Business::Sinkers(_) | Business::Shaft(_)),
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

/// Each would add to the tally, and give up less than the whole prize. There are none for an owner
/// who is well ahead, or whom all of them together would leave far behind.
fn races(view: View) -> Vec<Business> {
    let Some(contest) = view.contest() else { return Vec::new() };
    let left = (contest.until - view.realm.week).0;
    let heading = Heading::of(view, contest);
    if heading.own > heading.to_beat().share(PERCENT_TO_BE_WELL_AHEAD, 100)
        && heading.to_beat() > Money::ZERO
    {
        return Vec::new();
    }
    let mut within_reach = heading.own;
    let mut races = Vec::new();
    for entry in racing::entries(view) {
        let filling = racing::filling(view, entry.mine);
        let gain = tally_gained(view, &filling);
        let loss = -Upshot::of(view, &filling).weekly_gain();
        if gain > Money::ZERO && loss.times(left) < contest.prize {
            within_reach += gain;
            races.push(Business::Race(entry.mine));
        }
    }
    let has_a_chance = within_reach >= heading.to_beat().share(PERCENT_TO_STAY_IN_THE_RACE, 100);
    if has_a_chance { races } else { Vec::new() }
}

/// One mine is no burden, and he is no use unless there is something for him to do today.
fn wants_a_foreman(view: View) -> bool {
    let has_several_mines = view.mines.iter().filter(|mine| mine.is_open()).nth(1).is_some();
    !view.policy.foreman
        && has_several_mines
        && !foreman::do_the_obvious(view, &mut Assayer::default()).is_empty()
}

fn mending(view: View, warning: &Warning) -> Option<Business> {
    match *warning {
        Warning::IdleVein { mine, .. } => Some(Business::IdleVein(mine)),
        Warning::Losing(mine, _) if !racing::counts(view, &view[mine]) => {
            Some(Business::LosingVein(mine))
        }
        Warning::IdleSurveyor(_) => Some(Business::IdleSurveyor),
        _ => None,
    }
}

/// The purse, with all that the lender would add to it.
fn means(view: View) -> Money {
    view.cash() + view.credit_left()
}
