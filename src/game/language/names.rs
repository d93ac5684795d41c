//! Finding what a typed name refers to. A name may be cut to any unambiguous start.

use super::Mistake;
use crate::rules::{Catalog, Named, Rules, Terrain};
use crate::sim::{
    Hex, HexId, Mart, Mine, MineId, OwnerId, Place, Realm, SurveyorId, TownId, TunnelId, View,
};
use crate::units::{Key, Name, fold_loosely, natural_order, nearest};

/// The place of the one name that `typed` is, or begins. Accents count only where they must.
pub(super) fn pick<'a>(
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
            let choices = in_order(fitting.iter().map(|place| names[*place]));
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

fn in_order<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut names: Vec<String> = names.into_iter().map(String::from).collect();
    names.sort_by_cached_key(|name| natural_order(name));
    names
}

fn unknown(what: &'static str, typed: &str, names: Vec<&str>) -> Mistake {
    let guess = nearest(typed, names.iter().copied());
    let typed = typed.to_owned();
    match guess {
        Some(guess) => Mistake::MisspeltName { what, typed, guess: guess.to_owned() },
        None if names.is_empty() => Mistake::NoneYet { what, typed },
        None => Mistake::UnknownName { what, typed, choices: in_order(names) },
    }
}

pub fn find_mine(view: View, typed: &str) -> Result<MineId, Mistake> {
    mine_called("mine", view, typed)
}

fn mine_called(what: &'static str, view: View, typed: &str) -> Result<MineId, Mistake> {
    let mines: Vec<&Mine> = view.listed_mines().collect();
    let place = pick(what, typed, mines.iter().map(|mine| &*mine.name))?;
    Ok(mines[place].id)
}

pub fn find_hex(view: View, typed: &str) -> Result<HexId, Mistake> {
    if let Some(hex) = view.realm.hexes.labelled(typed) {
        return Ok(hex.id);
    }
    let hexes: Vec<&Hex> = view.realm.hexes.iter().collect();
    let by_label = pick("hex", typed, hexes.iter().map(|hex| &*hex.label));
    let by_label = by_label.map(|place| hexes[place].id);
    by_label.or_else(|mistake| match find_named_hex(view, typed) {
        found @ (Ok(_) | Err(Mistake::AmbiguousName { .. })) => found,
        Err(_) => with_its_zero(view, typed).ok_or(mistake),
    })
}

/// A spreadsheet shows 0705 as 705.
fn with_its_zero(view: View, typed: &str) -> Option<HexId> {
    let hex = view.realm.hexes.labelled(&format!("0{typed}"))?;
    (typed.len() == 3).then_some(hex.id)
}

/// Two hexes may have one name, and then only a label will do.
fn find_named_hex(view: View, typed: &str) -> Result<HexId, Mistake> {
    let named = view.realm.hexes.iter().filter_map(|hex| Some((hex, hex.name.as_ref()?)));
    let named: Vec<(&Hex, &Name)> = named.collect();
    let (hex, name) = named[pick("hex", typed, named.iter().map(|(_, name)| &***name))?];
    let alike = named.iter().filter(|(_, other)| other.is(name));
    match Vec::from_iter(alike.map(|(hex, _)| hex.label.to_string())) {
        choices if choices.len() > 1 => {
            Err(Mistake::AmbiguousName { typed: typed.into(), choices })
        }
        _ => Ok(hex.id),
    }
}

/// Where a mine has a hex's label or a tunnel's number for its name, `hex 0412` and `tunnel T1` say
/// which is meant. Only a mine's name may be cut short.
pub fn find_place(view: View, typed: &str) -> Result<Place, Mistake> {
    if let Some(mine) = view.listed_mines().find(|mine| mine.name.is(typed)) {
        return Ok(Place::Mine(mine.id));
    }
    let is_named = |hex: &Hex| hex.name.as_ref().is_some_and(|name| name.is(typed));
    if view.realm.hexes.labelled(typed).is_some() || view.realm.hexes.iter().any(is_named) {
        return find_hex(view, typed).map(Place::Hex);
    }
    let is_tunnel =
        typed.strip_prefix(['t', 'T']).is_some_and(|rest| rest.parse::<usize>().is_ok());
    match typed.split_once(' ') {
        Some(("hex", hex)) => find_hex(view, hex).map(Place::Hex),
        Some(("tunnel", tunnel)) => find_tunnel(view, tunnel).map(Place::Tunnel),
        _ if is_tunnel => find_tunnel(view, typed).map(Place::Tunnel),
        _ => mine_called("mine, hex or tunnel", view, typed).map(Place::Mine),
    }
}

