//! `adit import`, with maps as people really save them.

use serde_json::{Value, json};

use crate::home::Home;

const CLEAN: &str = "hex,terrain,name,town,class,road\n\
    0412,hills,Crow Fell,,,\n0413,grass,,,,yes\n0414,clear,,Aurun,3,yes\n1001,water,,,,\n";

fn blank() -> Home {
    let home = Home::new();
    home.ok("new crow --scenario blank --seed 1 --set markets=towns");
    home
}

fn import(home: &Home, file: impl AsRef<[u8]>, flags: &str) -> Value {
    std::fs::write(home.path().join("map"), file).unwrap();
    home.json(&format!("import crow map --judge {flags}"))
}

fn map_of(home: &Home) -> Value {
    let status = home.json("status crow");
    let hexes = status["hexes"].as_array().unwrap().iter();
    let hexes = hexes.map(|it| json!([it["label"], it["terrain"], it["name"], it["road"]]));
    let towns = status["towns"].as_array().unwrap().iter();
    hexes.chain(towns.map(|it| json!([it["name"], it["hex"], it["class"]]))).collect()
}

#[test]
fn a_spreadsheet_gives_the_same_map_however_it_was_saved() {
    let expected = json!([
        ["0412", "hills", "Crow Fell", false],
        ["0413", "grass", null, true],
        ["0414", "clear", null, true],
        ["1001", "water", null, false],
        ["Aurun", "0414", 3],
    ]);
    let excel = "\u{feff}The Kelder March;;;\r\n;;;\r\nRoad;TERRAIN;Notes;Hex #;Name;Market class;Town\r\n\
        ;Forested hills;\"a vampire mayor; and\r\nanother\";412; Crow Fell ;;\r\n;;;;;;\r\n\
        x;Plains;;413;;;\r\nTRUE;farmland;;414;;III;Aurun\r\n;Sea;;1001;;;\r\n";
    let tabs = CLEAN.replace(',', "\t");
    let utf_16: Vec<u8> =
        format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let by_place = "x,y,terrain,name,town,class,road\n\
        4,12,hill,Crow Fell\n4,13,grass,,,,y\n4,14,clear,,Aurun,3,1\n10,1,lake\n";
    for file in [CLEAN.as_bytes(), excel.as_bytes(), &utf_16, by_place.as_bytes()] {
        let home = blank();
        assert_eq!(import(&home, file, "")["added"], 4);
        assert_eq!(map_of(&home), expected);
        assert!(!std::fs::read_to_string(home.save()).unwrap().contains("vampire mayor"));
    }
}

#[test]
fn a_text_mapper_map_brings_its_names_towns_and_roads() {
    let home = blank();
    let map = "# a comment\n0101 light-grey fir-mountain \"Crow Fell\" 20\n0102 dark-green forest-hill cave\n\
        0103 dust\n0104 light-green village\n0104 \"Aurun\"\n0201 ocean\n0102-0104 road\n0101-0201 river\n\
        include gnomeyland.txt\n";
    let cautions = import(&home, map, "")["cautions"].to_string();
    assert!(cautions.contains("the river lines") && cautions.contains("The players see the names"));
    let expected = json!([
        ["0101", "mountains", "Crow Fell", false],
        ["0102", "hills", null, true],
        ["0103", "desert", null, true],
        ["0104", "grass", "Aurun", true],
        ["0201", "water", null, false],
        ["Aurun", "0104", 5],
    ]);
    assert_eq!(map_of(&home), expected);
}

#[test]
fn unknown_terrain_is_listed_all_at_once_and_nothing_is_half_imported() {
    let home = blank();
    let before = std::fs::read(home.save()).unwrap();
    let map = "hex,terrain\n0101,hills\n0102,Glacier\n0103,coast\n0104,coast\n";
    std::fs::write(home.path().join("map"), map).unwrap();
    home.fails("import crow map --judge", 1, "'coast' (0103 and 1 more), 'glacier' (0102)");
    home.fails("import crow map", 1, "--judge");
    for (bad, why) in [
        ("hex,terrain\n0101,hills\n0101,swamp\n", "line 3 gives hex 0101 again"),
        ("hex,terrain,road\n0101,hills,perhaps\n", "line 2"),
        ("hex,terrain,class\n0101,hills,\n0102,hills,2400\n", "line 3: '2400' is no town's class"),
        ("Dear judge,\n", "neither a spreadsheet"),
    ] {
        std::fs::write(home.path().join("bad"), bad).unwrap();
        home.fails("import crow bad --judge", 1, why);
    }
    assert_eq!(std::fs::read(home.save()).unwrap(), before);
    import(&home, map, "--terrain glacier=barren --terrain Coast=marsh");
    assert_eq!(map_of(&home)[3], json!(["0104", "swamp", null, false]));
}

