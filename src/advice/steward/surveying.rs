//! Where the steward sends surveyors, and how many it keeps.

use std::cmp::Reverse;

use super::leasing::nearness;
use super::{Decision, spare_cash, weeks_to_work};
use crate::sim::{HexId, Job, Mine, MineId, Order, Reason, Surveyor, TunnelId, View};
use crate::units::Money;

const MOST_SURVEYORS: usize = 30;
/// Up to this many are kept to look over free ground, while there is time to win and work it.
const SCOUTS: usize = 4;
const WEEKS_TO_USE_A_LEASE: u64 = 24;
/// Any tunnel older than these has been explored, or cannot be.
const MOST_TUNNELS: usize = 8;
/// Spare cash for each surveyor before another is hired for the surface: enough to dig what they find.
const CASH_A_SURVEYOR: Money = Money::gp(800);
/// A deep layer has been paid for already, and is worth a surveyor on much less.
const CASH_FOR_A_DEEP_LAYER: Money = Money::gp(300);
/// With less than this for each of them, one who has finished a job is let go.
const CASH_TO_KEEP_ONE: Money = Money::gp(500);
/// A vein found with less than this to go before the deadline is never mined.
const WEEKS_TO_USE_A_VEIN: u64 = 8;

/// Somewhere to send a surveyor.
pub enum Errand {
    /// Check a rumour.
    Opinion(MineId),
    Explore(TunnelId),
    Survey(Lead),
}

impl Errand {
    /// Free ground is worth another surveyor only to an owner who has few.
    pub fn is_worth_a_surveyor(&self, view: View) -> bool {
        match self {
            Self::Opinion(_) | Self::Explore(_) => true,
            Self::Survey(lead) => view.may_dig(lead.hex) || is_scouting(view),
        }
    }

    /// Its shaft has been paid for.
    pub fn is_deep(&self) -> bool {
        matches!(self, Self::Survey(lead) if lead.layer > 0)
    }

    pub fn for_surveyor(&self, view: View, who: &Surveyor) -> Order {
        let by = Some(who.id());
        match *self {
            Self::Opinion(mine) => Order::Opinion { mine, by },
            Self::Explore(tunnel) => Order::Explore { tunnel, by },
            Self::Survey(Lead { hex, layer, .. }) => {
                Order::Survey { hex, depth: Some(view.survey_depth(hex, layer)), by }
            }
        }
    }
}

/// Best first: rumours, then tunnels where each ends in a story, then new ground.
pub fn errands(view: View) -> impl Iterator<Item = Errand> {
    let newest = view.domain.underground.tunnels.iter().rev().take(MOST_TUNNELS);
    let tunnels = newest.filter(move |_| view.stories().is_some()).map(|tunnel| tunnel.id);
    let is_open =
        move |id: &TunnelId| view.check_explore(*id).is_ok() && !view.is_doing(Job::Explore(*id));
    let mut rumours: Vec<&Mine> =
        view.domain.mines.iter().filter(|it| is_rumour(view, it)).collect();
    rumours.sort_by_key(|mine| view.realm.auction_of(mine.hex).is_none());
    let rumours = rumours.into_iter().map(|mine| Errand::Opinion(mine.id));
    let tunnels = tunnels.filter(is_open).map(Errand::Explore);
    rumours.chain(tunnels).chain(leads(view).into_iter().map(Errand::Survey))
}

/// Nobody of its own has looked at it, and its ground may still be had.
pub fn is_rumour(view: View, mine: &Mine) -> bool {
    view.is_prize(mine)
        && mine.own_reports().next().is_none()
        && !view.is_doing(Job::Opinion(mine.id))
}

/// A layer that is worth surveying.
pub struct Lead {
    pub hex: HexId,
    pub layer: u32,
    promise: i64,
}

