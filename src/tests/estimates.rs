//! The estimate of a week, and the advice that is read from it.

use super::random::{Random, seeds};
use super::{Game, gp};
use crate::advice::{Prospect, SmelterCase, Stoppage, Upshot, Warning, next_team, warnings};
use crate::game::language;
use crate::report::{Tone, counsel};
use crate::sim::{Act, Actor, Gain, MineId, Order, OwnerId};
use crate::units::Money;

const TIN: &str = "mine add tin --hex 0412 --metal tin --quality 3 --depth 80 --life 500";

fn order(game: &Game, typed: &str) -> Order {
    match language::read(game.view(), typed, Actor::Player) {
        Ok(Some(Act::Order(order))) => order,
        other => panic!("{typed}: {other:?}"),
    }
}

fn in_cash(gold: f64) -> Gain {
    Gain { cash: gp(gold), stock: Money::ZERO }
}

fn nags(game: &Game) -> Vec<Warning> {
    let mut all = warnings(game.view());
    all.retain(|it| matches!(it, Warning::IdleVein { .. } | Warning::WorthDigging(_)));
    all
}

/// Crow's one team of iron fills the smelter, and gains as much from it as the tin would.
fn full_smelter() -> Game {
    let mut game = Game::with_mine("", "--teams 1");
    game.give("smelter add medium").give(TIN);
    game
}

#[test]
fn a_vein_that_pays_only_in_a_smelter_is_not_urged_when_that_is_full() {
    // 100 stone of Q3 tin holds 60 gp. Hired smelting takes 25, and one's own 5.
    let mut game = full_smelter();
    assert_eq!(nags(&game), []);
    assert_eq!(next_team(game.view(), &game.mines[1]), Some(in_cash(60.0 - 25.0 - 40.0)));

    game.give("teams crow 0");
    let first = in_cash(60.0 - 5.0 - 40.0);
    assert_eq!(nags(&game), [Warning::IdleVein { mine: MineId(1), first, each: false }]);
}

#[test]
fn a_vein_that_loses_for_want_of_a_smelter_is_warned_of() {
    let mut game = full_smelter();
    game.give("teams tin 1");
    assert!(warnings(game.view()).contains(&Warning::Losing(MineId(1), gp(5.0))));
}

#[test]
fn a_paused_or_halted_mine_does_not_nag() {
    for mine in ["", "--dug 60 --believed platinum"] {
        let idle = Game::with_mine("", mine);
        assert_eq!(nags(&idle).len(), 1, "{mine}");
        for orders in ["teams crow 1; teams crow 0", "set crow halted yes", "set crow fall yes"] {
            assert_eq!(nags(idle.clone().give(orders)), [], "{mine}: {orders}");
        }
    }
}

#[test]
fn a_prospect_gains_from_a_full_smelter_only_what_it_adds() {
    let profit = |metal: &str| {
        let mut game = full_smelter();
        game.give(&format!("mine add meg --hex 0412 {metal} --dug 0; reveal meg"));
        Prospect::of(game.view(), &game.mines[2]).profit
    };
    assert_eq!(profit("--metal tin --quality 3"), Money::ZERO);
    // Gold clears 350 gp, and its 6 stone put out iron that gained 0.2 gp on each.
    assert_eq!(profit("--metal gold --quality 5"), gp(350.0 - 1.2).rounded());
}

#[test]
fn payback_is_for_as_many_smelters_as_are_bought() {
    // Three teams dig 18 stone of gold, and a smelter saves 40 gp on each. One small one takes it all.
    let game = Game::with_mine("", "--metal gold --teams 3");
    let said = |typed: &str| counsel::details(game.view(), &order(&game, typed)).text();
    assert!(said("build small").contains("+720/wk, repays in 2 wk"), "{}", said("build small"));
    assert!(said("build small 2").contains("+720/wk, repays in 3 wk"));
}

#[test]
fn a_purchase_that_stops_the_work_says_so_first() {
    let mut game = Game::scenario("debt", 1, "");
    game.give("teams Bond 6; teams Last 6");
    let build = order(&game, "build small");
    let stoppage = Some(Stoppage { unpaid: 12, is_total: true });
    let small = game.view().rules.smelters.usual();
    assert_eq!(SmelterCase::of(game.view(), small, 1).stoppage, stoppage);

    let (price, tone) = counsel::price(game.view(), &build, game.view().check(&build).unwrap());
    assert!(price.starts_with("This stops the work") && tone == Tone::Bad, "{price}");
    assert!(!counsel::details(game.view(), &build).text().contains("repays"));
    assert!(warnings(game.give("build small").view()).contains(&Warning::WagesShort(12)));
    assert_eq!(game.weeks(1).last_week.unpaid, 12);
}

