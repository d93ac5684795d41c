//! Several owners in one world: one vein dug once, and what passes between them.

use std::path::Path;

use super::{Game, gp};
use crate::dice::{Audience, Purpose};
use crate::game::{Attempt, Stop, Work};
use crate::sim::{Actor, Campaign, Event, Mine, MineId, Ore, View};
use crate::units::{Feet, MinerWeeks};

/// Thora and Wren, who cannot fail a survey, and a hex with two veins of Q5 iron.
pub fn table(settings: &str) -> Game {
    let mut game = Game::quiet(settings);
    game.give("title Thora; owner add Wren; hex veins 0412 2");
    for vein in [1, 2] {
        game.give(&format!(
            "hex vein 0412 {vein} metal iron; hex vein 0412 {vein} quality 5; \
             hex vein 0412 {vein} life 30"
        ));
    }
    for owner in ["Thora", "Wren"] {
        game.give(&format!(
            "as {owner} surveyor Owner survey 1; as {owner} surveyor Owner identify 1"
        ));
    }
    game
}

/// Each has found the first vein, and calls it Crow.
fn both_found() -> Game {
    let mut game = table("");
    game.give("as Thora survey 0412; as Wren survey 0412").weeks(4);
    for owner in ["Thora", "Wren"] {
        let name = game.of(owner).mines[0].name.clone();
        game.give(&format!("as {owner} rename \"{name}\" Crow"));
    }
    game
}

fn first<'a>(game: &'a Game, owner: &str) -> &'a Mine {
    &game.of(owner).domain.mines[0]
}

fn count(view: View, wanted: fn(&Event) -> bool) -> usize {
    view.journal.entries.iter().filter(|entry| wanted(&entry.event)).count()
}

fn reloads(game: &Game) {
    assert_eq!(Campaign::from_text(&game.0.to_text(), Path::new("")).unwrap(), game.0);
}

#[test]
fn owners_find_the_same_veins_in_the_same_order() {
    let mut game = both_found();
    game.give("as Wren survey 0412").weeks(1).give("as Thora survey 0412").weeks(1);
    let found =
        |owner| -> Vec<_> { game.of(owner).mines.iter().map(|it| (it.luck, it.depth)).collect() };
    assert_eq!(found("Thora").len(), 2);
    assert_eq!(found("Thora"), found("Wren"));
    assert!(game.of("Wren")[game.view().realm.hexes[0].id].survey(0).is_finished());
}

#[test]
fn each_owner_has_their_own_throws_and_the_first_keeps_theirs() {
    let throws = |view: View| -> Vec<String> {
        let rolls = view.journal.entries.iter().flat_map(|entry| &entry.rolls);
        rolls.filter(|roll| roll.purpose == Purpose::Survey).map(ToString::to_string).collect()
    };
    let hopeless = "surveyor Owner survey 21; standing retry on; survey 0412";
    let mut alone = Game::quiet("");
    alone.give(hopeless).weeks(40);
    let mut shared = Game::quiet("");
    shared.give("title Thora; owner add Wren");
    for owner in ["Thora", "Wren"] {
        shared.give(&format!("as {owner} {}", hopeless.replace("; ", &format!("; as {owner} "))));
    }
    shared.weeks(40);
    assert_eq!(throws(alone.view()).len(), 10);
    assert_eq!(throws(shared.of("Thora")), throws(alone.view()));
    assert_ne!(throws(shared.of("Wren")), throws(alone.view()));
}

#[test]
fn a_vein_belongs_to_whoever_first_breaks_ground() {
    let mut game = both_found();
    game.give("as Wren teams Crow 1").weeks(1);
    assert_eq!(first(&game, "Thora").taken_by, Some(game.of("Wren").owner));
    assert!(game.refusal("as Thora teams Crow 1").contains("held by Wren"));
    game.give("as Wren teams Crow 3").weeks(30);
    assert!(first(&game, "Wren").ore.is_some());
    let known = first(&game, "Thora");
    assert_eq!((known.ore, known.dug, known.worked), (None, Feet::ZERO, MinerWeeks::ZERO));
    reloads(&game);
}

