//! The command line, as scripts use it.

use std::fs;

use serde_json::{Value, json};

use crate::home::Home;

fn has(value: &Value, fields: Value) {
    for (name, wanted) in fields.as_object().unwrap() {
        assert_eq!(value.get(name), Some(wanted), "{name} in {value}");
    }
}

#[test]
fn status_has_its_fields_and_keeps_the_judges_to_the_judge() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'smelter add medium' 'ore crow own' 'mine add meg --hex 0412 --metal tin --life 7 --depth 50 --believed gold --dug 0'");
    home.ok("advance crow 1m");
    let status = home.json("status crow");
    has(
        &status,
        json!({"week": 4, "cash_cp": 500_000 + 4 * (9_500 - 4_000), "smelter_capacity_stone": 100}),
    );
    has(
        &status["mines"][0],
        json!({"name": "crow", "metal": "iron", "quality": 5, "teams": 1, "ore_stone": 400, "braces": 8, "miner_weeks_worked": 4, "played_out": false}),
    );
    has(&status["mines"][0]["faces"][0], json!({"length_ft": 8, "depth_ft": 80, "open": true}));
    has(&status["mines"][1], json!({"metal": "gold", "quality": null}));
    assert!(status["mines"][1].get("true_metal").is_none() && status.get("seed").is_none());
    has(
        &home.json("status crow --judge")["mines"][1],
        json!({"true_metal": "tin", "life_left": 7}),
    );
}

#[test]
fn no_report_changes_when_the_secrets_do() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'mine add meg --hex 0412 --metal tin --believed gold --dug 0' 'breakthrough crow'");
    let reports = || {
        let commands = [
            "status crow",
            "log crow",
            "handout crow",
            "map crow",
            "map crow meg",
            "ledger crow",
            "forecast crow 1y --trials 20",
            "list",
        ];
        commands.map(|command| home.ok(command) + &home.ok(&format!("{command} --json")))
    };
    let before = reports();
    home.ok("do crow --judge 'set meg metal mithril' 'set crow life 3' 'hex veins 0412 9' 'tunnel stages T1 4' 'note hush'");
    assert_eq!(reports(), before);
    assert!(
        !home.ok("history crow").contains("mithril")
            && home.ok("history crow --judge").contains("mithril")
    );
}

#[test]
fn orders_apply_all_or_none_and_the_judges_need_the_flag() {
    let home = Home::with_crow();
    let before = fs::read(home.save()).unwrap();
    home.fails("do crow 'teams crow 2' 'build large'", 1, "build large: that costs");
    home.fails("do crow 'cash 5 gift'", 1, "--judge");
    home.fails("advance crow 1y --preview", 1, "--judge");
    home.fails("advance crow 1y --judge --dice 9,9 --dice x", 2, "not a face");
    assert_eq!(home.json("advance crow 1y --preview --judge")["week"], 48);
    assert_eq!(fs::read(home.save()).unwrap(), before);
    home.ok("do crow teams crow 3");
    assert_eq!(home.json("status crow")["mines"][0]["teams"], 3);
}

#[test]
fn an_order_file_may_be_saved_any_way() {
    let text = "# my turn\r\n\r\nTEAMS  “crow” 2\r\nstanding reserve 1,500gp\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &utf16] {
        let home = Home::with_crow();
        assert_cmd::Command::from_std(home.command("do crow --file -"))
            .write_stdin(bytes)
            .assert()
            .success();
        assert_eq!(home.json("status crow")["standing"]["reserve_cp"], 150_000);
    }
    let home = Home::with_crow();
    for (bytes, said) in
        [(&b"teams crow 2\n\nbiuld small"[..], "line 3"), (b"title Caf\xe9", "save it as UTF-8")]
    {
        fs::write(home.path().join("turn.txt"), bytes).unwrap();
        home.fails("do crow --file turn.txt", 1, said);
    }
}

#[test]
fn undo_redo_and_checkpoints_reroll_nothing() {
    let home = Home::new();
    home.ok("new crow --seed 5");
    home.ok("do crow 'steward on'");
    home.ok("checkpoint crow start");
    let (digest, save) = (home.ok("advance crow 6m"), fs::read(home.save()).unwrap());
    for (back, forward) in [
        ("undo crow", "redo crow"),
        ("rewind crow 1", "advance crow to24"),
        ("rewind crow start", "undo crow"),
    ] {
        home.ok(back);
        assert_eq!(home.week(), 0);
        home.ok(forward);
        assert!(fs::read(home.save()).unwrap() == save, "{back}");
    }
    home.ok("undo crow");
    assert_eq!(home.ok("advance crow 24w"), digest);
    home.ok("do crow --judge 'cash -5 toll'");
    home.fails("undo crow", 1, "--judge");
    home.ok("undo crow --judge");
}

