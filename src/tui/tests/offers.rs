//! Typed offers: the words that they leave in the history, and the forms that they open.

use std::collections::BTreeSet;

use super::Desk;
use super::looks::SCREENS;
use crate::game::language::{self, Draft};
use crate::sim::{Act, HexId, MineId, Plan, TunnelId};
use crate::tests::random::seeds;
use crate::tests::{Game, gp, judge};
use crate::tui::action::Action;
use crate::tui::offer::Deed;
use crate::tui::scene::Scene;
use crate::tui::{dialogs, screens};
use crate::units::{Feet, Key};

#[test]
fn every_act_is_spelt_in_words_that_read_back_as_itself() {
    let mut unseen = language::catalogue();
    for (seed, mut random) in seeds(6) {
        let mut game = random.game(seed);
        game.give(r#"setting labour free; hire "Old Tom"; hire "gp"; setting labour scarce"#);
        game.give("breakthrough crow; cash 5 rent --every 1m; setting leases auction");
        game.give(r#"hex add "No. 2"; hex add -- -a; mine add "—dash" --hex 0101"#);
        game.give(r#"owner add "Marcus and Wren"; owner add Baron"#);
        game.give(r#"setting markets towns; hex add 0909 clear; town add "Old Gate" --hex 0909"#);
        for _ in 0..700 {
            let typed = random.order(game.view(), judge());
            let Ok(Some(act)) = language::read(game.view(), &typed, judge()) else { continue };
            let spelt = language::spell(game.view(), &act);
            let read_back = language::read(game.view(), &spelt, judge());
            assert_eq!(read_back, Ok(Some(act)), "'{typed}' was spelt '{spelt}'");
            unseen.retain(|order| !format!("{spelt} ").starts_with(&format!("{} ", order.verbs)));
        }
    }
    let unseen: Vec<String> = unseen.into_iter().map(|order| order.verbs).collect();
    assert!(unseen.is_empty(), "never tried: {unseen:?}");
}

/// Every order that the screen in front, or the inbox, offers outright.
fn orders_offered(scene: &Scene) -> Vec<Act> {
    let mut deeds: Vec<Deed> = screens::offers(scene).into_iter().map(|it| it.deed).collect();
    deeds.extend(Action::ALL.iter().filter_map(|action| screens::shortcut(scene, *action)));
    for item in &scene.view.inbox.items {
        let mut answers = dialogs::decision(scene.view, item).offers;
        deeds.extend((0..8).map(|row| answers.choose(row)));
    }
    let given = |deed| match deed {
        Deed::Give(act) => Some(act),
        _ => None,
    };
    deeds.into_iter().filter_map(given).collect()
}

#[test]
fn each_offers_words_read_back_as_its_order() {
    let mut verbs = BTreeSet::new();
    for (seed, mut random) in seeds(4) {
        let mut game = random.played(seed, 12, judge());
        game.give(r#"mine add "Ned’s Pit 2" --hex 0101 --metal tin; breakthrough "Ned’s Pit 2""#);
        let mut desk = Desk::with(game.0);
        for keys in SCREENS.into_iter().chain(["1 Down"; 6]) {
            let scene = desk.press(keys).scene();
            for act in orders_offered(&scene) {
                let words = language::spell(scene.view, &act);
                assert_eq!(language::read(scene.view, &words, scene.actor), Ok(Some(act)));
                verbs.extend(words.split(' ').next().map(String::from));
            }
        }
    }
    assert!(verbs.contains("teams") && verbs.contains("answer"), "only {verbs:?}");
}

#[test]
fn the_history_names_an_offer_as_it_would_be_typed() {
    let mut game = Game::with_mine("", "");
    game.give(r#"rename crow "Crow Hole""#);
    let mut desk = Desk::with(game.0);
    desk.press("+ u").shows(r#"Undone: teams "Crow Hole" 1"#);
    desk.press("A Enter Esc u").shows("Undone: standing retry on");
    desk.press("s Enter u").shows("Undone: survey 0412");
}

#[test]
fn every_draft_names_an_order_and_its_own_arguments() {
    let mut game = Game::with_mine("", "");
    game.give("breakthrough crow; title Thora");
    let hex = HexId(0);
    let mine = MineId(0);
    let tunnel = TunnelId(0);
    let metal = Key::literal("tin");
    let drafts = [
        (Draft::Survey { hex, depth: Some(Feet(100)) }, "survey 0412 100"),
        (Draft::Shaft { hex }, "shaft 0412"),
        (Draft::Cool { hex }, "cool 0412"),
        (Draft::Sinkers { hex }, "sinkers 0412"),
        (Draft::Opinion { mine }, "opinion crow"),
        (Draft::Teams { mine, teams: 2 }, "teams crow 2"),
        (Draft::Ore { mine, plan: Plan::Best }, "ore crow best"),
        (Draft::Repair { mine }, "repair crow"),
        (Draft::DigOut { mine }, "digout crow"),
        (Draft::Rename { mine }, "rename crow"),
        (Draft::Explore { tunnel }, "explore T1"),
        (Draft::Clear { tunnel }, "clear T1"),
        (Draft::Shore { tunnel }, "shore T1"),
        (Draft::Wall { tunnel }, "wall T1"),
        (Draft::Champions { tunnel }, "champions T1"),
        (Draft::Hire, "hire"),
        (Draft::Recall, "recall"),
        (Draft::Dismiss, "dismiss"),
        (Draft::Build, "build"),
        (Draft::Cutters { count: 2 }, "cutters 2"),
        (Draft::Metal, "metal"),
        (Draft::Sell { metal: Some(metal) }, "sell tin"),
        (Draft::Reserve { amount: gp(1500.0) }, "standing reserve 1,500"),
        (Draft::Repairs, "standing repairs"),
        (Draft::Steward, "steward"),
        (Draft::Retire, "retire"),
        (Draft::Finish, "finish"),
        (Draft::Partner, "partner"),
        (Draft::Shares { name: "Wren".parse().unwrap(), shares: 4 }, "partner Wren 4"),
        (Draft::Dividend, "dividend"),
        (Draft::Pay, "pay"),
        (Draft::Tell { hex }, "tell 0412"),
        (Draft::Borrow, "borrow"),
        (Draft::Repay { amount: gp(5.0) }, "repay 5"),
        (Draft::PublicNote, "note yes"),
        (Draft::AddOwner, "owner add"),
        (Draft::RemoveOwner { owner: game.view().owner }, "owner remove Thora"),
        (Draft::Transfer { mine }, "transfer crow"),
        (Draft::Tithe { hex }, "tithe 0412"),
        (Draft::Loan, "loan"),
        (Draft::AddHex, "hex add"),
        (Draft::SetHex { hex }, "hex set 0412"),
        (Draft::Veins { hex }, "hex veins 0412"),
        (Draft::SetVein { hex }, "hex vein 0412"),
        (Draft::AddMine { hex }, "mine add 0412"),
        (Draft::SetMine { mine }, "set crow"),
        (Draft::Reveal { mine }, "reveal crow"),
        (Draft::Breakthrough { mine }, "breakthrough crow"),
        (Draft::PickUp { mine }, "pickup crow"),
        (Draft::Stage { tunnel }, "tunnel stage T1"),
        (Draft::Stages { tunnel }, "tunnel stages T1"),
        (Draft::Destination { tunnel }, "tunnel destination T1"),
        (Draft::Banish { tunnel }, "tunnel banish T1"),
        (Draft::AddSmelter, "smelter add"),
        (Draft::Stock { metal }, "stock tin"),
        (Draft::Cash, "cash"),
        (Draft::StopCash, "stop-cash"),
        (Draft::Note, "note"),
        (Draft::Date, "date"),
        (Draft::Setting, "setting"),
    ];
    for (draft, expected) in drafts {
        let blank = draft.blank(game.view());
        let mut words = vec![blank.verbs.as_str()];
        words.extend(blank.arguments().filter_map(|argument| blank.preset(argument)));
        assert_eq!(words.join(" "), expected);
    }
}
