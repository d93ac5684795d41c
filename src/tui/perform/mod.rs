//! Carrying out deeds. This is the only part of the dashboard that holds a campaign.

mod amending;
mod dashboard;
mod exports;
mod failure;
pub mod files;
mod forecaster;
mod job;
mod keys;
mod news;
mod next_week;
mod order_line;
mod play;
mod replay;
mod search;
mod seats;
mod sittings;
pub mod time;

pub use dashboard::Dashboard;
pub use failure::Failure;
pub use keys::click_row;

use super::dialogs::{self, Dialog, OrderLine};
use super::key::Mouse;
use super::offer::{Deed, Request};
use crate::game::language::{self, Applied};
use crate::report::Tone;
use crate::sim::{Act, Actor, Judge, Order};
use crate::store::Step;

pub fn perform(dashboard: &mut Dashboard, deed: Deed) -> Result<(), Failure> {
    match deed {
        Deed::Nothing => {}
        Deed::Press(action) => {
            let deed = keys::press(dashboard, action)?;
            perform(dashboard, deed)?;
        }
        Deed::Request(request) => dashboard.request = Some(request),
        Deed::SwitchMouse => switch_mouse(dashboard),
        Deed::File(deed) => files::perform(dashboard, deed)?,

        Deed::Go(tab) => seats::go(dashboard, tab)?,
        Deed::Show(place) => dashboard.play()?.focus.show(place),
        Deed::Filter(words) => dashboard.play()?.focus.set_filter(&words),
        Deed::Read(page) => dashboard.open(|scene| Dialog::page(page, scene)),
        Deed::Choose(menu) => dashboard.open(|scene| Dialog::menu(menu, scene)),
        Deed::Ask(form) => dashboard.open(|scene| Dialog::form(&form, scene)),
        Deed::OpenOrderLine => dashboard.dialogs.push(Dialog::Line(OrderLine::default())),
        Deed::OpenSitting => dashboard.open(|scene| sittings::unprompted(scene.view)),
        Deed::ShowSecrets => {
            let play = dashboard.play()?;
            play.actor = Actor::Judge(Judge::admit(), play.actor.owner());
        }
        Deed::HideSecrets => seats::hide_secrets(dashboard)?,
        Deed::ListOffers => dashboard.open(keys::screen_menu),

        Deed::Sit(owner, tab) => seats::sit(dashboard, owner, tab)?,
        Deed::EndTurn => seats::end_turn(dashboard)?,
        Deed::ViewOwners => seats::view_owners(dashboard)?,

        Deed::Give(act) => give_or_offer_a_loan(dashboard, act)?,
        Deed::GiveOnCredit { loan, order } => {
            let actor = dashboard.play()?.giver();
            for order in [Order::Borrow { amount: loan }, order] {
                give(dashboard, Applied { actor, act: Act::Order(order) })?;
            }
        }
        Deed::GiveFor(owner, act) => {
            let actor = dashboard.play()?.actor.seated(Some(owner));
            give(dashboard, Applied { actor, act })?;
        }
        Deed::Switch { standing, row } => {
            perform(dashboard, Deed::Give(Act::Order(Order::Standing(standing))))?;
            dashboard.open(|scene| Dialog::Menu(dialogs::standing_orders(scene.view).at(row)));
        }
        Deed::RunLine(line) => {
            let deed = order_line::run(dashboard, &line)?;
            perform(dashboard, deed)?;
        }
        Deed::Pass(passing) => time::pass(dashboard, passing)?,

        Deed::Undo => {
            let play = dashboard.play()?;
            let step = play.session.undo(play.actor)?.label(Step::BRIEF);
            match play.session.warning_of_mark() {
                Some(mark) => dashboard.say(Tone::Warning, format_args!("{mark}. Undone: {step}")),
                None => dashboard.say(Tone::Plain, format_args!("Undone: {step}")),
            }
        }
        Deed::Redo => {
            let play = dashboard.play()?;
            let step = play.session.redo(play.actor)?;
            dashboard.say(Tone::Plain, format_args!("Redone: {}", step.label(Step::BRIEF)));
        }
        Deed::Rewind(place) => {
            let play = dashboard.play()?;
            play.session.go_to(place, play.actor)?;
            if let Some(mark) = play.session.warning_of_mark() {
                dashboard.say(Tone::Warning, mark);
            }
        }
        Deed::ReturnTo(name) => {
            let play = dashboard.play()?;
            play.session.return_to(&name, play.actor)?;
            if let Some(mark) = play.session.warning_of_mark() {
                dashboard.say(Tone::Warning, mark);
            }
        }
        Deed::Checkpoint(name) => {
            let play = dashboard.play()?;
            play.session.checkpoint(name.clone(), play.actor)?;
            dashboard.say(Tone::Good, format_args!("Checkpoint {name} is kept."));
        }

        Deed::TryAmending(amend) => amending::show(dashboard, amend)?,
        Deed::Amend(amend) => amending::keep(dashboard, amend)?,

        Deed::Try(act) => dashboard.play()?.forecaster.try_order(act)?,
        Deed::ClearPlan => dashboard.play()?.forecaster.clear_plan(),
        Deed::LookAhead { weeks } => dashboard.play()?.forecaster.look_ahead(weeks),
    }
    Ok(())
}

fn switch_mouse(dashboard: &mut Dashboard) {
    match dashboard.mouse {
        Mouse::Points => {
            dashboard.mouse = Mouse::SelectsText;
            dashboard.say(Tone::Plain, "The mouse now selects text.");
        }
        Mouse::SelectsText => {
            dashboard.mouse = Mouse::Points;
            dashboard.say(Tone::Plain, "The mouse now works the dashboard.");
        }
    }
    dashboard.request = Some(Request::Repaint);
}

fn give_or_offer_a_loan(dashboard: &mut Dashboard, act: Act) -> Result<(), Failure> {
    let play = dashboard.play()?;
    if let Act::Order(order) = &act
        && let Some(menu) = dialogs::offer_of_a_loan(play.view(), order)
    {
        dashboard.dialogs.push(Dialog::Menu(menu));
        return Ok(());
    }
    let actor = play.giver();
    give(dashboard, Applied { actor, act })
}

fn give(dashboard: &mut Dashboard, applied: Applied) -> Result<(), Failure> {
    let view = dashboard.play()?.session.campaign().view(applied.actor);
    let words = language::spell(view, &applied.act);
    time::give(dashboard, applied, words)
}

/// Takes in whatever has finished in the background, and starts whatever has gone stale.
pub fn keep_up(dashboard: &mut Dashboard) -> Result<(), Failure> {
    let passed = time::collect(dashboard);
    seats::follow(dashboard);
    if let Some(play) = &mut dashboard.play {
        play.keep_up(&dashboard.sender)?;
    }
    passed
}
