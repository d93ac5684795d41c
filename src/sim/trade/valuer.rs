//! The valuer, who comes at a scenario's deadline and knows how long each vein will last.

use std::cmp::Reverse;

use crate::dice::Roller;
use crate::sim::{Account, Affair, Campaign, Mine, Sim, View};
use crate::units::{MinerWeeks, Money};

/// The journal names only the best.
const MOST_NAMED: usize = 6;
const WEEKS_TO_OPEN_A_VEIN: u32 = 6;

impl View<'_> {
    /// What today's veins would clear in so many weeks, were each to last as long as most do.
    pub fn likely_profit(self, weeks: u32) -> Money {
        let lives = self.mines.iter().map(|mine| self.likely_life(mine)).collect();
        self.run_down(weeks, lives).into_iter().sum()
    }

    /// None, if no valuer is coming.
    pub fn likely_valuation(self) -> Option<Money> {
        let valuation = self.realm.valuation?;
        let left = (valuation.week - self.realm.week).0;
        // Further off, others will have been opened as these give out.
        let left = if left <= WEEKS_TO_OPEN_A_VEIN { left } else { 0 };
        Some(self.likely_profit(left + valuation.weeks) - self.likely_profit(left))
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
    fn be_valued(&mut self, weeks: u32) {
        let lives: Vec<MinerWeeks> =
            self.domain.mine_ids().map(|id| self.vein_of(id).life).collect();
        let sums = self.view().run_down(weeks, lives);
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
