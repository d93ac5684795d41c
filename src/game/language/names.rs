//! Finding what a typed name refers to. A name may be cut to any unambiguous start.

use super::Word;
use crate::rules::{Catalog, Named};
use crate::sim::{HexId, MineId, TunnelId, View};
use crate::units::{Key, Name, nearest};

const MOST_LISTED: usize = 12;

/// The place of the one name that `typed` is, or begins.
fn pick<'a>(
    what: &str,
    typed: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let wanted = Name::fold(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    if let Some(place) = names.clone().position(|name| name.eq_ignore_ascii_case(&wanted)) {
        return Ok(place);
    }
    let begun = names
        .clone()
        .enumerate()
        .filter(|(_, name)| !wanted.is_empty() && Name::fold(name).starts_with(&wanted));
    let begun: Vec<_> = begun.collect();
    let list = |names: Vec<&str>| {
        let more = if names.len() > MOST_LISTED { "..." } else { "" };
        format!("{}{more}", names[..names.len().min(MOST_LISTED)].join(", "))
    };
    match (begun.iter().find(|(_, name)| Name::fold(name) == wanted), &begun[..]) {
        (Some((place, _)), _) | (None, [(place, _)]) => Ok(*place),
        (None, []) => Err(match (nearest(typed, names.clone()), names.collect::<Vec<_>>()) {
            (Some(guess), _) => format!("there is no {what} '{typed}'; did you mean {guess}?"),
            (None, all) if all.is_empty() => {
                format!("there is no {what} '{typed}', nor any other yet")
            }
            (None, all) => format!("there is no {what} '{typed}'; choose from {}", list(all)),
        }),
        (None, _) => Err(format!(
            "'{typed}' is ambiguous: it could be {}",
            list(begun.iter().map(|(_, name)| *name).collect())
        )),
    }
}

pub fn find_mine(view: View, typed: &str) -> Result<MineId, String> {
    pick("mine", typed, view.domain.mines.iter().map(|mine| &*mine.name)).map(MineId)
}

pub fn find_hex(view: View, typed: &str) -> Result<HexId, String> {
    pick("hex", typed, view.domain.hexes.iter().map(|hex| &*hex.label)).map(HexId)
}

pub fn find_surveyor(view: View, typed: &str) -> Result<usize, String> {
    pick("surveyor", typed, view.domain.surveyors.iter().map(|who| &*who.name))
}

/// `T3`, or `3`.
pub fn find_tunnel(view: View, typed: &str) -> Result<TunnelId, String> {
    let count = view.underground.tunnels.len();
    let number = typed
        .trim_start_matches(['t', 'T'])
        .parse()
        .ok()
        .filter(|number| (1..=count).contains(number));
    number.map(|number: usize| TunnelId(number - 1)).ok_or_else(|| match count {
        0 => format!("there is no tunnel '{typed}', nor any other yet"),
        _ => format!("there is no tunnel '{typed}'; they run from T1 to T{count}"),
    })
}

pub fn find_among(what: &str, typed: &str, keys: impl Iterator<Item = Key>) -> Result<Key, String> {
    let keys: Vec<Key> = keys.collect();
    pick(what, typed, keys.iter().map(|key| &**key)).map(|place| keys[place])
}

pub fn find_key<T: Named>(what: &str, typed: &str, catalog: &Catalog<T>) -> Result<Key, String> {
    find_among(what, typed, catalog.keys())
}

/// Each way of joining a run of bare words into the start of a known name, longest first.
pub(super) fn regroupings(view: View, words: &[Word]) -> Vec<Vec<Word>> {
    let names = || {
        let mines = view.domain.mines.iter().map(|mine| &mine.name);
        mines
            .chain(view.domain.hexes.iter().map(|hex| &hex.label))
            .chain(view.domain.surveyors.iter().map(|who| &who.name))
    };
    let mut found = Vec::new();
    for start in 1..words.len().min(8) {
        for end in (start + 2..=words.len().min(start + 10)).rev() {
            let run: Vec<&str> = words[start..end].iter().map(|word| &*word.text).collect();
            let joined = Name::fold(&run.join(" "));
            if words[start..end].iter().all(|word| !word.quoted)
                && names().any(|name| Name::fold(name).starts_with(&joined))
            {
                found.push([&words[..start], &[Word::whole(joined)], &words[end..]].concat());
            }
        }
    }
    found
}
