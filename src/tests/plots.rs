//! A scenario's plot. Four teams on Crow's quality 5 iron raise 800 st of ore a week.

use std::path::Path;

use super::{Game, gp};
use crate::game::{NewCampaign, dilemmas};
use crate::report::{inbox, stories};
use crate::rules::{Rules, Scene, Story, Twist};
use crate::sim::{Account, Campaign, Event, Matter, Tale};
use crate::store::{Error, ScenarioFile};
use crate::units::{Money, Week};

const PASS: &str = r#"(word: "pass", text: "Pass", win: ("No.", []))"#;

fn story(name: &str, at: &str, twists: &str) -> String {
    format!(
        r#"(name: "{name}", at: {at}, title: "T", text: "T.", omen: "worse", choices: [
          (word: "go", text: "Go", win: ("Yes.", [{twists}])), {PASS}])"#
    )
}

/// Crow is in Home's hex. Near is a hex away, and Far is out of reach.
fn file(chapters: &str, stories: &[String]) -> Result<ScenarioFile, Error> {
    let stories = stories.join(", ");
    let text = format!(
        r#"(format: 1, id: "test", title: "Us", briefing: [], cash: "5,000 gp",
          settings: ["markets=towns", "charters=100", "credit=on", "path=off", "encounters=play",
            "breakthroughs=off"],
          setup: ["hex add 0101 hills", "hex add 0201 hills", "hex add 0901 clear",
            "town add Home --hex 0101 --class 6", "town add Near --hex 0201 --class 1",
            "town add Far --hex 0901 --class 1", "town demand Near iron 5",
            "mine add Crow --hex 0101 --metal iron --quality 5 --depth 50 --life 900 --teams 4",
            "reveal Crow --life"],
          deadline: 20, valuation: 4, goals: (bronze: "1 gp", silver: "2 gp", gold: "3 gp"),
          plot: (least_stake: "100 gp", chapters: [{chapters}], stories: [{stories}], bargains: [
            (name: "share", title: "a share", privileges: [Prices(goods: [], percent: 0, others: -10)]),
            (name: "look", title: "a look", privileges: [Valuer(2)])]))"#
    );
    ScenarioFile::from_text(&text, Path::new(""))
}

fn begun(scenario: ScenarioFile, seed: u64) -> Game {
    let mut rules = Rules::clone(&Rules::built_in());
    let stories = rules.stories.as_mut().unwrap();
    stories.brush.moods.clear();
    stories.least_percent = 100;
    let new = NewCampaign { scenario, seed, settings: Vec::new(), rules: rules.into() };
    Game(new.create().unwrap())
}

