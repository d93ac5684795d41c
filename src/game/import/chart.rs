//! A map as a file gives it, and what can be wrong with one.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::game::language::{self, Mistake};
use crate::sim::Refusal;
use crate::units::{Key, Name, Text, limits, plural};

/// No more columns, or kinds of line, are named as unused.
pub const MOST_UNUSED: usize = 12;

#[derive(Default)]
pub struct Chart {
    pub hexes: Vec<Charted>,
    pub unused_columns: Vec<String>,
    /// The kinds of line that Adit has no use for.
    pub unused: Vec<String>,
    /// For each word that is no terrain, the hexes that have it.
    pub unknown: BTreeMap<String, Vec<Name>>,
    /// The words that were taken for a terrain of another name.
    pub translated: BTreeMap<String, Key>,
}

/// Whatever is None is left as it is.
#[derive(Clone, PartialEq)]
pub struct Charted {
    pub label: Name,
    pub terrain: Option<Key>,
    pub name: Option<Name>,
    pub town: Option<Settlement>,
    pub road: Option<bool>,
    /// For the judge alone.
    pub note: Option<Text>,
}

#[derive(Clone, PartialEq)]
pub struct Settlement {
    pub name: Option<Name>,
    pub class: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadMap {
    #[error(
        "it is neither a spreadsheet with a row that names its hex and terrain columns, nor a Text \
         Mapper map with lines such as: 0412 mountain \"Crow Fell\". If your columns have other \
         headings, say what they hold, like --column Ref=hex --column Country=terrain"
    )]
    NotAMap,
    #[error("line {line}: {why}")]
    InLine { line: usize, why: Mistake },
    #[error("line {line} gives no hex")]
    NoLabel { line: usize },
    #[error("line {line} gives hex {label} again, and differently")]
    Twice { line: usize, label: Name },
    #[error("two columns are both for the {0}; rename or delete one")]
    TwoColumns(&'static str),
    #[error("hex {0} is new, and has no terrain")]
    NoTerrain(Name),
    #[error("hexes {0} and {1} both have a town named {2}")]
    TownTwice(Name, Name, Name),
    #[error("{}, with one of {}", unknown_terrains(.0), .1.join(", "))]
    Unknown(BTreeMap<String, Vec<Name>>, Vec<String>),
    #[error("'{0}' does not say what a word means; write it like coast=swamp")]
    BadMeaning(String),
    #[error("'{0}' does not say what a column holds; write it like Landmark=name, with one of {1}")]
    BadColumn(String, String),
    #[error("no column is headed {0}")]
    NoColumn(String),
    #[error(
        "line {line}: '{typed}' is no town's class; give 1 (the largest) to 6, I to VI, or city, town or village"
    )]
    BadClass { line: usize, typed: String },
    #[error("line {line}: is '{typed}' a road? Give yes or no, or a name such as King's Road")]
    BadRoad { line: usize, typed: String },
    #[error(transparent)]
    Mistake(#[from] Mistake),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Csv(#[from] csv::Error),
}

fn unknown_terrains(words: &BTreeMap<String, Vec<Name>>) -> String {
    let word = |(word, hexes): (&String, &Vec<Name>)| match hexes.len() - 1 {
        0 => format!("'{word}' ({})", hexes[0]),
        more => format!("'{word}' ({} and {more} more)", hexes[0]),
    };
    let listed: Vec<String> = words.iter().map(word).collect();
    let first = words.keys().next().map_or("", String::as_str);
    format!(
        "Adit does not know {}: {}. Say what each means, like --terrain \"{first}=hills\"",
        plural(words.len(), "terrain"),
        listed.join(", ")
    )
}

impl Chart {
    pub fn add(&mut self, hex: Charted) -> Result<(), BadMap> {
        Refusal::past("hexes", self.hexes.len() + 1, limits::HEXES)?;
        self.hexes.push(hex);
        Ok(())
    }

    pub fn note_unknown(&mut self, word: &str, hex: &Name) {
        self.unknown.entry(word.to_lowercase()).or_default().push(hex.clone());
    }

    pub fn note_reading(&mut self, words: &str, terrain: Key) {
        let words = words.to_lowercase();
        if !words.contains(terrain.trim_end_matches('s')) {
            self.translated.insert(words, terrain);
        }
    }

    pub fn note_unused(&mut self, what: impl Display) {
        let what = what.to_string();
        if self.unused.len() < MOST_UNUSED && !self.unused.contains(&what) {
            self.unused.push(what);
        }
    }
}

impl Charted {
    pub fn labelled(label: Name) -> Self {
        Self { label, terrain: None, name: None, town: None, road: None, note: None }
    }
}

/// None, if it is blank. No order could hold a double quote, so each becomes a single one.
pub fn name_in(text: &str, line: usize) -> Result<Option<Name>, BadMap> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let name = text.replace(['"', '“', '”'], "'").parse().map_err(Mistake::from);
    let name = name.and_then(|name| Ok(language::usable(name)?));
    name.map(Some).map_err(|why| BadMap::InLine { line, why })
}
