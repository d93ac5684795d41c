//! What must hold in the towns, however goods are sold.

use super::random::{Random, seeds};
use super::{Game, gp};
use crate::sim::{Account, Affair, Event, Ore, View};
use crate::units::{Money, Stone, Tenths};

const METALS: [&str; 4] = ["iron", "tin", "silver", "gold"];

/// Thora and Wren, with two towns and a mine each, all in reach of one another.
fn market_day(random: &mut Random) -> Game {
    let mut game = Game::quiet("markets=towns");
    game.give("title Thora; owner add Wren; hex add 0413 barren; hex add 0414; hex add 0411");
    for (town, hex) in [("Aurun", "0414"), ("Bree", "0411")] {
        game.give(&format!("town add {town} --hex {hex} --class {}", 1 + random.below(6)));
    }
    let metal = random.pick(&METALS);
    game.give(&format!("town demand Bree {metal} {}", random.below(5)));
    for (owner, mine, hex) in [("Thora", "crow", "0412"), ("Wren", "gull", "0413")] {
        let quality = 5 + random.below(5);
        game.give(&format!(
            "as {owner} mine add {mine} --hex {hex} --metal {metal} --quality {quality} \
             --depth 80 --life 900 --teams 3; as {owner} smelter add medium; as {owner} metal hold"
        ));
    }
    game.give(&format!("tithe 0412 {} --to Wren", random.below(20)));
    game
}

fn owners(game: &Game) -> Vec<View<'_>> {
    game.0.realm().present().map(|(owner, _)| game.0.view(owner)).collect()
}

fn all_cash(game: &Game) -> Money {
    owners(game).iter().map(|view| view.cash()).sum()
}

fn in_store(view: View) -> Tenths {
    view.works.metal.iter().map(|(_, held)| held).sum()
}

/// A part of what an owner has in store, to a town or to wherever is best.
fn sell_some(game: &mut Game, owner: &str, random: &mut Random) {
    let held = game.of(owner).works.metal.iter().find(|(_, held)| held.0 >= 10);
    let Some((metal, held)) = held else { return };
    let stone = 1 + random.below(held.0 as usize / 10);
    let to = random.pick(&["", "--to Aurun", "--to Bree"]);
    game.give(&format!("as {owner} sell {metal} {stone} {to}"));
}

fn sell_the_rest(game: &mut Game, owner: &str) {
    if in_store(game.of(owner)) > Tenths::ZERO {
        game.give(&format!("as {owner} sell"));
    }
}

/// Goods are shared out in whole tenths of a stone, and each sale rounds to a copper piece.
const ROUNDING: Money = Money(25);

#[test]
fn selling_in_parts_never_beats_the_valuation() {
    for (seed, mut random) in seeds(40) {
        let mut game = market_day(&mut random);
        // Lots that weigh differently are sent in turn, and may be shared out a little better by hand.
        game.give(&format!("as Thora ore crow {}", random.pick(&["hire", "best"])));
        game.give("as Thora smelter add large 3").weeks(1 + random.below(6) as u32);
        let valued = game.view().net_worth();
        assert_eq!(game.clone().give("as Thora sell").view().net_worth(), valued, "{seed}");
        for _ in 0..=random.below(6) {
            sell_some(&mut game, "Thora", &mut random);
        }
        sell_the_rest(&mut game, "Thora");
        assert!(game.view().net_worth() <= valued + ROUNDING, "{seed}");
    }
}

#[test]
fn two_owners_gain_nothing_by_sharing_out_a_sale() {
    for (seed, mut random) in seeds(40) {
        let mut alone = market_day(&mut random);
        let metal = random.pick(&METALS);
        let hers = 1 + random.below(300);
        let his = 1 + random.below(300);
        let mut shared = alone.clone();
        alone.give(&format!("as Thora stock {metal} {}; as Thora sell", hers + his));
        shared.give(&format!("as Thora stock {metal} {hers}; as Wren stock {metal} {his}"));
        for _ in 0..4 {
            sell_some(&mut shared, random.pick(&["Thora", "Wren"]), &mut random);
        }
        sell_the_rest(&mut shared, "Thora");
        sell_the_rest(&mut shared, "Wren");
        assert!(all_cash(&shared) <= all_cash(&alone) + ROUNDING, "{seed}");
    }
}

