//! Commands that only read. They take no lock, so they work while a dashboard is open.

use serde_json::{Value, json};

use super::{Caller, Done, print};
use crate::game::{self, Error, language};
use crate::report::journal::Pages;
use crate::report::{self, Doc, Format};
use crate::sim::Campaign;
use crate::store;
use crate::units::Week;

pub fn read(name: &str) -> Result<Campaign, Error> {
    game::read(&store::campaign_path(name)?)
}

pub fn status(caller: Caller, name: &str) -> Done {
    let campaign = read(name)?;
    let (view, truth) = (campaign.view(), campaign.truth_for(caller.actor));
    let doc = || {
        let mut doc = report::status::status(view);
        truth.iter().for_each(|truth| doc.append(report::truth::secrets(*truth)));
        doc
    };
    caller.report(doc, || report::json::status(view, truth))
}

pub fn log(caller: Caller, name: &str, since: u32, last: Option<usize>) -> Done {
    let campaign = read(name)?;
    let (view, pages) =
        (campaign.view(), Pages::of(campaign.view(), campaign.truth_for(caller.actor)));
    let first = last.map_or(0, |last| pages.len().saturating_sub(last));
    let mut wanted = (first..pages.len())
        .filter_map(|place| pages.get(place))
        .filter(|page| page.entry.week.0 >= since);
    print(|out| match caller.json {
        true => writeln!(
            out,
            "{}",
            wanted.map(|page| report::json::page(view, page)).collect::<Value>()
        ),
        false if pages.len() == 0 => writeln!(out, "Nothing has happened yet."),
        false => wanted.try_for_each(|page| {
            writeln!(out, "Week {:<4} {}", page.entry.week.0, page.line(view))
        }),
    })
}

pub fn handout(caller: Caller, name: &str, since: u32, format: Format) -> Done {
    let campaign = read(name)?;
    let (view, truth, since) = (campaign.view(), campaign.truth_for(caller.actor), Week(since));
    if since > view.week {
        return Err(format!("{since} has not come: it is {}", view.week).into());
    }
    let page =
        || report::handout::handout(view, truth, since, format == Format::Html).export(format);
    caller.answer(page, || report::json::handout(view, truth, since))
}

pub fn map(caller: Caller, name: &str, mine: Option<&str>, svg: bool) -> Done {
    let campaign = read(name)?;
    let view = campaign.view();
    let Some(mine) = mine else {
        let truth = campaign.truth_for(caller.actor);
        let hexes = view.hexes.iter().map(|hex| report::json::hex(view, truth, hex));
        return caller
            .report(|| report::map::country(view), || json!({"hexes": hexes.collect::<Value>()}));
    };
    let mine = &view[language::find_mine(view, mine)?];
    let drawing = || {
        let mut doc = report::map::mine(view, mine);
        if let Some(truth) = campaign.truth_for(caller.actor) {
            doc.append(report::truth::mine(truth, mine.id));
            let tunnels =
                view.underground.tunnels.iter().filter(|it| it.mine == mine.id && !it.walled);
            for tunnel in tunnels {
                doc.section(report::tunnel::details(view, tunnel));
                doc.append(report::truth::tunnel(truth, tunnel.id));
            }
        }
        doc.text()
    };
    caller.answer(
        || if svg { report::map::svg(view, mine) + "\n" } else { drawing() },
        || report::json::map(view, mine),
    )
}

pub fn ledger(caller: Caller, name: &str, csv: bool) -> Done {
    let campaign = read(name)?;
    let view = campaign.view();
    if csv {
        let mut sheet = Vec::new();
        return print(|out| {
            report::books::csv(view, &mut sheet).and_then(|()| out.write_all(&sheet))
        });
    }
    caller.report(|| report::books::ledger(view), || report::json::ledger(view))
}

pub fn rules(caller: Caller, name: &str) -> Done {
    let campaign = read(name)?;
    let mut doc = Doc::default();
    report::reference::topics(campaign.view().rules, &campaign.view().settings)
        .into_iter()
        .for_each(|topic| doc.section(topic));
    caller.report(|| doc, || json!(campaign.view().rules))
}

pub fn orders(caller: Caller) -> Done {
    let orders: Vec<_> = language::catalogue()
        .into_iter()
        .filter(|order| caller.actor.is_judge() || !order.is_ruling)
        .collect();
    let text =
        || orders.iter().map(|order| format!("{}\n    {}\n", order.usage, order.about)).collect();
    caller.answer(text, || {
        orders
            .iter()
            .map(|it| json!({"usage": it.usage, "about": it.about, "judge": it.is_ruling}))
            .collect()
    })
}
