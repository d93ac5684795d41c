//! What each answer and each piece of business in a sitting would do.

use crate::advice::{self, Business, Upshot};
use crate::game::language::Draft;
use crate::report::{Doc, Tone, agenda, inbox, stories};
use crate::sim::{Act, Answer, Effect, Item, Order, Standing, View};
use crate::tui::action::Action;
use crate::tui::offer::{Aim, Deed, FormName, Offer};

pub struct Question {
    pub item: u32,
    pub situation: Doc,
    pub choices: Vec<Offer>,
}

impl Question {
    pub fn of(view: View, item: &Item) -> Self {
        let choice = |answer: &Answer| {
            let order = Order::Answer { item: item.number, word: answer.word };
            let (price, tone) = inbox::price(view, item, answer);
            let warning = match Upshot::of(view, &order).stoppage {
                Some(_) => "It leaves too little for wages. ".into(),
                None if tone == Tone::Bad => format!("{price}. "),
                None => String::new(),
            };
            match &answer.effect {
                Effect::Course(course, tale) => {
                    let terms = warning + &stories::terms(view, *tale, course);
                    Offer::give(stories::told(view, *tale, &course.text), order).note(terms)
                }
                _ if let Some(facts) = inbox::bearing(view, answer) => {
                    Offer::give(inbox::choice(view, answer), order).note(warning + &facts)
                }
                Effect::Close => Offer::give(inbox::choice(view, answer), order),
                _ => Offer::give(inbox::choice(view, answer), order).note(price),
            }
        };
        let mut situation = Doc::new(inbox::headline(view, item));
        situation.say(inbox::circumstances(view, item));
        Self {
            item: item.number,
            situation,
            choices: view.answers(item).iter().map(choice).collect(),
        }
    }
}

/// Where there is no sum to name, the order is given at once.
pub fn offer(view: View, business: Business) -> Offer {
    let give = |order: Order| Deed::Give(Act::Order(order));
    let ask = |draft: Draft| Deed::Ask(FormName::Order(draft, Aim::Give));
    let teams = view.realm.settings.teams_per_face;
    let deed = match business {
        Business::Question(_) => Deed::Press(Action::Inbox),
        Business::Finish => ask(Draft::Finish),
        Business::Chores => give(Order::Standing(Standing::Usual)),
        Business::Foreman => give(Order::Standing(Standing::Foreman(true))),
        Business::IdleVein(mine) => give(Order::Auto { mine, kind: None }),
        Business::LosingVein(mine) => give(Order::Teams { mine, teams: 0, kind: None }),
        Business::IdleSurveyor => Deed::Press(Action::Survey),
        Business::Approach(mine) if view.is_labour_scarce() => {
            give(Order::Teams { mine, teams, kind: None })
        }
        Business::Approach(mine) => give(Order::Auto { mine, kind: None }),
        Business::Teams => ask(Draft::Recruit),
        Business::Race(effort) => {
            let percent = effort.weighed(view).map_or(view.policy.race, |(push, _)| push.percent);
            give(Order::Standing(Standing::Race(percent)))
        }
        Business::Lease(hex) => {
            ask(Draft::Bid { hex, amount: view.bid_for(hex).unwrap_or(view.reserve_on(hex)) })
        }
        Business::Opinion(mine) => give(Order::Opinion { mine, by: None }),
        Business::Shaft(hex) => give(Order::Shaft { hex, to: None, teams, kind: None }),
        Business::Sinkers(hex) => ask(Draft::Sinkers { hex }),
        Business::Smelter(size) => give(Order::Build { size, count: 1 }),
        Business::Road(hex, to) => ask(Draft::Road { hex, to: Some(to) }),
        Business::Surveyor => ask(Draft::Hire),
        Business::Cutters => {
            ask(Draft::Cutters { count: advice::cutters_kept_busy(view) as usize })
        }
        Business::Guards => give(Order::Standing(Standing::Guards(true))),
        Business::Borrow => ask(Draft::Borrow),
        Business::Repay => give(Order::Repay { amount: view.principal() }),
    };
    let more = if matches!(deed, Deed::Give(_)) { "" } else { "..." };
    Offer::new(agenda::subject(view, business) + more, deed).note(agenda::terms(view, business))
}

/// It can still be chosen, but says why it is not advised.
pub fn dropped(view: View, business: Business) -> Offer {
    let offer = offer(view, business);
    match agenda::why_dropped(view, business) {
        Some(reason) if !offer.note.is_empty() || matches!(business, Business::Race(_)) => {
            offer.note(reason)
        }
        Some(_) | None => offer,
    }
}
