//! Towns, labour and leases, by the keys.

use super::Desk;
use crate::sim::OwnerId;
use crate::tests::{Game, gp};

/// Crow reaches Aurun, and not Bree. Corvin has been selling iron, and wants hex 0413.
fn country() -> Game {
    let mut game = Game::with_mine("markets=towns labour=scarce", "--teams 2");
    game.give("hex add 0413 hills; hex add 0414 clear; town add Aurun --hex 0414 --class 3");
    game.give("hex add 0411 mountains; hex add 0410 hills; hex add 0409 clear");
    game.give("town add Bree --hex 0409 --class 2; setting leases=auction; title Thora");
    game.give("owner add Corvin --rival bold; as Corvin steward off");
    game.give("as Corvin stock iron 2000; as Corvin sell --to Aurun").weeks(4);
    game.give("as Corvin bid 0413 500");
    game
}

#[test]
fn the_living_country_at_80_by_24() {
    let mut desk = Desk::with(country().0);
    let screens = ["1", "2", "M", "w", "Esc R"];
    insta::assert_snapshot!(screens.map(|keys| desk.press(keys).screen()).join("\n"));
}

#[test]
fn each_form_shows_its_cost_before_the_order_is_given() {
    let mut desk = Desk::with(country().0);
    let cash = |desk: &Desk| desk.campaign().view(OwnerId::FIRST).cash();
    for (keys, cost) in [("M R", 150.0), ("M B", 200.0), ("1 P", 3000.0)] {
        let before = cash(&desk);
        desk.press(keys).shows(&gp(cost).to_string()).press("Enter");
        assert_eq!(before - cash(&desk), gp(cost), "{keys}");
    }
}

#[test]
fn a_lost_auction_is_news_and_the_winning_bid_is_not() {
    let mut desk = Desk::with(country().0);
    desk.order("bid 0413 300").press("Space Space").shows("Corvin").shows("300 gp").hides("500 gp");
}

#[test]
fn a_campaign_with_nothing_scarce_has_no_market_screen() {
    let mut desk = Desk::with(Game::with_mine("", "").0);
    for _ in 0..12 {
        assert!(!desk.press("Tab").screen().lines().nth(1).unwrap().contains("Market"));
    }
}

#[test]
fn a_form_grows_to_show_all_that_its_order_would_change() {
    let mut desk = Desk::with(country().0);
    desk.press("1 P").shows("Haul now").shows("Change").shows(":road 0412");
}

#[test]
fn being_overtaken_is_told_with_the_weeks_news() {
    let mut game = Game::with_mine("leases=auction", "--teams 0");
    game.give("title Thora; owner add Corvin --cash 100 --rival lean; as Corvin steward off");
    game.weeks(7).give("as Corvin cash 9000 windfall");
    let mut desk = Desk::with(game.0);
    desk.shows("Place 1 of 2").press("Space").shows("Corvin passes you");
}

#[test]
fn a_game_against_rivals_opens_by_naming_them() {
    Desk::with(Game::scenario("march", 1, "").0).shows("You compete with Corvin, Dagny, Oswin");
}

#[test]
fn paging_through_the_market_passes_over_no_line() {
    let mut desk = Desk::with(country().0);
    let mut seen = desk.press("M").screen();
    for _ in 0..8 {
        seen += &desk.press("PgDn").screen();
    }
    for line in ["too far", "opened by Corvin", "Corvin 2,", "Paid, gp", "Worth, gp", "To sign"] {
        assert!(seen.contains(line), "{line}");
    }
}

#[test]
fn a_week_played_early_is_the_same_week_and_misses_no_order_or_undo() {
    let mut by_span = Desk::with(country().0);
    by_span.order("teams crow 1").order("advance 3");

    let mut by_week = Desk::with(country().0);
    by_week.press("Space u").order("teams crow 1").press("Space Space Space");
    assert_eq!(by_week.campaign().realm().week.0, 7);
    assert!(by_week.campaign() == by_span.campaign());
}

#[test]
fn a_question_is_not_run_past_without_a_reminder() {
    let mut desk = Desk::with(Game::with_mine("charters=3", "").0);
    let week = |desk: &Desk| desk.campaign().realm().week.0;
    desk.press("Space Space Space").shows("The county sells its charters").hides("wants an answer");
    assert_eq!(week(desk.press("n").shows("wants an answer")), 3);
    assert!(week(desk.press("n")) > 3);
}

#[test]
fn a_charter_is_bought_by_its_letter_and_is_then_listed() {
    let mut desk = Desk::with(Game::with_mine("charters=3", "").0);
    desk.press("Space Space Space b").shows("You buy").press("Esc 5").shows("to week 75");
}

