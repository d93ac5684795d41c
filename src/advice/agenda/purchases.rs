//! What an owner might buy, hire or borrow.

use super::Business;
use crate::advice::steward::surveying::Errand;
use crate::advice::steward::{roads, surveying, weeks_left, weeks_to_work, works};
use crate::advice::{Reckoning, SmelterCase};
use crate::sim::{Event, HexId, Switch, View};
use crate::units::{Key, Money, Week};

/// A purchase that takes longer than this to repay is not brought up.
const WEEKS_TO_REPAY: u64 = 32;
/// A new surveyor's finds come too late with fewer weeks left than this.
const WEEKS_TO_USE_A_SURVEYOR: u64 = 16;
/// Guards are brought up for this long after a loss that they might have prevented.
const WEEKS_TO_SMART: Week = Week(4);

/// Those below the surface that are open, and that no surveyor is at or about to go to.
fn deep_errands(view: View) -> impl Iterator<Item = Errand> {
    let free = view.surveyors.iter().filter(|who| who.task.is_none() && view.policy.roam).count();
    surveying::errands(view).skip(free).filter(Errand::is_deep)
}

pub fn layers_waiting(view: View) -> usize {
    deep_errands(view).count()
}

/// The hex of the first of those that would repay a surveyor, and what its unfound veins should bring.
pub fn best_layer_waiting(view: View) -> Option<(HexId, Money)> {
    deep_errands(view).find_map(|errand| match errand {
        Errand::Survey(lead) if lead.layer > 0 => {
            let worth = Reckoning::of_layer(view, lead.hex, lead.layer);
            (worth > view.surveyor_fee().times(2_u32)).then_some((lead.hex, worth))
        }
        _ => None,
    })
}

pub fn wants_teams(view: View) -> bool {
    if !view.is_labour_scarce() || view.realm.fair.teams == 0 || view.signing_fee(1) > view.means()
    {
        return false;
    }
    let need = view.need();
    let weeks = weeks_left(view).min(WEEKS_TO_REPAY);
    need.short > 0 || need.next.is_some_and(|profit| profit.times(weeks) > view.signing_fee(1))
}

pub fn purchases(view: View) -> Vec<Business> {
    let road = roads::best(view, view.means(), WEEKS_TO_REPAY);
    let has_gem_work = view.gems_waiting() > Money::ZERO || !view.works.cutters.is_empty();
    let has_cutters_wrong = has_gem_work && works::employ_cutters(view, view.cash()).is_some();
    let smelter =
        smelter_worth_buying(view, view.means()).filter(|(_, weeks)| *weeks < weeks_left(view));
    let purchases = [
        smelter.map(|(size, _)| Business::Smelter(size)),
        road.map(|road| Business::Road(road.hex, road.to)),
        wants_surveyor(view).then_some(Business::Surveyor),
        has_cutters_wrong.then_some(Business::Cutters),
        wants_guards(view).then_some(Business::Guards),
    ];
    purchases.into_iter().flatten().collect()
}

/// The size that would repay soonest, and the weeks that it would take.
pub fn smelter_worth_buying(view: View, means: Money) -> Option<(Key, u64)> {
    if !works::has_ore_to_spare(view) {
        return None;
    }
    let kept_percent = u64::from(view.rules.market.smelter_worth_percent);
    let affordable = view.rules.smelters.iter().filter(|smelter| smelter.cost <= means);
    let cases =
        affordable.filter_map(|it| Some((SmelterCase::of(view, it, 1).repays_in?, it.name)));
    let (weeks, size) = cases.min()?;
    let to_break_even = weeks.saturating_mul(100 - kept_percent) / 100;
    (weeks <= WEEKS_TO_REPAY && to_break_even < weeks_left(view)).then_some((size, weeks))
}

fn wants_surveyor(view: View) -> bool {
    let is_to_be_had = !view.is_labour_scarce() || view.candidate(None).is_ok();
    let free = view.surveyors.iter().filter(|who| who.task.is_none()).count();
    is_to_be_had
        && weeks_to_work(view) > WEEKS_TO_USE_A_SURVEYOR
        && view.surveyor_fee().times(2_u32) <= view.cash()
        && surveying::errands(view)
            .filter(|errand| errand.is_worth_a_surveyor(view))
            .nth(free)
            .is_some()
}

/// The last week, of late, in which raiders were not seen off, and what they took.
pub fn last_raid(view: View) -> Option<(Week, Money)> {
    let since = view.realm.week - WEEKS_TO_SMART;
    let mut recent = view.journal.entries.iter().rev().take_while(|entry| entry.week > since);
    recent.find_map(|entry| match entry.event {
        Event::Gambled { won: false, cash, .. } => Some((entry.week, -cash)),
        _ => None,
    })
}

fn wants_guards(view: View) -> bool {
    let wage = view.guards_wage(view.last_weeks(|week| week.wages));
    let was_dear = |(_, loss): (Week, Money)| loss > wage.times(WEEKS_TO_SMART.0);
    view.stories().is_some() && !view.policy.guards && last_raid(view).is_some_and(was_dear)
}

/// Borrowing is brought up beside something to spend it on.
pub fn financing(view: View, agenda: &[Business]) -> Option<Business> {
    let is_thin = view.cash() < view.rules.smelters.usual().cost.times(2_u32);
    let has_uses = agenda.iter().any(|business| business.topic().is_some());
    if view.realm.settings.credit == Switch::On && is_thin && has_uses {
        return (view.credit_left() > Money::ZERO).then_some(Business::Borrow);
    }
    let owed = view.principal();
    (owed > Money::ZERO && !is_thin && view.cash() > owed.share(3, 2)).then_some(Business::Repay)
}
