//! Saying what is wrong with an order that does not parse, and how it should be written.

use clap::error::ErrorKind;

use super::{Powers, Word, catalogue};
use crate::units::nearest;

pub(super) fn explain(error: &clap::Error, words: &[Word], powers: Powers) -> String {
    let typed = words.iter().take(2).map(|word| word.text.to_lowercase() + " ").collect::<String>();
    let verb = typed.split(' ').next().unwrap_or_default();
    let orders: Vec<_> =
        catalogue().into_iter().filter(|it| powers == Powers::Judge || !it.is_ruling).collect();
    let verbs = || orders.iter().filter_map(|it| it.verbs.split(' ').next());
    let Some(order) = orders.iter().find(|it| typed.starts_with(&format!("{} ", it.verbs))) else {
        let family: Vec<&str> = orders
            .iter()
            .map(|it| &*it.verbs)
            .filter(|it| it.starts_with(&format!("{verb} ")))
            .collect();
        return match nearest(verb, verbs()) {
            _ if !family.is_empty() => format!(
                "'{}' is not a whole order; choose from {}",
                typed.trim(),
                family.join(", ")
            ),
            _ if ["advance", "undo", "redo", "status", "help"].contains(&verb) => {
                format!("'{verb}' is a command, not an order; see `adit --help`")
            }
            Some(guess) => format!("unknown order '{verb}'; did you mean {guess}?"),
            None => format!("unknown order '{verb}'; `adit orders` lists them"),
        };
    };
    let message = error.render().to_string();
    let parts = message.trim_start_matches("error: ").split("\n\n");
    let cause = parts.filter(|part| {
        !part.starts_with("Usage")
            && !part.starts_with("For more")
            && !part.contains("as a value, use")
    });
    let cause = cause.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let quotes = if error.kind() == ErrorKind::UnknownArgument {
        ", with double quotes round a name of several words"
    } else {
        ""
    };
    format!("{cause}. The order is: {}{quotes}", order.usage)
}
