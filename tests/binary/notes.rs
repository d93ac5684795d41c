//! `adit handout --format obsidian`, and handouts of a past span.

use std::collections::BTreeMap;
use std::fs;

use crate::home::Home;

const WRITE: &str = "handout crow --format obsidian --out vault";

/// Each note's text, by the name that a link gives it.
fn vault(home: &Home) -> BTreeMap<String, String> {
    let folders = ["", "Mines", "Hexes", "Months"].map(|it| home.path().join("vault").join(it));
    let paths = folders.iter().flat_map(|it| it.read_dir().unwrap()).map(|it| it.unwrap().path());
    let notes = paths.filter(|path| path.extension().is_some_and(|it| it == "md")).map(|path| {
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(&path).unwrap())
    });
    notes.collect()
}

#[test]
fn every_link_leads_to_a_note_whatever_things_are_called() {
    let home = Home::with_crow();
    for name in ["../[[a|b]]#1", "..-[[a-b]]#1", "CON", "%% x ==y=="] {
        home.ok(&format!("do crow --judge 'mine add \"{name}\" --hex 0412'"));
    }
    home.ok("do crow --judge 'hex set 0412 name \"]] [[x\"' 'note --on crow vampires'");
    home.ok("advance crow 6");
    // The index, one hex, two months and five mines.
    assert_eq!(home.json(WRITE)["notes"], 9);
    let notes = vault(&home);
    assert_eq!(notes.len(), 9);
    for text in notes.values() {
        let prose: String = text.lines().filter(|line| !line.starts_with("    ")).collect();
        let links: Vec<&str> = prose.split("[[").skip(1).collect();
        assert!(!links.is_empty() && !prose.contains("%%") && !prose.contains("vampires"));
        for link in links {
            assert!(notes.contains_key(link.split(['|', ']']).next().unwrap()), "{link}");
        }
    }
    home.fails(&format!("{WRITE} --judge"), 1, "a folder of its own");
    assert_eq!(vault(&home), notes);
    fs::remove_dir_all(home.path().join("vault")).unwrap();
    home.ok(&format!("{WRITE} --judge"));
    assert!(vault(&home)["crow"].contains("vampires"));
    assert!(
        vault(&home).values().all(|text| text.lines().nth(2).unwrap().contains("JUDGE'S COPY"))
    );
}

#[test]
fn writing_again_keeps_all_that_the_judge_added() {
    let home = Home::with_crow();
    let path = |note: &str| home.path().join(format!("vault/{note}.md"));
    fs::create_dir_all(home.path().join("vault/Hexes")).unwrap();
    fs::write(path("Hexes/Hex 0412"), "My own hex note").unwrap();
    fs::write(path("Hexes/Lore"), "All mine").unwrap();
    home.ok(WRITE);
    assert_eq!(home.json(WRITE)["changed"], 0);

    let crow = fs::read_to_string(path("Mines/crow"))
        .unwrap()
        .replace("## Plan", "Written inside\n## Plan");
    fs::write(
        path("Mines/crow"),
        format!("---\ntags: x\n---\n{crow}Written below\n").replace('\n', "\r\n"),
    )
    .unwrap();
    home.ok("advance crow 5");
    assert_eq!(home.json(WRITE)["edited"].as_array().unwrap().len(), 1);
    home.ok("do crow 'rename crow rook'");
    assert_eq!(home.json(WRITE)["edited"].as_array().unwrap().len(), 0);

    let notes = vault(&home);
    let crow = &notes["crow"];
    assert!(crow.starts_with("---\r\ntags: x\r\n---") && crow.contains("now [[rook]]"));
    assert_eq!(
        [crow.matches("Written inside").count(), crow.matches("Written below").count()],
        [1, 1]
    );
    assert!(
        notes["Hex 0412"].starts_with("My own hex note\n")
            && notes["Hex 0412"].contains("[[rook]]")
    );
    assert_eq!(notes["Lore"], "All mine");
}

#[test]
fn a_handout_can_end_early_and_the_judges_leaves_out_untouched_hexes() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'hex add 0909 mountains'");
    home.ok("advance crow 4");
    home.ok("do crow --judge 'note --public early'");
    home.ok("advance crow 4");
    home.ok("do crow --judge 'note --public later'");
    let past = home.ok("handout crow --since 2 --until 5");
    assert!(
        past.contains("5,550 gp (+330 gp)") && past.contains("early") && !past.contains("later")
    );

    assert!(home.ok("status crow --judge").contains("hex 0909"));
    assert!(!home.ok("handout crow --judge --since 1").contains("hex 0909"));
    home.ok("do crow 'survey 0909'");
    let secrets = home.ok("handout crow --judge --since 1");
    assert!(secrets.split("The judge's secrets").nth(1).unwrap().contains("hex 0909"));
}

#[test]
fn a_post_has_all_that_was_ruled_on_the_night_before_time_passed() {
    let home = Home::with_crow();
    home.ok("advance crow 3");
    home.ok("do crow --judge 'breakthrough crow' 'tunnel stages T1 3' 'tunnel explored T1 2' 'set crow stock 1' 'date 9'");
    home.ok("advance crow 2");
    let post = home.ok("handout crow --format discord --since last");
    for words in
        ["weeks 4 to 5", "breaks into tunnel T1", "T1, stage 2", "The judge made 3 changes"]
    {
        assert!(post.contains(words), "{post}");
    }
}
