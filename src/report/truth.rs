//! The judge's side of every report. Nothing here is for players.

use super::journal::sentence;
use super::words::{self, compass, list_or};
use super::{Doc, Tone, inbox, tunnel};
use crate::sim::{Deposit, Event, HexId, Matter, MineId, Truth, TunnelId};
use crate::units::{MinerWeeks, Week};

const MOST_HOOKS: usize = 12;

fn vein(Deposit { vein, life }: &Deposit) -> String {
    format!("{}, life {}", vein.ore, life.0)
}

/// What a mine holds, and the miner-weeks left in it.
pub fn lode(truth: Truth, id: MineId) -> [String; 2] {
    let ore = truth.ore(id).map(|ore| ore.to_string());
    [ore.unwrap_or_default(), crate::units::grouped(truth.lode(id).life.0)]
}

pub fn mine(truth: Truth, id: MineId) -> Doc {
    let (mut doc, lode) = (Doc::default(), truth.lode(id));
    if let Some(vein) = lode.buried {
        doc.fact_in(
            Tone::Secret,
            "Truly",
            format_args!("{}, running {}", vein.ore, compass(vein.heading)),
        );
    }
    doc.fact_in(Tone::Secret, "Life left", lode.life);
    doc
}

pub fn hex(truth: Truth, id: HexId) -> Doc {
    let (view, mut doc) = (truth.view(), Doc::new("Unfound veins"));
    for layer in (0..=view.deepest_layer(id)).take(MOST_HOOKS) {
        for (number, it) in (1..).zip(truth.unfound(id, layer)) {
            doc.item(
                Tone::Secret,
                format_args!("{} #{number}: {}", words::layer(view, layer), vein(&it)),
            );
        }
    }
    if doc.is_empty() {
        doc.say_in(Tone::Secret, "None within reach.");
    }
    doc
}

pub fn tunnel(truth: Truth, id: TunnelId) -> Doc {
    let (mut doc, known, beyond) = (Doc::default(), &truth.view().domain[id], truth.beyond(id));
    for (number, stage) in (known.stages.len()..).zip(&beyond.stages) {
        tunnel::stage(&mut doc, truth.view().rules, number, *stage, Tone::Secret);
    }
    if known.destination.is_none() {
        doc.fact_in(
            Tone::Secret,
            "Leads to",
            format_args!(
                "{}. {}",
                beyond.destination,
                truth.view().rules.tunnels.destinations[beyond.destination].text
            ),
        );
    }
    if known
        .stages
        .iter()
        .chain(&beyond.stages)
        .any(|stage| stage.element == crate::rules::Element::Watery)
    {
        let safe =
            beyond.safe_water.iter().map(|stage| format!("stage {}", stage.saturating_add(1)));
        doc.fact_in(Tone::Secret, "Safe water", list_or(safe, "none"));
    }
    doc
}

/// Every mine's truth, the veins still unfound, and the judge's notes.
pub fn secrets(truth: Truth) -> Doc {
    let (view, mut doc) = (truth.view(), Doc::default());
    doc.heading("The judge's secrets");
    doc.fact_in(Tone::Secret, "Seed", truth.seed());
    doc.table(
        ["Mine", "Believed", "Truly", ">Life left"],
        view.mines.iter().map(|it| {
            let [ore, life] = lode(truth, it.id);
            [it.name.to_string(), super::mine::ore(it), ore, life]
        }),
    );
    let layers = truth.layers();
    doc.table(
        ["Where", "Unfound veins, in the order they will be found"],
        layers.iter().filter(|it| !it.unfound.is_empty()).map(|it| {
            [
                words::hex_layer(view, it.hex, it.layer),
                it.unfound.iter().map(vein).collect::<Vec<_>>().join("; "),
            ]
        }),
    );
    for entry in truth
        .journal()
        .iter()
        .map(|secret| &secret.entry)
        .filter(|entry| matches!(entry.event, Event::Note(_)))
    {
        doc.item(
            Tone::Secret,
            format_args!("Week {}: {}", entry.week.0, sentence(view, &entry.event)),
        );
    }
    doc
}

/// What could be run at the table: encounters, and the tunnels that nobody has finished.
pub fn hooks(truth: Truth, since: Week) -> Doc {
    let (view, mut doc, mut hooks) = (truth.view(), Doc::default(), Doc::new("Adventure hooks"));
    for item in view.inbox.items.iter().rev().filter(|item| item.week >= since).take(MOST_HOOKS) {
        if let Matter::Encounter(met) = &item.matter {
            hooks.item(Tone::Plain, format_args!("{}. {}", inbox::meeting(view, met), met.doing));
        }
    }
    let wrong =
        view.mines.iter().filter(|it| truth.ore(it.id).map(|ore| ore.metal()) != it.believed());
    for it in wrong.take(MOST_HOOKS) {
        hooks.item(
            Tone::Secret,
            format_args!("The report on {} is false: it holds {}.", it.name, lode(truth, it.id)[0]),
        );
    }
    doc.section(hooks);
    for it in view
        .underground
        .tunnels
        .iter()
        .rev()
        .filter(|it| !it.walled && it.destination.is_none())
        .take(MOST_HOOKS)
    {
        doc.section(tunnel::details(view, it));
        doc.append(tunnel(truth, it.id));
    }
    doc
}

/// What the players never found out. It is shown to them only once a scenario is over.
pub fn missed(truth: Truth) -> Doc {
    let (view, mut doc) = (truth.view(), Doc::new("What you never found out"));
    let worth = |ore, life: MinerWeeks| {
        (view.yield_of(ore, view.capacity()) - view.rules.crews.usual().wage).times(life.0.min(300))
    };
    let mines = view.mines.iter().filter_map(|it| {
        let lode = truth.lode(it.id);
        match (lode.buried, it.ore) {
            (Some(vein), _) => {
                let report = super::mine::ore(it).replace('?', "");
                Some((
                    worth(vein.ore, lode.life),
                    format!(
                        "The {report} you passed over at {} was {}, good for {}.",
                        it.name, vein.ore, lode.life
                    ),
                ))
            }
            (_, Some(ore)) if it.is_open() => {
                Some((worth(ore, lode.life), format!("{} still had {} in it.", it.name, lode.life)))
            }
            _ => None,
        }
    });
    let layers = truth.layers();
    let unfound = layers
        .iter()
        .flat_map(|layer| layer.unfound.iter().map(move |it| (layer, it)))
        .map(|(layer, Deposit { vein, life })| {
            (
                worth(vein.ore, *life),
                format!(
                    "{} hid {}, good for {life}.",
                    words::capital(words::hex_layer(view, layer.hex, layer.layer)),
                    vein.ore
                ),
            )
        });
    for mut found in [mines.collect::<Vec<_>>(), unfound.collect()] {
        found.sort_by_key(|(worth, _)| std::cmp::Reverse(*worth));
        found.iter().take(3).for_each(|(_, text)| doc.item(Tone::Plain, text));
    }
    doc
}
