//! The digging and the ground that are worth an owner's thought.

use std::cmp::Reverse;

use super::Business;
use super::purchases::wants_teams;
use crate::advice::Toil;
use crate::advice::pace::displaced;
use crate::advice::prospect::{Assayer, Scales};
use crate::advice::steward::ground::{self, Descent};
use crate::advice::steward::{leasing, racing, sinking, surveying};

use crate::sim::{Delivery, HexId, Job, Mine, MineId, Order, View};
use crate::units::{Money, Week};

const MOST_APPROACHES: usize = 3;
const MOST_OF_A_KIND: usize = 2;
const MOST_PRIZES: usize = 3;
/// With this much in the purse, there is cash for more ground whatever work is in hand.
const CASH_FOR_MORE_GROUND: Money = Money::gp(4_000);
/// While every team has work, an approach must promise this part of the purse to be brought up.
const PART_WORTH_MENTIONING: i64 = 25;
/// Of a wide domain, only the newest prospects and the shortest shafts are weighed.
const MOST_PROSPECTS: usize = 40;
const MOST_SHAFTS: usize = 4;
/// Of their price, that a layer must promise.
const PERCENT_FOR_SINKERS: u64 = 120;
/// With this chance, in percent, a promise needs no more veins.
const SAFE_PROMISE: u64 = 80;

pub fn ventures(view: View) -> Vec<Business> {
    let berths = ground::berths(view);
    let mut assayer = Assayer::default();
    let mut scales = assayer.scales(view, &berths);
    let displaced = displaced(view);
    let mut ventures = approaches(view, &mut scales, displaced);
    let is_busy = ventures.len() == MOST_APPROACHES || !view.bids.is_empty();
    let has_work_in_hand = is_busy && view.cash() < CASH_FOR_MORE_GROUND;
    ventures.extend(wants_teams(view).then_some(Business::Teams));
    let (prizes, others): (Vec<HexId>, Vec<HexId>) = leases(view, &mut scales, has_work_in_hand)
        .into_iter()
        .partition(|hex| is_rushed(view, *hex));
    ventures.extend(
        others.into_iter().take(MOST_OF_A_KIND.saturating_sub(prizes.len())).map(Business::Lease),
    );
    ventures.extend(sinkings(view, &mut scales, displaced));
    ventures.extend(shafts(view, &mut scales));
    // A rush cannot wait, so it comes first.
    let rush = prizes.into_iter().take(MOST_PRIZES).flat_map(|hex| rush_business(view, hex));
    rush.chain(ventures).collect()
}

/// A rumour that has been denied is no reason to hurry, but for one who has bid on it.
pub fn is_rushed(view: View, hex: HexId) -> bool {
    view.prize_in(hex).is_some_and(|mine| !mine.is_doubted() || view.bid_for(hex).is_some())
}

fn rush_business(view: View, hex: HexId) -> impl Iterator<Item = Business> + use<> {
    let can_check = |mine: &&Mine| {
        let ready = view.realm.week + Week(view.weeks_for(Job::Opinion(mine.id)));
        surveying::is_rumour(view, mine)
            && ready < view.auction_closes(hex)
            && view.check(&Order::Opinion { mine: mine.id, by: None }).is_ok()
    };
    let unchecked = view.mines.iter().filter(|mine| mine.hex == hex).find(can_check);
    [Business::Lease(hex)].into_iter().chain(unchecked.map(|mine| Business::Opinion(mine.id)))
}

fn approaches(view: View, scales: &mut Scales, displaced: Money) -> Vec<Business> {
    let is_open =
        |mine: &&Mine| ground::is_prospect(view, mine) && view.may_dig(mine.hex) && !mine.paused;
    let mut waiting: Vec<&Mine> =
        view.mines.iter().rev().filter(is_open).take(MOST_PROSPECTS).collect();
    waiting.sort_by_key(|mine| mine.hex);
    let is_idle = view.teams_employed().is_none_or(|employed| view.teams_at_work() < employed);
    let least = if is_idle { Money::ZERO } else { view.cash().share(1, PART_WORTH_MENTIONING) };
    let weigh = |mine: &Mine| {
        let prospect = scales.weigh(mine);
        let hope = racing::hope_from_digging(view, mine) + hope_for_a_promise(view, mine);
        let worth = ground::worth_in_time(view, prospect.forgoing(displaced), 0) + hope;
        let least = if hope > Money::ZERO { Money::ZERO } else { least };
        let is_likely = worth > prospect.cost.share(3, 2).max(prospect.cost + least)
            && prospect.cost <= view.means();
        is_likely.then_some((Reverse(worth - prospect.cost), mine.id, worth))
    };
    let mut likely: Vec<_> = waiting.into_iter().filter_map(weigh).collect();
    likely.sort();
    let teams = view.realm.settings.teams_per_face;
    // Its teams may have to leave veins that pay better.
    let pays = |&(_, mine, worth): &(_, MineId, Money)| {
        worth > Toil::of(view, &Order::Teams { mine, teams, kind: None }).cost()
    };
    let paying = likely.into_iter().filter(pays).take(MOST_APPROACHES);
    paying.map(|(_, mine, _)| Business::Approach(mine)).collect()
}

