//! Stories: which are told, what their choices do, and the guards.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::{Game, gp, unstoried};

use crate::report::stories;
use crate::rules::{Rules, Scene, Stories, Story, Twist};
use crate::sim::{Campaign, Event, Matter, Ore, Position, Race};
use crate::store;
use crate::units::{Money, Week};

fn built_in() -> Stories {
    Rules::built_in().stories.clone().unwrap()
}

/// Rules whose only story has these choices, and then a free one that does nothing.
fn rules_with(choices: &str) -> Arc<Rules> {
    let tales = format!(
        r#"[(name: "test", at: Mine, title: "A test", text: "At {{mine}}.", choices: [{choices},
            (word: "pass", text: "Pass", win: ("Nothing.", []))]),
          (name: "after", at: Sequel, title: "A sequel", text: "Again.", choices: [
            (word: "take", text: "Take", win: ("Taken.", [Cash(200)])), (word: "pass", text: "Pass", win: ("No.", []))])]"#
    );
    let tales = store::parse(&tales, Path::new("")).unwrap();
    let stories = Stories { tales, weeks_between: 3, ..built_in() };
    let rules = Rules { stories: Some(stories), ..Rules::clone(&Rules::built_in()) };
    rules.validate().unwrap();
    Arc::new(rules)
}

/// One team on iron, with the story waiting as item 1. Its stake is the least, 250 gp.
fn waiting(choices: &str, settings: &str, orders: &str) -> Game {
    let mut game = Game::quiet_by(rules_with(choices), &format!("encounters=play {settings}"));
    game.give("mine add crow --hex 0412 --metal iron --quality 5 --depth 80 --life 100 --teams 1");
    game.give(orders).weeks(4);
    assert!(matches!(game.inbox.items[0].matter, Matter::Story(_)), "{}", game.story());
    game
}

fn certain(twists: &str) -> String {
    format!(r#"(word: "go", text: "Go", win: ("Done.", [{twists}]))"#)
}

#[test]
fn a_choice_pays_its_cost_and_then_goes_by_one_die() {
    let choice = r#"(word: "go", text: "Go", cost: [Cash(-40)], odds: 2, guarded: 5,
        win: ("Won.", [Cash(200)]), lose: ("Lost.", [Cash(-100), Idle(2)]))"#;
    let change = |orders: &str, face: u16| {
        let mut game = waiting(choice, "", orders);
        let before = game.cash();
        game.give_with("answer 1 go", &[face]);
        (game.cash() - before, game.crow().halt.is_some())
    };
    assert_eq!(change("standing guards off", 2), (gp(-100.0 + 500.0), false));
    assert_eq!(change("standing guards off", 3), (gp(-100.0 - 250.0), true));
    assert_eq!(change("standing guards on", 5), (gp(-100.0 + 500.0), false));

    let mut late = waiting(choice, "", "standing guards off");
    late.give("standing guards on").give_with("answer 1 go", &[3]);
    assert!(
        late.story().contains("Lost (-100 gp, -250 gp, the mine stops for 2 weeks)"),
        "{}",
        late.story()
    );
}

#[test]
fn twists_change_the_vein_the_people_and_the_works() {
    let mut game = waiting(
        &certain(
            "Life(10), Grade(1), Foresee, Surveyor(1), Skill(2), Smelter(1), Tithe(5), Deeper",
        ),
        "",
        "title Us",
    );
    game.give("answer 1 go");
    assert_eq!(game.crow().known_life().unwrap().0, 100 - 4 + 10);
    assert_eq!(game.crow().ore.unwrap().to_string(), "iron Q6");
    let targets: Vec<i32> = game.surveyors.iter().map(|who| who.survey_target).collect();
    assert_eq!(targets, [11 - 2, 6]);
    assert_eq!(game.view().capacity().0, 20);
    assert_eq!(game.view().tithe_rate(game.crow().hex).of(gp(100.0)), gp(5.0));
    assert_eq!(game.view().deepest_layer(game.crow().hex), 1);
}

#[test]
fn a_rich_vein_lies_open_and_a_short_one_is_never_less_than_spent() {
    let mut game = waiting(&certain("Vein, Life(-500)"), "", "standing auto on");
    game.give("answer 1 go");
    let Some(Ore::Metal(metal, _)) = game.mines[1].ore else { panic!("no vein") };
    assert!(["electrum", "gold", "platinum"].contains(&&*metal) && game.mines[1].crew.is_auto());
    assert!(game.weeks(1).crow().is_played_out());
}

