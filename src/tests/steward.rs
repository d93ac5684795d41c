//! What the steward decides, and why.

use super::{Game, gp};
use crate::advice::{Decision, Steward};
use crate::game::language;
use crate::sim::{Act, Actor, Chore, Order, Reason};

fn decisions(game: &Game, chore: Chore) -> Vec<Decision> {
    Steward::default().decide(game.view(), chore)
}

fn order(game: &Game, typed: &str) -> Order {
    match language::read(game.view(), typed, Actor::Player) {
        Ok(Some(Act::Order(order))) => order,
        other => panic!("{typed}: {other:?}"),
    }
}

#[track_caller]
fn decides(game: &Game, chore: Chore, wanted: &[(&str, Reason)]) {
    let decision =
        |(typed, reason): &(&str, Reason)| Decision { order: order(game, typed), reason: *reason };
    assert_eq!(decisions(game, chore), wanted.iter().map(decision).collect::<Vec<_>>());
}

/// For decisions whose reason holds an average, which is not worth pinning.
#[track_caller]
fn orders(game: &Game, chore: Chore, wanted: &[&str]) {
    let given: Vec<Order> = decisions(game, chore).into_iter().map(|it| it.order).collect();
    assert_eq!(given, wanted.iter().map(|typed| order(game, typed)).collect::<Vec<_>>());
}

#[test]
fn it_fills_a_vein_that_pays_as_far_as_the_purse_goes() {
    let mut game = Game::with_mine("", "");
    decides(&game, Chore::Staff, &[("teams crow 6", Reason::Pays(gp(110.0)))]);
    game.give("cash -4900 toll");
    decides(&game, Chore::Staff, &[("teams crow 2", Reason::Pays(gp(110.0)))]);
    decides(game.give("teams crow 2"), Chore::Staff, &[]);
}

#[test]
fn it_stops_a_vein_that_loses() {
    // 50 stone of Q2 copper holds 20 gp of metal, and hired smelting takes 12.5.
    let game = Game::with_mine("", "--metal copper --quality 2 --teams 3");
    decides(&game, Chore::Staff, &[("teams crow 0", Reason::Loses(gp(32.5)))]);
}

#[test]
fn it_staffs_a_poor_vein_only_as_far_as_the_smelters_go() {
    // Q3 tin clears 15 gp in one's own smelter, which takes one team's ore, and loses 5 without.
    let mut game = Game::with_mine("", "--metal tin --quality 3");
    game.give("smelter add medium");
    decides(&game, Chore::Staff, &[("teams crow 1", Reason::Pays(gp(15.0)))]);
}

#[test]
fn it_leaves_a_poor_vein_idle_when_the_smelter_earns_as_much_on_other_ore() {
    // The tin would gain 20 gp in the smelter, and put out iron that gains the same.
    let mut game = Game::with_mine("", "--teams 6");
    game.give("smelter add medium; mine add tin --hex 0412 --metal tin --quality 3 --depth 80");
    decides(&game, Chore::Staff, &[]);
    decides(game.give("teams tin 1"), Chore::Staff, &[("teams tin 0", Reason::Loses(gp(5.0)))]);
}

#[test]
fn it_staffs_by_the_mines_own_order_unless_it_may_change_that() {
    // 100 stone of Q5 tin fetches 25 gp raw, and 75 after hired smelting.
    let mut game = Game::with_mine("", "--metal tin --teams 1");
    game.give("ore crow raw");
    decides(&game, Chore::Staff, &[("teams crow 0", Reason::Loses(gp(15.0)))]);
    game.give("steward on sell");
    decides(&game, Chore::Staff, &[("teams crow 6", Reason::Pays(gp(35.0)))]);
}

#[test]
fn it_buys_a_smelter_for_gold_and_not_for_iron() {
    // Three teams dig 18 stone, and a smelter saves 40 gp on each: 720 gp a week against 1,000.
    let gold = Game::with_mine("", "--metal gold --teams 3");
    decides(&gold, Chore::Build, &[("build small", Reason::Repays(1))]);
    decides(&Game::with_mine("", "--teams 6"), Chore::Build, &[]);
}

#[test]
fn it_employs_cutters_only_while_there_are_stones() {
    let mut game = Game::with_mine("", "--metal gem --teams 1");
    decides(&game, Chore::Build, &[("cutters 14", Reason::StonesWaiting)]);
    game.give("cutters 2; teams crow 0");
    decides(&game, Chore::Build, &[("cutters 0", Reason::NoStones)]);
}

#[test]
fn it_digs_the_report_that_promises_most_and_that_it_can_pay_for() {
    let mut game = Game::with_mine("", "--dug 0 --believed copper");
    game.give("mine add meg --hex 0412 --depth 80 --dug 0 --believed platinum");
    orders(&game, Chore::Dig, &["teams meg 3"]);
    // The approach takes 1,600 gp, and three team-weeks are kept in hand.
    orders(game.give("cash -3280 toll"), Chore::Dig, &["teams meg 3"]);
    orders(game.give("cash -1 toll"), Chore::Dig, &[]);
}

