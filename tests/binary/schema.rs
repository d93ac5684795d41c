//! `adit schema` describes what the commands really print.

use std::collections::BTreeSet;

use boon::{Compiler, Schemas};
use serde_json::{Value, json};

use crate::home::Home;
use crate::pinned::play::{self, DEBT, INHERITANCE, SCENARIOS};

/// They print no JSON, or print only schemas.
const WITHOUT_A_SCHEMA: [&str; 5] = ["play", "completions", "man", "help", "schema"];

/// A line for each command and each shape of its answer, in an order that can be played.
const EVERY_ANSWER: [&str; 38] = [
    "new rook --scenario debt --seed 1",
    "list",
    "scenarios",
    "status crow",
    "log crow",
    "orders",
    "handout crow --since 9",
    "map crow",
    "map crow Old",
    "ledger crow",
    "forecast crow 4 --trials 4",
    "forecast crow 4 --trials 4 --try 'teams Old 2'",
    "rules",
    "rules crow",
    "check crow.ron",
    "checkpoint crow spring",
    "do crow 'standing reserve 5' 'steward on sell'",
    "advance crow 2",
    "undo crow",
    "history crow",
    "redo crow",
    "rewind crow spring",
    "restore crow jay",
    "roll 2d10+10 --count 2",
    "roll life",
    "roll vein --dice 100",
    "roll vein --dice 1",
    "roll hex --terrain mountains",
    "roll tunnel --stages 20 --seed 1",
    "appraise iron 5",
    "appraise gold 10",
    "balance inheritance --seeds 1",
    "status rook",
    "post rook . 1 --judge",
    "handout crow --format discord",
    "import rook map.csv --judge",
    "amend rook 0 'cash 5' --judge",
    "handout crow --format obsidian --out notes",
];

/// Why an answer does not fit the schema of that name, if it does not.
pub fn misfit(home: &Home, name: &str, answer: &Value) -> Option<String> {
    let mut compiler = Compiler::new();
    let mut schemas = Schemas::new();
    compiler.add_resource("urn:adit", home.json(&format!("schema {name}"))).unwrap();
    let schema = compiler.compile("urn:adit", &mut schemas).unwrap();
    schemas.validate(answer, schema).err().map(|why| format!("{why:#}"))
}

pub fn assert_fits(home: &Home, line: &str) {
    let command = line.split(' ').next().unwrap();
    let printed = home.ok(&format!("{line} --json"));
    assert!(!printed.is_empty(), "{line}");
    for answer in printed.lines() {
        let answer = serde_json::from_str(answer).unwrap();
        assert_eq!(misfit(home, command, &answer), None, "{line}");
    }
}

fn commands(home: &Home) -> BTreeSet<String> {
    let help = home.ok("--help");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty());
    let first_lines = listed.filter(|line| !line.starts_with("   "));
    let names = first_lines.filter_map(|line| line.split_whitespace().next());
    names.filter(|name| !WITHOUT_A_SCHEMA.contains(name)).map(String::from).collect()
}

#[test]
fn every_command_has_a_schema_and_is_tried_against_it() {
    let home = Home::new();
    let all = home.json("schema");
    let mut described: BTreeSet<String> = all.as_object().unwrap().keys().cloned().collect();
    assert!(described.remove("error"));
    let tried = EVERY_ANSWER.map(|line| line.split(' ').next().unwrap().to_owned());

    assert_eq!(described, commands(&home));
    assert_eq!(BTreeSet::from(tried), commands(&home));
    assert_eq!(all["status"], home.json("schema status"));
    home.fails("schema play", 2, "status");
}

#[test]
fn every_answer_fits_its_schema() {
    for flag in ["", " --judge"] {
        let home = INHERITANCE.start();
        play::follow(&home, "showcase");
        std::fs::write(home.path().join("broken.ron"), "(").unwrap();
        std::fs::write(home.path().join("map.csv"), "hex,terrain\n0909,hills\n").unwrap();
        for line in EVERY_ANSWER {
            let flag = if line.ends_with("--judge") { "" } else { flag };
            assert_fits(&home, &format!("{line}{flag}"));
        }
    }
}

/// Between them, these lists of orders bring about every kind of event.
#[test]
fn long_games_fit_their_schemas() {
    for scenario in SCENARIOS {
        let home = scenario.start();
        play::follow(&home, scenario.id);
        assert_fits(&home, "log crow --judge");
        assert_fits(&home, "status crow --judge");
    }
}

#[test]
fn a_schema_refuses_a_wrong_answer() {
    let home = DEBT.start();
    let mut status = home.json("status crow");
    status["mines"][0]["teams"] = json!("two");
    assert!(misfit(&home, "status", &status).unwrap().contains("teams"));
    assert!(misfit(&home, "undo", &json!({"week": 1})).unwrap().contains("cash_cp"));
}

fn undescribed(schema: &Value, found: &mut BTreeSet<String>) {
    match schema {
        Value::Object(parts) => {
            let fields = parts.get("properties").and_then(Value::as_object);
            for (name, field) in fields.into_iter().flatten() {
                let is_tag = field.get("const").is_some();
                if field.get("description").is_none() && !is_tag {
                    found.insert(name.clone());
                }
            }
            for part in parts.values() {
                undescribed(part, found);
            }
        }
        Value::Array(parts) => {
            for part in parts {
                undescribed(part, found);
            }
        }
        _ => {}
    }
}

/// The rules file explains its own fields.
#[test]
fn every_field_is_described() {
    let mut all = Home::new().json("schema");
    all.as_object_mut().unwrap().remove("rules");
    let mut found = BTreeSet::new();
    undescribed(&all, &mut found);
    assert_eq!(found, BTreeSet::new());
}
