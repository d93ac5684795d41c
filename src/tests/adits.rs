//! Adits, and what sinkers may wake.

use std::sync::Arc;

use super::{Game, gp};
use crate::advice::{Chance, Reckoning};
use crate::rules::{Rules, Scene, Waking};
use crate::sim::{Halt, HexId, Matter};
use crate::units::{Money, Week};

const HEX: HexId = HexId(0);

/// Crow is iron, and a team there clears 110 gp a week. Ford is in its hex, and Far is nine hexes off.
fn with_adit(adit: &str) -> Game {
    let mut game = Game::with_mine("sinkers=on markets=towns", "");
    game.give("cash 95000; town add Ford --hex 0412 --class 6");
    game.give("hex add 0421 clear; town add Far --hex 0421 --class 1");
    game.give(&format!("hex set 0412 adit {adit}"));
    game
}

fn hauls(game: &Game) -> Vec<i64> {
    game.view().reach(HEX).iter().map(|way| way.haulage.0).collect()
}

#[test]
fn an_open_adit_is_a_straight_road_to_its_town() {
    assert_eq!(hauls(&with_adit("Far")), [0, 9]);
    assert_eq!(hauls(&with_adit("Far 6")), [0]);
    let mut renamed = with_adit("none");
    renamed.give(r#"town set Far name "Far Ford"; hex set 0412 adit Far Ford"#);
    assert_eq!(hauls(&renamed), [0, 9]);
    assert_eq!(hauls(with_adit("Far").give("hex set 0412 adit none")), [0]);
    assert_eq!(hauls(with_adit("Far").give("town remove Far")), [0]);
}

#[test]
fn its_odds_are_from_one_to_six() {
    for odds in [0, 7] {
        let refusal = with_adit("Far").refusal(&format!("hex set 0412 adit Far {odds}"));
        assert!(refusal.contains("1 to 6"), "{refusal}");
    }
}

#[test]
fn sinkers_find_a_lost_one_on_its_odds_or_less() {
    for (roll, is_found) in [(2, true), (3, false)] {
        let mut game = with_adit("Far 2");
        game.give("hex veins 0412 0 --depth 101; sinkers 0412").weeks(2).weeks_with(1, &[roll]);
        assert_eq!(game.view().has_way_out(HEX), is_found);
        assert_eq!(game.story().contains("finds the old way from hex 0412 to Far"), is_found);
    }
}

#[test]
fn each_layer_is_likelier_to_wake_something_up_to_four_in_six() {
    let game = Game::with_mine("sinkers=risky", "");
    let odds = [1, 2, 4, 5].map(|layer| game.view().odds_of_waking(layer));
    assert_eq!(odds, [1, 2, 4, 4].map(Some));
    assert_eq!(Game::with_mine("sinkers=on", "").view().odds_of_waking(1), None);
}

/// Two teams are in Crow, and one is in the next hex. The sinkers will find two veins.
fn sunk(in_six_a_layer: u32, settings: &str) -> Game {
    let mut rules = Rules::built_in();
    Arc::make_mut(&mut rules).waking = Waking { in_six_a_layer, most_in_six: 6, weeks: 6 };
    let mut game = Game::quiet_by(rules, "sinkers=risky");
    game.give("cash 95000; hex veins 0412 2 --depth 101; hex add 0413 hills");
    for (name, hex, teams) in [("Crow", "0412", 2), ("Next", "0413", 1)] {
        let iron = "--metal iron --quality 5 --depth 80 --life 900";
        game.give(&format!("mine add {name} --hex {hex} {iron} --teams {teams}"));
    }
    game.give("sinkers 0412").weeks(2).give(&format!("setting {settings}")).weeks(1);
    game
}

#[test]
fn they_wake_something_on_its_odds_or_less() {
    for (roll, is_woken) in [(1, true), (2, false)] {
        let mut game = Game::with_mine("sinkers=risky", "");
        game.give("hex veins 0412 0 --depth 101; sinkers 0412").weeks(2).weeks_with(1, &[roll]);
        assert_eq!(game.story().contains("have woken something"), is_woken);
    }
}

#[test]
fn what_is_woken_stops_its_own_hex_for_six_weeks() {
    let halts = |game: &Game| Vec::from_iter(game.mines.iter().map(|mine| mine.halt));
    assert_eq!(halts(&sunk(0, "encounters=off")), [None; 4]);
    let mut game = sunk(6, "encounters=off");
    let idle = Some(Halt::Until(Week(9)));
    assert_eq!(halts(&game), [idle, None, idle, idle]);
    assert_eq!(game.weeks(6).crow().worked.0, 2 * 3);
    assert_eq!(game.weeks(1).crow().worked.0, 2 * 4);
}

#[test]
fn with_stories_it_is_a_question_and_nothing_stops_until_it_is_answered() {
    let mut game = sunk(6, "encounters=play");
    let is_waking = |matter: &Matter| matches!(matter, Matter::Story(tale) if game.view().story(tale.story).unwrap().at == Scene::Waking);
    let number = game.inbox.items.iter().find(|it| is_waking(&it.matter)).unwrap().number;
    assert_eq!(game.view()[HEX].halt, None);
    game.give(&format!("answer {number} wait"));
    assert_eq!(game.view()[HEX].halt, Some(Halt::Until(Week(3 + 6))));
}

#[test]
fn a_wager_stakes_six_weeks_of_the_hex_and_hopes_only_for_a_lost_adit() {
    let mut game = Game::with_mine("sinkers=risky", "--teams 2");
    game.give("hex set 0412 access 101").weeks(1);
    let wager = Reckoning::of_sinking(game.view(), HEX).unwrap();
    assert_eq!(wager.waking, Some(Chance { in_six: 2, sum: gp(6.0 * 2.0 * 110.0) }));
    assert_eq!(wager.adit, None);

    let hope = |adit: &str| Reckoning::of_sinking(with_adit(adit).view(), HEX).unwrap().adit;
    assert!(hope("Far 4").is_some_and(|it| it.in_six == 4 && it.sum > Money::ZERO));
    assert_eq!(hope("Far"), None);
}

#[test]
fn a_tunnel_that_is_paid_for_leads_to_a_market_that_was_out_of_reach() {
    for seed in 1..=4 {
        let mut game = Game::scenario("underways", seed, "");
        let markets = |game: &Game| game.view().reach(game.mines[0].hex).len();
        let way = |game: &Game| {
            game.inbox.items.iter().find_map(|item| {
                let Matter::Story(tale) = item.matter else { return None };
                let story = game.view().story(tale.story).filter(|it| it.at == Scene::Way)?;
                Some(format!(
                    r#"as "Your Company" answer {} {}"#,
                    item.number, story.choices[0].word
                ))
            })
        };
        let answer = (0..12).find_map(|_| way(game.weeks(1))).unwrap();
        assert_eq!(markets(&game), 1, "{seed}");
        assert_eq!(markets(game.give(&answer)), 2, "{seed}");
    }
}
