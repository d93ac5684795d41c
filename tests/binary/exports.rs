//! What leaves Adit: the marks on secrets and rulings, spreadsheets, and reports of long campaigns.

use std::fs;

use crate::home::Home;

const MARK: &str = "JUDGE'S COPY";

fn with_secrets() -> Home {
    let home = Home::with_crow();
    home.ok("do crow --judge 'mine add Pit --hex 0412 --metal gold --dug 0 --believed tin'");
    home
}

#[test]
fn all_secret_output_is_marked_at_its_top() {
    let home = with_secrets();
    let reports = [
        "status crow",
        "log crow",
        "log crow --last 1",
        "handout crow",
        "handout crow --format md",
        "map crow Pit",
        "forecast crow 2 --trials 2",
        "history crow",
    ];
    for line in reports {
        assert!(!home.ok(line).contains(MARK), "{line}");
        assert!(!home.ok(&format!("{line} --json")).contains("judges_copy"), "{line}");
    }
    let changes = ["advance crow 1 --preview", "do crow 'note the mayor lies'"];
    for line in reports.into_iter().chain(changes) {
        let text = home.ok(&format!("{line} --judge"));
        assert!(text.trim_start_matches('*').starts_with(MARK), "{line}: {text}");
        let json = home.ok(&format!("{line} --judge --json"));
        assert!(json.trim_start_matches('[').starts_with(r#"{"judges_copy":true,"#), "{line}");
    }
    assert_eq!(home.json("map crow --judge")["judges_copy"], true);
    assert!(home.ok("undo crow --judge").starts_with(MARK));
    assert!(home.ok("redo crow --judge").starts_with(MARK));

    let page = home.ok("handout crow --judge --format html");
    assert!(page.find(MARK).unwrap() < page.find("<h1>").unwrap());
}

#[test]
fn what_the_judge_gets_unmarked_is_what_the_players_get() {
    let home = with_secrets();
    for line in ["map crow", "map crow Pit --svg", "ledger crow", "ledger crow --csv", "rules crow"]
    {
        assert_eq!(home.ok(&format!("{line} --judge")), home.ok(line), "{line}");
    }
    for line in ["advance crow 3", "advance crow 3 --json"] {
        let players = with_secrets().ok(line);
        assert_eq!(with_secrets().ok(&format!("{line} --judge")), players, "{line}");
    }
}

#[test]
fn a_csv_file_has_a_byte_order_mark_and_a_pipe_has_none() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'cash 5 Ødegård'");
    let piped = home.ok("ledger crow --csv");
    assert!(piped.starts_with("week,"));

    assert_eq!(home.ok("ledger crow --csv --out books.csv"), "");
    let written = fs::read_to_string(home.path().join("books.csv")).unwrap();
    assert_eq!(written, format!("\u{feff}{piped}"));
    home.fails("ledger crow --csv --out crow.ron", 1, "crow.ron");
    assert_eq!(home.week(), 0);
}

#[test]
fn no_cell_of_a_note_is_a_formula_however_a_spreadsheet_splits_it() {
    let home = Home::with_crow();
    let notes = ["=1+1", "toll;=1+1", "toll; +1+1", "a;b;@SUM(1)", "toll;-2+3", "toll;＝1", "a,=1"];
    for note in notes {
        home.ok(&format!("do crow --judge 'cash 1 \"{note}\"'"));
    }
    let sheet = home.ok("ledger crow --csv");
    for separator in [b',', b';'] {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.delimiter(separator).flexible(true).from_reader(sheet.as_bytes());
        let rows: Vec<_> = reader.into_records().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 1 + notes.len());
        for cell in rows.iter().flatten() {
            assert!(!cell.trim().starts_with(['=', '+', '-', '@', '＝']), "{cell}");
        }
    }
    for note in notes {
        assert!(sheet.replace('\'', "").contains(note), "{note}");
    }
}

