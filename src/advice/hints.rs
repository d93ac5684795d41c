//! Which of a scenario's hints fits the state of play.

use super::warnings::most_weighed;
use super::{Warning, next_team};
use crate::sim::{Chore, Cue, Mine, Plan, Topic, View};
use crate::units::{Money, Stone, Text, Week};

/// With this much in the purse, a lone surveyor is what holds the domain back.
const CASH_FOR_A_SECOND_SURVEYOR: Money = Money::gp(2_000);

const WEEKS_A_LESSON: Week = Week(6);

/// The first whose cue holds.
pub fn hint<'a>(view: View<'a>, warnings: &[Warning]) -> Option<&'a Text> {
    let scenario = view.running_scenario().filter(|scenario| scenario.hints_shown)?;
    let (_, text) = scenario.hints.iter().find(|(cue, _)| holds(view, warnings, *cue))?;
    Some(text)
}

/// Each topic that is taught, with the week that it is first brought up in, and its text.
fn lessons<'a>(view: View<'a>) -> impl DoubleEndedIterator<Item = (Topic, Week, &'a Text)> {
    let scenario = view.running_scenario().filter(|scenario| scenario.hints_shown);
    scenario.into_iter().flat_map(|scenario| &scenario.hints).filter_map(|(cue, text)| match *cue {
        Cue::Lesson(topic, from) => Some((topic, from, text)),
        _ => None,
    })
}

/// A first game brings in one idea at a time.
pub fn is_held_back(view: View, topic: Topic) -> bool {
    lessons(view).any(|(taught, from, _)| taught == topic && view.realm.week < from)
}

/// The newest lesson on any of these topics.
pub fn lesson<'a>(view: View<'a>, topics: &[Topic]) -> Option<&'a Text> {
    let is_fresh = |from: Week| (from..from + WEEKS_A_LESSON).contains(&view.realm.week);
    let (.., text) =
        lessons(view).rfind(|(topic, from, _)| topics.contains(topic) && is_fresh(*from))?;
    Some(text)
}

fn holds(view: View, warnings: &[Warning], cue: Cue) -> bool {
    let warned = |test: fn(&Warning) -> bool| warnings.iter().any(test);
    let has_surveyed = || view.ground.touched().any(|(_, ground)| !ground.surveys.is_empty());
    match cue {
        Cue::InboxWaits => !view.inbox.items.is_empty() && !view.policy.delegates(Chore::Inbox),
        Cue::OreHeld => {
            view.mines.iter().any(|mine| mine.plan == Plan::Hold && mine.stock > Stone::ZERO)
        }
        Cue::VeinIdle => warned(|warning| matches!(warning, Warning::IdleVein { .. })),
        Cue::NothingSurveyed => !has_surveyed() && view.surveyors[0].task.is_none(),
        Cue::ApproachIdle => warned(|warning| matches!(warning, Warning::WorthDigging(_))),
        Cue::SurveyorIdle => warned(|warning| matches!(warning, Warning::IdleSurveyor(_))),
        Cue::LosingMoney => warned(|warning| matches!(warning, Warning::Losing(..))),
        Cue::RoomForTeams => wants_more_teams(view),
        Cue::OneSurveyor => view.surveyors.len() == 1 && view.cash() >= CASH_FOR_A_SECOND_SURVEYOR,
        Cue::NoStandingOrders => !view.policy.retry_surveys && has_surveyed(),
        Cue::Always => true,
        Cue::Lesson(..) => false,
    }
}

/// Whether one more team would clear more than its wage again, somewhere.
fn wants_more_teams(view: View) -> bool {
    let wage = |mine: &Mine| view.rules.crews[mine.crew.kind].wage;
    let with_room = view
        .mines
        .iter()
        .filter(|mine| !mine.paused && !mine.crew.is_auto() && mine.crew.asked() < view.room(mine));
    let likely = with_room.filter(|mine| view.team_profit(mine) > Some(wage(mine)));
    let mut weighed = likely.take(most_weighed(view));
    weighed.any(|mine| next_team(view, mine).is_some_and(|gain| gain.total() > wage(mine)))
}
