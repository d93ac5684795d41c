//! What rivals are likely to bid for rumoured ground, by what all know of their means.

use std::ops::RangeInclusive;

use super::Reckoning;
use crate::sim::{HexId, OwnerId, View};
use crate::units::Money;

/// A rival's means hold a bid down more than the ground does. Each rival adds so much to the best
/// bid, with these percentages of its standing and of a week's sales.
const FOR_EACH_RIVAL: Money = Money::gp(1_200);
const PERCENT_OF_STANDING: u64 = 15;
const PERCENT_OF_SALES: u64 = 30;
/// Of what the ground promises this owner. A rival may have better markets for it.
const MOST_TIMES_THE_GAIN: u32 = 2;
/// About half of the best bids fall within this percentage of the guess.
const DOUBT_PERCENT: u64 = 30;

/// The middling half of the best rival bids, if any is made. None, where there is no rival.
pub fn best_rival_bid(view: View, hex: HexId) -> Option<RangeInclusive<Money>> {
    let is_rival = |(id, _): &&(OwnerId, Money)| *id != view.owner && view.realm[*id].rival;
    let of_rival = |&(rival, worth): &(OwnerId, Money)| {
        FOR_EACH_RIVAL
            + worth.max(Money::ZERO).share(PERCENT_OF_STANDING, 100)
            + view.seen_selling(rival).share(PERCENT_OF_SALES, 100)
    };
    let rivals = view.realm.standings.iter().filter(is_rival);
    let means = rivals.map(of_rival).reduce(|all, one| all + one)?;
    let gain = Reckoning::of_lease(view, hex).max(Money::ZERO);
    let least = view.rules.leases.reserve + view.realm[hex].premium;
    let guess = least + means.min(gain.times(MOST_TIMES_THE_GAIN));
    let low = guess.share(100 - DOUBT_PERCENT, 100).max(least);
    Some(low..=guess.share(100 + DOUBT_PERCENT, 100))
}
