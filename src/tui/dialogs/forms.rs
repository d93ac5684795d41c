//! The forms that are not orders.

use std::path::PathBuf;

use clap::ValueEnum;

use super::form::{Field, Form, Source};
use crate::game::language::{self, Choice};
use crate::game::{NewCampaign, Stop, random_seed};
use crate::report::scenario::meaning;
use crate::report::{Doc, Format};
use crate::rules::Rules;
use crate::sim::{Setting, word};
use crate::store::{self, ScenarioFile};
use crate::tui::files::free_name;
use crate::tui::offer::{Deed, Export, FileDeed};
use crate::tui::play::Scene;
use crate::units::{Week, plural, printable};

fn saying(text: impl std::fmt::Display, deed: Deed) -> Result<(Doc, Deed), String> {
    let mut doc = Doc::default();
    doc.say(printable(&text.to_string()));
    Ok((doc, deed))
}

fn save_path(typed: &str) -> Result<PathBuf, String> {
    store::campaign_path(typed).map_err(|why| why.to_string())
}

fn weeks_of(span: &str, scene: Option<&Scene>) -> Result<u32, String> {
    let view = scene.ok_or("no campaign is open")?.view;
    Ok(view.rules.calendar.weeks(span.parse()?, view.week)?)
}

fn span_field(usual: &str) -> Field {
    let spans = ["1m", "3m", "6m", "1y", "2y", "5y"]
        .map(|span| Choice { value: span.into(), note: String::new() });
    Field::new("span", "or type one: 12w, 3m, 1y, to60", usual, Source::Listed(spans.into()))
}

impl Form {
    pub fn new_campaign(scenario: ScenarioFile) -> Self {
        let own = scenario.own_settings().unwrap_or_default();
        let setting = |it: &Setting| {
            let choices = it
                .choices()
                .into_iter()
                .map(|value| Choice { note: meaning(*it, &value).into(), value });
            Field::new(
                &word(*it),
                meaning(*it, ""),
                own.get(*it),
                Source::Listed(choices.collect()),
            )
        };
        let mut fields = vec![
            Field::typed("name", "of its save", free_name(&scenario.id)),
            Field::typed("seed", "a friend's, to share their luck; or blank", ""),
            Field::typed("rules file", "your own, or blank for the book", ""),
        ];
        fields.extend(Setting::value_variants().iter().map(setting));
        let chance = random_seed();
        Self::new(format!("New game: {}", scenario.id), fields, move |values, _| {
            let seed = if values[1].is_empty() {
                chance
            } else {
                values[1].parse().map_err(|_| "a seed is a whole number")?
            };
            let rules = if values[2].is_empty() {
                Rules::built_in()
            } else {
                store::read_rules(values[2].as_ref()).map_err(|why| why.to_string())?
            };
            let settings = Setting::value_variants()
                .iter()
                .copied()
                .zip(values[3..].iter().map(|it| (*it).to_owned()))
                .collect();
            let campaign = NewCampaign { scenario: scenario.clone(), seed, settings, rules }
                .create()
                .map_err(|why| why.to_string())?;
            let start = FileDeed::Start {
                path: save_path(values[0])?,
                campaign: Box::new(campaign),
                overwrite: false,
            };
            saying(format_args!("{} Press Enter to begin.", scenario.summary()), Deed::File(start))
        })
    }

    pub fn open_path() -> Self {
        Self::new("Open a file", vec![Field::typed("path", "ending in .ron", "")], |values, _| {
            saying("It is played where it lies.", Deed::File(FileDeed::Open(save_path(values[0])?)))
        })
    }

    pub fn save_copy(scene: &Scene) -> Self {
        let name = free_name(&format!("copy-week-{}", scene.view.week.0));
        Self::new(
            "Save a copy",
            vec![Field::typed("name", "or a path ending in .ron", name)],
            |values, _| {
                saying(
                    "It never replaces a file. Like any save, it holds the secrets.",
                    Deed::File(FileDeed::SaveCopy(save_path(values[0])?)),
                )
            },
        )
    }

    pub fn checkpoint(scene: &Scene) -> Self {
        Self::new(
            "Name a checkpoint",
            vec![Field::typed("name", "", scene.view.week)],
            |values, _| {
                saying(
                    "The history can return to it at any time.",
                    Deed::Checkpoint(values[0].parse()?),
                )
            },
        )
    }

    pub fn advance(scene: &Scene) -> Self {
        let mut fields = vec![
            span_field("1m"),
            Field::listed(
                "stop",
                &[("no", "run the whole span"), ("yes", "at the first decision")],
            ),
        ];
        fields.extend(scene.is_judge().then(|| {
            Field::listed(
                "preview",
                &[("no", "keep what happens"), ("yes", "read the digest, and keep nothing")],
            )
        }));
        Self::new("Pass time", fields, |values, scene| {
            let (weeks, yes) = (weeks_of(values[0], scene)?, |place: usize| {
                values.get(place).is_some_and(|it| it.starts_with(['y', 'Y']))
            });
            let stop = if yes(1) { Stop::ForNews } else { Stop::AtTheEnd };
            saying(
                format_args!("{}, on the standing orders.", plural(weeks, "week")),
                Deed::Pass { weeks, stop, preview: yes(2) },
            )
        })
    }

    pub fn forecast_span(_: &Scene) -> Self {
        Self::new("Look ahead", vec![span_field("1y")], |values, scene| {
            saying(
                "A forecast stops at a scenario's deadline.",
                Deed::ForecastWeeks(weeks_of(values[0], scene)?),
            )
        })
    }

    pub fn filter(scene: &Scene) -> Self {
        Self::new(
            "Search",
            vec![Field::typed("words", "", scene.focus.filter(scene.focus.tab))],
            |values, _| {
                saying(
                    "Shows only the rows that hold these words. Esc on the screen shows all again.",
                    Deed::Filter(values[0].to_lowercase()),
                )
            },
        )
    }

    pub fn export(scene: &Scene) -> Self {
        let kinds = [
            ("html", "a handout to print, with maps"),
            ("md", "a handout in Markdown"),
            ("text", "a handout for chat"),
            ("csv", "the ledger"),
            ("svg", "the selected mine's map"),
        ];
        let mut fields = vec![
            Field::listed("kind", &kinds),
            Field::typed("since week", "for a handout", 0),
            Field::typed("file", "named for the week if blank", ""),
        ];
        fields.extend(scene.is_judge().then(|| {
            Field::listed(
                "secrets",
                &[("no", "safe to send to players"), ("yes", "the judge's own copy")],
            )
        }));
        Self::new("Write to a file", fields, |values, scene| {
            let scene = scene.ok_or("no campaign is open")?;
            let (since, secrets) = (
                Week(language::count(values[1])?).min(scene.view.week),
                values.get(3) == Some(&"yes"),
            );
            let (what, stem) = match values[0] {
                "csv" => (Export::Ledger, "ledger"),
                "svg" => (Export::Map(scene.mine().ok_or("there is no mine to map")?.id), "map"),
                kind => (
                    Export::Handout { format: Format::from_str(kind, true)?, since, secrets },
                    if secrets { "secrets" } else { "handout" },
                ),
            };
            let usual =
                format!("{stem}-week-{}.{}", scene.view.week.0, values[0].replace("text", "txt"));
            let file = if values[2].is_empty() { &usual } else { values[2] };
            saying(
                format_args!("Writes {file}. It never replaces a file."),
                Deed::File(FileDeed::Export(file.into(), what)),
            )
        })
    }
}
