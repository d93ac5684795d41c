//! `adit amend`: the campaign must be as if the step had been right the first time.

use std::fs;

use crate::home::{Home, copy_folder};

fn played(steps: &[&str]) -> Home {
    let home = Home::new();
    fs::write(home.path().join("map.csv"), "hex,terrain\n0412,hills\n0413,mountains\n").unwrap();
    home.ok("new crow --scenario blank --seed 7");
    for step in steps {
        home.ok(step);
    }
    home
}

fn save(home: &Home) -> String {
    fs::read_to_string(home.save()).unwrap()
}

const IMPORT: &str = "import crow map.csv --judge";
const IRON: &str = "do crow --judge 'mine add Pit --hex 0412 --metal iron --quality 5 --life 900'";
const GOLD: &str = "do crow --judge 'mine add Pit --hex 0412 --metal gold --quality 5 --life 900'";
const TO_GOLD: &str = "'mine add Pit --hex 0412 --metal gold --quality 5 --life 900'";

#[test]
fn an_amended_campaign_is_the_one_that_was_right_from_the_start_and_undoes_whole() {
    let play = |first, teams| {
        played(&[
            first,
            "do crow --judge 'cash 100 gift'",
            IMPORT,
            teams,
            "advance crow 9 --dice 1,1",
            "checkpoint crow spring",
            "do crow 'build small'",
            "rewind crow spring",
            "do crow 'survey 0413'",
            "advance crow 6",
        ])
    };
    let enter = |metal| {
        format!("do crow --judge 'hex add 0412 hills' 'mine add Pit --hex 0412 --metal {metal}'")
    };
    let [iron, gold] = [enter("iron"), enter("gold")];
    let home = play(&iron, "do crow 'teams Pit 2'");
    let before = save(&home);

    let amend = "amend crow 8 'hex add 0412 hills' 'mine add Pit --hex 0412 --metal gold' --judge";
    let preview = home.ok(&format!("{amend} --preview"));
    assert!(preview.starts_with("JUDGE'S COPY") && preview.contains("Pit, ore"), "{preview}");
    assert_eq!(save(&home), before);
    assert_eq!(home.ok(amend), preview);
    assert_eq!(save(&home), save(&play(&gold, "do crow 'teams Pit 2'")));

    // The state before this step is from before the first amendment, which must still hold.
    home.ok("amend crow 6 'teams Pit 3' --judge");
    assert_eq!(save(&home), save(&play(&gold, "do crow 'teams Pit 3'")));
    home.fails("undo crow", 1, "--judge");
    home.ok("rewind crow 2 --judge");
    assert_eq!(save(&home), before);
}

#[test]
fn a_later_order_that_no_longer_fits_stops_it_and_can_be_dropped() {
    let home = played(&[IMPORT, IRON, "advance crow 2", "do crow 'teams Pit 2'", "advance crow 2"]);
    let before = save(&home);
    let rename = "'mine add Adit --hex 0412 --metal iron --quality 5 --life 900' --judge";
    home.fails(
        &format!("amend crow 3 {rename}"),
        1,
        "step 1 (week 2) would no longer fit. teams Pit 2: there is no mine 'Pit'",
    );
    home.fails("amend crow 3 'mine add Pit --hex 0909' --judge", 1, "new orders do not fit");
    home.fails("amend crow 2 'teams Pit 1' --judge", 1, "--before");
    home.fails("amend crow 5 'cash 1' --judge", 1, "does not go that far");
    home.fails("amend crow 1 'teams Pit 1'", 1, "--judge");
    assert_eq!(save(&home), before);

    home.ok("amend crow 1 --drop --judge");
    home.ok(&format!("amend crow 4 {rename}"));
    home.ok("amend crow 4 'teams Adit 1' --before --judge");
    let mine = IRON.replace("Pit", "Adit");
    assert_eq!(
        save(&home),
        save(&played(&[IMPORT, &mine, "do crow 'teams Adit 1'", "advance crow 4"]))
    );
}

#[test]
fn posts_and_each_owners_own_undo_are_played_again() {
    let play = |mine, wrens: &str| {
        let home = played(&[IMPORT, mine, "do crow --judge 'title Thora' 'owner add Wren'"]);
        home.ok("do crow --as Thora 'teams Pit 1'");
        home.ok("do crow --as Wren hire");
        home.ok("do crow --as Thora 'teams Pit 4'");
        home.ok("undo crow --as Thora");
        fs::create_dir(home.path().join("bag")).unwrap();
        fs::write(home.path().join("bag/wren.txt"), wrens).unwrap();
        home.ok("post crow bag 8 --judge");
        home
    };
    let home = play(IRON, "survey 0412");
    home.ok(&format!("amend crow 6 {TO_GOLD} --judge"));
    home.fails("amend crow 1 'survey 0413' --judge", 1, "--as");
    home.ok("amend crow 1 'survey 0413' --judge --as Wren");
    assert_eq!(save(&home), save(&play(GOLD, "survey 0413")));
}

#[test]
fn what_cannot_be_played_again_is_refused() {
    let home = played(&[IMPORT, IRON]);
    fs::write(home.save(), save(&home).replace("\"Pit\"", "\"Pot\"")).unwrap();
    home.ok("advance crow 1");
    home.fails(&format!("amend crow 2 {TO_GOLD} --judge"), 1, "step 1 (edited by hand)");

    let old = Home::new();
    copy_folder("tests/saves/first-history".as_ref(), old.path());
    old.fails("amend old 2 'cash 1' --before --judge", 1, "not recorded fully enough");
}

#[test]
fn a_player_with_only_rivals_can_undo_as_a_lone_one_can() {
    let home = Home::new();
    home.ok("new crow --scenario first-claim --seed 1");
    let before = save(&home);
    home.ok("do crow 'standing reserve 5'");
    home.ok("undo crow");
    assert_eq!(save(&home), before);
    home.ok("advance crow 2");
    assert_eq!(home.json("undo crow")["week"], 0);
}
