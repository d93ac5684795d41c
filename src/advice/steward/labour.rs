//! How the steward staffs where prices sag or teams are few, and when it signs more.

use super::{Decision, as_seen, best_crew, racing, spare_cash, weeks_left};
use crate::sim::{Order, Reason, View};
use crate::units::Money;

/// A fee must come back within this many weeks.
const WEEKS_TO_REPAY: u64 = 24;
/// What a team-week on an approach or a shaft is taken to be worth, beyond its wage.
const WORTH_OF_DEAD_WORK: Money = Money::gp(100);
/// Of the teams, this percentage may be taken from the veins for such work.
const DIGGERS_PERCENT: u32 = 60;
/// While more can be signed, so many sites are begun in a week.
const SITES_AT_ONCE: u32 = 2;
/// Each one's profit is less than the last's, so it signs no more than this at once.
const MOST_AT_ONCE: u32 = 3;
/// Where labour is free, the purse is the only limit.
const ANY_NUMBER: u32 = u32::MAX;

pub fn staff(view: View) -> Vec<Decision> {
    let open = view.mines.iter().filter(|mine| mine.is_open() && view.may_dig(mine.hex));
    let unsettled = open.filter(|mine| !mine.crew.is_auto());
    let automate =
        |mine| Order::Auto { mine, kind: best_crew(view) }.because(Reason::TeamsFollowPrices);
    let mut decisions: Vec<Decision> = unsettled.map(|mine| automate(mine.id)).collect();
    if decisions.is_empty() {
        decisions.extend(recruit(view));
    }
    decisions.extend(racing::push(view));
    decisions
}

/// Whether the last of so many more teams would repay its fee, at `profit` a week.
fn is_worth_signing(view: View, teams: u32, profit: Money) -> bool {
    let weeks = weeks_left(view).min(WEEKS_TO_REPAY);
    let fee = view.signing_fee(teams) - view.signing_fee(teams - 1);
    fee <= as_seen(view, |style| style.teams, profit.times(weeks))
}

fn recruit(view: View) -> Option<Decision> {
    if !view.is_labour_scarce() || view.realm.fair.teams == 0 {
        return None;
    }
    let need = view.need();
    let for_dead_work = (need.short > 0).then_some(WORTH_OF_DEAD_WORK);
    let profit = need.next.max(for_dead_work)?;
    let wanted = need.short.saturating_add(if need.next.is_some() { 2 } else { 0 });
    // A team that will pay its own wages from the first week needs only its fee.
    let spare = match need.next {
        Some(_) => spare_cash(view).max(view.cash().share(1, 4)),
        None => spare_cash(view),
    };
    let is_sound =
        |teams: &u32| view.signing_fee(*teams) <= spare && is_worth_signing(view, *teams, profit);
    let teams = (1..=wanted.min(MOST_AT_ONCE).min(view.realm.fair.teams)).rev().find(is_sound)?;
    Some(Order::Recruit { teams }.because(Reason::NeedsTeams(profit)))
}

/// How many more approaches and shafts there are teams for. They take theirs from the veins, so
/// only so many are put to such work, unless more can be signed.
pub fn sites_to_be_manned(view: View, spare: Money) -> u32 {
    let Some(employed) = view.teams_employed() else { return ANY_NUMBER };
    let need = view.need();
    if need.short > 0 {
        return 0;
    }
    let gang = view.realm.settings.teams_per_face;
    let approaches =
        view.mines.iter().filter(|mine| mine.ore.is_none()).map(|mine| mine.crew.teams);
    let digs = view.underground.digs.iter().map(|dig| dig.crew.teams);
    let at_dead_work: u32 = approaches.chain(digs).sum();
    let can_sign = view.realm.fair.teams > 0
        && view.signing_fee(gang) <= spare.share(1, 2)
        && is_worth_signing(view, gang, WORTH_OF_DEAD_WORK);
    let can_spare = at_dead_work == 0 || at_dead_work + gang <= employed * DIGGERS_PERCENT / 100;
    let least = if can_sign { SITES_AT_ONCE } else { can_spare.into() };
    need.idle.div_ceil(gang).max(least)
}