/// A vein that could be reached in time may save a commission that is failing.
fn promise_served<'a>(view: View<'a>, mine: &Mine) -> Option<&'a Delivery> {
    view.domain.market.deliveries.iter().find(|it| {
        mine.believed() == Some(it.metal)
            && view.weeks_to_reach(mine) < u64::from((it.due - view.realm.week).0)
            && view.chance_of_meeting(it) < SAFE_PROMISE
    })
}

pub fn could_keep_a_promise(view: View, mine: &Mine) -> bool {
    promise_served(view, mine).is_some()
}

fn hope_for_a_promise(view: View, mine: &Mine) -> Money {
    promise_served(view, mine).map_or(Money::ZERO, |it| (it.deposit + it.bonus).share(1, 2))
}

/// Best first. With work in hand, only a hex that another may be about to take.
fn leases(view: View, scales: &mut Scales, has_work_in_hand: bool) -> Vec<HexId> {
    if !view.has_leases() {
        return Vec::new();
    }
    let is_wanted = |hex: &HexId| view.realm.auction_of(*hex).is_some() || !has_work_in_hand;
    let mut hexes = leasing::shortlist(view);
    let finds =
        view.mines.iter().rev().filter(|mine| ground::is_prospect(view, mine)).map(|mine| mine.hex);
    let finds =
        finds.filter(|hex| view.realm[*hex].lease.is_none() && view.bid_for(*hex).is_none());
    hexes.extend(finds.take(MOST_APPROACHES));
    hexes.retain(is_wanted);
    hexes.extend(
        view.mines
            .iter()
            .rev()
            .filter(|it| view.is_prize(it))
            .take(MOST_PROSPECTS)
            .map(|it| it.hex),
    );
    hexes.sort();
    hexes.dedup();
    let weighed = hexes.into_iter().map(|hex| (ground::hex_gain(view, scales, hex), hex));
    // A bid that stands is listed whatever has been learned since, so that it can be changed.
    let is_likely = |&(gain, hex): &(Money, HexId)| {
        view.bid_for(hex).is_some()
            || (view.reserve_on(hex) <= view.means() && leasing::is_worth_a_bid(view, hex, gain))
    };
    let mut likely: Vec<_> = weighed.filter(is_likely).collect();
    likely.sort_by_key(|&(gain, hex)| (view.bid_for(hex).is_none(), Reverse(gain), hex));
    likely.into_iter().map(|(_, hex)| hex).collect()
}

fn sinkings(view: View, scales: &mut Scales, displaced: Money) -> Vec<Business> {
    let hirings = sinking::hirings(view, scales, view.means(), displaced);
    let likely = hirings.iter().filter(|it| it.worth > it.cost.share(PERCENT_FOR_SINKERS, 100));
    likely.take(MOST_OF_A_KIND).map(|hiring| Business::Sinkers(hiring.hex)).collect()
}

fn shafts(view: View, scales: &mut Scales) -> Vec<Business> {
    let held = view.realm.hexes.iter().filter(|hex| view.may_dig(hex.id));
    let descents = held.filter_map(|hex| Descent::of(view, hex.id));
    let mut descents: Vec<Descent> = descents.filter(|it| it.cost(view) <= view.means()).collect();
    descents.sort_by_cached_key(|descent| descent.bother(view));
    let teams = view.realm.settings.teams_per_face;
    let weigh = |it: &Descent| {
        let toil = Toil::of(view, &Order::Shaft { hex: it.hex, to: None, teams, kind: None });
        (it.worth(view, scales) - toil.cost().max(it.cost(view).times(2_u32)), it.hex)
    };
    let mut likely: Vec<_> = descents.iter().take(MOST_SHAFTS).map(weigh).collect();
    likely.retain(|(gain, _)| *gain > Money::ZERO);
    likely.sort_by_key(|&(gain, hex)| (Reverse(gain), hex));
    likely.iter().take(MOST_OF_A_KIND).map(|(_, hex)| Business::Shaft(*hex)).collect()
}
