//! Rivals know only what a player would.

use super::Game;
use super::random::{Random, seeds};
use crate::advice::Steward;
use crate::sim::{Campaign, Domain, Ore, Vein};
use crate::units::{Key, MinerWeeks, Money};

const RIVALS: [&str; 3] = ["Corvin", "Dagny", "Oswin"];

/// Another seed and other veins, and a player with another purse, other finds and other bids.
fn with_other_secrets(game: &Game, random: &mut Random) -> Game {
    let mut other = game.clone();
    other.0.tamper(|_, player, world| {
        world.seed ^= 0xadd1;
        for charted in &mut world.veins {
            charted.life += MinerWeeks(1 + random.below(500) as u64);
            charted.vein = Vein { ore: Ore::Gems(Key::literal("brilliant")), ..charted.vein };
        }
        for bid in &mut player.bids {
            bid.amount += Money::gp(5_000);
        }
        for report in player.mines.iter_mut().flat_map(|mine| &mut mine.reports) {
            report.metal = Key::literal("mithril");
        }
    });
    other.give("cash 90000 legacy");
    other
}

fn after_their_orders(mut campaign: Campaign) -> [Domain; 3] {
    let dice = &mut campaign.dice();
    Steward::default().give_orders(&mut campaign, dice);
    let game = Game(campaign);
    RIVALS.map(|rival| game.of(rival).domain.clone())
}

#[test]
fn a_rivals_orders_do_not_change_with_secrets_that_it_cannot_know() {
    let mut weeks_with_orders = 0;
    let mut weeks_with_a_sealed_bid = 0;
    for (seed, mut random) in seeds(2) {
        // A gamble is an order whose outcome is the seed's, and so is buying the assay office.
        let mut game = Game::scenario("march", seed, "encounters=note charters=off");
        game.give("cash 30000 stake");
        for week in 0..30 {
            let free = game.view().realm.hexes.iter().filter(|hex| hex.lease.is_none());
            let hex = random.pick(&Vec::from_iter(free));
            let label = hex.label.clone();
            let amount = game.view().reserve_on(hex.id) + Money::gp(50);
            if week % 3 == 0 {
                game.give(&format!("bid {label} {}", amount.figure()));
            }
            let other = with_other_secrets(&game, &mut random);
            let domains = after_their_orders(game.0.clone());
            assert!(domains == after_their_orders(other.0), "seed {seed}, week {week}");
            weeks_with_orders += usize::from(domains[0] != *game.of(RIVALS[0]).domain);
            weeks_with_a_sealed_bid += usize::from(!game.bids.is_empty());
            game.weeks(1);
        }
    }
    assert!(weeks_with_orders >= 10 && weeks_with_a_sealed_bid >= 10);
}

#[test]
fn a_lone_player_among_rivals_need_not_say_who_they_are() {
    let mut game = Game::with_mine("", "");
    game.give("owner add Corvin --rival lean; teams crow 1").weeks(1);
    assert_eq!(game.gain(), Money::gp(110));
    assert!(game.of("Corvin").surveyors[0].task.is_some());
    assert!(game.give("owner add Wren").refusal("hire").contains("--as"));
}

#[test]
fn giving_a_rival_orders_by_hand_marks_a_scenario() {
    let mut game = Game::scenario("inheritance", 1, "");
    game.give("owner add Corvin --rival lean");
    game.0.tamper(|_, player, _| player.scenario.as_mut().unwrap().marked = false);
    assert!(game.weeks(1).0.has_clean_run());
    assert!(!game.give("as Corvin standing retry on").0.has_clean_run());
}
