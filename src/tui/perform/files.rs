//! Starting, opening, copying and leaving campaigns, and what to do when a save fails.

use std::path::Path;

use super::dashboard::Dashboard;
use super::failure::Failure;
use super::play::Play;
use super::{exports, sittings, time};
use crate::game::import::Import;
use crate::game::{self, Session};
use crate::paint::Banner;
use crate::report::{self, Tone};
use crate::rules::Rules;
use crate::sim::{Actor, Campaign, Refusal};
use crate::store;
use crate::tui::dialogs::{Dialog, MenuKind, Reader, file_forms, file_menus};
use crate::tui::message::Message;
use crate::tui::offer::{Exit, FileDeed, Founding, Request};
use crate::units::Week;

pub fn perform(dashboard: &mut Dashboard, deed: FileDeed) -> Result<(), Failure> {
    match deed {
        FileDeed::ChooseScenario => dashboard.offer(file_menus::scenarios()),
        FileDeed::SetUp(scenario) if scenario.ready => {
            let path = store::campaign_path(&file_forms::free_name(&scenario.id))?;
            let rules = Rules::built_in();
            let settings = Vec::new();
            found(
                dashboard,
                Founding {
                    path,
                    scenario: *scenario,
                    seed: None,
                    settings,
                    rules,
                    overwrite: false,
                },
            )?;
        }
        FileDeed::SetUp(scenario) => {
            dashboard.dialogs.push(Dialog::Form(file_forms::new_campaign(*scenario)));
        }
        FileDeed::Found(founding) => found(dashboard, *founding)?,
        FileDeed::Example => open_example(dashboard)?,
        FileDeed::ChooseSave => dashboard.offer(file_menus::saves(store::campaigns()?)),
        FileDeed::AskPath => dashboard.dialogs.push(Dialog::Form(file_forms::open_path())),
        FileDeed::Open(path) => open(dashboard, &path)?,
        FileDeed::OpenBackup(path) => open_backup(dashboard, &path)?,
        FileDeed::SaveCopy(path) => save_copy(dashboard, &path)?,
        FileDeed::Export { path, what, secrets } => {
            let said = exports::write(dashboard.play()?, &path, what, secrets)?;
            dashboard.say(Tone::Good, said);
        }
        FileDeed::Import { file, meanings, columns, with_names } => {
            import(
                dashboard,
                Import { file: &file, meanings: &meanings, columns: &columns, with_names },
            )?;
        }
        FileDeed::Reload => reload(dashboard)?,
        FileDeed::Overrule => dashboard.play()?.session.overrule(),
        FileDeed::Leave(exit) => leave(dashboard, exit),
        FileDeed::Abandon(exit) => abandon(dashboard, exit),
    }
    Ok(())
}

pub fn begin(dashboard: &mut Dashboard, session: Session, actor: Actor) {
    let sender = dashboard.sender.clone();
    session.watch_saves(Box::new(move |result| {
        sender.send(Message::Saved(result)).ok();
    }));
    dashboard.dialogs.clear();
    let view = session.campaign().view(actor);
    // A game with leases opens with the standings.
    let opening_entries = usize::from(view.has_leases());
    let is_unplayed =
        view.realm.week == Week::ZERO && view.journal.entries.len() <= opening_entries;
    let has_aim = view.scenario.is_some() || !report::leases::rivalry(view).is_empty();
    if has_aim && is_unplayed {
        if view.has_living_country() && !actor.is_judge() {
            dashboard.dialogs.push(sittings::unprompted(view));
        }
        let briefing = Reader::of(report::scenario::briefing(view)).under(Banner::Dawn);
        dashboard.dialogs.push(Dialog::Reader(briefing.passing_keys_on()));
    }
    dashboard.play = Some(Play::new(session, actor));
    tell_notices(dashboard);
}

fn tell_notices(dashboard: &mut Dashboard) {
    let Some(play) = &dashboard.play else { return };
    let notices: Vec<String> = play.session.notices().map(|it| format!("Note: {it}.")).collect();
    if !notices.is_empty() {
        dashboard.say(Tone::Bad, notices.join(" "));
    }
}

/// Waits for the last save.
pub fn finish(dashboard: &mut Dashboard) -> Result<(), store::Error> {
    time::cancel_dialogs(dashboard);
    match dashboard.play.take() {
        Some(play) => play.session.flush(),
        None => Ok(()),
    }
}

