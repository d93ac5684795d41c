//! Connecting tunnels, in words to read aloud.

use super::words::{self, nth};
use super::{Doc, Tone, notes, stories};
use crate::rules::{Condition, Rules, Tunnels};
use crate::sim::{Dig, Job, Place, Stage, Stocking, Stretch, Tunnel, View, word};
use crate::units::{Key, plural};

/// `earthy, ruined, shored`.
fn nature(stage: Stage) -> String {
    let shored = if stage.shored { ", shored" } else { "" };
    format!("{}, {}{shored}", word(stage.element), words::condition(stage.condition))
}

/// `earthy, ruined (debris)`.
pub fn summary(rules: &Rules, stage: Stage) -> String {
    let features = rules.tunnels.features(stage.element, stage.condition);
    let names = words::list(features.iter().map(|feature| feature.name));
    format!("{} ({names})", nature(stage))
}

/// The summary of each stage that has been seen.
pub fn summaries(rules: &Rules, tunnel: &Tunnel, between: &str) -> String {
    words::joined(tunnel.stages.iter().map(|stage| summary(rules, *stage)), between)
}

pub fn aloud(rules: &Rules, stage: Stage) -> String {
    let mut text = rules.tunnels.condition(stage.condition).text.to_string();
    for feature in rules.tunnels.features(stage.element, stage.condition) {
        text.push(' ');
        text.push_str(&feature.text);
    }
    text
}

/// A stage's text, with its rules beneath. `number` counts from 0.
pub fn stage(doc: &mut Doc, rules: &Rules, number: usize, stage: Stage, tone: Tone) {
    let number = nth(number);
    let unseen = if tone == Tone::Secret { " (unexplored)" } else { "" };
    doc.heading(format_args!("Stage {number}{unseen}: {}; rolled {}", nature(stage), stage.total));
    doc.say_in(tone, aloud(rules, stage));
    for feature in rules.tunnels.features(stage.element, stage.condition) {
        doc.item(Tone::Faint, &feature.rule);
    }
    if let Some(rule) = roof_rule(rules, stage) {
        doc.item(Tone::Faint, rule);
    }
}

/// The judge's own text for a stretch, if it has any.
pub fn stocked(stocking: &Stocking, stretch: Stretch, tone: Tone) -> Doc {
    let mut doc = Doc::default();
    if let Some(text) = stocking.of(stretch) {
        doc.fact_in(tone, "Here", text);
    }
    doc
}

/// What a judge must know of a stage's roof that none of its features says.
pub fn roof_rule(rules: &Rules, stage: Stage) -> Option<String> {
    if stage.shored && stage.condition.is_ruined() {
        Some("It is shored, so it cannot cave in.".into())
    } else if stage.condition == Condition::Ruined {
        Some(digging_rule(&rules.tunnels))
    } else {
        None
    }
}

pub fn digging_rule(Tunnels { hazard_die, cave_in_on, .. }: &Tunnels) -> String {
    format!(
        "No cave-in unless someone is digging. Then roll a {hazard_die} each day: on {cave_in_on}+ \
         the roof comes down."
    )
}

pub fn destination(doc: &mut Doc, rules: &Rules, destination: Key) {
    doc.heading(format_args!("Destination: {destination}"));
    doc.say(&rules.tunnels.destinations[destination].text);
}

pub fn state(view: View, tunnel: &Tunnel) -> (String, Tone) {
    let is_at_work = |dig: &&Dig| dig.site.tunnel() == Some(tunnel.id) && view.at_work_on(dig) > 0;
    if tunnel.walled {
        ("walled off".into(), Tone::Faint)
    } else if let Some(dig) = view.underground.digs.iter().find(is_at_work) {
        (format!("digging, {} left", view.work_left(dig.site).0), Tone::Plain)
    } else if tunnel.horror_at().is_some() {
        ("a horror".into(), Tone::Bad)
    } else if let Some(stage) = tunnel.blocked_at() {
        (format!("blocked at stage {}", nth(stage)), Tone::Warning)
    } else if let Some(destination) = tunnel.destination {
        (format!("ends: {destination}"), Tone::Good)
    } else if view.is_doing(Job::Explore(tunnel.id)) {
        ("being explored".into(), Tone::Plain)
    } else {
        ("open, unexplored".into(), Tone::Warning)
    }
}

pub fn details(view: View, tunnel: &Tunnel) -> Doc {
    let name = words::place(view, Place::Tunnel(tunnel.id));
    let (state, tone) = state(view, tunnel);
    let state = words::capital(state);
    let start = match tunnel.after {
        Some(before) => format!("at the end of {before}"),
        None => format!("{} along face {}", tunnel.at, nth(tunnel.face)),
    };
    let known = plural(tunnel.stages.len(), "stage");
    let Tunnel { depth, modifier, .. } = tunnel;

    let mut doc = Doc::new(format_args!("Tunnel {name}"));
    doc.say_in(
        tone,
        format_args!("{state}. Opens {start}, {depth} down; {known} known; modifier {modifier:+}."),
    );
    doc.append(notes::open(view, Place::Tunnel(tunnel.id)));
    if let Some(sight) = stories::sight(view, tunnel) {
        doc.say(sight);
    }
    for (number, seen) in tunnel.stages.iter().enumerate() {
        stage(&mut doc, view.rules, number, *seen, Tone::Plain);
        doc.append(stocked(&tunnel.stocking, Stretch::Stage(number), Tone::Plain));
    }
    if let Some(reached) = tunnel.destination {
        doc.heading(format_args!("Destination: {reached}"));
        doc.say(stories::tunnels_end(view, tunnel, reached));
        doc.append(stocked(&tunnel.stocking, Stretch::End, Tone::Plain));
    }
    doc.append(super::roads::of_tunnel(view, tunnel.id));
    doc
}
