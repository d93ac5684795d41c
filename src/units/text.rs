//! Users' words. Each type is checked as it is made, so none can carry a control character.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Misread, limits, stored_as_text};

/// Room for a joined emoji, and none for a letter under a thousand accents.
const MOST_BYTES_IN_A_LETTER: usize = 40;

/// Controls move the cursor, and the direction marks turn the rest of a line around.
fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes unchecked text, such as a path or a bad word quoted in an error, safe for a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|letter| letter != '\n' && is_unprintable(letter), "\u{fffd}")
}

/// Zero-width spaces, soft hyphens and the like, which come along when text is copied.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The form in which a search compares words: case, accents and curly marks do not matter.
pub fn fold_loosely(text: &str) -> String {
    deunicode::deunicode(&text.replace(is_invisible, "")).to_lowercase()
}

/// A key that sorts as a person would: Pit 2 before Pit 10, and Ødegård among the Os.
pub fn natural_order(text: &str) -> impl Ord + use<> {
    Natural(fold_loosely(text))
}

#[derive(PartialEq, Eq)]
struct Natural(String);

impl Ord for Natural {
    fn cmp(&self, other: &Self) -> Ordering {
        alphanumeric_sort::compare_str(&self.0, &other.0)
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The candidate that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold_loosely(typed);
    candidates
        .map(|word| (strsim::jaro_winkler(&typed, &fold_loosely(word)), word))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|(one, _), (other, _)| one.total_cmp(other))
        .map(|(_, word)| word)
}

fn tidy(typed: &str, what: &'static str, most: usize) -> Result<Arc<str>, Misread> {
    let plain = |byte: u8| byte == b' ' || byte.is_ascii_graphic();
    // An old save holds a few hundred thousand texts, nearly all of them tidy already.
    if typed.len() <= most && typed.bytes().all(plain) && !typed.contains("  ") {
        return Ok(typed.trim().into());
    }
    let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(letter) = text.chars().find(|letter| is_unprintable(*letter)) {
        return Err(Misread::ControlCharacter { what, letter });
    }
    let has_many_letters = text.len() > most && text.graphemes(true).count() > most;
    if has_many_letters || text.len() > most * MOST_BYTES_IN_A_LETTER {
        return Err(Misread::TooLong { what, most });
    }
    Ok(text.into())
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(Arc<str>);

        impl Deref for $name {
            type Target = str;
            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self)
            }
        }

        stored_as_text!($name);
    };
}

words!(
    /// What a mine, hex or surveyor is called.
    Name
);
words!(
    /// A reason, a note or a paragraph, on one line.
    Text
);

impl Name {
    /// The form in which names are compared: case and the curl of an apostrophe do not matter.
    pub fn fold(typed: &str) -> String {
        typed.to_lowercase().replace(['’', '‘'], "'")
    }

    pub fn is(&self, other: &str) -> bool {
        if self.is_ascii() && other.is_ascii() {
            return self.eq_ignore_ascii_case(other);
        }
        Self::fold(self) == Self::fold(other)
    }

    /// A name the program makes up, such as `Crow Hole 2`.
    pub fn made(words: impl fmt::Display) -> Self {
        let words = words.to_string();
        if words.len() <= limits::NAME_LETTERS {
            return Self(words.trim().into());
        }
        let excess = words.graphemes(true).count().saturating_sub(limits::NAME_LETTERS);
        Self(words.graphemes(true).skip(excess).collect::<String>().trim().into())
    }
}

impl FromStr for Name {
    type Err = Misread;
    fn from_str(typed: &str) -> Result<Self, Misread> {
        let name = tidy(typed, "a name", limits::NAME_LETTERS)?;
        if name.is_empty() { Err(Misread::EmptyName) } else { Ok(Self(name)) }
    }
}

impl Text {
    /// Text the program puts together from parts that were already checked.
    pub fn made(words: impl fmt::Display) -> Self {
        let words = words.to_string();
        Self(words.graphemes(true).take(limits::TEXT_LETTERS).collect::<String>().trim().into())
    }
}

impl FromStr for Text {
    type Err = Misread;
    fn from_str(typed: &str) -> Result<Self, Misread> {
        tidy(typed, "a text", limits::TEXT_LETTERS).map(Self)
    }
}

/// The one lower-case word that names a row of the rules, such as `iron`. Held inline, because
/// the week tick copies and compares keys all the time.
#[derive(Clone, Copy, Eq, PartialOrd, Ord)]
#[repr(align(8))]
pub struct Key([u8; 24]);

/// Eight letters at a time: most keys differ in the first eight, and end there too.
impl PartialEq for Key {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let word = |key: &Self, at: usize| u64::from_ne_bytes(key.0.as_chunks().0[at]);
        let differ = |at: usize| word(self, at) ^ word(other, at);
        differ(0) == 0 && differ(1) | differ(2) == 0
    }
}

impl Key {
    /// What a surveyor calls a vein of any class of gems.
    pub const GEMSTONE: Self = Self::literal("gemstone");

    pub const fn literal(word: &str) -> Self {
        let mut bytes = [0; 24];
        let (letters, _padding) = bytes.split_at_mut(word.len());
        letters.copy_from_slice(word.as_bytes());
        Self(bytes)
    }
}

impl Deref for Key {
    type Target = str;
    fn deref(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl FromStr for Key {
    type Err = Misread;
    fn from_str(typed: &str) -> Result<Self, Misread> {
        let word = typed.trim().to_lowercase();
        let plain = word.starts_with(char::is_alphanumeric)
            && word.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
        if plain && word.len() <= 24 {
            Ok(Self::literal(&word))
        } else {
            Err(Misread::NotAKey(typed.into()))
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

stored_as_text!(Key);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_a_person_would_sort_them() {
        let mut names = ["Pit 10", "pit 2", "Ødegård", "Zinc", "Dûm", "Dun"].map(Name::made);
        names.sort_by_key(|name| natural_order(name));
        assert_eq!(names, ["Dûm", "Dun", "Ødegård", "pit 2", "Pit 10", "Zinc"].map(Name::made));
    }

    #[test]
    fn accents_and_curly_marks_fold_away() {
        assert_eq!(fold_loosely("Ned’s Du\u{302}m Dûm"), "ned's dum dum");
    }
}