#[test]
fn a_story_can_cost_a_team_a_road_and_a_lease() {
    let choice =
        r#"(word: "go", text: "Go", cost: [Teams(-1), Road(-1), Lease(-1)], win: ("Gone.", []))"#;
    let setup = "hex add 0413 hills; hex add 0414 clear; town add Aurun --hex 0414; hex set 0413 road yes; \
        hex set 0412 lease The; hex set 0413 lease The; employ 3";
    let mut game = waiting(choice, "markets=towns labour=scarce leases=auction", setup);
    let mut poorer = game.clone();
    game.give("answer 1 go");
    let next_door = game.view().realm.hexes.labelled("0413").unwrap().clone();
    assert_eq!((game.workforce.employed, next_door.road, next_door.lease), (2, false, None));
    assert!(poorer.give("employ 2").refusal("answer 1 go").contains("no longer have"));
}

#[test]
fn a_story_is_not_told_where_it_has_nothing_to_fall_on() {
    let mut game = Game::quiet_by(rules_with(&certain("Teams(1)")), "encounters=play");
    game.give("mine add crow --hex 0412 --metal iron --quality 5 --depth 80 --life 100 --teams 1");
    assert_eq!(game.weeks(9).count(|event| matches!(event, Event::StoryBegan(_))), 0);
}

