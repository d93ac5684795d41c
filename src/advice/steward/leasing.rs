//! Which lease the steward bids for, and how much.

use std::cmp::Reverse;
use std::ops::Range;

use super::ground::{hex_gain, is_prospect};
use super::{Decision, as_seen};
use crate::advice::prospect::Scales;
use crate::dice::Subject;
use crate::sim::{Hex, HexId, Order, Reason, View, whim};
use crate::units::Money;

/// Spare cash that it takes to develop one more hex.
const CASH_A_HEX: Money = Money::gp(4_000);
/// Beyond the reserve, enough for a short approach.
const CASH_TO_BEGIN: Money = Money::gp(600);
const MOST_IN_HAND: u64 = 6;
const LEAST_BIDS_IN_A_RUSH: u64 = 2;
const BIDS_IN_A_RUSH: u64 = 3;
/// Weighing a hex takes a moment, so only the likeliest are weighed.
const MOST_WEIGHED: usize = 4;
/// Other ground can be had for the reserve, so a hex is worth bidding only this part of its gain.
const PART_TO_BID: i64 = 12;
/// But there is little ground with a long vein promised in it. For that it bids a percentage in
/// this range, by whim, so that outbidding it blindly can cost more than the vein brings.
const PERCENT_FOR_A_PRIZE: Range<usize> = 12..42;
const ROUND_BID: Money = Money::gp(10);
/// Each chance in six of a lost adit counts for so many veins at the surface.
const VEINS_TO_A_CHANCE_OF_AN_ADIT: i64 = 4;
/// Haulage of this many copper pieces a stone takes all the good out of a hex.
const HOPELESS_HAUL: i64 = 50;

/// One a week, or several in a rush. Unless it `may_open` an auction, only in one that is open.
pub fn bids(view: View, scales: &mut Scales, spare: Money, may_open: bool) -> Vec<Decision> {
    if !view.has_leases() {
        return Vec::new();
    }
    let reserve = view.next_reserve();
    if spare < reserve + CASH_TO_BEGIN {
        return Vec::new();
    }
    let is_rush = view.mines.iter().any(|mine| view.is_prize(mine));
    let may_open = may_open || is_rush;
    let most = if is_rush { BIDS_IN_A_RUSH } else { 1 };
    let in_hand = view.leases().filter(|hex| is_in_hand(view, *hex)).count() + view.bids.len();
    let afforded = as_seen(view, |style| style.bids, spare).buys(CASH_A_HEX);
    let usual_room = (most + afforded).min(MOST_IN_HAND).saturating_sub(in_hand as u64).min(most);
    let room = usual_room.max(if is_rush { LEAST_BIDS_IN_A_RUSH } else { 0 });
    if room == 0 || (!may_open && view.realm.auctions.is_empty()) {
        return Vec::new();
    }
    let is_open = |hex: &HexId| may_open || view.realm.auction_of(*hex).is_some();
    let is_wanted = |hex: &HexId| usual_room > 0 || view.has_prize(*hex);
    let open = shortlist(view).into_iter().filter(is_open).filter(is_wanted);
    let mut weighed: Vec<(Money, HexId)> = open.map(|hex| (gain(view, scales, hex), hex)).collect();
    weighed.retain(|(gain, hex)| is_worth_a_bid(view, *hex, *gain));
    weighed.retain(|(gain, hex)| is_worth_its_premium(view, *hex, *gain, spare));
    let mut purse = spare - CASH_TO_BEGIN;
    weighed.sort_by_key(|(gain, hex)| (Reverse(*gain), *hex));
    weighed.retain(|(_, hex)| {
        let premium = view.realm[*hex].premium;
        let is_in_reach = reserve + premium <= purse;
        purse -= if is_in_reach { premium } else { Money::ZERO };
        is_in_reach
    });
    let highest_extra = (spare - reserve - CASH_TO_BEGIN).share(1, room.max(2) as i64);
    let rise = Money::gp(view.realm.settings.lease_rise.into());
    let bid = |(earlier, (gain, hex)): (u64, (Money, HexId))| {
        let share = if view.has_prize(hex) {
            let percent = PERCENT_FOR_A_PRIZE.start
                + fancy(view, hex).and(1_u32).pick(PERCENT_FOR_A_PRIZE.len());
            gain.share(percent as u64, 100)
        } else {
            gain.share(1, PART_TO_BID)
        };
        let extra = as_seen(view, |style| style.bids, share).min(highest_extra);
        let extra = extra.down_to(ROUND_BID).max(view.realm[hex].premium);
        let amount = reserve + rise.times(earlier) + extra;
        Order::Bid { hex, amount }.because(Reason::GroundPromises(gain))
    };
    (0..room).zip(weighed).map(bid).collect()
}

/// Most ground comes to far less than it promises, since there are seldom teams for all of it.
pub fn is_worth_a_bid(view: View, hex: HexId, gain: Money) -> bool {
    let halves: u64 = if view.has_prize(hex) { 3 } else { 10 };
    gain > view.reserve_on(hex).share(halves, 2)
}

/// Cash that is scarce would multiply in teams and smelters, and a false rumour would stop that.
fn is_worth_its_premium(view: View, hex: HexId, gain: Money, spare: Money) -> bool {
    let premium = view.realm[hex].premium;
    spare > premium.times(3_u32) || gain > premium.times(6_u32)
}

/// It has yet to be surveyed, or has had no shaft though it may be worth one.
fn is_in_hand(view: View, hex: HexId) -> bool {
    let deepest = view.deepest_layer(hex);
    let is_new = view.realm[hex]
        .lease
        .is_some_and(|lease| (view.realm.week - lease.since).0 < view.rules.leases.idle_weeks / 4);
    !view[hex].survey(deepest).is_finished() || (deepest == 0 && is_new)
}

/// Whoever opened an auction may know something. And each owner has their fancies, or all who had
/// heard the same would bid for the same hex.
fn gain(view: View, scales: &mut Scales, hex: HexId) -> Money {
    let interest = if view.realm.auction_of(hex).is_some() { 25 } else { 0 };
    hex_gain(view, scales, hex).share(85 + interest + fancy(view, hex).pick(31) as u64, 100)
}

fn fancy(view: View, hex: HexId) -> Subject {
    whim(view.realm.week).and(view.owner.0 as u64).and(hex.0 as u64)
}

pub fn shortlist(view: View) -> Vec<HexId> {
    let is_open = |hex: &&Hex| hex.lease.is_none() && view.bid_for(hex.id).is_none();
    let mut finds = vec![0; view.realm.hexes.ever().len()];
    for mine in view.mines.iter().filter(|mine| is_prospect(view, mine) || mine.is_open()) {
        finds[mine.hex.0] += if view.is_prize(mine) { 10 } else { 1 };
    }
    let score = |hex: &Hex| {
        let survey = view[hex.id].survey(0);
        let dice = view.vein_dice(hex.id, 0);
        let unfound = survey.veins.map_or(dice.least().midpoint(dice.most()), |veins| {
            veins.saturating_sub(survey.found).into()
        });
        // The layer below counts for as much as a few veins at the surface.
        let below = if view.deepest_layer(hex.id) > 0 { 12 } else { 4 };
        let adit = VEINS_TO_A_CHANCE_OF_AN_ADIT * i64::from(view.odds_of_adit(hex.id).unwrap_or(0));
        (unfound + 2 * finds[hex.id.0] + below + adit) * nearness(view, hex.id)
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
