//! Where a hex's label puts it on the map.

use std::collections::BTreeSet;
use std::path::Path;

use super::Game;
use super::random::seeds;
use crate::report::journal::Pages;
use crate::sim::{Campaign, Grid};

fn with_hexes(labels: &[&str]) -> Game {
    let mut game = Game::scenario("blank", 1, "");
    for label in labels {
        game.give(&format!("hex add \"{label}\" hills"));
    }
    game
}

fn places(game: &Game) -> Vec<(u16, u16)> {
    game.view().realm.hexes.iter().map(|hex| (hex.at.column, hex.at.row)).collect()
}

fn told_to_the_judge(game: &Game) -> String {
    let pages = Pages::of(game.view(), Some(game.truth()));
    pages.iter().map(|page| page.line(game.view())).collect()
}

#[test]
fn a_label_gives_a_column_and_a_row_in_any_common_numbering() {
    for label in [
        "0412", "412", "004012", "4.12", "04.12", "04-12", "4,12", "(4, 12)", "4x12", "D12", "d-12",
    ] {
        let game = with_hexes(&[label]);
        assert_eq!(places(&game), [(4, 12)], "{label}");
        assert!(!told_to_the_judge(&game).contains("no place"), "{label}");
    }
    let lettered = with_hexes(&["A1", "A2", "B1", "B2", "X3", "AA1"]);
    assert_eq!(places(&lettered), [(1, 1), (1, 2), (2, 1), (2, 2), (24, 3), (27, 1)]);
}

#[test]
fn the_judge_is_told_of_a_hex_with_no_place() {
    for label in ["Home", "Pit 2", "7", "12345", "4.12.1", "1.2000", "金鉱", "é12"] {
        let told = told_to_the_judge(&with_hexes(&[label]));
        assert!(told.contains(&format!("label {label} gives no place")), "{told}");
    }
    let twice = with_hexes(&["0101", "A1"]);
    assert_eq!(places(&twice), [(1, 1), (2, 1)]);
    assert!(told_to_the_judge(&twice).contains("same place as hex 0101"));
}

#[test]
fn a_hex_with_no_place_yields_to_one_that_has() {
    let game = with_hexes(&["Home", "0101", "0201"]);
    assert_eq!(places(&game), [(3, 1), (1, 1), (2, 1)]);
    assert!(told_to_the_judge(&game).contains("column 3, row 1 (was column 2, row 1)"));
}

#[test]
fn a_saved_hex_stays_where_it_was_saved() {
    let text = with_hexes(&["A1", "A2"]).0.to_text().replace("at: (1, 2)", "at: (2, 1)");
    let mut game = Game(Campaign::from_text(&text, Path::new("")).unwrap());
    assert_eq!(places(&game), [(1, 1), (2, 1)]);
    assert!(game.refusal("hex add a2").contains("taken"));
    assert_eq!(places(game.give("hex add B1")), [(1, 1), (1, 2), (2, 1)]);
}

#[test]
fn in_any_order_numbered_hexes_get_their_places_and_none_is_shared() {
    for (seed, mut random) in seeds(20) {
        let mut left = vec!["Home", "Moor", "Fen", "0101", "0201", "0301", "0501", "0102", "0801"];
        let mut labels = Vec::new();
        while !left.is_empty() {
            labels.push(left.swap_remove(random.below(left.len())));
        }
        let game = with_hexes(&labels);
        assert_eq!(BTreeSet::from_iter(places(&game)).len(), labels.len(), "{seed}");
        for hex in game.view().realm.hexes.iter() {
            if let Ok(number) = hex.label.parse::<u16>() {
                assert_eq!(hex.at, Grid { column: number / 100, row: number % 100 }, "{seed}");
            }
        }
    }
}
