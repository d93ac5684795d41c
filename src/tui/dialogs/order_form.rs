//! The form for any order, made from the order grammar. A new order gets its form for nothing.

use clap::Arg;

use super::form::{Field, Form, Source};
use crate::game::language::{self, Word};
use crate::report::{Doc, Tone, advice};
use crate::sim::Act;
use crate::tui::offer::Deed;
use crate::tui::play::Scene;

impl Form {
    /// With `trying`, the order goes to the forecast and not to the campaign.
    pub fn order(scene: &Scene, verbs: &str, given: &[(&str, String)], trying: bool) -> Self {
        let grammar = language::grammar();
        let order = verbs
            .split(' ')
            .fold(&grammar, |command, verb| command.find_subcommand(verb).unwrap_or(command));
        let args: Vec<Arg> = order.get_arguments().cloned().collect();
        let (mut fields, mut before) = (Vec::new(), String::new());
        for arg in &args {
            before = first_value(scene, arg, given, &before);
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            fields.push(Field::new(
                label(arg),
                help,
                &before,
                Source::Order(Box::new(arg.clone())),
            ));
        }
        // The selection names the subject, so the question is usually in the field after it.
        let named = |arg: &Arg| {
            given.iter().any(|(id, _)| arg.get_id() == id && ["mine", "tunnel"].contains(id))
        };
        let focus = usize::from(args.len() > 1 && named(&args[0]));
        let (verbs, title) =
            (verbs.to_owned(), order.get_about().map(ToString::to_string).unwrap_or_default());
        Self::new(title, fields, move |values, scene| {
            weigh(scene.ok_or("no campaign is open")?, &words(&verbs, &args, values)?, trying)
        })
        .starting_at(focus)
    }
}

fn label(arg: &Arg) -> &str {
    arg.get_long().unwrap_or(arg.get_id().as_str())
}

fn first_value(scene: &Scene, arg: &Arg, given: &[(&str, String)], before: &str) -> String {
    let preset = given.iter().find(|(id, _)| arg.get_id() == id).map(|(_, value)| value.clone());
    let usual = || match arg.get_id().as_str() {
        _ if !arg.get_action().takes_values() => Some("no".into()),
        _ if !arg.is_required_set() => {
            arg.get_default_values().first().map(|it| it.to_string_lossy().into_owned())
        }
        "mine" => scene.mine().map(|mine| mine.name.to_string()),
        "hex" => scene.hex().map(|hex| hex.label.to_string()),
        _ => language::choices(scene.view, arg, before)?.first().map(|choice| choice.value.clone()),
    };
    preset.or_else(usual).unwrap_or_default()
}

/// The order as it would be typed. A value that looks like a flag is fenced off with `--`.
fn words(verbs: &str, args: &[Arg], values: &[&str]) -> Result<Vec<String>, String> {
    let (mut flags, mut places) = (Vec::new(), Vec::new());
    for (arg, value) in args.iter().zip(values) {
        match arg.get_long() {
            _ if value.is_empty() && arg.is_required_set() => {
                return Err(format!("fill in the {}", label(arg)));
            }
            _ if value.is_empty() => {}
            Some(flag) if arg.get_action().takes_values() => {
                flags.push(format!("--{flag}={value}"))
            }
            Some(flag) => flags.extend(value.starts_with(['y', 'Y']).then(|| format!("--{flag}"))),
            None => places.push((*value).to_owned()),
        }
    }
    let fence = places
        .iter()
        .any(|value| value.starts_with('-') && value.parse::<f64>().is_err())
        .then(|| "--".to_owned());
    let (first, last) = if fence.is_some() { (flags, places) } else { (places, flags) };
    Ok(verbs.split(' ').map(String::from).chain(first).chain(fence).chain(last).collect())
}

fn weigh(scene: &Scene, words: &[String], trying: bool) -> Result<(Doc, Deed), String> {
    let (view, mut doc) = (scene.view, Doc::default());
    let act = language::read_words(
        view,
        &words.iter().map(Word::whole).collect::<Vec<_>>(),
        scene.actor,
    )?;
    let line = language::join(words.iter().map(String::as_str));
    match &act {
        Act::Order(order) => {
            doc.say_in(
                Tone::Good,
                advice::quote(view, view.check(order).map_err(|why| why.to_string())?),
            );
            doc.append(advice::counsel(view, order));
        }
        Act::Ruling(_) => {
            doc.say_in(Tone::Secret, "A judge's order. It is journalled, and can be undone.")
        }
    }
    doc.say_in(Tone::Faint, format_args!(":{line}"));
    Ok((doc, if trying { Deed::Plan(Some((act, line))) } else { Deed::Act(act, line) }))
}
