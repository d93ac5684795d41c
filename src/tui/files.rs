//! Starting, opening, copying and leaving campaigns, and what to do when a save fails.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::app::{App, Message, Request};
use super::dialogs::{Dialog, Form, Menu, Reader};
use super::offer::{Deed, Export, FileDeed, Offer};
use super::perform::Performed;
use super::play::Play;
use crate::game::{self, Error, Session};
use crate::report::{self, Format, Tone};
use crate::sim::Campaign;
use crate::store::{self, ScenarioFile};
use crate::units::Week;

pub fn title_menu() -> Menu {
    let latest = store::campaigns().unwrap_or_default().into_iter().next();
    let carry_on = latest.map(|path| {
        Offer::file(format_args!("Continue {}", store::campaign_name(&path)), FileDeed::Open(path))
    });
    let others = [
        Offer::file("New game", FileDeed::ChooseScenario),
        Offer::file("Open a campaign", FileDeed::ChooseSave),
        Offer::file("Example: a domain in its second year", FileDeed::Example),
        Offer::file("Quit", FileDeed::Leave { quit: true, anyway: false }),
    ];
    Menu::of("", carry_on.into_iter().chain(others))
}

/// `stem`, or `stem-2`, `stem-3`... if that is taken.
pub fn free_name(stem: &str) -> String {
    let mut names =
        [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    names
        .find(|name| !store::campaign_path(name).is_ok_and(|path| path.exists()))
        .unwrap_or_default()
}

fn said(error: impl ToString) -> String {
    error.to_string()
}

impl App {
    pub fn begin(&mut self, session: Session, actor: crate::sim::Actor) {
        let (sender, view) = (self.sender.clone(), session.campaign().view());
        session.watch_saves(Box::new(move |result| drop(sender.send(Message::Saved(result)))));
        self.dialogs.clear();
        if view.scenario.is_some() && view.week == Week::ZERO && view.journal.entries.is_empty() {
            self.dialogs.push(Dialog::Reader(
                Reader::of(report::scenario::briefing(view)).passing_keys_on(),
            ));
        }
        self.play = Some(Play::new(session, actor));
    }

    /// Waits for the last save.
    pub fn finish(&mut self) -> Result<(), store::Error> {
        self.cancel_dialogs();
        self.play.take().map_or(Ok(()), |play| play.session.flush())
    }

    pub fn on_saved(&mut self, result: Result<(), store::Error>) {
        let Some(play) = &mut self.play else { return };
        let first_failure =
            std::mem::replace(&mut play.unsaved, result.as_ref().err().map(store::Error::cause))
                .is_none();
        if first_failure && matches!(result, Err(store::Error::ChangedOutside(_))) {
            let choices = [
                Offer::new("Decide later; nothing is saved until then", Deed::Nothing),
                Offer::file("Load the file, and drop my last step", FileDeed::Reload),
                Offer::new("Save my play as a copy", Deed::Ask(Form::save_copy)),
                Offer::file("Save my play over the file", FileDeed::Overrule),
            ];
            let menu = Menu::of("The save has changed", choices)
                .saying("Something else has changed this campaign's file since it was opened.");
            self.dialogs.insert(0, Dialog::Menu(menu));
        }
    }

    pub fn handle_file(&mut self, deed: FileDeed) -> Performed {
        match deed {
            FileDeed::ChooseScenario => {
                let scenarios = ScenarioFile::built_in().into_iter().enumerate();
                let offers = scenarios.map(|(place, it)| {
                    Offer::file(it.id, FileDeed::SetUp(place)).note(it.summary())
                });
                self.dialogs.push(Dialog::Menu(Menu::of("New game", offers)));
            }
            FileDeed::SetUp(place) => self.dialogs.push(Dialog::Form(Form::new_campaign(
                ScenarioFile::built_in().swap_remove(place),
            ))),
            FileDeed::ChooseSave => {
                let saves = store::campaigns()
                    .map_err(said)?
                    .into_iter()
                    .map(|path| Offer::file(store::campaign_name(&path), FileDeed::Open(path)));
                self.dialogs.push(Dialog::Menu(Menu::of(
                    "Open a campaign",
                    saves.chain([Offer::file("A file somewhere else...", FileDeed::AskPath)]),
                )));
            }
            FileDeed::AskPath => self.dialogs.push(Dialog::Form(Form::open_path())),
            FileDeed::Open(path) => self.open(&path)?,
            FileDeed::Start { path, campaign, overwrite } => {
                self.start(path, *campaign, overwrite)?
            }
            FileDeed::Example => self.start(
                store::campaign_path(&free_name("example")).map_err(said)?,
                game::example(),
                false,
            )?,
            FileDeed::OpenBackup(path) => {
                let name = free_name(&format!("{}-restored", store::campaign_name(&path)));
                self.start(
                    store::campaign_path(&name).map_err(said)?,
                    store::newest_backup(&path).ok_or("the backup has gone")?,
                    false,
                )?;
            }
            FileDeed::SaveCopy(path) => self.save_copy(&path)?,
            FileDeed::Export(path, what) => self.export(&path, what)?,
            FileDeed::Overrule => self.play.iter().for_each(|play| play.session.overrule()),
            FileDeed::Reload => {
                let Some(path) = self.play.as_ref().map(|play| play.session.path().to_owned())
                else {
                    return Ok(());
                };
                // A file that will not open must not cost the play in hand.
                game::read(&path).map_err(said)?;
                self.play = None;
                self.open(&path)?;
            }
            FileDeed::Leave { quit, anyway } => self.leave(quit, anyway),
        }
        Ok(())
    }

    fn open(&mut self, path: &Path) -> Performed {
        match Session::open(path) {
            Ok(session) => self.begin(session, crate::sim::Actor::Owner),
            Err(error) => {
                let (Err(damage), Some(backup)) =
                    (store::read_campaign(path), store::newest_backup(path))
                else {
                    return Err(said(error));
                };
                let label =
                    format!("Open a copy of its newest good backup, from {}", backup.view().week);
                let menu = Menu::of(
                    "This save cannot be opened",
                    [
                        Offer::file(label, FileDeed::OpenBackup(path.to_owned())),
                        Offer::new("Back", Deed::Nothing),
                    ],
                );
                self.dialogs
                    .push(Dialog::Menu(menu.saying(&format!("{damage}. The file is untouched."))));
            }
        }
        Ok(())
    }

    fn start(&mut self, path: PathBuf, campaign: Campaign, overwrite: bool) -> Performed {
        match Session::create(&path, campaign.clone(), overwrite) {
            Ok(session) => self.begin(session, crate::sim::Actor::Owner),
            Err(Error::Store(store::Error::Exists(_))) => {
                let (name, campaign) = (store::campaign_name(&path), Box::new(campaign));
                let replace = Offer::file(
                    "Replace it, and lose it for good",
                    FileDeed::Start { path, campaign, overwrite: true },
                );
                self.dialogs.push(Dialog::Menu(Menu::of(
                    format_args!("Replace {name}?"),
                    [Offer::new("Choose another name", Deed::Nothing), replace],
                )));
                return Err(format!("a campaign named {name} already exists"));
            }
            Err(error) => return Err(said(error)),
        }
        Ok(())
    }

    /// Play goes on in the original, unless that cannot be saved.
    fn save_copy(&mut self, path: &Path) -> Performed {
        let Some(play) = &self.play else { return Ok(()) };
        let copy =
            Session::create(path, Campaign::clone(play.session.campaign()), false).map_err(said)?;
        let moving = play.unsaved.is_some();
        if moving {
            self.begin(copy, play.actor);
        }
        self.say(
            Tone::Good,
            format_args!(
                "{} {}.",
                if moving { "Play goes on in" } else { "A copy is kept in" },
                path.display()
            ),
        );
        Ok(())
    }

    fn export(&mut self, path: &Path, what: Export) -> Performed {
        let Some(play) = &self.play else { return Ok(()) };
        let (campaign, view) = (play.session.campaign(), play.session.campaign().view());
        let written = std::fs::File::create_new(path).and_then(|mut file| match what {
            Export::Ledger => report::books::csv_file(view, file),
            Export::Map(mine) => file.write_all(report::map::svg(view, &view[mine]).as_bytes()),
            Export::Handout { format, since, secrets } => {
                let doc = report::handout::handout(
                    view,
                    campaign.truth_for(play.actor).filter(|_| secrets),
                    since,
                    format == Format::Html,
                );
                file.write_all(doc.export(format).as_bytes())
            }
        });
        written.map_err(|why| format!("{}: {why}", path.display()))?;
        self.say(
            Tone::Good,
            format_args!("Written to {}.", std::path::absolute(path).map_err(said)?.display()),
        );
        Ok(())
    }

    fn leave(&mut self, quit: bool, anyway: bool) {
        let insisted =
            matches!(self.dialogs.last(), Some(Dialog::Menu(menu)) if menu.title == NOT_SAVED);
        self.cancel_dialogs();
        if let Some(play) = self.play.as_mut().filter(|_| !anyway && !insisted)
            && let Err(error) = play.session.flush()
        {
            play.unsaved = Some(error.cause());
            let choices = [
                Offer::new("Save a copy somewhere else", Deed::Ask(Form::save_copy)),
                Offer::file("Try again", FileDeed::Leave { quit, anyway: false }),
                Offer::file(
                    "Leave, and lose the latest play",
                    FileDeed::Leave { quit, anyway: true },
                ),
            ];
            self.dialogs.push(Dialog::Menu(Menu::of(NOT_SAVED, choices).saying(&said(error))));
        } else if quit {
            self.request = Some(Request::Quit);
        } else {
            self.play = None;
            self.title = title_menu();
        }
    }
}

const NOT_SAVED: &str = "Not saved";
