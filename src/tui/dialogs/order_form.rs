//! The form for any order, made from the order grammar. A new order gets its form for nothing.

use clap::Arg;

use super::field::{Field, Source, is_yes};
use super::form::{Evaluated, Form, Outcome, Values};
use super::reply::Objection;
use crate::advice::loan_to_afford;
use crate::game::language::{self, Blank, Draft, Word};
use crate::report::{Doc, Tone, counsel, dealings};
use crate::sim::Act;
use crate::tui::offer::{Aim, Deed};
use crate::tui::scene::Scene;

pub fn of(draft: &Draft, aim: Aim, scene: &Scene) -> Form {
    let scene = scene.aimed(aim);
    let blank = draft.blank(scene.view);
    let mut fields: Vec<Field> = Vec::new();
    for argument in blank.arguments() {
        let before = fields.last().map_or("", Field::text);
        let value = match blank.preset(argument) {
            Some(preset) => preset.to_owned(),
            None => usual_value(&scene, argument, before).unwrap_or_default(),
        };
        let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
        let source = Source::Order(Box::new(argument.clone()));
        fields.push(Field::new(label(argument), help, value, source));
    }
    // The selection names the subject, so the question is usually in the field after it.
    let focus = if fields.len() > 1 && names_its_subject(&blank) { 1 } else { 0 };
    let title = match aim {
        Aim::GiveFor(_) => format!("{}: {}", scene.view.title(), blank.about()),
        Aim::Give | Aim::Try => blank.about(),
    };
    let form = Form::new(title, fields, move |values, scene| {
        let scene = scene.ok_or(Objection::NoCampaign)?;
        let act = language::read_words(scene.view, &words(&blank, values)?, scene.actor)?;
        weigh(&scene, act, aim)
    });
    form.starting_at(focus).aimed(aim)
}

fn names_its_subject(blank: &Blank) -> bool {
    let Some(first) = blank.arguments().next() else { return false };
    let is_subject = matches!(first.get_id().as_str(), "mine" | "tunnel" | "place" | "name");
    (is_subject || blank.verbs == "bid") && blank.preset(first).is_some()
}

fn label(argument: &Arg) -> &str {
    argument.get_long().unwrap_or(argument.get_id().as_str())
}

fn usual_value(scene: &Scene, argument: &Arg, before: &str) -> Option<String> {
    if !argument.get_action().takes_values() {
        return Some("no".into());
    }
    if !argument.is_required_set() {
        let default = argument.get_default_values().first()?;
        return Some(default.to_string_lossy().into_owned());
    }
    match argument.get_id().as_str() {
        "mine" => Some(scene.mine()?.name.to_string()),
        "hex" => Some(scene.hex()?.label.to_string()),
        _ => Some(language::choices(scene.view, argument, before)?.first()?.value.clone()),
    }
}

/// The order as it would be typed. A value that looks like a flag is fenced off with `--`.
fn words(blank: &Blank, mut values: Values) -> Result<Vec<Word>, Objection> {
    let mut flags = Vec::new();
    let mut plain = Vec::new();
    for argument in blank.arguments() {
        let value = values.take();
        if value.is_empty() && argument.is_required_set() {
            return Err(Objection::Unfilled { field: label(argument).into() });
        }
        match argument.get_long() {
            _ if value.is_empty() => {}
            None => plain.push(value.to_owned()),
            Some(flag) if argument.get_action().takes_values() => {
                flags.push(format!("--{flag}={value}"));
            }
            Some(flag) if is_yes(value) => flags.push(format!("--{flag}")),
            Some(_) => {}
        }
    }
    let looks_like_flag = |value: &String| value.starts_with('-') && value.parse::<f64>().is_err();
    let verbs = blank.verbs.split(' ').map(String::from).collect();
    let parts = if plain.iter().any(looks_like_flag) {
        vec![verbs, flags, vec!["--".into()], plain]
    } else {
        vec![verbs, plain, flags]
    };
    Ok(parts.into_iter().flatten().map(Word::whole).collect())
}

fn weigh(scene: &Scene, act: Act, aim: Aim) -> Evaluated {
    let view = scene.view;
    let mut doc = Doc::default();
    let mut on_credit = None;
    match &act {
        Act::Order(order)
            if aim == Aim::Give
                && let Some(loan) = loan_to_afford(view, order) =>
        {
            doc.say_in(Tone::Warning, counsel::price_on_credit(view, order, loan));
            doc.append(counsel::details(view, order));
            on_credit = Some(Deed::GiveOnCredit { loan, order: order.clone() });
        }
        Act::Order(order) => {
            let (price, tone) = counsel::price(view, order, view.check(order)?);
            doc.say_in(tone, price);
            doc.append(counsel::details(view, order));
        }
        Act::Ruling(ruling) => {
            doc.append(dealings::of_ruling(view, ruling));
            doc.say_in(Tone::Secret, "A judge's order. It is journalled, and can be undone.");
        }
    }
    doc.say_in(Tone::Faint, format_args!(":{}", language::spell(view, &act)));
    let deed = match aim {
        Aim::Give => on_credit.unwrap_or(Deed::Give(act)),
        Aim::GiveFor(owner) => Deed::GiveFor(owner, act),
        Aim::Try => Deed::Try(act),
    };
    Ok(Outcome { doc, deed })
}
