//! The judge's control: what can be done in secret, and what a player cannot get round.

use super::{Game, gp, judge};
use crate::game::language;
use crate::report::handout::handout;
use crate::report::scenario::ending;
use crate::sim::{Actor, Due, Event, Medal};
use crate::units::{Text, Week};

/// With a hostile encounter in the inbox, on the first seed from `seed` that gives one.
fn beset(seed: u64) -> Game {
    let met = |seed| {
        let mut game = Game::by_rules(super::unstoried(), "blank", seed, "encounters=play");
        game.give("hex add 0412 hills; survey 0412").weeks(4);
        let words = game.view().answers(game.inbox.items.front()?);
        words.iter().any(|answer| &*answer.word == "wait").then_some(game)
    };
    (seed..).find_map(met).unwrap()
}

fn lost(game: &Game) -> bool {
    game.count(|event| matches!(event, Event::Gambled { won: false, .. })) > 0
}

#[test]
fn a_refused_batch_tells_nothing_of_a_gamble() {
    let refusal = |game: &Game, orders: [&str; 2]| {
        let lines = orders.map(|order| (String::new(), order));
        let applied = language::apply_sealed(&mut game.0.clone(), &lines, Actor::Player);
        applied.err().map(|why| why.to_string())
    };
    let start = beset(0);
    let mut outcomes = Vec::new();
    let mut refusals = Vec::new();
    for seed in 0..12 {
        let mut game = start.clone();
        game.0.tamper(|_, _, world| world.seed = seed);
        refusals.push([
            refusal(&game, ["answer 1 wait", "build large 1000"]),
            refusal(&game, ["answer 1 wait", "build small 5"]),
            refusal(&game, ["answer 1 wait", "hire"]),
        ]);
        outcomes.push(lost(game.give("answer 1 wait")));
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
    refusals.dedup();
    assert!(matches!(&refusals[..], [[Some(_), Some(why), None]] if why.contains("went badly")));
}

#[test]
fn a_gamble_is_lost_out_of_stock_when_the_purse_is_empty() {
    let mut rich = beset(0);
    let loss = -rich.clone().give_with("answer 1 wait", &[6]).gain();
    assert!(loss > gp(0.0));
    rich.give("cash -5000; metal hold; stock iron 100000");
    let before = rich.view().net_worth();
    rich.give_with("answer 1 wait", &[6]);
    assert_eq!(before - rich.view().net_worth(), loss);
    assert!(rich.cash() < gp(0.2), "only as much is sold as is needed");
}

#[test]
fn a_forced_sale_brings_what_the_stock_was_valued_at() {
    let mut game = Game::scenario("debt", 1, "path=off encounters=off breakthroughs=off");
    let cash = game.cash().figure();
    game.give(&format!(
        "cash -{cash}; hex add Moor; mine add heap --hex Moor --metal iron --quality 5 --stock 2000; \
         ore heap hold"
    ));
    game.0.tamper(|_, domain, _| {
        domain.mines.iter_mut().for_each(|mine| mine.crew.teams = 0);
        let due = Due { week: Week(1), amount: gp(1000.0), reason: Text::made("the bank") };
        domain.scenario.as_mut().unwrap().dues = [due].into_iter().collect();
    });
    // 1,000 stone of iron at 2 gp, less 500 gp for the smelting.
    assert_eq!(game.view().stock_value(), gp(1500.0));
    assert_eq!(game.weeks(1).cash(), gp(500.0));
    assert!(game.view().running_scenario().is_some());
}

#[test]
fn cash_cannot_be_sold_past_its_limit_and_can_always_be_mended() {
    let mut game = Game::quiet("");
    game.give("stock gold 1,000,000,000,000");
    assert!(game.refusal("sell").contains("limit for cash"));
    assert_eq!(game.weeks(5).view().realm.week.0, 1, "the week's own sale stops the clock");
    assert_eq!(game.give("cash -150,000,000,000,000").weeks(1).gain(), gp(0.0));
    assert_eq!(game.view().realm.week.0, 2);
}

#[test]
fn a_planted_report_cannot_be_told_from_a_true_one() {
    let surveyed = |metal: &str| {
        let mut game = Game::quiet("");
        game.give("surveyor Owner survey 1; surveyor Owner identify 1; hex veins 0412 1");
        game.give(&format!("hex vein 0412 1 metal {metal}; survey 0412")).weeks(4);
        game
    };
    let mut planted = surveyed("copper");
    let name = planted.crow().name.clone();
    planted.give(&format!("set \"{name}\" believed platinum"));
    assert_eq!(*planted, *surveyed("platinum"));
    assert!(!handout(planted.view(), None, Week(0), false).text().contains("copper"));
    planted.give(&format!("reveal \"{name}\""));
    assert!(planted.refusal(&format!("set \"{name}\" believed tin")).contains("for certain"));
}

#[test]
fn a_secret_omen_bears_on_tunnels_and_shows_nowhere() {
    let mut open = Game::with_mine("", "");
    let mut secret = open.clone();
    secret.give("hex set 0412 omen cursed --secret");
    assert_eq!((&*secret, secret.view().realm), (&*open, open.view().realm));
    open.give("hex set 0412 omen cursed; breakthrough crow");
    secret.give("breakthrough crow");
    let [open_tunnel, secret_tunnel] = [&open, &secret].map(|game| &game.underground.tunnels[0]);
    assert_eq!((open_tunnel.modifier, secret_tunnel.modifier), (-1, 0));
    assert_eq!(open_tunnel.stages, secret_tunnel.stages);
    assert_eq!(open.truth().beyond(open_tunnel.id), secret.truth().beyond(open_tunnel.id));
    assert!(secret.refusal("hex set 0412 pacified yes --secret").contains("only a hex's omen"));
}

#[test]
fn a_planted_vein_is_unknown_until_a_survey_finds_it() {
    let mut game = Game::quiet("");
    game.give("surveyor Owner survey 1; hex veins 0412 2");
    let before = game.clone();
    game.give(
        "mine add Lure --hex 0412 --metal tin --quality 2 --depth 30 --believed gold --secret",
    );
    assert_eq!(*game, *before);
    game.give("survey 0412").weeks(4);
    assert!(game.story().contains("counts 3 veins"));
    assert!(game.story().contains("finds Lure, said to be gold, behind 30 ft"));
    assert_eq!(game.truth().ore(game.crow().id).unwrap().to_string(), "tin Q2");
    assert!(game.refusal("mine add B --hex 0412 --teams 1 --secret").contains("nobody has found"));
}

#[test]
fn the_reason_for_a_sum_can_be_kept_from_the_players() {
    for rest in ["", "--every 1m"] {
        let mut secret = Game::quiet("");
        secret.give(&format!("cash -50 the steward is stealing --secret {rest}")).weeks(4);
        assert_eq!(*secret, **Game::quiet("").give(&format!("cash -50 {rest}")).weeks(4));
        assert!(format!("{:?}", secret.truth().journal()).contains("the steward is stealing"));
    }
}

#[test]
fn a_delay_is_not_shaken_off_by_a_recall() {
    let mut game = Game::quiet("");
    game.give("survey 0412; surveyor Owner delay 20").weeks(5).give("recall Owner; survey 0412");
    assert_eq!(game.surveyors[0].task.unwrap().weeks_left, 15 + 4);
    game.give("recall Owner").weeks(15).give("survey 0412");
    assert_eq!(game.surveyors[0].task.unwrap().weeks_left, 4);
}

#[test]
fn hindsight_is_only_for_a_lone_player() {
    let told = |game: &Game, actor| {
        let text = ending(&game.0, actor, None, &[]).unwrap().text();
        (text.contains("--seed 987654"), text.contains("never found out"))
    };
    let start = Game::scenario("inheritance", 987_654, "");
    assert_eq!(told(start.clone().give("retire"), Actor::Player), (true, true));
    let mut judged = start.clone();
    judged.give("note The mayor lies; retire");
    assert_eq!(told(&judged, Actor::Player), (false, false));
    assert_eq!(told(&judged, judge()), (true, true));
}

#[test]
fn a_medal_won_with_the_judges_help_or_real_dice_is_marked() {
    let is_marked = |game: &Game| game.scenario.as_ref().unwrap().marked;
    let start = Game::scenario("inheritance", 1, "");
    assert!(!is_marked(start.clone().give("note x; date 412; setting dice=players").weeks(48)));
    let mut bought = start.clone();
    bought.give("cash 1,000,000").weeks(48);
    assert_eq!(bought.scenario.as_ref().unwrap().outcome.unwrap().medal, Some(Medal::Gold));
    assert!(is_marked(&bought));
    assert!(is_marked(start.clone().give("survey 0202").weeks_with(4, &[1])));
}
