//! Commands that only read a campaign.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use super::caller::{Caller, print, write_json};
use super::error::{Done, Error};
use super::open;
use crate::game::language;
use crate::report::journal::Pages;
use crate::report::json::Marked;
use crate::report::{self, Doc, Format, SECRET_MARK, json};
use crate::rules::{self, Rules};
use crate::units::Week;

pub fn status(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let doc = || {
        let mut doc = report::status::status(view);
        if let Some(truth) = truth {
            doc.append(report::truth::secrets(truth));
        }
        doc
    };
    caller.report(doc, || Marked::when(truth.is_some(), json::Status::of(view, truth)))
}

pub fn log(caller: Caller, name: &str, since: u32, last: Option<usize>) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let pages = Pages::of(view, campaign.truth_for(actor));
    let skipped = last.map_or(0, |last| pages.len().saturating_sub(last));
    let wanted = || pages.after(skipped).filter(|page| page.entry.week >= Week(since));
    let secret = caller.is_judge();
    if caller.json {
        // A list has no field to mark, so each entry carries the mark.
        let entry = |page| Marked::when(secret, json::Entry::on(view, page));
        let entries = json::Streamed::new(|| wanted().map(entry));
        return print(|out| write_json(out, &entries));
    }
    print(|out| {
        if secret {
            writeln!(out, "{SECRET_MARK}\n")?;
        }
        if pages.len() == 0 {
            writeln!(out, "Nothing has happened yet.")?;
        }
        for page in wanted() {
            writeln!(out, "Week {:<4} {}", page.entry.week.0, page.line(view))?;
        }
        Ok(())
    })
}

pub fn handout(caller: Caller, name: &str, since: u32, format: Format) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let since = Week(since);
    if since > view.realm.week {
        return Err(Error::WeekToCome { asked: since, now: view.realm.week });
    }
    let pictures = format == Format::Html;
    caller.answer(
        || report::handout::handout(view, truth, since, pictures).export(format),
        || Marked::when(truth.is_some(), json::Handout::of(view, truth, since)),
    )
}

pub fn country(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    caller.report(
        || report::map::country(view),
        || Marked::when(truth.is_some(), json::Map::Country(json::Country::of(view, truth))),
    )
}

pub fn mine(caller: Caller, name: &str, mine: &str, svg: bool) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let mine = &view[language::find_mine(view, mine)?];
    if svg && !caller.json {
        return print(|out| writeln!(out, "{}", report::map::svg(view, mine)));
    }
    let doc = || {
        let mut doc = report::map::mine(view, mine);
        if let Some(truth) = truth {
            doc.append(report::truth::workings(truth, mine.id));
        }
        doc
    };
    let map = || json::Map::Mine(Box::new(json::MineMap::of(view, truth, mine)));
    caller.report(doc, || Marked::when(truth.is_some(), map()))
}

pub fn ledger(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    if caller.json {
        print(|out| write_json(out, &json::Ledger::of(view)))
    } else {
        print(|out| report::ledger::text(view, out))
    }
}

pub fn spreadsheet(caller: Caller, name: &str, file: Option<PathBuf>) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let Some(path) = file else { return print(|out| report::ledger::csv(view, out)) };
    let written = File::create_new(&path).and_then(|file| report::ledger::csv_file(view, file));
    written.map_err(|source| Error::Unwritten { path, source })
}

pub fn rules(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let reference = || {
        let mut doc = Doc::default();
        for topic in report::reference::topics(view.rules, &view.realm.settings) {
            doc.section(topic);
        }
        doc
    };
    caller.report(reference, || view.rules)
}

pub fn built_in_rules(caller: Caller) -> Done {
    caller.answer(|| rules::SOURCE.into(), Rules::built_in)
}
