//! Opening a sitting when time stops, and keeping it up to date as its business is done.

use crate::advice::{self, Moment};
use crate::report::moments::{Banner, banner};
use crate::report::{Doc, Tone, digest, journal};
use crate::sim::{Entry, Event, View, Weight};
use crate::tui::dialogs::{Dialog, Sitting};
use crate::units::{Money, plural};

const MOST_BANNERS: usize = 3;
const MOST_NEWS: usize = 4;

pub fn unprompted(view: View) -> Dialog {
    let mut sitting = Sitting::new(view, "What needs you".into(), Vec::new(), Doc::default());
    if !sitting.has_business() {
        let mut news = Doc::default();
        news.say("Nothing does, just now.");
        sitting.follow(view, news);
    }
    Dialog::Sitting(Box::new(sitting))
}

pub fn has_moments(then: View, view: View) -> bool {
    !advice::moments(then, view).is_empty()
}

pub fn after_weeks(then: View, view: View) -> Sitting {
    let span = plural((view.realm.week - then.realm.week).0, "week");
    let change = (view.cash() - then.cash()).rounded().signed();
    let title = format!("Week {}: {change} gp in {span}", view.realm.week.0);
    let moments = advice::moments(then, view);
    let banners: Vec<Banner> =
        moments.into_iter().rev().take(MOST_BANNERS).rev().map(|it| banner(view, it)).collect();
    let is_lesser = |entry: &&Entry| Moment::of(view, entry).is_none() && is_told(&entry.event);
    let (entries, _) =
        digest::highlights(view, digest::since(then, view).filter(is_lesser), MOST_NEWS);
    Sitting::new(view, title, banners, told(view, entries))
}

/// A story is told in its own place, and creatures who only passed by are no news.
fn is_told(event: &Event) -> bool {
    !matches!(event, Event::StoryBegan(_) | Event::Met(_) | Event::Gambled { won: true, .. })
}

/// All that an order made worth telling, or else the last thing that it did.
pub fn outcome(then: View, view: View) -> Doc {
    let notable = digest::since(then, view).filter(|entry| entry.event.weight() > Weight::Routine);
    let mut entries: Vec<&Entry> = notable.take(MOST_NEWS).collect();
    if entries.is_empty() {
        entries.extend(digest::since(then, view).last());
    }
    let mut doc = told(view, entries);
    let short = view.deal().short;
    if short > 0 && view.cash() > Money::ZERO {
        doc.say_in(Tone::Warning, format_args!("Your sites are {} short.", plural(short, "team")));
    }
    doc
}

fn told(view: View, entries: Vec<&Entry>) -> Doc {
    let mut doc = Doc::default();
    for Entry { event, .. } in entries {
        let tone = match journal::tone_in(view, event) {
            Tone::Faint if event.weight() == Weight::Routine => Tone::Plain,
            tone => tone,
        };
        doc.say_in(tone, format_args!("{}.", journal::sentence(view, event)));
    }
    doc
}
