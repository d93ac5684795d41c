//! Rushes: rich veins on free ground, which every owner hears of at once.

use super::{Game, gp};
use crate::advice::{Business, Moment, Prospect, agenda, best_rival_bid};
use crate::report::moments::banners;
use crate::sim::{Affair, Event, Job, Mine};

fn after_a_rush(seed: u64) -> Game {
    let mut game = Game::scenario("blank", seed, "leases=auction rushes=3 encounters=off");
    game.give(
        "title Us; owner add Wren; hex add 0101 hills; hex add 0102 hills; hex add 0103 hills",
    );
    game.give("hex add 0104 water; hex set 0103 lease Wren; as Us survey 0101");
    assert!(game.weeks(2).mines.is_empty());
    game.weeks(1);
    game
}

#[test]
fn everyone_hears_the_same_of_two_free_hexes_and_it_is_as_true_as_its_odds_say() {
    let mut truths = [0.0; 7];
    let mut expected = [0.0; 7];
    for seed in 0..120 {
        let game = after_a_rush(seed);
        let heard = |owner: &str| {
            let each = |mine: &Mine| (mine.hex.0, mine.believed(), mine.depth, mine.known_life());
            Vec::from_iter(game.of(owner).mines.iter().map(each))
        };
        assert_eq!(heard("Us"), heard("Wren"));
        assert_eq!(game.mines.iter().map(|mine| 1 << mine.hex.0).sum::<u32>(), 0b11);
        for mine in &game.mines {
            let lode = game.truth().lode(mine.id);
            assert_eq!(Some(lode.life), mine.known_life());
            let in_six = mine.cried.unwrap().in_six;
            truths[in_six as usize] +=
                f64::from(lode.buried.map(|vein| vein.ore.metal()) == mine.believed());
            expected[in_six as usize] += f64::from(in_six) / 6.0;
            assert!((Prospect::of(game.view(), mine).right - f64::from(in_six) / 6.0).abs() < 1e-9);
        }
    }
    // Each of four kinds of source has some 60 rumours, so three deviations are under 12.
    assert!(
        truths.iter().zip(expected).all(|(true_ones, mean)| (true_ones - mean).abs() < 12.0),
        "{truths:?}"
    );
}

#[test]
fn an_auction_opened_in_a_rush_closes_before_any_opinion_can_help() {
    let mut game = after_a_rush(1);
    assert!(!agenda(game.view()).iter().any(|it| matches!(it, Business::Opinion(_))));
    let hex = game.crow().hex;
    let bid = format!("as Us bid {} 200", game.view().realm[hex].label);
    assert!(game.clone().give(&bid).weeks(1).view().may_dig(hex));
    assert!(!game.weeks(1).give(&bid).weeks(1).view().may_dig(hex));
    assert!(game.weeks(1).view().may_dig(hex));
}

#[test]
fn the_usual_orders_begin_a_rumoured_vein_as_soon_as_it_is_won() {
    for (orders, teams) in [("standing trifles on", 3), ("standing trifles off", 0)] {
        let mut game = after_a_rush(1);
        let label = game.view().realm[game.crow().hex].label.clone();
        game.give(&format!("as Us {orders}; as Us bid {label} 200")).weeks(1);
        assert_eq!(game.crow().crew.teams, teams);
    }
}

#[test]
fn a_rush_for_the_metals_that_count_opens_a_contest_and_the_next_comes_in_half_the_time() {
    let mut game = Game::scenario("first-claim", 1, "");
    game.weeks(48);
    let cries = game.journal.entries.iter().filter_map(|entry| match &entry.event {
        Event::Affair(affair) if let Affair::Rush { metal, .. } = **affair => {
            Some((entry.week.0, metal))
        }
        _ => None,
    });
    let (weeks, mut metals): (Vec<u32>, Vec<_>) = cries.unzip();
    assert_eq!(weeks, [10, 10, 20, 20, 30, 30, 36, 36, 41, 41]);
    metals[6..8].sort();
    assert_eq!(Vec::from_iter(metals[6..8].iter().map(|metal| &**metal)), ["iron", "lead"]);
    assert!(metals[8..].iter().all(|metal| game.view().rules.rushes.cried.contains(metal)));
}

