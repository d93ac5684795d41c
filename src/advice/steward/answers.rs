//! How the steward answers the inbox.

use super::Plans;
use crate::rules::Consequence;
use crate::sim::{Answer, Effect, Item, Matter, Order, Ore, Place, Reason, View};
use crate::units::{Money, Tenths};

pub fn answer(view: View) -> Plans {
    let best = |item: &Item| {
        let order = |answer: &Answer| Order::Answer { item: item.number, word: answer.word };
        let open =
            view.answers(item).into_iter().filter(|answer| view.check(&order(answer)).is_ok());
        open.max_by_key(|answer| merit(view, item, answer))
            .map(|answer| (order(&answer), Reason::CheapestAnswer))
    };
    view.inbox.items.iter().filter_map(best).collect()
}

/// What an answer is worth on average, against closing the item.
fn merit(view: View, item: &Item, answer: &Answer) -> Money {
    let (yes, no) = (Money(1), Money(-1));
    match &answer.effect {
        Effect::Close => Money::ZERO,
        Effect::Order(
            Order::Explore { .. }
            | Order::Repair { how: crate::sim::Repair::Pay, .. }
            | Order::DigOut { .. },
        ) => yes,
        Effect::Order(Order::Wall { .. }) if view.is_halting(item) => yes,
        Effect::Order(_) => no,
        Effect::Accept(offer) => {
            let sent = view.mines.iter().filter_map(|mine| match mine.ore? {
                Ore::Metal(metal, quality) if metal == offer.metal => {
                    Some(quality.metal_in(view.weekly_ore(mine)))
                }
                _ => None,
            });
            let in_half_the_time =
                sent.sum::<Tenths>().0.saturating_mul((offer.due - view.week).0.into()) / 2;
            if in_half_the_time >= offer.amount.0 { offer.bonus } else { no }
        }
        Effect::Gamble(choice, stake) => {
            let weekly = match &item.matter {
                Matter::Encounter(meeting) => match meeting.place {
                    Place::Mine(mine) => view[mine].last_week.net().max(Money::ZERO),
                    Place::Hex(_) | Place::Tunnel(_) => Money::ZERO,
                },
                _ => Money::ZERO,
            };
            // An idle week only puts earnings off, so it counts for half.
            let worth =
                |it: Consequence| it.cash_of(*stake) - weekly.share(it.idle_weeks.into(), 2);
            worth(choice.win).share(choice.odds.into(), 6)
                + worth(choice.lose).share((6 - choice.odds).into(), 6)
                - stake.share_up(choice.cost.into(), 100)
        }
    }
}
