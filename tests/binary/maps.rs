//! `adit map` as SVG and PNG.

use resvg::tiny_skia::Pixmap;

use crate::home::Home;

fn png(home: &Home, line: &str) -> Pixmap {
    let output = home.run(line);
    Pixmap::decode_png(&output.stdout).unwrap_or_else(|_| panic!("{line}: {output:?}"))
}

#[test]
fn a_plan_is_whole_squares_of_70_pixels_and_a_passage_fills_them() {
    let home = Home::with_crow();
    home.ok(
        "do crow --judge 'mine add pit --hex 0412 --metal tin --worked 50 --direction N --life 9'",
    );
    let length = home.json("map crow pit")["sections"]
        .as_array()
        .unwrap()
        .iter()
        .map(|section| section["length_ft"].as_u64().unwrap())
        .sum::<u64>() as u32;
    let plan = png(&home, "map crow pit --png --plan");
    // It runs due north, so it is one square wide, with two of rock on each side.
    assert_eq!((plan.width(), plan.height() % 70), (5 * 70, 0));
    assert!((length + 40..=length + 60).contains(&(plan.height() / 7)));
    let is_floor = |x: u32| plan.pixel(x, 4 * 70 + 20).unwrap().red() > 200;
    assert_eq!([130, 145, 205, 220].map(is_floor), [false, true, true, false]);
    assert!(home.ok("map crow pit --svg --plan").contains("width=\"350\""));

    home.ok("do crow --judge 'mine add long --hex 0412 --metal tin --worked 9000 --direction NE --life 9'");
    home.fails("map crow long --png --plan", 1, "the limit is 100,000,000");
}

#[test]
fn a_png_is_lettered_in_any_script_with_no_font_installed() {
    let home = Home::with_crow();
    let plain = png(&home, "map crow --png");
    let mut named = Vec::new();
    for name in ["Ødegård", "金鉱", "銀鉱", "<b>&"] {
        home.ok(&format!("do crow --judge 'hex set 0412 name {name}'"));
        let map = png(&home, "map crow --png");
        assert!(map != plain && !named.contains(&map), "{name}");
        named.push(map);
    }
    home.ok("map crow crow --png --out crow.png");
    home.fails("map crow --svg --out crow.png", 1, "--force");
    home.ok("map crow --svg --out crow.png --force");
    home.fails("map crow --svg --out crow.ron --force", 1, "may be a campaign");
    home.fails("map crow --plan --svg", 2, "MINE");
}

#[test]
fn the_country_shows_only_ones_own_mines_unless_it_is_the_judges() {
    let home = Home::with_crow();
    home.ok("do crow --judge 'title Thora' 'owner add Wren' 'as Wren mine add Hush --hex 0412'");
    let shows = |flags: &str| {
        let map = home.ok(&format!("map crow --svg {flags}"));
        ["◆ crow", "◆ Hush", "JUDGE'S COPY"].map(|words| map.contains(words))
    };
    assert_eq!(shows(""), [false, false, false]);
    assert_eq!(shows("--as Thora"), [true, false, false]);
    assert_eq!(shows("--judge"), [true, true, true]);
    assert!(home.ok("map crow Hush --svg --judge").contains("Hush"));
    home.fails("map crow Hush --svg", 1, "--as");
}
