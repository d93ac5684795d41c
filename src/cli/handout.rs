//! `adit handout`.

use std::path::Path;

use super::arguments::{Handout, Medium, Since};
use super::caller::{Caller, tell, write_out};
use super::error::{Done, Error};
use super::open;
use super::reports::everyone;
use crate::report::json::{self, ByOwner, Marked, Sent};
use crate::report::{self, Format, discord, obsidian};
use crate::sim::{Truth, View};
use crate::store::{self, History, Posts, Readers};
use crate::units::{Week, printable};

pub fn handout(caller: Caller, asked: Handout) -> Done {
    let campaign = open::campaign(&asked.campaign)?;
    let actor = caller.actor_in(&campaign)?;
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let now = view.realm.week;
    let until = asked.until.map_or(now, Week);
    let readers = match asked.format {
        _ if asked.everyone => Readers::Table,
        Medium::Discord => Readers::Owner(view.seat()),
        _ if truth.is_some() => Readers::Judge(view.seat()),
        _ => Readers::Owner(view.seat()),
    };
    let save = store::campaign_path(&asked.campaign)?;
    let since = match asked.since {
        Since::Post => Posts::of(&save)?.last_before(readers, until),
        Since::Week(week) => Week(week),
        Since::Last => History::of(&save)?.map_or(Week::ZERO, |history| history.week_before()),
    };
    if since.max(until) > now {
        return Err(Error::WeekToCome { asked: since.max(until), now });
    } else if since > until {
        return Err(Error::Backwards { since, until });
    }

    if asked.everyone && (truth.is_none() || !matches!(asked.format, Medium::Discord)) {
        return Err(Error::EveryonesPost);
    }
    write(caller, &asked, view, truth, since, until)?;
    if matches!(asked.since, Since::Post) {
        Posts::of(&save)?.note(readers, until)?;
    }
    Ok(())
}

fn write(
    caller: Caller,
    asked: &Handout,
    view: View,
    truth: Option<Truth>,
    since: Week,
    until: Week,
) -> Done {
    let format = match asked.format {
        Medium::Text => Format::Text,
        Medium::Md => Format::Md,
        Medium::Html => Format::Html,
        Medium::Discord => {
            let messages = match truth.filter(|_| asked.everyone) {
                Some(truth) => discord::messages_of_everyone(truth, since, until),
                None => discord::messages(view, since, until),
            };
            if view.seat().is_none() && !asked.everyone {
                tell(
                    "This has only what all owners know. Add --as OWNER for one owner's news, or --judge --everyone for every player's.",
                );
            }
            let answer = || Sent::<()>::Messages(json::Messages { messages: messages.clone() });
            return deliver(caller, asked, || discord::text(&messages), answer);
        }
        Medium::Obsidian if until < view.realm.week => return Err(Error::UntilInNotes),
        Medium::Obsidian => {
            return file_notes(caller, view, truth, &asked.out.clone().unwrap_or_default());
        }
    };
    let doc = || report::handout::of_span(view, truth, since, until, format);
    let of = |view, truth| json::Handout::of(view, truth, since, until);
    let each = everyone(truth).map(|it| (it.view(), of(it.view(), Some(it))));
    let whole = || Sent::Whole(Marked::when(truth.is_some(), ByOwner::of(of(view, truth), each)));
    deliver(caller, asked, || doc().export(format), whole)
}

fn file_notes(caller: Caller, view: View, truth: Option<Truth>, folder: &Path) -> Done {
    let leaves = obsidian::notebook(view, truth).write(folder)?;
    let said = obsidian::receipt(&leaves, folder, truth.is_some());
    let filed = json::Filed { notes: leaves.all, changed: leaves.changed, edited: leaves.edited };
    caller.answer(|| printable(&said) + "\n", || Sent::<()>::Filed(filed))
}

/// The file gets the handout, and a script its JSON as well.
fn deliver<J: serde::Serialize>(
    caller: Caller,
    asked: &Handout,
    text: impl FnOnce() -> String,
    json: impl FnOnce() -> J,
) -> Done {
    let Some(path) = asked.out.clone() else { return caller.answer(text, json) };
    write_out(path, text().as_bytes(), asked.force)?;
    caller.answer(String::new, json)
}
