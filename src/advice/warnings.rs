//! What an owner should be warned of.

use std::cmp::Reverse;

use super::agenda::smelter_worth_buying;
use super::country;
use super::prospect::{Assayer, Prospect};
use super::upshot::{gain_with_teams, loss_in, may_lose};
use crate::sim::{Chore, Estimate, Gain, Hex, HexId, Mart, Mine, MineId, Plan, SurveyorId, View};
use crate::units::{Feet, Key, Money, Stone, Week};

/// Weighing a prospect takes a moment, and the newest are the ones still in question.
const MOST_PROSPECTS: usize = 8;

/// Weighing a mine estimates the week of them all, so a larger domain has fewer weighed.
const MINE_WEEKS_WEIGHED: usize = 4_096;
const FEWEST_WEIGHED: usize = 2;

/// Cash that runs out, or a payment that falls due, within this many weeks is worth a warning.
pub(super) const SOON: u64 = 8;

/// Most pressing first.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Hopeless,
    /// So many teams and staff stood down last week.
    Unpaid(u32),
    /// So many will next week.
    WagesShort(u32),
    DueShort {
        amount: Money,
        week: Week,
    },
    CashOut {
        weeks: u64,
    },
    /// With the loss on each team-week.
    Losing(MineId, Money),
    Unsound(MineId),
    Backlog {
        ore: Stone,
    },
    /// So many teams that were ordered to a site are not employed.
    TeamsShort(u32),
    /// The week that it will.
    LeaseLapsing(HexId, Week),
    /// A hex where this owner has finds is at auction until this week, and they have not bid.
    AtAuction(HexId, Week),
    /// Teams were ordered there, and its hex is not this owner's to dig.
    LockedOut(MineId),
    /// Its ore will not pay its haulage.
    Stranded(MineId),
    /// This owner's own sales have brought the price down to this percentage of what it would be.
    Glutted {
        mart: Mart,
        goods: Key,
        percent: u32,
    },
    /// So many are employed and have no work.
    IdleTeams(u32),
    /// What one more team would clear in a week.
    TeamWouldPay(Money),
    /// A smelter of this size would repay its cost in so many weeks.
    SmelterWouldPay(Key, u64),
    /// A vein worth digging lies in a free hex.
    WorthBidding(MineId),
    IdleVein {
        mine: MineId,
        /// What its first team would add each week.
        first: Gain,
        /// Every team that fits would add as much.
        each: bool,
    },
    WorthDigging(MineId),
    IdleSurveyor(SurveyorId),
}

impl Warning {
    /// The chore that it is only a reminder of.
    fn chore(&self) -> Option<Chore> {
        match self {
            Self::IdleVein { .. } | Self::TeamsShort(_) | Self::TeamWouldPay(_) => {
                Some(Chore::Staff)
            }
            Self::WorthDigging(_)
            | Self::WorthBidding(_)
            | Self::IdleTeams(_)
            | Self::AtAuction(..)
            | Self::LeaseLapsing(..) => Some(Chore::Dig),
            Self::Glutted { .. } => Some(Chore::Sell),
            Self::SmelterWouldPay(..) => Some(Chore::Build),
            Self::IdleSurveyor(_) => Some(Chore::Survey),
            Self::Hopeless
            | Self::Unpaid(_)
            | Self::WagesShort(_)
            | Self::DueShort { .. }
            | Self::CashOut { .. }
            | Self::Losing(..)
            | Self::Unsound(_)
            | Self::Stranded(_)
            | Self::LockedOut(_)
            | Self::Backlog { .. } => None,
        }
    }
}

/// What next week should add to the purse, if nothing changes.
pub fn weekly_net(view: View) -> Money {
    view.weekly_net()
}

pub fn warnings(view: View) -> Vec<Warning> {
    if view.seat().is_none() {
        return Vec::new();
    }
    let now = view.estimate();
    let mut found = about_the_purse(view, now);
    found.extend(losing_veins(view, now));
    found.extend(about_the_work(view));
    found.extend(country::pressing(view));
    found.extend(idle_veins(view, now));
    if !view.policy.delegates(Chore::Dig) {
        found.extend(best_prospect(view));
    }
    found.extend(idle_surveyor(view));
    if !view.policy.delegates(Chore::Build) {
        let smelter =
            smelter_worth_buying(view, view.cash()).filter(|(_, weeks)| *weeks <= 2 * SOON);
        found.extend(smelter.map(|(size, weeks)| Warning::SmelterWouldPay(size, weeks)));
    }
    found.extend(country::passing(view));
    // In the week that a scenario ends, it is too late for reminders.
    let outcome = view.scenario.as_ref().and_then(|scenario| scenario.outcome);
    let has_ended = outcome.is_some_and(|outcome| outcome.week == view.realm.week);
    let is_wanted = |chore| !has_ended && !view.policy.delegates(chore);
    found.retain(|warning| warning.chore().is_none_or(is_wanted));
    found
}

