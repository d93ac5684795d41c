//! Working out what is wrong with an order that does not parse.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use super::catalogue::Listed;
use super::naming::{self, BadName};
use super::{Mistake, Word, catalogue};
use crate::sim::{Actor, View};
use crate::units::nearest;

const COMMANDS: [&str; 5] = ["advance", "undo", "redo", "status", "help"];

pub(super) fn diagnose(view: View, error: &clap::Error, words: &[Word], actor: Actor) -> Mistake {
    let typed: Vec<String> = words.iter().take(2).map(|word| word.text.to_lowercase()).collect();
    let mut orders = catalogue();
    orders.retain(|order| actor.is_judge() || !order.is_ruling);
    let is_typed = |order: &&Listed| {
        let verbs: Vec<String> = order.verbs.split(' ').map(String::from).collect();
        typed.starts_with(&verbs)
    };
    let Some(order) = orders.iter().find(is_typed) else { return unknown(&typed, &orders) };
    if order.verbs == "hire"
        && let Some(why) = several_people(view, &words[1..])
    {
        return why.into();
    }
    let cause = cause_of(error);
    let usage = order.usage.clone();
    match error.kind() {
        ErrorKind::UnknownArgument => Mistake::StrayWord { cause, usage },
        _ => Mistake::Usage { cause, usage },
    }
}

/// As in `hire 3 miners`, where quotes would be no help.
fn several_people(view: View, words: &[Word]) -> Option<BadName> {
    let words: Vec<&str> = words.iter().map(|word| &*word.text).collect();
    naming::for_surveyor(view.rules, words.join(" ").parse().ok()?).err()
}

fn first_verb(order: &Listed) -> &str {
    order.verbs.split(' ').next().unwrap_or_default()
}

fn unknown(typed: &[String], orders: &[Listed]) -> Mistake {
    let verb = typed.first().cloned().unwrap_or_default();
    let family = orders.iter().filter(|order| first_verb(order) == verb);
    let choices: Vec<String> = family.map(|order| order.verbs.clone()).collect();
    if !choices.is_empty() {
        return Mistake::HalfAnOrder { typed: typed.join(" "), choices };
    }
    if COMMANDS.contains(&verb.as_str()) {
        return Mistake::Command(verb);
    }
    match nearest(&verb, orders.iter().map(first_verb)) {
        Some(guess) => Mistake::MisspeltOrder { guess: guess.to_owned(), typed: verb },
        None => Mistake::UnknownOrder(verb),
    }
}

/// What is wrong with a value, or else clap's message on one line, without its advice for a shell.
fn cause_of(error: &clap::Error) -> String {
    if let Some(why) = error.source() {
        return why.to_string();
    }
    let typed = error.get(ContextKind::InvalidValue);
    if let Some((typed, choices)) = typed.zip(error.get(ContextKind::ValidValue))
        && !typed.to_string().is_empty()
    {
        return format!("'{typed}' is not one of {choices}");
    }
    let is_advice = |part: &str| {
        part.starts_with("Usage")
            || part.starts_with("For more")
            || part.contains("as a value, use")
    };
    let message = error.render().to_string();
    let parts = message.trim_start_matches("error: ").split("\n\n");
    let words: Vec<&str> =
        parts.filter(|part| !is_advice(part)).flat_map(str::split_whitespace).collect();
    words.join(" ")
}
