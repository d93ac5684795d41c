//! Orders as people really give them: typed in haste, or pasted from somewhere else.

use std::path::Path;

use super::random::seeds;
use super::{Game, gp, judge};
use crate::game::language::{self, Word};
use crate::game::{NewCampaign, example};
use crate::report::scenario::rules_in_force;
use crate::rules::{Rules, SOURCE};
use crate::sim::{Act, Actor, Ruling};
use crate::store::{ScenarioFile, rules_from_text};

fn game() -> Game {
    let mut game = Game::with_mine("", "");
    game.give(r#"mine add "Dûm Deep" --hex 0412; mine add "Ned’s Folly" --hex 0412"#);
    game
}

fn read(game: &Game, line: &str) -> Act {
    let act = language::read(game.view(), line, judge());
    act.unwrap_or_else(|why| panic!("{line}: {why}")).unwrap_or_else(|| panic!("{line}: skipped"))
}

fn assert_read_alike(pairs: &[(&str, &str)]) {
    let game = game();
    for (typed, plain) in pairs {
        assert_eq!(read(&game, typed), read(&game, plain), "{typed}");
    }
}

fn assert_refused(refusals: &[(&str, &str)]) {
    let game = game();
    for (typed, said) in refusals {
        assert!(game.refusal(typed).contains(said), "{typed}: {}", game.refusal(typed));
    }
}

fn note(text: &str, public: bool) -> Act {
    Act::Ruling(Ruling::Note { text: text.parse().unwrap(), public, on: None })
}

#[test]
fn a_note_is_kept_as_typed() {
    let game = game();
    for text in [
        "It is false –public opinion must not know",
        "It is false —public opinion must not know",
        "he took 50 gp",
        "he left -- or so they say",
        "he paused --then he ran",
        "-5 degrees, -ish",
        "He said \"run\" and “hide”",
        "\"Run,\" he said, \"now\"",
        "a 6\" nail",
        "room #3 # is locked.",
        "A —Bitter —End",
        "100 sp",
    ] {
        assert_eq!(read(&game, &format!("note {text}")), note(text, false));
        assert_eq!(read(&game, &format!("- note {text} --public")), note(text, true));
    }
}

#[test]
fn a_flag_counts_at_either_end_of_a_text_and_never_in_quotes() {
    let game = game();
    for line in [
        "note --public a fair",
        "note a fair —PUBLIC",
        "note “a fair” –public",
        "note a fair --public.",
        "note a fair —public # tell them",
    ] {
        assert_eq!(read(&game, line), note("a fair", true), "{line}");
    }
    for line in ["note \"not --public yet\"", "note -- not --public yet"] {
        assert_eq!(read(&game, line), note("not --public yet", false), "{line}");
    }
    assert_refused(&[
        ("note it is --public knowledge", "double quotes"),
        ("note first # the --public must not know", "ambiguous"),
        ("note a fair --pubic", "--public"),
        ("note a fair -public", "--public"),
        ("note \"a fair --public", "never closed"),
        ("cash 5 rent --every 1m for the mill", "ambiguous"),
        ("cash 5 rent –every 1m for the mill", "ambiguous"),
        ("cash 5 rent --evry 1m", "--every"),
        ("cash 5 --every 2 days rent", "not a span"),
        ("note --public", "TEXT"),
    ]);
}

#[test]
fn a_sum_is_told_from_its_reason() {
    let game = game();
    for (line, gold, text, weeks) in [
        ("cash 50 gp a toll of 5 gp", 50.0, "a toll of 5 gp", None),
        ("cash -20 feet of rope", -20.0, "feet of rope", None),
        ("cash 9 rent --every 4 weeks", 9.0, "rent", Some(4)),
        ("cash 9 GP --every 2 months rent", 9.0, "rent", Some(8)),
        ("cash --every=1y 9 rent", 9.0, "rent", Some(48)),
        ("cash 9 rent –every 1 month.", 9.0, "rent", Some(4)),
        ("cash 9 gp, --every 1 month, rent", 9.0, "rent", Some(4)),
        ("cash 9 he begs –every day", 9.0, "he begs –every day", None),
        ("cash 9 \"500 nails\"", 9.0, "500 nails", None),
    ] {
        let Act::Ruling(Ruling::Cash { amount, reason, every_weeks, .. }) = read(&game, line)
        else {
            panic!("{line}")
        };
        assert_eq!((amount, &*reason, every_weeks), (gp(gold), text, weeks), "{line}");
    }
}

#[test]
fn a_unit_is_taken_only_by_a_number_that_has_it() {
    assert_read_alike(&[
        ("shaft 0412 --to 200 ft --teams 2 teams", "shaft 0412 --to 200 --teams 2"),
        ("shaft 0412 --to=1,200 Feet", "shaft 0412 --to 1200"),
        ("standing reserve 50 gp", "standing reserve 50"),
        ("sell iron 20 stone", "sell iron 20"),
        ("metal sell --at 110 %", "metal sell --at 110"),
        ("set crow life 90 miner-weeks", "set crow life 90"),
        ("set Dum Deep depth 90 ft", "set Dûm depth 90"),
        ("set crow direction 90 degrees", "set crow direction E"),
        ("surveyor Owner delay 4 weeks", "surveyor Owner delay 4"),
    ]);
    assert_refused(&[
        ("teams crow 2 gp", "2 gp"),
        ("teams crow 50%", "50%"),
        ("shaft 0412 --to 200 gp", "200 gp"),
        ("shaft 0412 --to 200 m", "'m'"),
        ("set crow life 90 weeks", "90 weeks"),
        ("teams crow 2 please", "please"),
    ]);
}

#[test]
fn an_order_is_read_through_whatever_was_pasted_round_it() {
    for pasted in [
        "- ore crow best",
        "• ore crow best",
        "\u{f0b7}\tore crow best",
        "> * ore crow best",
        "– ore crow best",
        "12. ore crow best",
        "(2) ore crow best;",
        "b) Ore Crow best.",
        "- [x] ore crow best",
        "`ore crow best`",
        "```ore crow best```",
        "**ore crow best**",
        "“ore crow best”",
        "ore crow best # it's the 6\" vein",
        "ore crow best. #why not",
        "ore\u{a0}crow\u{202f}best",
        "\u{200b}ore cr\u{ad}ow\u{200b} \u{2060} best\u{200e}",
        "ore crow\u{200d} best\u{200d}",
        "ore ‘crow’ best",
    ] {
        assert_read_alike(&[(pasted, "ore crow best")]);
    }
    assert_read_alike(&[
        ("standing stop‑loss on", "standing stop-loss on"),
        ("shaft 0412 —to 200 ft.", "shaft 0412 --to 200"),
        ("rename crow ‘King’s Lode’", "rename crow \"King’s Lode\""),
        ("answer #1 pay # at once", "answer 1 pay"),
    ]);
    let game = game();
    for nothing in ["", "\u{200b}", "---", "- # later", "```", "```text"] {
        assert_eq!(language::read(game.view(), nothing, judge()), Ok(None), "{nothing}");
    }
    assert_refused(&[("- ore crew best.", "did you mean crow"), ("2 ore crow best", "unknown")]);
    let refusal = language::read(game.view(), "- cash 1 500", Actor::Player).unwrap_err();
    assert!(refusal.to_string().contains("judge's order"));
}

#[test]
fn a_line_that_can_be_read_as_it_is_loses_nothing() {
    let mut game = game();
    game.give("rename crow No.; rename Ned #2; hire Jr.; hex add 'tis");
    assert_eq!([&*game.mines[0].name, &*game.mines[2].name], ["No.", "#2"]);
    assert_eq!([&*game.surveyors[1].name, &*game.view().realm.hexes[1].label], ["Jr.", "'tis"]);
}

#[test]
fn any_order_means_the_same_in_a_list() {
    let game = Game(example());
    let mut understood = 0;
    for (_, mut random) in seeds(300) {
        let line = random.order(game.view(), judge());
        let Ok(Some(act)) = language::read(game.view(), &line, judge()) else { continue };
        let bullet = random.pick(&["- ", "• ", "3. ", "> ", "\u{feff}"]);
        assert_eq!(read(&game, &format!("{bullet}{line}")), act, "{line}");
        understood += 1;
    }
    assert!(understood > 100);
}

#[test]
fn a_heap_of_marks_is_read_or_refused() {
    let game = game();
    let pieces = [
        "note ",
        "cash ",
        "hire ",
        "ore ",
        " ",
        " ",
        "5",
        "gp",
        "\"",
        "”",
        "‘",
        "’",
        "--",
        "–",
        "#",
        "--every",
        "–public",
        "=",
        ".",
        "é",
        "\u{200b}",
        "`",
        "(",
    ];
    let mut understood = 0;
    for (_, mut random) in seeds(1500) {
        let mut line = random.pick(&pieces[..4]).to_owned();
        line.extend((0..random.below(7)).map(|_| random.pick(&pieces)));
        language::completions(game.view(), &line, judge());
        understood += usize::from(language::read(game.view(), &line, judge()).is_ok());
    }
    let percent = understood * 100 / seeds(1500).count();
    assert!((7..93).contains(&percent), "{percent}");
}

#[test]
fn accents_count_only_where_they_tell_names_apart() {
    assert_read_alike(&[
        ("teams Dum 2", "teams Dûm 2"),
        ("teams DU\u{302}M 2", "teams Dûm 2"),
        ("teams dum deep 2", "teams Dûm 2"),
        ("teams ned's folly 2", "teams Ned 2"),
    ]);
    let mut game = game();
    game.give("mine add Dumb --hex 0412; teams Dum 1; teams Dû 2");
    assert_eq!([game.mines[3].crew.teams, game.mines[1].crew.teams], [1, 2]);
    assert!(game.refusal("teams Dúm 1").contains("Dûm Deep, Dumb"));
}

#[test]
fn names_are_offered_in_natural_order() {
    let mut game = game();
    game.give(r#"mine add "Pit 10" --hex 0412; mine add "pit 2" --hex 0412"#);
    let offered = |line| language::completions(game.view(), line, Actor::Player);
    assert_eq!(offered("teams pi"), ["teams \"pit 2\"", "teams \"Pit 10\""]);
    assert_eq!(offered("teams \"dum d"), ["teams \"Dûm Deep\""]);
    assert!(game.refusal("teams pit 1").contains("pit 2, Pit 10"));
}

#[test]
fn terrain_is_known_by_other_words() {
    for (typed, terrain) in [
        ("forest", "woods"),
        ("Forests", "woods"),
        ("fore", "woods"),
        ("plains", "grass"),
        ("deserts", "desert"),
        ("marshes", "swamp"),
        ("marsh", "swamp"),
        ("m", "mountains"),
        ("mo", "mountains"),
        ("b", "barren"),
        ("\"rain forest\"", "jungle"),
    ] {
        let mut game = Game::quiet("");
        game.give(&format!("hex add 0101 {typed}; hex set 0412 terrain {typed}"));
        assert_eq!(
            [&*game.view().realm.hexes[0].terrain, &*game.view().realm.hexes[1].terrain],
            [terrain; 2],
            "{typed}"
        );
    }
    assert_refused(&[
        ("hex add 0101 s", "scrub, swamp"),
        ("hex add 0101 f", "ambiguous"),
        ("hex add 0101 forrest", "did you mean forest"),
        ("hex add 0101 glacier", "no terrain"),
    ]);
}

#[test]
fn rules_without_terrain_words_are_still_the_built_in_rules() {
    let (before, table) = SOURCE.split_once("  terrain_words: [").unwrap();
    let (_, after) = table.split_once("\n  ],").unwrap();
    let without = format!("{before}{after}");
    assert_eq!(rules_from_text(&without, Path::new("")).unwrap(), Rules::built_in());
    let mut old = Game(super::files::format_1());
    assert!(!rules_in_force(old.view()).contains("own rules"));
    assert_eq!(
        &*old.give("hex add 0909 forest").view().realm.hexes.ever().last().unwrap().terrain,
        "woods"
    );
}

#[test]
fn a_judge_can_change_the_terrain_words() {
    let edited = |old, new| rules_from_text(&SOURCE.replace(old, new), Path::new(""));
    let play = |rules| {
        let scenario = ScenarioFile::find("blank").unwrap();
        Game(NewCampaign { scenario, seed: 1, settings: Vec::new(), rules }.create().unwrap())
    };
    let mut game = play(edited("\"taiga\"", "\"Wald\"").unwrap());
    assert_eq!(&*game.give("hex add 0101 wald").view().realm.hexes[0].terrain, "woods");
    assert!(game.0.to_text().contains("Wald"));
    for (old, new, said) in [
        ("\"taiga\"", "\"Marsh\"", "named marsh"),
        ("(terrain: \"woods\"", "(terrain: \"wald\"", "no terrain 'wald'"),
    ] {
        assert!(edited(old, new).unwrap_err().to_string().contains(said), "{new}");
    }
}

#[test]
fn hire_says_what_to_type_for_anything_but_a_name() {
    assert_refused(&[
        ("hire \"The judge, for certain\"", "another name"),
        ("hire \"the Judge\"", "another name"),
        ("hire 2", "once for each"),
        ("hire two.", "once for each"),
        ("hire a surveyor", "once for each"),
        ("hire guards", "answer ITEM guards"),
        ("hire Dwarves", "teams MINE"),
        ("hire 3 more miners", "teams MINE"),
        ("hire 2 teams", "teams MINE"),
        ("hire gem cutters", "cutters COUNT"),
    ]);
    let mut game = game();
    game.give("hire Guardian; hire \"Surveyor 2\"; hire \"Tom Cutter\"; hire A");
    assert_eq!(game.surveyors.len(), 5);
}

#[test]
fn a_name_that_no_order_could_give_is_refused() {
    let game = game();
    for verbs in [&["rename", "--", "crow"][..], &["hex", "add", "--"], &["hire", "--"]] {
        for (name, said) in [("The \"Pit\"", "quote"), ("\u{200b}", "seen")] {
            let words: Vec<Word> = verbs.iter().copied().chain([name]).map(Word::whole).collect();
            let refusal = language::read_words(game.view(), &words, judge()).unwrap_err();
            assert!(refusal.to_string().contains(said), "{verbs:?} {name}: {refusal}");
        }
    }
}

#[test]
fn a_new_name_needs_no_quotes_if_its_capitals_show_where_it_ends() {
    let mut game = Game::quiet("");
    game.give("title Company of the Crow; owner add Lady Vane --cash 90");
    game.give("as vane mine add Crow Hole --hex 0412");
    assert_eq!(&**game.view().title(), "Company of the Crow");
    assert_eq!(&*game.of("Lady Vane").mines[0].name, "Crow Hole");
    assert!(game.refusal("owner add Old Wren 5000").contains("double quotes"));
    assert!(game.refusal("owner add Wren please").contains("double quotes"));
}
