//! Leases, and the auctions that sell them.

use super::{Game, gp};
use crate::advice::{self, Warning};
use crate::sim::{HexId, MineId, Weight};

const HEX: HexId = HexId(0);

fn three_owners() -> Game {
    let mut game = Game::quiet("leases=auction");
    game.give("title Thora; owner add Wren --cash 5000; owner add Baron --cash 9000");
    game
}

fn holder(game: &Game) -> Option<&str> {
    let realm = game.view().realm;
    realm[HEX].holder().map(|owner| &*realm[owner].name)
}

fn purses(game: &Game) -> [f64; 3] {
    ["Thora", "Wren", "Baron"].map(|owner| game.of(owner).cash().0 as f64 / 100.0)
}

#[test]
fn the_highest_bidder_pays_the_second_highest_after_two_weeks() {
    let mut game = three_owners();
    game.give("as Thora bid 0412 900").weeks(1);
    game.give("as Wren bid 0412 650; as Baron bid 0412 300");
    assert_eq!((holder(&game), purses(&game)), (None, [4100.0, 4350.0, 8700.0]));
    assert_eq!(game.view().net_worth(), gp(5000.0), "cash set aside still counts");
    game.weeks(1);
    assert_eq!((holder(&game), purses(&game)), (Some("Thora"), [4350.0, 5000.0, 9000.0]));
    let heard = game.story_of("Baron");
    assert!(heard.contains("650 gp") && !heard.contains("900"), "{heard}");
    assert!(game.refusal("as Wren bid 0412 2000").contains("leased to Thora"));
}

#[test]
fn a_lone_bidder_pays_the_reserve() {
    let mut game = three_owners();
    assert!(game.refusal("as Thora bid 0412 199").contains("the least bid is 200 gp"));
    assert!(game.refusal("as Thora bid 0412 5001").contains("5,000 gp"));
    assert_eq!(game.give("as Thora bid 0412 4000").weeks(2).gain(), gp(-200.0));
}

#[test]
fn a_tie_goes_to_the_poorer() {
    let mut game = three_owners();
    game.give("as Baron bid 0412 500; as Wren bid 0412 500").weeks(2);
    assert_eq!((holder(&game), purses(&game)), (Some("Wren"), [5000.0, 4500.0, 9000.0]));
}

#[test]
fn a_bid_can_be_changed_or_withdrawn_until_the_close() {
    let mut game = three_owners();
    game.give("as Thora bid 0412 900; as Wren bid 0412 400").weeks(1);
    assert_eq!(holder(game.clone().give("as Thora bid 0412 300").weeks(1)), Some("Wren"));
    game.give("as Thora bid 0412 0; as Wren bid 0412 0").weeks(1);
    assert_eq!((holder(&game), purses(&game)), (None, [5000.0, 5000.0, 9000.0]));
}

#[test]
fn anyone_may_survey_a_free_surface_and_only_the_holder_may_dig() {
    let mut game = three_owners();
    game.give("as Thora survey 0412; as Wren survey 0412");
    assert!(game.refusal("as Thora shaft 0412").contains("bid for its lease"));
    game.give("hex set 0412 lease Wren; as Wren shaft 0412");
    assert!(game.surveyors[0].task.is_none(), "Thora's surveyor has been turned off the land");
    assert!(game.refusal("as Thora survey 0412").contains("leased to Wren"));
}

#[test]
fn a_lease_lapses_after_an_idle_year_and_its_workings_go_with_the_ground() {
    let mut game = Game::with_mine("", "--teams 1");
    game.give("title Thora; owner add Wren; setting leases=auction").weeks(2);
    assert_eq!(holder(game.give("as Thora teams crow 0").weeks(47)), Some("Thora"));
    assert_eq!(holder(game.weeks(1)), None);
    game.give("as Wren bid 0412 200").weeks(2).give("as Wren teams crow 1").weeks(1);
    assert_eq!(game.of("Wren").cash(), gp(5000.0 - 200.0 + 110.0));
    assert!(game.refusal("as Thora teams crow 1").contains("Wren"));
}

#[test]
fn the_standings_are_rounded_count_bids_and_come_monthly() {
    let mut game = three_owners();
    game.give("as Baron cash 3456 gift; as Wren cash -4151 toll").weeks(3);
    game.give("as Thora bid 0412 3000").weeks(1).give("as Thora cash 50000 gift").weeks(3);
    let realm = game.view().realm;
    let named = realm.standings.iter().map(|(owner, worth)| (&*realm[*owner].name, *worth));
    assert_eq!(
        Vec::from_iter(named),
        [("Baron", gp(12_000.0)), ("Thora", gp(5000.0)), ("Wren", gp(800.0))]
    );
}

#[test]
fn when_leases_come_in_a_shared_hex_goes_to_the_most_teams_and_the_other_is_told() {
    let mut game = Game::with_mine("", "--teams 1");
    game.give("title Thora; owner add Wren");
    game.give("as Wren mine add Lark --hex 0412 --metal iron --quality 5 --depth 80 --teams 2");
    assert_eq!(holder(game.give("setting leases=auction")), Some("Wren"));
    assert!(game.story_of("Thora").contains("hex 0412, lease"), "{}", game.story_of("Thora"));
    assert!(advice::warnings(game.of("Thora")).contains(&Warning::LockedOut(MineId(0))));
}

#[test]
fn a_bid_that_the_judge_makes_void_is_said_to_come_back() {
    let mut game = three_owners();
    game.give("as Thora bid 0412 900; hex set 0412 lease Wren");
    assert_eq!(purses(&game), [5000.0, 5000.0, 9000.0]);
    assert!(game.story_of("Thora").contains("its cash comes back"));
    assert!(!game.story_of("Baron").contains("its cash comes back"));
}

#[test]
fn an_auction_next_door_is_news_and_one_farther_off_is_not() {
    for (hex, weight) in [("0413", Weight::News), ("0414", Weight::Notable)] {
        let mut game = three_owners();
        game.give(&format!("hex add {hex} hills; hex set 0412 lease Thora; as Wren bid {hex} 200"));
        let heard = game.of("Thora").domain.journal.entries.back().unwrap();
        assert_eq!(heard.event.weight(), weight, "{hex}");
    }
}

#[test]
fn each_lease_can_cost_more_than_the_last() {
    let mut game = Game::quiet("leases=auction lease-rise=300");
    game.give("hex add 0413 hills; hex add 0414 hills; hex add 0415 hills; hex set 0412 lease The");
    game.give("bid 0413 900");
    assert!(game.refusal("bid 0414 499").contains("the least bid is 500 gp"));
    assert_eq!(game.give("bid 0414 900").weeks(2).gain(), gp(-200.0 - 500.0));
    assert!(game.refusal("bid 0415 799").contains("the least bid is 800 gp"));
}
