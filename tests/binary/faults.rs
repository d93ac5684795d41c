//! Damaged files, crowded locks and failed writes.

use std::fs;
use std::process::Stdio;

use crate::home::Home;

#[test]
fn a_damaged_save_is_left_alone_and_its_backup_offered() {
    let home = Home::with_crow();
    home.ok("advance crow 7");
    home.ok("new other");
    let whole = fs::read(home.save()).unwrap();
    for (damage, said) in
        [(&[][..], "empty"), (&[0; 4096], "zero bytes"), (&whole[..whole.len() / 2], "cut short")]
    {
        fs::write(home.save(), damage).unwrap();
        home.fails("advance crow 1", 1, said);
        home.fails("status crow", 1, "backup is from week 7");
        assert_eq!(fs::read(home.save()).unwrap(), damage);
        assert_eq!(home.json("list")[1]["week"], 0);
    }
    home.ok("restore crow mended");
    assert!(fs::read(home.path().join("mended.ron")).unwrap() == whole);
}

#[test]
fn a_save_may_be_saved_any_way_but_not_by_a_newer_adit() {
    let home = Home::with_crow();
    let (text, status) = (fs::read_to_string(home.save()).unwrap(), home.ok("status crow"));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in
        [windows.as_bytes(), &windows.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()]
    {
        fs::write(home.save(), bytes).unwrap();
        assert_eq!(home.ok("status crow"), status);
    }
    fs::write(home.save(), text.replacen("format: 2", "format: 3", 1)).unwrap();
    home.fails("advance crow 1", 1, "newer Adit");
    assert!(home.ok("list").contains("crow"));
}

#[test]
fn of_twenty_commands_at_once_each_is_kept_or_refused() {
    let home = Home::with_crow();
    let children: Vec<_> = (0..20)
        .map(|_| {
            home.command("advance crow 1")
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        })
        .collect();
    let codes: Vec<_> =
        children.into_iter().map(|mut child| child.wait().unwrap().code().unwrap()).collect();
    assert!(codes.iter().all(|code| [0, 3].contains(code)), "{codes:?}");
    assert_eq!(home.week(), codes.iter().filter(|code| **code == 0).count() as u64);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_keeps_the_old_save_and_says_so() {
    let home = Home::with_crow();
    let before = fs::read(home.save()).unwrap();
    let mut limited = std::process::Command::new("sh");
    let output = limited
        .args(["-c", "ulimit -f 8; exec \"$0\" advance crow 1", crate::home::ADIT])
        .env("ADIT_HOME", home.path())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(fs::read(home.save()).unwrap() == before);
}

#[test]
fn losing_the_history_loses_only_undo() {
    let home = Home::with_crow();
    home.ok("advance crow 3");
    fs::remove_dir_all(home.path().join("crow.ron.history")).unwrap();
    home.fails("undo crow", 1, "nothing to undo");
    assert_eq!(home.json("advance crow 1")["week"], 4);
}

#[test]
fn names_are_kept_inside_the_folder_or_refused() {
    let home = Home::with_crow();
    for (name, said) in [
        ("Shaft 2: East?", "cannot hold"),
        ("../x", "cannot hold"),
        ("CON", "device"),
        ("", "empty"),
        (&"x".repeat(300), "60 letters"),
        ("crow", "--force"),
    ] {
        home.fails(&format!("new '{name}'"), 1, said);
    }
    home.ok("new 金鉱第三坑");
    home.fails("status crw", 1, "did you mean crow");
}

#[test]
fn limits_are_stated_and_extremes_do_not_wrap() {
    let home = Home::with_crow();
    for (line, code) in [
        ("advance crow 99999999y", 1),
        ("forecast crow 1 --trials 99999999999", 2),
        ("roll d6 --count 0", 2),
        ("do crow --judge 'cash 99,999,999,999,999 x'", 1),
        ("do crow --judge 'set crow depth 999999'", 1),
    ] {
        home.fails(line, code, "limit");
    }
    home.ok("do crow --judge 'cash 9,999,999,994,999 hoard'");
    for report in [
        "status crow",
        "ledger crow --csv",
        "handout crow --format html",
        "forecast crow 1y --trials 5",
    ] {
        home.ok(report);
    }
    assert_eq!(home.json("status crow")["cash_cp"], 999_999_999_999_900_u64);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let home = Home::with_crow();
    for line in ["do crow 'rename crow a\u{1b}[2Jb'", "status a\u{1b}b.ron", "a\u{1b}[2J"] {
        let output = home.run(line);
        assert!(!output.status.success() && !output.stderr.contains(&0x1b), "{line}");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    let mut child = home
        .command("roll d6 --count 1000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
