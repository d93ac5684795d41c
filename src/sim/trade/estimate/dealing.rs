//! Which sites get the teams. Open veins with a set count come first, then whatever is needed for
//! a promise, then approaches with a set count, then other digging. A vein on `auto` gets teams
//! while the next pays best there, with any hope of a prize. An approach on `auto` gets those that
//! are left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use super::WhatIf;
use crate::sim::trade::{Margins, Posting, Seam};
use crate::sim::{Delivery, Dig, Mine, MineId, Need, Ore, View, Ways, Wish};
use crate::units::{Money, Quality, Tenths, limits};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deal {
    /// For every mine that wants teams or holds anything.
    pub mines: SmallVec<[(MineId, u32); 16]>,
    /// For each dig, in order.
    pub digs: SmallVec<[u32; 4]>,
    pub need: Need,
    /// What all the teams in open veins would clear each week, once prices had settled.
    pub profit: Money,
    at_work: u32,
}

pub(super) struct Dealer<'a> {
    view: View<'a>,
    postings: SmallVec<[Posting<'a>; 16]>,
    margins: Margins<'a>,
    /// With none, labour is free.
    left: Option<u32>,
    /// As `standing race` has it.
    race: u32,
    /// For a later week, whose postings are only those that will be at work by then.
    ignores_halts: bool,
    deal: Deal,
}

/// Room for more teams in a vein on `auto`.
struct Vacancy<'a> {
    /// Among the postings.
    place: usize,
    room: u32,
    seam: Seam<'a>,
    /// What a team-week there is counted as, toward a prize.
    hope: Money,
}

impl Deal {
    pub fn dealt(&self) -> u32 {
        self.at_work
    }
}

impl View<'_> {
    /// As the last deal left it.
    pub fn need(self) -> Need {
        if self.is_labour_scarce() { self.workforce.need } else { Need::default() }
    }
}

impl WhatIf<'_> {
    pub fn deal(&self) -> Deal {
        self.deal_by(self.view.ways())
    }

    /// With goods going by these ways.
    pub fn deal_by(&self, ways: &Ways) -> Deal {
        let mut dealer = Dealer::new(self, ways, self.postings().collect());
        let promises = || self.promises.iter().chain(&self.promise);
        let is_promised = |mine: &Mine| promises().any(|it| mine.believed() == Some(it.metal));
        dealer.fill_set_counts(|mine| mine.ore.is_some());
        dealer.fill_set_counts(|mine| mine.ore.is_none() && is_promised(mine));
        for delivery in promises() {
            dealer.fill_promised_veins(delivery);
        }
        dealer.fill_set_counts(|mine| mine.ore.is_none() && !is_promised(mine));
        for dig in self.digs() {
            dealer.fill_dig(dig);
        }
        dealer.fill_auto_veins(|_, _| true);
        dealer.fill_auto_approaches();
        dealer.deal.need.idle = dealer.left.unwrap_or(0);
        dealer.deal
    }
}

