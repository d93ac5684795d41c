//! Which mines are listed, and in what order. The order is settled when time passes, so that no
//! row moves while orders are being given.

use std::cmp::Reverse;
use std::sync::Arc;

use super::focus::Focus;
use super::ranking::{Ranked, Ranking, Sort};
use crate::advice::promises;
use crate::report;
use crate::sim::{Mine, View};
use crate::tui::tab::Tab;
use crate::units::{Money, Stone, natural_order};

/// The list is filled up to this many rows with prospects. Any more are folded away.
const ROWS_THAT_MATTER: usize = 12;
const FEWEST_PROSPECTS: usize = 3;
/// Weighing a prospect takes a moment, so only the newest are.
const MOST_WEIGHED: usize = 48;

/// In the order of the list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Activity {
    Yielding,
    Staffed,
    WouldPay,
    Prospect {
        needs_lease: bool,
        promise: Reverse<Money>,
    },
    /// It would lose money, or is not worth its approach.
    Poor,
    Taken,
    PlayedOut,
}

fn is_prospect(view: View, mine: &Mine) -> bool {
    mine.ore.is_none() && !mine.is_over() && !mine.crew.is_wanted() && view.may_survey(mine.hex, 0)
}

/// For each mine, in order.
fn activities(view: View) -> Vec<Activity> {
    let activity = |mine: &Mine| match mine.ore {
        _ if mine.is_played_out() => Activity::PlayedOut,
        _ if mine.taken_by.is_some() || !view.may_survey(mine.hex, 0) => Activity::Taken,
        Some(_) if mine.crew.teams > 0 => Activity::Yielding,
        Some(_) if view.team_profit(mine) > Some(Money::ZERO) => Activity::WouldPay,
        _ if mine.crew.asked() > 0 || (mine.ore.is_none() && mine.crew.is_auto()) => {
            Activity::Staffed
        }
        _ => Activity::Poor,
    };
    let mut activities: Vec<Activity> = view.mines.iter().map(activity).collect();
    let prospects = view.mines.iter().rev().filter(|mine| is_prospect(view, mine));
    let mut prospects: Vec<&Mine> = prospects.take(MOST_WEIGHED).collect();
    prospects.sort_by_key(|mine| mine.hex);
    for (mine, promise) in prospects.iter().zip(promises(view, &prospects)) {
        let needs_lease = !view.may_dig(mine.hex);
        if promise > Money::ZERO {
            activities[mine.id.0] = Activity::Prospect { needs_lease, promise: Reverse(promise) };
        }
    }
    activities
}

fn rank(view: View, sort: Sort) -> Vec<Ranked> {
    let activities = activities(view);
    let mut mines: Vec<&Mine> = view.domain.mines.iter().collect();
    mines.sort_by_key(|mine| activities[mine.id.0]);
    let is_short = mines.len() <= ROWS_THAT_MATTER;
    let at_work = activities.iter().filter(|it| **it <= Activity::Staffed).count();
    let room = ROWS_THAT_MATTER.max(at_work + FEWEST_PROSPECTS);
    let row = |(place, mine): (usize, &&Mine)| {
        let matters = match activities[mine.id.0] {
            _ if mine.stock > Stone::ZERO || mine.stones() > 0 => true,
            Activity::Yielding | Activity::Staffed => true,
            Activity::WouldPay | Activity::Prospect { .. } => place < room,
            Activity::Poor => is_short,
            Activity::Taken | Activity::PlayedOut => false,
        };
        Ranked { mine: mine.id, matters }
    };
    let mut rows: Vec<Ranked> = mines.iter().enumerate().map(row).collect();
    match sort {
        Sort::Activity => {}
        Sort::Name => rows.sort_by_cached_key(|row| natural_order(&view[row.mine].name)),
        Sort::Net => rows.sort_by_key(|row| Reverse(view[row.mine].last_week.net())),
        Sort::Ore => {
            rows.sort_by_key(|row| (view[row.mine].believed(), Reverse(view[row.mine].ore)))
        }
    }
    rows
}

impl Focus {
    /// Settles the order of the list again, if time has passed or another has been asked for.
    pub fn rank_mines(&mut self, view: View) {
        let settled_for = Some((view.realm.week, self.sort));
        let known = self.ranking.rows.len();
        if self.ranking.settled_for == settled_for && known > 0 && known <= view.mines.len() {
            let added = view.mine_ids().skip(known).map(|mine| Ranked { mine, matters: true });
            if known < view.mines.len() {
                Arc::make_mut(&mut self.ranking.rows).extend(added);
            }
            return;
        }
        let is_same_sort = self.ranking.settled_for.is_some_and(|(_, sort)| sort == self.sort);
        let before = self.ranking.rows.iter().filter(|row| self.is_shown(row));
        let cursor = before.map(|row| Some(row.mine)).position(|mine| mine == self.mine);
        let mut rows = rank(view, self.sort);
        if let Some(cursor) = cursor.filter(|_| is_same_sort) {
            self.hold_in_place(&mut rows, cursor);
        }
        self.ranking = Ranking { settled_for, rows: Arc::new(rows) };
    }

    /// The others are ranked around the selected mine, which keeps its row.
    fn hold_in_place(&self, rows: &mut Vec<Ranked>, cursor: usize) {
        let Some(place) = rows.iter().position(|row| Some(row.mine) == self.mine) else { return };
        let selected = Ranked { matters: true, ..rows.remove(place) };
        let mut shown = (0..rows.len()).filter(|place| self.is_shown(&rows[*place]));
        let place = shown.nth(cursor).unwrap_or(rows.len());
        rows.insert(place, selected);
    }

    fn is_shown(&self, row: &Ranked) -> bool {
        row.matters || self.is_unfolded || Some(row.mine) == self.mine
    }
}

pub fn listed<'a>(view: View<'a>, focus: &Focus) -> Vec<&'a Mine> {
    let rows = focus.ranking.rows.iter();
    let mine = |row: &Ranked| view.domain.mines.get(row.mine.0).filter(|mine| !mine.removed);
    if let Some(filter) = focus.filter(Tab::Overview) {
        let matches = |mine: &&Mine| filter.admits(&report::mine::row(view, mine).join(" "));
        return rows.filter_map(mine).filter(matches).collect();
    }
    let shown: Vec<&Mine> =
        rows.clone().filter(|row| focus.is_shown(row)).filter_map(mine).collect();
    // A domain with nothing but spent mines is not shown as having none.
    if shown.is_empty() { rows.filter_map(mine).take(ROWS_THAT_MATTER).collect() } else { shown }
}
