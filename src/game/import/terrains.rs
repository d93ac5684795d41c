//! What a map's words for terrain mean.

use std::collections::BTreeMap;

use super::chart::BadMap;
use crate::game::language::find_terrain;
use crate::rules::Rules;
use crate::units::{Key, fold_loosely};

/// Where a hex has several words, as in `forested hills`, the ground counts before what grows on it.
const STRONGEST_FIRST: [&str; 12] = [
    "mountains",
    "hills",
    "swamp",
    "jungle",
    "woods",
    "desert",
    "barren",
    "scrub",
    "river",
    "grass",
    "water",
    "clear",
];

pub struct Glossary {
    /// The judge's own meanings come before the rules'.
    given: BTreeMap<String, Key>,
    known: BTreeMap<String, Key>,
}

pub fn words_of(text: &str) -> Vec<String> {
    let text = fold_loosely(text);
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn folded(text: &str) -> String {
    words_of(text).join(" ")
}

impl Glossary {
    pub fn new(rules: &Rules, meanings: &[String]) -> Result<Self, BadMap> {
        let mut given = BTreeMap::new();
        for meaning in meanings {
            let (word, terrain) =
                meaning.rsplit_once('=').ok_or_else(|| BadMap::BadMeaning(meaning.clone()))?;
            given.insert(folded(word), find_terrain(rules, terrain.trim(), None)?);
        }
        let mut known = BTreeMap::new();
        let own_names = rules.terrains.iter().map(|terrain| (&*terrain.name, terrain.name));
        for (word, terrain) in rules.terrain_synonyms().chain(own_names) {
            let word = folded(word);
            let stem = word.strip_suffix('s').unwrap_or(&word);
            known.extend(
                [stem.into(), format!("{stem}s"), format!("{stem}es")].map(|it| (it, terrain)),
            );
        }
        Ok(Self { given, known })
    }

    /// What the judge has said of the whole text, or of a word in it.
    pub fn as_given(&self, text: &str) -> Option<Key> {
        let whole = self.given.get(&folded(text)).copied();
        whole.or_else(|| {
            strongest(words_of(text).iter().filter_map(|word| self.given.get(word).copied()))
        })
    }

    /// Only whole words count: a map's `m` might be mountains or marsh.
    pub fn terrain(&self, text: &str) -> Option<Key> {
        let by_word =
            || strongest(words_of(text).iter().filter_map(|word| self.known.get(word).copied()));
        self.as_given(text).or_else(|| self.known.get(&folded(text)).copied()).or_else(by_word)
    }
}

fn strongest(terrains: impl Iterator<Item = Key>) -> Option<Key> {
    terrains.min_by_key(|terrain| STRONGEST_FIRST.iter().position(|name| *name == &**terrain))
}
