//! Commands about whole files: `new`, `list`, `scenarios`, `check` and `restore`.

use std::path::{Path, PathBuf};

use super::arguments::{New, Restore};
use super::caller::Caller;
use super::error::{Done, Error};
use super::open;
use crate::game::{self, NewCampaign, Session, language, random_seed};
use crate::report::json::{self, FileKind, ListedCampaign};
use crate::report::{self, Doc};
use crate::rules::Rules;
use crate::sim::{Actor, Campaign, View};
use crate::store::{self, Kind, ScenarioFile};
use crate::units::{Money, limits, printable};

pub fn new(caller: Caller, new: New) -> Done {
    let path = store::campaign_path(&new.campaign)?;
    let wanted = NewCampaign {
        scenario: ScenarioFile::find(&new.scenario)?.with_options(&new.options)?,
        seed: new.seed.unwrap_or_else(random_seed),
        settings: new.settings,
        rules: open::rules(new.rules.as_deref())?,
    };
    let campaign = wanted.create()?;
    let actor = caller.actor_in(&campaign)?;
    let session = match Session::create(&path, campaign, new.force) {
        Err(game::Error::Store(store::Error::Exists(path))) => return Err(Error::Exists(path)),
        created => created?,
    };
    open::warn(session.notices());
    let view = session.campaign().view(actor);
    caller.report(|| welcome(view, &new.campaign), || json::Status::of(view, None))
}

fn welcome(view: View, name: &str) -> Doc {
    let name = language::join([&*printable(name)]);
    let mut doc = report::scenario::briefing(view);
    doc.say(format_args!("Begun, with {}. To play: adit play {name}", view.cash()));
    doc
}

pub fn list(caller: Caller) -> Done {
    let mut paths = store::campaigns()?;
    paths.sort();
    let campaigns: Vec<ListedCampaign> = paths.iter().map(|path| listed(caller, path)).collect();
    caller.report(|| campaign_table(&campaigns), || &campaigns)
}

fn listed(caller: Caller, path: &Path) -> ListedCampaign {
    let name = store::campaign_name(path);
    let campaign = match store::read_campaign(path) {
        Ok(campaign) => campaign,
        Err(error) => return ListedCampaign::Broken { name, error: error.cause() },
    };
    // An owner of one campaign need not be in the next.
    let owner = caller.owner.and_then(|name| campaign.realm().owner_named(name));
    let view = campaign.view(Actor::new(None, owner));
    ListedCampaign::Sound {
        name,
        title: view.title().clone(),
        week: view.realm.week,
        cash_cp: view.cash().0,
        mines: view.listed_mines().count(),
        private: view.seat().is_none(),
    }
}

fn campaign_table(campaigns: &[ListedCampaign]) -> Doc {
    let mut doc = Doc::default();
    if campaigns.is_empty() {
        doc.say("No campaigns yet. Start one with `adit`, or `adit new NAME`.");
    }
    let columns = ["Campaign", ">Week", ">Cash", ">Mines", "Title"];
    doc.table(columns, campaigns.iter().map(campaign_row));
    doc
}

fn campaign_row(campaign: &ListedCampaign) -> [String; 5] {
    match campaign {
        ListedCampaign::Sound { name, title, week, private: true, .. } => [
            name.clone(),
            week.0.to_string(),
            "-".into(),
            "-".into(),
            format!("{title}, and others"),
        ],
        ListedCampaign::Sound { name, title, week, cash_cp, mines, .. } => [
            name.clone(),
            week.0.to_string(),
            Money(*cash_cp).to_string(),
            mines.to_string(),
            title.to_string(),
        ],
        ListedCampaign::Broken { name, error } => {
            let why = format!("cannot be opened: {}", printable(error));
            [name.clone(), "-".into(), "-".into(), "-".into(), why]
        }
    }
}

pub fn scenarios(caller: Caller) -> Done {
    let scenarios = ScenarioFile::built_in();
    let mut doc = Doc::default();
    for scenario in &scenarios {
        doc.fact(scenario.id, scenario.summary());
        for option in &scenario.options {
            let values = option.values.iter().map(|value| value.name.to_string());
            doc.fact(
                "",
                format_args!("--with {}={}", option.name, values.collect::<Vec<_>>().join("|")),
            );
        }
    }
    let listed: Vec<_> = scenarios.iter().map(json::ListedScenario::of).collect();
    caller.report(|| doc, || listed)
}

pub fn check(caller: Caller, file: &str) -> Done {
    let path = file_or_campaign(file);
    let kind = validate(&path)?;
    let name = match kind {
        FileKind::Save => "save",
        FileKind::Rules => "rules",
        FileKind::Scenario => "scenario",
    };
    caller.answer(|| format!("This {name} file is sound.\n"), || json::Checked { ok: true, kind })
}

/// A file of that very name comes before a campaign in the saves folder.
fn file_or_campaign(typed: &str) -> PathBuf {
    let file = store::typed_path(typed);
    match store::campaign_path(typed) {
        Ok(campaign) if campaign.exists() && !file.is_file() => campaign,
        _ => file,
    }
}

fn validate(path: &Path) -> Result<FileKind, Error> {
    let unopened = |error| game::with_backup(path, error);
    let text = store::read_text(path, limits::SAVE_BYTES).map_err(unopened)?;
    match store::kind_of(&text, path).map_err(unopened)? {
        Kind::Save => {
            Campaign::from_text(&text, path).map_err(unopened)?;
            Ok(FileKind::Save)
        }
        Kind::Rules => {
            store::rules_from_text(&text, path)?;
            Ok(FileKind::Rules)
        }
        Kind::Scenario => {
            // Only a start shows whether its setup orders can be given.
            let trial = NewCampaign {
                scenario: ScenarioFile::from_text(&text, path)?,
                seed: 0,
                settings: Vec::new(),
                rules: Rules::built_in(),
            };
            trial.create().map_err(|why| Error::Scenario { file: path.into(), why })?;
            Ok(FileKind::Scenario)
        }
    }
}

pub fn restore(caller: Caller, asked: Restore) -> Done {
    let backup = backup_of(&asked)?;
    caller.actor_in(&backup.campaign)?;
    open::warn(backup.restore_as(&store::campaign_path(&asked.new_name)?)?);
    let week = backup.campaign.realm().week;
    let text = format!("Restored from {week} as {}.\n", printable(&asked.new_name));
    caller.answer(|| text, || json::Restored { week })
}

fn backup_of(asked: &Restore) -> Result<store::Backup, Error> {
    let campaign = asked.campaign.clone();
    let path = store::campaign_path(&campaign)?;
    let last = store::last_replaced(&path);
    match asked.replaced {
        None => store::newest_backup(&path).ok_or(Error::NoBackup { campaign }),
        Some(number) => store::replaced(&path, number.unwrap_or(last))
            .ok_or(Error::NotSetAside { campaign, last }),
    }
}
