//! A second reading of a command line that does not parse as the shell has split it.

use std::ffi::OsString;

use clap::Parser;

use super::arguments::Cli;
use crate::dice::Dice;
use crate::game::language;
use crate::rules::Span;

/// If the mended line fails too, the error is about the line as it was typed.
pub fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(arguments).or_else(|misuse| match mended(arguments) {
        Some(mended) if misuse.use_stderr() => Cli::try_parse_from(mended).map_err(|_| misuse),
        _ => Err(misuse),
    })
}

fn mended(arguments: &[OsString]) -> Option<Vec<String>> {
    let mut mended: Vec<String> = Vec::new();
    for argument in arguments {
        let argument = argument.to_str()?;
        match mended.last_mut() {
            Some(last) if continues(last, argument) => *last = format!("{last} {argument}"),
            // The space keeps it from being taken for a flag.
            _ if is_bulleted_order(argument) => mended.push(format!(" {argument}")),
            _ => mended.push(argument.into()),
        }
    }
    Some(mended)
}

/// `- teams Old 2`.
fn is_bulleted_order(argument: &str) -> bool {
    let after_hyphen = argument.strip_prefix('-').unwrap_or_default();
    after_hyphen.starts_with(char::is_whitespace) && language::starts_an_order(argument)
}

/// `4 weeks`, `600 ft` and `2d6 + 1` are each one value.
fn continues(start: &str, next: &str) -> bool {
    let joined = format!("{start} {next}");
    let is_measure = joined.parse::<Span>().is_ok() || language::feet(&joined).is_ok();
    let is_dice = |text: &str| text.parse::<Dice>().is_ok();
    is_measure || is_dice(&joined) || is_dice(&format!("{joined} 1"))
}