#[test]
fn a_quoted_gain_is_the_change_that_the_order_makes() {
    let mut changes = 0;
    for (seed, mut random) in seeds(12) {
        let mut game = random.played(seed, 6, super::judge());
        for _ in 0..150 {
            let typed = match random.below(2) {
                0 => random.order(game.view(), Actor::Player),
                _ => telling_order(&mut random, &game),
            };
            let Ok(Some(Act::Order(order))) = language::read(game.view(), &typed, Actor::Player)
            else {
                continue;
            };
            let before = game.view().estimate();
            let upshot = Upshot::of(game.view(), &order);
            if game.0.order(OwnerId::FIRST, &order, &mut game.0.dice()).is_err() {
                continue;
            }
            if let Some(quoted) = upshot.gain {
                let after = game.view().estimate();
                assert_eq!(quoted, after.gain_over(before), "seed {seed}: {typed}");
                assert_eq!(quoted.cash, game.view().weekly_net() - before.gain.cash);
                changes += u32::from(quoted != Gain::default());
            }
            if random.below(10) == 0 {
                game.weeks(1);
            }
        }
    }
    assert!(changes > 200, "only {changes} orders changed anything");
}

/// One of the orders that bear on the weekly figure.
fn telling_order(random: &mut Random, game: &Game) -> String {
    let mine = language::join([&*random.pick(&game.mines).name]);
    let count = random.below(8);
    match random.below(8) {
        0..3 => format!("teams {mine} {count}"),
        3 | 4 => format!("ore {mine} {}", random.pick(&["best", "own", "hire", "raw", "hold"])),
        5 => format!("build {} {}", random.pick(&["small", "medium"]), count / 4 + 1),
        6 => random.pick(&["metal hold", "metal sell", "metal sell --at 100", "hire"]).into(),
        _ => format!("cutters {count}"),
    }
}

/// Open metal veins and approaches, with no stock and nothing left to luck.
fn certain_game(random: &mut Random) -> Game {
    let hiring = random.pick(&["always", "contract", "never"]);
    let mut game = Game::quiet(&format!("hired-smelting={hiring}"));
    for number in 0..4 {
        let metal = random.pick(&["copper", "tin", "iron", "silver", "gold"]);
        let quality = random.below(10) + 1;
        let dug = random.pick(&[80, 80, 80, 0]);
        let vein = format!("--metal {metal} --quality {quality} --depth 80 --dug {dug} --life 500");
        game.give(&format!("mine add m{number}x --hex 0412 {vein}"));
    }
    game.give("cash 50000 stake");
    for _ in 0..12 {
        let typed = telling_order(random, &game);
        game.give(&typed);
    }
    let purse = random.pick(&[0, 35, 130, 400, 900, 20_000]);
    let reserve = random.pick(&[0, 0, 100, 350]);
    let toll = gp(purse.into()) - game.cash();
    game.give(&format!("cash {} toll; standing reserve {reserve}", toll.figure()));
    game.give(random.pick(&["", "shaft 0412 --teams 2", "set m0x halted yes"]));
    game
}

#[test]
fn with_no_luck_in_it_the_week_goes_as_estimated() {
    for (seed, mut random) in seeds(150) {
        let mut game = certain_game(&mut random);
        let estimate = game.view().estimate();
        let cash = game.cash();
        let stock = game.view().stock_value();
        game.weeks(1);
        let gain = Gain { cash: game.cash() - cash, stock: game.view().stock_value() - stock };
        assert_eq!(estimate.gain, gain, "seed {seed}");
        assert_eq!(estimate.unpaid, game.last_week.unpaid, "seed {seed}");
    }
}

#[test]
fn the_estimate_knows_which_teams_will_dig_no_ore() {
    // A team of Q5 iron brings in 150 gp, and is paid 40.
    for (orders, diggers, paid) in [
        ("set crow soundness 0; repair crow work", 4, 5),
        ("set crow life 2; reveal crow --life", 2, 2),
    ] {
        let mut game = Game::with_mine("timber=rots", "--teams 5");
        let cash = game.give(orders).cash();
        let net = gp(f64::from(diggers * 150 - paid * 40));
        assert_eq!(game.view().weekly_net(), net, "{orders}");
        assert_eq!(game.weeks(1).cash() - cash, net, "{orders}");
    }
}

#[test]
fn a_halt_that_has_run_out_is_not_held_against_next_week() {
    let mut game = Game::with_mine("", "--teams 1");
    game.weeks(1).0.tamper(|realm, domain, _| {
        domain.mines[0].halt = Some(crate::sim::Halt::Until(realm.week));
    });
    let cash = game.cash();
    assert_eq!(game.view().weekly_net(), gp(110.0));
    assert_eq!(game.weeks(1).cash() - cash, gp(110.0));
}
