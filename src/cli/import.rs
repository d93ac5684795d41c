//! `adit import`.

use super::arguments::Import;
use super::caller::Caller;
use super::error::{Done, Error};
use super::open;
use crate::game::import::{self, Tally};
use crate::report::json;
use crate::sim::Actor;
use crate::units::printable;

pub fn import(caller: Caller, asked: Import) -> Done {
    let judge = caller.judge.ok_or(Error::ImportNeedsJudge)?;
    let mut session = open::session(&asked.campaign)?;
    let import = import::Import {
        file: &asked.file,
        meanings: &asked.terrain,
        columns: &asked.column,
        with_names: !asked.no_names,
    };
    let tally = import.into_session(&mut session, judge)?;
    open::save(&session)?;

    let Tally { added, changed, unchanged, names, roads, .. } = tally;
    let towns = tally.towns();
    let view = session.campaign().view(Actor::Player);
    let cautions = tally.cautions(view);
    let lines = [format!("Imported: {tally}.")].into_iter().chain(cautions.clone());
    caller.answer(
        || lines.map(|line| printable(&line) + "\n").collect(),
        || json::Imported { added, changed, unchanged, names, towns, roads, cautions },
    )
}
