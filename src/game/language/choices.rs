//! The values that each part of an order can take, for forms and for completion.

use clap::{Arg, Command, ValueEnum};

use super::values::ROLL;
use super::{is_ruling, join, resolve, split};
use crate::rules::Omen;
use crate::sim::{Actor, Setting, View, word};
use crate::units::{Key, Name};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub note: String,
}

fn plain<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<Choice> {
    noted(values.into_iter().map(|value| (value, "")))
}

fn noted<T: ToString, N: ToString>(values: impl IntoIterator<Item = (T, N)>) -> Vec<Choice> {
    values
        .into_iter()
        .map(|(value, note)| Choice { value: value.to_string(), note: note.to_string() })
        .collect()
}

/// None, if the value is typed freely. `before` is the value of the argument before this one.
pub fn choices(view: View, arg: &Arg, before: &str) -> Option<Vec<Choice>> {
    let (rules, before) = (view.rules, &*before.to_lowercase());
    let or_roll = |keys: Vec<Key>| plain(keys.iter().map(|key| &**key).chain([ROLL]));
    if !arg.get_action().takes_values() {
        return Some(plain(["no", "yes"]));
    }
    Some(match (arg.get_id().as_str(), before) {
        ("mine", _) => plain(view.mines.iter().map(|mine| &mine.name)),
        ("hex", _) => noted(view.hexes.iter().map(|hex| (&hex.label, hex.terrain))),
        ("tunnel", _) => {
            noted(view.underground.tunnels.iter().map(|it| (it.id, &view.domain[it.mine].name)))
        }
        ("surveyor", _) => noted(
            view.surveyors
                .iter()
                .map(|who| (&who.name, if who.task.is_some() { "busy" } else { "free" })),
        ),
        ("crew", _) => noted(
            rules
                .crews
                .iter()
                .map(|kind| (kind.name, format!("{} a week, {}% pace", kind.wage, kind.pace))),
        ),
        ("size", _) => noted(
            rules
                .smelters
                .iter()
                .map(|size| (size.name, format!("{}, {} a week", size.cost, size.capacity))),
        ),
        ("metal", _) => noted(
            rules
                .metals
                .keys()
                .map(|metal| (metal, format!("{} in store", view.works.metal.of(metal)))),
        ),
        ("ore", _) => plain(resolve::ores(view)),
        ("believed", _) | ("value", "believed") => plain(resolve::reports(view)),
        ("terrain", _) => plain(rules.terrains.keys()),
        ("destination", _) => or_roll(rules.tunnels.destinations.keys().collect()),
        ("depth", label) => {
            let hex = view.hexes.iter().find(|hex| hex.label.is(label))?;
            noted((0..=view.deepest_layer(hex.id)).map(|layer| {
                (
                    rules.survey.top_of(layer).0,
                    format!("the layer down to {}", rules.survey.bottom_of(layer)),
                )
            }))
        }
        ("face", _) => plain([1, 2]),
        ("item", _) => plain(view.inbox.items.iter().map(|item| item.number)),
        ("answer", item) => plain(
            view.answers(view.inbox.item(item.parse().ok()?)?).iter().map(|answer| answer.word),
        ),
        ("sum", _) => noted(view.sums().map(|(id, sum)| (id, &sum.reason))),
        ("setting", _) => noted(
            Setting::value_variants()
                .iter()
                .map(|it| (word(*it), format!("now {}", view.settings.get(*it)))),
        ),
        ("value", "metal") => or_roll(resolve::ores(view).collect()),
        ("value", "terrain") => or_roll(rules.terrains.keys().collect()),
        ("value", "omen") => {
            plain(Omen::value_variants().iter().copied().map(word).chain([ROLL.into()]))
        }
        ("value", "pacified" | "cooled" | "halted" | "fall") => plain(["yes", "no"]),
        ("value", setting) => Some(plain(Setting::from_str(setting, true).ok()?.choices()))
            .filter(|it| !it.is_empty())?,
        _ => {
            let values = arg.get_possible_values();
            let described = values.iter().map(|it| {
                (it.get_name(), it.get_help().map(ToString::to_string).unwrap_or_default())
            });
            Some(noted(described)).filter(|it| !it.is_empty())?
        }
    })
}

/// Each whole line that `line` could be the start of, with its last word finished.
pub fn completions(view: View, line: &str, actor: Actor) -> Vec<String> {
    super::GRAMMAR.with_borrow(|grammar| complete(grammar, view, line, actor))
}

fn complete(grammar: &Command, view: View, line: &str, actor: Actor) -> Vec<String> {
    let (closed, open_quote) = split(line)
        .map_or_else(|_| (split(&format!("{line}\"")), true), |words| (Ok(words), false));
    let mut words: Vec<String> =
        closed.unwrap_or_default().into_iter().map(|word| word.text).collect();
    let begun =
        if line.ends_with(' ') && !open_quote { None } else { words.pop() }.unwrap_or_default();

    let (mut command, mut rest) = (grammar, &words[..]);
    while let Some((inner, after)) = rest
        .split_first()
        .and_then(|(verb, after)| Some((command.find_subcommand(verb.to_lowercase())?, after)))
    {
        (command, rest) = (inner, after);
    }
    let before = rest.last().map_or("", String::as_str);
    let flags =
        || command.get_arguments().filter_map(Arg::get_long).map(|flag| format!("--{flag}"));
    let option = command.get_opts().find(|arg| before.strip_prefix("--") == arg.get_long());
    let given = rest.iter().take_while(|word| !word.starts_with("--")).count();
    let candidates: Vec<String> = match option.or_else(|| command.get_positionals().nth(given)) {
        _ if command.has_subcommands() => {
            let verbs = command.get_subcommands().map(|verb| verb.get_name().to_owned());
            verbs.filter(|verb| actor.is_judge() || !words.is_empty() || !is_ruling(verb)).collect()
        }
        Some(arg) if !begun.starts_with("--") => {
            choices(view, arg, before).into_iter().flatten().map(|it| it.value).collect()
        }
        _ => flags().collect(),
    };
    let begun = Name::fold(&begun);
    let fitting = candidates.iter().filter(|word| Name::fold(word).starts_with(&begun));
    fitting.map(|last| join(words.iter().chain([last]).map(String::as_str))).collect()
}
