//! The story of a promise that is failing. It is for 2,300 st of iron by week 31, on 4,000 gp.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::commissions::{IRON, settled, week_before_by};
use super::{Game, gp};
use crate::report::stories;
use crate::rules::{Rules, Scene, Stories, Story};
use crate::sim::{Campaign, Event, Matter};
use crate::store;
use crate::units::{Tenths, Week};

fn built_in() -> Stories {
    Rules::built_in().stories.clone().unwrap()
}

/// Six teams dig 600 st a week, until Crow's `life` is spent.
fn promised(story: Story, life: u32, orders: &str) -> Game {
    let mut stories = Stories { tales: store::parse("[]", Path::new("")).unwrap(), ..built_in() };
    stories.tales.add(story);
    let rules = Arc::new(Rules { stories: Some(stories), ..Rules::clone(&Rules::built_in()) });
    let mut game = week_before_by(rules, "encounters=play", &format!("{IRON} --life {life}"));
    game.weeks(1).give("answer 1 first; teams crow 6").give(orders);
    game
}

fn story_of(twists: &str) -> Story {
    let story = format!(
        r#"(name: "test", at: Promise, title: "A test", text: "Short of {{metal}}.", choices: [
            (word: "go", text: "Go", win: ("Done.", [{twists}])),
            (word: "pass", text: "Pass", win: ("Nothing.", []))])"#
    );
    store::parse(&story, Path::new("")).unwrap()
}

/// In week 26, with 600 st sold and no more to be had.
fn failing(twists: &str) -> Game {
    let mut game = promised(story_of(twists), 6, "note idle");
    game.weeks(1);
    assert!(matches!(game.inbox.items[0].matter, Matter::Story(_)), "{}", game.story());
    game
}

fn stories_begun(game: &Game) -> usize {
    game.count(|event| matches!(event, Event::StoryBegan(_)))
}

#[test]
fn a_promise_that_fails_has_one_story_and_a_sound_one_has_none() {
    let mut game = failing("Release(50)");
    let Matter::Story(tale) = game.inbox.items[0].matter else { panic!("no story") };
    assert!(stories::opening(game.view(), tale).contains("Short of iron."));
    assert_eq!(stories_begun(game.give("answer 2 pass").weeks(5)), 1);
    assert_eq!(settled(&game), gp(-4_000.0));
    assert_eq!(stories_begun(promised(story_of("Release(50)"), 500, "note idle").weeks(6)), 0);
}

#[test]
fn a_release_costs_its_share_of_the_deposit_and_no_more() {
    let mut game = failing("Release(70)");
    assert!(game.give("answer 2 go").market.deliveries.is_empty());
    assert_eq!(settled(game.weeks(5)), gp(-2_800.0));
}

#[test]
fn grace_and_supply_change_the_terms_and_outlast_a_save() {
    let mut game = failing("Grace(3), Supply(50), Bonus(-50)");
    let bonus = game.market.deliveries[0].bonus;
    game.give("answer 2 go");
    let game = Game(Campaign::from_text(&game.0.to_text(), Path::new("")).unwrap());
    let promise = game.market.deliveries[0];
    assert_eq!((promise.due, promise.amount), (Week(34), Tenths(8_500)));
    assert_eq!(promise.bonus, bonus.share(1, 2));
}

#[test]
fn a_full_supply_keeps_the_promise_at_once() {
    let mut game = failing("Supply(100)");
    let bonus = game.market.deliveries[0].bonus;
    assert_eq!(settled(game.give("answer 2 go")), bonus);
}

#[test]
fn no_story_of_a_promise_has_one_right_answer() {
    let prospect = "mine add rook --hex 0412 --depth 24 --dug 0 --believed iron; teams rook 3";
    let stories = built_in();
    let of_promises = Vec::from_iter(stories.tales.iter().filter(|it| it.at == Scene::Promise));
    assert_eq!(of_promises.len(), 7);
    for story in of_promises {
        let mut answers = BTreeSet::new();
        for (life, orders) in
            [(2, "note idle"), (14, "note idle"), (22, "note idle"), (6, prospect)]
        {
            let mut game = promised(story.clone(), life, orders);
            game.give("owner add Wren --rival lean; steward on inbox").weeks(6);
            answers.extend(game.journal.entries.iter().filter_map(|entry| match entry.event {
                Event::StoryEnded { word, .. } => Some(word),
                _ => None,
            }));
        }
        assert!(answers.len() > 1, "{}: {answers:?}", story.name);
    }
}
