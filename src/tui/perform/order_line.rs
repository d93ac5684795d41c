//! What was typed at the order line: an order, or one of a few commands.

use super::dashboard::Dashboard;
use super::failure::Failure;
use super::time;
use crate::game::{Stop, language};
use crate::tui::action::Action;
use crate::tui::offer::{Deed, MenuName, Passing, Telling};

/// An order is given here, under the words that were typed. A command is returned as a deed.
pub fn run(dashboard: &mut Dashboard, line: &str) -> Result<Deed, Failure> {
    let play = dashboard.play()?;
    if !line.trim().is_empty() {
        play.typed.retain(|earlier| earlier != line);
        play.typed.push(line.to_owned());
    }
    let view = play.view();
    let command = line.trim().to_lowercase();
    if let Some(span) = command.strip_prefix("advance ") {
        let weeks = view.rules.calendar.weeks(span.parse()?, view.realm.week)?;
        return Ok(Deed::Pass(Passing { weeks, stop: Stop::AtTheEnd, telling: Telling::Digest }));
    }
    match command.as_str() {
        "q" | "quit" => Ok(Deed::Press(Action::Quit)),
        "amend" if play.actor.is_judge() => Ok(Deed::Choose(MenuName::Amend)),
        "help" => Ok(Deed::Press(Action::Help)),
        _ => {
            if let Some(applied) = language::read_for(play.session.campaign(), line, play.giver())?
            {
                time::give(dashboard, applied, line.trim().into())?;
            }
            Ok(Deed::Nothing)
        }
    }
}
