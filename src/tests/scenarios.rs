//! Scenarios in the living country: their options, their contests, ending early, and the standing
//! orders and stops that take the chores out.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::{Game, gp};
use crate::advice::{Business, agenda};
use crate::game::{NewCampaign, Stop, advance, par};
use crate::report::scenario::ending;
use crate::rules::Rules;
use crate::sim::{Actor, Campaign, Care, Event, Job, Medal};
use crate::store::ScenarioFile;

fn begin(scenario: ScenarioFile) -> Game {
    Game(
        NewCampaign { scenario, seed: 1, settings: Vec::new(), rules: Rules::built_in() }
            .create()
            .unwrap(),
    )
}

pub(super) fn from_text(fields: &str) -> Game {
    begin(scenario_of(fields))
}

fn scenario_of(fields: &str) -> ScenarioFile {
    let text = format!(
        r#"(format: 1, id: "test", title: "Us", briefing: [], cash: "5,000 gp", {fields})"#
    );
    ScenarioFile::from_text(&text, Path::new("")).unwrap()
}

impl Game {
    /// As the dashboard's `n`. Returns the week that it stops in.
    fn next_choice(&mut self) -> u32 {
        let mut dice = self.0.dice();
        advance(&mut self.0, &mut dice, 48, Stop::ForChoice, Actor::Player, |_| true);
        self.view().realm.week.0
    }
}

#[test]
fn march_has_a_choice_of_size_rivals_and_difficulty() {
    let with = |pairs: &[&str]| {
        let pairs: Vec<String> = pairs.iter().map(ToString::to_string).collect();
        ScenarioFile::find("march").unwrap().with_options(&pairs)
    };
    let usual = begin(with(&[]).unwrap());
    assert_eq!((usual.view().realm.hexes.len(), usual.view().realm.owners.len()), (40, 4));
    let game = begin(with(&["size=small", "Rivals=1", "difficulty=gentle"]).unwrap());
    assert_eq!((game.view().realm.hexes.len(), game.view().realm.owners.len()), (24, 2));
    assert_eq!(
        (game.of("Corvin").cash(), game.of("Corvin").policy.care),
        (gp(2_500.0), Care::Gentle)
    );
    assert!(with(&["size=huge"]).unwrap_err().to_string().contains("size=vast"));
}

#[test]
fn the_rich_hexes_of_rush_differ_by_seed_and_are_always_three() {
    let golden = |seed: u64| {
        let game = Game::scenario("rush", seed, "");
        let is_gold = |mine: &&crate::sim::Mine| {
            game.truth().lode(mine.id).buried.is_some_and(|vein| &*vein.ore.metal() == "gold")
        };
        game.view().mines.iter().filter(is_gold).map(|mine| mine.hex).collect::<Vec<_>>()
    };
    let deals: BTreeSet<_> = (1..=8).map(golden).collect();
    assert!(deals.len() > 3 && deals.iter().all(|hexes| hexes.len() == 3), "{deals:?}");
}

#[test]
fn a_contest_counts_its_own_weeks_and_metals_and_pays_the_leader() {
    let mut game = from_text(
        r#"settings: ["leases=auction", "path=off", "encounters=off", "breakthroughs=off"],
        setup: ["hex add 0101 hills", "hex add 0201 hills", "owner add Wren",
          "--as Us mine add Iron --hex 0101 --metal iron --quality 5 --depth 50 --life 900 --teams 1",
          "--as Wren mine add Tin --hex 0201 --metal tin --quality 5 --depth 50 --life 900 --teams 1",
          "--as Wren mine add Gold --hex 0201 --metal gold --quality 9 --depth 50 --life 900 --teams 3"],
        contest: (name: "the cup", metals: ["iron", "tin"], prize: "700 gp", from: 2, until: 5)"#,
    );
    let tallies = game.weeks(4).view().contest().unwrap().tallies.clone();
    let sums: Vec<_> = tallies.iter().map(|(_, sum)| *sum).collect();
    assert_eq!(sums, [gp(2.0 * 200.0), gp(2.0 * 100.0)]);
    assert_eq!(game.weeks(2).gain(), gp(6.0 * 110.0 + 700.0));
    assert!(game.story_of("Wren").contains("Us wins the cup"));
}

