//! Stockpiles, smelters and sales.

use super::{Game, gp};
use crate::units::Stone;

#[test]
fn smelters_have_their_printed_price_and_capacity() {
    for (size, cost, capacity) in
        [("small", 1_000.0, 20), ("medium", 4_000.0, 100), ("large", 16_000.0, 500)]
    {
        let mut game = Game::with_mine("", "--stock 1000");
        assert_eq!(
            game.give(&format!("cash 15000 loan; build {size}; ore crow own")).cash(),
            gp(20_000.0 - cost)
        );
        assert_eq!(game.weeks(1).crow().stock, Stone(1000 - capacity));
    }
    assert!(
        Game::quiet("")
            .refusal("build large")
            .contains("costs 16,000 gp, and the purse holds 5,000 gp")
    );
}

#[test]
fn ore_that_gains_most_goes_first_and_the_rest_by_its_best_route() {
    let mut game = Game::with_mine("", "--stock 200");
    game.give("mine add meg --hex 0412 --metal gold --quality 5 --stock 6; smelter add small")
        .weeks(1);
    let (gold, own_iron, hired_iron) =
        (6.0 * (75.0 - 10.0), 14.0 * (1.0 - 0.05), 186.0 * (1.0 - 0.25));
    assert_eq!(game.gain(), gp(gold + own_iron + hired_iron));
}

#[test]
fn with_no_hiring_ore_is_sold_raw_or_waits() {
    assert_eq!(Game::with_mine("hired-smelting=never", "--stock 200").weeks(1).gain(), gp(50.0));
    assert_eq!(
        Game::with_mine("hired-smelting=never", "--stock 200")
            .give("ore crow hire")
            .weeks(1)
            .crow()
            .stock,
        Stone(200)
    );
}

#[test]
fn a_fee_comes_out_of_the_sale_or_the_ore_waits() {
    let mut game = Game::with_mine("", "--stock 200");
    game.give("cash -4990 toll; ore crow hire");
    assert_eq!(game.clone().weeks(1).cash(), gp(160.0));
    game.give("metal hold").weeks(1);
    assert_eq!((game.cash(), game.crow().stock), (gp(0.0), Stone(160)));
}

#[test]
fn a_cutter_finishes_four_hundred_gold_a_month_for_seventy_five() {
    let mut game = Game::with_mine("", "--metal gem --life 1");
    // Two stones of 250 gp: the first is done in week 3, and the second in week 5.
    game.give("ore crow own; cutters 1; teams crow 1").weeks_with(4, &[1, 1, 80]);
    assert_eq!(game.gain(), gp(250.0 - 75.0 - 40.0));
    assert_eq!(game.weeks(1).gain(), gp(500.0 - 75.0 * 1.25 - 40.0));
}

#[test]
fn ore_whose_own_fee_cannot_be_paid_is_not_sold_raw() {
    let mut game = Game::with_mine("", "--metal gold --quality 3 --stock 26");
    game.give("smelter add small; metal hold; cash -5000 toll").weeks(1);
    assert_eq!((game.crow().stock, game.cash()), (Stone(20), gp(6.0 * 45.0 / 4.0)));
}

#[test]
fn cutters_are_paid_before_fees_and_the_ledger_never_dips_below_zero() {
    let mut game = Game::with_mine("", "--metal gold --quality 8");
    game.give("teams crow 1; cutters 1; cash -4900 toll").weeks(1);
    assert_eq!(game.cash(), gp(100.0 - 40.0 - 18.75 + 720.0 - 300.0));
    assert!(crate::report::books::running(game.view()).all(|(_, cash)| cash >= gp(0.0)));
}

#[test]
fn open_veins_are_paid_before_staff() {
    let mut game = Game::with_mine("", "--teams 1");
    assert_eq!(game.give("hire; cutters 1; cash -4955 toll").weeks(1).cash(), gp(45.0 + 110.0));
    assert!(game.story().contains("2 hired hands stood down for want of wages"));
}

#[test]
fn a_team_held_back_by_the_reserve_is_told_so() {
    let mut game = Game::with_mine("", "--dug 0 --teams 1");
    assert!(game.give("standing reserve 4990").weeks(1).story().contains("keep the cash reserve"));
}
