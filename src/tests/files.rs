//! Files that are damaged, and exports of awkward names.

use std::collections::BTreeSet;
use std::path::Path;

use super::Game;
use super::random::{Random, seeds};
use crate::dice::Dice;
use crate::game::{NewCampaign, example};
use crate::report::{self, Format};
use crate::rules::{Rules, SOURCE};
use crate::sim::{Campaign, OwnerId};
use crate::store::{ScenarioFile, rules_from_text};
use crate::units::Week;

const EVERY_FEATURE: &str = include_str!("../../tests/saves/format-1.ron");

pub fn format_1() -> Campaign {
    Campaign::from_text(EVERY_FEATURE, Path::new("")).unwrap()
}

#[test]
fn a_format_1_save_opens_whole_and_plays_on() {
    let mut game = Game(format_1());
    let text = game.0.to_text();
    assert_eq!(Campaign::from_text(&text, Path::new("")).unwrap(), game.0);
    // Nothing is lost: every line is still there, but for the names of the parts that have moved,
    // and the depth of 0 in a hex that nobody has touched.
    let lines: BTreeSet<&str> = text.lines().map(str::trim).collect();
    let flat = String::from_iter(text.split_whitespace()).replace(",)", ")").replace(",]", "]");
    let lost = EVERY_FEATURE.lines().map(str::trim).filter(|line| {
        let bare: String = line.trim_end_matches(',').split_whitespace().collect();
        !lines.contains(line) && !flat.contains(&bare)
    });
    let lost: BTreeSet<&str> = lost.filter_map(|line| line.split([':', ' ']).next()).collect();
    assert_eq!(Vec::from_iter(lost), ["buried", "deepest", "domain", "lodes", "title"]);
    let week = game.view().realm.week;
    assert_eq!(game.weeks(48).view().realm.week, week + Week(48));
    assert!(example().view(OwnerId::FIRST).domain.mines.iter().any(|mine| mine.is_open()));
}

#[test]
fn mistakes_in_rules_are_named() {
    let mistakes = [
        ("\"46-60\"", "\"47-60\"", ["mine_type", "46"]),
        ("\"46-60\"", "\"45-60\"", ["mine_type", "overlap"]),
        ("\"46-60\"", "\"60-46\"", ["mine_type", "reversed"]),
        ("(\"9\", Table(\"mithril\"))", "(\"9\", Table(\"precious\"))", ["precious", "itself"]),
        ("veins: \"d8\"", "veins: \"d0\"", ["line", "sides"]),
        ("feet_a_week: 2", "feet_a_week: 0", ["feet_a_week", "0"]),
        ("Metal(\"tin\")", "Metal(\"zinc\")", ["zinc", "metal"]),
    ];
    for (old, new, words) in mistakes {
        let said =
            rules_from_text(&SOURCE.replacen(old, new, 1), Path::new("")).unwrap_err().to_string();
        assert!(words.iter().all(|word| said.contains(word)), "{new}: {said}");
    }
}

#[test]
fn mistakes_in_saves_are_named() {
    let text = Game::with_mine("", "").give("mine add meg --hex 0412").0.to_text();
    let mistakes = [
        ("week: 0,", "week: 0", "line 6: Expected comma here, or at the end of the line before"),
        ("week: 0,", "weak: 0,", "weak"),
        ("week: 0,", "week: 1,000,", "line"),
        ("id: 1,", "id: 0,", "repeated"),
        ("\"iron\", 5", "\"iron\", 11", "quality 11"),
        ("hex: 0,", "hex: 7,", "no hex with the id 7"),
        ("\"crow\"", "\"cr\\u{1b}ow\"", "control character"),
        ("format: 2,", "format: 3, novelty: true,", "format 3"),
        ("format: 2,", "format: 1,", "is in format 2"),
        ("owner: 0,", "owner: 1,", "one for each owner"),
    ];
    for (old, new, words) in mistakes {
        let said = Campaign::from_text(&text.replacen(old, new, 1), Path::new(""))
            .unwrap_err()
            .to_string();
        assert!(said.contains(words), "{new}: {said}");
    }
}

