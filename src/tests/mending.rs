//! The judge's calendar, and mending the map.

use super::{Game, gp};
use crate::report::{self, status::dateline};
use crate::sim::{Campaign, Grid, HexId, Judge};

const MONTHS: &str = "months Thaw Seed Bloom Hay Sun Reap Vine Leaf Mist Frost Yule Dark";

fn reloaded(game: &Game) -> Campaign {
    Campaign::restore(game.0.saved(Judge::admit())).unwrap()
}

#[test]
fn named_months_are_typed_and_shown() {
    let mut game = Game::with_mine("", "--teams 1");
    assert!(game.refusal("date 412 Bloom 2").contains("`months` names them"));
    game.give(MONTHS).give("date 412 bloo 2").weeks(3).give("note --public a comet");
    assert!(dateline(game.view()).contains("Year 412, Hay, week 1 (week 3)"));
    let handout = report::handout::handout(game.view(), None, Default::default(), false).text();
    assert!(
        handout.contains("Year 412, Bloom ") && handout.contains("Week 3, in Hay: Note: a comet")
    );

    assert!(game.refusal("months Thaw Seed").contains("has 12 months, and that is 2 names"));
    assert!(game.refusal(&MONTHS.replace("Dark", "thaw")).contains("taken"));
    assert!(game.refusal(&MONTHS.replace("Dark", "12")).contains("a number"));
    game.give("months First Seed, b, c, d, e, f, g, h, i, j, k, l.").give("date 2 First Seed 3");
    assert!(dateline(game.view()).contains("Year 2, First Seed, week 3"));
    assert!(dateline(game.give("months none").view()).contains("Year 2, month 1, week 3"));
}

#[test]
fn a_paused_mine_works_again_on_the_day() {
    // From Bloom 2, Hay 1 is three weeks off, and the next Seed 1 is 43.
    for (until, idle) in [
        ("412 Hay 1", 3),
        ("until hay", 3),
        ("Year 412, month 4, week 2", 4),
        ("Seed", 43),
        ("2m", 8),
        ("for 3 weeks", 3),
        ("until week 5", 5),
    ] {
        let mut game = Game::with_mine("", "--teams 1");
        game.give(MONTHS).give("date 412 Bloom 2").give(&format!("pause crow {until}"));
        assert_eq!(game.weeks(idle).gain(), gp(0.0), "{until}");
        assert_eq!(game.weeks(1).gain(), gp(110.0), "{until}");
    }
    let mut game = Game::with_mine("", "");
    assert!(
        game.give(MONTHS).weeks(9).refusal("pause crow 1 Seed").contains("is not after today's")
    );
}

#[test]
fn a_relabelled_hex_moves_and_keeps_its_veins_and_a_namesake_has_its_own() {
    let mut game = Game::quiet("");
    game.give("hex add 0421 mountains");
    let veins = game.truth().unfound(HexId(1), 0);
    assert!(game.refusal("hex set 0421 label 0412").contains("taken"));
    assert!(game.refusal("hex set 0421 label 4.12").contains("hex 0412 lies there"));
    game.give("hex set 0421 label 0413; hex add 0421 mountains");
    assert_eq!(game.view().realm[HexId(1)].at, Grid { column: 4, row: 13 });
    assert_eq!(game.truth().unfound(HexId(1), 0), veins);
    assert_ne!(game.truth().unfound(HexId(2), 0), veins);

    game.give("hex set 0413 label Home; hex add 0413 hills");
    assert_eq!(game.view().realm.hexes.labelled("home").unwrap().at, Grid { column: 4, row: 13 });
    assert_eq!(reloaded(&game), game.0);
}

