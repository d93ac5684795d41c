//! What the open veins would clear if they were simply worked out, with no more digging.

use super::dealing::Dealer;
use crate::sim::trade::Posting;
use crate::sim::{Mine, Plan, View, Wish};
use crate::units::{MinerWeeks, Money};

impl<'a> View<'a> {
    /// For each mine, given each one's life. Every team goes where it pays best, whatever its orders.
    pub(in crate::sim) fn run_down(self, weeks: u32, mut lives: Vec<MinerWeeks>) -> Vec<Money> {
        let mut sums = vec![Money::ZERO; self.mines.len()];
        // In hundredths, so that a fast crew's odd part of a miner-week is not lost.
        for life in &mut lives {
            life.0 = life.0.saturating_mul(100);
        }
        for _ in 0..weeks {
            let has_ore = |mine: &&Mine| mine.is_open() && lives[mine.id.0] > MinerWeeks::ZERO;
            let postings =
                self.domain.mines.iter().filter(has_ore).map(|it| self.freely_worked(it));
            let mut dealer = Dealer::new(&self.what_if(), self.ways(), postings.collect());
            dealer.fill_auto_veins(|posting, profit| {
                let life = &mut lives[posting.mine.id.0];
                let dug = life.0.min(posting.kind.pace.into());
                life.0 -= dug;
                sums[posting.mine.id.0] += profit.share(dug, posting.kind.pace.into());
                *life > MinerWeeks::ZERO
            });
        }
        sums
    }

    fn freely_worked(self, mine: &'a Mine) -> Posting<'a> {
        Posting { teams: 0, wish: Wish::Auto, plan: Plan::Best, ..self.posting(mine) }
    }
}
