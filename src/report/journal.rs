//! The journal as a reader sees it: the players' entries, with the judge's woven in for the judge.

use imbl::Vector;

use super::{Doc, Tone, rolls};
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
        self.view.journal.entries.len() + self.secrets.map_or(0, Vector::len)
    }

    /// Found by halving, so a long journal is never copied to be read.
    pub fn get(self, index: usize) -> Option<Page<'a>> {
        let (mut before, mut most) = (0, self.secrets.map_or(0, Vector::len));
        while let Some(secrets) = self.secrets.filter(|_| before < most) {
            let middle = before.midpoint(most);
            let SecretEntry { after, entry } = &secrets[middle];
            match after.saturating_add(middle).cmp(&index) {
                std::cmp::Ordering::Equal => return Some(Page { entry, secret: true }),
                std::cmp::Ordering::Less => before = middle + 1,
                std::cmp::Ordering::Greater => most = middle,
            }
        }
        let entry = self.view.domain.journal.entries.get(index.checked_sub(before)?)?;
        Some(Page { entry, secret: false })
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Page<'a>> {
        (0..self.len()).filter_map(move |index| self.get(index))
    }
}

impl Page<'_> {
    pub fn tone(self) -> Tone {
        if self.secret { Tone::Secret } else { tone(&self.entry.event) }
    }

    /// The sentence and its dice, on one line.
    pub fn line(self, view: View) -> String {
        let mark = if self.secret { "[secret] " } else { "" };
        let dice = if self.entry.rolls.is_empty() {
            String::new()
        } else {
            format!(" ({})", rolls::all(&self.entry.rolls))
        };
        format!("{mark}{}{dice}", sentence(view, &self.entry.event))
    }

    pub fn details(self, view: View) -> Doc {
        let Entry { week, event, rolls } = self.entry;
        let mut doc = Doc::new(format_args!("Week {}: {}", week.0, view.date(*week)));
        doc.say_in(self.tone(), format_args!("{}.", sentence(view, event)));
        if let Event::Met(meeting) = event {
            doc.say(&meeting.doing);
        }
        rolls.iter().for_each(|roll| doc.item(Tone::Plain, rolls::explained(view.rules, roll)));
        doc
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
