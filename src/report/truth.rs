//! The judge's side of every report. Nothing here is for players.

use super::journal::sentence;
use super::words::{self, compass, list_or};
use super::{Doc, Tone, inbox, tunnel};
use crate::sim::{Campaign, Event, HexId, Matter, MineId, TunnelId, Vein};
use crate::units::{MinerWeeks, Week};

const MOST_HOOKS: usize = 12;

fn vein((vein, life): &(Vein, MinerWeeks)) -> String {
    format!("{}, life {}", vein.ore, life.0)
}

/// What a mine holds, and the miner-weeks left in it.
pub fn lode(campaign: &Campaign, id: MineId) -> [String; 2] {
    let ore = campaign.true_ore(id).map(|ore| ore.to_string());
    [ore.unwrap_or_default(), crate::units::grouped(campaign.world.lodes[id.0].life.0)]
}

pub fn mine(campaign: &Campaign, id: MineId) -> Doc {
    let (mut doc, lode) = (Doc::default(), campaign.world.lodes[id.0]);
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

pub fn hex(campaign: &Campaign, id: HexId) -> Doc {
    let (view, mut doc) = (campaign.view(), Doc::new("Unfound veins"));
    for layer in (0..=view.deepest_layer(id)).take(MOST_HOOKS) {
        for (number, it) in (1..).zip(campaign.peek_unfound(id, layer)) {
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

pub fn tunnel(campaign: &Campaign, id: TunnelId) -> Doc {
    let (mut doc, known, beyond) = (Doc::default(), &campaign.domain[id], campaign.peek_beyond(id));
    for (number, stage) in (known.stages.len()..).zip(&beyond.stages) {
        tunnel::stage(&mut doc, &campaign.rules, number, *stage, Tone::Secret);
    }
    if known.destination.is_none() {
        doc.fact_in(
            Tone::Secret,
            "Leads to",
            format_args!(
                "{}. {}",
                beyond.destination, campaign.rules.tunnels.destinations[beyond.destination].text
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
pub fn secrets(campaign: &Campaign) -> Doc {
    let (view, mut doc) = (campaign.view(), Doc::default());
    doc.heading("The judge's secrets");
    doc.fact_in(Tone::Secret, "Seed", campaign.world.seed);
    doc.table(
        ["Mine", "Believed", "Truly", ">Life left"],
        view.mines.iter().map(|it| {
            let [ore, life] = lode(campaign, it.id);
            [it.name.to_string(), super::mine::ore(it), ore, life]
        }),
    );
    let mut layers = campaign.with_secrets_rolled().world.layers;
    layers.sort_by_key(|layer| (layer.hex, layer.layer));
    doc.table(
        ["Where", "Unfound veins, in the order they will be found"],
        layers.iter().filter(|it| !it.unfound.is_empty()).map(|it| {
            [
                words::hex_layer(view, it.hex, it.layer),
                it.unfound.iter().map(vein).collect::<Vec<_>>().join("; "),
            ]
        }),
    );
    for (_, entry) in campaign
        .world
        .journal
        .entries
        .iter()
        .filter(|(_, entry)| matches!(entry.event, Event::Note(_)))
    {
        doc.item(
            Tone::Secret,
            format_args!("Week {}: {}", entry.week.0, sentence(view, &entry.event)),
        );
    }
    doc
}

/// What could be run at the table: encounters, and the tunnels that nobody has finished.
pub fn hooks(campaign: &Campaign, since: Week) -> Doc {
    let (view, mut doc, mut hooks) = (campaign.view(), Doc::default(), Doc::new("Adventure hooks"));
    for item in view.inbox.items.iter().rev().filter(|item| item.week >= since).take(MOST_HOOKS) {
        if let Matter::Encounter(met) = &item.matter {
            hooks.item(Tone::Plain, format_args!("{}. {}", inbox::meeting(view, met), met.doing));
        }
    }
    let wrong = view
        .mines
        .iter()
        .filter(|it| campaign.true_ore(it.id).map(|ore| ore.metal()) != it.believed());
    for it in wrong.take(MOST_HOOKS) {
        hooks.item(
            Tone::Secret,
            format_args!(
                "The report on {} is false: it holds {}.",
                it.name,
                lode(campaign, it.id)[0]
            ),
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
        doc.append(tunnel(campaign, it.id));
    }
    doc
}

/// What the players never found out. It is shown to them only once a scenario is over.
pub fn missed(campaign: &Campaign) -> Doc {
    let (view, mut doc) = (campaign.view(), Doc::new("What you never found out"));
    let worth = |ore, life: MinerWeeks| {
        (view.yield_of(ore, view.capacity()) - view.rules.crews.usual().wage).times(life.0.min(300))
    };
    let mines = view.mines.iter().zip(&campaign.world.lodes).filter_map(|(it, lode)| {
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
    let layers = campaign.with_secrets_rolled().world.layers;
    let unfound = layers
        .iter()
        .flat_map(|layer| layer.unfound.iter().map(move |it| (layer, it)))
        .map(|(layer, (vein, life))| {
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
