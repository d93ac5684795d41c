//! The campaign as linked notes, for Obsidian: one for each mine, hex and month, and an index.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::books::Month;
use super::export::escape;
use super::journal::dated;
use super::truth::{self, Scope};
use super::{
    Doc, Format, SECRET_MARK, advice, hex, inbox, map, mine, notes, owners, status, tunnel, words,
};
use crate::sim::{Entry, Event, Hex, HexId, Mine, MineId, OwnerId, Place, Truth, View, Weight};
use crate::store::{Leaf, Leaves, NoteNames, Notebook};
use crate::units::{Week, plural};

const MINES: &str = "Mines";
const HEXES: &str = "Hexes";
const MONTHS: &str = "Months";
/// A century of them.
const MOST_MONTHS: u32 = 1_200;
/// In one list. The latest are kept.
const MOST_EVENTS: usize = 200;
const MOST_ITEMS: usize = 30;

/// One owner's side of the campaign, with its events sorted to their notes.
struct Side<'a> {
    view: View<'a>,
    truth: Option<Truth<'a>>,
    by_month: BTreeMap<String, Vec<&'a Entry>>,
    by_mine: BTreeMap<MineId, Vec<&'a Entry>>,
    by_hex: BTreeMap<HexId, Vec<&'a Entry>>,
}

struct Writer<'a> {
    view: View<'a>,
    truth: Option<Truth<'a>>,
    /// Every owner's, for a judge who names none.
    sides: Vec<Side<'a>>,
    index: String,
    hexes: BTreeMap<HexId, String>,
    mines: BTreeMap<(OwnerId, MineId), String>,
    /// By number, with the words that `Date` has for each, and its note's name.
    months: Vec<(u32, String, String)>,
}

pub fn notebook(view: View, truth: Option<Truth>) -> Notebook {
    let writer = Writer::new(view, truth);
    let touched = truth.map(Truth::touched_hexes).unwrap_or_default();
    let mut leaves = vec![writer.index()];
    leaves.extend(view.realm.hexes.iter().map(|hex| writer.hex(hex, &touched)));
    leaves.extend((0..writer.months.len()).map(|place| writer.month(place)));
    let mut forwardings = Vec::new();
    for side in &writer.sides {
        leaves.extend(side.view.listed_mines().map(|mine| writer.mine(side, mine)));
        forwardings.extend(side.view.entries().iter().filter_map(|it| writer.forwarding(side, it)));
    }
    let when_gone =
        format!("This is gone from {}, or has another name there now.\n", link(&writer.index));
    let whose =
        view.seat().map_or("all owners".into(), |owner| format!("owner {}", words::nth(owner.0)));
    let reader = if truth.is_some() {
        format!("the judge's notes on {whose}")
    } else {
        format!("the players' notes for {whose}")
    };
    Notebook { leaves, forwardings, reader, when_gone, folders: &[MINES, HEXES, MONTHS] }
}

pub fn receipt(leaves: &Leaves, folder: &Path, is_secret: bool) -> String {
    let notes = plural(leaves.all, "note");
    let mut said = format!("{notes} in {}; {} written.", folder.display(), leaves.changed);
    if !leaves.edited.is_empty() {
        said += &format!(" Your edits are kept at the foot of {}.", words::list(&leaves.edited));
    }
    if is_secret {
        said += " They hold secrets.";
    }
    said
}

fn link(name: &str) -> String {
    format!("[[{name}]]")
}

/// To Obsidian, `%%` starts a comment and `==` a highlight.
fn inert(markdown: &str) -> String {
    markdown.replace("%%", "%\\%").replace("==", "=\\=")
}

fn markdown(mut doc: Doc) -> String {
    doc.title.clear();
    let text = doc.export(Format::Md);
    // The mark goes once, at the top of the note.
    inert(text.strip_prefix(&banner()).unwrap_or(&text)).trim_start_matches('\n').to_owned()
}

fn banner() -> String {
    format!("**{SECRET_MARK}**\n")
}

fn listing(heading: &str, lines: impl IntoIterator<Item = String>) -> String {
    let items: String = lines.into_iter().map(|line| format!("- {line}\n")).collect();
    if items.is_empty() { items } else { format!("## {heading}\n\n{items}") }
}