#[test]
fn time_stops_when_a_rival_sets_a_pace_that_would_take_the_prize() {
    let mut game = from_text(
        r#"settings: ["leases=auction", "path=off", "encounters=off", "breakthroughs=off"],
        setup: ["hex add 0101 hills", "hex add 0201 hills", "owner add Wren --rival lean",
          "as Wren steward off", "as Us hex veins 0101 0", "as Us hex reveal 0101",
          "as Us steward on survey",
          "as Us mine add Crow --hex 0101 --metal iron --quality 5 --depth 50 --life 900 --teams 2",
          "as Us mine add Lean --hex 0101 --metal iron --quality 1 --depth 50 --life 900",
          "as Us teams Lean auto",
          "as Wren mine add Rook --hex 0201 --metal iron --quality 5 --depth 18 --dug 0 --life 900 --teams 3"],
        contest: (name: "the cup", metals: ["iron"], prize: "7,000 gp", from: 1, until: 20)"#,
    );
    // Lean loses money, and is worked only for the prize.
    // Wren's nine miner-weeks of approach take three weeks. Then she raises 600 gp a week to our 400.
    assert_eq!(game.weeks(2).next_choice(), 6);
    let race = crate::report::moments::contest(game.view()).unwrap();
    // Her pace goes a third of the way to 600 each week: 200, 333 and 422. There are 14 weeks to go.
    assert!(
        race.ends_with("you 2,000, Wren 1,800. If the veins last: you 7,600, Wren 7,700"),
        "{race}"
    );
}

#[test]
fn an_ending_is_set_beside_the_stewards_game_on_the_same_seed() {
    let worth =
        |campaign: &Campaign| campaign.view(Actor::Player).scenario.as_ref().unwrap().outcome;
    let mut game = Game::scenario("first-claim", 3, "");
    assert!(par(&game.0, Actor::Player).is_none());
    let mut by_steward = game.clone();
    by_steward.give("steward on").weeks(48);
    let stewards = par(&game.give("retire").0, Actor::Player).unwrap();
    assert_eq!(worth(&stewards), worth(&by_steward.0));
    let text = ending(&game.0, Actor::Player, Some(&stewards), &[]).unwrap().text();
    assert!(text.contains(&worth(&stewards).unwrap().worth.rounded().figure()), "{text}");
    assert!(text.contains("You, week 0") && text.contains("Steward, week 48"), "{text}");
}

#[test]
fn an_ending_says_where_the_steward_did_better() {
    let mut game = Game::scenario("first-claim", 7, "");
    game.weeks(48);
    let stewards = par(&game.0, Actor::Player).unwrap();
    let text = ending(&game.0, Actor::Player, Some(&stewards), &[]).unwrap().text();
    assert!(text.contains("behind the steward") && text.contains("did worse on"), "{text}");
    // With no orders, First Hope is the only vein that is ever dug.
    let cleared = game.mines[0].all_time.net().rounded().signed();
    let row = text.lines().find(|line| line.starts_with("Surface veins")).unwrap();
    assert_eq!(row.split_whitespace().nth(2), Some(&*cleared));
}

#[test]
fn a_charter_can_make_ore_count_for_more_in_a_contest() {
    let mut rules = Rules::built_in();
    let scales = r#"[(name: "x", title: "x", text: "x", price: 0, privileges: [Tally(50)])]"#;
    Arc::make_mut(&mut rules).charters.list = ron::from_str(scales).unwrap();
    let scenario = scenario_of(
        r#"settings: ["leases=auction", "charters=2", "path=off", "encounters=off"],
        setup: ["hex add 0101 hills",
          "mine add Iron --hex 0101 --metal iron --quality 5 --depth 50 --life 900 --teams 1"],
        contest: (name: "the cup", metals: ["iron"], prize: "700 gp", from: 2, until: 5)"#,
    );
    let mut game =
        Game(NewCampaign { scenario, seed: 1, settings: Vec::new(), rules }.create().unwrap());
    game.weeks(2).give("answer 1 x").weeks(1);
    assert_eq!(game.view().contest().unwrap().tallies[0].1, gp(200.0 * 1.5));
}

