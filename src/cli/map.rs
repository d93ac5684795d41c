//! `adit map`.

use std::io::{self, IsTerminal, Write};

use super::arguments::Map;
use super::caller::{Caller, print, write_out};
use super::error::{Done, Error};
use super::open;
use crate::game::language;
use crate::report::json::{self, Marked};
use crate::report::map::{self, Sheet};
use crate::report::{hex, truth};
use crate::sim::{HexId, Mine, Place, Truth, View};

pub fn map(caller: Caller, asked: Map) -> Done {
    let campaign = open::campaign(&asked.campaign)?;
    let actor = caller.actor_in(&campaign)?;
    let found = asked.mine.as_ref().map(|typed| language::find_anyones(&campaign, actor, typed));
    let (actor, place) =
        found.transpose()?.map_or((actor, None), |(actor, place)| (actor, Some(place)));
    let view = campaign.view(actor);
    let truth = campaign.truth_for(actor);
    let is_picture = asked.svg || asked.png;
    let mine = match place {
        Some(Place::Mine(mine)) => Some(&view[mine]),
        Some(Place::Tunnel(tunnel)) => Some(&view[view[tunnel].mine]),
        Some(Place::Hex(hex)) if !is_picture && !caller.json => return about_hex(view, truth, hex),
        Some(Place::Hex(_)) | None => None,
    };

    let sheet = match mine {
        _ if !is_picture => return in_letters(caller, view, truth, mine),
        Some(mine) if asked.plan => Sheet::of_plan(view, truth, mine),
        Some(mine) => Sheet::of_mine(view, truth, mine),
        None => Sheet::of_country(view, truth),
    };
    if asked.png && asked.out.is_none() && io::stdout().is_terminal() {
        return Err(Error::PngNeedsFile);
    }
    let bytes = if asked.png { sheet.png().map_err(Error::Picture)? } else { sheet.svg_file() };
    match asked.out {
        Some(path) => write_out(path, &bytes, asked.force),
        None => print(|out| out.write_all(&bytes)),
    }
}

fn about_hex(view: View, truth: Option<Truth>, id: HexId) -> Done {
    let mut doc = hex::details(view, &view.realm[id]);
    if let Some(truth) = truth {
        doc.section(truth::hex(truth, id));
    }
    print(|out| out.write_all(doc.text().as_bytes()))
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
