//! A hex as the players know it.

use super::{Doc, Tone, mine, words};
use crate::rules::Omen;
use crate::sim::{Heat, Hex, Job, Site, Survey, View, word};
use crate::units::{Feet, plural};

pub fn survey_state(survey: Survey) -> String {
    match survey.veins {
        None if survey.throws == 0 => "not surveyed".into(),
        None => format!("found nothing ({})", plural(survey.throws, "survey")),
        Some(0) => "no veins".into(),
        Some(veins) => format!("{} of {} found", survey.found, plural(veins, "vein")),
    }
}

pub fn details(view: View, hex: &Hex) -> Doc {
    let mut doc = Doc::new(format_args!("Hex {}, {}", hex.label, hex.terrain));
    let veins = view.rules.terrains[hex.terrain].veins;
    doc.fact("Veins", format_args!("{veins} at 0-{}", view.rules.survey.surface_layer));
    let peace = if hex.pacified { "pacified" } else { "wild" };
    doc.fact("Meet", format_args!("{peace}, {}+", view.encounter_target(hex.id)));
    if hex.omen != Omen::Plain {
        doc.fact_in(
            if hex.omen == Omen::Cursed { Tone::Bad } else { Tone::Good },
            "Ground",
            word(hex.omen),
        );
    }
    if hex.deepest > Feet::ZERO {
        doc.fact(
            "Deepest",
            format_args!("{}, {} °C", hex.deepest, view.rules.heat.celsius(hex.deepest)),
        );
    }
    if hex.sunk > Feet::ZERO {
        doc.fact("Sunk", format_args!("{}, {}", hex.sunk, plural(hex.braces(view.rules), "brace")));
    }
    match hex.heat {
        Heat::Unmet => {}
        Heat::Met => doc.fact_in(Tone::Bad, "Heat", "stops work"),
        Heat::DealtWith => doc.fact("Heat", "dealt with"),
    }
    hex.halt.iter().for_each(|halt| doc.fact_in(Tone::Warning, "Surveys", words::halt(*halt)));
    for dig in &view.underground.digs {
        if let Site::Shaft { hex: id, at, to } = dig.site
            && id == hex.id
        {
            doc.fact("Shaft", format_args!("{} of {to}, {}", at.0, plural(dig.crew.teams, "team")));
        }
    }
    for layer in 0..=view.deepest_layer(hex.id) {
        let busy =
            if view.is_doing(Job::Survey { hex: hex.id, layer }) { "; under way" } else { "" };
        doc.item(
            Tone::Plain,
            format_args!(
                "{}: {}{busy}",
                words::layer(view, layer),
                survey_state(hex.survey(layer))
            ),
        );
    }
    for it in view.mines.iter().filter(|mine| mine.hex == hex.id) {
        let tone = if it.is_played_out() { Tone::Faint } else { Tone::Good };
        doc.item(tone, format_args!("{}, {}", it.name, mine::ore(it)));
    }
    doc
}
