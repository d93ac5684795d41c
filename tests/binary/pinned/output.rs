//! The JSON of every command, and a handout in each format. `steward.rs` has `balance`.

use super::fields::{assert_keeps, pin};
use super::play::{self, FIRST_RULES, INHERITANCE, with_first_rules};
use crate::home::Home;

fn showcase() -> Home {
    let home = INHERITANCE.start();
    play::follow(&home, "showcase");
    home
}

/// For a command that tells the judge more than the players.
fn pin_both(home: &Home, name: &str, command: &str) {
    pin(name, &home.json(command));
    pin(&format!("{name}-judge"), &home.json(&format!("{command} --judge")));
}

#[test]
fn reports_keep_their_fields() {
    let home = showcase();
    pin_both(&home, "status", "status crow");
    pin_both(&home, "log", "log crow");
    pin_both(&home, "handout", "handout crow --since 9");
    pin_both(&home, "map", "map crow");
    pin_both(&home, "forecast", "forecast crow to48 --trials 12 --try 'teams Old 2'");
    pin("map-mine", &home.json("map crow Old"));
    assert_keeps("map-mine", &home.json("map crow Old --judge"));
    pin("ledger", &home.json("ledger crow"));
    pin("list", &home.json("list"));
    pin("check", &home.json("check crow.ron"));
    pin("rules", &home.json("rules"));
    assert_keeps("rules", &home.json("rules crow"));
}

#[test]
fn changes_keep_their_fields() {
    let home = with_first_rules();
    pin("new", &home.json(&format!("new crow --scenario debt --seed 1 --rules {FIRST_RULES}")));
    pin("do", &home.json("do crow 'hire Edda' 'survey 0202'"));
    pin("do-judge", &home.json("do crow --judge 'mine add Pit --hex 0202'"));
    pin("checkpoint", &home.json("checkpoint crow spring"));
    pin("advance", &home.json("advance crow 5"));
    pin("advance-stop", &home.json("advance crow 6 --stop"));
    pin("undo", &home.json("undo crow --judge"));
    pin_both(&home, "history", "history crow");
    pin("redo", &home.json("redo crow --judge"));
    pin("rewind", &home.json("rewind crow spring --judge"));
    pin("restore", &home.json("restore crow rook"));
}

#[test]
fn commands_with_no_campaign_keep_their_fields() {
    let home = Home::new();
    pin("scenarios", &home.json("scenarios"));
    pin_both(&home, "orders", "orders");
    pin("appraise", &home.json("appraise iron 5"));
    pin("roll-dice", &home.json("roll 2d10+10 --seed 1"));
    pin("roll-life", &home.json("roll life --seed 1"));
    pin("roll-vein", &home.json("roll vein --depth 600 --seed 1"));
    pin("roll-hex", &home.json("roll hex --terrain mountains --seed 1"));
    pin("roll-tunnel", &home.json("roll tunnel --stages 4 --seed 1"));
}

#[test]
fn a_handout_reads_the_same_in_each_format() {
    let home = showcase();
    for format in ["text", "md", "html"] {
        let handout = home.ok(&format!("handout crow --format {format}"));
        insta::assert_snapshot!(format!("handout-{format}"), handout);
    }
}
