//! Whose domain is in front, and what must be gone when that changes.

use super::dashboard::Dashboard;
use super::failure::Failure;
use super::time;
use crate::sim::{Actor, OwnerId};
use crate::tui::tab::Tab;

/// Nothing that was open, typed, chosen or under way is left for whoever looks next.
fn change_hands(dashboard: &mut Dashboard, actor: Actor) -> Result<(), Failure> {
    dashboard.play()?.actor = actor;
    // The weeks for which real dice have been thrown are kept. With none, there is nothing to tell.
    time::withhold_die(dashboard).ok();
    dashboard.play()?.start_afresh();
    dashboard.dialogs.clear();
    dashboard.notice = None;
    Ok(())
}

pub fn sit(dashboard: &mut Dashboard, owner: OwnerId, tab: Tab) -> Result<(), Failure> {
    let actor = dashboard.play()?.actor.seated(Some(owner));
    change_hands(dashboard, actor)?;
    dashboard.play()?.focus.go(tab);
    Ok(())
}

/// From among the owners, the judge goes to that screen of the one who is selected.
pub fn go(dashboard: &mut Dashboard, tab: Tab) -> Result<(), Failure> {
    let scene = dashboard.scene().ok_or(Failure::NoCampaign)?;
    match scene.owner() {
        _ if scene.is_seated() => dashboard.play()?.focus.go(tab),
        Some(owner) if scene.is_judge() => sit(dashboard, owner, tab)?,
        _ => return Err(Failure::IdleKey),
    }
    Ok(())
}

pub fn end_turn(dashboard: &mut Dashboard) -> Result<(), Failure> {
    if !dashboard.play()?.view().realm.has_several_players() {
        return Err(Failure::IdleKey);
    }
    change_hands(dashboard, Actor::Player)
}

pub fn view_owners(dashboard: &mut Dashboard) -> Result<(), Failure> {
    let play = dashboard.play()?;
    let seat = play.view().seat();
    let row = play.view().realm.present().position(|(owner, _)| Some(owner) == seat);
    let actor = play.actor.seated(None);
    change_hands(dashboard, actor)?;
    dashboard.play()?.focus.set_row(row.unwrap_or(0));
    Ok(())
}

/// Whatever the judge had open, typed or worked out goes with the view. So does the domain in
/// front, if it may not be the bystander's.
pub fn hide_secrets(dashboard: &mut Dashboard) -> Result<(), Failure> {
    let Some(play) = dashboard.play.as_mut().filter(|play| play.actor.is_judge()) else {
        return Ok(());
    };
    if play.view().realm.has_several_owners() {
        return change_hands(dashboard, Actor::Player);
    }
    play.dismiss_judge();
    time::cancel_dialogs(dashboard);
    Ok(())
}

/// A ruling or an undo can add or remove an owner, and so unseat whoever is looking.
pub fn follow(dashboard: &mut Dashboard) {
    let Some(play) = dashboard.play.as_mut().filter(|play| play.has_moved()) else { return };
    // With one owner left, to name nobody would be to open that owner's domain unasked.
    if play.view().realm.has_several_owners() {
        play.actor = play.giver();
    }
    play.start_afresh();
    dashboard.dialogs.clear();
}