impl<'a> Dealer<'a> {
    pub fn new(case: &WhatIf<'a>, ways: &'a Ways, postings: SmallVec<[Posting<'a>; 16]>) -> Self {
        let mines = postings.iter().map(|posting| (posting.mine.id, 0)).collect();
        Self {
            view: case.view,
            postings,
            margins: Margins::new(case.view, ways, case.sell_to, case.capacity)
                .with_cutters(case.cutters),
            left: case.employed,
            race: case.race,
            ignores_halts: false,
            deal: Deal { mines, ..Deal::default() },
        }
    }

    pub fn ignoring_halts(self) -> Self {
        Self { ignores_halts: true, ..self }
    }

    /// As many of them as there are.
    fn take(&mut self, wanted: u32) -> u32 {
        let taken = self.left.map_or(wanted, |left| left.min(wanted));
        self.left = self.left.map(|left| left - taken);
        self.deal.at_work = self.deal.at_work.saturating_add(taken);
        taken
    }

    fn take_or_lack(&mut self, wanted: u32) -> u32 {
        let taken = self.take(wanted);
        self.deal.need.short = self.deal.need.short.saturating_add(wanted - taken);
        taken
    }

    /// The teams that it has work for, of `teams`.
    fn work_for(&self, posting: Posting, teams: u32) -> u32 {
        if !self.view.may_dig(posting.mine.hex) {
            return 0;
        }
        let posting = Posting { teams, ..posting };
        if self.ignores_halts {
            return self.view.teams_with_work(posting);
        }
        self.view.teams_wanted(posting)
    }

    fn fill_set_counts(&mut self, is_meant: impl Fn(&Mine) -> bool) {
        for place in 0..self.postings.len() {
            let posting = self.postings[place];
            if !is_meant(posting.mine) {
                continue;
            }
            let asked = match posting.wish {
                Wish::Auto => self.view.teams_mending(posting).min(limits::TEAMS),
                wish => wish.asked(posting.teams),
            };
            let given = self.take_or_lack(self.work_for(posting, asked));
            self.put_to_ore(posting, self.view.teams_yielding(posting, given));
            // Where labour is free, teams with no room stand by at their site.
            let stands_by = self.left.is_none() && self.view.may_dig(posting.mine.hex);
            self.deal.mines[place].1 =
                if stands_by && posting.wish != Wish::Auto { asked } else { given };
        }
    }

    fn fill_dig(&mut self, dig: &Dig) {
        let view = self.view;
        let asked = dig.crew.asked();
        let room = if view.can_dig(dig.site) { view.realm.settings.teams_per_face } else { 0 };
        let given = self.take_or_lack(asked.min(room));
        let stands_by = self.left.is_none() && view.may_dig(view.hex_of_site(dig.site));
        self.deal.digs.push(if stands_by { asked } else { given });
    }

    fn seam(&mut self, posting: Posting<'a>) -> Option<Seam<'a>> {
        let Posting { mine, plan, kind, .. } = posting;
        Some(self.margins.seam(mine.hex, mine.ore?, plan, kind))
    }

    /// Counts the ore of teams that were ordered there, whatever it clears.
    fn put_to_ore(&mut self, posting: Posting<'a>, teams: u32) {
        if teams > 0
            && let Some(seam) = self.seam(posting)
        {
            for _ in 0..teams {
                let margin = self.margins.next(&seam);
                self.margins.add(margin);
                self.deal.profit += margin.profit;
            }
        }
    }

    /// The richest ore first, and no more teams than would dig it all in a week. None go if they
    /// could not dig the half of it in time.
    fn fill_promised_veins(&mut self, delivery: &Delivery) {
        let mut veins: Vec<(Quality, usize)> = Vec::new();
        for (place, posting) in self.postings.iter().enumerate() {
            if let Some(Ore::Metal(metal, quality)) = posting.mine.ore
                && metal == delivery.metal
                && posting.wish == Wish::Auto
            {
                veins.push((quality, place));
            }
        }
        veins.sort_by_key(|(quality, _)| Reverse(*quality));
        let full_week = |&(quality, place): &(Quality, usize)| {
            let posting = self.postings[place];
            quality.metal_in(posting.ore_dug_by(self.view, self.view.room(posting.mine)))
        };
        let weekly: Tenths = veins.iter().map(full_week).sum();
        let weeks = u64::from((delivery.due - self.view.realm.week).0);
        let mut wanted = delivery.amount.0;
        if weekly.0.saturating_mul(weeks) < wanted / 2 {
            return;
        }
        for (quality, place) in veins {
            let posting = self.postings[place];
            let each = quality.metal_in(posting.ore_dug_by(self.view, 1)).0.max(1);
            let room =
                self.work_for(posting, limits::TEAMS).saturating_sub(self.deal.mines[place].1);
            let given = self.take(wanted.div_ceil(each).min(room.into()) as u32);
            wanted = wanted.saturating_sub(each * u64::from(given));
            self.put_to_ore(posting, given);
            self.deal.mines[place].1 += given;
        }
    }

    fn vacancies(&mut self) -> Vec<Vacancy<'a>> {
        let mut vacancies = Vec::with_capacity(self.postings.len());
        for place in 0..self.postings.len() {
            let posting = self.postings[place];
            if posting.wish != Wish::Auto {
                continue;
            }
            let room =
                self.work_for(posting, limits::TEAMS).saturating_sub(self.deal.mines[place].1);
            if room > 0
                && let Some(seam) = self.seam(posting)
            {
                vacancies.push(Vacancy { place, room, seam, hope: self.hope_in(posting) });
            }
        }
        vacancies
    }

    fn hope_in(&self, posting: Posting) -> Money {
        let view = self.view;
        let Some(contest) = view.contest().filter(|_| self.race > 0) else { return Money::ZERO };
        let tally = view.toward_contest(contest, posting.mine, posting.ore_dug_by(view, 1));
        tally.share(self.race.into(), 100)
    }

    /// Profits only fall as teams are added, so a vein need be weighed again only when it seems best.
    /// `sent` is told of each team and its profit, and says whether that vein could use another.
    pub fn fill_auto_veins(&mut self, mut sent: impl FnMut(&Posting, Money) -> bool) {
        let mut vacancies = self.vacancies();
        let unweighed = (0..vacancies.len()).map(|which| (Money(i64::MAX), Reverse(which)));
        let mut offers: BinaryHeap<(Money, Reverse<usize>)> = unweighed.collect();
        while let Some((_, Reverse(which))) = offers.pop() {
            let vacancy = &mut vacancies[which];
            let margin = self.margins.next(&vacancy.seam);
            let worth = margin.profit + vacancy.hope;
            let offer = (worth, Reverse(which));
            if worth <= Money::ZERO {
                continue;
            }
            let is_best = offers.peek().is_none_or(|other| offer > *other);
            if is_best && self.left == Some(0) {
                self.deal.need.next = Some(margin.profit).filter(|profit| *profit > Money::ZERO);
                return;
            } else if is_best {
                self.margins.add(margin);
                self.deal.profit += margin.profit;
                self.deal.mines[vacancy.place].1 += self.take(1);
                let has_more = sent(&self.postings[vacancy.place], margin.profit);
                vacancy.room = if has_more { vacancy.room - 1 } else { 0 };
            }
            if vacancy.room > 0 {
                offers.push(offer);
            }
        }
    }

    fn fill_auto_approaches(&mut self) {
        for place in 0..self.postings.len() {
            let posting = self.postings[place];
            if posting.wish == Wish::Auto && posting.mine.ore.is_none() {
                let room = self.work_for(posting, limits::TEAMS) - self.deal.mines[place].1;
                self.deal.mines[place].1 += self.take(room);
            }
        }
    }
}