/// Whether ruin is in sight.
pub fn is_short(view: View) -> bool {
    is_hopeless(view) || short_of_due(view).is_some()
}

fn pays(view: View, mine: &Mine, plan: Plan) -> bool {
    mine.is_open() && view.team_profit_by(mine, plan) > Some(Money::ZERO)
}

/// Whether the purse, with all stock sold, can neither work a paying vein nor reach a new one.
pub fn is_hopeless(view: View) -> bool {
    let means = view.cash() + view.set_aside() + view.stock_value() + view.credit_left();
    let wage = view.rules.crews.usual().wage;
    let can_dig = |feet: Feet| means >= wage.times(view.work_for(feet).0 + 1);
    let short_approach = Feet(view.rules.survey.surface.approach.least() as u32 * 2);
    let in_reach = |mine: &Mine| match mine.ore {
        Some(_) => pays(view, mine, Plan::Best) && means >= wage,
        None => can_be_reached(view, mine) && can_dig(mine.approach() - mine.dug),
    };
    let has_income = view.sums().any(|(_, sum)| sum.amount >= Money::ZERO);
    !can_dig(short_approach) && !has_income && !view.mines.iter().any(in_reach)
}

fn about_the_purse(view: View, now: Estimate) -> Vec<Warning> {
    let mut found = Vec::new();
    if is_hopeless(view) {
        found.push(Warning::Hopeless);
    }
    let unpaid = view.last_week.unpaid;
    if unpaid > 0 {
        found.push(Warning::Unpaid(unpaid));
    } else if now.unpaid > 0 && !super::lender_meets_wages(view) {
        found.push(Warning::WagesShort(now.unpaid));
    }
    if let Some(warning) = short_of_due(view) {
        found.push(warning);
    }
    let weeks = view.cash().buys(-now.gain.cash);
    if unpaid + now.unpaid == 0 && weeks <= SOON {
        found.push(Warning::CashOut { weeks });
    }
    found
}

fn short_of_due(view: View) -> Option<Warning> {
    let due = view.next_due()?;
    let weeks = u64::from((due.week - view.realm.week).0);
    if weeks > SOON {
        return None;
    }
    let means = view.cash() + view.stock_value() + view.weekly_net().times(weeks);
    (means < due.amount).then_some(Warning::DueShort { amount: due.amount, week: due.week })
}

pub(super) fn most_weighed(view: View) -> usize {
    (MINE_WEEKS_WEIGHED / view.mines.len().max(1)).max(FEWEST_WEIGHED)
}

/// Those that rank first, if there are too many to weigh, in the order of the domain's list.
fn shortlist<'a, Rank: Ord>(
    view: View,
    mines: impl Iterator<Item = &'a Mine>,
    rank: impl Fn(&Mine) -> Rank,
) -> Vec<&'a Mine> {
    let mut mines: Vec<&Mine> = mines.collect();
    mines.sort_by_cached_key(|mine| rank(mine));
    mines.truncate(most_weighed(view));
    mines.sort_by_key(|mine| mine.id);
    mines
}

fn losing_veins(view: View, now: Estimate) -> Vec<Warning> {
    let doubtful = view.mines.iter().filter(|mine| may_lose(view, mine));
    let worst = shortlist(view, doubtful, |mine| view.team_profit(mine));
    let losing = |mine: &Mine| Some(Warning::Losing(mine.id, loss_in(view, now, mine)?));
    worst.into_iter().filter_map(losing).collect()
}

fn about_the_work(view: View) -> Vec<Warning> {
    let working: Vec<&Mine> = view.mines.iter().filter(|mine| view.at_work(mine) > 0).collect();
    let mut found = Vec::new();
    for mine in working.iter().filter(|mine| view.fall_percent(mine) > 0) {
        found.push(Warning::Unsound(mine.id));
    }
    let backed_up = working.iter().filter(|mine| is_backed_up(view, mine));
    let ore: Stone = backed_up.map(|mine| mine.stock).sum();
    if ore > Stone::ZERO {
        found.push(Warning::Backlog { ore });
    }
    found
}

