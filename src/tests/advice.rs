//! Appraisals and forecasts, against exact arithmetic.

use super::{Game, gp, judge};
use crate::advice::{
    Appraisal, Forecast, Progress, Prospect, Start, Warning, compare, warnings, weekly_net,
};
use crate::game::language;
use crate::sim::Actor;
use crate::sim::Hiring;

fn forecast(start: &Start, weeks: u32, trials: u32) -> Forecast {
    compare(start, weeks, trials, &[], &Progress::default()).unwrap().0
}

#[test]
fn the_judges_forecast_of_one_mine_is_exact() {
    let mut game = Game::with_mine("", "--life 30");
    game.give("teams crow 2; ore crow hire");
    let cash = forecast(&Start::of(&game.0, judge()), 48, 64).cash;
    assert_eq!([cash.low, cash.middle, cash.high], [gp(5000.0 + 30.0 * 110.0); 3]);
}

#[test]
fn the_players_forecast_draws_a_life_that_fits_what_was_worked() {
    let mut game = Game::with_mine("", "--worked 30 --life 1");
    game.give("teams crow 1");
    // Lives of 31 to 40: nine plain rolls, as 33 is doubles; 11 and then 5, 6 or 7; 22 and then 3 or 4;
    // 33 and then 1. Lives of 30 or less: 28 plain rolls; 11 and then 1 to 4; 22 and then 1 or 2.
    let ends_within_ten = (0.09 + 0.0006) / (1.0 - 0.28 - 0.0006);
    let worths = forecast(&Start::from_knowledge(game.view()), 11, 8_000).worths;
    let short =
        worths.iter().filter(|worth| **worth < gp(5000.0 + 11.0 * 110.0)).count() as f64 / 8_000.0;
    assert!((short - ends_within_ten).abs() < 0.012, "{short} against {ends_within_ten}");
    assert_eq!(worths.iter().min(), Some(&gp(5110.0)));
}

#[test]
fn a_plan_is_compared_on_the_same_luck() {
    let mut game = Game::with_mine("path=printed", "");
    game.give("teams crow 1");
    let plan = language::read(game.view(), "title Elsewhere", Actor::Player).unwrap().unwrap();
    let (usual, tried) =
        compare(&Start::from_knowledge(game.view()), 48, 100, &[plan], &Progress::default())
            .unwrap();
    assert!(usual.cash.low < usual.cash.high);
    assert_eq!(Some(usual), tried);
}

#[test]
fn threads_and_the_campaigns_own_dice_change_nothing() {
    let run = |threads: usize, seed: u64| {
        let mut game = Game::scenario("inheritance", 1, "");
        game.give("steward on").0.tamper(|_, _, world| world.seed = seed);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| forecast(&Start::from_knowledge(game.view()), 100, 70))
    };
    let alone = run(1, 1);
    assert_eq!((alone.weeks, &alone), (48, &run(2, 99)));
}

#[test]
fn smelter_payback() {
    let rules = crate::rules::Rules::built_in();
    let payback = |metal: usize, size: usize| {
        let metal = &rules.metals.as_slice()[metal];
        Appraisal::of(&rules, metal, metal.price, 5.try_into().unwrap())
            .payback(&rules.smelters.as_slice()[size], Hiring::Always)
    };
    assert_eq!(
        payback(3, 1),
        Some((100, 200)),
        "iron saves 40 gp a miner-week, and a medium smelter takes half of one"
    );
    assert_eq!(payback(6, 0), Some((5, 2)), "gold saves 202.5 gp on selling raw");
}

#[test]
fn a_report_is_weighed_by_the_odds_of_a_lucky_guess() {
    let game = Game::with_mine("", "--dug 0 --believed copper");
    let prospect = Prospect::of(game.view(), game.crow());
    assert!((prospect.right - (0.5 + 0.5 * 0.45)).abs() < 1e-9);
    assert_eq!(prospect.cost, gp(1600.0));
}

#[test]
fn the_weekly_figure_follows_the_orders_in_force() {
    for (mine, orders, net) in [
        ("--metal gold --quality 3", "ore crow hire", -70.0),
        ("--metal gold --quality 3", "", 27.5),
        ("", "ore crow raw", 10.0),
        ("", "ore crow own", -40.0),
        ("", "metal hold", -90.0),
        ("", "cash -4990 toll", 0.0),
        // Two mines share one smelter's 100 stone, which saves 20 gp in all.
        (
            "",
            "smelter add medium; mine add meg --hex 0412 --metal iron --quality 5 --teams 1",
            240.0,
        ),
    ] {
        let mut game = Game::with_mine("", mine);
        let before = game.give("teams crow 1").give(orders).cash();
        assert_eq!(weekly_net(game.view()), gp(net), "{orders}");
        assert_eq!(game.weeks(1).cash() - before, gp(net), "{orders}");
    }
}

#[test]
fn the_form_for_cutters_says_how_long_large_stones_take() {
    let mut game = Game::quiet("");
    game.give("mine add crow --hex 0412 --metal brilliant --life 9");
    // One stone of 4,000 gp: a d4 less one, and a d100 plus 80. A cutter finishes 100 gp a week.
    game.give("ore crow hold; teams crow 1").weeks_with(1, &[2, 50]);
    let form =
        crate::report::counsel::details(game.view(), &crate::sim::Order::Cutters { count: 1 });
    assert!(form.text().contains("take 40 weeks each"), "{}", form.text());
}

#[test]
fn the_weekly_figure_gives_a_large_stone_one_cutter() {
    let mut game = Game::quiet("");
    game.give("mine add crow --hex 0412 --metal brilliant --life 9");
    game.give("ore crow hold; teams crow 1").weeks_with(1, &[2, 50]);
    game.give("teams crow 0; ore crow own; cutters 10");
    assert_eq!(weekly_net(game.view()), gp(100.0 - 10.0 * 18.75));
}

#[test]
fn the_weekly_figure_counts_what_cutters_cut() {
    let mut game = Game::with_mine("", "--metal gem --teams 1");
    let uncut = weekly_net(game.view());
    // A cutter finishes 100 gp a week, which would have fetched 10 uncut.
    assert_eq!(weekly_net(game.give("cutters 1").view()) - uncut, gp(100.0 - 10.0 - 18.75));
}

#[test]
fn stop_loss_and_its_warning_go_by_the_mines_own_order() {
    let mut game = Game::with_mine("", "--metal gold --quality 3 --dug 78 --teams 1");
    let mut unstopped = game.give("ore crow hire").clone();
    assert_eq!(game.give("standing stop-loss on").weeks(1).crow().crew.teams, 0);
    let losing = Warning::Losing(game.crow().id, gp(70.0));
    assert!(warnings(unstopped.weeks(1).view()).contains(&losing));
}

#[test]
fn a_report_of_gold_that_proves_to_be_tin_is_a_moment() {
    let headlines = |believed: &str| {
        let mine = format!("--metal tin --believed {believed} --depth 4 --dug 0 --teams 2");
        let then = Game::with_mine("", &mine);
        let mut game = then.clone();
        let now = game.weeks(1).view();
        let told = crate::report::moments::banners(now, crate::advice::moments(then.view(), now));
        Vec::from_iter(told.into_iter().map(|banner| banner.headline))
    };
    assert_eq!(headlines("gold"), ["A false report"]);
    assert!(headlines("lead").is_empty());
}
