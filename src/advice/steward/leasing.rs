//! Which lease the steward bids for, and how much.

use std::cmp::Reverse;

use super::ground::{hex_gain, is_prospect};
use super::{Decision, as_seen};
use crate::advice::prospect::Scales;
use crate::sim::{Hex, HexId, Order, Reason, View};
use crate::units::Money;

/// Spare cash that it takes to develop one more hex.
const CASH_A_HEX: Money = Money::gp(4_000);
/// Beyond the reserve, enough for a short approach.
const CASH_TO_BEGIN: Money = Money::gp(600);
const MOST_IN_HAND: u64 = 6;
/// Weighing a hex takes a moment, so only the likeliest are weighed.
const MOST_WEIGHED: usize = 4;
/// Other ground can be had for the reserve, so a hex is worth bidding only this part of its gain.
const PART_TO_BID: i64 = 12;
const ROUND_BID: Money = Money::gp(10);
/// Haulage of this many copper pieces a stone takes all the good out of a hex.
const HOPELESS_HAUL: i64 = 50;

/// Unless it `may_open` an auction, only in one that is open already.
pub fn bid(view: View, scales: &mut Scales, spare: Money, may_open: bool) -> Option<Decision> {
    let reserve = view.rules.leases.reserve;
    if !view.has_leases() || spare < reserve + CASH_TO_BEGIN {
        return None;
    }
    let in_hand = view.leases().filter(|hex| is_in_hand(view, *hex)).count() + view.bids.len();
    let room = 1 + as_seen(view, |style| style.bids, spare).buys(CASH_A_HEX);
    if in_hand as u64 >= room.min(MOST_IN_HAND) {
        return None;
    }
    if !may_open && view.realm.auctions.is_empty() {
        return None;
    }
    let is_open = |hex: &HexId| may_open || view.realm.auction_of(*hex).is_some();
    let weighed = shortlist(view)
        .into_iter()
        .filter(is_open)
        .map(|hex| (gain(view, scales, hex), Reverse(hex)));
    let (gain, Reverse(hex)) = weighed.max().filter(|(gain, _)| *gain > reserve.times(4_u32))?;
    let premium = as_seen(view, |style| style.bids, gain.share(1, PART_TO_BID));
    let premium = premium.min((spare - reserve - CASH_TO_BEGIN).share(1, 2));
    let amount = reserve + ROUND_BID.times(premium.buys(ROUND_BID));
    Some(Order::Bid { hex, amount }.because(Reason::GroundPromises(gain)))
}

/// It has yet to be surveyed, or has had no shaft though it may be worth one.
fn is_in_hand(view: View, hex: HexId) -> bool {
    let deepest = view.deepest_layer(hex);
    let is_new = view.realm[hex]
        .lease
        .is_some_and(|lease| (view.realm.week - lease.since).0 < view.rules.leases.idle_weeks / 4);
    !view[hex].survey(deepest).is_finished() || (deepest == 0 && is_new)
}

/// Whoever opened an auction may know something.
fn gain(view: View, scales: &mut Scales, hex: HexId) -> Money {
    let quarters = if view.realm.auction_of(hex).is_some() { 5 } else { 4 };
    hex_gain(view, scales, hex).share(quarters, 4)
}

pub fn shortlist(view: View) -> Vec<HexId> {
    let is_open = |hex: &&Hex| hex.lease.is_none() && view.bid_for(hex.id).is_none();
    let mut finds = vec![0; view.realm.hexes.len()];
    for mine in view.mines.iter().filter(|mine| is_prospect(view, mine) || mine.is_open()) {
        finds[mine.hex.0] += 1;
    }
    let score = |hex: &Hex| {
        let survey = view[hex.id].survey(0);
        let dice = view.vein_dice(hex.id, 0);
        let unfound = survey.veins.map_or(dice.least().midpoint(dice.most()), |veins| {
            veins.saturating_sub(survey.found).into()
        });
        // The layer below counts for as much as a few veins at the surface.
        let below = if view.deepest_layer(hex.id) > 0 { 12 } else { 4 };
        (unfound + 2 * finds[hex.id.0] + below) * nearness(view, hex.id)
    };
    let mut open: Vec<&Hex> = view.realm.hexes.iter().filter(is_open).collect();
    open.sort_by_cached_key(|hex| Reverse(score(hex)));
    let at_auction =
        open.iter().skip(MOST_WEIGHED).filter(|it| view.realm.auction_of(it.id).is_some());
    open.iter().take(MOST_WEIGHED).chain(at_auction.take(MOST_WEIGHED)).map(|hex| hex.id).collect()
}

/// A rough score, from 1, for the markets that a hex reaches.
pub fn nearness(view: View, hex: HexId) -> i64 {
    let ways = view.ways().from(hex).iter().filter(|_| view.has_towns());
    let each = ways.map(|way| (HOPELESS_HAUL - way.haulage.0).max(1));
    each.reduce(|nearer, other| nearer + other / 2).unwrap_or(1)
}