/// As `find_place` takes it.
pub fn place_name(view: View, place: Place) -> String {
    let name = match place {
        Place::Hex(hex) => view.realm[hex].label.to_string(),
        Place::Mine(mine) => view[mine].name.to_string(),
        Place::Tunnel(tunnel) => tunnel.to_string(),
    };
    if find_place(view, &name) == Ok(place) { name } else { format!("{} {name}", place.kind()) }
}

pub fn find_owner(realm: &Realm, typed: &str) -> Result<OwnerId, Mistake> {
    let owners: Vec<OwnerId> = realm.present().map(|(id, _)| id).collect();
    match pick("owner", typed, owners.iter().map(|id| &*realm[*id].name)) {
        Ok(place) => Ok(owners[place]),
        Err(mistake @ Mistake::AmbiguousName { .. }) => Err(mistake),
        Err(mistake) => {
            // Nobody calls House Varrick `House`.
            let wanted = fold_loosely(typed);
            let has_word = |id: &&OwnerId| {
                fold_loosely(&realm[**id].name).split(' ').any(|word| word == wanted)
            };
            match Vec::from_iter(owners.iter().filter(has_word))[..] {
                [owner] => Ok(*owner),
                _ => Err(mistake),
            }
        }
    }
}

pub fn find_town(realm: &Realm, typed: &str) -> Result<TownId, Mistake> {
    let towns: Vec<TownId> = realm.towns().map(|(id, _)| id).collect();
    let place = pick("town", typed, towns.iter().map(|id| &*realm[*id].name))?;
    Ok(towns[place])
}

/// A town, or one of the owner's buried ones.
pub fn find_mart(view: View, typed: &str) -> Result<Mart, Mistake> {
    let marts: Vec<Mart> = view.marts().filter(|mart| *mart != Mart::Market).collect();
    let names: Vec<Name> = marts.iter().map(|mart| view.mart_name(*mart)).collect();
    pick("town", typed, names.iter().map(|name| &**name)).map(|place| marts[place])
}

/// In full, if it is the start of just one candidate's name.
pub fn find_candidate(view: View, typed: Name) -> Name {
    let candidates = &view.realm.fair.surveyors;
    let place = pick("surveyor", &typed, candidates.iter().map(|who| &*who.name));
    place.map_or(typed, |place| candidates[place].name.clone())
}

pub fn find_surveyor(view: View, typed: &str) -> Result<SurveyorId, Mistake> {
    let place = pick("surveyor", typed, view.domain.surveyors.iter().map(|who| &*who.name))?;
    Ok(view.surveyors[place].id())
}

/// `T3`, or `3`.
pub fn find_tunnel(view: View, typed: &str) -> Result<TunnelId, Mistake> {
    let count = view.underground.tunnels.len();
    match typed.strip_prefix(['t', 'T']).unwrap_or(typed).parse() {
        Ok(number) if (1..=count).contains(&number) => Ok(TunnelId(number - 1)),
        _ if count == 0 => Err(Mistake::NoneYet { what: "tunnel", typed: typed.into() }),
        _ => Err(Mistake::UnknownTunnel { typed: typed.into(), count }),
    }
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

/// The rules' terrains, or any of `also`, have first claim to a word and to the start of one.
pub fn find_terrain(rules: &Rules, typed: &str, also: Option<Key>) -> Result<Key, Mistake> {
    let keys: Vec<Key> = rules.terrains.keys().chain(also).collect();
    // Scripts have always had `w` for woods.
    let by_start = keys.iter().copied().filter(|key| *key != Terrain::WATER);
    let mistake = match find_among("terrain", typed, by_start) {
        Ok(terrain) => return Ok(terrain),
        Err(mistake) => mistake,
    };
    let own_names = keys.iter().map(|key| (&**key, *key));
    let words: Vec<(&str, Key)> = own_names.chain(rules.terrain_synonyms()).collect();
    let wanted = fold_loosely(typed.trim());
    let is_ending = |rest: &str| ["", "s", "es"].contains(&rest);
    let is_wanted = |word: &str| wanted.strip_prefix(&fold_loosely(word)).is_some_and(is_ending);
    if let Some((_, terrain)) = words.iter().find(|(word, _)| is_wanted(word)) {
        return Ok(*terrain);
    }
    if wanted.is_empty() || matches!(mistake, Mistake::AmbiguousName { .. }) {
        return Err(mistake);
    }
    let begun = words.iter().filter(|(word, _)| fold_loosely(word).starts_with(&wanted));
    let (begun, mut terrains): (Vec<&str>, Vec<Key>) = begun.copied().unzip();
    terrains.dedup();
    match (&terrains[..], nearest(typed, words.iter().map(|(word, _)| *word))) {
        ([terrain], _) => Ok(*terrain),
        ([], Some(guess)) => Err(unknown("terrain", typed, vec![guess])),
        ([], None) => Err(mistake),
        _ => Err(Mistake::AmbiguousName { typed: typed.into(), choices: in_order(begun) }),
    }
}
