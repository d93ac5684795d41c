//! What the open veins would clear if they were simply worked out, with no more digging.

use super::WhatIf;
use super::dealing::Dealer;
use crate::sim::trade::Posting;
use crate::sim::{Halt, Mine, MineId, Plan, View, Wish};
use crate::units::{MinerWeeks, Money, Week};

/// One mine's week.
struct Worked {
    mine: MineId,
    /// In hundredths of a miner-week.
    dug: u64,
    profit: Money,
}

impl WhatIf<'_> {
    /// In so many weeks, were each vein to last as long as most do.
    pub fn likely_profit(&self, weeks: u32) -> Money {
        let view = self.view;
        let life = |it: &Mine| if it.is_open() { view.likely_life(it) } else { MinerWeeks::ZERO };
        self.run_down(weeks, view.mines.iter().map(life).collect()).into_iter().sum()
    }

    /// For each mine, given each one's life. Every team goes where it pays best, whatever its orders.
    pub(in crate::sim) fn run_down(&self, weeks: u32, mut lives: Vec<MinerWeeks>) -> Vec<Money> {
        let view = self.view;
        let mut sums = vec![Money::ZERO; view.mines.len()];
        // In hundredths, so that a fast crew's odd part of a miner-week is not lost.
        for life in &mut lives {
            life.0 = life.0.saturating_mul(100);
        }
        let mut now = view.realm.week;
        let end = now + Week(weeks);
        while now < end {
            let week = self.work_a_week(&lives, now);
            // Every week is the same until a vein is about to give out, or another is free to start.
            let worked_out = week.iter().map(|it| (lives[it.mine.0].0 - 1) / it.dug);
            let idle = view.mines.iter().filter_map(|mine| mine.idle_through(now));
            let freed = idle.chain([end]).map(|last| u64::from((last - now).0));
            let weeks = worked_out.chain(freed).min().unwrap_or(1).max(1);
            for Worked { mine, dug, profit } in week {
                lives[mine.0].0 -= dug * weeks;
                sums[mine.0] += profit.times(weeks);
            }
            now += Week(weeks as u32);
        }
        sums
    }

    /// Each mine that would get any teams, in the week after `now`.
    fn work_a_week(&self, lives: &[MinerWeeks], now: Week) -> Vec<Worked> {
        let view = self.view;
        let has_ore = |mine: &&Mine| mine.is_open() && lives[mine.id.0] > MinerWeeks::ZERO;
        // A question that halts a mine will soon have its answer.
        let is_free = |it: &&Mine| it.halt != Some(Halt::Judge) && it.idle_through(now).is_none();
        let free = view.domain.mines.iter().filter(has_ore).filter(is_free);
        let postings = free.map(|mine| view.freely_worked(mine)).collect();
        let mut dealer = Dealer::new(&self.racing(0), view.ways(), postings).ignoring_halts();
        let mut week: Vec<Worked> = Vec::new();
        dealer.fill_auto_veins(|posting, profit| {
            let mine = posting.mine.id;
            let place = week.iter().rposition(|it| it.mine == mine).unwrap_or_else(|| {
                week.push(Worked { mine, dug: 0, profit: Money::ZERO });
                week.len() - 1
            });
            let worked = &mut week[place];
            let dug = (lives[mine.0].0 - worked.dug).min(posting.kind.pace.into());
            worked.dug += dug;
            worked.profit += profit.share(dug, posting.kind.pace.into());
            worked.dug < lives[mine.0].0
        });
        week
    }
}

impl<'a> View<'a> {
    fn freely_worked(self, mine: &'a Mine) -> Posting<'a> {
        Posting { teams: 0, wish: Wish::Auto, plan: Plan::Best, ..self.posting(mine) }
    }
}
