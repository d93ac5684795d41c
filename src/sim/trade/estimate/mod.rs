//! The one estimate of next week, from what the players know: as things stand, or as an order
//! would leave them. Every gain that advice quotes is the difference between two of these.
//!
//! It is a rate. Stock that is already in hand and will simply be sold is not in it, and the
//! judge's recurring sums are spread over their weeks.

mod berths;
mod dealing;
mod running_down;
mod takings;
mod wages;
mod what_if;

pub use berths::Berth;
pub use dealing::Deal;
pub use what_if::WhatIf;

use crate::sim::View;
use crate::units::Money;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gain {
    pub cash: Money,
    /// In ore, metal and stones that stay unsold, as net worth counts them.
    pub stock: Money,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub gain: Gain,
    pub paid_teams: u32,
    /// Teams and staff who will stand down for want of wages.
    pub unpaid: u32,
}

impl Gain {
    pub fn total(self) -> Money {
        self.cash + self.stock
    }
}

impl std::ops::Add for Gain {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { cash: self.cash + other.cash, stock: self.stock + other.stock }
    }
}

impl Estimate {
    pub fn gain_over(self, other: Self) -> Gain {
        Gain { cash: self.gain.cash - other.gain.cash, stock: self.gain.stock - other.gain.stock }
    }
}

impl WhatIf<'_> {
    pub fn estimate(&self) -> Estimate {
        let roster = self.roster();
        let ore = if self.view.has_towns() {
            self.shipping(&roster).0
        } else {
            self.smelting(&roster).gain
        };
        let mut gain = ore + self.cutting(&roster);
        gain.cash += self.view.weekly_sums() - self.interest - roster.wages;
        gain.cash += self.view.interest_on_purse(self.cash);
        if self.guards {
            gain.cash -= self.view.guards_wage(roster.team_wages);
        }
        Estimate { gain, paid_teams: roster.paid_teams, unpaid: roster.unpaid }
    }
}

impl View<'_> {
    pub fn estimate(self) -> Estimate {
        self.what_if().estimate()
    }

    /// What next week should add to the purse, if nothing changes.
    pub fn weekly_net(self) -> Money {
        self.estimate().gain.cash
    }
}
