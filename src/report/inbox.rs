//! What waits for a decision, and the choices that it offers.

use super::{Doc, Tone, charters, commissions, counsel, mine, stories, tunnel, words};
use crate::advice::loan_to_afford;
use crate::rules::{Charter, Choice, Commissions, Consequence};
use crate::sim::{Answer, Delivery, Effect, Item, Matter, Order, Place, Repair, View};
use crate::units::{Key, Money};

pub fn headline(view: View, item: &Item) -> String {
    let tunnel = |id| words::place(view, Place::Tunnel(id));
    match &item.matter {
        Matter::Encounter(met) => words::meeting(view, met),
        Matter::Breakthrough(id) if view[*id].blocked_at().is_some() => {
            format!("Tunnel {} is blocked", tunnel(*id))
        }
        Matter::Breakthrough(id) => format!("Tunnel {} lies open", tunnel(*id)),
        Matter::Horror(id) => format!("A horror in tunnel {}", tunnel(*id)),
        Matter::Heat(hex) => format!("Heat stops work in hex {}", view.realm[*hex].called()),
        Matter::Rot(mine) => format!("The timber in {} is rotting", view[*mine].name),
        Matter::Fall(mine) => format!("A fall blocks {}", view[*mine].name),
        Matter::Story(tale) => stories::headline(view, *tale),
        Matter::Charters(_) => "The county sells its charters".into(),
        Matter::Commissions(_) => "Patrons want metal, and will bet on it".into(),
        Matter::Offer(offer) => format!("A buyer wants {} of {}", offer.amount, offer.metal),
    }
}

/// How things stand, in a paragraph.
pub fn circumstances(view: View, item: &Item) -> String {
    let mut text = story(view, &item.matter);
    if let Matter::Breakthrough(_) = item.matter {
        text += " It may lead to a cache, an open vein, a way down, or a lair.";
    }
    if let Matter::Story(tale) = item.matter
        && let Some(site) = stories::site(view, tale)
    {
        text += &format!(" {site}");
    }
    if view.is_halting(item) {
        text += " Work there has stopped.";
    }
    text
}

/// The situation, without its choices.
pub fn situation(view: View, item: &Item) -> Doc {
    let mut text = circumstances(view, item);
    if let Some(due) = item.due {
        text += &format!(" With no answer by {due}, the last choice is taken.");
    }
    let mut doc = Doc::new(format_args!("#{} {}", item.number, headline(view, item)));
    doc.say(text);
    doc
}

fn story(view: View, matter: &Matter) -> String {
    match matter {
        Matter::Encounter(met) => met.doing.to_string(),
        Matter::Story(tale) => stories::opening(view, *tale),
        Matter::Charters(_) => charters::sale(view),
        Matter::Commissions(offers) => commissions::round(view, offers),
        Matter::Breakthrough(id) | Matter::Horror(id) => {
            let known = &view[*id];
            let furthest = known.blocked_at().unwrap_or(known.stages.len() - 1);
            let stage = tunnel::aloud(view.rules, known.stages[furthest]);
            match stories::sight(view, known).filter(|_| furthest == 0) {
                Some(sight) => format!("{sight} {stage}"),
                None => stage,
            }
        }
        Matter::Heat(_) => {
            let limit = view.rules.heat.limit;
            let celsius = view.rules.heat.celsius(limit);
            format!(
                "The rock is {celsius} °C at {limit}. Nobody can work deeper until that is dealt \
                 with, by the judge's ruling or under heat=pay."
            )
        }
        Matter::Rot(id) => {
            let (shoring, _) = mine::shoring(view, &view[*id]);
            format!("It has {shoring}. The risk each week grows as the timber ages.")
        }
        Matter::Fall(id) => {
            let falls = view[*id].shoring.falls.iter().copied().map(words::fall);
            format!("It lies {}.", words::list(falls))
        }
        Matter::Offer(Delivery { metal, due, bonus, deposit, .. }) => {
            let weekly = view.weekly_output(*metal);
            format!(
                "Sell that much by {due} for a bonus of {bonus}. Fall short and lose a deposit of \
                 {deposit}. You now dig {weekly} of it a week."
            )
        }
    }
}

pub fn choice(view: View, answer: &Answer) -> String {
    match &answer.effect {
        Effect::Gamble(choice, stake) => gamble(choice, *stake),
        Effect::Course(course, tale) => {
            let terms = stories::terms(view, *tale, course);
            format!("{}. {terms}", stories::told(view, *tale, &course.text))
        }
        Effect::Accept(_) => "Pay the deposit and take the contract".into(),
        Effect::Undertake(offer) => commissions::offer(view, *offer),
        Effect::Buy(lot) => charters::offer(view, *lot),
        Effect::Close if answer.word == Charter::NONE => "Keep your money".into(),
        Effect::Close if &*answer.word == "done" => "It has been dealt with at the table".into(),
        Effect::Close if answer.word == Commissions::DECLINE => "Take no contract".into(),
        Effect::Close => "Do nothing for now".into(),
        Effect::Order(order) => remedy(view, order, answer.word),
    }
}

