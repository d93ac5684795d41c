//! Other words for the terrains, as maps and other games name them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Rules;
use crate::units::{Key, Name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Synonyms {
    pub terrain: Key,
    pub words: Vec<Name>,
}

/// What a file without the table has, so that it still equals the built-in rules.
pub(super) fn built_in() -> Vec<Synonyms> {
    Rules::built_in().terrain_words.clone()
}

pub(super) fn is_built_in(table: &[Synonyms]) -> bool {
    *table == Rules::built_in().terrain_words
}

impl Rules {
    /// Each other word with its terrain. The built-in words may name one that these rules lack.
    pub fn terrain_synonyms(&self) -> impl Iterator<Item = (&str, Key)> {
        let rows = self.terrain_words.iter();
        let usable = rows.filter(|row| self.terrains.find(row.terrain).is_some());
        usable.flat_map(|row| row.words.iter().map(|word| (&**word, row.terrain)))
    }
}
