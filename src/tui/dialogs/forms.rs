//! The forms of an open campaign.

use super::field::{Field, Source, choice, is_yes};
use super::form::{Form, Outcome};
use super::reply::Objection;
use super::{amending, export_form, file_forms, order_form};
use crate::game::Stop;
use crate::tui::offer::{Deed, FormName, Passing, Telling};
use crate::tui::scene::Scene;
use crate::units::plural;

pub fn named(name: &FormName, scene: &Scene) -> Form {
    match name {
        FormName::Order(draft, aim) => order_form::of(draft, *aim, scene),
        FormName::Advance => advance(scene),
        FormName::LookAhead => look_ahead(),
        FormName::Filter => filter(scene),
        FormName::Checkpoint => checkpoint(scene),
        FormName::Amend { back } => amending::form(scene, *back),
        FormName::Export => export_form::of(scene),
        FormName::Import => file_forms::import(),
        FormName::SaveCopy => file_forms::save_copy(scene),
    }
}

fn span_field(usual: &str) -> Field {
    let spans = ["1m", "3m", "6m", "1y", "2y", "5y"].map(|span| choice(span, ""));
    Field::new("span", "or type one: 12w, 3m, 1y, to60", usual, Source::Listed(spans.into()))
}

fn weeks_of(span: &str, scene: Option<Scene>) -> Result<u32, Objection> {
    let view = scene.ok_or(Objection::NoCampaign)?.view;
    Ok(view.rules.calendar.weeks(span.parse()?, view.realm.week)?)
}

fn advance(scene: &Scene) -> Form {
    let stop = Field::no_or_yes("stop", "run the whole span", "at the first decision");
    let mut fields = vec![span_field("1m"), stop];
    if scene.is_judge() {
        let if_yes = "read the digest, and keep nothing";
        fields.push(Field::no_or_yes("preview", "keep what happens", if_yes));
    }
    Form::new("Pass time", fields, |mut values, scene| {
        let weeks = weeks_of(values.take(), scene)?;
        let stop = if is_yes(values.take()) { Stop::ForNews } else { Stop::AtTheEnd };
        let telling = if is_yes(values.take()) { Telling::Preview } else { Telling::Digest };
        let text = format!("{}, on the standing orders.", plural(weeks, "week"));
        Ok(Outcome::saying(text, Deed::Pass(Passing { weeks, stop, telling })))
    })
}

fn look_ahead() -> Form {
    Form::new("Look ahead", vec![span_field("1y")], |mut values, scene| {
        let weeks = weeks_of(values.take(), scene)?;
        Ok(Outcome::saying("A forecast stops at a scenario's deadline.", Deed::LookAhead { weeks }))
    })
}

fn filter(scene: &Scene) -> Form {
    let present = scene.focus.filter(scene.focus.tab).map_or("", |filter| &filter.words);
    Form::new("Search", vec![Field::typed("words", "", present)], |mut values, _| {
        let text = "Shows only the rows that hold these words. Esc on the screen shows all again.";
        Ok(Outcome::saying(text, Deed::Filter(values.take().into())))
    })
}

fn checkpoint(scene: &Scene) -> Form {
    let fields = vec![Field::typed("name", "", scene.view.realm.week)];
    Form::new("Name a checkpoint", fields, |mut values, _| {
        let name = values.take().parse()?;
        Ok(Outcome::saying("The history can return to it at any time.", Deed::Checkpoint(name)))
    })
}
