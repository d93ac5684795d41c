//! The standing orders that need judgement: settling trifles, and sending surveyors on.

use super::{Decision, answers, ground, surveying};
use crate::sim::{Answer, Effect, Item, Job, Matter, Mine, Order, Reason, Surveyor, View};
use crate::units::Money;

/// A sum is a trifle if the purse holds it this many times over.
const TIMES_OVER: u32 = 20;

/// Whether an item is too small beside the purse to be worth asking about.
pub fn is_trifle(view: View, item: &Item) -> bool {
    let at_stake = match &item.matter {
        Matter::Story(_) | Matter::Heat(_) | Matter::Charters(_) | Matter::Commissions(_) => {
            return false;
        }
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

/// Whoever bid for a rumoured vein meant to dig it.
pub fn begin_won_rumours(view: View) -> Vec<Decision> {
    let is_just_won = |mine: &&Mine| {
        let lease = view.realm[mine.hex].lease.filter(|lease| lease.holder == view.owner);
        lease.is_some_and(|lease| lease.since == view.realm.week) && mine.is_rumoured()
    };
    let won = view.mines.iter().filter(is_just_won);
    let wanted = won.filter(|mine| !mine.is_doubted() && ground::is_prospect(view, mine));
    let teams = view.realm.settings.teams_per_face;
    wanted
        .map(|it| Order::Teams { mine: it.id, teams, kind: None }.because(Reason::Trifle))
        .collect()
}

pub fn roam(view: View) -> Vec<Decision> {
    let free = view.surveyors.iter().filter(|who| who.task.is_none());
    if free.clone().next().is_none() {
        return call_underground(view).unwrap_or_default();
    }
    let sent = free.zip(surveying::errands(view));
    sent.map(|(who, errand)| errand.for_surveyor(view, who).because(Reason::Roaming)).collect()
}

/// A layer that a shaft has opened comes before the surface, and first before that of free ground.
fn call_underground(view: View) -> Option<Vec<Decision>> {
    let at_the_surface = |who: &Surveyor| match who.task?.job {
        Job::Survey { hex, layer: 0 } => Some(hex),
        _ => None,
    };
    let above = view.surveyors.iter().filter_map(|who| Some((who, at_the_surface(who)?)));
    let (who, _) = above.max_by_key(|(_, hex)| !view.may_dig(*hex))?;
    let errand = surveying::errands(view).find(surveying::Errand::is_deep)?;
    let orders = [Order::Recall { surveyor: who.id() }, errand.for_surveyor(view, who)];
    Some(orders.map(|order| order.because(Reason::Roaming)).into())
}
