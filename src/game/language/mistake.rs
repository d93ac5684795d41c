//! Why typed words are not an order.

use super::naming::BadName;
use crate::rules::BadSpan;
use crate::sim::BadSetting;
use crate::units::{Misread, grouped};

const MOST_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Mistake {
    #[error(transparent)]
    Value(#[from] Misread),
    #[error(transparent)]
    Span(#[from] BadSpan),
    #[error(transparent)]
    Setting(#[from] BadSetting),
    #[error(transparent)]
    Name(#[from] BadName),

    #[error("the limit for one order is {} bytes", grouped(*most as u64))]
    LongLine { most: usize },
    #[error("a double quote is opened and never closed")]
    OpenQuote,
    #[error("'{0}' is a judge's order, and needs --judge or the judge's view")]
    JudgesOrder(String),
    #[error("'{0}' is a command, not an order; see `adit --help`")]
    Command(String),
    #[error("unknown order '{typed}'; did you mean {guess}?")]
    MisspeltOrder { typed: String, guess: String },
    #[error("unknown order '{0}'; `adit orders` lists them")]
    UnknownOrder(String),
    #[error("'{typed}' is not a whole order; choose from {}", choices.join(", "))]
    HalfAnOrder { typed: String, choices: Vec<String> },
    /// The cause is the grammar's own account.
    #[error("{cause}. The order is: {usage}")]
    Usage { cause: String, usage: String },
    #[error("{cause}. The order is: {usage}, with double quotes round a name of several words")]
    StrayWord { cause: String, usage: String },

    #[error("there is no {what} '{typed}'; did you mean {guess}?")]
    MisspeltName { what: &'static str, typed: String, guess: String },
    #[error("there is no {what} '{typed}', nor any other yet")]
    NoneYet { what: &'static str, typed: String },
    #[error("there is no {what} '{typed}'; choose from {}", some_of(choices))]
    UnknownName { what: &'static str, typed: String, choices: Vec<String> },
    #[error("'{typed}' is ambiguous: it could be {}", some_of(choices))]
    AmbiguousName { typed: String, choices: Vec<String> },
    #[error("there is no tunnel '{typed}'; they run from T1 to T{count}")]
    UnknownTunnel { typed: String, count: usize },

    #[error("only a hex's omen can be set in secret: the owners would see any other change")]
    NotSecret,
    #[error(
        "only `at` takes a second value, and '{0}' is one too many; put a name of several words in double quotes"
    )]
    OneValueOnly(String),
    #[error("'{0}' is not a place; give a column and a row from 0 to 999, such as: at 3 7")]
    NotAPlace(String),
    #[error("`as` takes an owner and then an order, such as: as Wren teams Crow 2")]
    AsWhom,
    #[error("'{0}' is a number, and cannot be a month's name")]
    NumberedMonth(String),
    #[error("there is no month '{0}': they go by number until `months` names them")]
    UnnamedMonths(String),
    #[error("{0}")]
    NotADate(String),
    #[error("recurring sums are numbered from 1")]
    NoSumZero,
    #[error("name the metal that the amount is of")]
    AmountOfNothing,
    #[error("--every takes a length of time, such as 1m")]
    EveryUntil,
    #[error(
        "'{0}' is ambiguous here: write the sum in gold as one word, like 1,500 or 0.5, and put a \
         reason that starts this way in double quotes with the rest of its words"
    )]
    SplitAmount(String),
    #[error(
        "'{word}' is ambiguous here: write a flag ({}) in full before the text or after it, or put \
         the text in double quotes to keep this word in it",
        flags.join(", ")
    )]
    FlagInText { word: String, flags: Vec<String> },
}

fn some_of(names: &[String]) -> String {
    match names.get(..MOST_LISTED) {
        Some(first) if names.len() > MOST_LISTED => format!("{}...", first.join(", ")),
        _ => names.join(", "),
    }
}
