//! The order language, which serves `adit do`, order files, scenarios and the dashboard alike.
//!
//! `grammar` is its one definition. Help, forms and completion are all read from that.

mod catalogue;
mod choices;
mod completion;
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
mod spelling;
mod values;
mod words;

use std::cell::RefCell;

use clap::{Arg, Command, CommandFactory, FromArgMatches};

pub use catalogue::{Listed, catalogue};
pub use choices::{Choice, choices};
pub use completion::completions;
pub use draft::{Blank, Draft};
pub use mistake::Mistake;
pub use names::{find_among, find_mine, find_terrain};
pub use spelling::spell;
pub use values::{count, count_to, feet, quality};
pub use words::{Word, join, split};

use super::Error;
use crate::sim::{Act, Actor, Campaign, View};
use crate::units::limits;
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

fn is_verb(word: &str) -> bool {
    <Line as clap::Subcommand>::has_subcommand(&word.to_lowercase())
}

pub fn starts_an_order(line: &str) -> bool {
    pasted::order_in(line).and_then(|order| order.split_whitespace().next()).is_some_and(is_verb)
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
        let line = guesses.iter().flatten().find_map(|words| parse(words).ok());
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

/// Applies orders in turn, each with the words that should lead an error in it. After an error the
/// campaign is part changed, so give this a copy. Returns what was done.
pub fn apply<'a>(
    campaign: &mut Campaign,
    lines: impl Iterator<Item = (String, &'a str)>,
    actor: Actor,
) -> Result<Vec<Act>, Error> {
    let mut done = Vec::new();
    for (number, (place, line)) in (1..).zip(lines) {
        let in_place = |why: Error| Error::InOrder {
            place: place.clone(),
            number,
            order: line.into(),
            why: Box::new(why),
        };
        if let Some(act) = read(campaign.view(), line, actor).map_err(|why| in_place(why.into()))? {
            campaign.act(actor, &act, &mut campaign.dice()).map_err(|why| in_place(why.into()))?;
            done.push(act);
        }
    }
    Ok(done)
}

/// The lines of an order file, however they end, each with its number.
pub fn file_lines(text: &str) -> Result<Vec<(String, &str)>, Error> {
    let lines = || text.lines().flat_map(|line| line.split('\r')).enumerate();
    crate::sim::Refusal::past("lines of orders", lines().count(), limits::ORDERS)?;
    Ok(lines().map(|(place, line)| (format!("line {}: ", place + 1), line)).collect())
}
