//! An empty saves folder, and the binary run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub const ADIT: &str = env!("CARGO_BIN_EXE_adit");

pub struct Home(tempfile::TempDir);

/// Single quotes group words, as in a shell.
pub fn arguments(line: &str) -> Vec<&str> {
    line.split('\'')
        .enumerate()
        .flat_map(
            |(place, part)| {
                if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a campaign named crow, whose one team clears 110 gp a week.
    pub fn with_crow() -> Self {
        let home = Self::new();
        home.ok("new crow --scenario blank --seed 1 --set path=off --set encounters=off --set breakthroughs=off");
        home.ok("do crow --judge 'hex add 0412 hills' 'mine add crow --hex 0412 --metal iron --quality 5 --depth 80 --life 9000000' 'teams crow 1'");
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn save(&self) -> PathBuf {
        self.path().join("crow.ron")
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(ADIT);
        command.args(arguments(line)).env("ADIT_HOME", self.path()).current_dir(self.path());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    pub fn ok(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    pub fn week(&self) -> u64 {
        self.json("status crow")["week"].as_u64().unwrap()
    }

    /// It must print nothing, exit with `code`, and say `words`.
    pub fn fails(&self, line: &str, code: i32, words: &str) {
        let output = self.run(line);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(code) && said.contains(words) && output.stdout.is_empty(),
            "{line}: {:?}, {said}",
            output.status
        );
    }
}