#[test]
fn a_player_who_is_safe_can_finish_with_what_the_dues_leave() {
    let terms = |due: u32| {
        from_text(&format!(
            r#"deadline: 10, goals: (bronze: "1,000 gp", silver: "3,000 gp", gold: "5,000 gp"),
            dues: [(week: 9, amount: "{due} gp", reason: "rent")]"#
        ))
    };
    let medal =
        |due: u32| terms(due).give("finish").scenario.as_ref().unwrap().outcome.unwrap().medal;
    assert_eq!([0, 1, 4_000].map(medal), [Medal::Gold, Medal::Silver, Medal::Bronze].map(Some));
    assert!(terms(4_001).refusal("finish").contains("after all dues you have 999 gp"));
    assert_eq!(terms(0).give("retire").scenario.as_ref().unwrap().outcome.unwrap().medal, None);
}

#[test]
fn a_roaming_surveyor_goes_to_the_deepest_ground_first() {
    let mut game = Game::quiet("");
    game.give("hex add 0413 mountains; hex set 0412 access 120; standing roam on").weeks(1);
    assert!(matches!(game.surveyors[0].task.unwrap().job, Job::Survey { layer: 1, .. }));
    assert!(game.story().contains("By standing order"));
}

#[test]
fn the_order_for_trifles_borrows_the_wages_unless_there_is_a_reserve() {
    let after = |settings: &str, orders: &str| {
        let mut game = Game::with_mine(settings, "--teams 6");
        game.give("cash -4900").give(orders).weeks(1);
        (game.view().debt(), game.crow().last_week.ore.0)
    };
    // A team costs 40 gp and digs 200 st. Loans go by 500 gp, at 3% a month.
    assert_eq!(after("credit=on", "standing trifles on"), (gp(503.75), 1_200));
    assert_eq!(after("credit=on", "standing trifles off"), (gp(0.0), 400));
    assert_eq!(after("credit=off", "standing trifles on"), (gp(0.0), 400));
    assert_eq!(after("credit=on", "standing trifles on; standing reserve 50"), (gp(0.0), 400));
}

#[test]
fn trifles_are_settled_only_while_the_purse_dwarfs_them() {
    let left = |orders: &str| {
        let mut game = Game::quiet("encounters=play");
        game.give(orders).give("survey 0412").weeks(4).inbox.items.len()
    };
    assert_eq!(left("standing trifles on; cash 900000"), 0);
    assert_eq!(left("standing trifles on; cash -4990"), 1);
    assert_eq!(left("cash 900000"), 1);
}

#[test]
fn time_runs_past_what_needs_no_choice() {
    let mut game = Game::with_mine("path=wander", "--teams 6");
    game.give("hex veins 0412 0; standing usual; smelter add large 3; hex set 0412 access 3000");
    for depth in [200, 700, 1200, 1700, 2200, 2700] {
        game.give(&format!("hex veins 0412 0 --depth {depth}"));
    }
    assert_eq!(game.next_choice(), 48);
    assert!(game.count(|event| matches!(event, Event::Counted { .. })) > 0);
}

#[test]
fn new_business_waits_for_a_sitting_and_is_not_brought_up_twice() {
    let mut game = Game::with_mine("", "--metal gold --quality 9 --teams 1");
    game.give("hex veins 0412 0; hex reveal 0412; standing usual; cash -4900");
    assert!(!agenda(game.view()).iter().any(|it| matches!(it, Business::Smelter(_))));
    assert_eq!(game.next_choice(), 5);
    assert!(agenda(game.view()).iter().any(|it| matches!(it, Business::Smelter(_))));
    assert!(game.next_choice() > 5 + 5);
}

#[test]
fn a_first_game_brings_in_one_idea_at_a_time() {
    let mut game = Game::scenario("first-claim", 1, "");
    let is_taught = |it: &Business| matches!(it, Business::Approach(_) | Business::Smelter(_));
    assert!(agenda(game.view()).iter().all(is_taught));
    assert!(!agenda(game.give("hints off").view()).iter().all(is_taught));
}

#[test]
fn a_rumour_reaches_every_owner_and_is_one_vein_that_tells_nobody_the_truth() {
    let mut game = Game::with_mine("", "--metal tin --believed gold --dug 0");
    game.give("title Thora; owner add Wren; as Thora set crow least-life 20");
    let mut quiet = Game(game.0.clone());
    quiet.give("as Thora rumour crow \"the inn\" --alone");
    game.give("as Thora rumour crow \"the inn\"");
    for truth in game.truth().each_owner() {
        let [mine] = &truth.view().domain.mines[..] else { panic!("one prospect each") };
        let reports: Vec<_> =
            mine.reports.iter().map(|it| format!("{}: {}", it.by, it.metal)).collect();
        assert_eq!(reports, ["Word from the inn: gold"]);
        assert_eq!((mine.luck, mine.least_life.0), (game.view().mines[0].luck, 20));
    }
    let known: Vec<_> = quiet.truth().each_owner().map(|it| it.view().mines.len()).collect();
    assert_eq!(known, [1, 0]);
}

