//! `adit map`.

use std::io::{self, IsTerminal, Write};

use super::arguments::Map;
use super::caller::{Caller, print, write_new};
use super::error::{Done, Error};
use super::open;
use crate::game::language;
use crate::report::json::{self, Marked};
use crate::report::map::{self, Sheet};
use crate::report::truth;
use crate::sim::{Mine, Truth, View};

pub fn map(caller: Caller, asked: Map) -> Done {
    let campaign = open::campaign(&asked.campaign)?;
    let actor = caller.actor_in(&campaign)?;
    let (actor, mine) = match &asked.mine {
        Some(typed) => {
            let (owner, mine) = language::find_anyones_mine(&campaign, actor, typed)?;
            (owner, Some(mine))
        }
        None => (actor, None),
    };
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let mine = mine.map(|mine| &view[mine]);

    let sheet = match mine {
        _ if !asked.svg && !asked.png => return in_letters(caller, view, truth, mine),
        Some(mine) if asked.plan => Sheet::of_plan(view, truth, mine),
        Some(mine) => Sheet::of_mine(view, truth, mine),
        None => Sheet::of_country(view, truth),
    };
    if asked.png && asked.out.is_none() && io::stdout().is_terminal() {
        return Err(Error::PngNeedsFile);
    }
    let bytes = if asked.png { sheet.png().map_err(Error::Picture)? } else { sheet.svg_file() };
    match asked.out {
        Some(path) => write_new(path, &bytes),
        None => print(|out| out.write_all(&bytes)),
    }
}

fn in_letters(caller: Caller, view: View, truth: Option<Truth>, mine: Option<&Mine>) -> Done {
    let doc = || {
        let Some(mine) = mine else { return map::country(view) };
        let mut doc = map::mine(view, mine, &map::Unexplored::off(truth, mine));
        if let Some(truth) = truth {
            doc.append(truth::workings(truth, mine.id));
        }
        doc
    };
    let answer = || match mine {
        Some(mine) => json::Map::Mine(Box::new(json::MineMap::of(view, truth, mine))),
        None => json::Map::Country(json::Country::of(view, truth)),
    };
    caller.report(doc, || Marked::when(truth.is_some(), answer()))
}
