//! Commissions in words: the terms, the veins that would have to meet them, and how one is going.

use super::words::{self, capital, joined, percent};
use crate::advice::Prospect;
use crate::sim::{Delivery, Mine, View};
use crate::units::{Money, Name, plural};

const MOST_VEINS: usize = 2;
const MOST_PROMISES: usize = 3;
const ROUND_LOSS: Money = Money::gp(50);
const NAMELESS: &str = "a patron";

pub fn round(view: View, offers: &[Delivery]) -> String {
    let Some(Delivery { due, deposit, .. }) = offers.first() else { return String::new() };
    let weeks = plural((*due - view.realm.week).0, "week");
    let choice = if offers.len() > 1 { "Take one at most. " } else { "" };
    format!(
        "{choice}Sell that much in {weeks}, or lose a deposit of {deposit} (less of it, if you \
         sell over half). Your teams go to it first."
    )
}

/// `the deposit of 400 gp`, or `120 gp of the deposit`.
pub fn loss(delivery: Delivery) -> String {
    match delivery.forfeit() {
        all if all == delivery.deposit => format!("the deposit of {all}"),
        part => format!("{} of the deposit", part.rounded()),
    }
}

/// `The Treasury would pay a bonus of 3,100 gp for 310 st of silver`.
pub fn offer(view: View, offer: Delivery) -> String {
    let patron = view.patron(offer).map_or(NAMELESS, |patron| &patron.name);
    format!(
        "{} would pay a bonus of {} for {} of {}",
        capital(patron),
        offer.bonus,
        offer.amount,
        offer.metal
    )
}

/// The facts that bear on it. What they add up to is left to the owner.
pub fn bearing(view: View, offer: Delivery) -> String {
    let reserves = view.reserves_by(offer.metal, offer.due);
    if reserves.veins.is_empty() {
        return format!("You have no {} to dig", offer.metal);
    }
    let weeks = offer.amount.0.div_ceil(reserves.weekly.0.max(1));
    let forgone = view.forgone_for(offer, &reserves).rounded();
    let cost =
        if forgone > Money::ZERO { format!(", losing {forgone} elsewhere") } else { String::new() };
    let mut veins: Vec<String> =
        reserves.veins.iter().take(MOST_VEINS).map(|mine| vein(view, mine)).collect();
    if reserves.veins.len() > MOST_VEINS {
        veins.push(format!("and {} more", reserves.veins.len() - MOST_VEINS));
    }

    let chance = reserves.chance_of(offer.amount);
    format!("{chance}% likely. {weeks} wk of mining{cost}. {}", joined(veins, "; "))
}

fn vein(view: View, mine: &Mine) -> String {
    let weeks = view.weeks_at_full_crew(mine, view.likely_life(mine));
    let life = match mine.known_life() {
        Some(_) => format!("has {weeks} wk of ore"),

        None if view.has_outlasted_most(mine) => "has outlasted most, and may go on long".into(),
        None => format!("has even odds of lasting {weeks} wk"),
    };
    if mine.ore.is_some() {
        return format!("{} {life}", mine.name);
    }
    let right = Prospect::of(view, mine).right;
    let doubt =
        if right < 1.0 { format!(", {} likely right,", percent(right)) } else { String::new() };
    format!("{} is {} wk away{doubt} and {life}", mine.name, view.weeks_to_reach(mine))
}

pub fn taken(view: View, patron: Option<&Name>, offer: Delivery) -> String {
    let Delivery { amount, metal, due, .. } = offer;
    let name = patron.map_or(NAMELESS, |name| name);
    let terms = format!("You promise {name} {amount} of {metal} by {due}");
    match view.rules.commissions.patrons.iter().find(|it| Some(&it.name) == patron) {
        Some(patron) => format!("{terms}. {}", patron.text.trim_end_matches('.')),
        None => terms,
    }
}

pub fn outlook(view: View, promise: &Delivery) -> String {
    match view.chance_of_meeting(promise) {
        0 => "unlikely without another vein".into(),
        chance => format!("{chance}% likely"),
    }
}

/// For its story.
pub fn at_stake(view: View, promise: Delivery) -> String {
    let reserves = view.reserves_by(promise.metal, promise.due);
    format!(
        "The bonus is {}. As things are, expect to lose about {} of your {} deposit.",
        promise.bonus.rounded(),
        reserves.forfeit_on(promise).down_to(ROUND_LOSS).figure(),
        promise.deposit
    )
}

/// `Promised: 120 st more silver in 3 weeks, 45% likely`.
pub fn progress(view: View) -> Option<String> {
    let each = view.market.deliveries.iter().take(MOST_PROMISES).map(|delivery| {
        let weeks = plural((delivery.due - view.realm.week).0, "week");
        let outlook = outlook(view, delivery);
        format!("{} more {} in {weeks}, {outlook}", delivery.amount.whole(), delivery.metal)
    });
    let promised = Some(words::joined(each, "; ")).filter(|it| !it.is_empty())?;
    Some(match view.cost_of_promises().rounded() {
        Money::ZERO => format!("Promised: {promised}"),
        cost => format!("Promised: {promised}; it costs {}/wk", cost.figure()),
    })
}
