//! `adit handout`.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use super::arguments::{Handout, Medium};
use super::caller::Caller;
use super::error::{Done, Error};
use super::open;
use super::reports::everyone;
use crate::report::json::{self, ByOwner, Marked, Sent};
use crate::report::{self, Format, discord};
use crate::units::Week;

pub fn handout(caller: Caller, asked: Handout) -> Done {
    let campaign = open::campaign(&asked.campaign)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let now = view.realm.week;
    let since = Week(asked.since);
    let until = asked.until.map_or(now, Week);
    if since.max(until) > now {
        return Err(Error::WeekToCome { asked: since.max(until), now });
    } else if since > until {
        return Err(Error::Backwards { since, until });
    }
    let format = match asked.format {
        Medium::Text => Format::Text,
        Medium::Md => Format::Md,
        Medium::Html => Format::Html,
        Medium::Discord => {
            let messages = discord::messages(view, since, until);
            let answer = || Sent::<()>::Messages(json::Messages { messages: messages.clone() });
            return deliver(caller, asked.out, || discord::text(&messages), answer);
        }
    };
    if until < now {
        return Err(Error::UntilNeedsDiscord);
    }
    let pictures = format == Format::Html;
    let each = everyone(truth).map(|it| (it.view(), json::Handout::of(it.view(), Some(it), since)));
    let whole = || ByOwner::of(json::Handout::of(view, truth, since), each);
    deliver(
        caller,
        asked.out,
        || report::handout::handout(view, truth, since, pictures).export(format),
        || Sent::Whole(Marked::when(truth.is_some(), whole())),
    )
}

fn deliver<J: serde::Serialize>(
    caller: Caller,
    file: Option<PathBuf>,
    text: impl FnOnce() -> String,
    json: impl FnOnce() -> J,
) -> Done {
    let Some(path) = file else { return caller.answer(text, json) };
    let written = File::create_new(&path).and_then(|mut file| file.write_all(text().as_bytes()));
    written.map_err(|source| Error::Unwritten { path, source })
}
