//! Charters: how they are sold and priced, and what each privilege does.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Game, gp, unstoried};
use crate::sim::{Effect, HexId, Matter, SaleLot};
use crate::units::Feet;

/// Each sale offers the one charter, `x`. Crow is Thora's, and its ore goes 12 cp a stone to Aurun.
fn selling(fields: &str, settings: &str, mine: &str) -> Game {
    let mut rules = unstoried();
    let list = format!(r#"[(name: "x", title: "the x", text: "So be it.", {fields})]"#);
    let charters = &mut Arc::make_mut(&mut rules).charters;
    charters.list = ron::from_str(&list).unwrap();
    charters.term_weeks = 48;
    charters.whim_percent = 0;
    charters.most_percent = 35;
    let mut game = Game::quiet_by(rules, settings);
    game.give("title Thora; hex add 0413 hills; hex add 0414 clear");
    game.give("town add Aurun --hex 0414 --class 3");
    game.give(&format!("mine add crow --hex 0412 --metal iron --quality 5 --life 500 {mine}"));
    game
}

/// Thora has it for nothing in week 1, and is left with her 5,000 gp.
fn holding(privileges: &str, settings: &str, orders: &str) -> Game {
    let fields = format!("price: 0, privileges: [{privileges}]");
    let mut game = selling(&fields, settings, "--depth 80");
    game.give(orders).give("setting charters=1").weeks(1).give("as Thora answer 1 x");
    game
}

fn lots(game: &Game, owner: &str) -> Vec<SaleLot> {
    let view = game.of(owner);
    let sale = view.inbox.items.iter().rfind(|it| matches!(it.matter, Matter::Charters(_)));
    let answers = sale.into_iter().flat_map(|item| view.answers(item));
    answers
        .filter_map(|it| if let Effect::Buy(lot) = it.effect { Some(lot) } else { None })
        .collect()
}

#[test]
fn the_price_is_a_share_of_what_it_would_bring_and_never_over_a_share_of_net_worth() {
    // Three teams sell 600 gp of iron a week, and clear 330. The term is 48 weeks.
    let price = |percent: u32, privilege: &str, orders: &str| {
        let fields = format!("price: {percent}, privileges: [{privilege}]");
        let mut game = selling(&fields, "charters=4", "--depth 80 --teams 3");
        lots(game.give(orders).weeks(4), "Thora")[0].price
    };
    // A twentieth of Wren's sales, which are taken to be the same, is 1,440 gp.
    assert_eq!(price(50, "Toll(5)", "owner add Wren"), gp(700.0));
    assert_eq!(price(100, "Toll(5)", "owner add Wren"), gp(1400.0));
    // 35% of 5,000 + 4 x 330 is 2,212.
    assert_eq!(price(200, "Toll(5)", "owner add Wren"), gp(2200.0));
    // Ore that is held counts for two thirds of its metal.
    assert_eq!(price(100, "Toll(5)", "ore crow hold; owner add Wren"), gp(950.0));
    // In debt, it is asked a week's sales. A charter that is no use today costs 3% of 28,800.
    assert_eq!(
        price(100, "Toll(5)", "loan 9000; cash -9000; cash -4000; owner add Wren"),
        gp(600.0)
    );
    assert_eq!(price(100, r#"Bounty("1 gp")"#, "note x"), gp(850.0));
    // Half of a week's haulage of 72 gp is a burden of 1,728.
    assert_eq!(price(100, "Haulage(50)", "setting markets=towns"), gp(-1700.0));
}

#[test]
fn a_week_of_idleness_does_not_make_a_charter_much_cheaper() {
    let price = |order: &str| {
        let fields = r#"price: 20, privileges: [Prices(goods: ["iron"], percent: 50, others: 0)]"#;
        let mut game = selling(fields, "markets=towns charters=24", "--depth 80 --teams 3");
        lots(game.weeks(23).give(order).weeks(1), "Thora")[0].price
    };
    assert!(price("teams crow 0") > price("note x").share(2, 3));
}

#[test]
fn one_owner_has_it_for_its_term_and_nobody_learns_the_price() {
    let mut game =
        selling(r#"price: 50, privileges: [Bounty("275 gp")]"#, "charters=4", "--depth 80");
    game.give("owner add Wren --cash 1000").weeks(4);
    // Half of twelve bounties is 1,650 gp, which is more than Wren is asked.
    assert_eq!(lots(&game, "Wren")[0].price, gp(350.0));
    assert_eq!(game.give("as Thora answer 1 x").gain(), gp(-1650.0));
    assert!(game.refusal("as Wren answer 1 x").contains("none"));
    let heard = game.story_of("Wren");
    assert!(heard.contains("Thora buys the x") && !heard.contains("1,650"), "{heard}");
    assert_eq!(lots(game.weeks(47), "Wren"), []);
    assert_eq!(lots(game.weeks(1), "Wren").len(), 1);
    assert!(game.story_of("Wren").contains("Thora no longer has the x"));
}

#[test]
fn with_no_answer_nothing_is_bought() {
    let mut game = selling("price: 10, privileges: [Assay]", "charters=4", "--depth 80");
    assert_eq!(game.weeks(5).inbox.items.len(), 1);
    assert_eq!((game.weeks(1).inbox.items.len(), game.gain()), (0, gp(0.0)));
}

#[test]
fn charters_end_with_their_setting_or_their_holder() {
    let game = holding("Toll(10)", "", "owner add Wren");
    assert_eq!(game.view().realm.grants.len(), 1);
    for order in ["setting charters=off", "owner remove Thora"] {
        assert_eq!(game.clone().give(order).of("Wren").tithe_in(HexId(0)), None, "{order}");
    }
}

#[test]
fn a_sale_has_three_that_suit_the_campaign_and_differs_by_seed() {
    let mut seen = BTreeSet::new();
    for seed in 0..20 {
        let mut game = Game::scenario("blank", seed, "charters=2");
        let lots = lots(game.give("title Thora").weeks(2), "Thora");
        assert_eq!(lots.len(), 3);
        seen.extend(lots.iter().map(|lot| lot.charter.to_string()));
    }
    // The others bear on towns, labour, leases, rivals or a prize.
    assert_eq!(Vec::from_iter(seen), ["assay", "bank", "bounty", "drills", "furnaces", "seer"]);
}

#[test]
fn prices_change_for_the_holder_alone() {
    // With no charter, 6,000 gp of gold or silver sells in Aurun for 5,550.
    let sold = |privilege: &str, owner: &str, metal: &str| {
        let mut game = holding(privilege, "markets=towns", "owner add Wren --cash 5000");
        game.give(&format!("as {owner} stock {metal} 40; as {owner} sell"));
        game.of(owner).cash() - gp(5000.0)
    };
    let mark = r#"Prices(goods: ["gold"], percent: 40, others: -10)"#;
    assert_eq!(sold(mark, "Thora", "gold"), gp(5550.0 * 1.4));
    assert_eq!(sold(mark, "Thora", "silver"), gp(5550.0 * 0.9));
    assert_eq!(sold(mark, "Wren", "gold"), gp(5550.0));
    // With twice the appetite the price falls 7.5%, and so 3.75% on average.
    assert_eq!(sold("Appetite(100)", "Thora", "gold"), gp(5775.0));
}

#[test]
fn a_week_pays_what_each_privilege_promises_and_the_estimate_says_so() {
    // One team's week of iron sells for 200 gp, costs 40 in wages and 50 to smelt, and clears 110.
    // In Aurun it sells for 199.50, and its ore costs 24 to haul there.
    for (privilege, settings, cleared) in [
        ("Furnaces(200)", "", 150.0),
        ("Interest(4)", "", 110.0 + 50.0),
        ("Haulage(-50)", "markets=towns", 109.5 - 12.0),
        ("Haulage(-50), Haulage(-90)", "markets=towns", 109.5 - 4.0),
    ] {
        let mut game = holding(privilege, settings, "note x");
        assert_eq!(game.give("teams crow 1").view().weekly_net(), gp(cleared), "{privilege}");
        assert_eq!(game.weeks(1).gain(), gp(cleared), "{privilege}");
    }
}

#[test]
fn a_toll_is_paid_to_its_holder_where_no_other_tithe_is() {
    let wrens = "as Wren mine add lark --hex 0413 --metal iron --quality 5 --depth 80 --life 99";
    let mut game = holding("Toll(10)", "", &format!("owner add Wren --cash 5000; {wrens}"));
    game.give("as Wren teams lark 1").weeks(1);
    assert_eq!((game.gain(), game.of("Wren").cash()), (gp(20.0), gp(5090.0)));
    assert_eq!(game.give("tithe 0413 1").weeks(1).gain(), gp(20.0));
}

#[test]
fn teams_come_at_once_or_cheaper() {
    let mut game = holding("Teams(4), Signing(-50)", "labour=scarce", "note x");
    assert_eq!(game.workforce.employed, 4);
    assert_eq!(game.give("recruit 2").gain(), gp(-(300.0 + 375.0) / 2.0));
}

#[test]
fn powder_hastens_an_approach_and_a_bounty_is_paid_at_its_end() {
    let lark = "mine add lark --hex 0412 --metal tin --depth 40 --dug 0";
    let mut game = holding(r#"Blasting(100), Bounty("600 gp")"#, "", lark);
    assert_eq!(game.view().approach_left(&game.mines[1]).0, 10);
    assert_eq!(game.give("teams lark 1").weeks(9).gain(), gp(-360.0));
    assert_eq!(game.weeks(1).gain(), gp(-400.0 + 600.0));
}

#[test]
fn an_assay_tells_the_ore_anywhere_and_a_seer_the_life_on_ones_own_ground() {
    let told = |privilege: &str| {
        let veins = ["0412", "0413"].map(|hex| {
            format!("mine add p{hex} --hex {hex} --metal tin --dug 0 --life 77 --believed gold")
        });
        let mut game = holding(privilege, "", "setting leases=auction");
        game.give(&veins.join(";")).weeks(1);
        [1, 2].map(|place| {
            let mine = &game.mines[place];
            (mine.believed().unwrap().to_string(), mine.known_life().map(|life| life.0))
        })
    };
    assert_eq!(told("Assay"), [("tin".into(), None), ("tin".into(), None)]);
    assert_eq!(told("Foresight"), [("tin".into(), Some(77)), ("gold".into(), None)]);
}

#[test]
fn each_hex_that_is_held_or_won_has_a_shaft() {
    let mut game = holding("Shafts", "", "setting leases=auction");
    let depths = |game: &Game| [0, 1].map(|hex| game.view()[HexId(hex)].deepest);
    assert_eq!(depths(&game), [Feet(101), Feet(0)]);
    assert_eq!(depths(game.give("bid 0413 200").weeks(2)), [Feet(101); 2]);
}

#[test]
fn a_preferred_bid_counts_for_more_and_pays_less() {
    let paid = |wrens: u32| {
        let mut game = holding("Preference(100)", "leases=auction", "owner add Wren --cash 5000");
        game.give(&format!("as Thora bid 0413 500; as Wren bid 0413 {wrens}")).weeks(2);
        ["Thora", "Wren"].map(|owner| gp(5000.0) - game.of(owner).cash())
    };
    assert_eq!(paid(900), [gp(450.0), gp(0.0)]);
    assert_eq!(paid(1100), [gp(0.0), gp(1000.0)]);
}

#[test]
fn the_steward_buys_a_bargain_and_passes_a_swindle() {
    let is_bought = |percent: u32| {
        let fields = format!(r#"price: {percent}, privileges: [Bounty("25 gp")]"#);
        let mut game = selling(&fields, "charters=4", "--depth 80");
        !game.give("steward on inbox").weeks(5).view().realm.grants.is_empty()
    };
    assert_eq!([70, 500].map(is_bought), [true, false]);
}

#[test]
fn changes_to_a_teams_fee_multiply() {
    let fee =
        |privileges| holding(privileges, "labour=scarce", "employ 4").of("Thora").signing_fee(1);
    assert_eq!(fee("Signing(-50)"), gp(150.0));
    assert_eq!(fee("Signing(-50), Signing(150)"), gp(375.0));
}

#[test]
fn a_scenario_offers_together_the_charters_that_would_bring_about_as_much() {
    let mut rules = unstoried();
    let each = [4, 10, 11, 12, 40].map(|percent| {
        format!(
            r#"(name: "up{percent}", title: "it", text: "So.", price: 50,
            privileges: [Prices(goods: [], percent: 0, others: {percent})])"#
        )
    });
    let list = ron::from_str(&format!("[{}]", each.join(", "))).unwrap();
    Arc::make_mut(&mut rules).charters.list = list;
    for seed in 1..=4 {
        let mut game = Game::by_rules(Arc::clone(&rules), "first-claim", seed, "");
        let lots = lots(game.weeks(7), "Your Company");
        let offered = BTreeSet::from_iter(lots.iter().map(|lot| lot.charter.to_string()));
        assert_eq!(Vec::from_iter(offered), ["up10", "up11", "up12"]);
    }
}

#[test]
fn an_offer_says_what_todays_veins_would_gain() {
    let mut game = selling("price: 50, privileges: [Furnaces(1200)]", "charters=1", "--depth 80");
    let lot = lots(game.give("teams crow 6; reveal crow --life").weeks(1), "Thora")[0];
    // Each of six teams would clear 150 gp in place of 110.
    assert_eq!(crate::report::charters::bearing(game.view(), lot), "+240/wk on today's veins");
}

#[test]
fn the_form_for_a_bid_counts_it_as_a_charter_does() {
    let verdict = |percent: i32| {
        let rumour = "mine add rook --hex 0413 --metal gold --depth 20 --dug 0 --life 90; \
            set rook least-life 80; rumour rook inn";
        let mut game = holding(
            &format!("Preference({percent})"),
            "leases=auction",
            "owner add Wren --cash 0 --rival lean",
        );
        game.give(rumour).weeks(3);
        let hex = game.view().realm.hexes.labelled("0413").unwrap().id;
        crate::report::leases::of_bid(game.view(), hex, gp(800.0)).text()
    };
    // Wren has nothing, so the guess is 200 + 1,200 gp, give or take 30%: from 980 to 1,820.
    assert!(verdict(10).contains("likely lose"), "{}", verdict(10));
    assert!(verdict(200).contains("likely win"), "{}", verdict(200));
}

#[test]
fn one_for_named_goods_says_what_it_brings_before_their_veins_give_out() {
    let fields = r#"price: 50, privileges: [Prices(goods: ["iron"], percent: 50, others: 0)]"#;
    let mut game = selling(fields, "charters=1 markets=towns", "--depth 80");
    let lot =
        lots(game.give("set crow life 18; teams crow 6; reveal crow --life").weeks(1), "Thora")[0];
    // Two weeks of six teams are left. Their glut leaves 77.5% of 1,200 gp a week, and the charter adds
    // half of that. The weekly figure is spread over three weeks.
    let bearing = crate::report::charters::bearing(game.view(), lot);
    assert_eq!(bearing, "+310/wk today, +900 before these veins give out; 1 open, 0 to dig");
}

#[test]
fn an_owner_who_employs_teams_cannot_look_poor_by_debt_or_by_idling_them() {
    let price = |percent: u32, orders: &str| {
        let fields = format!("price: {percent}, privileges: [Toll(5)]");
        let mut game = selling(&fields, "charters=1 labour=scarce", "--depth 80");
        game.give("employ 6; loan 9000; cash -14000").give(orders).give("owner add Wren");
        lots(game.weeks(1), "Thora")[0].price
    };
    // Six teams could clear 660 gp a week. A twentieth of as much for 48 weeks is 1,584.
    assert_eq!(price(50, "teams crow 0"), gp(750.0));
    // Their wages for a month are 960 gp.
    assert_eq!(price(100, "teams crow 0"), gp(950.0));
}
