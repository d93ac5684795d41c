//! Opening a sitting when time stops, and keeping it up to date as its business is done.

use crate::advice::{self, Moment};
use crate::report::moments::{banners, epitaph};
use crate::report::{Doc, Tone, digest, journal, words};
use crate::sim::{Affair, Entry, Event, Halt, Job, Mine, Place, Task, View, Weight};
use crate::tui::dialogs::{Dialog, Sitting};
use crate::units::{Money, Week, plural};

const MOST_BANNERS: usize = 5;
const MOST_NEWS: usize = 4;
const MOST_FINDS: usize = 3;
const PART_WORTH_A_WARNING: i64 = 3;

pub fn unprompted(view: View) -> Dialog {
    Dialog::Sitting(Box::new(Sitting::new(view, "What needs you".into(), Vec::new(), Vec::new())))
}

pub fn has_moments(then: View, view: View) -> bool {
    !advice::moments(then, view).is_empty()
}

pub fn after_weeks(then: View, view: View) -> Sitting {
    let span = plural((view.realm.week - then.realm.week).0, "week");
    // A bid is still its owner's money until the auction closes.
    let purse = |view: View| view.cash() + view.set_aside();
    let change = (purse(view) - purse(then)).rounded().signed();
    let signed = signings(then, view).unwrap_or_default();
    let title = format!("Week {}: {change} gp in {span}{signed}", view.realm.week.0);
    let mut earlier = banners(view, advice::moments(then, view));
    let banners = earlier.split_off(earlier.len().saturating_sub(MOST_BANNERS));
    let is_lesser =
        |entry: &&Entry| Moment::of(view, entry).is_none() && is_told(view, &entry.event);
    // An opinion was asked for, so it is told whatever else has happened.
    let is_opinion = |entry: &&Entry| matches!(entry.event, Event::Opinion { .. });
    let (opinions, others): (Vec<&Entry>, Vec<&Entry>) =
        digest::since(then, view).filter(is_lesser).partition(is_opinion);
    let (others, _) = digest::highlights(view, others.into_iter(), MOST_NEWS);
    let entries = opinions.into_iter().take(MOST_NEWS).chain(others).collect();

    let mut news = withdrawals(then, view);
    news.extend(loans(then, view));
    news.extend(stoppages(then, view));
    news.extend(earlier.into_iter().rev().take(MOST_NEWS).map(|it| line(it.tone, it.text())));
    news.extend(told(view, entries));
    news.extend(finds(then, view));
    news.extend(surveys(view));
    Sitting::new(view, title, banners, news)
}

/// The surveyors', in one line.
fn finds(then: View, view: View) -> Option<Doc> {
    let found = view
        .mines
        .iter()
        .skip(then.mines.len())
        .filter(|it| it.ore.is_none() && !it.is_rumoured() && !it.is_over());
    let mut found: Vec<String> = found
        .map(|mine| format!("{} in {}", words::ore(mine), view.realm[mine.hex].called()))
        .collect();
    if found.len() > MOST_FINDS {
        let more = format!("and {} more", found.len() - MOST_FINDS);
        found.splice(MOST_FINDS.., [more]);
    }
    (!found.is_empty())
        .then(|| line(Tone::Plain, format!("New prospects: {}.", words::list(found))))
}

/// The deep layers that are being surveyed, since those take months.
fn surveys(view: View) -> Option<Doc> {
    let deep = view.surveyors.iter().filter_map(|who| match who.task? {
        Task { job: Job::Survey { hex, layer: layer @ 1.., .. }, weeks_left } => {
            let depth = view.rules.survey.top_of(layer);
            let survey = view[hex].survey(layer);
            let has_failed = survey.veins.is_none() && survey.throws > 0;
            let again = if has_failed { ", after a failure" } else { "" };
            Some(format!("{} at {depth} ({weeks_left} wk{again})", view.realm[hex].called()))
        }
        _ => None,
    });
    let deep = words::list(deep.take(MOST_NEWS));
    (!deep.is_empty()).then(|| line(Tone::Faint, format!("Being surveyed: {deep}.")))
}

/// While time runs, only the foreman or the steward can sign a team. News may be crowded out, so
/// this goes in the title.
fn signings(then: View, view: View) -> Option<String> {
    let mut signed = 0;
    let mut fees = Money::ZERO;
    for entry in digest::since(then, view) {
        if let Event::Affair(affair) = &entry.event
            && let Affair::Recruited { teams, fee, .. } = **affair
        {
            signed += teams;
            fees += fee;
        }
    }
    let who = if view.policy.foreman { "foreman" } else { "steward" };
    let fees = fees.rounded().figure();
    (signed > 0).then(|| format!("; the {who} signed {} for {fees}", plural(signed, "team")))
}

/// A story is told in its own place. What is over and came to nothing is left to the journal.
fn is_told(view: View, event: &Event) -> bool {
    match event {
        Event::StoryBegan(_)
        | Event::Borrowed { .. }
        | Event::Cooled { .. }
        | Event::Met(_)
        | Event::Gambled { won: true, .. }
        | Event::Answered { unasked: false, .. }
        | Event::Found { .. }
        | Event::FoundNothing { .. }
        | Event::Counted { .. }
        | Event::Explored { .. } => false,
        Event::Struck { mine, .. } => !view[*mine].is_over(),
        Event::LayerReached { hex, layer } => view[*hex].survey(*layer).veins.is_none(),
        Event::Taken { mine, .. } => view.may_dig(view[*mine].hex),
        Event::Affair(affair) => match **affair {
            Affair::AuctionOpened { closes, .. } => closes > view.realm.week,
            Affair::CharterSale { .. } | Affair::Candidates { .. } | Affair::Recruited { .. } => {
                false
            }
            _ => true,
        },
        _ => true,
    }
}