fn is_backed_up(view: View, mine: &Mine) -> bool {
    let can_wait = match mine.plan {
        Plan::Own | Plan::Hire => true,
        Plan::Best => view.policy.hold_metal,
        Plan::Raw | Plan::Hold => false,
    };
    can_wait && mine.stock > view.weekly_ore(mine)
}

/// It has no teams, though nobody called them off and nothing keeps them out.
fn awaits_teams(view: View, mine: &Mine) -> bool {
    // A prospect in a free hex has no room yet, but could be bid for.
    let is_free = mine.ore.is_none() && view.has_leases() && view.realm[mine.hex].lease.is_none();
    let is_open = !view.is_halted_next_week(mine) && (view.room(mine) > 0 || is_free);
    !mine.crew.is_wanted() && !mine.paused && is_open && can_be_reached(view, mine)
}

fn can_be_reached(view: View, mine: &Mine) -> bool {
    mine.taken_by.is_none() && view.may_survey(mine.hex, 0) && view.check_way_down(mine).is_ok()
}

fn idle_veins(view: View, now: Estimate) -> Vec<Warning> {
    let idle = view.mines.iter().filter(|mine| mine.is_open() && awaits_teams(view, mine));
    let best = shortlist(view, idle, |mine| Reverse(view.team_profit(mine)));
    best.into_iter().filter_map(|mine| idle_vein(view, now, mine)).collect()
}

fn idle_vein(view: View, now: Estimate, mine: &Mine) -> Option<Warning> {
    let first = gain_with_teams(view, now, mine, 1);
    if first.total() <= Money::ZERO {
        return None;
    }
    let room = view.room(mine);
    let full = gain_with_teams(view, now, mine, room);
    // Each sale rounds down by up to a copper piece.
    let each = (full.total() - first.total().times(room)).0.unsigned_abs() <= room.into();
    Some(Warning::IdleVein { mine: mine.id, first, each })
}

fn weeks_left(view: View) -> u64 {
    view.weeks_to_deadline().map_or(u64::MAX, u64::from)
}

fn best_prospect(view: View) -> Option<Warning> {
    let mut assayer = Assayer::default();
    let weekly_wages = view.rules.crews.usual().wage.times(view.realm.settings.teams_per_face);
    let is_worth_digging = |prospect: &Prospect| {
        let weeks = prospect.cost.buys(weekly_wages).saturating_add(2);
        prospect.worth() > prospect.cost.times(2_u32)
            && prospect.cost <= view.cash()
            && weeks < weeks_left(view)
    };
    let unstruck = view.mines.iter().rev().filter(|mine| mine.ore.is_none());
    let mut waiting = unstruck.filter(|mine| awaits_teams(view, mine)).peekable();
    waiting.peek()?;
    let berths = view.berths();
    let mut scales = assayer.scales(view, &berths);
    let weighed = waiting.take(MOST_PROSPECTS).map(|mine| (mine.id, scales.weigh(mine)));
    let worthwhile = weighed.filter(|(_, prospect)| is_worth_digging(prospect));
    let (mine, _) = worthwhile.max_by_key(|(_, prospect)| prospect.worth() - prospect.cost)?;
    let is_held = view.may_dig(view[mine].hex);
    let is_bid_for = view.bid_for(view[mine].hex).is_some();
    if is_held {
        Some(Warning::WorthDigging(mine))
    } else {
        (!is_bid_for).then_some(Warning::WorthBidding(mine))
    }
}

fn idle_surveyor(view: View) -> Option<Warning> {
    let idle = view.surveyors.iter().find(|who| who.task.is_none() && !view.policy.roam)?;
    let is_halted =
        |hex: &Hex| view[hex.id].halt.is_some_and(|halt| halt.outlasts(view.realm.week));
    let mut open = view.realm.hexes.iter().filter(|hex| !is_halted(hex));
    let has_work = open.any(|hex| view.survey_job(hex.id, None).is_ok_and(|it| !view.is_doing(it)));
    (has_work && weeks_left(view) > SOON / 2).then(|| Warning::IdleSurveyor(idle.id()))
}
