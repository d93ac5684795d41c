//! Amending the past. What differs is shown first, over the question of whether to keep it.

use super::dashboard::Dashboard;
use super::failure::Failure;
use crate::game::Amend;
use crate::report::{Tone, amending};
use crate::sim::Refusal;
use crate::store::{Cause, Step};
use crate::tui::dialogs::{self, Dialog};

pub fn show(dashboard: &mut Dashboard, amend: Amend) -> Result<(), Failure> {
    let play = dashboard.play()?;
    let judge = play.actor.token().ok_or(Refusal::JudgesOnly)?;
    let amended = amend.clone().try_on(&play.session, judge)?;
    let was = play.session.campaign().truth(judge, None);
    let differences = amending::differences(was, amended.campaign.truth(judge, None), amended.week);
    let label = Cause::Amended(amended.amendment).label(Step::BRIEF);
    dashboard.offer(dialogs::confirm_amendment(amend));
    dashboard.dialogs.push(Dialog::reader(amending::report(&label, amended.week, &differences)));
    Ok(())
}

pub fn keep(dashboard: &mut Dashboard, amend: Amend) -> Result<(), Failure> {
    let play = dashboard.play()?;
    let judge = play.actor.token().ok_or(Refusal::JudgesOnly)?;
    amend.try_on(&play.session, judge)?.keep(&mut play.session);
    dashboard.say(Tone::Good, "The past is amended. One undo takes it all back.");
    Ok(())
}
