//! `adit do` and `adit orders`.

use std::path::Path;
use std::sync::Arc;

use super::caller::{Caller, marked_if, tell};
use super::error::{Done, Error};
use super::open;
use crate::advice::Stoppage;
use crate::game::language::{self, Applied};
use crate::report::journal::{Page, Pages};
use crate::report::spare::Spare;
use crate::report::{self, json};
use crate::sim::{Act, Actor, Campaign, HexEdit, Ruling, View};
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
    let actor = caller.actor_in(session.campaign())?;
    let before = Arc::clone(session.campaign());
    let mut campaign = Campaign::clone(&before);
    let cause = cause(&lines);
    let acts = language::apply_sealed(&mut campaign, &lines, actor)
        .map_err(|why| Error::Batch { file: file.map(Path::to_owned), why })?;
    if !acts.is_empty() {
        session.commit(campaign, cause, actor);
        open::save(&session)?;
    }

    let now = session.campaign();
    let view = now.view(actor);
    mention_stoppage(before.view(actor), view);
    let own = acts.iter().filter(|applied| applied.actor.seat(now.realm()) == view.seat());
    let own: Vec<Act> = own.map(|applied| applied.act.clone()).collect();
    let spare = Spare::after(view, &own);
    for site in &spare {
        tell(site.sentence());
    }
    let pages = pages_since(&before, now, actor);
    mention_what_players_see(&acts, &pages);
    let secret = pages.iter().any(|page| page.secret);
    caller.answer(
        || marked_if(secret, receipt(view, acts.len(), &pages) + &ending(&before, now, actor)),
        || json::Marked::when(secret, json::Given::of(view, acts.len(), &pages, &spare)),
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

/// A judge must not publish a secret by accident.
fn mention_what_players_see(applied: &[Applied], pages: &[Page]) {
    let mut rulings = applied.iter().filter_map(|applied| match &applied.act {
        Act::Ruling(ruling) => Some(ruling),
        Act::Order(_) => None,
    });
    if rulings.clone().next().is_none() || pages.is_empty() {
        return;
    }
    if pages.iter().all(|page| page.secret) {
        return tell("The players will see none of this.");
    }
    let way_out = if rulings.any(could_be_secret) {
        " To keep it from them, undo it and add --secret."
    } else {
        ""
    };
    tell(format_args!("The players will see each line that is not marked [secret].{way_out}"));
}

fn could_be_secret(ruling: &Ruling) -> bool {
    matches!(
        ruling,
        Ruling::SetHex { edit: HexEdit::Omen(_), .. }
            | Ruling::AddMine(_)
            | Ruling::Cash { secret: false, .. }
    )
}

fn pages_since<'a>(before: &Campaign, now: &'a Campaign, actor: Actor) -> Vec<Page<'a>> {
    let written = Pages::of(before.view(actor), before.truth_for(actor)).len();
    Pages::of(now.view(actor), now.truth_for(actor)).after(written).collect()
}

fn receipt(view: View, orders: usize, pages: &[Page]) -> String {
    let events: String = pages.iter().map(|page| page.line(view) + "\n").collect();
    format!("{events}{} given. Cash: {}.\n", plural(orders, "order"), view.cash())
}

/// The ending, if a scenario has just come to it.
pub fn ending(before: &Campaign, now: &Campaign, actor: Actor) -> String {
    if before.view(actor).running_scenario().is_none() {
        return String::new();
    }
    let best = store::best_results().unwrap_or_default();
    match report::scenario::ending(now, actor, &best) {
        Some(ending) => format!("\n{}", ending.text()),
        None => String::new(),
    }
}

pub fn list(caller: Caller) -> Done {
    let mut orders = Vec::new();
    for order in language::catalogue() {
        let judge = order.is_ruling;
        if caller.is_judge() || !judge {
            orders.push(json::ListedOrder { usage: order.usage, about: order.about, judge });
        }
    }
    let entry = |order: &json::ListedOrder| format!("{}\n    {}\n", order.usage, order.about);
    caller.answer(|| orders.iter().map(entry).collect(), || &orders)
}