#[test]
fn it_goes_by_the_report_and_not_by_the_truth() {
    let decided = |metal: &str| {
        let game = Game::with_mine("", &format!("--metal {metal} --dug 0 --believed platinum"));
        decisions(&game, Chore::Dig)
    };
    assert_eq!(decided("copper").len(), 1);
    assert_eq!(decided("copper"), decided("mithril"));
}

#[test]
fn it_sinks_the_shortest_shaft_when_there_is_nothing_to_dig() {
    let mut game = Game::quiet("");
    game.give(
        "hex add 0413 hills; hex set 0413 access 80; hex set 0412 access 60; cash 1500 stake",
    );
    // Its 21 ft cost 440 gp, and the other's 41 ft cost 840. Beside three team-weeks, 3,500 gp is
    // kept for what lies below, and 1,600 for each shaft before the last.
    orders(&game, Chore::Dig, &["shaft 0413", "shaft 0412"]);
    decides(game.give("cash -1 toll"), Chore::Dig, &[("shaft 0413", Reason::DeeperIsRicher)]);
    decides(game.give("shaft 0413"), Chore::Dig, &[]);
}

#[test]
fn it_keeps_the_reserve() {
    let mut game = Game::with_mine("", "--metal gold --teams 3");
    decides(game.give("standing reserve 4000"), Chore::Build, &[]);
}

#[test]
fn it_surveys_the_richest_ground_first_and_hires_when_there_is_more() {
    let mut game = Game::quiet("");
    game.give("hex add 0413 mountains; hex add 0414 woods");
    let first = ("survey 0413 --depth 0 --by Owner", Reason::BestProspect);
    decides(&game, Chore::Survey, &[first, ("hire", Reason::NeedsSurveyors)]);
    game.give("hex set 0414 access 200; cash -2000 toll");
    let deep = ("survey 0414 --depth 200 --by Owner", Reason::BestProspect);
    decides(&game, Chore::Survey, &[deep, ("hire", Reason::NeedsSurveyors)]);
    decides(
        game.give("cash -2600 toll"),
        Chore::Survey,
        &[("survey 0414 --depth 200 --by Owner", Reason::BestProspect)],
    );
}

#[test]
fn it_lets_a_surveyor_go_when_nothing_is_left_to_survey() {
    let mut game = Game::quiet("");
    game.give("hire Bob; hex veins 0412 0; hex reveal 0412");
    decides(&game, Chore::Survey, &[("dismiss Bob", Reason::SavingCash)]);
}

#[test]
fn it_sends_out_held_ore_and_waits_for_a_price_only_with_cash_in_hand() {
    let mut game = Game::with_mine("prices=market", "--stock 100");
    game.give("ore crow hold");
    let send = ("ore crow best", Reason::OreWaiting);
    decides(&game, Chore::Sell, &[send, ("metal sell --at 90", Reason::GoodPrices)]);
    game.give("ore crow best; metal sell --at 90; cash -4500 toll");
    decides(&game, Chore::Sell, &[("metal sell", Reason::SavingCash)]);
}

#[test]
fn it_digs_out_falls_and_keeps_timber_sound() {
    let mut game = Game::with_mine("timber=rots", "--teams 1");
    game.give("set crow fall yes");
    orders(&game, Chore::Repair, &["digout crow", "standing repairs pay"]);
    orders(&game, Chore::Inbox, &["answer 1 dig"]);
}

#[test]
fn it_walls_off_a_horror_that_stops_work() {
    let mut game = Game::with_mine("", "--teams 1");
    game.give("breakthrough crow; tunnel stage T1 1 --element earthy --total 1");
    orders(&game, Chore::Inbox, &["answer 2 wall"]);
}

#[test]
fn a_steward_that_has_seen_other_campaigns_plays_as_a_new_one() {
    let mut veteran = Steward::default();
    for seed in 0..4 {
        let mut game = Game::scenario("deep-delve", seed, "prices=market");
        let mut copy = game.give("steward on").clone();
        let dice = &mut copy.0.dice();
        for _ in 0..40 {
            veteran.play_week(&mut copy.0, dice).unwrap();
            game.weeks(1);
        }
        assert!(copy.0 == game.0, "{seed}");
    }
}

#[test]
fn it_draws_credit_ahead_of_need() {
    let mut game = Game::with_mine("credit=on", "--metal platinum --quality 10 --teams 6");
    game.give("steward on build").weeks(1);
    // The purse held 5,000 gp. The chest is 10,000, with 12 team-weeks of wages, in round sums of 500.
    assert_eq!(game.view().principal(), gp(5_500.0));
}
