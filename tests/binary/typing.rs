//! Orders, dice and terrain as people give them to the shell.

use serde_json::json;

use crate::home::Home;

#[test]
fn an_argument_may_start_with_a_bullet() {
    let home = Home::with_crow();
    home.ok("do crow '- teams crow 2.' '- cash 5 gp a toll of 5 gp' --judge");
    assert_eq!(home.json("status crow")["mines"][0]["teams"], 2);
    assert!(home.ok("ledger crow").contains("a toll of 5 gp"));
    home.ok("forecast crow 2 --trials 2 --try '- teams crow 1'");
    home.fails("do crow -x", 2, "-x");
}

#[test]
fn a_value_that_the_shell_has_split_is_put_together() {
    let home = Home::with_crow();
    home.ok("advance crow 2 months");
    assert_eq!(home.week(), 8);
    home.fails("advance crow 2 days", 2, "days");
    assert_eq!(home.json("roll 1d6 + 1d4 - 1 --dice 6,4")["total"], 9);
    let vein = |depth| home.json(&format!("roll vein --seed 1 --depth {depth}"));
    assert_eq!(vein("6000 ft"), vein("6000"));
}

#[test]
fn a_list_from_a_word_processor_is_an_order_file() {
    let home = Home::with_crow();
    let list =
        "\u{feff}# Orders\r\n1.\tTeams “crow” 3.\r\n2.\tShaft 0412 –to 200\u{a0}ft # go deep\r\n";
    std::fs::write(home.path().join("orders.txt"), list).unwrap();
    assert_eq!(home.json("do crow --file orders.txt")["orders"], 2);
    assert_eq!(home.json("status crow")["mines"][0]["teams"], 3);
}

#[test]
fn dice_are_rolled_as_printed_and_read_as_they_fall() {
    let home = Home::new();
    for (dice, faces, total) in [
        ("1d4−1", "4", 3),
        ("d% + 5", "00", 105),
        ("1d6+1d4", "6,4", 10),
        ("2d10+10", "0,0", 30),
        ("(1d4+1)×10", "2", 30),
    ] {
        assert_eq!(home.json(&format!("roll '{dice}' --dice {faces}")), json!({"total": total}));
    }
    home.fails("roll 1d6+1d4 --dice 4,6", 1, "a d4 has no face 6");
    home.fails("roll d100 --dice 0", 1, "no face 0");
}

#[test]
fn a_rules_file_may_hold_unlike_dice() {
    let home = Home::new();
    let rules = home.ok("rules").replace("\"d2-1\"", "\"1d6 + 1d4 − 2\"");
    std::fs::write(home.path().join("own.ron"), rules).unwrap();
    let rolled = home.json("roll hex --terrain forest --rules own.ron --dice 3,2");
    assert_eq!(rolled["veins"].as_array().unwrap().len(), 3);
    home.ok("new crow --scenario blank --seed 1 --rules own.ron");
    home.ok("do crow --judge 'hex add A1 forest' 'hex reveal A1'");
    assert!(home.ok("log crow --judge").contains("veins d6+d4-2: "));
}
