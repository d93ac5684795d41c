//! The judge's side of every report. Nothing here is for players.

use super::journal::dated;
use super::words::{self, compass, list_or, nth};
use super::{Doc, Tone, notes, tunnel};
use crate::rules::Element;
use crate::sim::{
    Deposit, Entry, Event, HexId, Matter, MineId, Ore, Place, Source, Stretch, Truth, TunnelId,
    word,
};
use crate::units::{Week, grouped};

const MOST_HOOKS: usize = 12;
const MOST_LAYERS: usize = 12;

fn vein(Deposit { vein, life }: &Deposit) -> String {
    format!("{}, life {}", vein.ore, life.0)
}

/// What a mine holds, and the miner-weeks left in it.
pub fn lode(truth: Truth, id: MineId) -> [String; 2] {
    let ore = truth.ore(id).map(|ore| ore.to_string());
    [ore.unwrap_or_default(), grouped(truth.lode(id).life.0)]
}

pub fn mine(truth: Truth, id: MineId) -> Doc {
    let lode = truth.lode(id);
    let mut doc = Doc::default();
    if let Some(vein) = lode.buried {
        let heading = compass(vein.heading);
        doc.fact_in(Tone::Secret, "Truly", format_args!("{}, running {heading}", vein.ore));
    }
    doc.fact_in(Tone::Secret, "Life left", lode.life);
    doc.append(notes::secret(truth, Place::Mine(id)));
    doc
}

/// A mine, and each tunnel off it that is not walled.
pub fn workings(truth: Truth, id: MineId) -> Doc {
    let view = truth.view();
    let mut doc = mine(truth, id);
    for known in &view.underground.tunnels {
        if known.mine == id && !known.walled {
            doc.section(tunnel::details(view, known));
            doc.append(tunnel(truth, known.id));
        }
    }
    doc
}

pub fn hex(truth: Truth, id: HexId) -> Doc {
    let view = truth.view();
    let mut doc = Doc::new("Unfound veins");
    for layer in (0..=view.deepest_layer(id)).take(MOST_LAYERS) {
        let depths = words::layer(view, layer);
        for (number, deposit) in (1..).zip(truth.unfound(id, layer)) {
            doc.item(Tone::Secret, format_args!("{depths} #{number}: {}", vein(&deposit)));
        }
    }
    if doc.is_empty() {
        doc.say_in(Tone::Secret, "None within reach.");
    }
    if let Some(omen) = truth.secret_omen(id) {
        doc.fact_in(Tone::Secret, "True omen", word(omen));
    }
    doc.append(notes::secret(truth, Place::Hex(id)));
    doc
}

pub fn tunnel(truth: Truth, id: TunnelId) -> Doc {
    let view = truth.view();
    let known = &view[id];
    let beyond = truth.beyond(id);
    let mut doc = Doc::default();

    for (number, stage) in (known.stages.len()..).zip(&beyond.stages) {
        tunnel::stage(&mut doc, view.rules, number, *stage, Tone::Secret);
        doc.append(tunnel::stocked(&beyond.stocking, Stretch::Stage(number), Tone::Secret));
    }
    if known.destination.is_none() {
        let end = &view.rules.tunnels.destinations[beyond.destination];
        doc.fact_in(Tone::Secret, "Leads to", format_args!("{}. {}", end.name, end.text));
        doc.append(tunnel::stocked(&beyond.stocking, Stretch::End, Tone::Secret));
    }
    let mut stages = known.stages.iter().chain(&beyond.stages);
    if stages.any(|stage| stage.element == Element::Watery) {
        let safe = beyond.safe_water.iter().map(|stage| format!("stage {}", nth(*stage)));
        doc.fact_in(Tone::Secret, "Safe water", list_or(safe, "none"));
    }
    let mut own = Doc::new(format_args!("Your notes on {id}"));
    own.append(notes::secret(truth, Place::Tunnel(id)));
    doc.section(own);
    doc
}

/// The hexes whose unfound veins are listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    EveryHex,
    /// Those that somebody has surveyed, dug or leased, or whose veins the judge has ruled on.
    Touched,
}

