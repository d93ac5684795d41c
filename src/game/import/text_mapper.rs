//! A map in the language of Alex Schroeder's Text Mapper.

use std::collections::BTreeMap;

use super::chart::{BadMap, Chart, Charted, Settlement, name_in};
use super::settlements::SETTLEMENTS;
use super::terrains::Glossary;
use crate::sim::Grid;
use crate::units::Name;

/// Its icons whose names are no word for a terrain.
const ICONS: [(&str, &str); 4] =
    [("fir", "woods"), ("firs", "woods"), ("cactus", "desert"), ("dead-tree", "barren")];
/// What its colours and buildings stand for, in a hex that has no other icon.
const GROUNDS: [(&str, &[&str]); 7] = [
    ("grass", &["light-green", "green", "light-soil"]),
    ("woods", &["dark-green"]),
    ("swamp", &["blue-green"]),
    ("desert", &["dust"]),
    (
        "barren",
        &["light-grey", "light-gray", "grey", "gray", "dark-grey", "dark-gray", "white", "rock"],
    ),
    ("scrub", &["soil", "dark-soil"]),
    (
        "clear",
        &[
            "city",
            "large-town",
            "town",
            "village",
            "thorp",
            "house",
            "tower",
            "keep",
            "castle",
            "shrine",
        ],
    ),
];

/// All that the lines for one hex say.
#[derive(Default)]
struct Tile<'a> {
    label: &'a str,
    words: Vec<&'a str>,
    name: Option<Name>,
}

fn place_of(label: &str) -> Option<Grid> {
    let is_coordinate =
        label.len() >= 4 && label.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    Grid::of_label(label).filter(|_| is_coordinate)
}

pub fn read(text: &str, glossary: &Glossary) -> Result<Chart, BadMap> {
    let mut chart = Chart::default();
    let mut tiles: BTreeMap<Grid, Tile> = BTreeMap::new();
    let mut roads: Vec<Vec<Grid>> = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let (plain, quoted) = text.split_once(['"', '“']).unwrap_or((text, ""));
        let mut words = plain.split_whitespace();
        let Some(first) = words.next() else { continue };
        if let Some(place) = place_of(first) {
            let tile = tiles.entry(place).or_default();
            tile.label = first;
            tile.words.extend(words);
            let name = quoted.split(['"', '”']).next().unwrap_or_default();
            tile.name = name_in(name, line)?.or(tile.name.take());
        } else if let Some(stops) = first.split('-').map(place_of).collect() {
            match words.next().unwrap_or("unnamed") {
                "road" => roads.push(stops),
                kind => chart.note_unused(format_args!("the {kind} lines")),
            }
        }
    }
    if tiles.is_empty() {
        return Err(BadMap::NotAMap);
    }
    let mut places = BTreeMap::new();
    for (place, tile) in tiles {
        let hex = tile.charted(glossary, &mut chart);
        places.insert(place, chart.hexes.len());
        chart.add(hex)?;
    }
    for pair in roads.iter().flat_map(|stops| stops.windows(2)) {
        for place in between(pair[0], pair[1]).filter_map(|place| places.get(&place)) {
            chart.hexes[*place].road = Some(true);
        }
    }
    Ok(chart)
}

/// Both ends, and a straight way from one to the other.
fn between(from: Grid, to: Grid) -> impl Iterator<Item = Grid> {
    let remoteness = move |place: &Grid| {
        let east = i64::from(place.column) - i64::from(to.column);
        let south = i64::from(place.latitude() - to.latitude());
        (place.distance_to(to), 3 * east * east + south * south)
    };
    std::iter::successors(Some(from), move |at| {
        at.neighbours().min_by_key(remoteness).filter(|_| *at != to)
    })
}

impl Tile<'_> {
    fn charted(self, glossary: &Glossary, chart: &mut Chart) -> Charted {
        let has = |word: &str| self.words.iter().any(|own| own.eq_ignore_ascii_case(word));
        let all = self.words.join(" ");
        let icons = ICONS.iter().filter(|(icon, _)| has(icon)).map(|(_, terrain)| *terrain);
        let with_icons = Vec::from_iter(self.words.iter().copied().chain(icons)).join(" ");
        let ground = GROUNDS.iter().find(|(_, words)| words.iter().any(|word| has(word)));
        let mut hex = Charted::labelled(Name::made(self.label));
        hex.terrain = glossary.as_given(&all).or_else(|| glossary.terrain(&with_icons));
        hex.terrain = hex.terrain.or_else(|| glossary.terrain(ground?.0));
        if let (None, Some(word)) = (hex.terrain, self.words.first()) {
            chart.note_unknown(word, &hex.label);
        }
        let class = SETTLEMENTS.iter().find(|(word, _)| has(word)).map(|(_, class)| *class);
        hex.town = class.map(|class| Settlement { name: self.name.clone(), class: Some(class) });
        hex.name = self.name;
        hex
    }
}