/// In week 2, with a story waiting whose stake is 1,000 gp.
fn waiting(twists: &str) -> Game {
    let stories = [story("one", "Chapter", twists), story("two", "Sequel", r#"Revoke("share")"#)];
    let scenario = file(r#"(week: 2, stake: "1,000 gp", stories: ["one"])"#, &stories);
    let mut game = begun(scenario.unwrap(), 1);
    game.weeks(2);
    game
}

fn tale(game: &Game) -> Option<Tale> {
    let Matter::Story(tale) = game.inbox.items.back()?.matter else { return None };
    Some(tale)
}

fn markets(game: &Game) -> Vec<String> {
    let view = game.view();
    view.reach(game.crow().hex).iter().map(|way| view.mart_name(way.mart).to_string()).collect()
}

#[test]
fn a_chapter_tells_one_of_its_stories_by_the_seed_and_none_that_has_nothing_to_fall_on() {
    let stories = [
        story("one", "Chapter", "Cash(1)"),
        story("two", "Chapter", "Cash(2)"),
        story("idle", "Chapter", r#"Shut("far", 2)"#),
    ];
    let scenario = file(r#"(week: 2, stories: ["one", "two", "idle"])"#, &stories).unwrap();
    let told = |seed| {
        let mut game = begun(scenario.clone(), seed);
        assert_eq!(tale(game.weeks(1)), None);
        assert_eq!(game.weeks(1).inbox.items.len(), 1);
        tale(&game).unwrap().story.to_string()
    };
    let told: std::collections::BTreeSet<String> = (1..=12).map(told).collect();
    assert_eq!(Vec::from_iter(told), ["one", "two"]);
}

#[test]
fn a_town_that_is_cut_off_buys_nothing_for_just_so_many_weeks() {
    let mut game = waiting(r#"Shut("near", 2)"#);
    let sold_in = |game: &Game| Vec::from_iter(game.receipts.iter().map(|it| it.town.to_string()));
    game.give("answer 1 go");
    assert_eq!(markets(&game), ["Home"]);
    assert_eq!(sold_in(game.weeks(1)), ["Home"]);
    let mut game = Game(Campaign::from_text(&game.0.to_text(), Path::new("")).unwrap());
    assert_eq!(sold_in(game.weeks(1)), ["Home"]);
    assert_eq!(sold_in(game.weeks(1)), ["Near"]);
}

#[test]
fn a_town_can_be_opened_to_all_and_can_grow() {
    let mut game = waiting(r#"Open("far"), Grow("home", 2)"#);
    assert_eq!(markets(&game), ["Home", "Near"]);
    assert_eq!(markets(game.give("answer 1 go")), ["Home", "Near", "Far"]);
    assert_eq!(game.view().realm.towns[0].class, 4);
}

#[test]
fn a_bargain_holds_until_it_is_revoked_and_a_sequel_is_foretold_and_staked_anew() {
    let mut game = waiting(r#"Grant("share"), Later("two", 3)"#);
    let iron = |game: &Game| game.view().privileges().price_of(game.crow().believed().unwrap());
    let text = inbox::details(game.view(), &game.inbox.items[0]).text();
    assert!(text.contains("All prices -10% to the end") && text.contains("worse in 3"), "{text}");
    assert_eq!(iron(game.give("answer 1 go")).percent(), 90);
    // A team's 100 st of iron fetches 90% of 150% of 200 gp, less a glut of 1 to 6%. It costs 40 gp
    // in wages, 50 to smelt and 12 to haul. So four weeks of a full six clear 3,643 to 3,967 gp.
    assert_eq!(tale(game.weeks(3)).unwrap().stake, gp(3_000.0));
    assert_eq!(iron(game.give("answer 2 go")).percent(), 100);
}

#[test]
fn the_valuer_counts_the_weeks_that_were_bargained_for() {
    let valued = |word: &str| {
        let mut game = waiting(r#"Grant("look")"#);
        game.give(&format!("answer 1 {word}")).weeks(18);
        game.ledger.lines.iter().find(|it| it.account == Account::Valuation).unwrap().amount
    };
    assert_eq!(valued("go"), valued("pass").share(6, 4));
}

#[test]
fn an_upheaval_is_weighed_in_a_story_that_is_no_part_of_the_plot() {
    let game = waiting(r#"Shut("near", 2)"#);
    let view = game.view();
    let stories = view.stories().unwrap();
    let plotted = tale(&game).unwrap();
    let course = &view.story(plotted.story).unwrap().choices[0];
    let usual = Tale { story: stories.tales.usual().name, ..plotted };
    let worth = |tale| view.worth_of_course(stories, tale, course);
    assert!(worth(usual) < Money::ZERO);
    assert_eq!(worth(usual), worth(plotted));
}

#[test]
fn a_lifeline_is_thrown_once_and_only_to_an_owner_who_has_run_aground() {
    let weeks_told = |orders: &str| {
        let mut game = Game::scenario("first-claim", 1, "");
        game.give(orders).weeks(36);
        let told = game.journal.entries.iter().filter(|entry| {
            matches!(&entry.event, Event::StoryBegan(tale) if &*tale.story == "tansys-corner")
        });
        Vec::from_iter(told.map(|entry| entry.week))
    };
    assert_eq!(weeks_told("teams First 0; cash -1500"), [Week(19)]);
    assert_eq!(weeks_told("teams First 0; cash 30000"), []);
}

#[test]
fn no_story_offers_a_layer_that_sinkers_are_already_opening() {
    let mut game = waiting("Deeper");
    let is_offered = |game: &Game| game.view().can_bear(Twist::Deeper, tale(game).unwrap());
    assert!(is_offered(&game));
    assert!(!is_offered(game.give("setting sinkers=on; cash 9000; sinkers 0101")));
}

#[test]
fn a_loss_that_the_purse_cannot_meet_is_borrowed() {
    let mut game = waiting("Cash(-700)");
    let before = game.cash();
    game.give("answer 1 go");
    assert_eq!((game.cash(), game.view().debt()), (Money::ZERO, gp(7_000.0) - before));
}

#[test]
fn a_plot_that_does_not_hang_together_is_refused() {
    let flaw = |chapters: &str, twists: &str| {
        file(chapters, &[story("one", "Chapter", twists)]).unwrap_err().to_string()
    };
    let one = r#"(week: 2, stories: ["one"])"#;
    assert!(flaw(r#"(week: 2, stories: ["won"])"#, "").contains("won"));
    assert!(flaw(&format!("{one}, {one}"), "").contains("in order of week"));
    assert!(flaw(one, r#"Grant("shear")"#).contains("bargain that is not listed"));
    assert!(flaw(one, r#"Later("too", 3)"#).contains("too"));
}

#[test]
fn the_measure_of_a_story_finds_its_one_right_answer() {
    let chapter = r#"(week: 2, stake: "1,000 gp", stories: ["one"])"#;
    let scenario = file(chapter, &[story("one", "Chapter", "Cash(10000)")]);
    let [dilemma] = &dilemmas(&scenario.unwrap(), &(1..=2)).unwrap()[..] else { panic!() };
    let best = Vec::from_iter(dilemma.choices.iter().map(|it| it.best));
    assert_eq!((dilemma.told, best), (2, vec![1.0, 0.0]));
    assert!(dilemma.choices[0].gain > 0.0 && dilemma.choices[1].gain < 0.0);
}

#[test]
fn every_built_in_plot_is_told_in_full_and_names_only_what_its_scenario_has() {
    let usual = Rules::built_in().stories.clone().unwrap();
    for scenario in ScenarioFile::built_in() {
        let Some(plot) = &scenario.plot else { continue };
        let mut game = Game::scenario(&scenario.id, 1, "");
        let twists: Vec<Twist> = plot.stories.iter().flat_map(Story::twists).collect();
        for twist in &twists {
            if let Twist::Shut(town, _) | Twist::Open(town) | Twist::Grow(town, _) = twist {
                assert!(game.view().realm.town_called(*town).is_some(), "{town}");
            }
        }
        for story in plot.stories.iter() {
            let mut chapters = plot.chapters.iter().chain(&plot.lifeline);
            let is_listed = chapters.any(|it| it.stories.contains(&story.name));
            let is_led_to = |it: &Twist| matches!(it, Twist::Later(name, _) if *name == story.name);
            let is_reached =
                if story.at == Scene::Chapter { is_listed } else { twists.iter().any(is_led_to) };
            assert!(is_reached && usual.tales.find(story.name).is_none(), "{}", story.name);
        }
        game.give("steward on").weeks(scenario.deadline.unwrap().0);
        let told = game.journal.entries.iter().filter_map(|entry| match &entry.event {
            Event::StoryBegan(tale) => {
                let story = game.view().plotted_story(tale.story)?;
                assert!(!stories::opening(game.view(), **tale).contains('{'));
                let is_dated = plot.chapters.iter().any(|it| it.stories.contains(&story.name));
                is_dated.then_some(entry.week)
            }
            _ => None,
        });
        // One whose stake is haggled is passed over if it still has a plain answer.
        let told = Vec::from_iter(told);
        for chapter in plot.chapters.iter().filter(|chapter| chapter.stake > Money::ZERO) {
            assert!(told.contains(&chapter.week), "{} {}", scenario.id, chapter.week);
        }
        assert!(told.len() * 3 >= plot.chapters.len() * 2, "{}: {told:?}", scenario.id);
    }
}

/// In week 2, when four weeks of Crow come to a stake of 4,000 gp.
fn haggling(cost: &str, twists: &str, cash: &str) -> Option<Money> {
    let story = format!(
        r#"(name: "one", at: Chapter, title: "T", text: "T.", choices: [
          (word: "go", text: "Go", cost: [{cost}], win: ("Yes.", [{twists}])), {PASS}])"#
    );
    let mut game = begun(file(r#"(week: 2, stories: ["one"])"#, &[story]).unwrap(), 1);
    tale(game.give(&format!("setting credit=off; cash {cash}")).weeks(2)).map(|it| it.stake)
}

#[test]
fn a_last_chapter_is_told_only_if_it_could_change_the_medal() {
    let is_told = |gold: f64| {
        let chapter = r#"(week: 17, stories: ["one"])"#;
        let mut scenario = file(chapter, &[story("one", "Chapter", "Cash(1)")]).unwrap();
        scenario.goals.as_mut().unwrap().gold = gp(gold);
        tale(begun(scenario, 1).weeks(17)).is_some()
    };
    // 17 weeks at about 700 gp and 7 at 1,000 make the 5,000 about 24,000. A stake is 4,000.
    assert_eq!([10_000.0, 24_000.0, 40_000.0].map(is_told), [false, true, false]);
}

#[test]
fn a_bargain_is_priced_near_its_worth_but_never_out_of_reach() {
    // Two more of the valuer's weeks bring half a stake.
    let look = r#"Grant("look")"#;
    assert_eq!(haggling("Cash(-50)", look, "95000"), Some(gp(4_000.0)));
    assert_eq!(haggling("Cash(-25)", look, "95000"), Some(gp(8_000.0)));
    assert_eq!(haggling("Cash(-100)", look, "95000"), Some(gp(2_000.0)));
    // The purse holds about 1,900 gp, so 2,000 cannot be asked.
    assert_eq!(haggling("Cash(-25)", look, "-4600"), Some(gp(5_600.0)));
    // At a quarter of the stake it would still cost twice what it brings.
    assert_eq!(haggling("Cash(-400)", look, "95000"), None);
    assert_eq!(haggling("Cash(-25)", "Cash(100)", "1"), Some(gp(4_000.0)));
}

#[test]
fn a_sequel_is_never_staked_for_less_than_its_chapter() {
    let mut game = waiting(r#"Grant("share"), Later("two", 3)"#);
    game.give("answer 1 go; set Crow life 1");
    assert_eq!(tale(game.weeks(3)).unwrap().stake, gp(1_000.0));
}

#[test]
fn a_story_finds_the_lost_adit_of_a_hex_that_is_held() {
    let chapter = r#"(week: 2, stake: "1 gp", stories: ["one"])"#;
    let scenario = file(chapter, &[story("one", "Chapter", "Adit")]);
    let mut game = begun(scenario.unwrap(), 1);
    game.give("setting leases=auction");
    assert_eq!(tale(game.clone().give("hex set 0201 adit Far 1").weeks(2)), None);
    game.give("hex set 0101 adit Far 1").weeks(2);
    assert_eq!(markets(&game), ["Home", "Near"]);
    assert_eq!(markets(game.give("answer 1 go")), ["Home", "Near", "Far"]);
}
