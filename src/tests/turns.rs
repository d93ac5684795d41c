//! Turns of fortune: the stories that are staked on a mine's earnings, or on the race for a prize.

use std::path::Path;
use std::sync::Arc;

use super::{Game, gp};
use crate::game::NewCampaign;
use crate::rules::Rules;
use crate::sim::{Matter, OwnerId, Tale};
use crate::store::{self, ScenarioFile};

const PASS: &str = r#"(word: "pass", text: "Pass", win: ("No.", []))"#;

/// Crow clears 440 gp a week, and Gull 110. Wren, a rival, raises as much iron. There is a small
/// story in week 4, and after it only one that is told `at` this scene, with these twists.
fn with_story(at: &str, twists: &str, gulls_teams: u32) -> Game {
    with_story_and_purse(at, twists, gulls_teams, 5_000)
}

fn with_story_and_purse(at: &str, twists: &str, gulls_teams: u32, cash: u32) -> Game {
    let tales = format!(
        r#"[(name: "small", at: Mine, title: "Small", text: "Small.", choices: [
            (word: "go", text: "Go", win: ("Yes.", [])), {PASS}]),
          (name: "great", at: {at}, title: "Great", text: "Great.", choices: [
            (word: "go", text: "Go", win: ("Yes.", [{twists}])), {PASS}])]"#
    );
    let mut stories = Rules::built_in().stories.clone().unwrap();
    stories.tales = store::parse(&tales, Path::new("")).unwrap();
    stories.brush.moods.clear();
    stories.weeks_between = 3;

    stories.close_percent = 25;
    let rules = Arc::new(Rules { stories: Some(stories), ..Rules::clone(&Rules::built_in()) });
    let iron = "--metal iron --quality 5 --depth 50 --life 900";
    let text = format!(
        r#"(format: 1, id: "test", title: "Us", briefing: [], cash: "{cash} gp",
          settings: ["labour=scarce", "leases=auction", "path=off",
            "encounters=play", "breakthroughs=off"],
          setup: ["hex add 0101 hills", "hex add 0201 hills",
            "owner add Wren --rival lean", "as Wren steward off",
            "as Us mine add Crow --hex 0101 {iron} --teams 4",
            "as Us mine add Gull --hex 0101 {iron} --teams {gulls_teams}",
            "as Wren mine add Rook --hex 0201 {iron} --teams 5"],
          contest: (name: "the cup", metals: ["iron"], prize: "3,100 gp", from: 1, until: 20))"#
    );
    let scenario = ScenarioFile::from_text(&text, Path::new("")).unwrap();
    let mut game =
        Game(NewCampaign { scenario, seed: 1, settings: Vec::new(), rules }.create().unwrap());
    game.weeks(7);
    game
}

fn waiting(game: &Game) -> Option<Tale> {
    game.inbox.items.iter().find_map(|item| match item.matter {
        Matter::Story(tale) => Some(tale),
        _ => None,
    })
}

#[test]
fn a_turn_stakes_four_weeks_of_the_best_mine_and_can_cost_the_mine() {
    let mut game = with_story("Turn", "Cash(190), Close", 1);
    assert_eq!(waiting(&game).unwrap().stake, gp(1_750.0), "4 x 440, to a round 50");
    let before = game.cash();
    game.give("as Us answer 2 go");
    assert_eq!(game.cash() - before, gp(1.9 * 1_750.0));
    assert!(game.crow().is_played_out() && game.mines[1].is_open());
}

#[test]
fn a_turn_with_one_plain_answer_is_not_told() {
    // After 28 miner-weeks, half of veins last 40 more. Three quarters of 10 x 440 is 189% of the stake.
    // To keep it counts for 25% more, and the best two must be within 25% of each other.
    for price in [180, 245] {
        assert_eq!(waiting(&with_story("Turn", &format!("Cash({price}), Close"), 1)), None);
    }
}

#[test]
fn no_story_takes_an_owners_only_living() {
    assert_eq!(waiting(&with_story("Turn", "Cash(190), Close", 0)), None);
}

#[test]
fn a_story_of_the_race_moves_both_tallies_and_the_prize() {
    let mut game = with_story("Race", "Tally(50), Rival(-20), Prize(10), Cash(-20)", 1);
    assert_eq!(waiting(&game).unwrap().stake, gp(1_000.0), "33% of 3,100, to a round 50");
    game.give("as Us answer 2 go");
    let contest = game.view().contest().unwrap();
    let raised = 6.0 * 5.0 * 200.0;
    let tallies = [(OwnerId(0), gp(raised + 500.0)), (OwnerId(1), gp(raised - 200.0))];
    assert_eq!((&*contest.tallies, contest.prize), (&tallies[..], gp(3_200.0)));
}

#[test]
fn no_stake_is_over_two_fifths_of_net_worth() {
    let game = with_story_and_purse("Turn", "Cash(10)", 1, 200);
    assert_eq!(waiting(&game).unwrap().stake, gp(1_600.0), "of 200 + 7 x 550, to a round 50");
}
