//! Who holds what, the auctions that are open, and the standings.

use std::cmp::{Ordering, Reverse};

use super::{Doc, Tone, roads, words};
use crate::advice::{Prospect, Reckoning, best_rival_bid};
use crate::sim::{Hex, HexId, Mine, OwnerId, View};
use crate::units::{Money, plural};

const MOST_LISTED: usize = 12;
const ROUND_BID: Money = Money::gp(100);
const MOST_FINDS: usize = 4;

fn who(view: View<'_>, owner: OwnerId) -> &str {
    if owner == view.owner { "you" } else { &view.realm[owner].name }
}

/// For a hex's details.
pub fn of_hex(view: View, hex: &Hex) -> Doc {
    let mut doc = Doc::default();
    if !view.has_leases() {
        return doc;
    }
    match (hex.lease, view.realm.auction_of(hex.id)) {
        (Some(lease), _) => {
            let paid = if lease.price > Money::ZERO {
                format!(", for {}", lease.price)
            } else {
                String::new()
            };
            let tone = if lease.holder == view.owner { Tone::Good } else { Tone::Plain };
            doc.fact_in(tone, "Holder", format_args!("{}{paid}", who(view, lease.holder)));
        }
        (None, Some(auction)) => {
            let opener = who(view, auction.opened_by);
            doc.fact_in(
                Tone::Warning,
                "Auction",
                format_args!("opened by {opener}; closes {}", auction.closes),
            );
        }
        (None, None) if hex.premium > Money::ZERO => {
            doc.fact(
                "Holder",
                format_args!("nobody; a rumour adds {} to the reserve", hex.premium),
            );
        }
        (None, None) => doc.fact("Holder", "nobody"),
    }
    if let Some(bid) = view.bid_for(hex.id) {
        doc.fact("Your bid", bid);
    }
    let seen = view.realm.sightings.iter().filter(|it| it.0 == hex.id && it.1 != view.owner);
    let seen = words::list(seen.map(|(_, owner)| &view.realm[*owner].name));
    if !seen.is_empty() {
        doc.fact("Seen", format_args!("surveyors for {seen}"));
    }
    doc
}

/// As last published.
pub fn standings(view: View) -> Doc {
    let row = |&(owner, worth): &(OwnerId, Money)| {
        let held = view.realm.hexes.iter().filter(|hex| hex.holder() == Some(owner)).count();
        let name = &view.realm[owner].name;
        let name = if owner == view.owner { format!("{name} *") } else { name.to_string() };
        [name, worth.figure(), held.to_string()]
    };
    let mut doc = Doc::new("Standings, printed each month");
    if view.realm.has_several_owners() {
        doc.table(["Owner", ">Worth, gp", ">Hexes"], view.realm.standings.iter().map(row));
    }
    doc
}

/// From 1.
fn place(view: View) -> Option<usize> {
    let place = view.realm.standings.iter().position(|(owner, _)| *owner == view.owner)?;
    Some(words::nth(place))
}

/// `2 of 4`.
pub fn rank(view: View) -> Option<String> {
    let of = view.realm.standings.len();
    place(view).filter(|_| of > 1).map(|place| format!("{place} of {of}"))
}

/// This owner beside the best of the others, when the standings were last printed.
struct Duel<'a> {
    place: usize,
    own: Money,
    other: &'a str,
    worth: Money,
}

