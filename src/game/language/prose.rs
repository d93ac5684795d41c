//! Orders that end in free text, such as a note. The text is taken from the line as it was typed,
//! and flags count only before it and after it.

use clap::{Arg, Command};

use super::values::MONEY_UNITS;
use super::words::{self, QUOTES, Token, in_quotes};
use super::{Mistake, Word};
use crate::rules::Span;
use crate::units::{MINUS_SIGNS, nearest};

/// The fields of the grammar that hold free text.
const TEXT_FIELDS: [&str; 2] = ["text", "reason"];
/// `--every 4 weeks`.
const MOST_WORDS_IN_A_FLAG: usize = 3;

/// A line sorted into its parts.
pub(super) struct Prose<'a> {
    order: &'a Command,
    line: &'a str,
    verbs: Vec<Word>,
    flags: Vec<Word>,
    /// Those that come before the text, such as an amount.
    values: Vec<Word>,
    text: &'a [Token],
    /// The text came after `--`, so holds no flags.
    fenced: bool,
    ends_in_flag: bool,
}

fn is_text(arg: &Arg) -> bool {
    TEXT_FIELDS.contains(&arg.get_id().as_str())
}

impl<'a> Prose<'a> {
    /// None, if the order has no free text.
    pub fn of(grammar: &'a Command, line: &'a str, tokens: &'a [Token]) -> Option<Self> {
        let (order, count) = words::verbs(grammar, tokens.iter().map(|token| &token.word));
        let values_wanted = order.get_positionals().position(is_text)?;
        let (verbs, text) = tokens.split_at(count);
        let mut prose = Self {
            order,
            line,
            verbs: verbs.iter().map(|token| token.word.clone()).collect(),
            flags: Vec::new(),
            values: Vec::new(),
            text,
            fenced: false,
            ends_in_flag: false,
        };
        prose.take_opening_flags();
        for _ in 0..values_wanted {
            prose.take_value();
            prose.take_opening_flags();
        }
        prose.take_closing_flags();
        Some(prose)
    }

    /// Whether cutting anything off the end of the line would cut the text.
    pub fn ends_in_text(self) -> bool {
        !self.ends_in_flag && !self.text.is_empty()
    }

    /// The order with its text as one word, fenced off from the flags.
    pub fn words(self) -> Result<Vec<Word>, Mistake> {
        if !self.fenced {
            self.check_for_flags()?;
        }
        self.check_for_split_amount()?;
        let text = self.text()?.map(Word::whole);
        let mut words = [self.verbs, self.flags, vec![Word::whole("--")], self.values].concat();
        words.extend(text);
        Ok(words)
    }

    fn take_opening_flags(&mut self) {
        while !self.fenced {
            if let [first, rest @ ..] = self.text
                && first.word.bare() == Some("--")
            {
                self.fenced = true;
                self.text = rest;
            } else if let Some((flag, rest)) = self.flag(self.text) {
                self.flags.push(flag);
                self.text = rest;
            } else {
                break;
            }
        }
    }

    fn take_value(&mut self) {
        let [value, rest @ ..] = self.text else { return };
        let mut value = value.word.clone();
        self.text = rest;
        if let [next, rest @ ..] = rest
            && let Some(unit) = as_unit(next)
            && MONEY_UNITS.contains(&&*unit)
            && value.text.ends_with(|letter: char| letter.is_ascii_digit())
        {
            value.text += &unit;
            self.text = rest;
        }
        self.values.push(value);
    }

    fn take_closing_flags(&mut self) {
        while !self.fenced {
            let closing = |length: usize| {
                let (before, last) = self.text.split_at(self.text.len().checked_sub(length)?);
                let (flag, after) = self.flag(last)?;
                after.is_empty().then_some((before, flag))
            };
            let Some((before, flag)) = (1..=MOST_WORDS_IN_A_FLAG).find_map(closing) else { break };
            self.flags.push(flag);
            self.text = before;
            self.ends_in_flag = true;
        }
    }

