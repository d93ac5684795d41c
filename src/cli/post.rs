//! `adit post`: a folder of orders in, and a private report for each owner out.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::Post;
use super::caller::{Caller, tell};
use super::error::{Done, Error};
use super::failure::failure;
use super::open;
use super::orders::{as_typed, idle_hands};
use crate::game::{self, Stop, Stopped, language};
use crate::report::json::{self, Marked, Outcome};
use crate::report::receipt::Receipt;
use crate::report::{self, Doc, Format, Tone, words};
use crate::sim::{Actor, Campaign, OwnerId};
use crate::store::{self, Cause, Postbag};
use crate::units::{Week, limits, plural, printable};

/// What came of one owner's file.
enum Reply {
    Applied { orders: Vec<String>, count: usize, receipt: Doc },
    Refused(Error),
    Missing { file: String },
}

pub fn post(caller: Caller, asked: Post) -> Done {
    if !caller.is_judge() {
        return Err(Error::PostNeedsJudge);
    }
    let mut session = open::session(&asked.campaign)?;
    let before = Arc::clone(session.campaign());
    let judge = caller.actor_in(&before)?.seated(None);
    let since = before.realm().week;
    let weeks = before.rules().calendar.weeks(asked.span, since)?;
    if weeks == 0 {
        return Err(Error::PostNeedsTime);
    }
    let postbag = Postbag::new(&asked.folder, session.path(), before.realm());
    let strays = postbag.collect()?;

    let mut campaign = Campaign::clone(&before);
    let mut replies = Vec::new();
    for owner in before.turn_order() {
        replies.push((owner, take_orders(&mut campaign, &postbag, owner)?));
    }
    let mut dice = campaign.dice();
    let stopped = game::advance(&mut campaign, &mut dice, weeks, Stop::Never, judge, |_| true);
    if let Stopped::Refused(why) = stopped {
        return Err(why.into());
    }

    // The reports come first, so that no turn is ever saved without them.
    let week = campaign.realm().week;
    let mut reports = Vec::new();
    let kept = replies.iter().try_for_each(|(owner, reply)| {
        let text = letter(&campaign, *owner, reply, since).export(Format::Md);
        reports.push(postbag.write_report(*owner, week, &text)?);
        Ok(())
    });
    let kept = kept.and_then(|()| {
        session.commit(campaign, cause(&before, &replies, weeks), judge);
        open::save(&session)
    });
    if kept.is_err() {
        withdraw(&reports);
        return kept;
    }

    for stray in &strays {
        tell(format_args!("Note: {} is no owner's, and was left unread.", stray.display()));
    }
    let owners = replies.iter().zip(&reports);
    let owners = owners.map(|((owner, reply), path)| correspondent(&before, *owner, reply, path));
    let posted = json::Posted {
        from_week: since,
        week,
        owners: owners.collect(),
        stray_files: strays.iter().map(|stray| stray.display().to_string()).collect(),
    };
    caller.report(|| summary(&posted, &replies), || Marked::when(true, &posted))
}

/// They tell of weeks that have not been kept.
fn withdraw(reports: &[PathBuf]) {
    for report in reports {
        fs::remove_file(report).ok();
    }
}

fn take_orders(campaign: &mut Campaign, postbag: &Postbag, owner: OwnerId) -> Result<Reply, Error> {
    Ok(match postbag.files_of(owner)?.as_slice() {
        [] => Reply::Missing { file: format!("{}.txt", postbag.stem(owner)) },
        [file] => apply(campaign, file, owner).unwrap_or_else(Reply::Refused),
        several => {
            let names = several.iter().filter_map(|file| file.file_name());
            Reply::Refused(Error::SeveralFiles(words::list(names.map(|name| name.display()))))
        }
    })
}

/// Whole, or not at all.
fn apply(campaign: &mut Campaign, file: &Path, owner: OwnerId) -> Result<Reply, Error> {
    let actor = Actor::Owner(owner);
    let text = store::read_text(file, limits::FILE_BYTES).map_err(Error::Unread)?;
    let lines = language::file_lines(&text)?;
    let mut changed = campaign.clone();
    let acts = language::apply_sealed(&mut changed, &lines, actor)?;

    let written = Receipt::of(campaign, &changed, actor);
    let mut receipt = Doc::default();
    for line in written.own.lines() {
        receipt.item(Tone::Plain, line);
    }
    receipt.say(written.total(acts.len()));
    for sentence in idle_hands(campaign, written.own.view, &acts) {
        receipt.say_in(Tone::Warning, sentence);
    }
    *campaign = changed;
    let orders = as_typed(&lines).map(String::from).collect();
    Ok(Reply::Applied { orders, count: acts.len(), receipt })
}

fn letter(campaign: &Campaign, owner: OwnerId, reply: &Reply, since: Week) -> Doc {
    let handout = report::handout::handout(campaign.view(owner), None, since, false);
    let mut doc = Doc::new(&handout.title);
    doc.heading("Your orders");
    match reply {
        Reply::Applied { receipt, .. } => doc.append(receipt.clone()),
        Reply::Refused(why) => {
            doc.say_in(Tone::Bad, format_args!("None were given. {}", on_one_line(why)));
        }
        Reply::Missing { file } => doc.say(format_args!("No orders came: there was no {file}.")),
    }
    doc.heading("Your purse");
    doc.append(handout);
    doc
}

/// A refusal can quote whatever was in the file.
fn on_one_line(why: &Error) -> String {
    words::capital(printable(&why.to_string()).replace(['\n', '\t'], " "))
}

fn cause(before: &Campaign, replies: &[(OwnerId, Reply)], weeks: u32) -> Cause {
    let sent = replies.iter().filter_map(|(owner, reply)| match reply {
        Reply::Applied { orders, .. } => {
            Some((before.realm()[*owner].name.clone(), orders.clone()))
        }
        Reply::Refused(_) | Reply::Missing { .. } => None,
    });
    Cause::Post { sent: sent.collect(), weeks }
}

fn correspondent(
    before: &Campaign,
    owner: OwnerId,
    reply: &Reply,
    report: &Path,
) -> json::Correspondent {
    let (outcome, orders, refusal) = match reply {
        Reply::Applied { count, .. } => (Outcome::Applied, *count, None),
        Reply::Refused(why) => (Outcome::Refused, 0, Some(failure(why))),
        Reply::Missing { .. } => (Outcome::Missing, 0, None),
    };
    let name = before.realm()[owner].name.clone();
    json::Correspondent { name, outcome, orders, refusal, report: report.display().to_string() }
}

fn summary(posted: &json::Posted, replies: &[(OwnerId, Reply)]) -> Doc {
    let weeks = plural((posted.week - posted.from_week).0, "week");
    let mut doc = Doc::new(format_args!("It is {}, after {weeks}", posted.week)).marked_if(true);
    for (owner, (_, reply)) in posted.owners.iter().zip(replies) {
        let outcome = match reply {
            Reply::Applied { count, .. } => format!("{} given", plural(*count, "order")),
            Reply::Refused(why) => format!("refused. {}", on_one_line(why)),
            Reply::Missing { .. } => "no orders came".into(),
        };
        doc.fact(&owner.name, outcome);
        doc.fact("", printable(&owner.report));
    }
    doc
}
