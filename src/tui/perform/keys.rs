//! What an action or a click comes to when no dialog takes it.

use super::dashboard::Dashboard;
use super::failure::Failure;
use super::next_week::NextWeek;
use crate::game::Stop;
use crate::tui::action::Action;
use crate::tui::dialogs::{Dialog, Menu};
use crate::tui::offer::{Deed, Exit, FileDeed, MenuName, Passing, Request, Telling};
use crate::tui::scene::Scene;
use crate::tui::screens;
use crate::tui::tab::Tab;

/// An action that only moves the selection, or opens help, is done here.
pub fn press(dashboard: &mut Dashboard, action: Action) -> Result<Deed, Failure> {
    Ok(match action {
        Action::Quit => Deed::File(FileDeed::Leave(Exit::ToShell)),
        Action::Repaint => Deed::Request(Request::Repaint),
        Action::Suspend => Deed::Request(Request::Suspend),
        Action::Mouse => Deed::SwitchMouse,
        Action::Hide => Deed::HideSecrets,
        Action::EndTurn => Deed::EndTurn,
        Action::Help => {
            let help = Dialog::help(&dashboard.keymap, dashboard.scene());
            dashboard.dialogs.push(help);
            Deed::Nothing
        }
        _ => return press_on_screen(dashboard, action),
    })
}

/// The screen's offers come first, then its steering, then what the action means anywhere.
fn press_on_screen(dashboard: &mut Dashboard, action: Action) -> Result<Deed, Failure> {
    let Some(play) = &mut dashboard.play else {
        return Ok(dashboard.title.on_action(action).unwrap_or(Deed::Nothing));
    };
    let scene = play.scene(&dashboard.keymap);
    let screen = screens::in_front(&scene);
    let offers = screens::offers(&scene);
    if let Some(offer) = offers.iter().find(|offer| offer.key == Some(action)) {
        return Ok(offer.deed.clone());
    }
    let mut focus = play.focus.clone();
    focus.scroll = focus.scroll.min(dashboard.drawn.most_scroll);
    let scroll = focus.scroll;
    if screen.steer(&scene, action, &mut focus) {
        if matches!(action, Action::PageUp | Action::PageDown) {
            // A short panel turns a short page, or lines would be passed over.
            let page = dashboard.drawn.page.max(1);
            focus.scroll = focus.scroll.clamp(scroll.saturating_sub(page), scroll + page);
        }
        play.focus = focus;
        return Ok(Deed::Nothing);
    }
    anywhere(&scene, action).ok_or(Failure::IdleKey)
}

pub fn screen_menu(scene: &Scene) -> Dialog {
    Dialog::Menu(Menu::of(screens::in_front(scene).subject(scene), screens::offers(scene)))
}

/// The owner before or after the one in front, in a ring, at the same screen.
fn sit_beside(scene: &Scene, action: Action) -> Option<Deed> {
    let mut seats = scene.table.seats();
    if action == Action::PreviousOwner {
        seats.reverse();
    }
    let owner = match scene.view.seat() {
        Some(seat) => *seats.iter().skip_while(|owner| **owner != seat).nth(1).or(seats.first())?,
        None => scene.owner()?,
    };
    Some(Deed::Sit(owner, scene.focus.tab))
}

fn anywhere(scene: &Scene, action: Action) -> Option<Deed> {
    let judges_several = scene.is_judge() && scene.has_several_owners();
    let year = scene.view.rules.calendar.weeks_a_year();
    let tab = scene.focus.tab;
    let pass = |weeks, stop| Deed::Pass(Passing { weeks, stop, telling: Telling::Notice });
    Some(match action {
        Action::Select => Deed::ListOffers,
        Action::Judge if scene.is_judge() => Deed::HideSecrets,
        Action::Judge => Deed::Choose(MenuName::ConfirmJudge),
        // Between turns, nobody may move the campaign.
        _ if !scene.is_seated() && !scene.is_judge() => return None,
        Action::Owners if judges_several => Deed::ViewOwners,
        Action::NextOwner | Action::PreviousOwner if judges_several => sit_beside(scene, action)?,
        Action::Week => {
            let (weeks, stop) = NextWeek::PASSING;
            pass(weeks, stop)
        }
        // A judge has every encounter to run at the table, however small.
        Action::NextEvent if scene.is_judge() => pass(year, Stop::ForNews),
        Action::NextEvent => {
            Deed::Pass(Passing { weeks: year, stop: Stop::ForChoice, telling: Telling::Sitting })
        }
        Action::Undo => Deed::Undo,
        Action::Redo => Deed::Redo,
        Action::Command => Deed::OpenOrderLine,
        Action::Orders if !scene.is_seated() => Deed::ListOffers,
        _ if !scene.is_seated() => return None,
        Action::Sitting => Deed::OpenSitting,
        Action::NextScreen | Action::Right => Deed::Go(tab.next(scene.view)),
        Action::PreviousScreen | Action::Left => Deed::Go(tab.previous(scene.view)),
        Action::Back if scene.focus.filter(tab).is_some() => Deed::Filter(String::new()),
        Action::Back => Deed::Go(Tab::Overview),
        _ => return screens::shortcut(scene, action),
    })
}

/// A click selects a row, and a second acts on it.
pub fn click_row(dashboard: &mut Dashboard, row: usize) -> Deed {
    let Some(play) = &mut dashboard.play else { return dashboard.title.choose(row) };
    let scene = play.scene(&dashboard.keymap);
    let screen = screens::in_front(&scene);
    if screen.rows(&scene).selected == row {
        return Deed::Press(Action::Select);
    }
    let mut focus = play.focus.clone();
    screen.select(&scene, row, &mut focus);
    play.focus = focus;
    Deed::Nothing
}
