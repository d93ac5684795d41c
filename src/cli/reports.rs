//! Commands that only read a campaign.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use super::caller::{Caller, print, write_json};
use super::error::{Done, Error};
use super::open;

use crate::report::journal::Pages;
use crate::report::json::{ByOwner, Marked};
use crate::report::{self, Doc, SECRET_MARK, json};
use crate::rules::{self, Rules};
use crate::sim::Truth;
use crate::units::Week;

pub fn status(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let doc = || truth.map_or_else(|| report::status::status(view), report::status::for_judge);
    let each = everyone(truth).map(|it| (it.view(), json::Status::of(it.view(), Some(it))));
    let answer = || ByOwner::of(json::Status::of(view, truth), each);
    caller.report(doc, || Marked::when(truth.is_some(), answer()))
}

/// Each owner, for a judge who has named none of several.
pub fn everyone(truth: Option<Truth<'_>>) -> impl Iterator<Item = Truth<'_>> {
    truth.into_iter().flat_map(Truth::everyone)
}

pub fn log(caller: Caller, name: &str, since: u32, last: Option<usize>) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.actor_in(&campaign)?;
    let truth = campaign.truth_for(actor);
    // Each owner's journal has all that is in the gazette.
    let mut journals: Vec<_> = everyone(truth).map(|it| (it.view(), Some(it))).collect();
    let is_of_everyone = !journals.is_empty();
    if !is_of_everyone {
        journals.push((campaign.view(actor), truth));
    }
    let wanted = |view, truth| {
        let pages = Pages::of(view, truth);
        let skipped = last.map_or(0, |last| pages.len().saturating_sub(last));
        pages.after(skipped).filter(move |page| page.entry.week >= Week(since))
    };
    let secret = caller.is_judge();
    if caller.json {
        // A list has no field to mark, so each entry carries the mark.
        let entries = json::Streamed::new(|| {
            journals.iter().flat_map(|&(view, truth)| {
                wanted(view, truth).map(move |page| {
                    let owner = is_of_everyone.then(|| view.title().clone());
                    Marked::when(secret, json::Owned { owner, entry: json::Entry::on(view, page) })
                })
            })
        });
        return print(|out| write_json(out, &entries));
    }
    print(|out| {
        if secret {
            writeln!(out, "{SECRET_MARK}\n")?;
        }
        for &(view, truth) in &journals {
            if is_of_everyone {
                writeln!(out, "== {} ==", view.title())?;
            }
            if Pages::of(view, truth).len() == 0 {
                writeln!(out, "Nothing has happened yet.")?;
            }
            for page in wanted(view, truth) {
                let date = view.date(page.entry.week);
                let named =
                    date.month_name.map(|month| format!("{month} {}, {}: ", date.week, date.year));
                writeln!(
                    out,
                    "Week {:<4} {}{}",
                    page.entry.week.0,
                    named.unwrap_or_default(),
                    page.line(view)
                )?;
            }
        }
        Ok(())
    })
}

pub fn ledger(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let truth = campaign.truth_for(caller.actor_in(&campaign)?);
    if let Some(truth) = truth.filter(|truth| truth.view().seat().is_none()) {
        return every_ledger(caller, truth);
    }
    let view = campaign.view(caller.owner_in(&campaign)?);
    if caller.json {
        print(|out| write_json(out, &json::Ledger::of(view)))
    } else {
        print(|out| report::ledger::text(view, out))
    }
}

fn every_ledger(caller: Caller, truth: Truth) -> Done {
    let views = truth.each_owner().map(Truth::view);
    if caller.json {
        let each = views.map(|view| (view, json::Ledger::of(view)));
        let answer = Marked::when(true, ByOwner::of(json::Ledger::of(truth.view()), each));
        return print(|out| write_json(out, &answer));
    }
    print(|out| {
        writeln!(out, "{SECRET_MARK}")?;
        for view in views {
            writeln!(out)?;
            report::ledger::text(view, &mut *out)?;
        }
        Ok(())
    })
}

pub fn spreadsheet(caller: Caller, name: &str, file: Option<PathBuf>) -> Done {
    let campaign = open::campaign(name)?;
    let actor = caller.owner_in(&campaign)?;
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
