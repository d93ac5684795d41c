//! The journal as a reader sees it: the players' entries, with the judge's woven in for the judge.

use std::cmp::Ordering;

use imbl::Vector;

use super::words::{capital, when};
use super::{Doc, Tone, rolls};
use crate::advice::{Richness, richness};
use crate::sim::{Entry, Event, SecretEntry, Tidings, Truth, View, Weight};

pub use super::sentence::sentence;

#[derive(Clone, Copy)]
pub struct Pages<'a> {
    view: View<'a>,
    secrets: Option<&'a Vector<SecretEntry>>,
}

#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub entry: &'a Entry,
    pub secret: bool,
}

impl<'a> Pages<'a> {
    pub fn of(view: View<'a>, truth: Option<Truth<'a>>) -> Self {
        Self { view, secrets: truth.map(Truth::journal) }
    }

    pub fn len(self) -> usize {
        self.view.entries().len() + self.secrets.map_or(0, Vector::len)
    }

    /// Found by halving, so a long journal is never copied to be read.
    pub fn get(self, index: usize) -> Option<Page<'a>> {
        // How many secret entries come before this page.
        let mut fewest = 0;
        if let Some(secrets) = self.secrets {
            let mut most = secrets.len();
            while fewest < most {
                let middle = fewest.midpoint(most);
                let SecretEntry { after, entry } = &secrets[middle];
                match after.saturating_add(middle).cmp(&index) {
                    Ordering::Equal => return Some(Page { entry, secret: true }),
                    Ordering::Less => fewest = middle + 1,
                    Ordering::Greater => most = middle,
                }
            }
        }
        let entry = self.view.entries().get(index.checked_sub(fewest)?)?;
        Some(Page { entry, secret: false })
    }

    #[cfg(test)]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Page<'a>> {
        self.after(0)
    }

    /// All but the first `count`.
    pub fn after(self, count: usize) -> impl DoubleEndedIterator<Item = Page<'a>> {
        (count..self.len()).filter_map(move |index| self.get(index))
    }
}

impl Page<'_> {
    pub fn tone(self) -> Tone {
        if self.secret { Tone::Secret } else { tone(&self.entry.event) }
    }

    /// The sentence and its dice, on one line.
    pub fn line(self, view: View) -> String {
        let mark = if self.secret { "[secret] " } else { "" };
        let sentence = sentence(view, &self.entry.event);
        if self.entry.rolls.is_empty() {
            format!("{mark}{sentence}")
        } else {
            format!("{mark}{sentence} ({})", rolls::all(&self.entry.rolls))
        }
    }

    pub fn details(self, view: View) -> Doc {
        let Entry { week, event, rolls, .. } = self.entry;
        let mut doc = Doc::new(format_args!("Week {}: {}", week.0, view.date(*week)));
        doc.say_in(self.tone(), format_args!("{}.", sentence(view, event)));
        if let Event::Met(meeting) = event {
            doc.say(&meeting.doing);
        }
        if let Event::StoryBegan(tale) = event {
            doc.say(super::stories::opening(view, **tale));
        }
        for roll in rolls {
            doc.item(Tone::Plain, rolls::explained(view.rules, roll));
        }
        for ruling in rolls::rulings(view.rules, rolls) {
            doc.item(Tone::Faint, ruling);
        }
        doc
    }
}

/// The sentence, after its week.
pub fn dated(view: View, entry: &Entry) -> String {
    format!("{}: {}", capital(when(view, entry.week)), sentence(view, &entry.event))
}

/// A strike is good news only if it pays.
pub fn tone_in(view: View, event: &Event) -> Tone {
    if matches!(*event, Event::Opinion { mine, .. } if view[mine].is_doubted()) {
        return Tone::Warning;
    }
    let Event::Struck { mine, .. } = *event else { return tone(event) };
    match richness(view, &view[mine]) {
        Some(Richness::Worthless) => Tone::Faint,
        Some(Richness::Fair) | None => Tone::Plain,
        Some(Richness::Rich) => Tone::Good,
    }
}

pub fn tone(event: &Event) -> Tone {
    let meaning = event.meaning();
    match meaning.tidings {
        Tidings::Good => Tone::Good,
        Tidings::Worrying => Tone::Warning,
        Tidings::Bad => Tone::Bad,
        Tidings::Neutral if meaning.weight == Weight::Routine => Tone::Faint,
        Tidings::Neutral => Tone::Plain,
    }
}
