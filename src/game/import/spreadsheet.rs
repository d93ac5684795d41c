//! A map as a spreadsheet saves it.

use std::collections::BTreeMap;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::chart::{BadMap, Chart, Charted, MOST_UNUSED, Settlement, name_in};
use super::settlements::{class_by_population, class_by_size, is_deserted, letters_of};
use super::terrains::{Glossary, words_of};
use crate::game::language::{self, Mistake};
use crate::sim::Grid;
use crate::units::{Name, Text, limits};

const SEPARATORS: [u8; 4] = *b",\t;|";
/// Titles and blank rows may come before the names of the columns, up to this many.
const MOST_ABOVE: usize = 20;

/// Each with the headings that it goes by, in lower case and with only their letters.
const COLUMNS: [(&str, &[&str]); 10] = [
    (
        "hex",
        &["hex", "hexes", "hexid", "hexno", "hexnumber", "label", "coord", "coords", "coordinates"],
    ),
    ("column", &["column", "col", "x"]),
    ("row", &["row", "y"]),
    ("terrain", &["terrain", "terraintype", "biome"]),
    ("name", &["name", "hexname", "placename"]),
    ("town", &["town", "townname", "settlement", "city"]),
    ("class", &["class", "marketclass", "townclass"]),
    ("road", &["road", "roads"]),
    ("population", &["population", "pop", "inhabitants"]),
    // A column is read as notes only if it is plainly the judge's, or the judge says so.
    ("notes", &[]),
];

/// Headings that might mean something else, so each counts only if its column has no other.
const LIKELY: [(&str, &str); 8] = [
    ("land", "terrain"),
    ("ground", "terrain"),
    ("place", "name"),
    ("location", "name"),
    ("landmark", "name"),
    ("site", "name"),
    ("path", "road"),
    ("trail", "road"),
];
/// A heading with one of these words is over the judge's notes.
const SECRET: [&str; 8] =
    ["gm", "dm", "judge", "referee", "secret", "secrets", "hidden", "spoilers"];
/// A cell with one of these words names a road.
const ROADS: [&str; 7] = ["road", "track", "trail", "highway", "way", "lane", "path"];

/// The columns that the judge has said the meaning of.
pub struct Headings(Vec<(String, &'static str)>);

impl Headings {
    /// Each is written `HEADING=WHAT`.
    pub fn new(typed: &[String]) -> Result<Self, BadMap> {
        let heading = |pair: &String| {
            let known = || COLUMNS.iter().map(|(column, _)| *column);
            let read = pair.rsplit_once('=').and_then(|(heading, what)| {
                Some((letters_of(heading), known().find(|it| *it == letters_of(what))?))
            });
            read.ok_or_else(|| BadMap::BadColumn(pair.clone(), Vec::from_iter(known()).join(", ")))
        };
        typed.iter().map(heading).collect::<Result<_, _>>().map(Self)
    }

    /// What the judge has given to one column, no other goes by.
    fn column_of(&self, heading: &str) -> Option<&'static str> {
        let letters = letters_of(heading);
        if let Some((_, column)) = self.0.iter().find(|(given, _)| *given == letters) {
            return Some(column);
        }
        let (column, _) = COLUMNS.iter().find(|(_, headings)| headings.contains(&&*letters))?;
        self.0.iter().all(|(_, taken)| taken != column).then_some(column)
    }
}

/// Where each column lies.
type Header = BTreeMap<&'static str, usize>;

struct Row<'a> {
    header: &'a Header,
    cells: &'a StringRecord,
    line: usize,
}

/// None, if it is no spreadsheet.
pub fn read(text: &str, headings: &Headings, glossary: &Glossary) -> Result<Option<Chart>, BadMap> {
    for separator in SEPARATORS {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
        let mut records = builder.from_reader(text.as_bytes()).into_records();
        let mut chart = Chart::default();
        let mut found = None;
        for record in records.by_ref().take(MOST_ABOVE + 1) {
            found = header_in(&record?, headings, &mut chart)?;
            if found.is_some() {
                break;
            }
        }
        let Some(header) = found else { continue };
        let mut places: BTreeMap<String, usize> = BTreeMap::new();
        for cells in records {
            let cells = cells?;
            let line = cells.position().map_or(0, |at| at.line() as usize);
            let row = Row { header: &header, cells: &cells, line };
            let Some(hex) = row.hex(glossary, &mut chart)? else { continue };
            match places.get(&Name::fold(&hex.label)) {
                Some(earlier) if chart.hexes[*earlier] == hex => {}
                Some(_) => return Err(BadMap::Twice { line, label: hex.label }),
                None => {
                    places.insert(Name::fold(&hex.label), chart.hexes.len());
                    chart.add(hex)?;
                }
            }
        }
        restore_zeros(&mut chart);
        return Ok(Some(chart));
    }
    Ok(None)
}

