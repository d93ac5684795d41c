//! Each kind of thing that an owner might see to.

use super::Effort;
use crate::advice::steward::ground::Descent;
use crate::sim::{Chore, HexId, MineId, Order, Topic, TownId, View};
use crate::units::{Key, Money};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Business {
    /// An item in the inbox.
    Question(u32),
    /// Gold is safe.
    Finish,
    /// The standing orders that save chores are not all in force.
    Chores,
    /// Some of the other business could be left to the foreman.
    Foreman,
    IdleVein(MineId),
    LosingVein(MineId),
    IdleSurveyor,
    /// A change to how hard the teams race for the prize.
    Race(Effort),
    /// A rumour that a surveyor could check before its auction closes.
    Opinion(MineId),
    Approach(MineId),
    Teams,
    Lease(HexId),
    Shaft(HexId),
    Sinkers(HexId),
    Smelter(Key),
    Road(HexId, TownId),
    Surveyor,
    Cutters,
    Guards,
    Borrow,
    Repay,
}

impl Business {
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Approach(_) => Some(Topic::Approaches),
            Self::Teams => Some(Topic::Teams),
            Self::Lease(_) | Self::Opinion(_) => Some(Topic::Leases),
            Self::Shaft(_) | Self::Sinkers(_) => Some(Topic::Shafts),
            Self::Smelter(_) => Some(Topic::Smelters),
            Self::Road(..) => Some(Topic::Roads),
            Self::Surveyor => Some(Topic::Surveyors),
            Self::Guards => Some(Topic::Guards),
            Self::Question(_)
            | Self::Finish
            | Self::Chores
            | Self::Foreman
            | Self::IdleVein(_)
            | Self::LosingVein(_)
            | Self::Race(_)
            | Self::IdleSurveyor
            | Self::Cutters
            | Self::Borrow
            | Self::Repay => None,
        }
    }

    /// The hex that it is about, where it matters how that lies.
    pub fn ground(self, view: View) -> Option<HexId> {
        match self {
            Self::Lease(hex) | Self::Road(hex, _) => Some(hex),
            Self::Opinion(mine) => view.mines.get(mine.0).map(|mine| mine.hex),
            _ => None,
        }
    }

    /// In cash, before it can bring anything in.
    pub fn least_cost(self, view: View) -> Money {
        let price = |order: Order| view.price_of(&order).map_or(Money::ZERO, |quote| quote.cost);
        match self {
            Self::Approach(mine) => {
                view.rules.crews.usual().wage.times(view.approach_left(&view[mine]).0)
            }
            Self::Teams => view.signing_fee(1),
            Self::Lease(hex) if view.bid_for(hex).is_none() => view.reserve_on(hex),
            Self::Shaft(hex) => Descent::of(view, hex).map_or(Money::ZERO, |it| it.cost(view)),
            Self::Sinkers(hex) => price(Order::Sinkers { hex }),
            Self::Smelter(size) => price(Order::Build { size, count: 1 }),
            Self::Road(hex, to) => price(Order::Road { hex, to: Some(to) }),
            Self::Surveyor => view.surveyor_fee(),
            _ => Money::ZERO,
        }
    }

    pub(super) fn chore(self) -> Option<Chore> {
        match self {
            Self::Question(_) | Self::Guards => Some(Chore::Inbox),
            Self::Race(_) | Self::IdleVein(_) | Self::LosingVein(_) | Self::Teams => {
                Some(Chore::Staff)
            }
            Self::IdleSurveyor | Self::Opinion(_) | Self::Surveyor | Self::Chores => {
                Some(Chore::Survey)
            }
            Self::Approach(_) | Self::Lease(_) | Self::Shaft(_) | Self::Sinkers(_) => {
                Some(Chore::Dig)
            }
            Self::Smelter(_)
            | Self::Foreman
            | Self::Road(..)
            | Self::Cutters
            | Self::Borrow
            | Self::Repay => Some(Chore::Build),
            Self::Finish => None,
        }
    }

    /// Otherwise it is only mentioned, when time has stopped for something else.
    pub fn is_worth_a_stop(self) -> bool {
        !matches!(
            self,
            Self::Chores
                | Self::Foreman
                | Self::Guards
                | Self::Borrow
                | Self::Repay
                | Self::Surveyor
                | Self::Race(Effort::Utmost | Effort::Less)
                | Self::Opinion(_)
        )
    }
}
