//! The rulings that would bring a campaign's map into line with a chart. None takes anything away.

use std::collections::BTreeMap;

use super::Tally;
use super::chart::{BadMap, Chart, Charted, Settlement};
use crate::sim::{Grid, Hex, HexEdit, HexId, Place, Ruling, TownEdit, Truth, View};
use crate::units::{Name, Text};

/// `412` in a file is the campaign's `0412`.
fn existing<'a>(view: View<'a>, label: &str) -> Option<&'a Hex> {
    let hexes = &view.realm.hexes;
    let by_place = || hexes.at(Grid::of_label(label)?).filter(|hex| hex.has_own_place());
    hexes.labelled(label).or_else(by_place)
}

pub fn toward(truth: Truth, chart: Chart) -> Result<(Vec<Ruling>, Tally), BadMap> {
    let view = truth.view();
    if !chart.unknown.is_empty() {
        let known = view.rules.terrains.keys().map(|terrain| terrain.to_string());
        return Err(BadMap::Unknown(chart.unknown, known.collect()));
    }
    check_towns(&chart)?;
    let mut tally = Tally {
        unused_columns: chart.unused_columns,
        unused_lines: chart.unused,
        translated: chart.translated,
        ..Tally::default()
    };
    let mut rulings = Vec::new();
    for charted in chart.hexes {
        let Charted { label, terrain, name, town, road, note } = charted;
        let earlier = rulings.len();
        let old = existing(view, &label);
        let hex = old.map_or(HexId(view.realm.hexes.ever().len() + tally.added), |hex| hex.id);
        match old {
            None if terrain.is_none() => return Err(BadMap::NoTerrain(label)),
            None => rulings.push(Ruling::AddHex { label: label.clone(), terrain }),
            Some(old) if terrain.is_some_and(|new| new != old.terrain) => {
                rulings.push(Ruling::SetHex { hex, edit: HexEdit::Terrain(terrain) });
            }
            Some(_) => {}
        }
        if name.is_some() && name.as_ref() != old.and_then(|hex| hex.name.as_ref()) {
            rulings.push(Ruling::NameHex { hex, name });
            tally.names += 1;
        }
        if let Some(road) = road.filter(|road| *road != old.is_some_and(|hex| hex.road)) {
            rulings.push(Ruling::SetHex { hex, edit: HexEdit::Road(road) });
            tally.roads += usize::from(road);
        }
        let on = Place::Hex(hex);
        let is_new = |text: &Text| !truth.notes().any(|old| old.on == on && old.text == *text);
        if let Some(text) = note.filter(is_new) {
            rulings.push(Ruling::Note { text, public: false, on: Some(on) });
            tally.notes += 1;
        }
        let founding = town.map(|town| settle(view, hex, &label, town)).unwrap_or_default();
        tally.towns.extend((!founding.is_empty()).then_some(hex));
        rulings.extend(founding);
        match old {
            None => tally.added += 1,
            Some(_) if rulings.len() > earlier => tally.changed += 1,
            Some(_) => tally.unchanged += 1,
        }
        tally.unplaced += usize::from(old.is_none() && Grid::of_label(&label).is_none());
    }
    Ok((rulings, tally))
}

fn check_towns(chart: &Chart) -> Result<(), BadMap> {
    let mut sites: BTreeMap<String, &Name> = BTreeMap::new();
    for hex in &chart.hexes {
        let Some(name) = hex.town.as_ref().and_then(|town| town.name.as_ref()) else { continue };
        if let Some(other) = sites.insert(Name::fold(name), &hex.label) {
            return Err(BadMap::TownTwice(other.clone(), hex.label.clone(), name.clone()));
        }
    }
    Ok(())
}

/// A town is known by its name, or failing that by its hex.
fn settle(view: View, hex: HexId, label: &Name, new: Settlement) -> Vec<Ruling> {
    let namesake =
        new.name.as_ref().and_then(|name| view.realm.towns().find(|(_, it)| it.name.is(name)));
    let Some((town, old)) = namesake.or_else(|| view.realm.town_in(hex)) else {
        let name = new.name.unwrap_or_else(|| Name::made(format_args!("Town {label}")));
        return vec![Ruling::AddTown { name, hex, class: new.class }];
    };
    let edits = [
        (old.hex != hex).then_some(TownEdit::Hex(hex)),
        new.name.filter(|name| *name != old.name).map(TownEdit::Name),
        new.class.filter(|class| *class != old.class).map(TownEdit::Class),
    ];
    edits.into_iter().flatten().map(|edit| Ruling::SetTown { town, edit }).collect()
}
