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
    let mut all = Vec::new();
    for verb in grammar().get_subcommands() {
        if !verb.has_subcommands() {
            all.push(Listed::of(&[verb.get_name()], verb));
        }
        for order in verb.get_subcommands() {
            all.push(Listed::of(&[verb.get_name(), order.get_name()], order));
        }
    }
    all
}

impl Listed {
    fn of(verbs: &[&str], order: &Command) -> Self {
        let arguments: String =
            order.get_arguments().map(|arg| format!(" {}", usage(arg))).collect();
        Self {
            verbs: verbs.join(" "),
            usage: verbs.join(" ") + &arguments,
            about: order.get_about().map(ToString::to_string).unwrap_or_default(),
            is_ruling: verbs.first().is_some_and(|verb| is_ruling(verb)),
        }
    }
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