/// All that an order made worth telling, or else the last thing that it did.
pub fn outcome(then: View, view: View) -> Vec<Doc> {
    let notable = digest::since(then, view).filter(|entry| entry.event.weight() > Weight::Routine);
    // A mine that an answer gives up has not played out.
    let notable = notable
        .filter(|entry| !matches!(entry.event, Event::PlayedOut { .. } | Event::Answered { .. }));
    let mut entries: Vec<&Entry> = notable.take(MOST_NEWS).collect();
    if entries.is_empty() {
        let last = digest::since(then, view).last();
        entries.extend(last.filter(|entry| !matches!(entry.event, Event::Answered { .. })));
    }
    let mut news = told(view, entries);
    let short = view.need().short;
    let short = (short > 0).then(|| format!("Your sites are {} short.", plural(short, "team")));
    // Only the first item is sure of its room.
    if let Some(first) = news.first_mut() {
        if let Some(moves) = moves_for_the_race(then, view) {
            first.say(moves);
        }
        for warning in raid_on_a_vein(then, view).into_iter().chain(short) {
            first.say_in(Tone::Warning, warning);
        }
    }
    news
}

/// `Teams: Rook Pit +6, Crow -6.`
fn moves_for_the_race(then: View, view: View) -> Option<String> {
    let change = |was: &Mine| i64::from(view[was.id].crew.teams) - i64::from(was.crew.teams);
    let mut moved: Vec<&Mine> = then.mines.iter().filter(|mine| change(mine) != 0).collect();
    moved.sort_by_key(|mine| -change(mine).abs());
    let moved = moved.iter().take(MOST_NEWS).map(|it| format!("{} {:+}", it.name, change(it)));
    let moved = words::list(moved);
    (then.policy.race != view.policy.race && !moved.is_empty()).then(|| format!("Teams: {moved}."))
}

/// If an order has cost a good part of the income, by taking teams from a vein.
fn raid_on_a_vein(then: View, view: View) -> Option<String> {
    let is_robbed =
        |mine: &&Mine| view[mine.id].is_open() && view[mine.id].crew.teams < mine.crew.teams;
    let robbed = then.mines.iter().filter(is_robbed).max_by_key(|mine| mine.last_week.net())?;
    let before = then.weekly_net();
    let loss = before - view.weekly_net();
    let is_heavy = before > Money::ZERO && loss > before.share(1, PART_WORTH_A_WARNING);
    is_heavy.then(|| {
        format!("That takes teams from {}, and costs {} a week.", robbed.name, loss.rounded())
    })
}

/// While time runs, only the foreman or the steward can withdraw a bid.
fn withdrawals(then: View, view: View) -> Vec<Doc> {
    let withdrawn = digest::since(then, view).filter_map(|entry| match &entry.event {
        Event::Affair(affair) => match **affair {
            Affair::Bid { hex, amount: Money::ZERO, .. } => Some(view.realm[hex].called()),
            _ => None,
        },
        _ => None,
    });
    let told = |hex| format!("Your bid for {hex} was withdrawn, as its rumour had been denied.");
    withdrawn.take(MOST_NEWS).map(|hex| line(Tone::Warning, told(hex))).collect()
}

fn loans(then: View, view: View) -> Option<Doc> {
    let each = digest::since(then, view).filter_map(|entry| match entry.event {
        Event::Borrowed { amount, .. } => Some(amount),
        _ => None,
    });
    let sum = each.reduce(|all, one| all + one)?.rounded();
    Some(line(Tone::Warning, format!("The purse ran short, so {sum} was borrowed.")))
}

/// Mines that would be earning, and are not. Those of one hex that stop together share a line.
fn stoppages(then: View, view: View) -> Vec<Doc> {
    let open = view.mines.iter().filter(|mine| mine.is_open() && mine.crew.is_wanted());
    let mut idle: Vec<(&Mine, Week)> =
        open.filter_map(|mine| Some((mine, mine.idle_through(view.realm.week)?))).collect();
    idle.sort_by_key(|(mine, last)| (mine.hex, *last));
    let tell = |alike: &[(&Mine, Week)]| {
        let (mine, last) = alike[0];
        let halt = words::halt(Halt::Until(last));
        let is_raid = |entry: &Entry| matches!(entry.event, Event::Gambled { place, won: false, .. } if place == Place::Mine(mine.id));
        let text = match alike.len() {
            1 if digest::since(then, view).any(is_raid) => {
                format!("{} is {halt}, after a raid.", mine.name)
            }
            1 => format!("{} is {halt}.", mine.name),
            many => format!("{many} mines in {} are {halt}.", view.realm[mine.hex].called()),
        };
        line(Tone::Warning, text)
    };
    let together = idle.chunk_by(|one, next| (one.0.hex, one.1) == (next.0.hex, next.1));
    together.map(tell).take(MOST_NEWS).collect()
}

fn line(tone: Tone, text: String) -> Doc {
    let mut doc = Doc::default();
    doc.say_in(tone, text);
    doc
}

fn told(view: View, entries: Vec<&Entry>) -> Vec<Doc> {
    let each = |Entry { event, .. }: &Entry| {
        let tone = match journal::tone_in(view, event) {
            Tone::Faint if event.weight() == Weight::Routine => Tone::Plain,
            tone => tone,
        };
        let mut text = journal::sentence(view, event) + ".";
        // Its strike may have come and gone since the last sitting.
        if let Event::PlayedOut { mine } = event {
            text = format!("{text} {}", epitaph(&view[*mine]));
        }
        (tone, text)
    };
    let mut told: Vec<(Tone, String)> = entries.into_iter().map(each).collect();
    told.dedup();
    told.into_iter().map(|(tone, text)| line(tone, text)).collect()
}