impl<'a> Side<'a> {
    fn of(view: View<'a>, truth: Option<Truth<'a>>) -> Self {
        let mut side = Self {
            view,
            truth,
            by_month: BTreeMap::new(),
            by_mine: BTreeMap::new(),
            by_hex: BTreeMap::new(),
        };
        for entry in view.entries().iter().filter(|entry| entry.event.weight() > Weight::Routine) {
            side.by_month.entry(view.date(entry.week).year_and_month()).or_default().push(entry);
            match (side.mine_of(entry), entry.event.place()) {
                (Some(mine), _) => side.by_mine.entry(mine).or_default().push(entry),
                (None, Some(Place::Hex(hex))) => side.by_hex.entry(hex).or_default().push(entry),
                (None, _) => {}
            }
        }
        side
    }

    fn mine_of(&self, entry: &Entry) -> Option<MineId> {
        match entry.event.place()? {
            Place::Mine(mine) => Some(mine),
            Place::Tunnel(tunnel) => Some(self.view[tunnel].mine),
            Place::Hex(_) => None,
        }
    }
}

impl<'a> Writer<'a> {
    fn new(view: View<'a>, truth: Option<Truth<'a>>) -> Self {
        let everyone = truth.into_iter().flat_map(Truth::everyone);
        let mut sides: Vec<Side> = everyone.map(|it| Side::of(it.view(), Some(it))).collect();
        if sides.is_empty() {
            sides.push(Side::of(view, truth));
        }
        let mut names = NoteNames::default();
        let index = names.name(owners::whose(view));
        let hexes = view.realm.hexes.iter();
        let hexes = hexes.map(|hex| (hex.id, names.name(&format!("Hex {}", hex.label)))).collect();
        let last = view.month_of(view.realm.week + Week(1));
        let months = ((last + 1).saturating_sub(MOST_MONTHS)..=last).map(|number| {
            let month = Month::of(view, number).name;
            let name = names.name(&month);
            (number, month, name)
        });
        let months = months.collect();
        let mut writer = Self { view, truth, sides, index, hexes, mines: BTreeMap::new(), months };
        for side in &writer.sides {
            for mine in side.view.listed_mines() {
                let name = names.name(&writer.whose(side, &mine.name));
                writer.mines.insert((side.view.owner, mine.id), name);
            }
        }
        writer
    }

    /// Among several owners' things, each says whose it is.
    fn whose(&self, side: &Side, what: &str) -> String {
        if self.sides.len() > 1 { format!("{what} ({})", side.view.title()) } else { what.into() }
    }

    fn leaf(&self, folder: &'static str, name: &str, mut parts: Vec<String>) -> Leaf {
        if self.truth.is_some() {
            parts.insert(0, banner());
        }
        parts.retain(|part| !part.is_empty());
        Leaf { folder, name: name.into(), text: parts.join("\n") }
    }

    fn mine_link(&self, side: &Side, mine: MineId) -> Option<String> {
        self.mines.get(&(side.view.owner, mine)).map(|name| link(name))
    }

    fn hex_link(&self, hex: HexId) -> Option<String> {
        let note = self.hexes.get(&hex)?;
        Some(match &self.view.realm[hex].name {
            Some(name) => format!("[[{note}|{} ({note})]]", NoteNames::plain(name)),
            None => link(note),
        })
    }

    fn month_link(&self, entry: &Entry) -> Option<String> {
        let first = self.months.first()?.0;
        let place = self.view.month_of(entry.week + Week(1)).checked_sub(first)?;
        self.months.get(place as usize).map(|(_, _, name)| link(name))
    }

    fn place_link(&self, side: &Side, entry: &Entry) -> Option<String> {
        match side.mine_of(entry) {
            Some(mine) => self.mine_link(side, mine),
            None => self.hex_link(side.view.hex_of(entry.event.place()?)),
        }
    }

    fn events(
        &self,
        side: &Side,
        entries: Option<&Vec<&Entry>>,
        link_of: impl Fn(&Entry) -> Option<String>,
    ) -> String {
        let entries = entries.map_or(&[][..], |all| &all[all.len().saturating_sub(MOST_EVENTS)..]);
        let lines = entries.iter().map(|entry| {
            let sentence = inert(&escape(&dated(side.view, entry)));
            link_of(entry).map_or(sentence.clone(), |link| format!("{sentence} · {link}"))
        });
        listing(&inert(&escape(&self.whose(side, "What happened"))), lines)
    }

    fn mine_lines(&self, wanted: impl Fn(&Mine) -> bool + Copy) -> Vec<String> {
        let mut lines = Vec::new();
        for side in &self.sides {
            for known in side.view.listed_mines().filter(|known| wanted(known)) {
                let [_, ore, _, work, ..] = mine::row(side.view, known);
                let state = if known.is_over() || known.ore.is_none() {
                    work
                } else {
                    plural(known.crew.teams, "team")
                };
                let link = self.mine_link(side, known.id).unwrap_or_default();
                lines.push(format!("{link}: {}", inert(&escape(&format!("{ore}, {state}")))));
            }
        }
        lines
    }

