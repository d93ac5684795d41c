//! How the domain stands: its weekly net, what to be warned of, and which hint fits.

use super::Prospect;
use crate::sim::{Chore, Cue, Mine, MineId, Plan, SurveyorId, View};
use crate::units::{Feet, Money, Stone, Text, Week};

/// Cash that runs out, or a payment that falls due, within this many weeks is worth a warning.
const SOON: u64 = 8;

/// Most pressing first.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Hopeless,
    Unpaid(u32),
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
    /// With the profit that a team-week would make.
    IdleVein(MineId, Money),
    WorthDigging(MineId),
    IdleSurveyor(SurveyorId),
}

impl Warning {
    /// The chore that it is only a reminder of.
    fn chore(&self) -> Option<Chore> {
        match self {
            Self::IdleVein(..) => Some(Chore::Staff),
            Self::WorthDigging(_) => Some(Chore::Dig),
            Self::IdleSurveyor(_) => Some(Chore::Survey),
            _ => None,
        }
    }
}

/// What next week should add to the purse, if nothing changes.
pub fn weekly_net(view: View) -> Money {
    let approaches = view.mines.iter().filter(|mine| mine.ore.is_none() && mine.crew.teams > 0);
    let approaches =
        approaches.map(|mine| -view.rules.crews[mine.crew.kind].wage.times(view.at_work(mine)));
    let digs = view.underground.digs.iter().filter(|dig| view.can_dig(dig.site)).map(|dig| {
        -view.rules.crews[dig.crew.kind]
            .wage
            .times(dig.crew.teams.min(view.settings.teams_per_face))
    });
    let staff = view.rules.survey.wage.times(view.surveyors.len() as u64 - 1)
        + view.cutter_week().0.times(view.works.cutters.len() as u64);
    let recurring = view.sums().map(|(_, sum)| sum.amount.share(1, sum.every_weeks.max(1).into()));
    view.weekly_takings() + approaches.chain(digs).chain(recurring).sum() - staff
}

fn pays(view: View, mine: &Mine, plan: Plan) -> bool {
    mine.is_open() && view.team_profit_by(mine, plan) > Some(Money::ZERO)
}

/// Whether the purse, with all stock sold, can neither work a paying vein nor reach a new one.
pub fn is_hopeless(view: View) -> bool {
    let (means, wage) = (view.cash() + view.stock_value(), view.rules.crews.usual().wage);
    let to_dig = |feet: Feet| wage.times(view.work_for(feet).0 + 1);
    let short_approach = Feet(view.rules.survey.surface.approach.least() as u32 * 2);
    let in_reach = |mine: &Mine| match mine.ore {
        Some(_) => pays(view, mine, Plan::Best) && means >= wage,
        None => means >= to_dig(mine.approach() - mine.dug),
    };
    means < to_dig(short_approach)
        && !view.mines.iter().any(in_reach)
        && view.sums().all(|(_, sum)| sum.amount < Money::ZERO)
}

