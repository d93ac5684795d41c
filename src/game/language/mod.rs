//! The order language, which serves `adit do`, order files, scenarios and the dashboard alike.
//!
//! `grammar` is its one definition. Help, forms and completion are all read from that.

mod catalogue;
mod choices;
mod diagnosis;
mod draft;
mod grammar;
mod mistake;
mod names;
mod resolve;
mod spelling;
mod values;
mod words;

use std::cell::RefCell;

use clap::{Command, CommandFactory, FromArgMatches};

pub use catalogue::{Listed, catalogue};
pub use choices::{Choice, choices, completions};
pub use draft::{Blank, Draft};
pub use mistake::Mistake;
pub use names::{find_among, find_mine};
pub use spelling::spell;
pub use values::{count, count_to, feet, quality};
pub use words::{Word, join, split};

use super::Error;
use crate::sim::{Act, Actor, Campaign, View};
use crate::units::limits;
use grammar::Line;

/// Every order, as a tree of commands.
pub fn grammar() -> Command {
    fn lenient(command: Command) -> Command {
        let command = command.disable_help_flag(true).disable_help_subcommand(true);
        let command = command.mut_args(|arg| match arg.get_action().takes_values() {
            true => arg.ignore_case(true).allow_negative_numbers(true),
            false => arg,
        });
        command.mut_subcommands(lenient)
    }
    let mut grammar = lenient(Line::command());
    grammar.build();
    grammar
}

pub fn is_ruling(verb: &str) -> bool {
    <grammar::JudgeLine as clap::Subcommand>::has_subcommand(verb)
}

pub fn starts_an_order(line: &str) -> bool {
    let verb = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    <Line as clap::Subcommand>::has_subcommand(&verb)
}

thread_local! {
    /// Building the grammar takes far longer than reading a line with it.
    static GRAMMAR: RefCell<Command> = RefCell::new(grammar());
}

fn parse(words: &[Word]) -> Result<Line, clap::Error> {
    GRAMMAR.with_borrow_mut(|grammar| {
        let arguments = words::fold_case(grammar, words);
        grammar.try_get_matches_from_mut(arguments).and_then(|found| Line::from_arg_matches(&found))
    })
}

/// Reads one order that is already in words.
pub fn read_words(view: View, words: &[Word], actor: Actor) -> Result<Act, Mistake> {
    if !actor.is_judge() && words.first().is_some_and(|verb| is_ruling(&verb.text.to_lowercase())) {
        return Err(Mistake::JudgesOrder(words[0].text.clone()));
    }
    let line = parse(words).or_else(|why| {
        // People leave the quotes off names of several words.
        let mut guesses = names::regroupings(view, words).into_iter();
        guesses
            .find_map(|words| parse(&words).ok())
            .ok_or_else(|| diagnosis::diagnose(&why, words, actor))
    })?;
    resolve::resolve(view, line)
}

/// Blank lines and comments give nothing.
pub fn read(view: View, line: &str, actor: Actor) -> Result<Option<Act>, Mistake> {
    let line = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    read_words(view, &split(line)?, actor).map(Some)
}

/// Applies orders in turn, each with the words that should lead an error in it. After an error the
/// campaign is part changed, so give this a copy. Returns what was done.
pub fn apply<'a>(
    campaign: &mut Campaign,
    lines: impl Iterator<Item = (String, &'a str)>,
    actor: Actor,
) -> Result<Vec<Act>, Error> {
    let mut done = Vec::new();
    for (place, line) in lines {
        let in_place = |why: Error| Error::InOrder { place: place.clone(), why: Box::new(why) };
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
