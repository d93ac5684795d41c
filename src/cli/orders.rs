//! `adit do` and `adit orders`.

use std::path::Path;
use std::sync::Arc;

use super::caller::{Caller, marked_if, tell};
use super::error::{Done, Error};
use super::open;
use crate::advice::Stoppage;
use crate::game::language::{self, Applied};
use crate::report::receipt::{Receipt, Written};
use crate::report::spare::Spare;
use crate::report::{self, json};
use crate::sim::{Act, Actor, Campaign, HexEdit, Ruling, View};
use crate::store::{self, Cause};
use crate::units::limits;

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
pub fn rejoined(arguments: &[String]) -> Vec<String> {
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
    let cause = Cause::orders(as_typed(&lines), None);
    let acts = language::apply_sealed(&mut campaign, &lines, actor)
        .map_err(|why| Error::Batch { file: file.map(Path::to_owned), why })?;
    if !acts.is_empty() {
        session.commit(campaign, cause, actor);
        open::save(&session)?;
    }

    let now = session.campaign();
    let receipt = Receipt::of(&before, now, actor);
    for written in receipt.others.iter().chain([&receipt.own]) {
        mention_idle_hands(&before, written.view, &acts);
    }
    mention_what_players_see(&acts, &receipt);
    mention_exposed_reports(&acts);
    let secret = receipt.is_secret();
    let given = |written: &Written| {
        let spare = spare_teams(written.view, &acts);
        json::Given::of(written.view, acts.len(), &written.pages, &spare)
    };
    let others = receipt.others.iter().map(|written| (written.view, given(written)));
    caller.answer(
        || marked_if(secret, receipt.text(acts.len()) + &ending(&before, now, actor)),
        || json::Marked::when(secret, json::ByOwner::of(given(&receipt.own), others)),
    )
}

/// Without blank lines and comments.
pub fn as_typed<'a>(lines: &'a [Line]) -> impl Iterator<Item = &'a str> {
    let lines = lines.iter().map(|(_, line)| line.trim());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Word of the teams that these orders have left unpaid, or without room.
pub fn idle_hands(before: &Campaign, view: View, acts: &[Applied]) -> Vec<String> {
    let Some(owner) = view.seat() else { return Vec::new() };
    let stoppage = Stoppage::between(before.view(owner).estimate(), view.estimate());
    let stoppage = stoppage.map(report::counsel::stoppage);
    stoppage.into_iter().chain(spare_teams(view, acts).iter().map(Spare::sentence)).collect()
}

fn mention_idle_hands(before: &Campaign, view: View, acts: &[Applied]) {
    for sentence in idle_hands(before, view, acts) {
        if view.realm.has_several_owners() {
            tell(format_args!("{}: {sentence}", view.title()));
        } else {
            tell(sentence);
        }
    }
}

fn spare_teams(view: View, acts: &[Applied]) -> Vec<Spare> {
    let own = acts.iter().filter(|applied| applied.actor.seat(view.realm) == view.seat());
    let own: Vec<Act> = own.map(|applied| applied.act.clone()).collect();
    Spare::after(view, &own)
}

fn mention_exposed_reports(applied: &[Applied]) {
    for Applied { act, .. } in applied {
        if let Act::Ruling(Ruling::AddMine(mine)) = act
            && mine.believed.is_some()
            && mine.dug.is_none()
        {
            tell(format_args!(
                "{} is dug through, so its owner sees the true metal at once. To keep up a false report, undo it and add --dug FEET.",
                mine.name
            ));
        }
    }
}

/// A judge must not publish a secret by accident.
fn mention_what_players_see(applied: &[Applied], receipt: &Receipt) {
    let mut rulings = applied.iter().filter_map(|applied| match &applied.act {
        Act::Ruling(ruling) => Some(ruling),
        Act::Order(_) => None,
    });
    if rulings.clone().next().is_none() || receipt.pages().next().is_none() {
        return;
    }
    if receipt.pages().all(|page| page.secret) {
        return tell("The players will see none of this.");
    }
    let way_out = if rulings.any(could_be_secret) {
        " To keep it from them, undo it and add --secret."
    } else {
        ""
    };
    let apart = if receipt.others.is_empty() {
        ""
    } else {
        " What is under an owner's name is for that owner alone."
    };
    if receipt.pages().any(|page| page.secret) {
        tell(format_args!(
            "The players will see each line that is not marked [secret].{apart}{way_out}"
        ));
    } else {
        tell(format_args!("This goes in the players' journals.{apart}{way_out}"));
    }
}

fn could_be_secret(ruling: &Ruling) -> bool {
    matches!(
        ruling,
        Ruling::SetHex { edit: HexEdit::Omen(_), .. }
            | Ruling::AddMine(_)
            | Ruling::Cash { secret: false, .. }
    )
}

/// The ending, if a scenario has just come to it.
pub fn ending(before: &Campaign, now: &Campaign, actor: Actor) -> String {
    if before.view(actor).running_scenario().is_none() {
        return String::new();
    }
    let best = store::best_results().unwrap_or_default();
    match report::scenario::ending(now, actor, crate::game::par(now, actor).as_ref(), &best) {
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