pub fn on_saved(dashboard: &mut Dashboard, result: Result<(), store::Error>) {
    tell_notices(dashboard);
    let Some(play) = &mut dashboard.play else { return };
    let was_saved = play.unsaved.is_none();
    play.unsaved = result.as_ref().err().map(store::Error::cause);
    if was_saved && matches!(result, Err(store::Error::ChangedOutside(_))) {
        // Beneath whatever is open, so that a key meant for that cannot answer it.
        dashboard.dialogs.insert(0, Dialog::Menu(file_menus::changed_outside()));
    }
}

fn found(dashboard: &mut Dashboard, founding: Founding) -> Result<(), Failure> {
    let seed = founding.seed.unwrap_or_else(game::random_seed);
    let campaign = founding.with_seed(seed).create()?;
    match Session::create(&founding.path, campaign, founding.overwrite) {
        Ok(session) => begin(dashboard, session, Actor::Player),
        Err(game::Error::Store(store::Error::Exists(_))) => {
            let name = store::campaign_name(&founding.path);
            dashboard.offer(file_menus::replace(founding));
            return Err(Failure::NameTaken { name });
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

fn open_example(dashboard: &mut Dashboard) -> Result<(), Failure> {
    let path = store::campaign_path(&file_forms::free_name("example"))?;
    begin(dashboard, Session::create(&path, game::example(), false)?, Actor::Player);
    Ok(())
}

fn open_backup(dashboard: &mut Dashboard, save: &Path) -> Result<(), Failure> {
    let backup = store::newest_backup(save).ok_or(Failure::BackupGone)?;
    let name = format!("{}-restored", store::campaign_name(save));
    let path = store::campaign_path(&file_forms::free_name(&name))?;
    backup.restore_as(&path)?;
    open(dashboard, &path)
}

fn open(dashboard: &mut Dashboard, path: &Path) -> Result<(), Failure> {
    match Session::open(path) {
        Ok(session) => begin(dashboard, session, Actor::Player),
        Err(error) => {
            let Err(damage) = store::read_campaign(path) else { return Err(error.into()) };
            let backup = store::newest_backup(path).ok_or(error)?;
            dashboard.offer(file_menus::damaged(path, damage, backup.campaign.realm().week));
        }
    }
    Ok(())
}

fn reload(dashboard: &mut Dashboard) -> Result<(), Failure> {
    let path = dashboard.play()?.session.path().to_owned();
    // A file that will not open must not cost the play in hand.
    game::read(&path)?;
    dashboard.play = None;
    open(dashboard, &path)
}

/// Play goes on in the original, unless that cannot be saved.
fn save_copy(dashboard: &mut Dashboard, path: &Path) -> Result<(), Failure> {
    let play = dashboard.play()?;
    let copy = Session::create(path, Campaign::clone(play.session.campaign()), false)?;
    if play.unsaved.is_some() {
        let actor = play.actor;
        begin(dashboard, copy, actor);
        dashboard.say(Tone::Good, format_args!("Play goes on in {}.", path.display()));
    } else {
        dashboard.say(Tone::Good, format_args!("A copy is kept in {}.", path.display()));
    }
    Ok(())
}

fn import(dashboard: &mut Dashboard, import: Import) -> Result<(), Failure> {
    let play = dashboard.play()?;
    let Actor::Judge(judge, _) = play.actor else { return Err(Refusal::JudgesOnly.into()) };
    let tally = import.into_session(&mut play.session, judge)?;
    let cautions = tally.cautions(play.view());
    dashboard.say(Tone::Good, format_args!("Imported: {tally}. {}", cautions.join(" ")));
    Ok(())
}

fn leave(dashboard: &mut Dashboard, exit: Exit) {
    let in_front = dashboard.dialogs.last();
    if matches!(in_front, Some(Dialog::Menu(menu)) if menu.kind == MenuKind::LastChance) {
        return abandon(dashboard, exit);
    }
    time::cancel_dialogs(dashboard);
    if let Some(play) = &mut dashboard.play
        && let Err(error) = play.session.flush()
    {
        play.unsaved = Some(error.cause());
        return dashboard.offer(file_menus::not_saved(error, exit));
    }
    abandon(dashboard, exit);
}

fn abandon(dashboard: &mut Dashboard, exit: Exit) {
    time::cancel_dialogs(dashboard);
    match exit {
        Exit::ToShell => dashboard.request = Some(Request::Quit),
        Exit::ToTitle => dashboard.go_to_title(),
    }
}
