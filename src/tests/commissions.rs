//! Commissions. Six teams on Crow's quality 5 iron dig 600 st of metal a week.

use std::sync::Arc;

use super::{Game, gp, unstoried};
use crate::game::{Stop, advance};
use crate::rules::{Commissions, Rules};
use crate::sim::{Account, Actor, Delivery, Matter};
use crate::units::{Money, Tenths, Week};

pub const IRON: &str = "mine add crow --hex 0412 --metal iron --quality 5 --depth 20";

/// In week 25, with 50,000 gp and no whim in the terms.
fn offered(settings: &str, orders: &str) -> Game {
    let mut game = week_before(settings, orders);
    game.weeks(1);
    game
}

fn week_before(settings: &str, orders: &str) -> Game {
    week_before_by(unstoried(), settings, orders)
}

pub fn week_before_by(mut rules: Arc<Rules>, settings: &str, orders: &str) -> Game {
    Arc::make_mut(&mut rules).commissions.whim_percent = 0;
    let mut game = Game::quiet_by(rules, &format!("markets=towns commissions=6 {settings}"));
    game.give("town add Aurun --hex 0412 --class 1; cash 45000").give(orders);
    assert!(game.weeks(24).inbox.items.is_empty());
    game
}

fn offers(game: &Game) -> Vec<Delivery> {
    match game.inbox.items.back().map(|item| &item.matter) {
        Some(Matter::Commissions(offers)) => offers.clone(),
        _ => Vec::new(),
    }
}

pub fn settled(game: &Game) -> Money {
    let lines = game.ledger.lines.iter().filter(|line| line.account == Account::Deliveries);
    lines.map(|line| line.amount).sum()
}

#[test]
fn the_terms_go_by_what_the_owner_knows_and_by_nothing_else() {
    let terms = |life: u32| {
        let offers = offers(&offered("", &format!("{IRON} --life {life}")));
        assert!(offers.iter().all(|it| (it.due, it.deposit) == (Week(31), gp(4_000.0))));
        Vec::from_iter(offers.iter().map(|it| (it.amount, it.bonus)))
    };
    // 16 veins in 20 last 22% of 109 miner-weeks, so the chance is 16/20 of 90%. At worst the bonus is
    // 4,000 x (28% + 25%) / 72%, and it is less for the veins that would give over half. And 14 in 20
    // outlast five weeks of full crews: under 4,000 x 62% / 63%. A mishap alone makes 10% + 25%.
    let [(least, first), (most, second)] = terms(500)[..] else { panic!("not two") };
    assert_eq!((least, most), (Tenths(23_000), Tenths(30_000)));
    assert!((gp(1_944.0)..gp(2_900.0)).contains(&first), "{first}");
    assert!((first..gp(3_900.0)).contains(&second), "{second}");
    assert_eq!(terms(3), terms(500));
}

#[test]
fn one_that_is_nearly_sure_is_not_offered_alone() {
    assert!(offers(&offered("", &format!("{IRON} --life 500; reveal crow --life"))).is_empty());
}

#[test]
fn no_metal_is_asked_for_that_would_cost_more_than_the_deposit_in_better_ore() {
    let rich = "mine add rook --hex 0412 --metal platinum --quality 10 --depth 20 --life 5000";
    let mut game = week_before("labour=scarce", &format!("{IRON} --life 5000; {rich}; employ 6"));
    game.give("teams crow auto; teams rook auto; cash -49500").weeks(1);
    let metals = Vec::from_iter(offers(&game).iter().map(|it| it.metal.to_string()));
    assert!(metals.contains(&"platinum".into()) && !metals.contains(&"iron".into()), "{metals:?}");
}

#[test]
fn metal_that_is_hoarded_is_added_to_the_amount() {
    let game = offered("", &format!("{IRON} --life 500; metal hold; stock iron 700"));
    assert_eq!(offers(&game)[0].amount, Tenths(23_000 + 7_000));
}

#[test]
fn it_pays_its_bonus_and_raw_ore_counts() {
    for plan in ["best", "raw"] {
        let mut game = offered("", &format!("{IRON} --life 23"));
        let bonus = offers(&game)[0].bonus;
        game.give(&format!("answer 1 first; teams crow 6; ore crow {plan}")).weeks(6);
        assert_eq!(settled(&game), bonus, "{plan}");
    }
}

#[test]
fn a_deposit_is_part_of_net_worth_until_it_is_forfeited() {
    let mut game = offered("", &format!("{IRON} --life 500"));
    assert_eq!(game.give("answer 1 first").view().net_worth(), gp(50_000.0));
    assert_eq!(game.cash(), gp(46_000.0));
    assert_eq!(game.weeks(6).view().net_worth(), gp(46_000.0));
}

