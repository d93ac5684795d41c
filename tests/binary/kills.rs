//! A command that is killed at any moment is either done or not done: the save, the list of steps,
//! undo, redo and every checkpoint agree on which.
//!
//! `ADIT_FUZZ=40 cargo test --test binary kills -- --nocapture` is a long run, and prints its counts.

use std::collections::BTreeMap;
use std::fs;
use std::process::Stdio;
use std::time::Instant;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::home::{Home, copy_folder};

/// In an order that gives each something to do.
const COMMANDS: [&str; 11] = [
    "advance crow 2",
    "checkpoint crow spring",
    "do crow 'teams crow 2'",
    "undo crow --judge",
    "redo crow --judge",
    "do crow --judge 'cash 5 gift'",
    "checkpoint crow summer --judge",
    "rewind crow 2 --judge",
    "rewind crow spring --judge",
    "restore crow copy",
    "new crow --force --scenario blank --seed 2",
];

/// All that can be learnt of a campaign: what some commands say, and the save that each leaves.
#[derive(PartialEq)]
struct Portrait(Vec<(Vec<u8>, Option<Vec<u8>>)>);

fn twin(home: &Home) -> Home {
    let twin = Home::new();
    copy_folder(home.path(), twin.path());
    twin
}

/// It is drawn from a twin, so that the next command to be killed also has to clear up.
fn portrait(home: &Home, name: &str) -> Portrait {
    let twin = twin(home);
    let save = twin.path().join(format!("{name}.ron"));
    let probes = ["history #", "redo #", "undo #", "rewind # spring", "rewind # summer"];
    let look = |probe: &str| {
        let output = twin.run(&format!("{} --judge", probe.replace('#', name)));
        (output.stdout, fs::read(&save).ok())
    };
    Portrait(probes.map(look).into())
}

fn remove_campaign(home: &Home, name: &str) {
    for entry in home.path().read_dir().unwrap().map(Result::unwrap) {
        if !entry.file_name().to_string_lossy().starts_with(name) {
            continue;
        }
        match entry.path() {
            folder if folder.is_dir() => fs::remove_dir_all(folder).unwrap(),
            file => fs::remove_file(file).unwrap(),
        }
    }
}

/// Returns how far the command had got.
fn kill_during(home: &Home, line: &str, share_of_its_time: f64) -> &'static str {
    let name = if line.starts_with("restore") { "copy" } else { "crow" };
    let before = portrait(home, name);
    let undisturbed = twin(home);
    let started = Instant::now();
    undisturbed.run(line);
    let time = started.elapsed();
    let after = portrait(&undisturbed, name);

    let mut child = home.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    std::thread::sleep(time.mul_f64(share_of_its_time));
    child.kill().unwrap();
    let status = child.wait().unwrap();
    let found = portrait(home, name);

    assert!(found == after || (found == before && !status.success()), "{line}");
    if line.starts_with("new") && found == after {
        home.ok("restore crow copy --replaced");
        remove_campaign(home, "crow");
        home.ok("restore copy crow");
        assert!(portrait(home, "crow") == before, "the replaced campaign is not as it was");
    }
    remove_campaign(home, "copy");
    match status.code() {
        Some(_) => "ended first",
        None if found == before => "killed, not done",
        None => "killed, done",
    }
}

#[test]
fn a_killed_command_is_done_or_not_done() {
    let rounds = std::env::var("ADIT_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(11);
    let mut counts = BTreeMap::new();
    let home = Home::with_crow();
    for line in COMMANDS.iter().cycle().take(rounds * COMMANDS.len()) {
        // The writing comes at the end of a command.
        let outcome = kill_during(&home, line, random.random_range(0.5..1.0));
        *counts.entry((line, outcome)).or_insert(0) += 1;
    }
    for ((line, outcome), count) in counts {
        println!("{count:>4}  {outcome:<17}{line}");
    }
}
