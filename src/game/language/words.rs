//! Splitting an order into words. This is not shell splitting: only double quotes group.

use clap::Command;

use super::Mistake;

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const LONGEST_LINE: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    pub quoted: bool,
}

impl Word {
    pub fn whole(text: impl Into<String>) -> Self {
        Self { text: text.into(), quoted: true }
    }
}

pub fn split(line: &str) -> Result<Vec<Word>, Mistake> {
    if line.len() > LONGEST_LINE {
        return Err(Mistake::LongLine { most: LONGEST_LINE });
    }
    let parts: Vec<&str> = line.split(QUOTES).collect();
    if parts.len().is_multiple_of(2) {
        return Err(Mistake::OpenQuote);
    }
    let mut words: Vec<Word> = Vec::new();
    for (place, part) in parts.into_iter().enumerate() {
        match words.last_mut() {
            _ if place % 2 == 0 => words.extend(
                part.split_whitespace().map(|text| Word { text: text.into(), quoted: false }),
            ),
            Some(flag)
                if !flag.quoted && flag.text.starts_with("--") && flag.text.ends_with('=') =>
            {
                flag.text.pop();
                words.push(Word::whole(part));
            }
            _ => words.push(Word::whole(part)),
        }
    }
    // `1,500 gp` is one amount.
    words.dedup_by(|unit, amount| {
        !unit.quoted
            && unit.text.eq_ignore_ascii_case("gp")
            && amount.text.ends_with(|it: char| it.is_ascii_digit())
    });
    Ok(words)
}

/// The line that `split` would read back as these words.
pub fn join<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quote = |word: &str| {
        if word.contains(char::is_whitespace) { format!("\"{word}\"") } else { word.to_owned() }
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// Lower-cases verbs and flags, and mends the dash that a word processor makes of `--`.
pub(super) fn fold_case(grammar: &Command, words: &[Word]) -> Vec<String> {
    let mut command = Some(grammar);
    let fold = |word: &Word| {
        if let Some(parent) = command.take().filter(|command| command.has_subcommands()) {
            command = parent.find_subcommand(word.text.to_lowercase());
            return word.text.to_lowercase();
        }
        let flag = ["--", "—", "–"].iter().find_map(|dash| word.text.strip_prefix(dash));
        match flag.filter(|flag| !word.quoted && flag.starts_with(char::is_alphabetic)) {
            Some(flag) => {
                let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
                format!("--{}{value}", name.to_lowercase())
            }
            None => word.text.clone(),
        }
    };
    words.iter().map(fold).collect()
}
