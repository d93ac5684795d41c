//! Every row of every table, reached with scripted dice.

use super::{Game, gp, scripted};
use crate::dice::Subject;
use crate::rules::{Mood, Rules};
use crate::sim::{Given, Matter, Switch, roll_lode};
use crate::units::{Feet, Stone};

fn vein_with(mithril: Switch, depth: u32, faces: &[u16]) -> (String, u16) {
    let mut dice = scripted(faces);
    let crate::sim::Deposit { vein, .. } = roll_lode(
        &Rules::built_in(),
        mithril,
        &mut dice,
        Subject::WORLD,
        Feet(depth),
        Given::default(),
    );
    assert_eq!((dice.left_over(), dice.check_faces()), (vec![], Ok(())), "{faces:?}");
    (vein.ore.to_string(), vein.heading)
}

fn ore(depth: u32, faces: &[u16]) -> String {
    vein_with(Switch::On, depth, faces).0
}

/// The result for each face in turn, from the number of faces that give each.
fn by_face<T: Copy>(rows: &[(usize, T)]) -> impl Iterator<Item = (u16, T)> {
    (1..).zip(rows.iter().flat_map(|(faces, result)| std::iter::repeat_n(*result, *faces)))
}

#[test]
fn mine_type() {
    let rows = [
        (45, "copper"),
        (15, "tin"),
        (15, "lead"),
        (10, "iron"),
        (5, "silver"),
        (3, "electrum"),
        (4, "gold"),
        (1, "platinum"),
    ];
    for (face, metal) in by_face(&rows) {
        assert_eq!(ore(0, &[face, 9]), format!("{metal} Q5"));
    }
    assert_eq!(ore(101, &[26, 8]), "tin Q5", "26 + 20 and 8 + 1");
}

#[test]
fn the_mithril_formation() {
    for (face, metal) in by_face(&[(4, "silver"), (3, "electrum"), (1, "gold"), (1, "platinum")]) {
        assert_eq!(
            ore(0, &[99, face, 37]),
            format!("{metal} Q10"),
            "no quality is rolled, so 37 is the life"
        );
    }
    assert_eq!(ore(0, &[99, 10, 9]), "mithril Q5");
    assert_eq!(vein_with(Switch::Off, 0, &[99, 10, 37]).0, "platinum Q10");
}

#[test]
fn precious_metals() {
    for (face, metal) in by_face(&[(3, "silver"), (2, "electrum"), (2, "gold"), (1, "platinum")]) {
        assert_eq!(ore(101, &[81, face, 8]), format!("{metal} Q5"));
    }
    assert_eq!(ore(101, &[81, 9, 8]), "gold Q10");
    assert_eq!(ore(101, &[81, 10, 37, 91]), "brilliant stones");
}

#[test]
fn quality_and_high_quality() {
    for (face, quality) in
        by_face(&[(1, 1), (2, 2), (2, 3), (3, 4), (4, 5), (3, 6), (2, 7), (1, 8), (1, 9), (1, 10)])
    {
        assert_eq!(ore(0, &[1, face]), format!("copper Q{quality}"));
    }
    for (face, quality) in by_face(&[(2, 7), (3, 8), (3, 9), (2, 10)]) {
        assert_eq!(ore(101, &[1, 20, face]), format!("copper Q{quality}"));
    }
}

#[test]
fn direction() {
    assert_eq!(
        [1, 2, 3, 4].map(|face| vein_with(Switch::On, 0, &[1, 1, 37, face]).1),
        [0, 90, 45, 315]
    );
}

#[test]
fn gem_classes_and_values() {
    for (face, class) in by_face(&[(65, "ornamental"), (25, "gem"), (10, "brilliant")]) {
        assert_eq!(ore(0, &[100, 37, face]), format!("{class} stones"));
    }
    let rows = [
        (10, 10),
        (15, 25),
        (15, 50),
        (15, 75),
        (15, 100),
        (10, 250),
        (10, 500),
        (5, 750),
        (5, 1000),
        (10, 1500),
        (15, 2000),
        (20, 4000),
        (20, 6000),
        (10, 8000),
        (5, 10_000),
    ];
    for (roll, value) in by_face(&rows) {
        let (class, faces, stones) = if roll <= 100 {
            ("gem", vec![1, 2, roll], 3)
        } else {
            ("brilliant", vec![3, roll - 80], 2)
        };
        let mut game = Game::quiet("");
        game.give(&format!("mine add crow --hex 0412 --metal {class} --life 9; teams crow 1"))
            .weeks_with(1, &faces);
        assert_eq!(game.gain(), gp(f64::from(stones * value) / 10.0 - 40.0), "value roll {roll}");
    }
}

