//! Tithes, partners, experience and loans. One team on Q5 iron sells 800 gp of metal a month, and
//! pays 160 gp in wages and 200 gp for smelting.

use super::{Game, gp};
use crate::report::books::Month;
use crate::sim::{Event, MineId, View};
use crate::units::Money;

fn iron(settings: &str) -> Game {
    let mut game = Game::with_mine(settings, "--teams 1");
    game.give("title Thora");
    game
}

fn net(view: View, month: u32) -> Money {
    Month::of(view, month).net()
}

fn experience(view: View, month: u32) -> Vec<(String, Money, u64)> {
    let portions = view.portions(month, net(view, month));
    portions.iter().map(|it| (it.stake.name.to_string(), it.income, it.experience)).collect()
}

#[test]
fn a_tenth_leaves_360_of_440_and_earns_66_experience_at_level_3() {
    assert_eq!(net(iron("").weeks(4).view(), 0), gp(440.0));
    let mut game = iron("");
    game.give("partner Marcus 60 --level 3; partner Wren 40 --level 5");
    game.give("owner add Baron --cash 0; tithe 0412 10 --to Baron").weeks(4);
    assert_eq!((net(game.view(), 0), game.view().mine_nets(0)[&MineId(0)]), (gp(360.0), gp(360.0)));
    assert_eq!((game.of("Baron").cash(), net(game.of("Baron"), 0)), (gp(80.0), gp(80.0)));
    assert_eq!(
        experience(game.view(), 0),
        [("Marcus".into(), gp(216.0), 66), ("Wren".into(), gp(144.0), 0)]
    );
    assert_eq!(game.view().weekly_net(), gp(90.0));
}

#[test]
fn no_way_of_selling_dodges_a_tithe() {
    let tithed = |game: &Game| game.crow().all_time.tithes;
    let mut held = iron("");
    held.give("metal hold").weeks(4).give("tithe 0412 10");
    assert_eq!(held.view().stock_value(), gp(720.0));
    held.give("stock iron 500; sell iron 100");
    assert_eq!(tithed(&held), gp(20.0), "the mine's metal goes before the judge's gift");
    assert_eq!(tithed(held.give("sell")), gp(80.0), "the gift owes nothing");

    assert_eq!(tithed(iron("").give("tithe 0412 10; ore crow raw").weeks(4)), gp(20.0));
    let mut gems = Game::with_mine("", "--metal gem --teams 1");
    gems.give("tithe 0412 50").weeks(4);
    assert_eq!(tithed(&gems).times(2_u32), gems.crow().all_time.value);
    assert_eq!(tithed(iron("").give("tithe 0412 10 --to Thora").weeks(4)), gp(0.0));
}

#[test]
fn a_heavy_tithe_turns_the_best_route_and_never_overdraws_the_purse() {
    // At 70%, a week's ore leaves 60 - 50 gp if it is smelted for hire, and 15 gp raw.
    assert_eq!(iron("").give("tithe 0412 70").weeks(1).gain(), gp(15.0 - 40.0));
    let mut poor = iron("");
    poor.give("cash -4960; tithe 0412 100; ore crow hire").weeks(1);
    assert_eq!(poor.cash(), gp(0.0));
}

#[test]
fn shares_count_as_they_stood_at_the_months_end() {
    let mut game = iron("");
    game.give("partner Marcus 60; partner Wren 40 --henchman").weeks(4);
    game.give("partner wren 0").weeks(2).give("partner Marcus 100 --level 4").weeks(2);
    // 264 - 25, and half of 176 - 25. Then 440 - 300.
    assert_eq!(
        experience(game.view(), 0),
        [("Marcus".into(), gp(264.0), 239), ("Wren".into(), gp(176.0), 75)]
    );
    assert_eq!(experience(game.view(), 1), [("Marcus".into(), gp(440.0), 140)]);
    assert_eq!(game.give("partner Marcus 1").view().partners()[0].level, 4);
    assert!(game.refusal("partner Wren 0").contains("not a partner"));
    assert!(game.refusal("partner Wren 5 --level 15").contains("14"));
}

