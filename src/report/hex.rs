//! A hex as the players know it.

use super::{Doc, Tone, leases, notes, owners, roads, words};
use crate::rules::Omen;
use crate::sim::{Heat, Hex, Job, Mine, Place, Site, View, word};
use crate::units::{Feet, plural};

/// `0-100 ft: 1 of 3 veins found`.
pub fn layer(view: View, hex: &Hex, layer: u32) -> String {
    let survey = view[hex.id].survey(layer);
    let is_here =
        |mine: &Mine| mine.hex == hex.id && view.rules.survey.layer_at(mine.depth) == layer;
    // A rumoured or planted vein is none of those that a survey counts.
    let state = match survey.veins {
        Some(0) if view.listed_mines().any(is_here) => "no other veins".into(),
        Some(_) | None => words::survey_state(survey),
    };
    format!("{}: {state}", words::layer(view, layer))
}

pub fn details(view: View, hex: &Hex) -> Doc {
    let mut doc = Doc::new(format_args!("Hex {}, {}", hex.called(), hex.terrain));
    doc.append(notes::open(view, Place::Hex(hex.id)));
    doc.append(leases::of_hex(view, hex));
    doc.append(roads::of_hex(view, hex));
    doc.append(surface(view, hex));
    doc.append(workings(view, hex));
    for number in (0..=view.deepest_layer(hex.id)).filter(|_| view.seat().is_some()) {
        let is_busy = view.is_doing(Job::Survey { hex: hex.id, layer: number });
        let busy = if is_busy { "; under way" } else { "" };
        doc.item(Tone::Plain, format_args!("{}{busy}", layer(view, hex, number)));
    }
    for known in view.listed_mines().filter(|known| known.hex == hex.id) {
        let tone = if known.is_over() { Tone::Faint } else { Tone::Good };
        let facts = [known.name.to_string(), words::ore(known)];
        doc.item(tone, words::list(facts.into_iter().chain(owners::holder(view, known))));
    }
    doc
}

fn surface(view: View, hex: &Hex) -> Doc {
    let veins = view.rules.terrains[hex.terrain].veins;
    let peace = if hex.pacified { "pacified" } else { "wild" };
    let mut doc = Doc::default();
    doc.fact("Veins", format_args!("{veins} at 0-{}", view.rules.survey.surface_layer));
    doc.fact("Meet", format_args!("{peace}, {}+", view.encounter_target(hex.id)));
    if let Some(tithe) = owners::tithe(view, hex) {
        doc.fact("Tithe", tithe);
    }
    match hex.omen {
        Omen::Plain => {}
        Omen::Cursed => doc.fact_in(Tone::Bad, "Ground", word(hex.omen)),
        Omen::Blessed => doc.fact_in(Tone::Good, "Ground", word(hex.omen)),
    }
    doc
}

fn workings(view: View, hex: &Hex) -> Doc {
    let ground = &view[hex.id];
    let mut doc = Doc::default();
    if ground.deepest > Feet::ZERO {
        let celsius = view.rules.heat.celsius(ground.deepest);
        doc.fact("Deepest", format_args!("{}, {celsius} °C", ground.deepest));
    }
    if ground.sunk > Feet::ZERO {
        let braces = plural(ground.braces(view.rules), "brace");
        doc.fact("Sunk", format_args!("{}, {braces}", ground.sunk));
    }
    match ground.heat {
        Heat::Unmet => {}
        Heat::Met => doc.fact_in(Tone::Bad, "Heat", "stops work"),
        Heat::DealtWith => doc.fact("Heat", "dealt with"),
    }
    if let Some(halt) = ground.halt {
        doc.fact_in(Tone::Warning, "Surveys", words::halt(halt));
    }
    if let Some(sinking) = view.sinking_in(hex.id) {
        doc.fact("Sinkers", format_args!("to {}, by {}", sinking.to, sinking.done));
    }
    for dig in &view.underground.digs {
        if let Site::Shaft { hex: id, at, to } = dig.site
            && id == hex.id
        {
            doc.fact("Shaft", format_args!("{} of {to}, {}", at.0, words::teams_on(view, dig)));
        }
    }
    doc
}