#[test]
fn a_removed_hex_takes_its_work_with_it_and_frees_its_label() {
    let mut game = Game::with_mine("leases=auction", "");
    game.give(
        "hex add 0421 hills; survey 0421; bid 0421 900; encounter 0421 wolves; note --on 0421 x",
    );
    assert!(game.refusal("hex remove 0412").contains("holds the mine crow"));
    game.give("hex remove 0421");
    assert_eq!((game.gain(), game.surveyors[0].task), (gp(0.0), None));
    assert!(game.inbox.items.is_empty() && game.truth().notes().next().is_none());
    assert_eq!(game.view().realm.hexes.len(), 1);
    assert!(game.refusal("survey 0421").contains("no hex '0421'"));
    assert!(game.story().contains("surveying hex 0421"));
    game.give("hex add 0421 swamp; survey 0421").weeks(6);
    assert_eq!(reloaded(&game), game.0);
}

#[test]
fn a_removed_mine_leaves_only_its_history() {
    let mut game = Game::with_mine("", "--teams 1");
    game.weeks(2).give("breakthrough crow; set crow stock 500; mine remove crow").weeks(2);
    assert_eq!((game.gain(), game.view().stock_value()), (gp(220.0), gp(0.0)));
    assert!(game.inbox.items.is_empty());
    let status = report::status::for_judge(game.truth()).text();
    assert!(!status.contains("crow") && !status.contains("T1"), "{status}");
    assert!(game.refusal("explore T1").contains("not in the campaign"));
    game.give("mine add crow --hex 0412 --metal tin; teams crow 1");
    assert_eq!([game.mines[0].crew.teams, game.mines[1].crew.teams], [0, 1]);
    assert_eq!(reloaded(&game), game.0);
}

#[test]
fn nobody_finds_a_vein_again_that_was_removed_or_moved() {
    let mut game = Game::quiet("");
    game.give("title Thora; hex add 0413 hills; hex veins 0412 3; owner add Wren");
    for owner in ["Thora", "Wren"] {
        game.give(&format!("as {owner} surveyor Owner survey 1; as {owner} standing next on"));
    }
    game.give("as Thora survey 0412").weeks(12);
    let names: Vec<String> = game.mines.iter().map(|mine| mine.name.to_string()).collect();
    game.give(&format!(r#"mine remove "{}"; set "{}" hex 0413"#, names[0], names[1]));
    game.give("as Wren survey 0412").weeks(12);
    assert_eq!(game.mines[1].hex, HexId(1));
    let found: Vec<_> = game.of("Wren").mines.iter().map(|mine| mine.luck).collect();
    assert_eq!(found, [game.mines[2].luck]);
}

#[test]
fn a_moved_mine_pays_its_new_hexs_tithe() {
    let mut game = Game::with_mine("", "--teams 1");
    game.give("hex add 0413 hills; tithe 0413 10; set crow hex 0413; hex remove 0412").weeks(4);
    assert_eq!(game.gain(), gp(360.0));
}

#[test]
fn a_renamed_surveyor_cannot_give_their_own_second_opinion() {
    let mut game = Game::quiet("");
    game.give("hex veins 0412 1; surveyor Owner survey 1; survey 0412").weeks(6);
    game.give("surveyor Owner name Brannock");
    let refusal = game.refusal(&format!(r#"opinion "{}""#, game.crow().name));
    assert!(refusal.contains("other than Brannock"), "{refusal}");
    assert!(game.refusal("dismiss Brannock").contains("owner cannot be dismissed"));
}

#[test]
fn a_long_inbox_keeps_its_order_when_a_mine_is_removed() {
    for items in [70, 100, 150] {
        let mut game = Game::with_mine("", "");
        for number in 0..items {
            let place = if number % 16 == 0 { "crow" } else { "0412" };
            game.give(&format!("encounter {place} wolves"));
        }
        game.give("mine remove crow");
        let numbers: Vec<u32> = game.inbox.items.iter().map(|item| item.number).collect();
        assert_eq!(numbers, Vec::from_iter((1..=items).filter(|number| number % 16 != 1)));
        assert_eq!(reloaded(&game), game.0);
    }
}