fn duel(view: View<'_>) -> Option<Duel<'_>> {
    let standings = &view.realm.standings;
    let place = place(view)?;
    let (_, own) = standings[place - 1];
    let (other, worth) = *standings.get(usize::from(place == 1))?;
    Some(Duel { place, own, other: &view.realm[other].name, worth })
}

/// `2 of 4 when last printed; Corvin leads, 12,000 to your 9,500`.
pub fn place_in_standings(view: View) -> Option<String> {
    let Duel { place, own, other, worth } = duel(view)?;
    let verb = if place == 1 { "follows" } else { "leads" };
    let of = view.realm.standings.len();
    Some(format!(
        "{place} of {of} when last printed; {other} {verb}, {} to your {}",
        worth.figure(),
        own.figure()
    ))
}

/// `Corvin leads by 12k`, when last printed.
pub fn nearest_rival(view: View) -> Option<String> {
    let Duel { place, own, other, worth } = duel(view)?;
    let gap = words::in_thousands((worth - own).max(own - worth).down_to(Money::gp(1_000)));
    let verb = if place == 1 { "trails" } else { "leads" };
    Some(format!("{other} {verb} by {gap}"))
}

/// As a sentence, if there has been one since `before`.
pub fn change_of_place(before: View, view: View) -> Option<String> {
    let now = place(view)?;
    let verb = match now.cmp(&place(before)?) {
        Ordering::Less => "rise",
        Ordering::Equal => return None,
        Ordering::Greater => "fall",
    };
    Some(format!("You {verb} to place {now} of {}.", view.realm.standings.len()))
}

/// For a briefing.
pub fn rivalry(view: View) -> Doc {
    let mut doc = Doc::default();
    let others = view.realm.present().filter(|(id, _)| *id != view.owner);
    let others = words::list(others.map(|(_, owner)| &owner.name));
    if !view.has_leases() || view.seat().is_none() || others.is_empty() {
        return doc;
    }
    let share = view.rules.market.smelter_worth_percent;
    doc.say(format_args!(
        "You compete with {others}. Each month the standings rank you all by net worth: cash, \
         stock, and {share}% of what smelters cost, less debt."
    ));
    doc.say(
        "Veins give out, and only a hex's holder may dig there. Survey free hexes, and bid for \
         the good ones while they last.",
    );
    doc
}

/// The ores that this owner knows or has heard to be in a hex, newest first.
pub fn finds(view: View, hex: HexId) -> String {
    let found = view.mines.iter().rev().filter(|mine| mine.hex == hex && !mine.is_over());
    words::list(found.take(MOST_FINDS).map(words::ore))
}

pub fn auctions(view: View) -> Doc {
    let mut doc = Doc::new("Auctions");
    for auction in &view.realm.auctions {
        let opener = who(view, auction.opened_by);
        let bid =
            view.bid_for(auction.hex).map(|bid| format!("; you bid {bid}")).unwrap_or_default();
        let label = view.realm[auction.hex].called();
        doc.fact(label, format_args!("opened by {opener}, closes {}{bid}", auction.closes));
    }
    doc
}

/// For a status or a handout.
pub fn all(view: View) -> Doc {
    let mut doc = Doc::new("Leases");
    if !view.has_leases() {
        return doc;
    }
    for (id, owner) in view.realm.present() {
        let held = view.realm.hexes.iter().filter(|hex| hex.holder() == Some(id));
        doc.fact(&owner.name, words::list_or(held.map(|hex| hex.called()), "none"));
    }
    doc.section(auctions(view));
    doc.section(standings(view));
    doc
}

pub fn of_bid(view: View, hex: HexId, amount: Money) -> Doc {
    let mut doc = Doc::default();
    if amount == Money::ZERO {
        return doc;
    }
    let reserve = view.reserve_on(hex);
    let closes = view.auction_closes(hex);
    doc.say(format_args!(
        "It is set aside until {closes}. If it wins, you pay only the second-best bid, and at least {reserve}. So bid all that it is worth to you."
    ));
    if view.realm.auction_of(hex).is_none() && view.realm.has_several_owners() {
        doc.say_in(Tone::Warning, "All will hear that you have bid, but not how much.");
    }
    if view.realm.rushed.contains(&hex) && view.realm[hex].premium > Money::ZERO {
        let premium = view.realm[hex].premium.figure();
        doc.fact(
            "Landowner",
            format_args!("adds {premium} to the least bid; next week, twice that"),
        );
    }
    doc.fact("Ground", ground(view, hex));
    doc.append(roads::adit(view, hex));
    if let Some(mine) = view.prize_in(hex) {
        doc.append(either_way(view, mine));
    }
    if !view.has_prize(hex) {
        let gain = Reckoning::of_lease(view, hex).down_to(ROUND_BID);
        doc.fact("Promise", format_args!("about {gain}, if you had teams and cash for all of it"));
    }
    doc.append(opposition(view, hex, amount));
    let paid =
        view.realm.hexes.iter().filter_map(|hex| hex.lease).filter(|it| it.price > Money::ZERO);
    let mut paid: Vec<_> = paid.collect();
    paid.sort_by_key(|lease| Reverse(lease.since));
    if !paid.is_empty() {
        let prices = paid.iter().take(MOST_LISTED / 2).map(|lease| lease.price.figure());
        doc.fact("Paid lately", format_args!("{} gp", words::joined(prices, "; ")));
    }
    doc
}

/// How much to allow for gluts, and for teams that are busy, is the bidder's to judge.
fn either_way(view: View, mine: &Mine) -> Doc {
    let mut doc = Doc::default();
    let clears = |is_right| {
        Reckoning::of_cry(view, mine, is_right).map(|it| it.toward_zero(ROUND_BID).signed())
    };
    if let Some((right, wrong)) =
        clears(true).zip(clears(false)).filter(|_| mine.revealed.is_none())
    {
        let odds = words::percent(Prospect::first_report_odds(view, mine));
        doc.fact("If true", format_args!("({odds}) about {right} gp, less what gluts take"));
        let duds = view.rules.rushes.duds.iter().filter(|it| Some(**it) != mine.first_report());
        let duds = words::list_or(duds, "poorer ore");
        doc.fact("If false", format_args!("({duds}) about {wrong} gp"));
        let besides = Reckoning::of_ground_beside(view, mine).down_to(ROUND_BID);
        if besides > Money::ZERO {
            doc.fact(
                "Besides",
                format_args!("up to {besides} from the rest of the hex, given time and teams"),
            );
        }
    }
    doc
}

/// What may be bid against this owner, from what all know.
fn opposition(view: View, hex: HexId, amount: Money) -> Doc {
    let mut doc = Doc::default();
    if let Some(usual) = view.has_prize(hex).then(|| best_rival_bid(view, hex)).flatten() {
        let [low, high] = [usual.start(), usual.end()].map(|it| it.down_to(ROUND_BID).figure());
        let counts_for = view.privileges().bids.of(amount);
        let (tone, prospect) = match counts_for {
            _ if counts_for < *usual.start() => (Tone::Warning, "would likely lose"),
            _ if counts_for <= *usual.end() => (Tone::Plain, "has a fair chance"),
            _ => (Tone::Good, "would likely win"),
        };
        let text = format!("if they bid, expect {low} to {high}; yours {prospect}");
        doc.fact_in(tone, "Rivals", text);
    }
    for (id, _) in view.realm.present() {
        let percent = view.realm.privileges_of(id).bids.percent();
        if percent != 100 {
            let text = format!("bids by {} count for {percent}%", who(view, id));
            doc.fact_in(Tone::Warning, "Charter", text);
        }
    }
    doc
}

/// What this owner knows to be there.
fn ground(view: View, hex: HexId) -> String {
    if let Some(mine) = view.prize_in(hex) {
        let Prospect { profit, life, cost, .. } = Reckoning::of_approach(view, mine);
        let ore = format!(
            "{} of {} behind {cost} of digging",
            plural(life.0, "team-week"),
            words::ore(mine)
        );
        return match mine.cried.filter(|_| mine.revealed.is_none()) {
            Some(_) => ore,
            None => format!("{ore}; on average ~{profit} a team-week, before gluts"),
        };
    }
    let found = view.mines.iter().filter(|it| it.hex == hex && it.ore.is_none() && !it.is_over());
    let prospects = found.take(MOST_LISTED).map(|mine| Prospect::of(view, mine));
    let paying = prospects.filter(|it| it.worth() > it.cost).count();
    let state = words::survey_state(view[hex].survey(0));
    if paying == 0 {
        return format!("{}, {state}", view.realm[hex].terrain);
    }
    format!("{state}; {} worth digging", plural(paying, "prospect"))
}