    fn index(&self) -> Leaf {
        let mut doc = Doc::default();
        doc.say(status::dateline(self.view));
        for side in &self.sides {
            if self.sides.len() > 1 {
                doc.heading(side.view.title());
            }
            doc.append(status::purse(side.view));
            doc.section(inbox::waiting(side.view, MOST_ITEMS));
            if side.view.seat().is_some() {
                doc.section(advice::warnings(side.view));
            }
        }
        let hexes = self.view.realm.hexes.iter().filter_map(|hex| self.hex_link(hex.id));
        let parts = vec![
            markdown(doc),
            listing(MINES, self.mine_lines(|_| true)),
            listing(MONTHS, self.months.iter().rev().map(|(_, _, name)| link(name))),
            self.truth
                .map(|truth| markdown(truth::secrets(truth, Scope::Touched)))
                .unwrap_or_default(),
            listing(HEXES, Some(words::list(hexes)).filter(|all| !all.is_empty())),
        ];
        self.leaf("", &self.index, parts)
    }

    fn mine(&self, side: &Side, known: &Mine) -> Leaf {
        let view = side.view;
        let mut doc = map::mine(view, known, &map::Unexplored::off(side.truth, known));
        match side.truth {
            Some(truth) => doc.append(truth::workings(truth, known.id)),
            None => {
                for off_it in view.listed_tunnels().filter(|it| it.mine == known.id && !it.walled) {
                    doc.section(tunnel::details(view, off_it));
                }
            }
        }
        let hex = self.hex_link(known.hex).unwrap_or_default();
        let parts = vec![
            format!("A mine of {}, in {hex}.\n", link(&self.index)),
            markdown(doc),
            self.events(side, side.by_mine.get(&known.id), |entry| self.month_link(entry)),
        ];
        self.leaf(MINES, &self.mines[&(view.owner, known.id)], parts)
    }

    /// What the judge added to a mine's note stays under its old name, which leads to the new.
    fn forwarding(&self, side: &Side, entry: &Entry) -> Option<Leaf> {
        let Event::Renamed { mine, old } = &entry.event else { return None };
        let text = format!("This mine is now {}.\n", self.mine_link(side, *mine)?);
        Some(Leaf { folder: MINES, name: NoteNames::plain(&self.whose(side, old)), text })
    }

    fn hex(&self, known: &Hex, touched: &BTreeSet<HexId>) -> Leaf {
        let details = hex::details(self.view, known);
        let title = inert(&escape(&details.title));
        let mut doc = details;
        for side in self.sides.iter().filter(|_| self.sides.len() > 1) {
            for survey in &side.view[known.id].surveys {
                doc.fact(side.view.title(), hex::layer(side.view, known, survey.layer));
            }
        }
        match self.truth {
            Some(truth) if touched.contains(&known.id) => doc.section(truth::hex(truth, known.id)),
            Some(truth) => doc.append(notes::secret(truth, Place::Hex(known.id))),
            None => {}
        }
        let hexes = &self.view.realm.hexes;
        let beside = known.at.neighbours().filter_map(|place| self.hex_link(hexes.at(place)?.id));
        let mut parts = vec![
            format!("{title}, in {}.\n", link(&self.index)),
            markdown(doc),
            listing(MINES, self.mine_lines(|mine| mine.hex == known.id)),
            listing("Beside it", beside),
        ];
        for side in &self.sides {
            parts.push(self.events(side, side.by_hex.get(&known.id), |it| self.month_link(it)));
        }
        self.leaf(HEXES, &self.hexes[&known.id], parts)
    }

    fn month(&self, place: usize) -> Leaf {
        let (number, month, name) = &self.months[place];
        let around = [("After", place.wrapping_sub(1)), ("Before", place + 1)];
        let around = around.into_iter().filter_map(|(word, place)| {
            Some(format!(" {word} {}.", link(&self.months.get(place)?.2)))
        });
        let mut parts =
            vec![format!("A month of {}.{}\n", link(&self.index), String::from_iter(around))];
        for side in &self.sides {
            parts.push(self.events(side, side.by_month.get(month), |it| self.place_link(side, it)));
            if side.view.seat().is_some() {
                let mut books = Doc::default();
                books.heading(self.whose(side, "The books"));
                books.append(Month::of(side.view, *number).details(side.view));
                parts.push(markdown(books));
            }
        }
        self.leaf(MONTHS, name, parts)
    }
}
