//! Several owners, from the shell.

use crate::home::Home;

/// Thora has the mine named crow, and Wren has 5,000 gp and nothing else.
pub fn two_owners() -> Home {
    let home = Home::with_crow();
    home.ok("do crow --judge 'title Thora' 'owner add Wren' 'hex add 0513 mountains'");
    home
}

const READINGS: [&str; 14] = [
    "status crow",
    "log crow",
    "handout crow",
    "handout crow --format html",
    "ledger crow",
    "ledger crow --csv",
    "map crow",
    "map crow crow",
    "map crow Meg",
    "history crow",
    "rules crow",
    "forecast crow 8 --trials 20",
    "advance crow 2 --preview",
    "do crow 'teams Meg 1'",
];

#[test]
fn nothing_private_to_one_owner_changes_a_byte_that_another_gets() {
    let quiet = two_owners();
    let busy = two_owners();
    busy.ok(
        "do crow --judge --as Wren 'mine add Meg --hex 0513 --metal gold --teams 3' 'loan 900'",
    );
    quiet.ok("do crow --judge --as Wren 'cash 1 a gift'");
    busy.ok("do crow --as Wren 'survey 0513' 'hire Ann' 'partner Marcus 3' 'build small'");
    for home in [&quiet, &busy] {
        home.ok("advance crow 9 --judge");
    }
    busy.ok("do crow --as Wren 'dividend 100'");

    for reader in ["--as Thora", "--as Thora --json", "", "--json"] {
        for reading in READINGS {
            let line = format!("{reading} {reader}");
            assert_eq!(busy.run(&line), quiet.run(&line), "{line}");
        }
    }
    let wrens = "status crow --as Wren";
    assert_ne!(busy.ok(wrens), quiet.ok(wrens));
}

#[test]
fn an_order_needs_its_owner_once_there_are_two() {
    let home = two_owners();
    home.fails("do crow 'hire Ann'", 1, "--as: Thora, Wren");
    home.fails("status crow --as Baron", 1, "Baron");
    assert!(home.json("status crow")["owner"].is_null());
    assert_eq!(home.json("status crow --as wr")["owner"], "Wren");
    assert!(home.json("status crow --as Wren").get("owners").is_none());
}

#[test]
fn the_judge_reads_every_purse() {
    let home = two_owners();
    home.ok("do crow --as Thora 'pay Wren 250 for a mule'");
    home.ok("do crow --as Wren --judge 'loan 2000'");
    let owners = &home.json("status crow --judge")["owners"];
    let figures = |place: usize| {
        ["cash_cp", "net_worth_cp"].map(|field| owners[place][field].as_i64().unwrap() / 100)
    };
    assert_eq!((figures(0), figures(1)), ([4_750, 4_750], [7_250, 5_250]));
    assert_eq!(home.json("status crow --as Wren")["debt_cp"], 200_000);
}

#[test]
fn the_ledger_gives_each_mines_net_and_each_partners_experience() {
    let home = Home::with_crow();
    home.ok(
        "do crow --judge 'tithe 0412 10' 'partner Marcus 60 --level 3' 'partner Wren 40 --level 5'",
    );
    home.ok("advance crow 1m");
    let month = &home.json("ledger crow")["months"][0];
    assert_eq!(
        (&month["mines"][0]["name"], &month["mines"][0]["net_cp"]),
        (&"crow".into(), &36_000.into())
    );
    let earned =
        |place: usize| ["income_cp", "xp"].map(|field| month["partners"][place][field].as_i64());
    assert_eq!(earned(0), [Some(21_600), Some(66)]);
    assert_eq!(earned(1), [Some(14_400), Some(0)]);
}

#[test]
fn one_post_for_the_table_has_each_players_news_and_no_rivals_or_judges_secret() {
    let home = two_owners();
    let added = home.ok("do crow --judge 'owner add Ann' 'owner add Corvin --rival bold'");
    assert_eq!(added.matches("Corvin").count(), 1, "{added}");
    home.ok(
        "do crow --judge 'as Corvin mine add Rook --hex 0513 --metal gold --teams 1' 'note Spies'",
    );
    home.ok("do crow --judge 'as Wren cash 70 salvage' 'note --public Snow'");
    home.ok("advance crow 2 --judge");
    let post = home.ok("handout crow --format discord --judge --everyone");
    for (words, times) in [("**Thora**", 1), ("salvage", 1), ("Snow", 1), ("Rook", 0), ("Spies", 0)]
    {
        assert_eq!(post.matches(words).count(), times, "{words}: {post}");
    }
    assert!(!home.ok("handout crow --format discord --judge").contains("salvage"));
    home.fails("handout crow --format discord --everyone", 1, "needs --judge");
}
