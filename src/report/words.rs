//! Short phrases that many reports share.

use std::fmt::{Debug, Display};

use crate::rules::{Consequence, Turn};
use crate::sim::{Closed, Halt, Job, Obstacle, Place, Site, View};
use crate::units::{Money, plural};

/// The name of a variant as words: `SteepDescent` is `steep descent`.
pub fn spelt(variant: impl Debug) -> String {
    let name = format!("{variant:?}");
    let spaced =
        name.char_indices().map(|(place, letter)| match letter.is_uppercase() && place > 0 {
            true => format!(" {letter}"),
            false => letter.into(),
        });
    spaced.collect::<String>().to_lowercase()
}

pub fn capital(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn list_or(items: impl IntoIterator<Item = impl Display>, none: &str) -> String {
    Some(list(items)).filter(|text| !text.is_empty()).unwrap_or_else(|| none.into())
}

pub fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

/// Never rounded to a certainty that it is not.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        small if small > 0.0 && small < 0.5 => "<1%".into(),
        large if (99.5..99.999_999).contains(&large) => ">99%".into(),
        other => format!("{other:.0}%"),
    }
}

/// `part` of `whole` as a bar of `cells`.
pub fn bar(part: u64, whole: u64, cells: usize) -> String {
    let full = (u128::from(part.min(whole)) * cells as u128).checked_div(whole.into()).unwrap_or(0)
        as usize;
    "█".repeat(full) + &"░".repeat(cells - full)
}

pub fn compass(heading: u16) -> &'static str {
    ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][(usize::from(heading) * 2 + 45) / 90 % 8]
}

pub fn slope(descent: i16) -> &'static str {
    match descent {
        0 => "level",
        1..100 => "shallow descent",
        100.. => "steep descent",
        -99..0 => "shallow ascent",
        ..=-100 => "steep ascent",
    }
}

pub fn turn(turn: Turn) -> String {
    match turn {
        Turn::Right | Turn::Left => format!("curves {}", spelt(turn)),
        Turn::Ends => "the vein ends".into(),
        _ => spelt(turn),
    }
}

pub fn layer(view: View, layer: u32) -> String {
    let survey = &view.rules.survey;
    format!("{}-{}", crate::units::grouped(survey.top_of(layer).0), survey.bottom_of(layer))
}

pub fn hex_layer(view: View, hex: crate::sim::HexId, number: u32) -> String {
    match number {
        0 => format!("hex {}", view[hex].label),
        _ => format!("hex {} at {}", view[hex].label, layer(view, number)),
    }
}

pub fn place(view: View, place: Place) -> String {
    match place {
        Place::Hex(hex) => format!("hex {}", view[hex].label),
        Place::Mine(mine) => view[mine].name.to_string(),
        Place::Tunnel(tunnel) => format!("{tunnel} off {}", view[view[tunnel].mine].name),
    }
}

pub fn job(view: View, job: Job) -> String {
    match job {
        Job::Survey { hex, layer } => format!("surveying {}", hex_layer(view, hex, layer)),
        Job::Opinion(mine) => format!("taking a second look at {}", view[mine].name),
        Job::Explore(tunnel) => format!("exploring {tunnel}"),
    }
}

pub fn site(view: View, site: Site) -> String {
    match site {
        Site::Shaft { hex, to, .. } => {
            format!("sinking hex {} to {to}", view[hex].label)
        }
        Site::Clear { tunnel, stage } => format!("clearing stage {} of {tunnel}", stage + 1),
        Site::Shore { tunnel, stage } => format!("shoring stage {} of {tunnel}", stage + 1),
    }
}

pub fn closed(why: Closed) -> &'static str {
    match why {
        Closed::VeinEnds => "the vein ends",
        Closed::OpenAir => "it reaches open air",
        Closed::Magma => "it meets magma",
    }
}

pub fn halt(halt: Halt) -> String {
    match halt {
        Halt::Judge => "halted by the judge".into(),
        Halt::Item(number) => format!("halted: inbox #{number}"),
        Halt::Until(week) => format!("idle through {week}"),
    }
}

pub fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Closed(why) => format!("closed: {}", closed(why)),
        Obstacle::Halted(why) => halt(why),
        Obstacle::Fall => "blocked by a fall".into(),
        Obstacle::Horror(tunnel) => format!("a horror in {tunnel}"),
        Obstacle::Heat => "too hot to work".into(),
    }
}

pub fn consequence(consequence: Consequence, cash: Money) -> String {
    let parts = [
        (cash != Money::ZERO).then(|| format!("{} gp", cash.signed())),
        (consequence.idle_weeks > 0)
            .then(|| format!("{} idle", plural(consequence.idle_weeks, "week"))),
        consequence.pacifies.then(|| "the hex is pacified".into()),
    ];
    list_or(parts.into_iter().flatten(), "no harm done")
}
