//! How the steward answers the inbox.

use super::{Decision, charters};

use crate::rules::{Choice, Consequence, Course};
use crate::sim::{
    Answer, Delivery, Effect, Item, Matter, Order, Place, Reason, Repair, Source, Tale, View,
};
use crate::units::Money;

/// The merit of an answer that is a matter of policy, not of sums.
const YES: Money = Money(1);
const NO: Money = Money(-1);

pub fn answer(view: View) -> Vec<Decision> {
    // What the judge has placed waits for the table, unless it is a rival's.
    let is_for_the_table = |item: &&Item| {
        matches!(&item.matter, Matter::Encounter(met) if met.source != Source::Dice)
            && !view.realm[view.owner].rival
    };
    let items = view.inbox.items.iter().filter(|item| !is_for_the_table(item));
    items.filter_map(|item| best_answer(view, item)).collect()
}

pub fn best_answer(view: View, item: &Item) -> Option<Decision> {
    let order = |answer: &Answer| Order::Answer { item: item.number, word: answer.word };
    let mut answers = view.answers(item);
    answers.sort_by_cached_key(|answer| merit(view, item, answer));
    // A charter's merit has allowed for what can be borrowed.
    let can_be_given = |answer: &&Answer| {
        matches!(answer.effect, Effect::Buy(_)) || view.check(&order(answer)).is_ok()
    };
    let best = order(answers.iter().rfind(can_be_given)?);
    Some(best.because(Reason::CheapestAnswer))
}

/// What an answer is worth on average, against closing the item.
fn merit(view: View, item: &Item, answer: &Answer) -> Money {
    match &answer.effect {
        Effect::Close => Money::ZERO,
        Effect::Order(Order::Explore { .. } | Order::DigOut { .. }) => YES,
        Effect::Order(Order::Repair { how: Repair::Pay, .. }) => YES,
        Effect::Order(Order::Wall { .. }) if view.is_halting(item) => YES,
        Effect::Order(_) => NO,
        Effect::Accept(offer) if is_easily_met(view, *offer) => offer.bonus,
        Effect::Accept(_) => NO,
        Effect::Undertake(offer) => merit_of_commission(view, *offer),
        Effect::Buy(lot) => charters::merit(view, *lot),
        Effect::Course(course, tale) => merit_of_course(view, course, *tale),
        Effect::Gamble(choice, stake) => merit_of_gamble(view, item, choice, *stake),
    }
}

fn merit_of_course(view: View, course: &Course, tale: Tale) -> Money {
    let Some(stories) = &view.rules.stories else { return Money::ZERO };
    view.worth_of_course(stories, tale, course)
}

/// A deposit that is lost counts for a quarter more, and cash that is borrowed is not staked.
fn merit_of_commission(view: View, offer: Delivery) -> Money {
    if offer.deposit > view.cash() - view.debt() {
        return NO;
    }
    let reserves = view.reserves_by(offer.metal, offer.due);
    let chance = reserves.chance_of(offer.amount);
    let lost = reserves.forfeit_on(offer).share(5, 4);
    let hope = offer.bonus.share(chance, 100) - lost;
    if hope <= Money::ZERO {
        return NO;
    }
    // The better ore is only put off, so it counts for half.
    hope - view.forgone_for(offer, &reserves).share(1, 2)
}

/// In half the time allowed.
fn is_easily_met(view: View, offer: Delivery) -> bool {
    let weeks = (offer.due - view.realm.week).0;
    view.weekly_output(offer.metal).0.saturating_mul(weeks.into()) / 2 >= offer.amount.0
}

fn merit_of_gamble(view: View, item: &Item, choice: &Choice, stake: Money) -> Money {
    let weekly = match item.matter.place() {
        Some(Place::Mine(mine)) => view[mine].last_week.net().max(Money::ZERO),
        Some(Place::Hex(_) | Place::Tunnel(_)) | None => Money::ZERO,
    };
    // An idle week only puts earnings off, so it counts for half.
    let worth = |it: Consequence| it.cash_of(stake) - weekly.share(it.idle_weeks.into(), 2);
    let won = worth(choice.win).share(choice.odds.into(), 6);
    let lost = worth(choice.lose).share((6 - choice.odds).into(), 6);
    won + lost - stake.share_up(choice.cost.into(), 100)
}