/// Changes a few numbers, or drops or repeats a line.
fn mutated(text: &str, random: &mut Random) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for _ in 0..=random.below(2) {
        let place = random.below(lines.len());
        let line = lines[place].clone();
        let numbers: Vec<&str> = line
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|part| !part.is_empty())
            .collect();
        match random.below(8) {
            0 => drop(lines.remove(place)),
            1 => lines.insert(place, line),
            _ if numbers.is_empty() => {
                lines[place] = line.replace("false", "true").replace("None", "0")
            }
            _ => {
                let number = random.pick(&numbers);
                let (start, new) = (
                    number.as_ptr() as usize - line.as_ptr() as usize,
                    random.pick(&[
                        "0",
                        "1",
                        "2",
                        "7",
                        "999",
                        "32767",
                        "2147483647",
                        "4294967295",
                        "18446744073709551615",
                        "-5",
                    ]),
                );
                lines[place].replace_range(start..start + number.len(), new);
            }
        }
    }
    lines.join("\n")
}

/// Every report, then a year, and what comes of it must open again.
fn exercise(campaign: Campaign) {
    let mut game = Game(campaign);
    for _ in 0..2 {
        let (view, truth) = (game.view(), game.truth());
        let since = view.realm.week - Week(48);
        serde_json::to_string(&report::json::Handout::of(
            view,
            Some(truth),
            since,
            view.realm.week,
        ))
        .unwrap();
        drop(report::obsidian::notebook(view, Some(truth)));
        report::handout::handout(view, Some(truth), since, true).export(Format::Html);
        report::reference::topics(view.rules, &view.realm.settings);
        view.mines.iter().take(3).for_each(|mine| {
            drop((
                report::map::mine(view, mine, &Default::default()),
                report::sums::mine(view, mine),
            ))
        });
        game.story();
        game.give("steward on").weeks(24);
    }
    Campaign::from_text(&game.0.to_text(), Path::new("")).unwrap();
}

#[test]
fn whatever_loads_can_be_played_for_a_year() {
    let (state, rules) = EVERY_FEATURE.split_at(EVERY_FEATURE.find("\n rules: (").unwrap());
    let mut loaded = 0;
    for (seed, mut random) in seeds(45) {
        println!("seed {seed}");
        let scenario = |scenario, rules| {
            NewCampaign { scenario, seed, settings: Vec::new(), rules }.create().ok()
        };
        let campaign = match seed % 3 {
            0 => Campaign::from_text(&(mutated(state, &mut random) + rules), Path::new("")).ok(),
            1 => rules_from_text(&mutated(SOURCE, &mut random), Path::new(""))
                .ok()
                .and_then(|rules| scenario(ScenarioFile::find("kings-vein").unwrap(), rules)),
            _ => ScenarioFile::from_text(
                &mutated(include_str!("../../assets/scenarios/debt.ron"), &mut random),
                Path::new(""),
            )
            .ok()
            .and_then(|it| scenario(it, Rules::built_in())),
        };
        loaded += campaign.map(exercise).iter().count();
    }
    assert!(loaded >= 10);
}

#[test]
fn any_dice_that_parse_print_as_themselves() {
    let mut parsed = 0;
    for (_, mut random) in seeds(4000) {
        let typed: String = (0..random.below(6))
            .map(|_| {
                random.pick(&["1", "20", "0", "d", "d", "+", "-", "*", "%", " ", "×", "99999"])
            })
            .collect();
        if let Ok(dice) = typed.parse::<Dice>() {
            assert_eq!(dice.to_string().parse(), Ok(dice));
            parsed += 1;
        }
    }
    assert!(parsed > 50);
}

#[test]
fn names_stay_text_in_every_export() {
    let mut game = Game::quiet("");
    game.give(
        "mine add <b>& --hex 0412; mine add a|b*[c](d) --hex 0412; cash 5 =1+1; title <script>",
    );
    let (view, mut csv) = (game.view(), Vec::new());
    let export = |format| report::handout::handout(view, None, Week::ZERO, true).export(format);
    for markup in [
        export(Format::Html),
        export(Format::Md),
        report::map::Sheet::of_mine(view, None, game.crow()).svg(),
        report::map::Sheet::of_country(view, None).svg(),
    ] {
        assert!(
            markup.contains("&lt;b&gt;&amp;")
                && !markup.contains("<b>")
                && !markup.contains("<script")
        );
    }
    assert!(export(Format::Md).contains(r"| a\|b\*\[c\](d) |"));
    report::ledger::csv(view, &mut csv).unwrap();
    assert!(String::from_utf8(csv).unwrap().ends_with("0,judge,5,5005,'=1+1\n"));
}
