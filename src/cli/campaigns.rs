//! Commands about whole files: `new`, `list`, `scenarios`, `check` and `restore`.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::arguments::New;
use super::{Caller, Done};
use crate::game::{self, Error, NewCampaign, Session, random_seed};
use crate::report::{self, Doc};
use crate::rules::Rules;
use crate::sim::Campaign;
use crate::store::{self, Kind, ScenarioFile};
use crate::units::{limits, printable};

pub fn rules_from(file: Option<&Path>) -> Result<Arc<Rules>, Error> {
    Ok(file.map(store::read_rules).transpose()?.unwrap_or_else(Rules::built_in))
}

pub fn new(caller: Caller, new: New) -> Done {
    let (path, scenario) =
        (store::campaign_path(&new.campaign)?, ScenarioFile::find(&new.scenario)?);
    let (seed, rules) = (new.seed.unwrap_or_else(random_seed), rules_from(new.rules.as_deref())?);
    let campaign = NewCampaign { scenario, seed, settings: new.settings, rules }.create()?;
    let session = Session::create(&path, campaign, new.force).map_err(|error| match error {
        Error::Store(exists @ store::Error::Exists(_)) => {
            format!("{exists}; choose another name, or replace it with --force").into()
        }
        other => other,
    })?;
    let view = session.campaign().view();
    let briefing = || {
        let mut doc = report::scenario::briefing(view);
        doc.say(format_args!(
            "Begun, with {}. To play: adit play {}",
            view.cash(),
            game::language::join([&*printable(&new.campaign)])
        ));
        doc
    };
    caller.report(briefing, || report::json::status(view, None))
}

pub fn list(caller: Caller) -> Done {
    let mut paths = store::campaigns()?;
    paths.sort();
    let summary = |path: &Path| {
        store::read_campaign(path).map(|it| {
            (it.view().title.clone(), it.view().week, it.view().cash(), it.view().mines.len())
        })
    };
    let saves: Vec<_> =
        paths.iter().map(|path| (store::campaign_name(path), summary(path))).collect();
    let table = || {
        let mut doc = Doc::default();
        doc.table(
            ["Campaign", ">Week", ">Cash", ">Mines", "Title"],
            saves.iter().map(|(name, save)| match save {
                Ok((title, week, cash, mines)) => [
                    name.clone(),
                    week.0.to_string(),
                    cash.to_string(),
                    mines.to_string(),
                    title.to_string(),
                ],
                Err(error) => [
                    name.clone(),
                    "-".into(),
                    "-".into(),
                    "-".into(),
                    printable(&format!("cannot be opened: {}", error.cause())),
                ],
            }),
        );
        if saves.is_empty() {
            doc.say("No campaigns yet. Start one with `adit`, or `adit new NAME`.");
        }
        doc
    };
    let each = saves.iter().map(|(name, save)| match save {
        Ok((title, week, cash, mines)) => {
            json!({"name": name, "title": title, "week": week, "cash_cp": cash.0, "mines": mines})
        }
        Err(error) => json!({"name": name, "error": error.cause()}),
    });
    caller.report(table, || each.collect())
}

pub fn scenarios(caller: Caller) -> Done {
    let all = ScenarioFile::built_in();
    let mut doc = Doc::default();
    all.iter().for_each(|it| doc.fact(it.id, it.summary()));
    let each = all.iter().map(|it| json!({"id": it.id, "title": it.title, "briefing": it.briefing, "deadline": it.deadline, "settings": it.settings}));
    caller.report(|| doc, || each.collect::<Value>())
}

pub fn check(caller: Caller, file: &str) -> Done {
    let named =
        store::campaign_path(file).ok().filter(|path| path.exists() && !Path::new(file).is_file());
    let path = &named.unwrap_or_else(|| store::typed_path(file));
    let unopened = |error| game::with_backup(path, error);
    let text = store::read_text(path, limits::SAVE_BYTES).map_err(unopened)?;
    let kind = match store::kind_of(&text, path).map_err(unopened)? {
        Kind::Save => Campaign::from_text(&text, path).map(|_| "save").map_err(unopened)?,
        Kind::Rules => store::rules_from_text(&text, path).map(|_| "rules")?,
        Kind::Scenario => {
            let new = NewCampaign {
                scenario: ScenarioFile::from_text(&text, path)?,
                seed: 0,
                settings: Vec::new(),
                rules: Rules::built_in(),
            };
            let place = format!("{}: ", path.display());
            new.create().map_err(|why| Error::InOrder { place, why: Box::new(why) })?;
            "scenario"
        }
    };
    caller.answer(|| format!("This {kind} file is sound.\n"), || json!({"ok": true, "kind": kind}))
}

pub fn restore(caller: Caller, campaign: &str, new_name: &str) -> Done {
    let backup = store::newest_backup(&store::campaign_path(campaign)?)
        .ok_or(format!("{campaign} has no backup that opens"))?;
    let week = backup.view().week;
    Session::create(&store::campaign_path(new_name)?, backup, false)?;
    caller.answer(
        || format!("Restored from {week} as {}.\n", printable(new_name)),
        || json!({"week": week}),
    )
}
