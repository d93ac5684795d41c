//! The settings in force, and what each of them does.

use crate::report::{Doc, words};

use crate::sim::{Setting, Settings, View, word};

/// What a setting's value does, and its source unless that is the printed text.
pub fn meaning(setting: Setting, value: &str) -> &'static str {
    match (setting, value) {
        (Setting::Path, "printed") => "veins turn or end by the printed table",
        (Setting::Path, "wander") => "veins turn, and end only when spent (house)",
        (Setting::Path, _) => "veins run straight and level",
        (Setting::Mithril, "on") => "mithril can be found",
        (Setting::Mithril, _) => "pure platinum takes mithril's place",
        (Setting::ApproachFeet, _) => "feet of approach dug in a miner-week (ruling)",
        (Setting::TeamsPerFace, _) => "teams that fit at one face or approach (ruling)",
        (Setting::HiredSmelting, "always") => "someone will always smelt for a fee (ruling)",
        (Setting::HiredSmelting, "contract") => {
            "hired smelting is rolled for each month (borrowed)"
        }
        (Setting::HiredSmelting, _) => "nobody smelts for hire (house)",
        (Setting::MarketClass, _) => "1 to 6, for smelting contracts (borrowed)",
        (Setting::Encounters, "note") => "encounters wait in the inbox (ruling)",
        (Setting::Encounters, "halt") => "encounters stop their site until answered (ruling)",
        (Setting::Encounters, "play") => "encounters bring choices to make (house)",
        (Setting::Encounters, _) => "no encounters (house)",
        (Setting::Breakthroughs, "off") => "no connecting tunnels",
        (Setting::Breakthroughs, _) => "1 section in this many meets a tunnel (ruling)",
        (Setting::Prices, "fixed") => "metal sells at its printed price",
        (Setting::Prices, _) => "prices drift from 40% to 160% (borrowed)",
        (Setting::Timber, "sound") => "braces last for ever",
        (Setting::Timber, _) => "braces age; neglect brings falls (house)",
        (Setting::Heat, "judge") => "the judge rules on heat below 3,000 ft (ruling)",
        (Setting::Heat, _) => "heat can be dealt with for money (house)",
        (Setting::Deliveries, "off") => "no delivery contracts",
        (Setting::Deliveries, _) => "buyers offer dated contracts (house)",
        (Setting::Credit, "off") => "only the judge lends",
        (Setting::Credit, _) => "owners may borrow, up to a limit (house)",
        (Setting::Markets, "one") => "any amount sells at one price, with no haulage",
        (Setting::Markets, _) => "towns' prices sag, and goods must be hauled (house)",
        (Setting::Labour, "free") => "teams come as soon as they are ordered (ruling)",
        (Setting::Labour, _) => "teams and surveyors are signed, for a fee (house)",
        (Setting::Leases, "off") => "anyone may dig anywhere",
        (Setting::Leases, _) => "a hex must be won at auction to be dug (house)",
        (Setting::LeaseRise, "off") => "every lease has the same reserve",
        (Setting::LeaseRise, _) => "each lease costs this many gp more than your last (house)",
        (Setting::Rushes, "off") => "no rushes for rumoured veins",
        (Setting::Rushes, _) => "weeks between rumours of rich free ground (house)",
        (Setting::Charters, "off") => "no charters are sold",
        (Setting::Charters, _) => "weeks between sales of privileges (house)",
        (Setting::Commissions, "off") => "no patrons offer commissions",
        (Setting::Commissions, _) => "weeks between patrons' orders for metal (house)",
        (Setting::Sinkers, "off") => "every shaft is sunk by an owner's teams",
        (Setting::Sinkers, "risky") => "sinkers open a layer for cash, and may wake things (house)",
        (Setting::Sinkers, _) => "a deeper layer can be opened for cash (house)",
        (Setting::Dice, "auto") => "Adit rolls every die",
        (Setting::Dice, "players") => "the dashboard asks for the players' rolls",
        (Setting::Dice, _) => "it asks for all rolls that the view may see",
    }
}

fn pair(settings: &Settings, setting: Setting) -> String {
    format!("{}={}", word(setting), settings.get(setting))
}

fn has_own_rules(view: View) -> bool {
    !view.rules.is_built_in()
}

/// On one line. The defaults are not all printed, so even they are not called by the book.
pub fn rules_in_force(view: View) -> String {
    let settings = &view.realm.settings;
    let mut changes: Vec<String> = settings.changed().map(|it| pair(settings, it)).collect();
    if has_own_rules(view) {
        changes.push("the judge's own rules file".into());
    }
    let hiring = pair(settings, Setting::HiredSmelting);
    words::list_or(changes, &format!("as printed, with Adit's rulings, such as {hiring}"))
}

/// Each setting that is not at its default, with its meaning.
pub fn announced(view: View) -> Doc {
    let settings = &view.realm.settings;
    let mut doc = Doc::new("House rules and settings");
    for setting in settings.changed() {
        doc.fact(pair(settings, setting), meaning(setting, &settings.get(setting)));
    }
    let crew = &view.rules.crews[view.usual_crew()];
    if crew.name != view.rules.crews.usual().name {
        doc.fact(
            crew.name,
            format_args!("your teams: {} a week, at {}% of the pace (house)", crew.wage, crew.pace),
        );
    }
    if has_own_rules(view) {
        doc.fact("own rules", "this campaign has a rules file of its own");
    }
    doc
}
