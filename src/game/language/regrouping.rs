//! Other ways to group an order's words, to try when it does not parse as it stands.

use clap::{Arg, Command};

use super::values::is_unit;
use super::{Word, words};
use crate::sim::View;
use crate::units::fold_loosely;

/// No order has a name further along than this, and no name has more words.
const LAST_START: usize = 8;
const MOST_WORDS: usize = 10;
/// The fields of the grammar that give something its name.
const NEW_NAMES: [&str; 2] = ["name", "candidate"];
/// The words of a name that have no capital.
const LINKS: [&str; 7] = ["of", "the", "and", "&", "de", "van", "von"];

/// Each number joined to the unit after it, as in `200 ft`. The value's own reader then decides.
pub(super) fn with_units(words: &[Word]) -> Vec<Word> {
    let mut joined: Vec<Word> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(number) if ends_in_number(number) && word.bare().is_some_and(is_unit) => {
                number.text = format!("{} {}", number.text, word.text);
            }
            _ => joined.push(word.clone()),
        }
    }
    joined
}

fn ends_in_number(word: &Word) -> bool {
    word.text.ends_with(|letter: char| letter.is_ascii_digit())
}

/// A new name of several words, if its capitals show where it ends: `owner add Lady Vane`.
pub(super) fn with_new_name(grammar: &Command, words: &[Word]) -> Option<Vec<Word>> {
    let (order, verbs) = words::verbs(grammar, words);
    let is_name = |arg: &Arg| NEW_NAMES.contains(&arg.get_id().as_str());
    let start = verbs + order.get_positionals().position(is_name)?;
    let is_capital = |word: &&str| word.starts_with(char::is_uppercase);
    let bare = words.get(start..)?.iter().map_while(Word::bare);
    let run: Vec<&str> = bare.take_while(|word| is_capital(word) || LINKS.contains(word)).collect();
    let length = run.iter().rposition(is_capital)? + 1;
    let name = Word::whole(run[..length].join(" "));
    Some([&words[..start], &[name], &words[start + length..]].concat())
}

/// People leave the quotes off names of several words. This gives each way of joining a run of
/// bare words into the start of a known name, longest first.
pub(super) fn with_names(view: View, words: &[Word]) -> Vec<Vec<Word>> {
    let mines = view.mines.iter().map(|mine| &mine.name);
    let hexes = view.realm.hexes.iter().flat_map(|hex| hex.name.iter().chain([&hex.label]));
    let surveyors = view.surveyors.iter().map(|who| &who.name);
    let owners = view.realm.present().map(|(_, owner)| &owner.name);
    let towns = view.realm.towns().map(|(_, town)| &town.name);
    let candidates = view.realm.fair.surveyors.iter().map(|who| &who.name);
    let names = mines.chain(hexes).chain(surveyors).chain(owners).chain(towns).chain(candidates);
    let names = names.chain(&view.realm.months).filter(|name| name.contains(' '));
    let names: Vec<String> = names.map(|name| fold_loosely(name)).collect();

    let mut found = Vec::new();
    for start in 1..words.len().min(LAST_START) {
        for end in (start + 2..=words.len().min(start + MOST_WORDS)).rev() {
            let run: Option<Vec<&str>> = words[start..end].iter().map(Word::bare).collect();
            let Some(run) = run.map(|run| run.join(" ")) else { continue };
            let begun = fold_loosely(&run);
            if names.iter().any(|name| name.starts_with(&begun)) {
                found.push([&words[..start], &[Word::whole(run)], &words[end..]].concat());
            }
        }
    }
    found
}