#[test]
fn a_sequel_comes_in_its_week_and_outlasts_a_save() {
    let mut game = waiting(&certain(r#"Later("after", 3)"#), "", "title Us");
    game.give("answer 1 go").weeks(2);
    assert!(game.inbox.items.is_empty());
    let mut game = Game(Campaign::from_text(&game.0.to_text(), Path::new("")).unwrap());
    let before = game.weeks(1).cash();
    assert_eq!(game.give("answer 2 take").cash() - before, gp(500.0));
}

#[test]
fn an_unanswered_story_takes_its_last_choice() {
    let mut game = waiting(&certain("Cash(100)"), "", "title Us");
    assert!(game.weeks(2).story().contains("Nobody answered inbox #1, so: pass"));
}

#[test]
fn guards_cost_a_tenth_of_wages_as_the_estimate_says() {
    let mut game = Game::quiet_by(Rules::built_in(), "encounters=play");
    game.give("standing guards on").weeks(1);
    assert_eq!(game.gain(), Money::ZERO);
    game.give("mine add crow --hex 0412 --metal iron --quality 5 --depth 80 --life 100 --teams 2");
    assert_eq!(game.view().weekly_net(), gp(2.0 * 110.0 - 8.0));
    assert_eq!(game.weeks(1).gain(), gp(2.0 * 110.0 - 8.0));
    assert!(Game::quiet("encounters=play").refusal("standing guards on").contains("stories"));
}

#[test]
fn guards_see_off_more_raiders() {
    let raids = |orders: &str| {
        let mut game =
            Game::quiet_by(rules_with(&certain("Teams(1)")), "encounters=play teams-per-face=20");
        game.give(
            "mine add crow --hex 0412 --metal iron --quality 5 --depth 80 --life 90000 --teams 40",
        );
        game.give(orders).weeks(300);
        assert!(game.inbox.items.is_empty());
        let lost = game.count(|event| matches!(event, Event::Gambled { won: false, .. }));
        lost as f64 / game.count(|event| matches!(event, Event::Gambled { .. })) as f64
    };
    assert!((raids("standing guards off") - 4.0 / 6.0).abs() < 0.15);
    assert!((raids("standing guards on") - 1.0 / 6.0).abs() < 0.15);
}

#[test]
fn there_are_forty_stories_and_none_has_one_right_answer() {
    let stories = built_in();
    let of_their_own = stories.tales.iter().filter(|story| story.at != Scene::Sequel);
    assert!(of_their_own.count() >= 40);
    let mut positions = Vec::new();
    for case in 0..256 {
        let is = |bit: u32| case >> bit & 1 == 1;
        let sales = gp(if is(0) { 2_000.0 } else { 250.0 });
        let lead = gp([-2_500.0, 0.0, 1_000.0, 9_000.0][case >> 6]);
        positions.push(Position {
            stake: gp(1_000.0),
            usual_stake: gp(1_000.0),
            is_guarded: is(1),
            weeks_left: if is(2) { 40 } else { 3 },
            weeks_for_new_ground: if is(2) { 32 } else { 0 },
            is_short_of_cash: is(3),
            caution: if is(5) { 200 } else { 100 },
            mine_net: sales.share(3, 5),
            mine_sales: sales,
            hex_sales: sales,
            hex_stoppage: sales.share(3, 5),
            team_profit: sales.share(1, 8),
            smelter_cost: gp(1_000.0),
            is_hemmed_in: is(4),
            vein_weeks: 7,
            race: Race { prize: gp(3_000.0), lead, doubt: gp(1_500.0) },
        });
    }
    let best_answers = |story: &Story| -> BTreeSet<_> {
        let best = |at: &Position| {
            let stake = match story.at {
                Scene::Turn => at.mine_net.times(4_u32),
                Scene::Waking => at.hex_stoppage.times(6_u32) + at.stake,
                _ => at.stake,
            };
            let at = Position { stake, ..*at };
            story.choices.iter().max_by_key(|it| at.worth(&stories, it, &|_| true)).unwrap().word
        };
        positions.iter().map(best).collect()
    };
    // A position holds no promise, so those stories are tried in play.
    let weighed = stories.tales.iter().filter(|it| it.at != Scene::Promise);
    let settled: Vec<_> =
        weighed.filter(|it| best_answers(it).len() < 2).map(|it| it.name).collect();
    assert!(settled.is_empty(), "{settled:?}");
}

#[test]
fn every_sequel_can_be_reached_and_every_blank_is_known() {
    let stories = built_in();
    let twists: Vec<Twist> = stories.tales.iter().flat_map(Story::twists).collect();
    for story in stories.tales.iter() {
        let is_led_to =
            twists.iter().any(|it| matches!(it, Twist::Later(name, _) if *name == story.name));
        assert_eq!(is_led_to, story.at == Scene::Sequel, "{}", story.name);
        assert!(story.at != Scene::Survey || !story.mentions(Story::MINE), "{}", story.name);
    }
}

#[test]
fn nothing_is_told_twice_in_a_game() {
    let mut game = Game::scenario("underways", 3, "");
    game.give("steward on").weeks(72);
    let view = game.view();
    let begun = game.journal.entries.iter().filter_map(|entry| match &entry.event {
        Event::StoryBegan(tale) => Some(tale.story),
        _ => None,
    });
    let begun: Vec<_> = begun.collect();
    assert!(begun.len() >= 10 && begun.len() == BTreeSet::from_iter(&begun).len(), "{begun:?}");
    let tunnels = &game.underground.tunnels;
    let sights: BTreeSet<_> = tunnels.iter().map(|tunnel| stories::sight(view, tunnel)).collect();
    assert!(tunnels.len() > 3 && sights.len() == tunnels.len().min(48));
    assert!(!game.story().contains('{'), "{}", game.story());
}

#[test]
fn rules_from_before_there_were_stories_keep_their_menus_and_are_still_the_built_in_ones() {
    let first = include_str!("../../tests/saves/format-1-rules.ron");
    let first: Rules = store::parse(first, Path::new("")).unwrap();
    assert!(first == *unstoried() && first.is_built_in());
    let mut game = Game::quiet("encounters=play");
    game.give("survey 0412").weeks(4);
    assert!(matches!(game.inbox.items[0].matter, Matter::Encounter(_)));
    assert_eq!(game.tales.next, Week::ZERO);
}

#[test]
fn names_do_not_run_out() {
    let mut game = Game::quiet_by(Rules::built_in(), "");
    game.give("cash 900000; standing usual");
    for hex in 1..=3 {
        game.give(&format!("hex add 010{hex} hills; hex veins 010{hex} 100"));
    }
    for _ in 0..30 {
        game.give("hire");
    }
    game.weeks(260);
    assert!(game.mines.len() > 300);
    let names =
        game.mines.iter().map(|mine| &mine.name).chain(game.surveyors.iter().map(|who| &who.name));
    let numbered: Vec<_> =
        names.filter(|name| name.contains(|letter: char| letter.is_ascii_digit())).collect();
    assert!(numbered.is_empty(), "{numbered:?}");
}

#[test]
fn tunnels_that_end_alike_have_texts_of_their_own_in_whatever_order_they_are_explored() {
    let mut game = Game::quiet_by(Rules::built_in(), "encounters=play");
    game.give("mine add crow --hex 0412 --metal iron --quality 5 --depth 80 --life 100");
    for tunnel in ["T1", "T2"] {
        game.give(&format!("breakthrough crow; tunnel destination {tunnel} cache"));
    }
    let mut told = Vec::new();
    for place in [1, 0] {
        game.give(&format!("tunnel explored T{} end", place + 1));
        let tunnel = &game.underground.tunnels[place];
        told.push(
            stories::tunnels_end(game.view(), tunnel, tunnel.destination.unwrap()).to_owned(),
        );
    }
    assert_ne!(told[0], told[1]);
}
