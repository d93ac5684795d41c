//! The order language, which serves `adit do`, order files, scenarios and the dashboard alike.
//!
//! `grammar` is its one definition. Help, forms and completion are all read from that.

mod batch;
mod catalogue;
mod choices;
mod completion;
mod dates;
mod diagnosis;
mod draft;
mod grammar;
mod mistake;
mod names;
mod naming;
mod pasted;
mod prose;
mod regrouping;
mod resolve;
mod seating;
mod spelling;
mod values;
mod words;

use std::cell::RefCell;

use clap::{Arg, Command, CommandFactory, FromArgMatches};

pub use batch::{Applied, apply, apply_sealed, file_lines};
pub use catalogue::{Listed, catalogue};
pub use choices::{Choice, choices};
pub use completion::completions;
pub use draft::{Blank, Draft};
pub use mistake::Mistake;
pub use names::{find_among, find_mine, find_owner, find_terrain};
pub use naming::usable;
pub use seating::{find_anyones, read_for};
pub use spelling::spell;
pub use values::{class, count, count_to, feet, quality, yes};
pub use words::{Word, join, split};

use crate::sim::{Act, Actor, View};
use grammar::Line;
use prose::Prose;

/// Every order, as a tree of commands.
pub fn grammar() -> Command {
    let mut grammar = lenient(Line::command());
    grammar.build();
    grammar
}

/// With no `--help`, and with values in any case and of either sign.
fn lenient(command: Command) -> Command {
    let value = |arg: Arg| {
        if !arg.get_action().takes_values() {
            return arg;
        }
        arg.ignore_case(true).allow_negative_numbers(true)
    };
    let command = command.disable_help_flag(true).disable_help_subcommand(true);
    command.mut_args(value).mut_subcommands(lenient)
}

pub fn is_ruling(verb: &str) -> bool {
    <grammar::JudgeLine as clap::Subcommand>::has_subcommand(verb)
}

/// An order that means nothing without a second owner, or without a setting, waits for that.
pub fn is_offered(view: View, verbs: &str) -> bool {
    match verbs {
        "pay" | "tell" | "transfer" | "owner remove" => view.realm.has_several_owners(),
        "road" | "town add" | "town set" | "town demand" | "town remove" => view.has_towns(),
        "recruit" | "employ" => view.is_labour_scarce(),
        "bid" => view.has_leases(),
        "standing guards" => view.stories().is_some(),
        "finish" => view.running_scenario().is_some(),
        _ => true,
    }
}

fn is_verb(word: &str) -> bool {
    <Line as clap::Subcommand>::has_subcommand(&word.to_lowercase())
}

pub fn starts_an_order(line: &str) -> bool {
    pasted::order_in(line)
        .and_then(|order| order.split_whitespace().next())
        .is_some_and(|word| is_verb(word) || word.eq_ignore_ascii_case(seating::AS))
}

/// Orders typed on one line. A semicolon parts them only where another order follows it.
pub fn parted(line: &str) -> Vec<String> {
    let mut orders: Vec<String> = Vec::new();
    for part in line.split(';') {
        match orders.last_mut() {
            Some(last) if words::has_open_quote(last) || !starts_an_order(part) => {
                *last += &format!(";{part}")
            }
            _ => orders.push(part.trim_start().to_owned()),
        }
    }
    orders
}

thread_local! {
    /// Building the grammar takes far longer than reading a line with it.
    static GRAMMAR: RefCell<Command> = RefCell::new(grammar());
}

fn parse(words: &[Word]) -> Result<Line, clap::Error> {
    GRAMMAR.with_borrow_mut(|grammar| {
        let arguments = words::arguments(grammar, words);
        Line::from_arg_matches(&grammar.try_get_matches_from_mut(arguments)?)
    })
}

/// Parses the words as they are, or failing that, with units and names put together.
fn parse_loosely(view: View, words: &[Word], actor: Actor) -> Result<Line, Mistake> {
    if let Ok(line) = parse(words) {
        return Ok(line);
    }
    let measured = regrouping::with_units(words);
    parse(&measured).or_else(|why| {
        let guesses = [words, &measured].map(|words| regrouping::with_names(view, words));
        let named = GRAMMAR.with_borrow(|grammar| regrouping::with_new_name(grammar, &measured));
        let line = guesses.iter().flatten().chain(&named).find_map(|words| parse(words).ok());
        line.ok_or_else(|| diagnosis::diagnose(view, &why, words, actor))
    })
}

fn check_powers(verb: Option<&Word>, actor: Actor) -> Result<(), Mistake> {
    match verb {
        Some(verb) if !actor.is_judge() && is_ruling(&verb.text.to_lowercase()) => {
            Err(Mistake::JudgesOrder(verb.text.clone()))
        }
        _ => Ok(()),
    }
}

/// Reads one order that is already in words.
pub fn read_words(view: View, words: &[Word], actor: Actor) -> Result<Act, Mistake> {
    check_powers(words.first(), actor)?;
    resolve::resolve(view, parse_loosely(view, words, actor)?)
}

fn read_as_typed(view: View, line: &str, actor: Actor) -> Result<Act, Mistake> {
    let tokens = words::tokens(line);
    check_powers(tokens.first().map(|token| &token.word), actor)?;
    let words = GRAMMAR.with_borrow(|grammar| match Prose::of(grammar, line, &tokens) {
        Some(prose) => prose.words(),
        None => split(line),
    })?;
    read_words(view, &words, actor)
}

fn ends_in_free_text(line: &str) -> bool {
    let tokens = words::tokens(line);
    GRAMMAR
        .with_borrow(|grammar| Prose::of(grammar, line, &tokens).is_some_and(Prose::ends_in_text))
}

/// Blank lines and comments give nothing. A line is cleaned only if it cannot be read as it is, so
/// a name may end in a full stop, and free text never loses its end.
pub fn read(view: View, line: &str, actor: Actor) -> Result<Option<Act>, Mistake> {
    words::check_length(line)?;
    let Some(line) = pasted::order_in(line) else { return Ok(None) };
    let mut read = read_as_typed(view, line, actor);
    for cleaner in pasted::cleanings(line) {
        if read.is_err() && !ends_in_free_text(&cleaner) {
            read = read_as_typed(view, &cleaner, actor);
        }
    }
    read.map(Some)
}