#[cfg(unix)]
#[test]
fn a_tilde_that_the_shell_left_alone_is_the_home_folder() {
    let home = Home::with_crow();
    let folder = home.path().join("me");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("turn.txt"), "teams crow 2").unwrap();
    fs::write(folder.join("mine.ron"), home.ok("rules")).unwrap();
    let lines = [
        "do crow --file=~/turn.txt",
        "new rook --rules=~/mine.ron",
        "roll life --rules=~/mine.ron",
        "appraise tin 5 --rules=~/mine.ron",
        "ledger crow --csv --out=~/books.csv",
        "man --to=~",
    ];
    for line in lines {
        let output = home.command(line).env("HOME", &folder).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
    }
    assert!(folder.join("books.csv").exists());
    assert!(folder.join("adit.1").exists());
    assert!(!home.path().join("~").exists());
}

#[test]
fn a_handout_of_more_than_a_century_adds_up_its_earliest_months() {
    let home = Home::new();
    home.ok("new crow --scenario blank --seed 1");
    home.ok("do crow --judge 'cash 10 rent --every 1m'");
    home.ok("advance crow 103y");
    let handout = home.ok("handout crow --format md");
    assert_eq!(handout.lines().filter(|line| line.starts_with("| Year")).count(), 100 * 12);

    let months = home.json("ledger crow")["months"].as_array().unwrap().clone();
    assert_eq!(months.len(), 103 * 12);
    let other: i64 = months[..3 * 12].iter().map(|month| month["other_cp"].as_i64().unwrap()).sum();
    let earlier = handout.lines().find(|line| line.contains("All earlier months")).unwrap();
    assert!(earlier.contains("| 0-144 |"), "{earlier}");
    assert!(earlier.contains(&format!("| {}", other / 100)), "{earlier}");
}

#[test]
fn the_ledger_lines_up_and_wraps_a_long_note() {
    let home = Home::with_crow();
    home.ok(&format!("do crow --judge 'cash -1,250.5 \"{}\"'", "toll ".repeat(30).trim()));
    let ledger = home.ok("ledger crow");
    let lines: Vec<&str> = ledger.lines().skip(2).collect();
    assert_eq!(lines[0], "Week  Account              gp      Cash  Note");
    assert_eq!(lines[1], "   0  opening cash             5,000.00");
    assert!(lines[2].starts_with("   0  judge         -1,250.50  3,749.50  toll toll"));
    assert_eq!(lines[3].find("toll"), lines[0].find("Note"));
    assert_eq!(ledger.matches("toll").count(), 30);
    assert!(lines.iter().all(|line| line.len() <= 100));
}

/// The two campaigns differ in their seed, their veins and the judge's notes, and in nothing else.
#[test]
fn no_secret_changes_a_players_json() {
    let answers = |seed: u32, vein: &str| {
        let home = Home::new();
        home.ok(&format!("new crow --scenario blank --seed {seed} --set encounters=off"));
        let mine = format!("mine add Pit --hex 0412 --depth 80 --dug 0 --believed tin {vein}");
        home.ok(&format!("do crow --judge 'hex add 0412 hills' '{mine}' 'note {seed}'"));
        let lines = [
            "do crow 'teams Pit 9' 'survey 0412' 'shaft 0412'",
            "advance crow 2",
            "do crow 'build large'",
            "status crow",
            "log crow",
            "handout crow",
            "map crow",
            "map crow Pit",
            "forecast crow 30 --trials 4",
        ];
        lines.map(|line| home.run(&format!("{line} --json --json-errors")))
    };
    let poor = answers(1, "--metal copper --quality 1 --life 3 --direction N");
    let rich = answers(2, "--metal gold --quality 9 --life 900 --direction E");
    assert_eq!(poor.iter().filter(|output| output.status.success()).count(), 8);
    assert_eq!(poor, rich);
}