fn header_in(
    cells: &StringRecord,
    headings: &Headings,
    chart: &mut Chart,
) -> Result<Option<Header>, BadMap> {
    let mut columns: Vec<Option<&str>> =
        cells.iter().map(|cell| headings.column_of(cell)).collect();
    for (heading, column) in LIKELY {
        let place = cells.iter().position(|cell| letters_of(cell) == heading);
        if let Some(place) = place.filter(|_| !columns.contains(&Some(column))) {
            columns[place].get_or_insert(column);
        }
    }
    if !columns.contains(&Some("notes")) {
        let is_secret = |cell: &str| words_of(cell).iter().any(|word| SECRET.contains(&&**word));
        let mut unread = columns.iter_mut().zip(cells).filter(|(column, _)| column.is_none());
        if let Some((column, _)) = unread.find(|(_, cell)| is_secret(cell)) {
            *column = Some("notes");
        }
    }
    let has = |column: &str| columns.contains(&Some(column));
    if !has("terrain") || !(has("hex") || (has("column") && has("row"))) {
        return Ok(None);
    }
    if let Some((heading, _)) = headings.0.iter().find(|(_, column)| !has(column)) {
        return Err(BadMap::NoColumn(heading.clone()));
    }
    let mut header = Header::new();
    for (place, (column, heading)) in columns.iter().zip(cells).enumerate() {
        match *column {
            Some(column) if header.insert(column, place).is_some() => {
                return Err(BadMap::TwoColumns(column));
            }
            None if !heading.is_empty() && chart.unused_columns.len() < MOST_UNUSED => {
                chart.unused_columns.push(heading.into());
            }
            Some(_) | None => {}
        }
    }
    Ok(Some(header))
}

/// A spreadsheet makes 412 of 0412. Hexes that are simply numbered from 1 are left so.
fn restore_zeros(chart: &mut Chart) {
    let digits = |hex: &Charted| {
        hex.label.bytes().all(|letter| letter.is_ascii_digit()).then(|| hex.label.len())
    };
    if chart.hexes.iter().filter_map(digits).min() == Some(3) {
        for hex in chart.hexes.iter_mut().filter(|hex| digits(hex) == Some(3)) {
            hex.label = Name::made(format_args!("0{}", hex.label));
        }
    }
}

impl Row<'_> {
    fn cell(&self, column: &str) -> &str {
        self.header.get(column).and_then(|place| self.cells.get(*place)).unwrap_or("")
    }

    fn mistaken(&self, why: impl Into<Mistake>) -> BadMap {
        BadMap::InLine { line: self.line, why: why.into() }
    }

    /// None, for a blank row.
    fn hex(&self, glossary: &Glossary, chart: &mut Chart) -> Result<Option<Charted>, BadMap> {
        if self.header.keys().all(|column| self.cell(column).is_empty()) {
            return Ok(None);
        }
        let mut hex = Charted::labelled(self.label()?);
        let terrain = self.cell("terrain");
        hex.terrain = glossary.terrain(terrain);
        match hex.terrain {
            Some(read) if glossary.as_given(terrain).is_none() => chart.note_reading(terrain, read),
            None if !terrain.is_empty() => chart.note_unknown(terrain, &hex.label),
            Some(_) | None => {}
        }
        hex.name = name_in(self.cell("name"), self.line)?;
        if is_deserted(self.cell("town")) {
            chart.note_unused(format_args!("{} as a town", self.cell("town").to_lowercase()));
        } else {
            hex.town = self.town()?;
        }
        let note: Text = self.cell("notes").parse().map_err(|why| self.mistaken(why))?;
        hex.note = Some(note).filter(|note| !note.is_empty());
        hex.road = self.road()?;
        Ok(Some(hex))
    }

    /// Its column may hold its name, or only a tick.
    fn road(&self) -> Result<Option<bool>, BadMap> {
        let cell = self.cell("road");
        if cell.is_empty() {
            return Ok(None);
        }
        let words = words_of(cell);
        let is_named = words.iter().any(|word| ROADS.contains(&&**word));
        let is_denied = words.iter().any(|word| word == "no");
        let road = ticked(cell).or(is_named.then_some(!is_denied));
        road.map(Some).ok_or_else(|| BadMap::BadRoad { line: self.line, typed: cell.into() })
    }

    fn label(&self) -> Result<Name, BadMap> {
        if let Some(label) = name_in(self.cell("hex"), self.line)? {
            return Ok(label);
        }
        let place = Grid::of_label(&format!("{}.{}", self.cell("column"), self.cell("row")));
        let Grid { column, row } = place.ok_or(BadMap::NoLabel { line: self.line })?;
        let digits = if column.max(row) > 99 { 3 } else { 2 };
        Ok(Name::made(format_args!("{column:0digits$}{row:0digits$}")))
    }

    fn class(&self, typed: &str) -> Result<u32, BadMap> {
        let by_number =
            || language::class(typed).ok().filter(|class| limits::CLASSES.contains(class));
        let class = class_by_size(typed).or_else(by_number);
        class.ok_or_else(|| BadMap::BadClass { line: self.line, typed: typed.into() })
    }

    /// Its column may hold its name, its size, or only a tick.
    fn town(&self) -> Result<Option<Settlement>, BadMap> {
        let town = self.cell("town");
        let class = Some(self.cell("class"))
            .filter(|class| ticked(class) != Some(false) && !class.is_empty());
        let class = class.map(|typed| self.class(typed)).transpose()?;
        let size = class_by_size(town);
        let name = match ticked(town).or(size.map(|_| true)) {
            Some(false) => return Ok(None),
            None if town.is_empty() && class.is_none() => return Ok(None),
            Some(true) => name_in(self.cell("name"), self.line)?,
            None => name_in(town, self.line)?.or(name_in(self.cell("name"), self.line)?),
        };
        Ok(Some(Settlement {
            name,
            class: class.or(class_by_population(self.cell("population"))).or(size),
        }))
    }
}

fn ticked(cell: &str) -> Option<bool> {
    match &*cell.to_lowercase() {
        "y" | "x" | "1" | "✓" | "✔" => Some(true),
        "n" | "0" | "-" | "none" => Some(false),
        other => language::yes(other).ok(),
    }
}
