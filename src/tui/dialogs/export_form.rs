//! The form for writing a handout, notes, the ledger or a map.

use clap::ValueEnum;

use super::field::{Field, choice, is_yes};
use super::form::{Evaluated, Form, Outcome, Values};
use super::reply::Objection;
use crate::game::language;
use crate::report::Format;
use crate::store;
use crate::tui::offer::{Deed, Export, FileDeed, Mapped};
use crate::tui::scene::Scene;
use crate::units::Week;

const KINDS: [(&str, &str); 12] = [
    ("html", "a handout to print, with maps"),
    ("md", "a handout in Markdown"),
    ("text", "a handout in plain text"),
    ("discord", "a short report, in messages to paste"),
    ("obsidian", "a folder of linked notes"),
    ("csv", "the ledger"),
    ("svg", "the selected mine's map"),
    ("png", "the selected mine's map"),
    ("plan-svg", "its plan alone, for a virtual tabletop"),
    ("plan-png", "its plan alone, for a virtual tabletop"),
    ("country-svg", "the hex map"),
    ("country-png", "the hex map"),
];

pub fn of(scene: &Scene) -> Form {
    let mut kinds = Vec::from(KINDS.map(|(kind, note)| choice(kind, note)));
    if scene.is_judge() && scene.view.realm.has_several_owners() {
        kinds.push(choice("discord-all", "one post with every player's news"));
    }
    let mut fields = vec![
        Field::listed("kind", kinds),
        Field::typed("since week", "for a handout", 0),
        Field::typed("file", "named for the week if blank", ""),
        Field::typed("until week", "for a handout; now if blank", ""),
    ];
    if scene.is_judge() {
        fields.insert(
            3,
            Field::no_or_yes("secrets", "safe to send to players", "the judge's own copy"),
        );
    }
    Form::new("Write to a file", fields, |values, scene| {
        exporting(&scene.ok_or(Objection::NoCampaign)?, values)
    })
}

fn exporting(scene: &Scene, mut values: Values) -> Evaluated {
    let now = scene.view.realm.week;
    let kind = values.take();
    let since = Week(language::count(values.take())?).min(now);
    let typed = values.take();
    let secrets = scene.is_judge() && is_yes(values.take());
    let until = match values.take() {
        "" => now,
        week => Week(language::count(week)?).clamp(since, now),
    };

    let mine = || scene.mine().map(|mine| mine.id).ok_or(Objection::NothingToMap);
    let is_png = kind.ends_with("png");
    let what = match kind {
        "csv" if !scene.is_seated() => return Err(Objection::NoLedger),
        "csv" => Export::Ledger,
        "discord" => Export::Discord { since, until },
        "discord-all" => Export::DiscordForAll { since, until },
        "obsidian" => Export::Obsidian,
        "svg" | "png" => Export::Map { subject: Mapped::Mine(mine()?), is_png },
        "plan-svg" | "plan-png" => Export::Map { subject: Mapped::Plan(mine()?), is_png },
        "country-svg" | "country-png" => Export::Map { subject: Mapped::Country, is_png },
        _ => match Format::from_str(kind, true) {
            Ok(format) => Export::Handout { format, since, until },
            Err(_) => return Err(Objection::UnknownKind(kind.into())),
        },
    };
    let usual = usual_name(what, kind, secrets, until);
    let file = if typed.is_empty() { &usual } else { typed };
    let text = match what {
        Export::Obsidian => format!("Writes into the folder {file}. What you add there is kept."),
        _ => format!("Writes {file}. It never replaces a file."),
    };
    let export = FileDeed::Export { path: store::typed_path(file), what, secrets };
    Ok(Outcome::saying(text, Deed::File(export)))
}

fn usual_name(what: Export, kind: &str, secrets: bool, week: Week) -> String {
    let stem = match what {
        Export::Obsidian if secrets => return "secret-notes".into(),
        Export::Obsidian => return "notes".into(),
        Export::Ledger => "ledger",
        Export::Discord { .. } | Export::DiscordForAll { .. } => "discord",
        Export::Handout { .. } if secrets => "secrets",
        Export::Handout { .. } => "handout",
        Export::Map { .. } if secrets => "secret-map",
        Export::Map { subject: Mapped::Country, .. } => "country",
        Export::Map { subject: Mapped::Mine(_), .. } => "map",
        Export::Map { subject: Mapped::Plan(_), .. } => "plan",
    };
    let extension = match kind {
        "text" | "discord" | "discord-all" => "txt",
        _ => kind.rsplit('-').next().unwrap_or(kind),
    };
    format!("{stem}-week-{}.{extension}", week.0)
}
