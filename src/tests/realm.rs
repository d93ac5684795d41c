//! What must hold among several owners, under any orders at all.

use std::collections::BTreeMap;
use std::path::Path;

use super::random::{Random, seeds};
use super::{Game, judge};
use crate::sim::{Account, Actor, Campaign, OwnerId, View};
use crate::units::Money;

const OWNERS: [&str; 3] = ["Thora", "Wren", "Baron"];

/// Three owners who all survey one small country, so that they meet on its veins.
fn crowded(random: &mut Random, seed: u64) -> Game {
    let mut game = random.game(seed);
    game.give("title Thora; owner add Wren --cash 30000; owner add Baron --cash 30000");
    game.give("tithe 0101 10 --to Baron; tithe 0201 5 --to Wren; setting credit=on");
    for owner in OWNERS {
        game.give(&format!("as {owner} steward on survey dig staff; as {owner} partner Wren 1"));
    }
    game
}

fn views(game: &Game) -> Vec<View<'_>> {
    game.0.realm().present().map(|(owner, _)| game.0.view(owner)).collect()
}

fn anybody(game: &Game, random: &mut Random) -> OwnerId {
    random.pick(&views(game)).owner
}

fn total(game: &Game, account: Account) -> Money {
    let lines = views(game).into_iter().flat_map(|view| &view.domain.ledger.lines);
    lines.filter(|line| line.account == account).map(|line| line.amount).sum()
}

#[test]
fn money_that_leaves_one_owner_reaches_another() {
    for (seed, mut random) in seeds(4) {
        let mut game = crowded(&mut random, seed);
        // A story can lay a tithe that goes to no owner.
        let mut has_lord = false;
        for _ in 0..200 {
            let owner = anybody(&game, &mut random);
            let order = random.try_order(&mut game.0, owner.into());
            game.weeks(u32::from(random.below(3) == 0));
            let mut tithes = game.0.realm().hexes.iter().filter_map(|hex| hex.tithe);
            has_lord |= tithes.any(|tithe| tithe.to.is_none());
            let kept_by_lords =
                -total(&game, Account::TithesPaid) - total(&game, Account::TithesTaken);
            assert!(
                kept_by_lords == Money::ZERO || (has_lord && kept_by_lords > Money::ZERO),
                "{seed}"
            );
            for view in views(&game) {
                let lines = view.ledger.lines.iter().map(|line| line.amount);
                assert_eq!(view.ledger.opening + lines.sum(), view.cash(), "{seed}: {order}");
                assert!(view.cash() >= Money::ZERO, "{seed}: {order}");
            }
        }
        assert!(total(&game, Account::TithesTaken) > Money::ZERO, "{seed}");
        // What is left over came as dividends, of which some went to partners with no purse.
        let paid = total(&game, Account::Payments);
        assert!((Money::ZERO..=-total(&game, Account::Dividends)).contains(&paid), "{seed}");
        for view in views(&game) {
            let borrowed = view.ledger.lines.iter().filter(|line| line.account == Account::Loans);
            assert_eq!(view.principal(), borrowed.map(|line| line.amount).sum(), "{seed}");
        }
    }
}

#[test]
fn a_vein_is_worked_by_one_owner_at_a_time_and_no_longer_than_its_life() {
    let mut shared = 0;
    for (seed, mut random) in seeds(4) {
        let mut game = crowded(&mut random, seed);
        // A story may lengthen a vein.
        game.give("setting encounters=note");
        let mut lives = BTreeMap::new();
        for _ in 0..100 {
            let owner = anybody(&game, &mut random);
            random.try_order(&mut game.0, owner.into());
            game.weeks(1);
            let mut veins: BTreeMap<u64, Vec<_>> = BTreeMap::new();
            for truth in game.truth().each_owner() {
                for mine in &truth.view().domain.mines {
                    veins.entry(mine.luck.number()).or_default().push((mine, truth.lode(mine.id)));
                }
            }
            for (vein, mines) in veins {
                let paid = mines.iter().filter(|(mine, _)| mine.last_week.wages > Money::ZERO);
                assert!(paid.count() <= 1, "{seed}: {}", mines[0].0.name);
                let worked = mines.iter().map(|(mine, _)| mine.worked).max().unwrap();
                let life = worked + mines[0].1.life;
                assert_eq!(*lives.entry(vein).or_insert(life), life, "{seed}: {}", mines[0].0.name);
                shared += usize::from(mines.len() > 1);
            }
        }
    }
    assert!(shared > 0, "no two owners ever met on a vein");
}

#[test]
fn whatever_the_judge_rules_among_owners_can_be_saved_and_played_on() {
    for (seed, mut random) in seeds(4) {
        let mut game = crowded(&mut random, seed);
        for step in 1..=240 {
            let seat = Some(anybody(&game, &mut random)).filter(|_| random.below(5) > 0);
            let order = random.try_order(&mut game.0, judge().seated(seat));
            if let [from, to, ..] = views(&game)[random.below(2).min(views(&game).len() - 1)..]
                && step % 8 == 0
                && !from.mines.is_empty()
            {
                let mine = random.pick(&from.mines).id;
                let ruling =
                    crate::sim::Ruling::Transfer { mine, to: to.owner, price: Money::ZERO };
                let seller = judge().seated(Some(from.owner));
                let dice = &mut game.0.dice();
                game.0.act(seller, &crate::sim::Act::Ruling(ruling), dice).ok();
            }
            game.weeks(u32::from(random.below(3) == 0));
            if step % 40 == 0 {
                let reloaded = Campaign::from_text(&game.0.to_text(), Path::new(""));
                assert!(
                    reloaded.unwrap_or_else(|why| panic!("{seed}: {why}")) == game.0,
                    "{order}"
                );
            }
        }
    }
}

#[test]
fn what_an_owner_does_elsewhere_changes_nothing_for_the_first() {
    for (seed, mut random) in seeds(4) {
        let mut quiet = random.game(seed);
        quiet
            .give("title Thora; owner add Wren --cash 9000; hex add Far hills; hex add Near hills");
        // Owners do meet in a living country's towns, fairs, auctions and sales.
        quiet.give("setting markets=one; setting labour=free; setting leases=off");
        quiet.give("setting charters=off");
        quiet.give("as Thora steward on staff sell repair inbox; as Thora survey Near");
        let mut busy = quiet.clone();
        busy.give(
            "as Wren mine add Meg --hex Far --life 200 --teams 4; as Wren survey Near; \
             as Wren standing retry on; as Wren standing next on; as Wren loan 500",
        );
        // A gamble can pacify a hex, which all would see.
        for game in [&mut quiet, &mut busy] {
            game.give("setting encounters=note").weeks(40);
        }
        assert!(busy.of("Wren").journal.entries.len() > quiet.of("Wren").journal.entries.len());
        assert!(*quiet == *busy && quiet.0.realm() == busy.0.realm(), "{seed}");
        assert!(quiet.0.view(Actor::Player).seat().is_none());
    }
}
