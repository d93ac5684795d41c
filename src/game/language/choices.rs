//! The values that each part of an order can take, for forms and for completion.

use clap::builder::PossibleValue;
use clap::{Arg, ValueEnum};

use super::resolve;
use super::values::{NOBODY, ROLL};
use crate::rules::{CrewKind, Omen, Smelter};
use crate::sim::{Candidate, Hex, Mart, Setting, Surveyor, View, word};
use crate::units::natural_order;

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub note: String,
}

fn noted(value: impl ToString, note: impl ToString) -> Choice {
    Choice { value: value.to_string(), note: note.to_string() }
}

fn plain(values: impl IntoIterator<Item = impl ToString>) -> Vec<Choice> {
    values.into_iter().map(|value| noted(value, "")).collect()
}

fn or_roll(values: impl IntoIterator<Item = impl ToString>) -> Vec<Choice> {
    [plain(values), plain([ROLL])].concat()
}

fn sorted(choices: impl IntoIterator<Item = Choice>) -> Vec<Choice> {
    let mut choices = Vec::from_iter(choices);
    choices.sort_by_cached_key(|choice| natural_order(&choice.value));
    choices
}

fn unless_empty(choices: Vec<Choice>) -> Option<Vec<Choice>> {
    (!choices.is_empty()).then_some(choices)
}

/// None, if the value is typed freely. `before` is the value of the argument before this one.
pub fn choices(view: View, arg: &Arg, before: &str) -> Option<Vec<Choice>> {
    let rules = view.rules;
    if !arg.get_action().takes_values() {
        return Some(plain(["no", "yes"]));
    }
    Some(match arg.get_id().as_str() {
        "mine" => sorted(plain(view.listed_mines().map(|mine| &mine.name))),
        "hex" => sorted(view.realm.hexes.iter().map(hex)),
        "place" => {
            let mines = sorted(view.listed_mines().map(|mine| noted(&mine.name, "a mine")));
            let tunnels = view.listed_tunnels().map(|it| noted(it.id, &view[it.mine].name));
            [mines, tunnels.collect(), sorted(view.realm.hexes.iter().map(hex))].concat()
        }
        "month" => unless_empty(plain(&view.realm.months))?,
        "tunnel" => {
            let tunnels = view.listed_tunnels();
            tunnels.map(|tunnel| noted(tunnel.id, &view[tunnel.mine].name)).collect()
        }
        "owner" => {
            let owners = view.realm.present();
            let (own, others): (Vec<_>, Vec<_>) = owners.partition(|(id, _)| *id == view.owner);
            plain(others.into_iter().chain(own).map(|(_, owner)| &owner.name))
        }
        "surveyor" => surveyors(view)?,
        "candidate" if view.is_labour_scarce() => {
            unless_empty(view.realm.fair.surveyors.iter().map(candidate).collect())?
        }
        "town" => towns(view, view.open_marts()),
        "market" => towns(view, view.marts()),
        "goods" => plain(view.goods()),
        "style" => rules.styles.iter().map(|style| noted(style.name, &style.text)).collect(),
        "crew" => rules.crews.iter().map(crew).collect(),
        "size" => rules.smelters.iter().map(smelter).collect(),
        "metal" => {
            let in_store = |metal| format!("{} in store", view.works.metal.of(metal));
            rules.metals.keys().map(|metal| noted(metal, in_store(metal))).collect()
        }
        "ore" => plain(resolve::ores(view)),
        "believed" => plain(resolve::reports(view)),
        "terrain" => plain(rules.terrains.keys()),
        "destination" => or_roll(rules.tunnels.destinations.keys()),
        "depth" => layers(view, before)?,
        "face" => plain([1, 2]),
        "item" => plain(view.inbox.items.iter().map(|item| item.number)),
        "answer" => {
            let item = view.inbox.item(before.parse().ok()?)?;
            plain(view.answers(item).iter().map(|answer| answer.word))
        }
        "sum" => view.sums().map(|(id, sum)| noted(id, &sum.reason)).collect(),
        "setting" => {
            let now =
                |it: &Setting| noted(word(*it), format!("now {}", view.realm.settings.get(*it)));
            Setting::value_variants().iter().map(now).collect()
        }
        "value" => values_of(view, &before.to_lowercase())?,
        _ => unless_empty(arg.get_possible_values().iter().map(described).collect())?,
    })
}

/// What a field, or a setting, can be set to.
fn values_of(view: View, field: &str) -> Option<Vec<Choice>> {
    Some(match field {
        "believed" => plain(resolve::reports(view)),
        "metal" => or_roll(resolve::ores(view)),
        "terrain" => or_roll(view.rules.terrains.keys()),
        "omen" => or_roll(Omen::value_variants().iter().copied().map(word)),
        "lease" => {
            let owners = view.realm.present().map(|(_, owner)| &*owner.name);
            plain(owners.chain([NOBODY[0]]))
        }
        "hex" => sorted(plain(view.realm.hexes.iter().map(|hex| &hex.label))),
        "pacified" | "cooled" | "halted" | "fall" | "road" => plain(["yes", "no"]),
        setting => unless_empty(plain(Setting::from_str(setting, true).ok()?.choices()))?,
    })
}

/// The owner comes first.
fn surveyors(view: View) -> Option<Vec<Choice>> {
    let choice =
        |who: &Surveyor| noted(&who.name, if who.task.is_some() { "busy" } else { "free" });
    let (owner, hired) = view.surveyors.split_first()?;
    Some([vec![choice(owner)], sorted(hired.iter().map(choice))].concat())
}

fn hex(hex: &Hex) -> Choice {
    match &hex.name {
        Some(name) => noted(&hex.label, format!("{name}, {}", hex.terrain)),
        None => noted(&hex.label, hex.terrain),
    }
}

fn candidate(who: &Candidate) -> Choice {
    noted(
        &who.name,
        format!("surveys on {}+, identifies on {}+", who.survey_target, who.identify_target),
    )
}

fn towns(view: View, marts: impl Iterator<Item = Mart>) -> Vec<Choice> {
    let named = marts.filter(|mart| *mart != Mart::Market);
    named
        .map(|mart| noted(view.mart_name(mart), format!("class {}", view.mart_class(mart))))
        .collect()
}

fn crew(kind: &CrewKind) -> Choice {
    noted(kind.name, format!("{} a week, {}% pace", kind.wage, kind.pace))
}

fn smelter(size: &Smelter) -> Choice {
    noted(size.name, format!("{}, {} a week", size.cost, size.capacity))
}

fn layers(view: View, label: &str) -> Option<Vec<Choice>> {
    let survey = &view.rules.survey;
    let hex = view.realm.hexes.labelled(label)?;
    let choice = |layer| {
        noted(survey.top_of(layer).0, format!("the layer down to {}", survey.bottom_of(layer)))
    };
    Some((0..=view.deepest_layer(hex.id)).map(choice).collect())
}

fn described(value: &PossibleValue) -> Choice {
    noted(value.get_name(), value.get_help().map(ToString::to_string).unwrap_or_default())
}
