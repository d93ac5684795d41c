//! The valuer, who comes at a scenario's deadline and knows how long each vein will last.

use std::cmp::Reverse;

use crate::dice::Roller;
use crate::sim::{Account, Affair, Campaign, Mine, Sim, View};
use crate::units::{MinerWeeks, Money, limits};

/// The journal names only the best.
const MOST_NAMED: usize = 6;
const WEEKS_TO_OPEN_A_VEIN: u32 = 6;

impl View<'_> {
    /// What today's veins would clear in so many weeks, were each to last as long as most do.
    pub fn likely_profit(self, weeks: u32) -> Money {
        self.what_if().likely_profit(weeks)
    }

    /// That the valuer will count of this owner's veins. None, if no valuer is coming.
    pub fn valued_weeks(self) -> Option<u32> {
        Some(self.with_favours(self.realm.valuation?.weeks))
    }

    fn with_favours(self, weeks: u32) -> u32 {
        weeks.saturating_add_signed(self.privileges().valuer).min(limits::VALUED_WEEKS)
    }

    /// Of today's veins. Further off, others will have been opened as these give out.
    fn weeks_worked_before_valuing(self) -> Option<u32> {
        let left = (self.realm.valuation?.week - self.realm.week).0;
        Some(if left <= WEEKS_TO_OPEN_A_VEIN { left } else { 0 })
    }

    /// By so many weeks, which may be less than zero.
    pub fn gain_if_valued_longer(self, more: i32) -> Money {
        let Some((first, weeks)) = self.weeks_worked_before_valuing().zip(self.valued_weeks())
        else {
            return Money::ZERO;
        };
        let longer = weeks.saturating_add_signed(more);
        self.likely_profit(first + longer) - self.likely_profit(first + weeks)
    }
}

impl Campaign {
    pub(in crate::sim) fn call_the_valuer(&mut self, dice: &mut Roller) {
        let now = self.realm.week;
        let Some(valuation) = self.realm.valuation.take_if(|it| it.week <= now) else { return };
        for place in 0..self.domains.len() {
            self.sim(place, dice).during_week().be_valued(valuation.weeks);
        }
    }
}

impl Sim<'_> {
    fn be_valued(&mut self, usual_weeks: u32) {
        let weeks = self.view().with_favours(usual_weeks);
        let lives: Vec<MinerWeeks> =
            self.domain.mine_ids().map(|id| self.vein_of(id).life).collect();
        let sums = self.view().what_if().run_down(weeks, lives);
        let sum = sums.iter().copied().sum();
        let mut valued: Vec<(&Mine, Money)> = self.domain.mines.iter().zip(sums).collect();
        valued.retain(|(_, sum)| *sum > Money::ZERO);
        valued.sort_by_key(|(_, sum)| Reverse(*sum));
        let best = valued.iter().take(MOST_NAMED).map(|(mine, sum)| (mine.name.clone(), *sum));
        let best = best.collect();
        self.book(Account::Valuation, sum);
        self.report(Affair::Valued { weeks, sum, best });
    }
}
