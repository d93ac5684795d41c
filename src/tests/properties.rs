//! What must hold under any orders at all.

use std::path::Path;

use super::random::seeds;
use super::{Game, judge};
use crate::game::Session;
use crate::game::language;
use crate::sim::Actor;
use crate::sim::{Campaign, Event, Ore, OwnerId};
use crate::units::{Money, Stone, Tenths};

#[test]
fn the_ledger_balances_and_only_the_judge_overdraws_it() {
    for (seed, mut random) in seeds(12) {
        let (mut game, actor) =
            (random.game(seed), if seed % 2 == 1 { judge() } else { Actor::Player });
        for _ in 0..300 {
            let order = random.try_order(&mut game.0, actor);
            game.weeks(u32::from(random.below(4) == 0));
            assert_eq!(
                game.ledger.opening + game.ledger.lines.iter().map(|line| line.amount).sum(),
                game.cash(),
                "{seed}: {order}"
            );
            assert!(actor.is_judge() || game.cash() >= Money::ZERO, "{seed}: {order}");
        }
    }
}

#[test]
fn no_ore_is_made_or_lost() {
    for (seed, mut random) in seeds(12) {
        let mut game = random.game(seed);
        game.give("retire".repeat(game.scenario.iter().count()).as_str());
        for _ in 0..60 {
            (0..4).for_each(|_| drop(random.try_order(&mut game.0, Actor::Player)));
            // With nothing sold, all ore that leaves a stockpile must turn up as metal.
            game.give("steward off; metal hold");
            game.0.tamper(|_, domain, _| {
                domain.mines.iter_mut().for_each(|mine| {
                    mine.plan = random.pick(&[
                        crate::sim::Plan::Own,
                        crate::sim::Plan::Hire,
                        crate::sim::Plan::Hold,
                    ])
                })
            });
            let (before, mut smelted) = (game.clone(), Tenths::ZERO);
            let lost = |event: &Event| {
                matches!(event, Event::Gambled { won: false, .. } | Event::StoryEnded { .. })
            };
            // A lost gamble, or a story's cost, may have forced a sale.
            if game.weeks(1).count(lost) > before.count(lost) {
                continue;
            }
            for mine in &game.mines {
                let (Some(Ore::Metal(metal, quality)), old) =
                    (mine.ore, before.mines.get(mine.id.0))
                else {
                    continue;
                };
                let (stock, worked) = old.map_or((0, 0), |old| (old.stock.0, old.worked.0));
                let dug = (mine.worked.0 - worked) * game.view().rules.metals[metal].ore.0;
                smelted += quality.metal_in(Stone(stock + dug - mine.stock.0));
            }
            let store = |game: &Game| game.works.metal.iter().map(|(_, held)| held).sum::<Tenths>();
            assert_eq!(store(&game), store(&before) + smelted, "{seed}");
        }
    }
}

#[test]
fn a_refusal_changes_nothing_and_an_order_costs_what_it_quoted() {
    for (seed, mut random) in seeds(10) {
        let mut game = random.game(seed);
        for _ in 0..250 {
            let (line, before) = (random.order(game.view(), Actor::Player), game.0.clone());
            if let Ok(Some(crate::sim::Act::Order(order))) =
                language::read(before.view(OwnerId::FIRST), &line, Actor::Player)
            {
                match game.0.order(OwnerId::FIRST, &order, &mut before.dice()) {
                    Err(_) => assert!(game.0 == before, "{seed}: {line}"),
                    // A gamble, or a sale that fills a contract, can bring more than its price.
                    Ok(_) if line.starts_with("answer") || line.starts_with("sell") => {}
                    Ok(quote) => {
                        assert_eq!(
                            before.view(OwnerId::FIRST).domain.cash() - quote.cost,
                            game.cash(),
                            "{seed}: {line}"
                        )
                    }
                }
            }
            game.weeks(u32::from(random.below(4) == 0));
        }
    }
}

#[test]
fn many_weeks_equal_single_weeks_with_a_reload_after_each() {
    for (seed, mut random) in seeds(6) {
        let mut stepped = random.played(seed, 20, judge());
        let mut straight = stepped.give(if seed % 2 == 0 { "steward on" } else { "" }).clone();
        for _ in 0..16 {
            let text = stepped.weeks(1).0.to_text();
            let reloaded = Campaign::from_text(&text, Path::new(""))
                .unwrap_or_else(|why| panic!("{seed}: {why}"));
            assert!(reloaded == stepped.0 && reloaded.to_text() == text, "{seed}");
            stepped = Game(reloaded);
        }
        assert!(straight.weeks(16).0 == stepped.0, "{seed}");
    }
}

#[test]
fn a_save_built_on_the_last_one_equals_a_fresh_one() {
    for (seed, mut random) in seeds(3) {
        let folder = tempfile::tempdir().unwrap();
        let mut past = vec![Game::scenario("blank", seed, ""), random.game(seed)];
        let mut session =
            Session::create(&folder.path().join("crow.ron"), past[0].0.clone(), false).unwrap();
        for _ in 0..12 {
            // Any earlier state may come next, as after an undo.
            let mut game = random.pick(&past);
            for _ in 0..random.below(12) {
                random.try_order(&mut game.weeks(1).0, judge());
            }
            session.commit(game.0.clone(), crate::store::Cause::Opened, judge());
            session.flush().unwrap();
            assert!(std::fs::read_to_string(session.path()).unwrap() == game.0.to_text(), "{seed}");
            past.push(game);
        }
    }
}

#[test]
fn a_trial_run_plays_out_just_as_a_recorded_one() {
    for (seed, mut random) in seeds(8) {
        let mut game = random.played(seed, 10, Actor::Player);
        let mut trial = game.give("steward on").0.clone().into_trial();
        let mut dice = trial.dice();
        crate::game::advance(
            &mut trial,
            &mut dice,
            40,
            crate::game::Stop::Never,
            super::judge(),
            |_| true,
        );
        assert_eq!(
            trial.view(OwnerId::FIRST).net_worth(),
            game.weeks(40).view().net_worth(),
            "{seed}"
        );
    }
}

#[test]
fn an_order_here_does_not_change_luck_there() {
    for (seed, _) in seeds(8) {
        let mut game = Game::scenario("sandbox", seed, "");
        game.give("cash 50000 stake; mine add crow --hex 0101 --life 200; mine add gull --hex 0303; teams crow 4");
        let path = |game: &mut Game| {
            game.weeks(30).crow().faces.iter().flat_map(|face| face.legs()).collect::<Vec<_>>()
        };
        let alone = path(&mut game.clone());
        assert_eq!(path(game.give("teams gull 6; survey 0202; build small")), alone);
    }
}