#[test]
fn one_who_finds_a_vein_later_learns_that_it_is_taken() {
    let mut game = table("");
    game.give("as Thora survey 0412").weeks(4);
    let name = first(&game, "Thora").name.clone();
    game.give(&format!("as Thora teams \"{name}\" 1; as Wren survey 0412")).weeks(4);
    assert_eq!(first(&game, "Wren").taken_by, Some(game.of("Thora").owner));
    assert!(game.story_of("Wren").contains("is taken by Thora"));
}

#[test]
fn a_tie_goes_to_a_throw_and_the_loser_pays_nothing() {
    for (face, winner, loser) in [(1, "Thora", "Wren"), (2, "Wren", "Thora")] {
        let mut game = both_found();
        game.give("as Thora teams Crow 1; as Wren teams Crow 1").weeks_with(1, &[face]);
        assert_eq!((first(&game, winner).dug, game.of(winner).cash()), (Feet(2), gp(4960.0)));
        assert_eq!((first(&game, loser).dug, game.of(loser).cash()), (Feet(0), gp(5000.0)));
        assert_eq!(first(&game, loser).crew.teams, 0);
    }
}

#[test]
fn a_vein_left_idle_for_a_year_is_free_and_is_still_dug_only_once() {
    let mut game = both_found();
    let depth = first(&game, "Thora").depth.0;
    game.give(&format!("as Thora set Crow dug {depth}; as Thora teams Crow 2")).weeks(5);
    game.give("as Thora teams Crow 0").weeks(47);
    assert!(first(&game, "Wren").taken_by.is_some());
    game.weeks(1);
    assert_eq!(count(game.of("Thora"), |event| matches!(event, Event::Lapsed { .. })), 1);
    assert_eq!(count(game.of("Wren"), |event| matches!(event, Event::Freed { .. })), 1);
    reloads(&game);

    game.give("as Wren teams Crow 3").weeks(40);
    let [thoras, wrens] = ["Thora", "Wren"].map(|owner| first(&game, owner));
    assert_eq!((thoras.all_time.ore.0, wrens.all_time.ore.0), (10 * 200, 20 * 200));
    assert_eq!(wrens.faces.iter().map(|face| face.length().0).sum::<u32>(), 30 * 2);
    assert!(wrens.spent && thoras.taken_by.is_some());
    assert!(game.weeks(100).refusal("as Thora teams Crow 1").contains("held by Wren"));
}

#[test]
fn a_lone_owners_vein_never_lapses_and_is_theirs_when_another_comes() {
    let mut game = Game::quiet("");
    game.give("title Thora; surveyor Owner survey 1; hex veins 0412 1; survey 0412").weeks(4);
    let name = game.crow().name.clone();
    game.give(&format!("set \"{name}\" dug 2")).weeks(100);
    assert_eq!(game.count(|event| matches!(event, Event::Lapsed { .. })), 0);
    game.give("owner add Wren; as Thora tell Wren 0412");
    assert_eq!(first(&game, "Wren").taken_by, Some(game.of("Thora").owner));
}

#[test]
fn a_survey_is_passed_on_false_reports_and_all() {
    let mut game = table("");
    assert!(game.refusal("as Thora tell Wren 0412").contains("nothing to tell"));
    game.give("as Thora survey 0412").weeks(4);
    let name = first(&game, "Thora").name.clone();
    game.give(&format!("set \"{name}\" believed gold"));
    game.give("as Thora tell Wren 0412; as Thora tell Wren 0412");
    let told = first(&game, "Wren");
    assert_eq!((&*told.believed().unwrap(), told.reports.len()), ("gold", 1));
    assert_eq!(told.reports[0].by.to_string(), "Word from Thora");

    game.give(&format!("as Wren opinion \"{name}\"")).weeks(1);
    assert_eq!(&*first(&game, "Wren").believed().unwrap(), "iron");
    game.give("as Wren survey 0412").weeks(1);
    assert_eq!(game.of("Wren").mines.len(), 2, "the next approach takes a week, and is a new vein");
    reloads(&game);
}

