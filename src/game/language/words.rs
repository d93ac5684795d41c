//! Splitting an order into words. This is not shell splitting: only double quotes group.

use std::ops::Range;

use clap::Command;

use super::Mistake;
use crate::units::is_invisible;

pub(super) const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
/// What starts a flag: two hyphens, or the dash that a phone or a word processor makes of them.
pub(super) const FLAG_DASHES: [&str; 3] = ["--", "—", "–"];
const LONGEST_LINE: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    pub quoted: bool,
}

/// A word with the part of its line that it came from, quotes and all.
pub(super) struct Token {
    pub word: Word,
    pub span: Range<usize>,
}

impl Word {
    pub fn whole(text: impl Into<String>) -> Self {
        Self { text: text.into(), quoted: true }
    }

    /// Its text, unless it was in quotes.
    pub(super) fn bare(&self) -> Option<&str> {
        (!self.quoted).then_some(&self.text)
    }

    /// What follows the dashes, if it has the shape of a flag.
    pub(super) fn as_flag(&self) -> Option<&str> {
        let bare = self.bare()?;
        let flag = FLAG_DASHES.iter().find_map(|dash| bare.strip_prefix(dash))?;
        flag.starts_with(char::is_alphabetic).then_some(flag)
    }
}

pub(super) fn check_length(line: &str) -> Result<(), Mistake> {
    if line.len() > LONGEST_LINE { Err(Mistake::LongLine { most: LONGEST_LINE }) } else { Ok(()) }
}

pub(super) fn has_open_quote(line: &str) -> bool {
    !line.matches(QUOTES).count().is_multiple_of(2)
}

pub fn split(line: &str) -> Result<Vec<Word>, Mistake> {
    check_length(line)?;
    if has_open_quote(line) {
        return Err(Mistake::OpenQuote);
    }
    Ok(tokens(line).into_iter().map(|token| token.word).collect())
}

/// A quote that is never closed is taken for a letter.
pub(super) fn tokens(line: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let start = line.len() - rest.len();
        let (word, after) = first_word(rest);
        let span = start..line.len() - after.len();
        rest = after.trim_start();
        if let Some(Token { word: flag, .. }) = tokens.last_mut()
            && word.quoted
            && flag.as_flag().is_some_and(|flag| flag.ends_with('='))
        {
            flag.text.pop();
        }
        if word.quoted || !word.text.is_empty() {
            tokens.push(Token { word, span });
        }
    }
    tokens
}

/// The word, and the text after it.
fn first_word(text: &str) -> (Word, &str) {
    if let Some((inside, after)) = in_quotes(text) {
        return (Word::whole(inside.replace(is_invisible, "")), after);
    }
    let ends_here =
        |&(at, letter): &(usize, char)| letter.is_whitespace() || in_quotes(&text[at..]).is_some();
    let end = text.char_indices().find(ends_here).map_or(text.len(), |(at, _)| at);
    let (bare, after) = text.split_at(end);
    (Word { text: bare.replace(is_invisible, ""), quoted: false }, after)
}

/// If the text starts with words in quotes: those words, and the text after them.
pub(super) fn in_quotes(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix(QUOTES)?.split_once(QUOTES)
}

/// The line that `split` would read back as these words.
pub fn join<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quote = |word: &str| {
        if word.contains(char::is_whitespace) { format!("\"{word}\"") } else { word.to_owned() }
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// The order, or family of orders, that the first words name, and how many words that takes.
pub(super) fn verbs<'g, 'w>(
    grammar: &'g Command,
    words: impl IntoIterator<Item = &'w Word>,
) -> (&'g Command, usize) {
    let mut command = grammar;
    let mut count = 0;
    for word in words {
        let Some(inner) = command.find_subcommand(word.text.to_lowercase()) else { break };
        command = inner;
        count += 1;
    }
    (command, count)
}

/// The words as the grammar wants them: verbs and flags in lower case, and flags after `--`.
pub(super) fn arguments(grammar: &Command, words: &[Word]) -> Vec<String> {
    let (_, count) = verbs(grammar, words);
    let (verbs, rest) = words.split_at(count);
    let verbs = verbs.iter().map(|verb| verb.text.to_lowercase());
    verbs.chain(rest.iter().map(argument)).collect()
}

fn argument(word: &Word) -> String {
    let Some(flag) = word.as_flag() else { return word.text.clone() };
    match flag.split_once('=') {
        Some((name, value)) => format!("--{}={value}", name.to_lowercase()),
        None => format!("--{}", flag.to_lowercase()),
    }
}
