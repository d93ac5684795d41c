//! A page of the reference, as it is written.

use std::fmt::Display;

use super::source::Source;
use crate::dice::Table;

#[derive(Default)]
pub struct Page(Vec<Entry>);

#[derive(PartialEq)]
struct Entry {
    about: String,
    rule: String,
    source: Source,
}

impl Page {
    pub fn add(&mut self, source: Source, about: impl Display, rule: impl Display) {
        self.0.push(Entry { about: about.to_string(), rule: rule.to_string(), source });
    }

    /// An entry for each row.
    pub fn table<T: Copy, Words: Display>(
        &mut self,
        source: Source,
        name: &str,
        table: &Table<T>,
        words: impl Fn(T) -> Words,
    ) {
        for (range, result) in &table.rows {
            self.add(source, format_args!("{name} {}: {range}", table.dice), words(*result));
        }
    }

    /// An entry that the built-in page lacks is the judge's own, and so is marked house.
    pub fn rows_beside(self, built_in: &Self) -> impl Iterator<Item = [String; 3]> {
        self.0.into_iter().map(|entry| {
            let source = if built_in.0.contains(&entry) { entry.source } else { Source::House };
            [entry.about, entry.rule, source.word().into()]
        })
    }
}
