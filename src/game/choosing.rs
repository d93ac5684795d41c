//! Telling when a run of weeks has brought a real choice.

use crate::advice::{
    Business, Effort, Heading, Reckoning, Richness, agenda, could_keep_a_promise, is_question,
    richness,
};
use crate::sim::{Affair, Chore, Contest, Entry, Event, HexId, Mine, Part, View};
use crate::units::{Money, Week};

/// What can wait is gathered up for this long, so that it comes in one sitting.
const WEEKS_BETWEEN_SITTINGS: Week = Week(5);
/// Or for this long, while hands are idle for want of a choice.
const WEEKS_OF_IDLENESS: Week = Week(2);

const WEEKS_TO_ANSWER_A_RIVAL: Week = Week(1);

/// Another's auction stops time if its ground promises this part of the owner's net worth.
const PART_WORTH_A_STOP: i64 = 8;

/// What an owner had before them when they set time running.
pub struct Watch {
    began: Week,
    /// They have seen it, and chosen to leave it.
    passed_over: Vec<Business>,
    had_idle_teams: bool,
    was_winning: bool,
    had_failing_promise: bool,
    weekly_profit: Money,
}

impl Watch {
    pub fn of(view: View) -> Self {
        Self {
            began: view.realm.week,
            passed_over: agenda(view),
            had_idle_teams: has_idle_teams(view),
            was_winning: is_winning(view) == Some(true),
            had_failing_promise: has_failing_promise(view),
            weekly_profit: weekly_profit(view),
        }
    }

    /// After a week whose entries and inbox items come after so many.
    pub fn has_choice(&self, view: View, entries: usize, inbox_number: u32) -> bool {
        let mut new_items = view.inbox.items.iter().rev().take_while(|it| it.number > inbox_number);
        let is_asked =
            !view.policy.delegates(Chore::Inbox) && new_items.any(|it| is_question(view, it));
        is_asked
            || view
                .entries_after(entries)
                .any(|entry| cannot_wait(view, entry) && !self.has_passed_over(entry))
            || (self.was_winning && is_winning(view) == Some(false) && can_race(view))
            || (!self.had_failing_promise && can_save_a_promise(view))
            || self.has_slumped(view)
            || self.has_business(view)
    }

    /// The veins clear under half of what they did, and there is another to dig.
    fn has_slumped(&self, view: View) -> bool {
        weekly_profit(view).times(2_u32) < self.weekly_profit
            && agenda(view).iter().any(|it| matches!(it, Business::Approach(_)))
    }

    /// Another's bid is no news for ground that this owner has just chosen to leave.
    fn has_passed_over(&self, entry: &Entry) -> bool {
        let Event::Affair(affair) = &entry.event else { return false };
        matches!(**affair, Affair::AuctionOpened { hex, .. } if self.passed_over.contains(&Business::Lease(hex)))
    }

    fn has_business(&self, view: View) -> bool {
        let run = view.realm.week - self.began;
        let fixtures = [
            view.weeks_to_rush(),
            view.weeks_to_charter_sale(),
            view.weeks_to_commissions(),
            view.weeks_to_chapter(),
        ];
        let is_stop_near = fixtures.iter().any(|weeks| matches!(weeks, Some(1 | 2)));
        let is_due = run >= WEEKS_BETWEEN_SITTINGS && !is_stop_near;
        let has_idle_surveyor =
            !view.policy.roam && view.surveyors.iter().any(|who| who.task.is_none());
        let has_idle_teams =
            run >= WEEKS_OF_IDLENESS && has_idle_teams(view) && !fixtures.contains(&Some(1));
        if !is_due && !has_idle_surveyor && !has_idle_teams {
            return false;
        }
        let is_pressing = |business: &Business| match business {
            Business::IdleSurveyor | Business::LosingVein(_) | Business::Finish => true,
            Business::Approach(_) | Business::IdleVein(_) => has_idle_teams,
            _ => false,
        };
        // What was not worth teams then may be worth them now.
        let is_changed = has_idle_teams && !self.had_idle_teams;
        let mut new =
            agenda(view).into_iter().filter(|it| is_changed || !self.passed_over.contains(it));
        new.any(|it| is_pressing(&it) || (is_due && it.is_worth_a_stop()))
    }
}

/// Where labour is free, idle veins and losing ones are raised in their own right.
fn weekly_profit(view: View) -> Money {
    if view.is_labour_scarce() {
        view.what_if().promising_nothing().racing(0).deal().profit
    } else {
        Money::ZERO
    }
}

/// At this pace. None, if there is no prize, or no time left to do anything about it.
fn is_winning(view: View) -> Option<bool> {
    let contest =
        view.contest().filter(|it| it.until >= view.realm.week + WEEKS_TO_ANSWER_A_RIVAL)?;
    Some(Heading::of(view, contest).is_ahead())
}

