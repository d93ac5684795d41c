//! Towns' prices and haulage. Aurun, of class III, has an appetite of 4,000 gp, and lies two hexes
//! of hills from Crow: 12 cp a stone.

use super::{Game, gp};
use crate::sim::{Account, Affair, Event, Mart, TownId};
use crate::units::{Key, Money};

const GOLD: Key = Key::literal("gold");
const IRON: Key = Key::literal("iron");

pub fn near_aurun(settings: &str, mine: &str) -> Game {
    let mut game = Game::with_mine(&format!("markets=towns {settings}"), mine);
    game.give("hex add 0413 hills; hex add 0414 clear; town add Aurun --hex 0414 --class 3");
    game
}

fn percent(game: &Game, town: usize, goods: Key) -> u32 {
    game.view().slope(Mart::Town(TownId(town)), goods).percent_now()
}

fn booked(game: &Game, account: Account) -> Money {
    let lines = game.ledger.lines.iter().filter(|line| line.account == account);
    lines.map(|line| line.amount).sum()
}

#[test]
fn a_sale_walks_down_the_slope_and_an_eighth_of_the_glut_clears_each_week() {
    let mut game = near_aurun("", "");
    // 6,000 gp of gold takes off 15%, and so 7.5% on average.
    assert_eq!(game.give("stock gold 40").view().stock_value(), gp(5550.0));
    assert_eq!(game.give("sell").gain(), gp(5550.0));
    assert_eq!((percent(&game, 0, GOLD), percent(&game, 0, IRON)), (85, 100));
    // The glut falls to 5,250 gp, and then to 4,593.75.
    assert_eq!(percent(game.weeks(1), 0, GOLD), 87);
    assert_eq!(percent(game.weeks(1), 0, GOLD), 89);
}

#[test]
fn no_glut_takes_a_price_under_half() {
    // The first 20,000 gp sell at three quarters on average, and the other 40,000 at half.
    let mut game = near_aurun("", "");
    assert_eq!(game.give("stock gold 400; sell").gain(), gp(35_000.0));
    assert_eq!(percent(&game, 0, GOLD), 50);
}

#[test]
fn one_owners_sale_lowers_the_price_for_the_next() {
    let mut game = near_aurun("", "");
    game.give("title Thora; owner add Wren --cash 0; as Wren stock gold 40; as Wren sell");
    // From 85% down to 70%.
    assert_eq!(game.give("as Thora stock gold 40; as Thora sell").gain(), gp(4650.0));
}

#[test]
fn the_judges_demand_adds_a_tenth_for_each_point() {
    let mut game = near_aurun("", "");
    game.give("town demand Aurun gold 2; stock gold 40; sell");
    assert_eq!(game.gain(), gp(5550.0 * 1.2));
}

#[test]
fn hired_smelting_hauls_the_ore_and_ones_own_hauls_the_metal() {
    // 200 stone of ore holds 100 of iron, whose 200 gp lose a quarter of one percent.
    let mut hired = near_aurun("", "--teams 1");
    assert_eq!(hired.view().weekly_net(), gp(199.5 - 50.0 - 24.0 - 40.0));
    assert_eq!(hired.weeks(1).gain(), gp(199.5 - 50.0 - 24.0 - 40.0));
    assert_eq!(booked(&hired, Account::Haulage), gp(-24.0));

    let mut own = near_aurun("", "--teams 1");
    assert_eq!(own.give("smelter add medium 2").weeks(1).gain(), gp(199.5 - 10.0 - 12.0 - 40.0));
}

#[test]
fn held_metal_still_owes_its_haulage_and_its_tithe() {
    let mut game = near_aurun("", "--teams 1");
    game.give("smelter add medium 2; metal hold; tithe 0412 10").weeks(1);
    let before = game.cash();
    assert_eq!(game.view().stock_value(), gp(199.5 - 19.95 - 12.0));
    assert_eq!(game.give("sell").cash() - before, gp(199.5 - 19.95 - 12.0));
}

#[test]
fn with_no_town_the_market_class_stands_for_one_at_no_distance() {
    // Class IV takes 2,000 gp, so 6,000 gp lose 15% on average.
    let mut game = Game::with_mine("markets=towns market-class=4", "--teams 1");
    assert_eq!(game.clone().give("stock gold 40; sell").gain(), gp(5100.0));
    assert_eq!(game.weeks(1).gain(), gp(199.0 - 50.0 - 40.0));
}

#[test]
fn goods_are_shared_between_towns_unless_one_is_chosen() {
    let mut game = near_aurun("", "");
    game.give("hex add 0411 clear; town add Bree --hex 0411 --class 3; stock gold 40");
    assert_eq!(game.clone().give("sell").gain(), gp(6000.0 * 0.9625));
    assert_eq!(game.give("sell gold --to Bree").gain(), gp(5550.0));
    assert_eq!((percent(&game, 0, GOLD), percent(&game, 1, GOLD)), (100, 85));
}

#[test]
fn a_town_out_of_reach_cannot_be_chosen() {
    let mut game = near_aurun("", "");
    game.give("hex add 0408 clear; town add Bree --hex 0408 --class 1");
    assert!(game.refusal("metal sell --to Bree").contains("build a road to it first"));
}

#[test]
fn a_vein_on_auto_takes_teams_only_while_the_next_one_pays() {
    // In a village a team's 200 gp of iron is felt fifteen times over, and the first is met half
    // way: 37.5% off leaves 125 gp, against 114 of costs. The second would sell at half price.
    let mut game = near_aurun("", "");
    game.give("town set Aurun class 6; teams crow auto");
    assert_eq!(game.crow().crew.teams, 1);
    assert_eq!(game.give("town set Aurun class 1").crow().crew.teams, 6);
}

#[test]
fn news_is_known_before_it_moves_a_price_and_lasts_a_season() {
    let mut game = near_aurun("prices=market", "");
    while game.view().realm.news.is_empty() {
        assert!(game.weeks(1).view().realm.week.0 < 100, "two years with no news");
    }
    let view = game.view();
    let news = view.realm.news[0];
    let kind = view.rules.towns.news[news.kind].clone();
    let goods = kind.goods.first().copied().unwrap_or(IRON);
    let notice = (news.from - view.realm.week).0;
    assert!((3..=6).contains(&notice));
    assert_eq!((news.until - news.from).0, 12);
    assert_eq!(
        game.count(|it| matches!(it, Event::Affair(it) if matches!(**it, Affair::News { .. }))),
        1
    );

    let moved = |game: &Game| game.view().news_percent(Mart::Town(TownId(0)), goods);
    assert_eq!(moved(game.weeks(notice - 1)), 0);
    assert_eq!(moved(game.weeks(1)), i64::from(kind.percent));
    assert!(!game.weeks(12).view().realm.news.contains(&news));
}

#[test]
fn under_fixed_prices_only_sales_move_them() {
    let mut game = near_aurun("", "");
    assert!(game.weeks(48).view().realm.news.is_empty());
    assert!(game.view().goods().all(|goods| percent(&game, 0, goods) == 100));
}

#[test]
fn last_weeks_receipts_add_up_to_what_the_mine_was_paid() {
    let mut game = near_aurun("", "--teams 1");
    game.weeks(2);
    let [receipt] = &game.receipts[..] else { panic!("{:?}", game.receipts) };
    assert_eq!((&*receipt.goods, &*receipt.town), ("iron", "Aurun"));
    // 200 stone of ore leave two hexes of hills.
    assert_eq!((receipt.price, receipt.haulage), (game.crow().last_week.value, gp(24.0)));
    assert!(game.give("teams crow 0").weeks(1).receipts.is_empty());
}
