//! Where the steward sends surveyors, and how many it keeps.

use std::cmp::Reverse;

use super::{Decision, spare_cash, weeks_left};
use crate::sim::{HexId, Job, Order, Reason, View};
use crate::units::Money;

const MOST_SURVEYORS: usize = 3;
/// Spare cash for each hired surveyor: enough to dig what they find.
const CASH_A_SURVEYOR: Money = Money::gp(4_000);
/// A vein found with less than this to go before the deadline is never mined.
const WEEKS_TO_USE_A_VEIN: u64 = 8;

/// A layer that is worth surveying.
struct Lead {
    hex: HexId,
    layer: u32,
    promise: i64,
}

pub fn survey(view: View) -> Vec<Decision> {
    let staff = view.surveyors.len();
    let can_hire = staff < MOST_SURVEYORS && spare_cash(view) > CASH_A_SURVEYOR.times(staff as u64);
    let mut free = view.surveyors.iter().filter(|who| who.task.is_none()).peekable();
    if free.peek().is_none() && !can_hire {
        return Vec::new();
    }
    let mut leads = leads(view).into_iter();
    let mut decisions = Vec::new();
    for who in free {
        if let Some(Lead { hex, layer, .. }) = leads.next() {
            let depth = Some(view.survey_depth(hex, layer));
            let order = Order::Survey { hex, depth, by: Some(who.id()) };
            decisions.push(order.because(Reason::BestProspect));
        } else if who.name != view.surveyors[0].name {
            // One a week, in case more work turns up.
            decisions.push(Order::Dismiss { surveyor: who.id() }.because(Reason::SavingCash));
            break;
        }
    }
    if can_hire && leads.next().is_some() {
        decisions.push(Order::Hire { name: None }.because(Reason::NeedsSurveyors));
    }
    decisions
}

/// Best first.
fn leads(view: View) -> Vec<Lead> {
    let mut leads = Vec::new();
    let Some(weeks_to_spare) = weeks_left(view).checked_sub(WEEKS_TO_USE_A_VEIN) else {
        return leads;
    };
    for hex in view.realm.hexes.iter().map(|hex| hex.id) {
        for layer in 0..=view.deepest_layer(hex) {
            if is_open(view, hex, layer, weeks_to_spare) {
                leads.push(Lead { hex, layer, promise: promise(view, hex, layer) });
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
