//! Names that cannot be given, because they mean something else or could not be typed again.

use super::pasted::JOINERS;
use super::words::QUOTES;
use crate::rules::Rules;
use crate::sim::Reporter;
use crate::units::{Name, fold_loosely, is_invisible};

const COUNTS: [&str; 16] = [
    "a", "an", "another", "some", "more", "new", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten",
];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadName {
    #[error("a name needs a letter or a mark that can be seen")]
    Unseen,
    #[error("the name {0} holds a double quote, so no order could give it; use an apostrophe")]
    Quote(Name),
    #[error("'{0}' signs the judge's own reports; give the surveyor another name")]
    Reserved(Name),
    #[error("`hire` takes a surveyor's name, and '{name}' is not one; {}", meant.advice())]
    People { name: Name, meant: People },
}

/// Whom somebody might hope to get with `hire`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum People {
    Surveyors,
    Teams,
    Cutters,
    Smelters,
    Guards,
    Champions,
    Steward,
}

impl People {
    fn called(word: &str, rules: &Rules) -> Option<Self> {
        let singular = word.strip_suffix('s').unwrap_or(word);
        let is_word = |known: &str| known == word || known.strip_suffix('s') == Some(word);
        let is_crew = rules.crews.keys().any(|kind| is_word(&kind))
            || rules.digging.team.iter().any(|(_, trade)| is_word(trade));
        match singular {
            "surveyor" | "prospector" => Some(Self::Surveyors),
            "team" | "crew" | "gang" | "miner" | "digger" | "worker" | "workmen" | "men"
            | "laborer" | "dwarf" => Some(Self::Teams),
            "cutter" | "gem cutter" | "gemcutter" | "jeweller" | "jeweler" => Some(Self::Cutters),
            "smelter" | "smelting" => Some(Self::Smelters),
            "guard" | "soldier" | "mercenary" => Some(Self::Guards),
            _ if word == "mercenaries" => Some(Self::Guards),
            "champion" | "adventurer" => Some(Self::Champions),
            "steward" => Some(Self::Steward),
            _ => is_crew.then_some(Self::Teams),
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Surveyors => "give `hire` by itself once for each surveyor, or `hire Edda`",
            Self::Teams => "miners are taken on with `teams MINE COUNT`",
            Self::Cutters => "gem cutters are taken on with `cutters COUNT`",
            Self::Smelters => "smelting is hired with `ore MINE hire`",
            Self::Guards => "guards are hired when an encounter offers them: `answer ITEM guards`",
            Self::Champions => "champions are sent with `champions TUNNEL`",
            Self::Steward => "the steward is set to work with `steward on`",
        }
    }
}

/// A name for a mine or a hex.
pub fn usable(name: Name) -> Result<Name, BadName> {
    let is_unseen = |letter| letter == ' ' || is_invisible(letter) || JOINERS.contains(&letter);
    if name.chars().all(is_unseen) {
        Err(BadName::Unseen)
    } else if name.contains(QUOTES) {
        Err(BadName::Quote(name))
    } else {
        Ok(name)
    }
}

pub(super) fn for_surveyor(rules: &Rules, name: Name) -> Result<Name, BadName> {
    let plain = fold_loosely(&name);
    let plain = plain.trim_end_matches(['.', ',', ';', '!']);
    let signatures = [Reporter::Judge, Reporter::Certain].map(|judge| judge.to_string());
    if signatures.iter().any(|signature| signature.eq_ignore_ascii_case(plain)) {
        return Err(BadName::Reserved(name));
    }
    match people_in(plain, rules) {
        Some(meant) => Err(BadName::People { name, meant }),
        None => usable(name),
    }
}

/// Reads `2`, `guards` or `two more miners`.
fn people_in(words: &str, rules: &Rules) -> Option<People> {
    let is_number = |word: &str| word.trim_matches('x').parse::<i64>().is_ok();
    let is_count = |word: &&str| is_number(word) || COUNTS.contains(word);
    let kind: Vec<&str> = words.split_whitespace().skip_while(is_count).collect();
    // `A` may well be an initial.
    if kind.is_empty() && !["", "a", "an"].contains(&words) {
        return Some(People::Surveyors);
    }
    People::called(&kind.join(" "), rules)
}
