//! `adit do` and `adit orders`.

use std::path::Path;
use std::sync::Arc;

use super::caller::{Caller, marked_if, tell};
use super::error::{Done, Error};
use super::open;
use crate::advice::Stoppage;
use crate::game::language;
use crate::report::journal::{Page, Pages};
use crate::report::spare::Spare;
use crate::report::{self, json};
use crate::sim::{Actor, Campaign, View};
use crate::store::{self, Cause};
use crate::units::{limits, plural};

/// An order, after the words that should lead an error in it.
type Line<'a> = (String, &'a str);

pub fn give(caller: Caller, name: &str, orders: &[String], file: Option<&Path>) -> Done {
    let Some(file) = file else {
        let orders = rejoined(orders);
        let lines = orders.iter().flat_map(|order| order.lines());
        let lines = lines.map(|order| (format!("{order}: "), order));
        return give_lines(caller, name, lines.collect(), None);
    };
    let text = store::read_text(file, limits::FILE_BYTES)?;
    let is_stdin = file == "-";
    give_lines(caller, name, language::file_lines(&text)?, (!is_stdin).then_some(file))
}

/// `adit do crow teams Old 2` is one order that the shell has split.
fn rejoined(arguments: &[String]) -> Vec<String> {
    let Some((first, rest)) = arguments.split_first() else { return Vec::new() };
    if first.contains(' ') || rest.iter().all(|order| language::starts_an_order(order)) {
        return arguments.to_vec();
    }
    vec![language::join(arguments.iter().map(String::as_str))]
}

fn give_lines(caller: Caller, name: &str, lines: Vec<Line>, file: Option<&Path>) -> Done {
    let mut session = open::session(name)?;
    let before = Arc::clone(session.campaign());
    let mut campaign = Campaign::clone(&before);
    let cause = cause(&lines);
    let acts = language::apply(&mut campaign, lines.into_iter(), caller.actor)
        .map_err(|why| Error::Batch { file: file.map(Path::to_owned), why })?;
    if !acts.is_empty() {
        session.commit(campaign, cause, caller.actor);
        open::save(&session)?;
    }

    let now = session.campaign();
    mention_stoppage(before.view(), now.view());
    let spare = Spare::after(now.view(), &acts);
    for site in &spare {
        tell(site.sentence());
    }
    let pages = pages_since(&before, now, caller.actor);
    let secret = pages.iter().any(|page| page.secret);
    caller.answer(
        || marked_if(secret, receipt(now.view(), acts.len(), &pages) + &ending(&before, now)),
        || json::Marked::when(secret, json::Given::of(now.view(), acts.len(), &pages, &spare)),
    )
}

fn cause(lines: &[Line]) -> Cause {
    let lines = lines.iter().map(|(_, line)| line.trim());
    let orders = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    Cause::orders(orders, None)
}

fn mention_stoppage(before: View, now: View) {
    if let Some(stoppage) = Stoppage::between(before.estimate(), now.estimate()) {
        tell(report::counsel::stoppage(stoppage));
    }
}

fn pages_since<'a>(before: &Campaign, now: &'a Campaign, actor: Actor) -> Vec<Page<'a>> {
    let written = Pages::of(before.view(), before.truth_for(actor)).len();
    Pages::of(now.view(), now.truth_for(actor)).after(written).collect()
}

fn receipt(view: View, orders: usize, pages: &[Page]) -> String {
    let events: String = pages.iter().map(|page| page.line(view) + "\n").collect();
    format!("{events}{} given. Cash: {}.\n", plural(orders, "order"), view.cash())
}

/// The ending, if a scenario has just come to it.
pub fn ending(before: &Campaign, now: &Campaign) -> String {
    if before.view().running_scenario().is_none() {
        return String::new();
    }
    let best = store::best_results().unwrap_or_default();
    match report::scenario::ending(now, &best) {
        Some(ending) => format!("\n{}", ending.text()),
        None => String::new(),
    }
}

pub fn list(caller: Caller) -> Done {
    let mut orders = Vec::new();
    for order in language::catalogue() {
        let judge = order.is_ruling;
        if caller.actor.is_judge() || !judge {
            orders.push(json::ListedOrder { usage: order.usage, about: order.about, judge });
        }
    }
    let entry = |order: &json::ListedOrder| format!("{}\n    {}\n", order.usage, order.about);
    caller.answer(|| orders.iter().map(entry).collect(), || &orders)
}