#[test]
fn a_sitting_tells_of_a_great_mines_end_and_of_a_medal_only_once() {
    let mut game = Game::scenario("first-claim", 1, "encounters=off rushes=off charters=off");
    game.give("set First life 10").weeks(1);
    let mut desk = Desk::with(game.clone().give("cash -2000").0.clone());
    desk.press("Space").shows("Played out").shows("It was silver Q9");

    let bronze = game.scenario.as_ref().unwrap().goals.bronze;
    let nearly = bronze - game.view().net_worth() - crate::units::Money::gp(100);
    game.give(&format!("set First life 900; cash {}", nearly.0 / 100));
    let mut desk = Desk::with(game.0.clone());
    desk.press("Space").shows("Bronze").press("Esc").order("build small 2");
    desk.press("Space").hides("Bronze").press("Space").hides("Bronze");
}

#[test]
fn a_form_that_is_too_dear_borrows_what_is_short() {
    let mut game = country();
    game.give("setting credit=on; teams crow 0");
    let cash = game.view().cash();
    game.give(&format!("cash {} tax", (gp(2000.0) - cash).signed()));
    let mut desk = Desk::with(game.0);
    // The road is 1,000 short. With three team-weeks in hand, the next round sum is 1,500.
    desk.press("1 P").shows("Costs 3,000 gp, so you would borrow 1,500 gp").shows("Haul now");
    let view = desk.press("Enter").scene().view;
    assert_eq!((view.cash(), view.debt()), (gp(500.0), gp(1500.0)));
    assert_eq!(view.realm.roadworks.len(), 1);
}

#[test]
fn an_answer_that_is_too_dear_asks_before_it_borrows() {
    let mut game = Game::with_mine("charters=3 credit=on", "--teams 3");
    game.weeks(3);
    let cash = game.view().cash();
    game.give(&format!("cash {} tax", (gp(1.0) - cash).signed()));
    let mut desk = Desk::with(game.0);
    desk.press("y").shows("It needs a loan").press("a").shows("The purse is short");
    assert_eq!(desk.choose("Leave it").scene().view.debt(), gp(0.0));
    assert!(desk.press("a Enter").shows("You buy").scene().view.debt() > gp(0.0));
}

#[test]
fn a_sitting_says_how_a_rumour_and_a_sinking_came_out() {
    let mut game = Game::quiet("sinkers=on");
    game.give("cash 5000; mine add crow --hex 0412 --metal tin --depth 6 --dug 0 --believed gold");
    game.give("set crow least-life 50; rumour crow inn; teams crow 3; sinkers 0412");
    let mut desk = Desk::with(game.0);
    desk.press("Space").shows("A false rumour").shows("not gold").hides("A new layer");
    desk.press("Space Space").shows("The sinkers have opened");
}

#[test]
fn a_sitting_warns_of_wages_that_cannot_be_met() {
    let mut game = Game::with_mine("", "--teams 3");
    Desk::with(game.0.clone()).press("y").hides("next week's wages");
    game.give("cash -4950 tax");
    Desk::with(game.0).press("y").shows("next week's wages, for 2 of your teams");
}

#[test]
fn news_that_a_long_question_crowds_is_cut_to_a_line_and_still_told() {
    let mut game = Game::with_mine("charters=3 sinkers=on", "");
    game.give("cash 190000");
    for hex in ["0101", "0102", "0103", "0104", "0105", "0106"] {
        game.give(&format!("hex add {hex} hills; sinkers {hex}"));
    }
    let mut desk = Desk::with(game.weeks(2).0.clone());
    desk.press("Space").shows("Keep your money").shows("0101").shows("0106").shows("…");
}

#[test]
fn a_sitting_warns_of_an_order_that_robs_a_vein() {
    let mut game = Game::with_mine("labour=scarce", "--teams 3");
    game.give(
        "teams crow auto; mine add meg --hex 0412 --metal gold --quality 9 --depth 6 --dug 0",
    );
    game.give("reveal meg").weeks(1);
    // All three teams leave iron where each cleared 110 gp, and are paid 40 each to dig.
    let warning = "That takes teams from crow, and costs 450 gp a week";
    Desk::with(game.0).press("y").shows("3 Dig meg").press("3").shows(warning);
}

#[test]
fn a_sitting_points_to_sinkers_while_cash_is_idle_and_the_ore_is_poor() {
    let sitting = |ore: &str, cash: &str| {
        let mut game = Game::with_mine("sinkers=on labour=scarce", &format!("{ore} --teams 3"));
        let mut desk = Desk::with(game.give(cash).give("reveal crow --life").0.clone());
        desk.press("y");
        desk
    };
    // Tin would keep the teams busy for thirty years. The sinkers ask 4,880 gp.
    sitting("--metal tin", "cash 5000").shows("10k gp lies idle").shows("Sinkers for 0412");
    sitting("--metal tin", "cash 4000").hides("lies idle");
    sitting("--metal platinum", "cash 5000").hides("lies idle");
}
