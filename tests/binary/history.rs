//! Nothing in a history is lost, mistaken for something else, or open to the wrong person.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::home::{Home, copy_folder};

const OPENING_CASH: i64 = 5_000;

/// Crow has the checkpoints `spring` at week 0 and `summer` at week 3, and is at week 5.
fn played() -> Home {
    let home = Home::with_crow();
    for line in
        ["checkpoint crow spring", "advance crow 3", "checkpoint crow summer", "advance crow 2"]
    {
        home.ok(line);
    }
    home
}

/// Made by the first release. `old` began, was given 100 gp by the judge, was named Crowfell, went
/// to week 2, and went to week 5, which was undone. The first three have checkpoints: `start`, the
/// judge's `secret`, and `named`.
fn of_the_first_release() -> Home {
    let home = Home::new();
    let made = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/first-history");
    copy_folder(&made, home.path());
    home
}

fn at(home: &Home, file: &str) -> PathBuf {
    home.path().join(file)
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    let text = fs::read_to_string(path).unwrap();
    let changed = change(text.clone());
    assert!(changed != text);
    fs::write(path, changed).unwrap();
}

/// It must succeed, and say `words` on stderr.
fn warns(home: &Home, line: &str, words: &str) {
    let output = home.run(line);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.contains(words), "{line}: {said}");
}

fn labels(home: &Home, campaign: &str) -> Vec<String> {
    let history = home.json(&format!("history {campaign} --judge"));
    let steps = history["steps"].as_array().unwrap();
    steps.iter().map(|step| step["after"].as_str().unwrap().to_owned()).collect()
}

fn gold(answer: Value) -> i64 {
    answer["cash_cp"].as_i64().unwrap() / 100
}

fn assert_is_as_played(home: &Home, name: &str) {
    assert_eq!(home.json(&format!("status {name}"))["week"], 5);
    assert_eq!(home.json(&format!("undo {name}"))["week"], 3);
    assert_eq!(home.json(&format!("rewind {name} spring"))["week"], 0);
    assert_eq!(home.json(&format!("rewind {name} summer"))["week"], 3);
}

#[test]
fn a_damaged_index_is_kept_and_its_spare_takes_over() {
    let damages: [fn(String) -> String; 4] = [
        |index| index + "stray\n",
        |_| String::new(),
        |index| index.replace("present: 3", "present: 99"),
        |index| index.replace("numbered: 4", "numbered: 18446744073709551615"),
    ];
    for damage in damages {
        let home = played();
        let index = at(&home, "crow.ron.history/index.ron");
        edit(&index, damage);
        let damaged = fs::read(&index).unwrap();

        warns(&home, "do crow 'teams crow 2'", "not understood");
        home.ok("undo crow");
        assert_is_as_played(&home, "crow");
        assert_eq!(fs::read(at(&home, "crow.ron.kept/index-1.ron")).unwrap(), damaged);
    }
}

#[test]
fn no_file_is_deleted_or_replaced_that_the_index_does_not_account_for() {
    let home = of_the_first_release();
    edit(&at(&home, "old.ron.history/index.ron"), |index| index + "stray\n");
    for stranger in ["77.ron", "8.txt", "09.ron", "notes"] {
        fs::write(at(&home, "old.ron.history").join(stranger), "the judge's own").unwrap();
    }
    let files = at(&home, "old.ron.history").read_dir().unwrap().map(|it| it.unwrap().path());
    let files = files.filter(|path| !path.ends_with("index.ron"));
    let before: Vec<_> = files.map(|path| (fs::read(&path).unwrap(), path)).collect();

    warns(&home, "advance old 1", "Undo starts afresh");
    for line in ["undo old", "advance old 2", "advance old 1"] {
        home.ok(line);
    }
    for (bytes, path) in before {
        assert!(fs::read(&path).unwrap() == bytes, "{}", path.display());
    }
}

#[test]
fn a_snapshot_goes_when_nothing_leads_to_it() {
    let home = played();
    let has = |number: u32| at(&home, &format!("crow.ron.history/{number}.ron")).exists();
    home.ok("rewind crow 2");
    home.ok("advance crow 1");
    assert!(has(3), "week 3 is a checkpoint");
    assert!(!has(4), "week 5 can no longer be redone");
    home.ok("checkpoint crow summer");
    assert!(!has(3));
}

