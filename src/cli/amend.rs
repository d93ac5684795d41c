//! `adit amend`.

use super::arguments::Amend;
use super::caller::{Caller, tell};
use super::error::{Done, Error};
use super::{open, orders};
use crate::game;
use crate::report::{amending, json};
use crate::store::{Cause, Step};

pub fn amend(caller: Caller, asked: Amend) -> Done {
    let judge = caller.judge.ok_or(Error::AmendNeedsJudge)?;
    let mut session = open::session(&asked.campaign)?;
    let owner = caller.actor_in(session.campaign())?.owner();
    let orders = orders::rejoined(&asked.orders);
    let orders = orders.iter().flat_map(|order| order.lines()).map(String::from).collect();
    let amend = game::Amend { back: asked.back, orders, ahead: asked.before, owner };
    let amended = amend.try_on(&session, judge)?;

    let from_week = amended.week;
    let label = Cause::Amended(amended.amendment.clone()).label(Step::BRIEF);
    let was = session.campaign().truth(judge, None);
    let differences = amending::differences(was, amended.campaign.truth(judge, None), from_week);
    let report = amending::report(&label, from_week, &differences);
    let kept = !asked.preview;
    if kept {
        amended.keep(&mut session);
    } else {
        session.note_preview(crate::sim::Actor::Judge(judge, None));
    }
    open::save(&session)?;

    let answer = json::Amended { kept, from_week, differences };
    caller.report(|| report, || json::Marked::when(true, answer))?;
    tell(match kept {
        true => format!(
            "It is kept, as one step to undo. The players are not told: send them a handout --since {}.",
            from_week.0
        ),
        false => "This was a preview: nothing is kept.".into(),
    });
    Ok(())
}