#[test]
fn veins_in_each_terrain() {
    let rows: [(&str, &[u16], u32, u32); 11] = [
        ("clear", &[4], 0, 3),
        ("grass", &[4], 0, 3),
        ("scrub", &[4], 0, 3),
        ("woods", &[2], 0, 1),
        ("river", &[2], 0, 1),
        ("swamp", &[3], 0, 2),
        ("mountains", &[6, 6], 2, 12),
        ("hills", &[8], 1, 8),
        ("barren", &[6], 1, 6),
        ("desert", &[4], 0, 3),
        ("jungle", &[4, 4], 2, 8),
    ];
    for (terrain, highest, least, most) in rows {
        let counted = |faces: &[u16]| {
            let mut game = Game::quiet("");
            game.give(&format!("hex set 0412 terrain {terrain}; survey 0412"))
                .weeks_with(4, &[&[11], faces].concat())
                .view()[crate::sim::HexId(0)]
            .survey(0)
            .veins
        };
        assert_eq!(
            (counted(&vec![1; highest.len()]), counted(highest)),
            (Some(least), Some(most)),
            "{terrain}"
        );
    }
    for (face, veins) in [(1, 2), (6, 7)] {
        let mut game = Game::quiet("");
        game.give("hex set 0412 access 101; survey 0412 --depth 101").weeks_with(8, &[11, face]);
        assert_eq!(game.view()[crate::sim::HexId(0)].survey(1).veins, Some(veins));
    }
}

#[test]
fn encounter_checks_by_terrain_and_depth() {
    let meets = |setup: &str, depth: u32, face: u16| {
        let mut game = Game::with_mine("encounters=note", &format!("--depth {depth}"));
        !game.give(&format!("{setup}; teams crow 1")).weeks_with(10, &[face]).inbox.items.is_empty()
    };
    for (terrains, target) in [
        ("clear grass scrub", 6),
        ("hills woods river", 5),
        ("swamp mountains barren desert jungle", 4),
    ] {
        for setup in terrains.split(' ').map(|terrain| format!("hex set 0412 terrain {terrain}")) {
            assert!(meets(&setup, 80, target) && !meets(&setup, 80, target - 1), "{setup}");
        }
    }
    assert!(
        meets("hex set 0412 pacified yes", 499, 6) && !meets("hex set 0412 pacified yes", 499, 5)
    );
    assert!(meets("hex set 0412 pacified yes", 500, 5));
    assert!(meets("", 3000, 2) && !meets("", 3000, 1), "a natural 1 is always quiet");
}

#[test]
fn reactions() {
    let moods = [
        (1, Mood::Hostile),
        (3, Mood::Unfriendly),
        (3, Mood::Neutral),
        (3, Mood::Indifferent),
        (1, Mood::Friendly),
    ];
    for (above_one, mood) in by_face(&moods) {
        let mut game = Game::with_mine("encounters=note", "");
        // The check; green slimes; their number; the reaction.
        game.give("teams crow 1")
            .weeks_with(10, &[6, 13, 2, above_one.div_ceil(2), above_one / 2 + 1]);
        assert!(
            matches!(&game.inbox.items[0].matter, Matter::Encounter(met) if met.mood == mood && met.number == 2),
            "{}",
            above_one + 1
        );
    }
}

#[test]
fn smelting_contracts_in_each_market_class() {
    // The class's offer dice, the offers that they make, and its load dice at their highest.
    let rows: [(&[u16], usize, &[u16]); 6] = [
        (&[1, 1], 4, &[8; 6]),
        (&[1, 1], 3, &[6; 4]),
        (&[1, 1], 2, &[4; 3]),
        (&[1], 1, &[4; 2]),
        (&[2], 1, &[4]),
        (&[2], 1, &[2]),
    ];
    for (class, (offer_dice, offers, loads)) in (1..).zip(rows) {
        let faces = [offer_dice, &[4, 5], loads, &[4, 4].repeat(offers - 1)].concat();
        let mut game = Game::quiet(&format!("hired-smelting=contract market-class={class}"));
        assert_eq!(
            game.weeks_with(4, &faces).market.contracted,
            Stone(70 * u64::from(loads.iter().sum::<u16>())),
            "class {class}"
        );
    }
}