#[test]
fn a_deleted_save_is_restored_with_its_history() {
    for name in ["back", "crow"] {
        let home = played();
        fs::remove_file(home.save()).unwrap();
        home.fails("status crow", 1, "backup is from week 5");
        home.ok(&format!("restore crow {name}"));
        assert_is_as_played(&home, name);
    }
}

#[test]
fn a_replaced_campaign_is_set_aside_and_comes_back_whole() {
    let home = played();
    home.fails("restore crow back --replaced", 1, "replaced 0 campaigns");
    warns(&home, "new crow --force", "--replaced 1");
    home.ok("advance crow 9");
    fs::remove_file(home.save()).unwrap();
    warns(&home, "new crow", "--replaced 2");

    assert_eq!(labels(&home, "crow"), ["began"]);
    assert_eq!(home.json("list").as_array().unwrap().len(), 1);
    assert_eq!(home.json("restore crow second --replaced")["week"], 9);
    home.ok("restore crow first --replaced 1");
    assert_is_as_played(&home, "first");
    home.fails("restore crow third --replaced 3", 1, "replaced 2 campaigns");
}

#[test]
fn a_replaced_save_is_kept_though_it_does_not_open() {
    let home = played();
    fs::write(home.save(), "(half a save").unwrap();
    home.ok("new crow --force");
    assert_eq!(fs::read(at(&home, "crow.ron.kept/replaced-1.ron")).unwrap(), b"(half a save");
    home.ok("restore crow back --replaced");
    assert_is_as_played(&home, "back");
}

#[test]
fn a_history_knows_its_own_campaign() {
    for other in ["--scenario blank --seed 2", "--scenario blank --seed 1"] {
        let home = played();
        home.ok(&format!("new other {other}"));
        home.ok("do other --judge 'cash 7 gift'");
        fs::rename(at(&home, "other.ron"), home.save()).unwrap();

        assert_eq!(labels(&home, "crow"), ["opened"]);
        home.fails("undo crow --judge", 1, "nothing to undo");
        home.fails("rewind crow spring --judge", 1, "no checkpoint");
        assert_eq!(gold(home.json("status crow")), OPENING_CASH + 7);
        home.ok("restore crow back --replaced");
        assert_is_as_played(&home, "back");
    }
}

#[test]
fn a_hand_edit_is_a_judges_step_but_new_line_endings_are_none() {
    let home = played();
    edit(&home.save(), |save| save.replace('\n', "\r\n"));
    assert_eq!(home.json("undo crow")["week"], 3);

    edit(&home.save(), |save| save.replacen("name: \"", "name: \"New ", 1));
    assert_eq!(labels(&home, "crow").last().unwrap(), "edited by hand");
    home.fails("undo crow", 1, "judge");
    home.fails("rewind crow spring", 1, "judge");
    home.ok("undo crow --judge");
    assert_eq!(home.json("rewind crow spring")["week"], 0);
}

#[test]
fn while_the_history_cannot_be_written_play_goes_on_and_a_checkpoint_is_refused() {
    let home = played();
    let folder = at(&home, "crow.ron.history");
    fs::rename(&folder, at(&home, "away")).unwrap();
    fs::write(&folder, "in the way").unwrap();

    home.fails("checkpoint crow autumn", 1, "crow.ron.history");
    warns(&home, "advance crow 1", "history cannot be written");
    warns(&home, "advance crow 1", "history cannot be written");
    assert_eq!(home.week(), 7);

    fs::remove_file(&folder).unwrap();
    fs::rename(at(&home, "away"), &folder).unwrap();
    home.fails("rewind crow autumn", 1, "no checkpoint");
    assert_eq!(home.json("undo crow")["week"], 5);
    assert_eq!(home.json("redo crow")["week"], 7);
    assert_eq!(home.json("rewind crow spring")["week"], 0);
}

#[test]
fn a_read_only_save_is_not_replaced() {
    let home = played();
    let before = fs::read(home.save()).unwrap();
    let mut permissions = home.save().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.save(), permissions).unwrap();

    for line in ["advance crow 1", "do crow 'teams crow 2'", "undo crow", "new crow --force"] {
        home.fails(line, 1, "read-only");
    }
    assert!(fs::read(home.save()).unwrap() == before);
}

