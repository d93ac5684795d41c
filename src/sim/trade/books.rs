//! The months of the books, which follow the judge's calendar, and each mine's net in them.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::sim::{Closing, Line, Mine, MineId, Sim, View};
use crate::units::{Money, Week};

impl Mine {
    fn unclosed_net(&self) -> Money {
        self.all_time.net() - self.closed_net
    }
}

impl<'a> View<'a> {
    /// The weeks of the first month that had gone before the campaign began.
    fn lead_in(self) -> u32 {
        self.realm.calendar_start.rem_euclid(self.rules.calendar.weeks_a_month as i32) as u32
    }

    /// The month, counted from 0, in which a week is worked.
    pub fn month_of(self, week: Week) -> u32 {
        (week.0.saturating_sub(1) + self.lead_in()) / self.rules.calendar.weeks_a_month
    }

    /// All of a month's weeks, played or not. The first month has week 0 too.
    pub fn weeks_of_month(self, month: u32) -> RangeInclusive<Week> {
        let length = self.rules.calendar.weeks_a_month;
        let first = if month == 0 { 0 } else { month * length + 1 - self.lead_in() };
        Week(first)..=Week((month + 1) * length - self.lead_in())
    }

    /// The latest month in which a week has been worked or anything booked.
    pub fn last_month(self) -> u32 {
        let booked = self.ledger.lines.last().map(Line::counts_in).unwrap_or_default();
        self.month_of(booked.max(self.realm.week))
    }

    pub fn is_month_end(self) -> bool {
        (self.realm.week.0 + self.lead_in()).is_multiple_of(self.rules.calendar.weeks_a_month)
    }

    /// Those that count in these weeks.
    pub fn lines_in(self, weeks: RangeInclusive<Week>) -> impl Iterator<Item = &'a Line> {
        let lines = &self.domain.ledger.lines;
        let last = *weeks.end();
        let eve = *weeks.start() - Week(1);
        // No line is ever equal, so the search ends at the first line of the week before them.
        let side = |line: &Line| if line.week < eve { Ordering::Less } else { Ordering::Greater };
        let (Ok(start) | Err(start)) = lines.binary_search_by(side);
        let near = (start..lines.len()).map(|place| &lines[place]);
        near.take_while(move |line| line.week <= last)
            .filter(move |line| weeks.contains(&line.counts_in()))
    }

    /// What each mine cleared in a month, for those that won or spent anything.
    pub fn mine_nets(self, month: u32) -> BTreeMap<MineId, Money> {
        let closings = &self.ledger.closings;
        let weeks = self.weeks_of_month(month);
        let side = |closing: &Closing| closing.week.cmp(weeks.start()).then(Ordering::Greater);
        let (Ok(start) | Err(start)) = closings.binary_search_by(side);
        let closed = (start..closings.len()).map(|place| &closings[place]);
        let closed = closed.take_while(|closing| weeks.contains(&closing.week));

        let mut nets: BTreeMap<MineId, Money> = BTreeMap::new();
        for &(mine, net) in closed.flat_map(|closing| &closing.mines) {
            *nets.entry(mine).or_default() += net;
        }
        if month == self.month_of(self.realm.week + Week(1)) {
            for (mine, net) in self.unclosed_nets() {
                *nets.entry(mine).or_default() += net;
            }
        }
        nets
    }

    fn unclosed_nets(self) -> impl Iterator<Item = (MineId, Money)> {
        let nets = self.domain.mines.iter().map(|mine| (mine.id, mine.unclosed_net()));
        nets.filter(|(_, net)| *net != Money::ZERO)
    }
}

impl Sim<'_> {
    pub fn close_books(&mut self) {
        if self.keeps_records() && self.view().is_month_end() {
            self.close_mine_accounts();
        }
    }

    /// Also before the date is changed, so that no sum is left open in a month that has gone.
    pub fn close_mine_accounts(&mut self) {
        let mines: Vec<(MineId, Money)> = self.view().unclosed_nets().collect();
        if mines.is_empty() {
            return;
        }
        for &(mine, net) in &mines {
            self.domain[mine].closed_net += net;
        }
        self.domain.ledger.closings.push_back(Closing { week: self.realm.week, mines });
    }
}