#[test]
fn stop_halts_at_a_decision_and_typed_dice_are_marked() {
    let home = Home::with_crow();
    home.ok("do crow 'survey 0412'");
    has(&home.json("advance crow 1y --stop --dice 3"), json!({"week": 4, "stopped": true}));
    assert!(home.ok("log crow").contains("survey d20: 3 (typed)"));
}

#[test]
fn undoing_past_a_secret_marks_a_result_and_the_best_are_kept() {
    let home = Home::new();
    home.ok("new crow --scenario inheritance --seed 2");
    assert!(home.ok("advance crow 1y").contains("What you never found out"));
    assert!(home.ok("undo crow").contains("your result will be marked"));
    assert!(!home.ok("redo crow").contains("will be marked"));
    home.ok("undo crow");
    let ending = home.ok("advance crow 1y");
    assert!(
        ending.contains("Marked") && ending.contains("--seed 2") && ending.contains("Best results")
    );
}

#[test]
fn rolls_take_real_dice() {
    let home = Home::new();
    has(&home.json("roll 2d10+10 --dice 3,4"), json!({"total": 17}));
    has(&home.json("roll life --dice 00"), json!({"life": 100}));
    has(
        &home.json("roll vein --depth 600 --dice 80,9,10,33,20 --set mithril=off"),
        json!({"metal": "platinum", "quality": 10, "life": 113}),
    );
    has(
        &home.json("roll vein --dice 00,12"),
        json!({"metal": "gemstone", "quality": null, "life": 12}),
    );
    assert_eq!(
        home.json("roll hex --terrain underground --dice 6")["veins"].as_array().unwrap().len(),
        7
    );
    has(
        &home.json("roll tunnel --stages 1 --modifier -4 --dice 4,1")["stages"][0],
        json!({"element": "fiery", "total": 1, "blocked": true, "features": ["magma", "efreet"]}),
    );
    assert_eq!(home.ok("roll d6 --count 5 --seed 1 --json").lines().count(), 5);
    assert!(
        String::from_utf8(home.run("roll d6 --dice 1,5").stderr).unwrap().contains("left over: 5")
    );
    for (line, said) in [
        ("roll life --dice 101", "no face 101"),
        ("roll life --dice 0", "no face 0"),
        ("roll d6 --count 2 --dice 1,7", "no face 7"),
        ("roll 1d0", "limit"),
        ("roll 2d6junk", "not dice"),
    ] {
        home.fails(line, 1, said);
    }
}

#[test]
fn appraisals_and_forecasts() {
    let home = Home::with_crow();
    has(
        &home.json("appraise gold 3"),
        json!({"raw_cp": 2_750, "hire_cp": -7_000, "own_cp": 17_000}),
    );
    let forecast = home.json("forecast crow 1y --judge --trials 40 --try 'teams crow 2'");
    has(
        &forecast,
        json!({"trials": 40, "cash_cp": {"p10": 1_556_000, "p50": 1_556_000, "p90": 1_556_000}, "better_odds": 1.0}),
    );
    home.ok("new game --scenario debt");
    has(
        &home.json("forecast game 9y --trials 10"),
        json!({"weeks": 72, "goal_odds": {"bronze": 0.0, "silver": 0.0, "gold": 0.0}}),
    );
}

#[test]
fn a_rules_file_can_add_a_metal_and_a_crew() {
    let home = Home::new();
    let rules = home.ok("rules")
        .replace("  metals: [", "  metals: [(name: \"zinc\", ore: 10, load: 100, price: \"30 gp\", own_fee: \"1 gp\", hire_fee: \"2 gp\"),")
        .replace("pace: 125),", "pace: 125), (name: \"moles\", wage: \"10 gp\", pace: 200),");
    fs::write(home.path().join("own.rules"), rules).unwrap();
    assert_eq!(home.json("check own.rules")["kind"], "rules");
    home.ok("new crow --scenario blank --rules own.rules");
    fs::remove_file(home.path().join("own.rules")).unwrap();
    home.ok("do crow --judge 'hex add A' 'mine add m --hex A --metal zinc --quality 5 --life 9' 'teams m 1 --crew moles'");
    assert_eq!(home.json("advance crow 1")["change_cp"], 2 * (15_000 - 2_000) - 1_000);
    assert!(
        home.ok("rules crow")
            .lines()
            .any(|line| line.starts_with("zinc") && line.contains("house"))
    );
}

#[test]
fn it_describes_itself() {
    let home = Home::new();
    for (line, words) in [
        ("--version", env!("CARGO_PKG_VERSION")),
        ("--help", "Examples:"),
        ("completions bash", "handout"),
        ("man", ".TH adit"),
        ("orders", "teams MINE TEAMS"),
    ] {
        assert!(home.ok(line).contains(words), "{line}");
    }
    home.ok("man --to .");
    assert!(fs::read_to_string(home.path().join("adit-advance.1")).unwrap().contains("preview"));
    home.fails("", 1, "adit --help");
    home.fails("advnace", 2, "advance");
}