#[test]
fn word_of_a_deep_vein_does_not_bring_the_shaft() {
    let mut game = table("");
    game.give("as Thora hex set 0412 access 300; as Thora survey 0412 --depth 300").weeks(8);
    let name = first(&game, "Thora").name.clone();
    game.give("as Thora tell Wren 0412");
    let order = format!("as Wren teams \"{name}\" 1");
    assert!(game.refusal(&order).contains("sink a shaft"));
    game.give("as Wren hex set 0412 access 300").give(&order);
}

#[test]
fn a_payment_moves_cash_and_is_no_income() {
    let mut game = table("");
    game.give("as Thora pay Wren 250 for her share");
    assert_eq!((game.of("Thora").cash(), game.of("Wren").cash()), (gp(4750.0), gp(5250.0)));
    assert!(game.story_of("Wren").contains("Thora pays you 250 gp: for her share"));
    assert_eq!(crate::report::books::Month::of(game.of("Wren"), 0).net(), gp(0.0));
    for (order, said) in [
        ("as Thora pay Wren 4751", "purse holds 4,750"),
        ("as Thora pay Wren -5", "more than zero"),
        ("as Thora pay Thora 5", "other than Thora"),
        ("as Thora pay Baron 5", "no owner 'Baron'"),
        ("pay Wren 5", "--as"),
    ] {
        assert!(game.refusal(order).contains(said), "{order}: {}", game.refusal(order));
    }
}

#[test]
fn a_mine_moves_with_its_teams_stock_tunnels_and_troubles() {
    let mut game = table("");
    game.give(
        "as Wren mine add Meg --hex 0412 --metal tin --quality 5 --depth 50 --life 9; \
         as Wren breakthrough Meg; \
         as Thora mine add Crow --hex 0412 --metal iron --quality 5 --depth 80 --life 9 \
         --teams 1 --stock 400; as Thora ore Crow hold; breakthrough Crow; \
         as Thora tunnel stage T1 1 --element earthy --total 1; transfer Crow Wren --for 900",
    );
    let [thora, wren] = ["Thora", "Wren"].map(|owner| game.of(owner));
    assert_eq!((thora.cash(), wren.cash()), (gp(5900.0), gp(4100.0)));
    assert_eq!((thora.net_worth(), thora.inbox.items.len()), (gp(5900.0), 0));
    let crow = &wren.mines[1];
    assert_eq!((&*crow.name, crow.crew.teams, crow.stock.0), ("Crow", 1, 400));
    assert_eq!(crow.faces[0].barrier.unwrap().to_string(), "T2");
    assert_eq!((wren.underground.tunnels[1].mine, wren.inbox.items.len()), (MineId(1), 2));
    assert!(game.refusal("as Thora wall T1").contains("held by Wren"));
    reloads(&game);

    game.weeks(2).give("transfer Crow Thora").weeks(20);
    let [thora, wren] = ["Thora", "Wren"].map(|owner| game.of(owner));
    assert_eq!((thora.mines.len(), thora.underground.tunnels.len()), (1, 1));
    assert_eq!((wren.mines[1].all_time.ore.0, thora.mines[0].all_time.ore.0), (2 * 200, 7 * 200));
    reloads(&game);
}