fn gamble(choice: &Choice, stake: Money) -> String {
    let outcome = |result: Consequence| words::consequence(result, result.cash_of(stake));
    let Choice { text, odds, .. } = choice;
    let win = outcome(choice.win);
    if *odds >= 6 {
        format!("{text}. Certain: {win}")
    } else {
        format!("{text}. {odds} in 6: {win}; else {}", outcome(choice.lose))
    }
}

/// An order, as the answer to an item.
fn remedy(view: View, order: &Order, answer: Key) -> String {
    match *order {
        Order::Champions { .. } => {
            format!("Send champions. {} in 6: the horror is gone", view.rules.play.champions_win)
        }
        Order::Explore { .. } => "Send a surveyor, a stage a week".into(),
        Order::Clear { .. } => "Set a team to clear the way".into(),
        Order::Shore { .. } => "Shore the ruined stage, so that it cannot cave in".into(),
        Order::Wall { tunnel } if view[tunnel].stages[0].is_magma() => {
            "Wall it off for good; a face lost to its magma stays lost".into()
        }
        Order::Wall { .. } => "Wall it off for good".into(),
        Order::Cool { .. } => "Pay for air shafts and pumps".into(),
        Order::Repair { how: Repair::Pay, .. } => "Buy new braces now".into(),
        Order::Repair { how: Repair::Work, .. } => "Have the teams stop mining to renew it".into(),
        Order::DigOut { .. } => "Have the teams dig it out".into(),
        // No item offers these.
        Order::Survey { .. }
        | Order::Opinion { .. }
        | Order::Recall { .. }
        | Order::Hire { .. }
        | Order::Dismiss { .. }
        | Order::Teams { .. }
        | Order::Auto { .. }
        | Order::Recruit { .. }
        | Order::Bid { .. }
        | Order::Road { .. }
        | Order::Sinkers { .. }
        | Order::Shaft { .. }
        | Order::Ore { .. }
        | Order::Metal { .. }
        | Order::Sell { .. }
        | Order::Build { .. }
        | Order::Cutters { .. }
        | Order::Standing(_)
        | Order::Steward { .. }
        | Order::Answer { .. }
        | Order::Rename { .. }
        | Order::Title { .. }
        | Order::Hints { .. }
        | Order::Partner { .. }
        | Order::Dividend { .. }
        | Order::Pay { .. }
        | Order::Tell { .. }
        | Order::Borrow { .. }
        | Order::Repay { .. }
        | Order::Finish
        | Order::Retire => words::capital(answer),
    }
}

/// An answer's price, or why it cannot be given.
pub fn price(view: View, item: &Item, answer: &Answer) -> (String, Tone) {
    let order = Order::Answer { item: item.number, word: answer.word };
    match view.check(&order) {
        Ok(quote) => match counsel::price(view, &order, quote) {
            (price, Tone::Good) => (price, Tone::Faint),
            warning => warning,
        },
        Err(why) => match loan_to_afford(view, &order) {
            Some(loan) => (format!("It needs a loan of {loan}"), Tone::Bad),
            None => (format!("Not now: {why}"), Tone::Bad),
        },
    }
}

/// How things stand with whatever an answer would buy or promise.
pub fn bearing(view: View, answer: &Answer) -> Option<String> {
    match answer.effect {
        Effect::Buy(lot) => Some(charters::bearing(view, lot)),
        Effect::Undertake(offer) => Some(commissions::bearing(view, offer)),
        Effect::Order(_)
        | Effect::Gamble(..)
        | Effect::Course(..)
        | Effect::Accept(_)
        | Effect::Close => None,
    }
}

pub fn details(view: View, item: &Item) -> Doc {
    let mut doc = situation(view, item);
    for answer in view.answers(item) {
        let (price, tone) = price(view, item, &answer);
        doc.fact(answer.word, choice(view, &answer));
        if let Some(facts) = bearing(view, &answer) {
            doc.fact_in(Tone::Faint, "", facts);
        }
        doc.fact_in(tone, "", price);
    }
    doc
}

/// Up to `most` items, those that halt work first and then the newest.
pub fn waiting(view: View, most: usize) -> Doc {
    let newest_first = view.domain.inbox.items.iter().rev();
    let (halting, others): (Vec<&Item>, Vec<&Item>) =
        newest_first.partition(|item| view.is_halting(item));

    let mut doc = Doc::new("Decisions wanted");
    for item in halting.into_iter().chain(others).take(most) {
        let about = format!("#{} {}", item.number, headline(view, item));
        let answers = words::list(view.answers(item).iter().map(|answer| answer.word));
        if view.is_halting(item) {
            doc.item(Tone::Warning, format_args!("{about}; work is stopped (answer: {answers})"));
        } else {
            doc.item(Tone::Plain, format_args!("{about} (answer: {answers})"));
        }
    }
    let unlisted = view.inbox.items.len().saturating_sub(most);
    if unlisted > 0 {
        doc.item(Tone::Faint, format_args!("and {unlisted} more in the inbox"));
    }
    doc
}