#[test]
fn hoarding_for_the_deadline_never_beats_selling_each_week() {
    for (seed, mut random) in seeds(20) {
        let mut hoarded = market_day(&mut random);
        hoarded.give("as Wren teams gull 0");
        let mut steady = hoarded.clone();
        let weeks = 2 + random.below(12) as u32;
        steady.give("as Thora metal sell").weeks(weeks);
        assert!(hoarded.weeks(weeks).view().net_worth() <= steady.view().net_worth(), "{seed}");
    }
}

#[test]
fn passing_a_mine_back_and_forth_makes_neither_ore_nor_money() {
    for (seed, mut random) in seeds(20) {
        let mut game = market_day(&mut random);
        game.weeks(2).give("as Thora ore crow hold").weeks(3);
        let worth = game.view().net_worth();
        let cash = all_cash(&game);
        let ore = |game: &Game| -> Stone {
            let mines = owners(game).into_iter().flat_map(|view| &view.domain.mines);
            mines.map(|mine| mine.stock).sum()
        };
        let stock = ore(&game);
        game.give("as Thora transfer crow Wren --for 700");
        assert_eq!((all_cash(&game), ore(&game)), (cash, stock), "{seed}");
        game.give("as Wren transfer crow Thora --for 700");
        assert_eq!((all_cash(&game), ore(&game)), (cash, stock), "{seed}");
        assert_eq!(game.view().net_worth(), worth, "{seed}");
    }
}

#[test]
fn all_the_metal_that_owners_dig_is_in_their_stores_or_in_the_towns() {
    for (seed, mut random) in seeds(20) {
        let mut game = market_day(&mut random);
        game.weeks(1 + random.below(8) as u32);
        for _ in 0..4 {
            sell_some(&mut game, random.pick(&["Thora", "Wren"]), &mut random);
        }
        let Some(Ore::Metal(key, _)) = game.crow().ore else { panic!("crow is of metal") };
        let metal = &game.view().rules.metals[key];
        let mut dug = Tenths::ZERO;
        let mut held = Tenths::ZERO;
        for view in owners(&game) {
            let mine = &view.mines[0];
            let Some(Ore::Metal(_, quality)) = mine.ore else { panic!("both are of metal") };
            dug += quality.metal_in(Stone(mine.worked.0 * metal.ore.0) - mine.stock);
            held += in_store(view);
        }
        let gluts = game.view().open_marts().map(|mart| game.view().slope(mart, key).glut);
        assert_eq!(gluts.sum::<Money>(), metal.price.share((dug - held).0, 10), "{seed}");
    }
}

#[test]
fn in_a_living_country_every_purse_and_every_bid_is_accounted_for() {
    for (seed, mut random) in seeds(2) {
        let mut game = Game::scenario("march", seed, "");
        game.give("steward on; cash 9000 stake");
        for _ in 0..40 {
            let owner = random.pick(&owners(&game)).owner;
            random.try_order(&mut game.0, owner.into());
            game.weeks(1);
        }
        let sold = |event: &Event| match event {
            Event::Affair(affair) if let Affair::LeaseSold { price, .. } = **affair => price,
            _ => Money::ZERO,
        };
        let prices: Money =
            game.view().realm.gazette.entries.iter().map(|it| sold(&it.event)).sum();
        let mut paid = Money::ZERO;
        for view in owners(&game) {
            let lines = || view.ledger.lines.iter();
            assert_eq!(view.ledger.opening + lines().map(|it| it.amount).sum(), view.cash());
            let for_leases = lines().filter(|line| line.account == Account::Leases);
            paid -= for_leases.map(|line| line.amount).sum::<Money>() + view.set_aside();
            let at_sites: u32 = view.mines.iter().map(|mine| mine.crew.teams).sum();
            assert!(Some(at_sites) <= view.teams_employed(), "{seed}");
        }
        assert!(prices >= gp(800.0), "{seed}");
        assert_eq!(paid, prices, "{seed}");
    }
}