#[test]
fn the_foreman_starts_idle_teams_on_an_approach_that_is_small_beside_the_purse() {
    let teams_after_a_week = |orders: &str| {
        let mut game = Game::quiet("labour=scarce");
        // Its approach is 10 miner-weeks, and 400 gp.
        game.give("mine add crow --hex 0412 --metal gold --quality 9 --depth 20 --dug 0");
        game.give("reveal crow; employ 3; standing foreman on").give(orders);
        game.weeks(1).crow().crew.teams
    };
    assert_eq!(teams_after_a_week("cash -1800"), 3);
    assert_eq!(teams_after_a_week("cash -1801"), 0);
    assert_eq!(teams_after_a_week("employ 2"), 0);
    assert_eq!(teams_after_a_week("teams crow 0"), 0);
    assert_eq!(teams_after_a_week("standing foreman off"), 0);
}

#[test]
fn the_foreman_takes_up_to_half_of_busy_teams_for_an_approach_that_is_plainly_better() {
    let diggers = |teams: u32, metal: &str| {
        let mut game = Game::with_mine("labour=scarce teams-per-face=6", "--life 900 --teams 6");
        let rest = teams - 6;
        game.give(&format!(
            "mine add gull --hex 0412 --metal iron --quality 5 --depth 9 --life 900 --teams {rest}"
        ));
        game.give(&format!(
            "mine add rook --hex 0412 --metal {metal} --depth 20 --dug 0 --life 50"
        ));
        game.give("teams crow auto; teams gull auto");
        game.give("reveal rook --life; standing foreman on").weeks(1).mines[2].crew.teams
    };
    // The approach is 400 gp. For 50 weeks, a team clears 1,160 on the platinum and 35 on the tin.
    assert_eq!(diggers(12, "platinum --quality 10"), 6);
    assert_eq!(diggers(11, "platinum --quality 10"), 0);
    assert_eq!(diggers(12, "tin --quality 5"), 0);
}

#[test]
fn time_stops_when_the_veins_slump_and_there_is_another_to_dig() {
    let stop = |life: u32| {
        let rich = format!("--metal platinum --quality 10 --life {life} --teams 3");
        let mut game = Game::with_mine("labour=scarce", &rich);
        game.give("mine add gull --hex 0412 --metal iron --quality 5 --depth 9 --life 900");
        game.give("mine add rook --hex 0412 --metal gold --quality 9 --depth 20 --dug 0 --life 40");
        game.give("reveal rook --life; teams crow auto; teams gull auto; standing usual");
        let mut dice = game.0.dice();
        advance(&mut game.0, &mut dice, 4, Stop::ForChoice, Actor::Player, |_| true);
        game.view().realm.week.0
    };
    assert_eq!((stop(6), stop(900)), (2, 4));
}

#[test]
fn the_foreman_buys_only_what_repays_soon_and_is_small_beside_the_purse() {
    let bought = |ore: &str, cash: &str| {
        let mut game = Game::with_mine("labour=scarce", &format!("{ore} --teams 1"));
        game.give("teams crow auto; standing foreman on").give(cash).weeks(1);
        (game.workforce.employed - 1, game.view().capacity().0)
    };
    // The next teams' fees are 75, 150 and 225 gp, and he signs three a week at most. A team clears 110
    // on gold or iron, and 35 on tin. A smelter costs 1,000, and saves 240 a week on a team's gold.
    assert_eq!(bought("--metal gold", "cash 1"), (3, 20));
    assert_eq!(bought("--metal gold", "cash -4000"), (2, 0));
    assert_eq!(bought("--metal iron", "cash 1"), (3, 0));
    assert_eq!(bought("--metal tin", "cash 1"), (2, 0));
    // A fee of under a fortieth of the purse has fourteen weeks to repay. Q4 tin clears 15.
    assert_eq!(bought("--metal tin", "cash 5000"), (3, 0));
    assert_eq!(bought("--metal tin --quality 4", "cash 5000"), (2, 0));
    assert_eq!(bought("--metal tin --quality 4", "cash -3000"), (0, 0));
}
