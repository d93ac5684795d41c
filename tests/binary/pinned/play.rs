//! Starting a campaign with every house rule on, playing a list of orders, and reading the books.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::home::Home;

pub const TWO_YEARS: u32 = 96;

const HOUSE_RULES: &str = "--set path=wander --set mithril=on --set encounters=play \
    --set breakthroughs=3 --set prices=market --set timber=rots --set heat=pay --set deliveries=on";

#[derive(Clone, Copy)]
pub struct Scenario {
    pub id: &'static str,
    pub seed: u64,
    pub deadline: Option<u32>,
}

pub const INHERITANCE: Scenario = Scenario { id: "inheritance", seed: 1, deadline: Some(48) };
pub const DEBT: Scenario = Scenario { id: "debt", seed: 3, deadline: Some(72) };

pub const SCENARIOS: [Scenario; 8] = [
    INHERITANCE,
    Scenario { id: "prospector", seed: 2, deadline: Some(96) },
    DEBT,
    Scenario { id: "no-smelter", seed: 4, deadline: Some(72) },
    Scenario { id: "deep-delve", seed: 5, deadline: Some(96) },
    Scenario { id: "kings-vein", seed: 6, deadline: Some(96) },
    Scenario { id: "sandbox", seed: 7, deadline: None },
    Scenario { id: "blank", seed: 8, deadline: None },
];

impl Scenario {
    /// The campaign is named crow.
    pub fn start(self) -> Home {
        let home = with_first_rules();
        let Self { id, seed, .. } = self;
        home.ok(&format!(
            "new crow --scenario {id} --seed {seed} --rules {FIRST_RULES} {HOUSE_RULES}"
        ));
        home
    }
}

/// The first release's rules file, which has no stories.
pub const FIRST_RULES: &str = "first.rules";

pub fn with_first_rules() -> Home {
    let home = Home::new();
    fs::copy(in_tests("saves/format-1-rules.ron"), home.path().join(FIRST_RULES)).unwrap();
    home
}

pub fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// Plays `tests/orders/NAME.txt` as the judge. Among its orders, `advance SPAN` passes time.
pub fn follow(home: &Home, name: &str) {
    let list = fs::read_to_string(in_tests(&format!("orders/{name}.txt"))).unwrap();
    let mut orders = Vec::new();
    for line in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix("advance ") {
            Some(span) => {
                give(home, &orders);
                orders.clear();
                home.ok(&format!("advance crow {span}"));
            }
            None => orders.push(line),
        }
    }
    give(home, &orders);
}

fn give(home: &Home, orders: &[&str]) {
    if !orders.is_empty() {
        fs::write(home.path().join("orders.txt"), orders.join("\n")).unwrap();
        home.ok("do crow --judge --file orders.txt");
    }
}

#[derive(Deserialize)]
pub struct Ledger {
    opening_cp: i64,
    cash_cp: i64,
    pub lines: Vec<Line>,
}

#[derive(Deserialize)]
pub struct Line {
    week: u32,
    cash_cp: i64,
    pub account: String,
}

impl Ledger {
    pub fn of(home: &Home) -> Self {
        let ledger: Self = serde_json::from_value(home.json("ledger crow")).unwrap();
        assert_eq!(ledger.cash_after(u32::MAX), ledger.cash_cp, "the books must end at the purse");
        ledger
    }

    /// In copper pieces, once that week's orders have been given.
    pub fn cash_after(&self, week: u32) -> i64 {
        let last = self.lines.iter().rfind(|line| line.week <= week);
        last.map_or(self.opening_cp, |line| line.cash_cp)
    }
}
