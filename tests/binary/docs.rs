//! Runs the manual's examples: each `console` block's commands, page by page in an empty folder.

use std::path::Path;
use std::process::Command;

use crate::home::{ADIT, Home};

/// A line that starts with `$` is a command, and the lines after it must be in its output.
fn run_page(page: &Path) -> usize {
    let (text, home) = (std::fs::read_to_string(page).unwrap().replace("\\\n", ""), Home::new());
    let path = format!(
        "{}:{}",
        Path::new(ADIT).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        let output = shell
            .args(["-c", command])
            .env("PATH", &path)
            .env("ADIT_HOME", home.path().join("saves"))
            .current_dir(home.path())
            .output()
            .unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        let printed = String::from_utf8(output.stdout).unwrap();
        expected.lines().for_each(|line| {
            assert!(printed.contains(line), "{command} did not print '{line}':\n{printed}")
        });
    }
    examples.len()
}

#[test]
fn the_manuals_examples_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let examples: usize = pages
        .filter(|page| page.extension().is_some_and(|it| it == "md"))
        .map(|page| run_page(&page))
        .sum();
    assert!(examples >= 20);
}

#[test]
fn the_manual_names_every_order() {
    let manual = include_str!("../../docs/commands.md").replace("\\|", "|");
    for order in Home::new().json("orders --judge").as_array().unwrap() {
        assert!(manual.contains(order["usage"].as_str().unwrap()), "{order}");
    }
}
