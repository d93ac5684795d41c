//! What waits for a decision, and the choices that it offers.

use super::words::{self, capital, spelt};
use super::{Doc, Tone, advice, mine, tunnel};
use crate::sim::{Answer, Effect, Item, Matter, Meeting, Order, Ore, Place, Repair, View};
use crate::units::Tenths;

pub fn meeting(view: View, meeting: &Meeting) -> String {
    format!(
        "{} ({}, {}) at {}",
        capital(&meeting.who),
        meeting.number,
        spelt(meeting.mood),
        words::place(view, meeting.place)
    )
}

pub fn headline(view: View, item: &Item) -> String {
    let tunnel = |id| words::place(view, Place::Tunnel(id));
    match &item.matter {
        Matter::Encounter(met) => meeting(view, met),
        Matter::Breakthrough(id) if view[*id].blocked_at().is_some() => {
            format!("Tunnel {} is blocked", tunnel(*id))
        }
        Matter::Breakthrough(id) => format!("Tunnel {} lies open", tunnel(*id)),
        Matter::Horror(id) => format!("A horror in tunnel {}", tunnel(*id)),
        Matter::Heat(hex) => format!("Heat stops work in hex {}", view[*hex].label),
        Matter::Rot(mine) => format!("The timber in {} is rotting", view[*mine].name),
        Matter::Fall(mine) => format!("A fall blocks {}", view[*mine].name),
        Matter::Offer(offer) => format!("A buyer wants {} of {}", offer.amount, offer.metal),
    }
}

/// The situation, without its choices.
pub fn situation(view: View, item: &Item) -> Doc {
    let mut doc = Doc::new(format_args!("#{} {}", item.number, headline(view, item)));
    let story = match &item.matter {
        Matter::Encounter(met) => met.doing.to_string(),
        Matter::Breakthrough(id) | Matter::Horror(id) => {
            let known = &view[*id];
            tunnel::aloud(
                view.rules,
                known.stages[known.blocked_at().unwrap_or(known.stages.len() - 1)],
            )
        }
        Matter::Heat(_) => {
            let heat = &view.rules.heat;
            format!(
                "The rock is {} °C at {}. Nobody can work deeper until that is dealt with, by the judge's ruling or under heat=pay.",
                heat.celsius(heat.limit),
                heat.limit
            )
        }
        Matter::Rot(id) => format!(
            "It has {}. The risk each week grows as the timber ages.",
            mine::shoring(view, &view[*id]).0
        ),
        Matter::Fall(id) => format!(
            "It lies {}.",
            words::list(view[*id].shoring.falls.iter().copied().map(mine::fall))
        ),
        Matter::Offer(offer) => {
            let weekly = view.mines.iter().filter_map(|mine| match mine.ore? {
                Ore::Metal(metal, quality) if metal == offer.metal => {
                    Some(quality.metal_in(view.weekly_ore(mine)))
                }
                _ => None,
            });
            format!(
                "Sell that much by {} for a bonus of {}. Fall short and lose a deposit of {}. You now dig {} of it a week.",
                offer.due,
                offer.bonus,
                offer.deposit,
                weekly.sum::<Tenths>(),
            )
        }
    };
    let halt = if view.is_halting(item) { " Work there has stopped." } else { "" };
    let stakes = if matches!(item.matter, Matter::Breakthrough(_)) {
        " It may lead to a cache, an open vein, a way down, or a lair."
    } else {
        ""
    };
    let due = item.due.map(|due| format!(" With no answer by {due}, the last choice is taken."));
    doc.say(format_args!("{story}{stakes}{halt}{}", due.unwrap_or_default()));
    doc
}

pub fn choice(view: View, answer: &Answer) -> String {
    match &answer.effect {
        Effect::Gamble(choice, stake) => {
            let outcome =
                |it: crate::rules::Consequence| words::consequence(it, it.cash_of(*stake));
            match choice.odds {
                6.. => format!("{}. Certain: {}", choice.text, outcome(choice.win)),
                odds => format!(
                    "{}. {odds} in 6: {}; else {}",
                    choice.text,
                    outcome(choice.win),
                    outcome(choice.lose)
                ),
            }
        }
        Effect::Accept(_) => "Pay the deposit and take the contract".into(),
        Effect::Close if &*answer.word == "done" => "It has been dealt with at the table".into(),
        Effect::Close if &*answer.word == "decline" => "Turn the buyer down".into(),
        Effect::Close => "Do nothing for now".into(),
        Effect::Order(Order::Champions { .. }) => {
            format!("Send champions. {} in 6: the horror is gone", view.rules.play.champions_win)
        }
        Effect::Order(Order::Explore { .. }) => "Send a surveyor, a stage a week".into(),
        Effect::Order(Order::Clear { .. }) => "Set a team to clear the way".into(),
        Effect::Order(Order::Shore { .. }) => {
            "Shore the ruined stage, so that it cannot cave in".into()
        }
        Effect::Order(Order::Wall { tunnel }) if view[*tunnel].stages[0].is_magma() => {
            "Wall it off for good; a face lost to its magma stays lost".into()
        }
        Effect::Order(Order::Wall { .. }) => "Wall it off for good".into(),
        Effect::Order(Order::Cool { .. }) => "Pay for air shafts and pumps".into(),
        Effect::Order(Order::Repair { how: Repair::Pay, .. }) => "Buy new braces now".into(),
        Effect::Order(Order::Repair { .. }) => "Have the teams stop mining to renew it".into(),
        Effect::Order(_) => "Have the teams dig it out".into(),
    }
}

/// An answer's price, or why it cannot be given.
pub fn price(view: View, item: &Item, answer: &Answer) -> (String, Tone) {
    match view.check(&Order::Answer { item: item.number, word: answer.word }) {
        Ok(quote) => (advice::quote(view, quote), Tone::Faint),
        Err(why) => (format!("Not now: {why}"), Tone::Bad),
    }
}

pub fn details(view: View, item: &Item) -> Doc {
    let mut doc = situation(view, item);
    for answer in view.answers(item) {
        doc.fact(answer.word, choice(view, &answer));
        let (price, tone) = price(view, item, &answer);
        doc.fact_in(tone, "", price);
    }
    doc
}

/// Up to `most` items, those that halt work first and then the newest.
pub fn waiting(view: View, most: usize) -> Doc {
    let mut items: Vec<&Item> = view.domain.inbox.items.iter().rev().collect();
    items.sort_by_key(|item| !view.is_halting(item));
    let mut doc = Doc::new("Decisions wanted");
    for item in items.iter().take(most) {
        let answers = words::list(view.answers(item).iter().map(|answer| answer.word));
        let (halt, tone) = if view.is_halting(item) {
            ("; work is stopped", Tone::Warning)
        } else {
            ("", Tone::Plain)
        };
        doc.item(
            tone,
            format_args!("#{} {}{halt} (answer: {answers})", item.number, headline(view, item)),
        );
    }
    if items.len() > most {
        doc.item(Tone::Faint, format_args!("and {} more in the inbox", items.len() - most));
    }
    doc
}
