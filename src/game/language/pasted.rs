//! What chat, phones and word processors put round an order.

use super::words::{self, QUOTES};
use crate::units::{MINUS_SIGNS, is_invisible};

/// With a word processor's own bullets, and the `:` of the dashboard's order line.
const BULLETS: &str = "*+>:•◦‣⁃∙·▪▫■□●○➢➤→✓✔☐☑\u{f0b7}\u{f0a7}\u{fe0f}";
const TICK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
const FULL_STOPS: [char; 5] = ['.', ';', ',', '!', '。'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
/// They have a use inside a name, so are dropped only from a line that cannot be read with them.
pub(super) const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The line from its verb on, or None if it holds no order. No order starts with what is dropped.
pub fn order_in(line: &str) -> Option<&str> {
    let mut line = line.trim_end_matches(is_blank);
    if is_code_fence(line) {
        return None;
    }
    while let Some(inner) = unwrapped(line).or_else(|| unbulleted(line)) {
        line = inner;
    }
    (!line.is_empty() && !line.starts_with('#')).then_some(line)
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// Three backticks, and perhaps the name of a language.
fn is_code_fence(line: &str) -> bool {
    let language = line.trim_start().strip_prefix("```");
    language.is_some_and(|name| name.chars().all(char::is_alphabetic) && !super::is_verb(name))
}

/// Without the marks of code, bold or quotation round the whole of it.
fn unwrapped(line: &str) -> Option<&str> {
    if let Some(code) = line.strip_prefix('`') {
        return Some(code.strip_suffix('`').unwrap_or(code));
    }
    let bold = || line.strip_prefix("**")?.strip_suffix("**");
    let quoted = || words::in_quotes(line).filter(|(_, after)| after.is_empty());
    bold().or_else(|| quoted().map(|(inside, _)| inside))
}

/// Without its first blank, bullet or number.
fn unbulleted(line: &str) -> Option<&str> {
    let is_mark = |letter: char| {
        BULLETS.contains(letter) || MINUS_SIGNS.contains(&letter) || JOINERS.contains(&letter)
    };
    line.strip_prefix(|letter| is_blank(letter) || is_mark(letter))
        .or_else(|| TICK_BOXES.iter().find_map(|tick| line.strip_prefix(tick)))
        .or_else(|| unnumbered(line))
}

/// After `1.`, `2)`, `(3)` or `a.`.
fn unnumbered(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_number = if after_digits.len() < line.len() {
        after_digits
    } else {
        line.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?
    };
    after_number.strip_prefix(['.', ')'])
}

/// Ever cleaner forms of a line, to try in turn when it cannot be read as it is.
pub(super) fn cleanings(line: &str) -> Vec<String> {
    let steps: [fn(&str) -> String; 4] =
        [without_comment, without_full_stop, with_double_quotes, with_plain_marks];
    let mut lines = Vec::new();
    let mut line = line.to_owned();
    for step in steps {
        let cleaner = step(&line);
        if cleaner != line {
            lines.push(cleaner.clone());
            line = cleaner;
        }
    }
    lines
}

/// `#2` is a number, and not a comment.
fn without_comment(line: &str) -> String {
    let opens_comment =
        |word: &str| word.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    let tokens = words::tokens(line);
    let comment = tokens.iter().find(|token| token.word.bare().is_some_and(opens_comment));
    line[..comment.map_or(line.len(), |token| token.span.start)].trim_end().to_owned()
}

fn without_full_stop(line: &str) -> String {
    line.trim_end_matches(FULL_STOPS).trim_end().to_owned()
}

/// `‘King’s Lode’` as `"King’s Lode"`.
fn with_double_quotes(line: &str) -> String {
    if line.contains(QUOTES) {
        return line.to_owned();
    }
    let mut words: Vec<String> = line.split_whitespace().map(String::from).collect();
    let mut opened = None;
    for place in 0..words.len() {
        if opened.is_none() && words[place].starts_with(SINGLE_QUOTES) {
            opened = Some(place);
        }
        if words[place].ends_with(SINGLE_QUOTES)
            && let Some(first) = opened.take()
        {
            words[first] = words[first].replacen(SINGLE_QUOTES, "\"", 1);
            words[place].pop();
            words[place].push('"');
        }
    }
    words.join(" ")
}

/// `stop–loss` as `stop-loss`. A dash that starts a flag stays.
fn with_plain_marks(line: &str) -> String {
    let plain = |word: &str| {
        let dash = words::FLAG_DASHES.into_iter().find(|dash| word.starts_with(dash));
        let (dash, rest) = word.split_at(dash.map_or(0, str::len));
        dash.to_owned() + &rest.replace(MINUS_SIGNS, "-").replace(JOINERS, "")
    };
    line.split_inclusive(char::is_whitespace).map(plain).collect()
}
