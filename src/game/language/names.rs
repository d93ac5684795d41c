//! Finding what a typed name refers to. A name may be cut to any unambiguous start.

use super::{Mistake, Word};
use crate::rules::{Catalog, Named};
use crate::sim::{HexId, MineId, SurveyorId, TunnelId, View};
use crate::units::{Key, Name, fold_loosely, nearest};

/// The place of the one name that `typed` is, or begins. Accents count only where they must.
fn pick<'a>(
    what: &'static str,
    typed: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Mistake> {
    let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(place) = names.clone().position(|name| name.eq_ignore_ascii_case(&typed)) {
        return Ok(place);
    }
    let names: Vec<&str> = names.collect();
    let mut fitting = places_fitting(&typed, &names, Name::fold);
    if fitting.is_empty() {
        fitting = places_fitting(&typed, &names, fold_loosely);
    }
    match fitting[..] {
        [] => Err(unknown(what, &typed, names)),
        [place] => Ok(place),
        _ => {
            let choices = fitting.iter().map(|place| names[*place].to_owned()).collect();
            Err(Mistake::AmbiguousName { typed, choices })
        }
    }
}

/// Of the names that `typed` is, or failing those, of the names that it begins.
fn places_fitting(typed: &str, names: &[&str], fold: fn(&str) -> String) -> Vec<usize> {
    let wanted = fold(typed);
    let names: Vec<String> = names.iter().map(|name| fold(name)).collect();
    let is_whole = names.contains(&wanted);
    let fits = |name: &str| if is_whole { name == wanted } else { name.starts_with(&wanted) };
    (0..names.len()).filter(|place| !wanted.is_empty() && fits(&names[*place])).collect()
}

fn unknown(what: &'static str, typed: &str, names: Vec<&str>) -> Mistake {
    let guess = nearest(typed, names.iter().copied());
    let typed = typed.to_owned();
    match guess {
        Some(guess) => Mistake::MisspeltName { what, typed, guess: guess.to_owned() },
        None if names.is_empty() => Mistake::NoneYet { what, typed },
        None => Mistake::UnknownName {
            what,
            typed,
            choices: names.into_iter().map(String::from).collect(),
        },
    }
}

pub fn find_mine(view: View, typed: &str) -> Result<MineId, Mistake> {
    pick("mine", typed, view.domain.mines.iter().map(|mine| &*mine.name)).map(MineId)
}

pub fn find_hex(view: View, typed: &str) -> Result<HexId, Mistake> {
    if let Some(hex) = view.hexes.labelled(typed) {
        return Ok(hex.id);
    }
    pick("hex", typed, view.domain.hexes.iter().map(|hex| &*hex.label)).map(HexId)
}

pub fn find_surveyor(view: View, typed: &str) -> Result<SurveyorId, Mistake> {
    let place = pick("surveyor", typed, view.domain.surveyors.iter().map(|who| &*who.name))?;
    Ok(view.surveyors[place].id())
}

/// `T3`, or `3`.
pub fn find_tunnel(view: View, typed: &str) -> Result<TunnelId, Mistake> {
    let count = view.underground.tunnels.len();
    let number = typed
        .trim_start_matches(['t', 'T'])
        .parse()
        .ok()
        .filter(|number| (1..=count).contains(number));
    number.map(|number: usize| TunnelId(number - 1)).ok_or_else(|| match count {
        0 => Mistake::NoneYet { what: "tunnel", typed: typed.into() },
        _ => Mistake::UnknownTunnel { typed: typed.into(), count },
    })
}

pub fn find_among(
    what: &'static str,
    typed: &str,
    keys: impl Iterator<Item = Key>,
) -> Result<Key, Mistake> {
    let keys: Vec<Key> = keys.collect();
    pick(what, typed, keys.iter().map(|key| &**key)).map(|place| keys[place])
}

pub fn find_key<T: Named>(
    what: &'static str,
    typed: &str,
    catalog: &Catalog<T>,
) -> Result<Key, Mistake> {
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