#[test]
fn a_patron_keeps_twice_the_share_of_the_deposit_that_is_missing() {
    // It takes 23 miner-weeks, and the deposit is 4,000 gp.
    for (life, lost) in [(22, 347.83), (12, 3_826.09), (11, 4_000.0)] {
        let mut game = offered("", &format!("{IRON} --life {life}"));
        game.give("answer 1 first; teams crow 6").weeks(6);
        assert_eq!(settled(&game), gp(-lost), "{life}");
    }
}

#[test]
fn a_promise_has_its_teams_before_other_digging_does() {
    let mut game = offered("labour=scarce", &format!("{IRON} --life 5000; employ 6"));
    game.give("mine add rook --hex 0412 --depth 90 --dug 0 --believed tin");
    game.give("teams crow auto; teams rook 3");
    let teams = |game: &Game| [game.mines[0].crew.teams, game.mines[1].crew.teams];
    assert_eq!(teams(&game), [3, 3]);
    assert_eq!(teams(game.give("answer 1 first")), [6, 0]);
    assert_eq!(teams(game.weeks(5)), [3, 3]);
}

#[test]
fn teams_on_auto_dig_what_is_promised_first_and_go_back_when_it_is_done() {
    let gold = "mine add rook --hex 0412 --metal gold --quality 9 --depth 20 --life 5000";
    let orders = format!("{IRON} --life 5000; {gold}; employ 6; teams crow auto; teams rook auto");
    let mut game = offered("labour=scarce", &orders);
    let teams = |game: &Game| [game.mines[0].crew.teams, game.mines[1].crew.teams];
    assert_eq!(teams(&game), [0, 6]);
    let place = offers(&game).iter().position(|it| &*it.metal == "iron").unwrap();
    let offer = offers(&game)[place];
    let odds = game.view().reserves_by(offer.metal, offer.due).chance_of(offer.amount);
    assert_eq!(teams(game.give(&format!("answer 1 {}", Commissions::WORDS[place]))), [6, 0]);
    assert_eq!(game.view().chance_of_meeting(&offer), odds, "taking it does not move its odds");
    assert!(game.view().cost_of_promises() > gp(0.0));
    assert_eq!(teams(game.weeks(5)), [0, 6]);
    assert!(settled(&game) > gp(0.0));
}

#[test]
fn to_promise_a_metal_that_is_not_yet_reached_begins_the_digging() {
    let mut game = offered(
        "",
        "mine add crow --hex 0412 --metal iron --quality 5 --depth 6 --dug 0 --life 900 --believed iron",
    );
    assert_eq!(game.give("answer 1 first").crow().crew.teams, 3);
}

#[test]
fn none_is_offered_for_nothing_or_too_near_a_deadline_and_one_lapses_in_a_week() {
    assert!(offers(&offered("", "note idle")).is_empty());
    assert!(offers(offered("", &format!("{IRON} --life 500")).weeks(1)).is_empty());
    let mut game = Game::scenario("first-claim", 1, "");
    assert_eq!(game.weeks(38).view().weeks_to_commissions(), Some(5));
    assert_eq!(game.weeks(6).view().weeks_to_commissions(), None);
}

#[test]
fn time_stops_when_a_promise_begins_to_fail_and_a_prospect_could_save_it() {
    let stop = |depth: u32| {
        let mut game = offered("", &format!("{IRON} --life 6"));
        game.give("answer 1 first; teams crow 6; standing usual");
        game.give(&format!("mine add rook --hex 0412 --depth {depth} --dug 0 --believed iron"));
        let mut dice = game.0.dice();
        advance(&mut game.0, &mut dice, 4, Stop::ForChoice, Actor::Player, |_| true);
        game.view().realm.week
    };
    // Three teams dig 6 ft a week, and Crow is spent in the first.
    assert_eq!((stop(18), stop(90)), (Week(26), Week(29)));
}

#[test]
fn the_foreman_signs_nobody_for_work_that_a_promise_has_left_undone() {
    let employed = |answer: &str| {
        let mut game = offered("labour=scarce", &format!("{IRON} --life 5000; employ 6"));
        game.give("mine add rook --hex 0412 --metal gold --quality 10 --depth 20 --life 5000");
        game.give(&format!("teams crow auto; teams rook auto; answer 1 {answer}"));
        game.give("standing foreman on").weeks(1).workforce.employed
    };
    assert_eq!(employed("first"), 6);
    assert!(employed("decline") > 6);
}

#[test]
fn the_odds_of_a_promise_allow_for_a_mine_that_stands_idle() {
    let mut game = Game::with_mine("", "--teams 6");
    let in_five_weeks =
        |game: &Game| game.view().reserves(game.crow().believed().unwrap(), 5).amount_at(50).0;
    // Six teams raise 600 st of iron a week.
    assert_eq!(in_five_weeks(game.give("reveal crow --life")), 5 * 6_000);
    assert_eq!(in_five_weeks(game.give("pause crow to3")), 2 * 6_000);
}
