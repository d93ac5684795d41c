//! Sinkers, who open and survey a layer for cash.

use super::{Game, gp};
use crate::advice::{Business, agenda};
use crate::report::agenda::why_dropped;
use crate::sim::HexId;
use crate::units::Feet;

const HEX: HexId = HexId(0);

/// Crow's hex is open to 80 ft.
fn with_sinkers() -> Game {
    let mut game = Game::with_mine("sinkers=on", "");
    game.give("cash 95000; hex veins 0412 3 --depth 101");
    game
}

#[test]
fn in_three_weeks_they_find_the_very_veins_that_a_survey_would() {
    let mut hired = with_sinkers();
    assert_eq!(hired.give("sinkers 0412").weeks(2).mines.len(), 1);
    assert!(hired.refusal("sinkers 0412").contains("already at work"));
    assert_eq!(hired.weeks(1).view()[HEX].deepest, Feet(101));

    let mut surveyed = with_sinkers();
    surveyed.give("hex set 0412 access 101; surveyor Owner survey 1; standing next on");
    surveyed.give("survey 0412 --depth 101").weeks(12);
    let veins = |game: &Game| {
        Vec::from_iter(game.mines[1..].iter().map(|it| (it.approach(), game.truth().lode(it.id))))
    };
    assert_eq!(veins(&hired).len(), 3);
    assert_eq!(veins(&hired), veins(&surveyed));
}

#[test]
fn they_ask_twice_the_shafts_wages_and_more_each_time() {
    let mut game = with_sinkers();
    let before = game.cash();
    // 21 ft is 11 miner-weeks, and the next 400 are 200.
    assert_eq!(before - game.give("sinkers 0412").cash(), gp(2.0 * 440.0 + 4_000.0));
    let before = game.weeks(3).cash();
    assert_eq!(before - game.give("sinkers 0412").cash(), gp(2.0 * 8_000.0 + 8_000.0));
}

#[test]
fn a_smelter_that_would_pay_is_listed_ahead_of_new_ground() {
    let mut game = Game::with_mine("sinkers=on", "--metal gold --quality 9 --teams 3");
    let agenda = agenda(game.give("cash 95000").view());
    let place = |is_it: fn(&Business) -> bool| agenda.iter().position(is_it).unwrap();
    assert!(
        place(|it| matches!(it, Business::Smelter(_)))
            < place(|it| matches!(it, Business::Sinkers(_)))
    );
}

#[test]
fn they_need_the_setting_the_lease_and_rock_that_is_cool_enough() {
    assert!(Game::with_mine("", "").refusal("sinkers 0412").contains("sinkers=on"));
    let mut game = with_sinkers();
    assert!(
        game.clone().give("hex set 0412 access 2900").refusal("sinkers 0412").contains("3,000 ft")
    );
    game.give("setting leases=auction; hex add 0413 hills");
    assert!(game.refusal("sinkers 0413").contains("lease"));
}

#[test]
fn they_are_brought_up_and_the_steward_hires_them_only_with_cash_to_spare() {
    for (cash, is_wanted) in [("1", true), ("-97000", false)] {
        let mut game = with_sinkers();
        game.give(&format!("cash {cash}"));
        assert_eq!(agenda(game.view()).contains(&Business::Sinkers(HEX)), is_wanted);
        // It has no teams to spare for a shaft of its own.
        game.give("setting labour=scarce; employ 3; teams crow 6; steward on dig").weeks(2);
        assert_eq!(game.underground.hirings > 0, is_wanted);
    }
}

#[test]
fn a_row_that_has_gone_says_whether_it_is_too_dear() {
    let mut game = with_sinkers();
    let why = |game: &Game| why_dropped(game.view(), Business::Sinkers(HEX)).unwrap();
    assert_eq!(why(&game), "it would no longer pay");
    // They ask 4,880 gp.
    assert_eq!(why(game.give("cash -95200")), "too dear now");
}
