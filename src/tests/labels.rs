//! Reports say which rules are Adit's own, and agree with their own figures.

use super::Game;
use crate::report::rolled::{Rolled, RolledStage};
use crate::report::{self, Doc};
use crate::rules::{Condition, Element, Rules};
use crate::sim::{Hiring, Stage};
use crate::units::{Key, Quality};

/// The source that the reference gives for the entry that starts with these words.
fn source_of(game: &Game, entry: &str) -> String {
    let view = game.view();
    let topics = report::reference::topics(view.rules, &view.realm.settings);
    let mut lines = topics.iter().flat_map(|topic| topic.lines(400));
    let line = lines.find(|line| line.text.starts_with(&format!("{entry}  "))).unwrap();
    line.text.split_whitespace().last().unwrap().trim_matches(['(', ')']).into()
}

fn unwrapped(doc: &Doc) -> String {
    doc.text().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_reference_tells_rulings_from_printed_rules() {
    let game = Game::scenario("blank", 1, "");
    let rulings = [
        "hired-smelting",
        "approach-feet",
        "teams-per-face",
        "breakthroughs",
        "Layers",
        "Life after doubles",
        "High quality d10: 6",
        "Too hot",
    ];
    for entry in rulings {
        assert_eq!(source_of(&game, entry), "ruling", "{entry}");
    }
    for entry in ["Underground veins", "Life", "High quality d10: 7-8", "Ruined"] {
        assert_eq!(source_of(&game, entry), "printed", "{entry}");
    }
    let contract = Game::scenario("blank", 1, "hired-smelting=contract");
    assert_eq!(source_of(&contract, "hired-smelting"), "borrowed");
}

#[test]
fn the_default_settings_are_not_called_by_the_book() {
    let status = unwrapped(&report::status::status(Game::scenario("blank", 1, "").view()));
    assert!(status.contains("rulings, such as hired-smelting=always"), "{status}");
    assert!(!status.contains("by the book"));
}

#[test]
fn a_ruined_stage_tells_of_the_risk_in_digging_until_it_is_shored() {
    let told = |condition, shored| {
        let stage = Stage { element: Element::Earthy, total: 4, condition, shored };
        let stages = vec![RolledStage { stage, safe_water: None }];
        Rolled::Tunnel { stages, destination: Key::literal("lair") }.text(&Rules::built_in(), &[])
    };
    assert!(told(Condition::Ruined, false).contains("unless someone is digging"));
    assert!(told(Condition::Ruined, false).contains("d6 each day: on 6+"));
    assert!(!told(Condition::Ruined, true).contains("digging"));
    assert!(!told(Condition::Abandoned, false).contains("digging"));
    assert!(told(Condition::Crumbling, true).contains("cannot cave in"));
}

#[test]
fn pure_ore_is_not_said_to_fetch_a_quarter() {
    let rules = Rules::built_in();
    let gold = &rules.metals[Key::literal("gold")];
    let said = |quality| {
        unwrapped(&report::advice::appraisal(&rules, gold, gold.price, quality, Hiring::Always))
    };
    for quality in Quality::all() {
        assert_eq!(said(quality).contains("25%"), quality != Quality::PURE, "{quality}");
    }
}

#[test]
fn teams_that_stand_by_are_not_shown_as_digging() {
    let mut game = Game::quiet("");
    let view = game.give("shaft 0412 --teams 50").view();
    assert!(report::status::status(view).text().contains("3 of 50 teams"));
    assert!(report::hex::details(view, &view.realm.hexes[0]).text().contains("3 of 50 teams"));

    let view = game.give("shaft 0412 --teams 2").view();
    assert!(report::works::staff(view).text().contains("\n2 teams "));
}