fn can_race(view: View) -> bool {
    agenda(view).contains(&Business::Race(Effort::Enough))
}

/// A vein that counted has given out, the owner is not set to win, and another could take its place.
fn is_a_blow_in_the_race(view: View, mine: &Mine) -> bool {
    let counted = |it: &Contest| mine.believed().is_some_and(|metal| it.metals.contains(&metal));
    let could_replace = |business: &Business| match *business {
        Business::Approach(mine) => Reckoning::counts_for_the_prize(view, &view[mine]),
        other => other == Business::Race(Effort::Enough),
    };
    view.contest().is_some_and(counted)
        && is_winning(view) == Some(false)
        && agenda(view).iter().any(could_replace)
}

fn has_failing_promise(view: View) -> bool {
    view.market.deliveries.iter().any(|it| view.is_failing(it))
}

/// One is failing, and there is a vein that could be reached in time.
fn can_save_a_promise(view: View) -> bool {
    let would_help = |business: &Business| match *business {
        Business::Approach(mine) => could_keep_a_promise(view, &view[mine]),
        _ => false,
    };
    view.realm.settings.commissions > 0
        && has_failing_promise(view)
        && agenda(view).iter().any(would_help)
}

/// A third of them, or more.
fn has_idle_teams(view: View) -> bool {
    view.teams_employed().is_some_and(|employed| view.teams_at_work() * 3 <= employed * 2)
}

/// After an opinion: a rumour has been borne out that has no bid yet, or denied that has.
fn is_worth_a_second_thought(view: View, mine: &Mine) -> bool {
    let has_bid = view.bid_for(mine.hex).is_some();
    let is_at_odds = if mine.is_doubted() { has_bid && !view.policy.foreman } else { !has_bid };
    // One rumour fewer is a reason to look again at the others.
    let is_unbid = |other: &Mine| {
        view.is_prize(other) && !other.is_doubted() && view.bid_for(other.hex).is_none()
    };
    let is_going = |other: &Mine| is_unbid(other) && view.realm.auction_of(other.hex).is_some();
    view.is_prize(mine) && (is_at_odds || view.mines.iter().any(is_going))
}

/// Were another to win it.
fn would_be_a_loss(view: View, hex: HexId) -> bool {
    view.bid_for(hex).is_none()
        && agenda(view).contains(&Business::Lease(hex))
        && Reckoning::of_lease(view, hex) >= view.net_worth().share(1, PART_WORTH_A_STOP)
}

/// Of ground that has just been won.
fn waits_to_be_dug(view: View, hex: HexId) -> bool {
    let is_there = |it: &Business| matches!(it, Business::Approach(mine) if view[*mine].hex == hex);
    let is_rumoured = |mine: &Mine| mine.hex == hex && mine.is_rumoured() && !mine.crew.is_wanted();
    let has_rumour = view.mines.iter().any(is_rumoured);
    let is_pressing = !view.policy.foreman && (has_rumour || view.need().idle > 0);
    is_pressing && agenda(view).iter().any(is_there)
}

fn cannot_wait(view: View, entry: &Entry) -> bool {
    let digs = !view.policy.delegates(Chore::Dig);
    match &entry.event {
        Event::Unpaid { again, .. } => !again,
        Event::InterestUnpaid { .. } | Event::TooHot { .. } => true,
        Event::Struck { mine, .. } => {
            // Otherwise its teams come by themselves, and the news can wait for the next sitting.
            let would_help = |it: &Business| {
                matches!(it, Business::IdleVein(_) | Business::Teams | Business::Smelter(_))
            };
            let is_rich = richness(view, &view[*mine]) == Some(Richness::Rich);
            // Where charters are sold, the next sitting is never far off.
            let is_left_alone = !view.policy.foreman && view.realm.settings.charters == 0;
            let wants_help = is_rich && is_left_alone && agenda(view).iter().any(would_help);
            let is_for_the_prize = view.contest().is_some() && view[*mine].cried.is_some();
            digs && (wants_help || (is_for_the_prize && can_race(view)))
        }
        Event::PlayedOut { mine } => digs && is_a_blow_in_the_race(view, &view[*mine]),
        Event::Opinion { mine, .. } => digs && is_worth_a_second_thought(view, &view[*mine]),
        Event::Affair(affair) => match **affair {
            Affair::Rush { hex, .. } => agenda(view).contains(&Business::Lease(hex)),
            Affair::AuctionOpened { hex, part: Part::Interested, .. } => would_be_a_loss(view, hex),
            Affair::LeaseSold { hex, part: Part::Principal, .. } => waits_to_be_dug(view, hex),
            Affair::ContestOpened { .. } => digs && can_race(view),
            _ => false,
        },
        _ => false,
    }
}