#[test]
fn a_busy_surveyor_drops_a_survey_to_check_a_rumour() {
    let mut game = after_a_rush(1);
    let rumour = game.crow().clone();

    game.give(&format!("as Us opinion \"{}\"", rumour.name));
    assert_eq!(game.surveyors[0].task.unwrap().job, Job::Opinion(rumour.id));
    assert!(game.refusal(&format!("as Us opinion \"{}\"", game.mines[1].name)).contains("busy"));
}

#[test]
fn the_landowner_asks_a_share_of_the_metal_hoped_for_and_twice_that_after_a_week() {
    for seed in 0..8 {
        let mut game = Game::scenario("blank", seed, "leases=auction rushes=5 encounters=off");
        game.give("hex add 0101 hills; cash 995000").weeks(5);
        let mine = game.crow().clone();
        let cried = mine.cried.unwrap();
        let metal = &game.view().rules.metals[cried.metal];
        // Qualities 6 to 9 are three quarters metal, on average.
        let all = metal.price.times(metal.ore.0 * mine.least_life.0).share(3, 4);
        let premium = all.share(u64::from(cried.in_six) * 30, 600).down_to(gp(100.0));
        assert!(premium > gp(0.0));
        assert_eq!(game.view().reserve_on(mine.hex), gp(200.0) + premium);

        let mut at_once = game.clone();
        at_once.give("bid 0101 200000").weeks(1);
        assert_eq!(at_once.view().realm[mine.hex].lease.unwrap().price, gp(200.0) + premium);
        assert_eq!(game.weeks(2).view().reserve_on(mine.hex), gp(200.0) + premium.times(2_u32));
    }
}

#[test]
fn in_a_poor_country_the_landowner_asks_little_or_nothing() {
    // With 14,000 gp, 35% of what is over 12,000 is 700.
    for (gift, premium) in [(1_000, 0.0), (9_000, 700.0)] {
        let mut game = Game::scenario("blank", 1, "leases=auction rushes=5 encounters=off");
        game.give(&format!("hex add 0101 hills; cash {gift}")).weeks(5);
        assert_eq!(game.view().reserve_on(game.crow().hex), gp(200.0 + premium));
    }
}

#[test]
fn the_guess_at_rivals_bids_goes_by_their_standings_and_not_by_their_bids() {
    let mut game = Game::scenario("rush", 1, "");
    let hex = game.mines.iter().find(|mine| mine.is_rumoured()).unwrap().hex;
    // Three rivals stand at 5,000 gp, and have sold nothing: 200 + 3 x (1,200 + 750), give or take 30%.
    let expected = Some(gp(4_235.0)..=gp(7_865.0));
    assert_eq!(best_rival_bid(game.view(), hex), expected);
    game.give(&format!("as Corvin bid {} 4000", game.view().realm[hex].called()));
    assert_eq!(best_rival_bid(game.view(), hex), expected);
    assert_eq!(best_rival_bid(after_a_rush(1).view(), crate::sim::HexId(0)), None);
}

#[test]
fn a_rushs_banner_says_why_its_ground_is_not_among_the_business() {
    let banner = |orders: &str| {
        let mut game = after_a_rush(1);
        let view = game.give(orders).view();
        let mut moments = view.journal.entries.iter().filter_map(|it| Moment::of(view, it));
        banners(view, Vec::from_iter(moments.next()))[0].text()
    };
    assert!(!banner("as Us cash 1").contains("but"));
    assert!(banner("as Us cash -4900").contains("but you cannot raise 200 gp"));
    assert!(banner("tithe 0101 100; tithe 0102 100").contains("but it is dear at 200 gp"));
}

#[test]
fn the_scenario_has_ground_left_for_its_last_rushes() {
    let mut game = Game::scenario("rush", 2, "");
    game.give("steward on").weeks(49);
    assert!(game.view().ground_for_a_rush().len() >= 2);
}
