//! What other systems leave in the saves folder.

use std::fs;

use crate::home::Home;

#[test]
fn macos_attribute_files_are_not_campaigns() {
    let home = Home::with_crow();
    fs::write(home.path().join("._crow.ron"), [0, 5, 22, 7]).unwrap();
    assert_eq!(home.json("list").as_array().unwrap().len(), 1);
}

/// On macOS the config and data folders are one. Linux can be told to do the same.
#[cfg(target_os = "linux")]
#[test]
fn settings_among_the_saves_are_neither_listed_nor_replaced() {
    let home = Home::new();
    let run = |line: &str| {
        let mut command = home.command(line);
        command.env_remove("ADIT_HOME");
        command.env("XDG_DATA_HOME", home.path()).env("XDG_CONFIG_HOME", home.path());
        command.output().unwrap()
    };
    let folder = home.path().join("adit");
    assert!(run("new crow --scenario inheritance --seed 1").status.success());
    assert!(run("do crow retire").status.success());
    assert!(folder.join("config/results.ron").exists());

    fs::write(folder.join("results.ron"), "[]").unwrap();
    fs::write(folder.join("keys.ron"), "{}").unwrap();
    let listed: serde_json::Value = serde_json::from_slice(&run("list --json").stdout).unwrap();
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!(run("new keys --force").status.code(), Some(1));
    assert_eq!(fs::read(folder.join("keys.ron")).unwrap(), b"{}");
}