    fn find_flag(&self, name: &str) -> Option<&'a Arg> {
        let is_named = |long: &str| long.eq_ignore_ascii_case(name);
        self.order.get_arguments().find(|arg| arg.get_long().is_some_and(is_named))
    }

    /// The flag that the tokens start with, as `--name` or `--name=value`, and the tokens after it.
    fn flag(&self, tokens: &'a [Token]) -> Option<(Word, &'a [Token])> {
        let (first, mut rest) = tokens.split_first()?;
        let typed = first.word.as_flag()?;
        let name = typed.split('=').next()?;
        let arg = self.find_flag(name)?;
        let mut flag = format!("--{}", name.to_lowercase());
        let mut value = match typed.split_once('=') {
            Some((_, value)) => value.to_owned(),
            None if !arg.get_action().takes_values() => return Some((Word::whole(flag), rest)),
            None => rest.split_off_first()?.word.text.clone(),
        };
        // After a lone dash, `–every month` is only words.
        if !first.word.text.starts_with("--") && !starts_with_digit(&value) {
            return None;
        }
        if let [next, after @ ..] = rest
            && let Some(unit) = as_unit(next)
            && value.ends_with(|letter: char| letter.is_ascii_digit())
            && is_time_unit(&unit)
        {
            value += &unit;
            rest = after;
        }
        flag += &format!("={value}");
        Some((Word::whole(flag), rest))
    }

    fn check_for_flags(&self) -> Result<(), Mistake> {
        for (place, token) in self.text.iter().enumerate() {
            let next = self.text.get(place + 1).map(|next| &*next.word.text);
            if let Some(word) = token.word.bare()
                && self.may_be_flag(word, next)
            {
                let flags = self.order.get_arguments().filter_map(Arg::get_long);
                let flags = flags.map(|flag| format!("--{flag}")).collect();
                return Err(Mistake::FlagInText { word: word.into(), flags });
            }
        }
        Ok(())
    }

    /// Two hyphens seldom start a word of prose. One dash often does, so it must be used as a flag.
    fn may_be_flag(&self, word: &str, next: Option<&str>) -> bool {
        let undashed = word.trim_start_matches(MINUS_SIGNS);
        let name =
            undashed.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        if undashed == word || name.is_empty() {
            return false;
        }
        if word.starts_with("--") {
            let flags = self.order.get_arguments().filter_map(Arg::get_long);
            return next.is_none() || nearest(name, flags).is_some();
        }
        match self.find_flag(name) {
            Some(arg) if arg.get_action().takes_values() => {
                word.contains('=') || next.is_some_and(starts_with_digit)
            }
            Some(_) => next.is_none_or(|next| next.starts_with('#')),
            None => false,
        }
    }

    /// As in `cash 1 500` or `cash 50 sp`.
    fn check_for_split_amount(&self) -> Result<(), Mistake> {
        let Some(word) = self.text.first().and_then(|first| first.word.bare()) else {
            return Ok(());
        };
        let is_unit = ["cp", "sp", "ep", "pp", "k"].contains(&&*word.to_lowercase());
        let is_thousands = word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_digit());
        if !self.values.is_empty() && (is_unit || is_thousands) {
            return Err(Mistake::SplitAmount(word.into()));
        }
        Ok(())
    }

    /// One pair of quotes round the whole of it is not part of it.
    fn text(&self) -> Result<Option<&'a str>, Mistake> {
        let (Some(first), Some(last)) = (self.text.first(), self.text.last()) else {
            return Ok(None);
        };
        let typed = &self.line[first.span.start..last.span.end];
        match in_quotes(typed) {
            Some((inside, "")) => Ok(Some(inside)),
            None if typed.starts_with(QUOTES) => Err(Mistake::OpenQuote),
            _ => Ok(Some(typed)),
        }
    }
}

/// A bare word, without the stop or comma that may follow a unit.
fn as_unit(token: &Token) -> Option<String> {
    Some(token.word.bare()?.trim_end_matches(['.', ',', ';', ':']).to_lowercase())
}

/// With those that a span cannot have, so that `--every 2 days` is refused and is not two weeks.
fn is_time_unit(word: &str) -> bool {
    let is_unknown =
        ["day", "fortnight", "season", "quarter"].contains(&word.trim_end_matches('s'));
    is_unknown
        || word.starts_with(char::is_alphabetic) && format!("1{word}").parse::<Span>().is_ok()
}

fn starts_with_digit(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit())
}
