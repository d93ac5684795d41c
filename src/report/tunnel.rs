//! Connecting tunnels, in words to read aloud.

use super::words::{self, list, spelt};
use super::{Doc, Tone};
use crate::rules::Rules;
use crate::sim::{Job, Stage, Tunnel, View, word};
use crate::units::plural;

/// `earthy, ruined (debris)`.
pub fn summary(rules: &Rules, stage: Stage) -> String {
    let features = rules.tunnels.features(stage.element, stage.condition);
    let shored = if stage.shored { ", shored" } else { "" };
    format!(
        "{}, {}{shored} ({})",
        word(stage.element),
        spelt(stage.condition),
        list(features.iter().map(|it| it.name))
    )
}

pub fn aloud(rules: &Rules, stage: Stage) -> String {
    let features = rules.tunnels.features(stage.element, stage.condition);
    let parts = [&rules.tunnels.condition(stage.condition).text]
        .into_iter()
        .chain(features.iter().map(|it| &it.text));
    parts.map(|text| &**text).collect::<Vec<_>>().join(" ")
}

/// A stage's text, with its rules beneath. `number` counts from 0.
pub fn stage(doc: &mut Doc, rules: &Rules, number: usize, stage: Stage, tone: Tone) {
    let shored = if stage.shored { ", shored" } else { "" };
    let unseen = if tone == Tone::Secret { " (unexplored)" } else { "" };
    doc.heading(format_args!(
        "Stage {}{unseen}: {}, {}{shored}; rolled {}",
        number + 1,
        word(stage.element),
        spelt(stage.condition),
        stage.total
    ));
    doc.say_in(tone, aloud(rules, stage));
    for feature in rules.tunnels.features(stage.element, stage.condition) {
        doc.item(Tone::Faint, &feature.rule);
    }
}

pub fn state(view: View, tunnel: &Tunnel) -> (String, Tone) {
    let dig = view
        .underground
        .digs
        .iter()
        .find(|dig| dig.site.tunnel() == Some(tunnel.id) && dig.crew.teams > 0);
    match (tunnel.destination, dig, tunnel.blocked_at()) {
        _ if tunnel.walled => ("walled off".into(), Tone::Faint),
        (_, Some(dig), _) => (format!("digging, {} left", view.work_left(dig.site).0), Tone::Plain),
        _ if tunnel.horror_at().is_some() => ("a horror".into(), Tone::Bad),
        (.., Some(stage)) => (format!("blocked at stage {}", stage + 1), Tone::Warning),
        (Some(destination), ..) => (format!("ends: {destination}"), Tone::Good),
        _ if view.is_doing(Job::Explore(tunnel.id)) => ("being explored".into(), Tone::Plain),
        _ => ("open, unexplored".into(), Tone::Warning),
    }
}

pub fn details(view: View, tunnel: &Tunnel) -> Doc {
    let mut doc = Doc::new(format_args!(
        "Tunnel {}",
        words::place(view, crate::sim::Place::Tunnel(tunnel.id))
    ));
    let start = tunnel.after.map_or_else(
        || format!("{} along face {}", tunnel.at, tunnel.face + 1),
        |it| format!("at the end of {it}"),
    );
    let (state, tone) = state(view, tunnel);
    doc.say_in(
        tone,
        format_args!(
            "{}. Opens {start}, {} down; {} known; modifier {:+}.",
            words::capital(state),
            tunnel.depth,
            plural(tunnel.stages.len(), "stage"),
            tunnel.modifier,
        ),
    );
    tunnel
        .stages
        .iter()
        .enumerate()
        .for_each(|(number, it)| stage(&mut doc, view.rules, number, *it, Tone::Plain));
    if let Some(destination) = tunnel.destination {
        doc.heading(format_args!("Destination: {destination}"));
        doc.say(&view.rules.tunnels.destinations[destination].text);
    }
    doc
}
