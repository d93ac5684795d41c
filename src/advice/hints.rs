//! Which of a scenario's hints fits the state of play.

use super::Warning;
use crate::sim::{Chore, Cue, Mine, Plan, View};
use crate::units::{Money, Stone, Text};

/// With this much in the purse, a lone surveyor is what holds the domain back.
const CASH_FOR_A_SECOND_SURVEYOR: Money = Money::gp(2_000);

/// The first whose cue holds.
pub fn hint<'a>(view: View<'a>, warnings: &[Warning]) -> Option<&'a Text> {
    let scenario = view.running_scenario().filter(|scenario| scenario.hints_shown)?;
    let (_, text) = scenario.hints.iter().find(|(cue, _)| holds(view, warnings, *cue))?;
    Some(text)
}

fn holds(view: View, warnings: &[Warning], cue: Cue) -> bool {
    let warned = |test: fn(&Warning) -> bool| warnings.iter().any(test);
    let has_surveyed = || view.hexes.iter().any(|hex| !hex.surveys.is_empty());
    match cue {
        Cue::InboxWaits => !view.inbox.items.is_empty() && !view.policy.delegates(Chore::Inbox),
        Cue::OreHeld => {
            view.mines.iter().any(|mine| mine.plan == Plan::Hold && mine.stock > Stone::ZERO)
        }
        Cue::VeinIdle => warned(|warning| matches!(warning, Warning::IdleVein(..))),
        Cue::NothingSurveyed => !has_surveyed() && view.surveyors[0].task.is_none(),
        Cue::ApproachIdle => warned(|warning| matches!(warning, Warning::WorthDigging(_))),
        Cue::SurveyorIdle => warned(|warning| matches!(warning, Warning::IdleSurveyor(_))),
        Cue::LosingMoney => warned(|warning| matches!(warning, Warning::Losing(..))),
        Cue::RoomForTeams => view.mines.iter().any(|mine| wants_more_teams(view, mine)),
        Cue::OneSurveyor => view.surveyors.len() == 1 && view.cash() >= CASH_FOR_A_SECOND_SURVEYOR,
        Cue::NoStandingOrders => !view.policy.retry_surveys && has_surveyed(),
        Cue::Always => true,
    }
}

fn wants_more_teams(view: View, mine: &Mine) -> bool {
    let wage = view.rules.crews[mine.crew.kind].wage;
    view.team_profit(mine) > Some(wage)
        && mine.crew.teams < view.room(mine)
        && view.cash() >= wage.times(mine.crew.teams + 1)
}
