//! The forms that name a file.

use clap::ValueEnum;

use super::field::{Field, Source, choice};
use super::form::{Evaluated, Form, Outcome, Values};
use super::reply::Objection;

use crate::report::scenario::meaning;
use crate::rules::Rules;
use crate::sim::{Setting, Settings, word};
use crate::store::{self, ScenarioFile, ScenarioOption};
use crate::tui::offer::{Deed, FileDeed, Founding};
use crate::tui::scene::Scene;

/// `stem`, or `stem-2`, `stem-3`... if that is taken.
pub fn free_name(stem: &str) -> String {
    let is_taken = |name: &str| store::campaign_path(name).is_ok_and(|path| path.exists());
    let mut name = stem.to_owned();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{stem}-{number}");
    }
    name
}

pub fn new_campaign(scenario: ScenarioFile) -> Form {
    let option = |option: &ScenarioOption| {
        Field::listed(
            &option.name,
            option.values.iter().map(|it| choice(&it.name, &it.text)).collect(),
        )
    };
    let mut fields: Vec<Field> = scenario.options.iter().map(option).collect();
    fields.extend([
        Field::typed("name", "of its save", free_name(&scenario.id)),
        Field::typed("seed", "a friend's, to share their luck; or blank", ""),
        Field::typed("rules file", "your own, or blank for the book", ""),
    ]);
    let usual = scenario.own_settings().unwrap_or_default();
    for &setting in Setting::value_variants() {
        fields.push(setting_field(setting, &usual));
    }
    let title = format!("New game: {}", scenario.id);
    Form::new(title, fields, move |values, _| founding(&scenario, values))
}

fn setting_field(setting: Setting, usual: &Settings) -> Field {
    let values = setting.choices();
    let choices = values.iter().map(|value| choice(value, meaning(setting, value))).collect();
    Field::new(&word(setting), meaning(setting, ""), usual.get(setting), Source::Listed(choices))
}

fn founding(scenario: &ScenarioFile, mut values: Values) -> Evaluated {
    let options =
        scenario.options.iter().map(|option| format!("{}={}", option.name, values.take()));
    let scenario = scenario.clone().with_options(&options.collect::<Vec<String>>())?;
    let path = store::campaign_path(values.take())?;
    let seed = match values.take() {
        "" => None,
        typed => Some(typed.parse().map_err(|_| Objection::BadSeed)?),
    };
    let rules = match values.take() {
        "" => Rules::built_in(),
        typed => store::read_rules(typed.as_ref())?,
    };
    let mut settings = Vec::new();
    for &setting in Setting::value_variants() {
        settings.push((setting, values.take().to_owned()));
    }
    let founding = Founding { path, scenario, seed, settings, rules, overwrite: false };
    // The scenario's setup may not suit these rules and settings.
    founding.with_seed(seed.unwrap_or_default()).create()?;
    let text = format!("{} Press Enter to begin.", founding.scenario.summary());
    Ok(Outcome::saying(text, Deed::File(FileDeed::Found(Box::new(founding)))))
}

pub fn open_path() -> Form {
    Form::new("Open a file", vec![Field::typed("path", "ending in .ron", "")], |mut values, _| {
        let open = FileDeed::Open(store::campaign_path(values.take())?);
        Ok(Outcome::saying("It is played where it lies.", Deed::File(open)))
    })
}

pub fn save_copy(scene: &Scene) -> Form {
    let name = free_name(&format!("copy-week-{}", scene.view.realm.week.0));
    let fields = vec![Field::typed("name", "or a path ending in .ron", name)];
    Form::new("Save a copy", fields, |mut values, _| {
        let save = FileDeed::SaveCopy(store::campaign_path(values.take())?);
        let text = "It never replaces a file. Like any save, it holds the secrets.";
        Ok(Outcome::saying(text, Deed::File(save)))
    })
}

fn pairs(typed: &str) -> Vec<String> {
    typed.split(',').map(str::trim).filter(|pair| !pair.is_empty()).map(String::from).collect()
}

pub fn import() -> Form {
    let fields = vec![
        Field::typed("file", "CSV, TSV or Text Mapper", ""),
        Field::typed("meanings", "of its words, like: coast=swamp, fin=water", ""),
        Field::no_or_yes("no names", "the players will see its names", "leave its names out"),
        Field::typed("columns", "what they hold, like: Landmark=name, Secrets=notes", ""),
    ];
    Form::new("Import a map", fields, |mut values, _| {
        let file = match values.take() {
            // The keyboard is the dashboard's own.
            "" | "-" => return Err(Objection::Unfilled { field: "file".into() }),
            typed => store::typed_path(typed),
        };
        let meanings = pairs(values.take());
        let with_names = values.take() != "yes";
        let import = FileDeed::Import { file, meanings, with_names, columns: pairs(values.take()) };
        let text = "Adds or updates hexes, names, towns and roads. It is one step to undo.";
        Ok(Outcome::saying(text, Deed::File(import)))
    })
}