#[test]
fn a_dividend_goes_by_shares_and_into_the_purse_of_a_partner_who_is_an_owner() {
    let mut game = iron("");
    assert!(game.refusal("dividend 10").contains("no partners"));
    game.give("partner Marcus 2; partner Wren 1; owner add Wren --cash 0; as Thora dividend 1000");
    assert_eq!((game.cash(), game.of("Wren").cash()), (gp(5000.0 - 999.99), gp(333.33)));
    assert_eq!((net(game.view(), 0), net(game.of("Wren"), 0)), (gp(0.0), gp(0.0)));
}

#[test]
fn a_loan_of_2000_costs_60_a_month_and_counts_against_net_worth() {
    let mut game = Game::quiet("");
    game.give("loan 2000");
    assert_eq!((game.cash(), game.view().net_worth()), (gp(7000.0), gp(5000.0)));
    assert_eq!((game.weeks(3).cash(), game.view().debt()), (gp(7000.0), gp(2045.0)));
    assert_eq!((game.weeks(1).cash(), game.view().debt()), (gp(6940.0), gp(2000.0)));
    assert_eq!((net(game.view(), 0), game.view().weekly_net()), (gp(-60.0), gp(-15.0)));

    game.weeks(2).give("repay 2000").weeks(6);
    assert_eq!((net(game.view(), 1), net(game.view(), 2)), (gp(-30.0), gp(0.0)));
    assert!(game.loans.is_empty() && game.refusal("repay 1").contains("only 0 gp is owed"));
}

#[test]
fn interest_that_cannot_be_paid_is_added_to_the_debt() {
    let mut game = Game::quiet("");
    game.give("loan 2000 --rate 10; cash -6950").weeks(4);
    assert_eq!((game.cash(), game.view().debt()), (gp(0.0), gp(2150.0)));
    assert_eq!(net(game.view(), 0), gp(-200.0));
    assert_eq!(game.count(|event| matches!(event, Event::InterestUnpaid { .. })), 1);
    assert_eq!(game.give("loan -150").weeks(4).view().debt(), gp(2200.0));
}

#[test]
fn the_dearest_loan_is_repaid_first() {
    let mut game = Game::quiet("");
    game.give("loan 1000 --rate 1; loan 1000 --rate 2.5; repay 600").weeks(4);
    assert_eq!(net(game.view(), 0), gp(-10.0 - 10.0));
}

#[test]
fn credit_has_a_limit_that_no_payment_may_break() {
    assert!(iron("").refusal("borrow 1").contains("credit=on"));
    let mut game = iron("credit=on");
    // Half of 5,000 gp, and eight weeks of six teams at 110 gp.
    assert_eq!(game.view().credit_limit(), gp(2500.0 + 5280.0));
    assert!(game.refusal("borrow 7781").contains("only 7,780 gp more"));
    game.give("borrow 7000; partner Marcus 1");
    assert!(game.refusal("dividend 1561").contains("repay some first"));
    assert_eq!(game.give("dividend 1560").view().credit_left(), gp(0.0));
    assert_eq!(iron("credit=on").give("cash -5000").view().credit_limit(), gp(5280.0));
}

#[test]
fn the_judge_says_which_sums_are_income() {
    let mut game = iron("");
    game.give("cash -150 raid --income; cash 1000 a legacy; cash 10 tolls --every 2w --income");
    let month = Month::of(game.weeks(4).view(), 0);
    assert_eq!((month.net(), month.other), (gp(440.0 - 150.0 + 20.0), gp(1000.0)));
}

#[test]
fn each_mine_has_its_own_net_for_each_month() {
    let mut game = iron("");
    game.give("mine add meg --hex 0412 --depth 80 --dug 0").weeks(6).give("teams meg 2").weeks(3);
    let nets = |month| -> Vec<Money> { game.view().mine_nets(month).into_values().collect() };
    assert_eq!(nets(0), [gp(440.0)]);
    assert_eq!(nets(1), [gp(440.0), gp(-160.0)]);
    assert_eq!(nets(2), [gp(110.0), gp(-80.0)]);
}

#[test]
fn what_is_booked_between_weeks_belongs_to_the_month_on_the_calendar() {
    let mut game = iron("");
    game.weeks(4).give("cash 100 a gift");
    let other = |game: &Game, month| Month::of(game.view(), month).other;
    assert_eq!((other(&game, 0), other(&game, 1)), (gp(0.0), gp(100.0)));
    assert_eq!(game.view().last_month(), 1);
    game.weeks(3).give("cash 7 another").weeks(1);
    assert_eq!((other(&game, 1), game.view().last_month()), (gp(107.0), 1));
}
