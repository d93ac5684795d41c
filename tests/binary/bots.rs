//! A program can play from the JSON alone, and never has to read a sentence.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::home::Home;
use crate::schema::misfit;

/// Each field of `wanted` must be in `answer`.
#[track_caller]
fn assert_has(answer: &Value, wanted: Value) {
    for (field, value) in wanted.as_object().unwrap() {
        assert_eq!(answer.get(field), Some(value), "{field} of {answer:#}");
    }
}

#[track_caller]
fn assert_odds(odds: &Value, wanted: f64) {
    assert!((odds.as_f64().unwrap() - wanted).abs() < 1e-9, "{odds} is not {wanted}");
}

fn of_kind<'a>(list: &'a Value, kind: &str) -> &'a Value {
    let found = list.as_array().unwrap().iter().find(|item| item["kind"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in {list:#}"))
}

fn hex_site() -> Value {
    json!({"kind": "hex", "hex": "0412", "mine": null, "tunnel": null})
}

fn mine_site(name: &str) -> Value {
    json!({"kind": "mine", "hex": "0412", "mine": name, "tunnel": null})
}

/// The error, which must fit its schema and be all that the command printed.
fn failure(home: &Home, line: &str) -> Value {
    let output = home.run(&format!("{line} --json-errors"));
    let failure: Value = serde_json::from_slice(&output.stderr).unwrap();
    assert_eq!(misfit(home, "error", &failure), None, "{line}");
    assert_eq!(failure["exit_code"], output.status.code().unwrap(), "{line}");
    assert!(output.stdout.is_empty(), "{line}");
    failure
}

#[test]
fn jobs_have_a_kind_a_site_and_odds() {
    let home = Home::with_crow();
    let given = home.json("do crow 'survey 0412' 'shaft 0412 --to 200 --teams 50'");
    let job = json!({"kind": "survey", "top_ft": 0, "bottom_ft": 100, "site": hex_site()});
    assert_has(of_kind(&given["events"], "sent"), json!({"who": "Owner", "job": job, "weeks": 4}));
    assert_eq!(given["standing_by"], json!([{"site": hex_site(), "teams": 50, "room": 3}]));

    let status = home.json("status crow");
    assert_eq!(status["surveyors"][0]["task"], job);
    assert_odds(&status["surveyors"][0]["survey_odds"], 10.0 / 20.0);
    assert_has(
        &status["digs"][0],
        json!({"kind": "shaft", "site": hex_site(), "to_ft": 200, "teams": 50, "teams_at_work": 3}),
    );
}

#[test]
fn a_mine_has_its_margins_and_a_report_its_odds() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'mine add Pit --hex 0412 --depth 50 --dug 0 --believed copper'");
    let status = home.json("status crow");
    let margins = json!({"raw_cp": 1_000, "hire_cp": 11_000, "own_cp": 15_000});
    assert_has(&status["mines"][0], json!({"margin_cp": 11_000, "margins": margins}));

    // The throw succeeds half the time, and a guess of copper is right 45 times in 100.
    let pit = &status["mines"][1];
    assert_odds(&pit["prospect"]["report_odds"], 0.5 + 0.5 * 0.45);
    assert_eq!(pit["prospect"]["approach_cost_cp"], 25 * 4_000);
    assert_eq!(pit["reports"][0]["metal"], "copper");
    assert_eq!(pit["margin_cp"], Value::Null);
}

#[test]
fn a_mine_says_what_stops_its_teams() {
    let home = Home::with_crow();
    let obstacle = || home.json("map crow crow")["obstacle"].clone();
    assert_eq!(obstacle(), Value::Null);
    home.ok("do crow --judge 'set crow halted yes'");
    assert_eq!(obstacle(), json!({"kind": "judge"}));
    home.ok("do crow --judge 'set crow halted no' 'set crow life 1'");
    home.ok("advance crow 2");
    assert_eq!(obstacle(), json!({"kind": "spent"}));
}

#[test]
fn a_hex_says_whether_it_is_cooled() {
    let home = Home::with_crow();
    assert_eq!(home.json("map crow")["hexes"][0]["cooled"], false);
    home.ok("do crow --judge 'hex set 0412 cooled yes'");
    assert_eq!(home.json("map crow")["hexes"][0]["cooled"], true);
}

#[test]
fn a_warning_has_a_kind_a_site_and_its_figure() {
    let home = Home::with_crow();
    // 30 stone of tin fetch 60 gp, less 25 for hired smelting and 40 for wages.
    home.ok("do crow --judge 'set crow metal tin' 'set crow quality 3'");
    let status = home.json("status crow");
    let details = status["warning_details"].as_array().unwrap();
    let texts: Value = details.iter().map(|warning| warning["text"].clone()).collect();
    assert_eq!(texts, status["warnings"]);
    assert_has(
        of_kind(&status["warning_details"], "losing"),
        json!({"site": mine_site("crow"), "loss_cp": 500}),
    );
}

#[test]
fn an_answer_that_cannot_be_given_has_a_cost_and_a_reason() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'breakthrough crow' 'tunnel stages T1 3' 'survey 0412'");
    home.ok("do crow --judge 'tunnel stage T1 1 --total 7' 'cash -4950 raid'");
    let status = home.json("status crow");
    let item = of_kind(&status["inbox"], "breakthrough");
    assert_eq!(
        item["site"],
        json!({"kind": "tunnel", "hex": "0412", "mine": "crow", "tunnel": "T1"})
    );

    let [explore, wall, leave] = item["answers"].as_array().unwrap().as_slice() else { panic!() };
    assert_has(explore, json!({"word": "explore", "cost_cp": 0, "allowed": false}));
    assert_eq!(explore["refusal"]["code"], "nobody_free");
    assert_has(wall, json!({"word": "wall", "cost_cp": 8_000, "allowed": false}));
    assert_eq!(wall["refusal"]["code"], "too_dear");
    assert_has(leave, json!({"kind": "close", "allowed": true, "refusal": null, "odds": 1.0}));
}