#[cfg(unix)]
#[test]
fn every_copy_of_a_private_save_is_private() {
    use std::os::unix::fs::PermissionsExt;

    fn assert_private(folder: &Path) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let about = path.metadata().unwrap();
            if about.is_dir() {
                assert_private(&path);
            } else if about.len() > 0 {
                assert_eq!(about.permissions().mode() & 0o777, 0o600, "{}", path.display());
            }
        }
    }
    let home = played();
    fs::set_permissions(home.save(), fs::Permissions::from_mode(0o600)).unwrap();
    for line in ["advance crow 1", "restore crow copy", "new crow --force"] {
        home.ok(line);
        assert_private(home.path());
    }
}

#[test]
fn a_checkpoint_neither_brings_back_nor_takes_back_a_judges_step() {
    let home = Home::with_crow();
    home.ok("checkpoint crow poor");
    home.ok("do crow --judge 'cash 900 gift'");
    home.ok("checkpoint crow rich");
    home.fails("rewind crow poor", 1, "only the judge");

    home.ok("undo crow --judge");
    home.fails("rewind crow rich", 1, "only the judge");
    home.fails("redo crow", 1, "judge");
    home.ok("advance crow 1");
    home.fails("rewind crow rich", 1, "only the judge");
    assert_eq!(gold(home.json("rewind crow poor")), OPENING_CASH);

    assert_eq!(gold(home.json("rewind crow rich --judge")), OPENING_CASH + 900);
    home.fails("rewind crow poor", 1, "only the judge");
    home.fails("rewind crow 99", 1, "judge");
}

#[test]
fn a_checkpoint_made_while_a_judges_step_is_undone_cannot_dodge_it() {
    let home = Home::new();
    home.ok("new crow --scenario inheritance --seed 1");
    home.ok("do crow --judge 'cash -100 fine'");
    home.ok("undo crow --judge");
    home.ok("checkpoint crow free");
    home.ok("redo crow --judge");
    home.fails("rewind crow free", 1, "only the judge");
}

#[test]
fn a_step_keeps_its_orders_span_and_dice_whole() {
    let home = Home::with_crow();
    let orders: Vec<String> =
        (0..30).map(|number| format!("title Realm-number-{number}")).collect();
    home.ok(&format!("do crow '{}'", orders.join("' '")));
    home.ok("advance crow 2 --dice 3,4");

    let steps = &home.json("history crow")["steps"];
    assert_eq!(steps[0]["turns"], json!([]));
    assert_eq!(steps[1]["after"], orders.join(", "));
    assert_eq!(steps[1]["turns"][0]["orders"], json!(orders));
    assert_eq!(
        steps[2]["turns"],
        json!([{"kind": "advance", "judge": false, "orders": [], "weeks": 2, "dice": [3, 4]}])
    );
    assert!(home.ok("history crow").contains("title Realm-number-9, and 20 more"));
}

#[test]
fn a_history_of_the_first_release_keeps_working() {
    let home = of_the_first_release();
    let steps = ["began", "cash 100 gift", "title Crowfell", "advance 2 weeks", "advance 3 weeks"];
    assert_eq!(labels(&home, "old"), steps);
    assert!(!home.ok("history old").contains("gift"));

    assert_eq!(home.json("redo old")["week"], 5);
    assert_eq!(labels(&home, "old"), steps);
    assert_eq!(gold(home.json("rewind old 3")), OPENING_CASH + 100);
    home.fails("undo old", 1, "judge");
    home.fails("rewind old start", 1, "only the judge");
    home.fails("rewind old secret", 1, "no checkpoint");
    home.ok("rewind old named");
    assert_eq!(home.json("status old")["title"], "Crowfell");
    assert_eq!(gold(home.json("rewind old start --judge")), OPENING_CASH);
}

#[test]
fn an_undo_that_the_first_release_did_not_finish_is_finished() {
    let home = of_the_first_release();
    let named = at(&home, "old.ron.history/3.ron");
    fs::copy(&named, at(&home, "old.ron")).unwrap();
    fs::write(&named, "").unwrap();

    assert_eq!(home.json("redo old")["week"], 2);
    assert_eq!(home.json("rewind old named")["week"], 0);
}