pub fn survey(view: View) -> Vec<Decision> {
    let staff = view.surveyors.len();
    let is_to_be_had = !view.is_labour_scarce() || view.candidate(None).is_ok();
    let spare = spare_cash(view) - view.surveyor_fee().times(3_u32);
    let can_hire = staff < MOST_SURVEYORS && is_to_be_had && spare > CASH_FOR_A_DEEP_LAYER;
    let mut free = view.surveyors.iter().filter(|who| who.task.is_none()).peekable();
    if free.peek().is_none() && !can_hire {
        return Vec::new();
    }
    // Where they cost a fee to sign, it is cheaper to keep them through a lean month.
    let is_purse_thin =
        !view.is_labour_scarce() && view.cash() < CASH_TO_KEEP_ONE.times(staff as u64);
    let mut errands = errands(view);
    let mut decisions = Vec::new();
    for who in free {
        let is_hired = who.name != view.surveyors[0].name;
        let is_dear = is_hired && is_purse_thin;
        if !is_dear && let Some(errand) = errands.next() {
            decisions.push(errand.for_surveyor(view, who).because(Reason::BestProspect));
        } else if is_hired && !is_worth_keeping(view) {
            // One a week, in case more work turns up.
            decisions.push(Order::Dismiss { surveyor: who.id() }.because(Reason::SavingCash));
            break;
        }
    }
    let is_worth_a_hire = |errand: Errand| {
        let Errand::Survey(lead) = errand else {
            return spare > CASH_A_SURVEYOR.times(staff as u64);
        };
        let each = if lead.layer > 0 { CASH_FOR_A_DEEP_LAYER } else { CASH_A_SURVEYOR };

        if view.may_dig(lead.hex) { spare > each.times(staff as u64) } else { is_scouting(view) }
    };
    if can_hire && errands.next().is_some_and(is_worth_a_hire) {
        decisions.push(Order::Hire { name: None }.because(Reason::NeedsSurveyors));
    }
    decisions
}

fn is_scouting(view: View) -> bool {
    view.surveyors.len() < SCOUTS && weeks_to_work(view) > WEEKS_TO_USE_A_LEASE
}

/// One who cost a fee to sign is kept while a shaft is on its way to new work.
fn is_worth_keeping(view: View) -> bool {
    view.is_labour_scarce() && !view.underground.digs.is_empty()
}

/// Best first.
fn leads(view: View) -> Vec<Lead> {
    let mut leads = Vec::new();
    let Some(weeks_to_spare) = weeks_to_work(view).checked_sub(WEEKS_TO_USE_A_VEIN) else {
        return leads;
    };
    for hex in view.realm.hexes.iter().map(|hex| hex.id) {
        for layer in 0..=view.deepest_layer(hex) {
            if is_open(view, hex, layer, weeks_to_spare) {
                // What is found in a free hex has yet to be bid for.
                let tenure = if view.may_dig(hex) { 4 } else { 1 };
                let promise = promise(view, hex, layer) * nearness(view, hex) * tenure;
                leads.push(Lead { hex, layer, promise });
            }
        }
    }
    leads.sort_by_key(|lead| Reverse(lead.promise));
    leads
}

fn is_open(view: View, hex: HexId, layer: u32, weeks_to_spare: u64) -> bool {
    let job = Job::Survey { hex, layer };
    !view[hex].survey(layer).is_finished()
        && u64::from(view.weeks_for(job)) <= weeks_to_spare
        && view.may_survey(hex, layer)
        && !view.is_doing(job)
        && view.survey_depth(hex, layer) <= view.floor(hex)
}

/// A rough score of veins found for each week spent, with deep veins counting for more.
fn promise(view: View, hex: HexId, layer: u32) -> i64 {
    let richness = if layer == 0 { 100 } else { 500 + 50 * i64::from(layer) };
    let pace = view.rules.survey.pace(layer);
    if view[hex].survey(layer).veins.is_some() {
        return richness * 2 / i64::from(pace.approach_weeks);
    }
    let dice = view.vein_dice(hex, layer);
    let twice_veins = (dice.least() + dice.most()).max(0);
    let weeks = i64::from(pace.survey_weeks) + twice_veins / 2 * i64::from(pace.approach_weeks);
    richness * twice_veins / weeks
}
