//! The steward's reckoning of one thing, for an owner to see.

use super::ground::{
    Descent, berths, hex_gain, layer_gain, markets_percent, vein_gain, worth_in_time,
};
use super::sinking::Wager;
use super::{leasing, racing};
use crate::advice::pace::displaced;
use crate::advice::prospect::{Assayer, Prospect, Scales};
use crate::rules::CERTAIN;
use crate::sim::{Cried, HexId, Mine, View};
use crate::units::Money;

pub struct Reckoning;

impl Reckoning {
    fn with<T>(view: View, weigh: impl FnOnce(&mut Scales) -> T) -> T {
        weigh(&mut Assayer::default().scales(view, &berths(view)))
    }

    pub fn of_approach(view: View, mine: &Mine) -> Prospect {
        Self::with(view, |scales| scales.weigh(mine))
    }

    /// Before its approach, if that were begun now. It brings only what its teams would not have
    /// cleared elsewhere.
    pub fn of_vein_in_time(view: View, prospect: Prospect) -> Money {
        worth_in_time(view, prospect.forgoing(displaced(view)), 0)
    }

    pub fn counts_for_the_prize(view: View, mine: &Mine) -> bool {
        racing::hope_from_digging(view, mine) > Money::ZERO
    }

    pub fn of_sinking(view: View, hex: HexId) -> Option<Wager> {
        let descent = Descent::of(view, hex)?;
        Some(Self::with(view, |scales| Wager::of(view, scales, descent, displaced(view))))
    }

    /// Of the veins that are still to be found in one that is open.
    pub fn of_layer(view: View, hex: HexId, layer: u32) -> Money {
        let gain = Self::with(view, |scales| layer_gain(view, scales, hex, layer, 0));
        gain.share(markets_percent(view, hex), 100)
    }

    /// Before the shaft's wages.
    pub fn of_layer_by_shaft(view: View, hex: HexId) -> Money {
        let Some(descent) = Descent::of(view, hex) else { return Money::ZERO };
        Self::with(view, |scales| descent.worth(view, scales))
    }

    /// After the cost of all its digging, in the time that is left.
    pub fn of_lease(view: View, hex: HexId) -> Money {
        Self::with(view, |scales| hex_gain(view, scales, hex))
    }

    pub fn is_worth_a_bid(view: View, hex: HexId) -> bool {
        leasing::is_worth_a_bid(view, hex, Self::of_lease(view, hex))
    }

    /// What a rush's vein would clear in the time left, after its approach, were the talk right or wrong.
    pub fn of_cry(view: View, mine: &Mine, is_right: bool) -> Option<Money> {
        let cried = Cried { in_six: if is_right { CERTAIN } else { 0 }, ..mine.cried? };
        let imagined = Mine { cried: Some(cried), reports: Vec::new(), ..mine.clone() };
        let prospect = Self::of_approach(view, &imagined);
        let wait = (view.auction_closes(mine.hex) - view.realm.week).0;
        Some(worth_in_time(view, prospect, wait.into()) - prospect.cost)
    }

    /// What a hex promises without this vein, or the hope of a prize that it brings.
    pub fn of_ground_beside(view: View, mine: &Mine) -> Money {
        let of_vein = Self::with(view, |scales| vein_gain(view, scales, mine));
        Self::of_lease(view, mine.hex) - of_vein.share(markets_percent(view, mine.hex), 100)
    }

    /// The usual vein of a hex's next layer.
    pub fn of_vein_below(view: View, hex: HexId) -> Prospect {
        Self::with(view, |scales| scales.weigh_unfound(hex, view.deepest_layer(hex) + 1))
    }

    /// Its wages.
    pub fn of_shaft(view: View, hex: HexId) -> Option<Money> {
        Some(Descent::of(view, hex)?.cost(view))
    }
}
