//! Every order with its usage, read from the grammar.

use clap::{Arg, Command};

use super::{grammar, is_ruling};

pub struct Listed {
    /// One verb, or two: `hex add`.
    pub verbs: String,
    pub usage: String,
    pub about: String,
    pub is_ruling: bool,
}

pub fn catalogue() -> Vec<Listed> {
    let grammar = grammar();
    let listed = |verb: &Command| -> Vec<Listed> {
        let inner =
            verb.get_subcommands().map(|it| (format!("{} {}", verb.get_name(), it.get_name()), it));
        let orders =
            inner.chain((!verb.has_subcommands()).then(|| (verb.get_name().to_owned(), verb)));
        let each = orders.map(|(verbs, order)| Listed {
            usage: [verbs.clone()]
                .into_iter()
                .chain(order.get_arguments().map(usage))
                .collect::<Vec<_>>()
                .join(" "),
            about: order.get_about().map(ToString::to_string).unwrap_or_default(),
            is_ruling: is_ruling(verb.get_name()),
            verbs,
        });
        each.collect()
    };
    grammar.get_subcommands().flat_map(listed).collect()
}

fn usage(arg: &Arg) -> String {
    let choices: Vec<String> =
        arg.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    let name =
        arg.get_value_names().and_then(<[_]>::first).map(ToString::to_string).unwrap_or_default();
    let value = if choices.is_empty() { name } else { choices.join("|") };
    let words = match arg.get_long() {
        Some(flag) if arg.get_action().takes_values() => format!("--{flag} {value}"),
        Some(flag) => format!("--{flag}"),
        None => value,
    };
    if arg.is_required_set() { words } else { format!("[{words}]") }
}
