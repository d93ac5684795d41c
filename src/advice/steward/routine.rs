//! The standing orders that need judgement: settling trifles, and sending on free surveyors and
//! idle teams.

use super::{Decision, answers, digging, surveying};
use crate::advice::prospect::Assayer;
use crate::sim::{Answer, Effect, Item, Matter, Order, Reason, View};
use crate::units::Money;

/// A sum is a trifle if the purse holds it this many times over.
const TIMES_OVER: u32 = 20;

/// An approach pays its cost back, so it is a trifle much sooner.
const APPROACHES_OVER: i64 = 8;

/// Whether an item is too small beside the purse to be worth asking about.
pub fn is_trifle(view: View, item: &Item) -> bool {
    let at_stake = match &item.matter {
        Matter::Story(_) | Matter::Heat(_) => return false,
        // With one answer, it is there for the judge to play at the table.
        Matter::Encounter(_) if view.answers(item).len() == 1 => return false,
        Matter::Encounter(meeting) => meeting.stake,
        Matter::Breakthrough(_) | Matter::Rot(_) | Matter::Fall(_) => return true,
        Matter::Horror(_) if !view.is_halting(item) => return true,
        Matter::Horror(_) => view.rules.play.champions,
        Matter::Offer(offer) => offer.bonus,
    };
    at_stake.times(TIMES_OVER) <= view.cash().max(Money::ZERO)
}

pub fn settle_trifles(view: View) -> Vec<Decision> {
    let trifles = view.inbox.items.iter().filter(|item| is_trifle(view, item));
    let settled = trifles.filter_map(|item| {
        let Decision { order, .. } = answers::best_answer(view, item)?;
        (!leaves_work_stopped(view, item, &order)).then(|| order.because(Reason::Trifle))
    });
    settled.collect()
}

/// Such an item stays, so that the owner hears of it.
fn leaves_work_stopped(view: View, item: &Item, order: &Order) -> bool {
    let Order::Answer { word, .. } = order else { return false };
    let closes = |answer: &Answer| answer.word == *word && answer.effect == Effect::Close;
    view.is_halting(item) && view.answers(item).iter().any(closes)
}

/// Teams that have nothing to do start on a cheap approach that is plainly worth it.
pub fn dig_trifle(view: View, assayer: &mut Assayer) -> Option<Decision> {
    if view.need().idle < view.realm.settings.teams_per_face {
        return None;
    }
    let Decision { order, .. } =
        digging::best_approach(view, assayer, view.cash().share(1, APPROACHES_OVER))?;
    Some(order.because(Reason::Trifle))
}

pub fn roam(view: View) -> Vec<Decision> {
    let free = view.surveyors.iter().filter(|who| who.task.is_none());
    if free.clone().next().is_none() {
        return Vec::new();
    }
    let sent = free.zip(surveying::errands(view));
    sent.map(|(who, errand)| errand.for_surveyor(view, who).because(Reason::Roaming)).collect()
}