#[test]
fn the_judge_need_not_say_whose_mine_unless_two_could_be_meant() {
    let mut game = both_found();
    assert!(game.refusal("reveal Crow").contains("--as"));
    game.give("as Wren teams Crow 3").weeks(20).give("set Crow quality 9");
    assert_eq!(first(&game, "Wren").ore.and_then(Ore::quality).unwrap().to_string(), "9");
    game.give("as Thora set Crow quality 8");
    assert_eq!(first(&game, "Wren").ore.and_then(Ore::quality).unwrap().to_string(), "8");
    assert!(game.refusal("set Crwo quality 9").contains("did you mean Crow"));
    assert!(game.refusal("cash 5").contains("--as"));
}

#[test]
fn a_removed_owner_frees_their_veins_and_lifts_their_tithes() {
    let mut game = both_found();
    game.give("tithe 0412 10 --to Wren; as Wren teams Crow 1").weeks(1).give("owner remove Wren");
    assert_eq!((game.crow().taken_by, game.view().realm.hexes[0].tithe), (None, None));
    assert!(!game.view().realm.has_several_owners());
    assert!(game.give("teams Crow 1").refusal("owner remove Thora").contains("only owner"));
    game.give("owner add Wren");
    assert_eq!(game.of("Wren").owner.0, 2, "an id is never used again");
    assert!(game.refusal("as Wren title thora").contains("taken"));
    reloads(&game);
}

#[test]
fn what_is_ruled_of_the_land_is_told_to_all_and_what_is_ruled_of_one_owner_is_not() {
    let mut game = table("");
    game.give("hex add 0413 woods; note Fair day --public; as Thora note A letter --public");
    game.give("as Thora cash 77 a bribe; setting prices=market").weeks(1);
    let [thoras, wrens] = ["Thora", "Wren"].map(|owner| game.story_of(owner));
    for story in [&thoras, &wrens] {
        assert!(story.contains("0413") && story.contains("Fair day") && story.contains("Iron now"));
    }
    assert!(thoras.contains("A letter") && thoras.contains("bribe"));
    assert!(!wrens.contains("A letter") && !wrens.contains("bribe"));
    let gazette = game.0.view(Actor::Player).entries();
    assert!(gazette.iter().all(|entry| !matches!(entry.event, Event::Cash { .. })));
    assert!(gazette.iter().any(|entry| matches!(entry.event, Event::PriceSet { .. })));
}

#[test]
fn a_player_is_asked_for_no_other_owners_dice_and_stops_for_no_other_owners_news() {
    let mut game = table("dice=all");
    game.give("as Wren survey 0412");
    let thora = Actor::Owner(game.of("Thora").owner);
    let mut attempt = Attempt::new(game.0.clone(), Work::Weeks(6, Stop::ForNews), thora);
    attempt.run(|| true).unwrap();
    assert_eq!(attempt.campaign.realm().week.0, 6);

    let wren = Actor::Owner(game.of("Wren").owner);
    let mut attempt = Attempt::new(game.0.clone(), Work::Weeks(6, Stop::ForNews), wren);
    let wanted = attempt.run(|| true).unwrap_err();
    assert_eq!((wanted.purpose, wanted.purpose.audience()), (Purpose::Survey, Audience::Players));
}

#[test]
fn owners_act_in_an_order_that_turns_each_week() {
    let mut game = table("");
    game.give("owner add Baron");
    let mut firsts = Vec::new();
    for _ in 0..4 {
        firsts.push(game.0.turn_order().map(|owner| owner.0).collect::<Vec<_>>());
        game.weeks(1);
    }
    assert_eq!(firsts, [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]);
}

#[test]
fn a_vein_that_was_heard_of_between_two_throws_is_not_found_again() {
    let mut game = table("");
    game.give("as Thora survey 0412; as Wren survey 0412").weeks(4);
    let second = game.give("as Thora survey 0412").weeks(1).mines[1].name.clone();
    game.give(&format!(r#"as Thora rumour "{second}" "the inn"; as Wren survey 0412"#)).weeks(1);
    assert_eq!(game.of("Wren").mines.len(), 2);
    assert!(Campaign::from_text(&game.0.to_text(), Path::new("")).is_ok());
}