#[test]
fn a_gamble_has_the_odds_that_the_rules_give_it() {
    // Under these rules there are no stories.
    let home = Home::new();
    let rules = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/format-1-rules.ron");
    std::fs::copy(rules, home.path().join("first.ron")).unwrap();
    home.ok("new crow --scenario blank --seed 1 --rules first.ron");
    home.ok("do crow --judge 'hex add 0412 hills' 'setting encounters play' 'survey 0412'");
    let inbox = &home.json("advance crow 4 --stop")["inbox"];
    let item = of_kind(inbox, "encounter");
    assert_eq!(item["site"], hex_site());

    let rules = home.json("rules");
    let mood = item["mood"].as_str().unwrap();
    let situations = rules["play"]["situations"].as_array().unwrap();
    let has_mood =
        |it: &&Value| it["moods"].to_string().to_lowercase().contains(&format!("\"{mood}"));
    let choices = situations.iter().find(has_mood).unwrap()["choices"].as_array().unwrap();
    let answers = item["answers"].as_array().unwrap();
    assert_eq!(answers.len(), choices.len());
    for (answer, choice) in answers.iter().zip(choices) {
        assert_has(answer, json!({"kind": "gamble", "word": choice["word"]}));
        assert_odds(&answer["odds"], choice["odds"].as_f64().unwrap() / 6.0);
    }
}

#[test]
fn advance_gives_the_new_state_and_why_it_stopped() {
    let home = Home::with_crow();
    let advance = home.json("advance crow 2 --judge");
    assert_eq!(advance["status"], home.json("status crow"));
    assert_has(&advance, json!({"stopped": false, "stopped_for": null, "preview": false}));

    home.ok("do crow 'survey 0412'");
    assert_has(&home.json("advance crow 9 --stop"), json!({"week": 6, "stopped_for": "decision"}));
    home.ok("new rook --scenario inheritance --seed 1");
    home.ok("advance rook to47");
    assert_has(&home.json("advance rook 9 --stop"), json!({"week": 48, "stopped_for": "ending"}));
}

#[test]
fn a_refused_order_is_named_with_its_place_and_a_code() {
    let home = Home::with_crow();
    let refused = failure(&home, "do crow 'teams crow 2' 'build large' 'teams crow 3'");
    let order = json!({"number": 2, "text": "build large"});
    assert_has(&refused, json!({"code": "too_dear", "cost_cp": 1_600_000, "order": order}));

    std::fs::write(home.path().join("turn.txt"), "# turn 1\n\nteams crow 2\nteams crw 1\n")
        .unwrap();
    let misspelt = failure(&home, "do crow --file turn.txt");
    let order = json!({"number": 4, "text": "teams crw 1"});
    assert_has(&misspelt, json!({"code": "not_found", "choices": ["crow"], "order": order}));

    let tried = failure(&home, "forecast crow 4 --try 'hire Edda' --try 'digout crow'");
    assert_has(&tried, json!({"code": "no_fall", "order": {"number": 2, "text": "digout crow"}}));
    assert_eq!(home.json("status crow")["mines"][0]["teams"], 1);
}

#[test]
fn every_sort_of_failure_has_a_code() {
    let home = Home::with_crow();
    std::fs::write(home.path().join("torn.ron"), "(").unwrap();
    let failures = [
        ("do crow 'cash 5 gift'", "judge_only"),
        ("do crow 'dance'", "unknown_order"),
        ("do crow 'teams crow'", "bad_order"),
        ("redo crow", "no_such_step"),
        ("status rook", "no_file"),
        ("status torn", "bad_file"),
        ("new crow", "file_exists"),
        ("roll 2d0", "bad_dice"),
        ("advance crow", "usage"),
    ];
    for (line, code) in failures {
        assert_eq!(failure(&home, line)["code"], code, "{line}");
    }
}

#[test]
fn json_alone_leaves_an_error_as_one_line_of_text() {
    let output = Home::with_crow().run("do crow 'build large' --json");
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.starts_with("adit: nothing was changed. build large: "), "{said}");
    assert_eq!(said.lines().count(), 1);
    assert!(output.stdout.is_empty());
}

/// Scripts match on these, so one may be added and none may go.
const KINDS_OF_EVENT: &str = "\
    sent recalled hired dismissed found_nothing counted found opinion staffed dig_staffed \
    dig_finished unpaid struck stopped_at_loss section face_closed vein_regained played_out \
    layer_reached too_hot cooled rotting fell repair_ordered repaired dig_out_ordered dug_out \
    broke_through explored arrived treasure cave_in roof_held walled champions quiet met \
    answered gambled ore_order metal_order sold built cutters contracted price_set offered \
    delivered undelivered standing steward_given steward renamed due_paid ended cash edited note \
    revealed veins_rolled vein_rolled identified tunnel_rolled";

#[test]
fn every_kind_of_event_keeps_its_name() {
    let schema = Home::new().json("schema log");
    let kinds = schema["$defs"]["Marked"]["anyOf"].as_array().unwrap().iter();
    let seen: BTreeSet<&str> =
        kinds.filter_map(|kind| kind["properties"]["kind"]["const"].as_str()).collect();
    let lost: Vec<&str> = KINDS_OF_EVENT.split(' ').filter(|kind| !seen.contains(kind)).collect();
    assert_eq!(lost, [""; 0]);
}