pub fn warnings(view: View) -> Vec<Warning> {
    let (net, mut found) = (weekly_net(view), Vec::new());
    found.extend(is_hopeless(view).then_some(Warning::Hopeless));
    found.extend((view.last_week.unpaid > 0).then_some(Warning::Unpaid(view.last_week.unpaid)));
    if let Some(due) = view.running_scenario().and_then(|scenario| scenario.dues.front()) {
        let weeks = u64::from((due.week - view.week).0);
        let short =
            weeks <= SOON && view.cash() + view.stock_value() + net.times(weeks) < due.amount;
        found.extend(short.then_some(Warning::DueShort { amount: due.amount, week: due.week }));
    }
    let weeks = view.cash().buys(-net);
    found.extend(
        (weeks <= SOON && view.last_week.unpaid == 0).then_some(Warning::CashOut { weeks }),
    );

    let working = || view.mines.iter().filter(|mine| view.at_work(mine) > 0);
    found.extend(working().filter_map(|mine| {
        let profit = view.team_profit(mine).filter(|profit| *profit < Money::ZERO)?;
        Some(Warning::Losing(mine.id, -profit))
    }));
    found.extend(
        working().filter(|mine| view.fall_percent(mine) > 0).map(|mine| Warning::Unsound(mine.id)),
    );
    let can_back_up = |mine: &Mine| {
        matches!(mine.plan, Plan::Own | Plan::Hire)
            || (mine.plan == Plan::Best && view.policy.hold_metal)
    };
    let waiting = working().filter(|mine| can_back_up(mine) && mine.stock > view.weekly_ore(mine));
    let ore: Stone = waiting.map(|mine| mine.stock).sum();
    found.extend((ore > Stone::ZERO).then_some(Warning::Backlog { ore }));

    let weeks_left =
        view.running_scenario().map_or(u64::MAX, |it| (it.deadline - view.week).0.into());
    let idle = || view.mines.iter().filter(|mine| mine.crew.teams == 0);
    let paying = idle().filter(|mine| pays(view, mine, mine.plan));
    found.extend(
        paying.filter_map(|mine| Some(Warning::IdleVein(mine.id, view.team_profit(mine)?))),
    );
    // Weighing a prospect takes a moment, and the newest are the ones still in question.
    let prospects = idle()
        .rev()
        .filter(|mine| mine.ore.is_none())
        .take(8)
        .map(|mine| (mine.id, Prospect::of(view, mine)));
    let affordable = prospects.filter(|(_, it)| {
        it.worth() > it.cost.times(2_u32)
            && it.cost <= view.cash()
            && it.cost.buys(view.rules.crews.usual().wage.times(view.settings.teams_per_face)) + 2
                < weeks_left
    });
    found.extend(
        affordable
            .max_by_key(|(_, it)| it.worth() - it.cost)
            .map(|(mine, _)| Warning::WorthDigging(mine)),
    );
    if weeks_left > SOON / 2 && view.hexes.iter().any(|hex| view.survey_job(hex.id, None).is_ok()) {
        found.extend(
            view.surveyors
                .iter()
                .find(|who| who.task.is_none())
                .map(|who| Warning::IdleSurveyor(who.id())),
        );
    }
    found.retain(|warning| !warning.chore().is_some_and(|chore| view.policy.delegates(chore)));
    found
}

/// The first of a scenario's hints whose cue holds.
pub fn hint<'a>(view: View<'a>, warnings: &[Warning]) -> Option<&'a Text> {
    let scenario = view.running_scenario().filter(|scenario| scenario.hints_shown)?;
    let warned = |test: fn(&Warning) -> bool| warnings.iter().any(test);
    let holds = |cue: Cue| match cue {
        Cue::InboxWaits => !view.inbox.items.is_empty() && !view.policy.delegates(Chore::Inbox),
        Cue::OreHeld => {
            view.mines.iter().any(|mine| mine.plan == Plan::Hold && mine.stock > Stone::ZERO)
        }
        Cue::VeinIdle => warned(|it| matches!(it, Warning::IdleVein(..))),
        Cue::NothingSurveyed => {
            view.hexes.iter().all(|hex| hex.surveys.is_empty()) && view.surveyors[0].task.is_none()
        }
        Cue::ApproachIdle => warned(|it| matches!(it, Warning::WorthDigging(_))),
        Cue::SurveyorIdle => warned(|it| matches!(it, Warning::IdleSurveyor(_))),
        Cue::LosingMoney => warned(|it| matches!(it, Warning::Losing(..))),
        Cue::RoomForTeams => view.mines.iter().any(|mine| {
            let wage = view.rules.crews[mine.crew.kind].wage;
            view.team_profit(mine) > Some(wage)
                && mine.crew.teams < view.room(mine)
                && view.cash() >= wage.times(mine.crew.teams + 1)
        }),
        Cue::OneSurveyor => view.surveyors.len() == 1 && view.cash() >= Money::gp(2_000),
        Cue::NoStandingOrders => {
            !view.policy.retry_surveys && view.hexes.iter().any(|hex| !hex.surveys.is_empty())
        }
        Cue::Always => true,
    };
    scenario.hints.iter().find(|(cue, _)| holds(*cue)).map(|(_, text)| text)
}