#[test]
fn a_roll_says_when_it_is_read_by_a_ruling() {
    let home = Home::new();
    assert!(home.ok("roll life --dice 33,20").contains("ruling"));
    assert!(!home.ok("roll life --dice 37").contains("ruling"));
    // At 600 ft: lead, a quality roll of 22, then the High Quality table, life and direction.
    assert!(home.ok("roll vein --depth 600 --dice 35,20,6,37,1").contains("no row for a 6"));
    assert!(!home.ok("roll vein --depth 600 --dice 35,20,7,37,1").contains("ruling"));
}

fn discord(home: &Home, span: &str) -> Vec<String> {
    let answer = home.json(&format!("handout crow --format discord {span}"));
    serde_json::from_value(answer["messages"].clone()).unwrap()
}

#[test]
fn a_quiet_week_is_one_short_message_and_any_span_can_be_told() {
    let home = Home::with_crow();
    home.ok("advance crow 3");
    let [week] = &discord(&home, "--since 2")[..] else { panic!("one message") };
    assert!(week.len() < 200 && week.contains("5,330 gp (+110 gp)"), "{week}");
    assert!(week.contains("At work: crow (iron Q5, 1 team, +110 gp last week)."), "{week}");
    let earlier = discord(&home, "--since 0 --until 2").concat();
    assert!(
        earlier.contains("weeks 1 to 2") && earlier.contains("5,220 gp (+220 gp)"),
        "{earlier}"
    );
    home.fails("handout crow --format discord --since 2 --until 1", 1, "would begin after");
}

#[test]
fn discord_messages_fit_ping_nobody_and_keep_the_judges_secrets() {
    let home = Home::with_crow();
    let note = format!("note @everyone <@&12> ``` | {} --public\n", "😀*".repeat(900));
    std::fs::write(home.path().join("orders"), note.repeat(3) + "note the mayor is a vampire")
        .unwrap();
    home.ok("do crow --judge --file orders");
    let messages = discord(&home, "--judge");
    assert_eq!(messages.concat().matches('😀').count(), 2_700);
    for message in messages {
        assert!(message.encode_utf16().count() < 2_000);
        assert!(
            ["@everyone", "<@&", "``", " | ", "vampire"].iter().all(|it| !message.contains(it)),
            "{message}"
        );
    }
}

#[test]
fn a_post_counts_the_nights_cash_and_keeps_an_encounter_for_the_table() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'setting encounters note' 'survey 0412' 'date 412 1'");
    home.ok("do crow --judge 'months Thaw Seed Bloom Hay Sun Reap Vine Leaf Mist Frost Yule Dark'");
    home.ok("advance crow 2");
    home.ok("do crow --judge 'cash -300 ransom'");
    home.ok("advance crow month");
    let post = discord(&home, "--since last").concat();
    for words in [
        "the 4 weeks to Year 412, Seed, week 3",
        "5,360 gp (+140 gp)",
        "- −300 gp",
        "Seed, week 1: Something turns up at hex 0412",
    ] {
        assert!(post.contains(words), "{words}: {post}");
    }
    home.ok("do crow --judge 'answer 1 done' 'build small'");
    let post = discord(&home, "--since 2").concat();
    assert!(!post.contains("Something") && post.contains("Of that: building -1,000 gp."), "{post}");
}

#[test]
fn since_post_follows_on_from_the_last_such_report_however_time_was_passed() {
    let home = Home::with_crow();
    let heading = || discord(&home, "--since post")[0].lines().next().unwrap().to_owned();
    home.ok("advance crow 2");
    assert!(heading().contains("weeks 1 to 2"));
    home.ok("advance crow 2");
    home.ok("advance crow 3");
    home.ok("handout crow --judge --since post");
    for _ in 0..2 {
        assert!(heading().contains("weeks 3 to 7"));
    }
    home.ok("undo crow");
    assert!(heading().contains("weeks 3 to 4"));
}