#[test]
fn importing_again_updates_in_one_line_and_one_step() {
    let home = blank();
    import(&home, CLEAN, "");
    let first = map_of(&home);
    assert_eq!(import(&home, CLEAN, "")["unchanged"], 4);
    let again = import(&home, "hex,terrain,town\n412,mountains,\n413,,Aurun\n501,swamp,\n", "");
    assert_eq!([&again["added"], &again["changed"]], [1, 2]);
    let map = map_of(&home);
    assert_eq!(
        [&map[0], &map[5]],
        [&json!(["0412", "mountains", "Crow Fell", false]), &json!(["Aurun", "0413", 3])]
    );
    assert_eq!(home.json("log crow").as_array().unwrap().len(), 2);
    home.ok("undo crow --judge");
    assert_eq!(map_of(&home), first);
}

#[test]
fn a_hex_answers_to_its_name_and_water_has_no_veins() {
    let home = blank();
    import(&home, CLEAN, "");
    assert!(home.ok("do crow 'survey \"crow f\"'").contains("hex 0412 (Crow Fell)"));
    home.ok("do crow --judge 'hex set 0413 name Crow Fell' 'hex add 0909 w' 'hex reveal 1001'");
    home.fails("do crow 'shaft \"Crow Fell\"'", 1, "0412, 0413");
    let hexes = &home.json("status crow")["hexes"];
    assert_eq!(
        [&hexes[3]["layers"][0]["veins"], &hexes[4]["terrain"]],
        [&json!(0), &json!("woods")]
    );
    home.ok("do crow --judge 'hex set 0413 name none'");
    assert_eq!(map_of(&home)[1][2], Value::Null);
}

#[test]
fn the_judge_says_what_a_column_holds_and_its_notes_are_secret() {
    let home = blank();
    let map = "Hex,Biome,Landmark,Name,Settlement,Size,DM Notes\n705,hills,Gallows Tor,x,Aurun,Village,\"a \"\"vampire\"\"\nmayor\"\n";
    let flags = "--column Landmark=name --column size=class --column 'DM Notes=notes'";
    import(&home, map, flags);
    assert_eq!(import(&home, map, flags)["unchanged"], 1);
    assert_eq!(
        map_of(&home),
        json!([["0705", "hills", "Gallows Tor", false], ["Aurun", "0705", 5]])
    );
    assert!(home.ok("map crow 0705 --judge").contains("a \"vampire\" mayor"));
    assert!(!(home.ok("map crow 0705") + &home.ok("handout crow --json")).contains("vampire"));
    home.fails("import crow map --judge --column Sighs=class", 1, "no column is headed sighs");
    home.ok("do crow 'survey 705'");
}

#[test]
fn a_sheet_in_a_judges_own_words_needs_no_flags() {
    let home = blank();
    let map = "Hex #,Land,Place,Settlement,Pop.,Road?\n\
        0304,Moor,Harrowgate,Town,2400,King's Road\n0305,Hills,Ash,Village,300,track\n\
        0306,Hills,,,,no road\n";
    let cautions = import(&home, map, "")["cautions"].to_string();
    assert!(
        cautions.contains("Read moor as scrub.") && cautions.contains("Harrowgate 4, Ash 5"),
        "{cautions}"
    );
    let expected = json!([
        ["0304", "scrub", "Harrowgate", true],
        ["0305", "hills", "Ash", true],
        ["0306", "hills", null, false],
        ["Harrowgate", "0304", 4],
        ["Ash", "0305", 5],
    ]);
    assert_eq!(map_of(&home), expected);

    import(
        &home,
        "Hex,Terrain,Location,Settlement\n0307,hills,Karak,Ruin\n0308,hills,Grey,Keep\n",
        "",
    );
    let towns = map_of(&home).as_array().unwrap()[5..].to_vec();
    assert_eq!(towns[2..], [json!(["Grey", "0308", 6])]);

    import(&home, "Hex,Land,Terrain,Place,Name\n0306,Duke's,swamp,north,Mire\n", "");
    assert_eq!(map_of(&home)[2], json!(["0306", "swamp", "Mire", false]));
}

#[test]
fn a_population_gives_a_class_and_a_column_that_is_plainly_the_judges_stays_secret() {
    let home = blank();
    let map = "Hex,Terrain,Town,Pop,Class,GM notes (secret),Weather\n0304,hills,Aurun,\"9,000\",,,wet\n\
        0305,hills,Ash,9000,5,\n0306,hills,,200,,200 orcs\n";
    let cautions = import(&home, map, "")["cautions"].to_string();
    assert!(
        cautions.contains("Kept 1 note,") && cautions.contains("not used: Weather."),
        "{cautions}"
    );
    assert_eq!(
        map_of(&home).as_array().unwrap()[3..],
        [json!(["Aurun", "0304", 2]), json!(["Ash", "0305", 5])]
    );
    assert!(home.ok("map crow 0306 --judge").contains("200 orcs"));
    assert!(!(home.ok("map crow 0306") + &home.ok("handout crow --json")).contains("orcs"));
}
