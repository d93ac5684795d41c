//! Finishing the word that is being typed.

use clap::{Arg, Command};

use super::words::{self, Word};
use super::{GRAMMAR, choices, is_offered, is_ruling, join, split};
use crate::sim::{Actor, View};
use crate::units::{Name, fold_loosely};

/// Each whole line that `line` could be the start of, with its last word finished.
pub fn completions(view: View, line: &str, actor: Actor) -> Vec<String> {
    let (finished, begun) = split_off_last(line);
    let mut candidates =
        GRAMMAR.with_borrow(|grammar| candidates(grammar, view, &finished, &begun));
    if finished.is_empty() {
        candidates.retain(|verb| is_offered(view, verb) && (actor.is_judge() || !is_ruling(verb)));
    }
    let mut fitting = starting_with(&begun, &candidates, Name::fold);
    if fitting.is_empty() {
        fitting = starting_with(&begun, &candidates, fold_loosely);
    }
    let line_ending_in = |last| join(finished.iter().map(|word| &*word.text).chain([last]));
    fitting.into_iter().map(line_ending_in).collect()
}

/// The finished words, and as much as there is of the next.
fn split_off_last(line: &str) -> (Vec<Word>, String) {
    let is_in_quotes = words::has_open_quote(line);
    let closed = if is_in_quotes { format!("{line}\"") } else { line.to_owned() };
    let mut words = split(&closed).unwrap_or_default();
    let begun = words.pop_if(|_| !closed.ends_with(' '));
    (words, begun.map(|word| word.text).unwrap_or_default())
}

fn candidates(grammar: &Command, view: View, finished: &[Word], begun: &str) -> Vec<String> {
    let (command, verbs) = words::verbs(grammar, finished);
    if command.has_subcommands() {
        return command.get_subcommands().map(|verb| verb.get_name().to_owned()).collect();
    }
    let rest = &finished[verbs..];
    let before = rest.last().map_or("", |word| &word.text);
    let option = command.get_opts().find(|arg| before.strip_prefix("--") == arg.get_long());
    let given = rest.iter().take_while(|word| !word.text.starts_with("--")).count();
    match option.or_else(|| command.get_positionals().nth(given)) {
        Some(arg) if !begun.starts_with("--") => {
            choices(view, arg, before).into_iter().flatten().map(|choice| choice.value).collect()
        }
        _ => {
            let flags = command.get_arguments().filter_map(Arg::get_long);
            flags.map(|flag| format!("--{flag}")).collect()
        }
    }
}

fn starting_with<'a>(begun: &str, words: &'a [String], fold: fn(&str) -> String) -> Vec<&'a str> {
    let begun = fold(begun);
    words.iter().map(String::as_str).filter(|word| fold(word).starts_with(&begun)).collect()
}