/// Every mine's truth, the veins still unfound, and the judge's notes.
pub fn secrets(truth: Truth, scope: Scope) -> Doc {
    let view = truth.view();
    let mut doc = Doc::default();
    doc.heading("The judge's secrets");
    doc.fact_in(Tone::Secret, "Seed", truth.seed());

    doc.append(lodes(truth));

    let touched = truth.touched_hexes();
    let layers = truth.layers().into_iter().filter(|layer| !layer.unfound.is_empty());
    let layers = layers.filter(|layer| scope == Scope::EveryHex || touched.contains(&layer.hex));
    let layers = layers.map(|layer| {
        let veins = words::joined(layer.unfound.iter().map(vein), "; ");
        [words::hex_layer(view, layer.hex, layer.layer), veins]
    });
    doc.table(["Where", "Unfound veins, in the order they will be found"], layers);

    let omens =
        view.realm.hexes.iter().filter_map(|hex| {
            Some([hex.called(), word(hex.omen), word(truth.secret_omen(hex.id)?)])
        });
    doc.table(["Hex", "Known as", "Truly"], omens);

    for note in journal_notes(truth) {
        doc.item(Tone::Secret, dated(view, note));
    }
    for note in truth.notes() {
        doc.item(Tone::Secret, notes::line(view, note));
    }
    doc
}

/// The secrets that concern one owner alone.
pub fn kept_from(owner: Truth) -> Doc {
    let common: Vec<&Entry> = journal_notes(owner.common()).collect();
    let mut secrets = Doc::new(format_args!("Kept from {}", owner.view().title()));
    secrets.append(lodes(owner));
    for note in journal_notes(owner).filter(|note| !common.contains(note)) {
        secrets.item(Tone::Secret, dated(owner.view(), note));
    }
    for note in owner.notes().filter(|note| !matches!(note.on, Place::Hex(_))) {
        secrets.item(Tone::Secret, notes::line(owner.view(), note));
    }
    let mut doc = Doc::default().marked_if(true);
    doc.section(secrets);
    doc
}

fn lodes(truth: Truth) -> Doc {
    let mines = truth.view().domain.listed_mines().map(|known| {
        let [ore, life] = lode(truth, known.id);
        [known.name.to_string(), words::ore(known), ore, life]
    });
    let mut doc = Doc::default();
    doc.table(["Mine", "Believed", "Truly", ">Life left"], mines);
    doc
}

fn journal_notes(truth: Truth<'_>) -> impl Iterator<Item = &Entry> {
    let entries = truth.journal().iter().map(|secret| &secret.entry);
    entries.filter(|entry| matches!(entry.event, Event::Note(_)))
}

/// What could be run at the table: encounters, and the tunnels that nobody has finished.
pub fn hooks(truth: Truth, since: Week) -> Doc {
    let view = truth.view();
    let mut hooks = Doc::new("Adventure hooks");
    let recent = view.inbox.items.iter().rev().filter(|item| item.week >= since);
    for item in recent.take(MOST_HOOKS) {
        if let Matter::Encounter(met) = &item.matter {
            let doing = if met.source == Source::Dice { &met.doing } else { "" };
            hooks.item(Tone::Plain, format!("{}. {doing}", words::meeting(view, met)).trim_end());
        }
    }
    let misreported =
        view.listed_mines().filter(|mine| truth.ore(mine.id).map(Ore::metal) != mine.believed());
    for mine in misreported.take(MOST_HOOKS) {
        let [ore, _] = lode(truth, mine.id);
        let name = &mine.name;
        hooks.item(Tone::Secret, format_args!("The report on {name} is false: it holds {ore}."));
    }

    let mut doc = Doc::default();
    doc.section(hooks);
    let newest = view.underground.tunnels.iter().rev();
    let unfinished = newest.filter(|known| !known.walled && known.destination.is_none());
    for known in unfinished.take(MOST_HOOKS) {
        doc.section(tunnel::details(view, known));
        doc.append(tunnel(truth, known.id));
    }
    doc
}
