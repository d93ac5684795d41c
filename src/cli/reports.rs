//! Commands that only read a campaign.

use std::io::Write;

use super::caller::{Caller, print, write_json};
use super::error::{Done, Error};
use super::open;
use crate::game::language;
use crate::report::journal::Pages;
use crate::report::{self, Doc, Format, json};
use crate::rules::{self, Rules};
use crate::units::Week;

pub fn status(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let view = campaign.view();
    let truth = campaign.truth_for(caller.actor);
    let doc = || {
        let mut doc = report::status::status(view);
        if let Some(truth) = truth {
            doc.append(report::truth::secrets(truth));
        }
        doc
    };
    caller.report(doc, || json::Status::of(view, truth))
}

pub fn log(caller: Caller, name: &str, since: u32, last: Option<usize>) -> Done {
    let campaign = open::campaign(name)?;
    let view = campaign.view();
    let pages = Pages::of(view, campaign.truth_for(caller.actor));
    let skipped = last.map_or(0, |last| pages.len().saturating_sub(last));
    let wanted = || pages.after(skipped).filter(|page| page.entry.week >= Week(since));
    if caller.json {
        let entries = json::Streamed::new(|| wanted().map(|page| json::Entry::on(view, page)));
        return print(|out| write_json(out, &entries));
    }
    print(|out| {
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
    let view = campaign.view();
    let truth = campaign.truth_for(caller.actor);
    let since = Week(since);
    if since > view.week {
        return Err(Error::WeekToCome { asked: since, now: view.week });
    }
    let pictures = format == Format::Html;
    caller.answer(
        || report::handout::handout(view, truth, since, pictures).export(format),
        || json::Handout::of(view, truth, since),
    )
}

pub fn country(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let view = campaign.view();
    let truth = campaign.truth_for(caller.actor);
    caller.report(
        || report::map::country(view),
        || json::Map::Country(json::Country::of(view, truth)),
    )
}

pub fn mine(caller: Caller, name: &str, mine: &str, svg: bool) -> Done {
    let campaign = open::campaign(name)?;
    let view = campaign.view();
    let truth = campaign.truth_for(caller.actor);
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
    caller.report(doc, || json::Map::Mine(Box::new(json::MineMap::of(view, mine))))
}

pub fn ledger(caller: Caller, name: &str, csv: bool) -> Done {
    let campaign = open::campaign(name)?;
    let view = campaign.view();
    if csv {
        return print(|out| report::books::csv(view, out));
    }
    caller.report(|| report::books::ledger(view), || json::Ledger::of(view))
}

pub fn rules(caller: Caller, name: &str) -> Done {
    let campaign = open::campaign(name)?;
    let view = campaign.view();
    let reference = || {
        let mut doc = Doc::default();
        for topic in report::reference::topics(view.rules, &view.settings) {
            doc.section(topic);
        }
        doc
    };
    caller.report(reference, || view.rules)
}

pub fn built_in_rules(caller: Caller) -> Done {
    caller.answer(|| rules::SOURCE.into(), Rules::built_in)
}
